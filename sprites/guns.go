package sprites

import (
	"cmp"
	"slices"
)

// Space between weapons mounted side by side.
const gunGap = 0.6

// gunSize is a weapon's natural width and length.
func gunSize(g Gun) (width, length float64) {
	n := g.slots()
	switch g.Kind {
	case PPC:
		return 7.5, 33
	case Cannon:
		// Small calibres are long and thin, the largest short and fat.
		return 3.6 + n*0.95, min(38, 48-n*1.7)
	case Gauss:
		return 8.5, 38
	case MachineGun:
		return 4, 15
	case Flamer:
		return 5, 15
	case LRM:
		return min(10+n*1.7, 19), min(17+n*1.3, 24)
	case SRM:
		return min(8+n*2.4, 16), 16
	default:
		return min(2.4+n*1.5, 7), min(11+n*8, 30)
	}
}

func batteryWidth(guns []Gun) float64 {
	total := -gunGap
	for _, g := range guns {
		w, _ := gunSize(g)
		total += w + gunGap
	}
	return total
}

// battery draws weapons side by side, pointing forward from the origin and
// squeezed into the room and reach given.
func (m mech) battery(c canvas, guns []Gun, room, reach float64) {
	// More than the three largest would blur into one.
	guns = slices.Clone(guns)
	slices.SortStableFunc(guns, func(a, b Gun) int { return cmp.Compare(b.Size, a.Size) })
	guns = guns[:min(len(guns), 3)]
	total := batteryWidth(guns)
	squeeze := min(1, room/total)
	x := total * squeeze / 2
	for _, g := range guns {
		w, length := gunSize(g)
		m.gun(c.at(x-w*squeeze/2, 0), g, w*squeeze/2, min(length, reach))
		x -= (w + gunGap) * squeeze
	}
}

func tube(col rgb, radius float64) material {
	return material{color: col, bevel: radius, curved: true, gloss: 0.6, lift: 1.5}
}

// gun draws one weapon of half-width r. Each kind has its own accent colour,
// because at map size colour is all that is left of the detail.
func (m mech) gun(c canvas, g Gun, r, length float64) {
	tip := -length
	bright := tube(steel, r)
	dark := tube(gunmetal.lit(0.12), r)
	switch g.Kind {
	case LRM, SRM:
		m.rack(c, g, r, length)
	case PPC:
		charge := hexColor(0x7cc8ff)
		c.plate(bar(r*0.72, tip+1, 0, 0.5), dark)
		for y := tip + 7; y < tip*0.4; y += 3.4 {
			c.plate(bar(r*0.88, y, y+1.8, 0.8), tube(charge, r))
		}
		c.plate(bar(r, tip*0.36, 0, 1.2), dark)
		c.plate(bar(r, tip, tip+5.5, 1), bright)
		c.fill(bar(r*0.6, tip, tip+1.4, 0.5), charge.lit(0.6), 1)
	case Cannon:
		c.plate(bar(r*0.68, tip+1, 0, 0.5), bright)
		c.plate(bar(r*0.9, tip*0.52, 0, 1), dark)
		c.plate(bar(r, tip, tip+6, 1), tube(steel.lit(-0.3), r))
		c.fill(bar(r*0.62, tip+0.3, tip+2, 1), ink, 0.95)
		c.fill(bar(r*0.9, tip*0.52+1.5, tip*0.52+3, 0), amber, 0.9)
		m.seam(c, bar(r, tip+4, tip+4, 0))
	case Gauss:
		c.plate(bar(r*0.5, tip+3, 0, 0), material{color: hexColor(0xc09cff)})
		rail := polygon(r*0.3, tip, r*0.7, tip, r, tip+5, r, 0, r*0.3, 0)
		for _, side := range bothSides {
			c.side(side).plate(rail, material{color: steel, bevel: 0.8, lift: 1.5})
		}
		c.plate(bar(r, tip*0.62, tip*0.62+2.2, 0.4), dark)
		c.plate(bar(r, tip*0.35, 0, 1), dark)
	case MachineGun:
		for _, side := range bothSides {
			c.side(side).plate(box(r*0.2, tip, r*0.9, 0, 0.3), tube(steel, r*0.35))
		}
		c.plate(bar(r, tip*0.55, 0, 0.8), dark)
	case Flamer:
		c.plate(bar(r*0.8, tip+3, 0, 1.5), tube(hexColor(0xc9853c), r))
		c.plate(mirrored(r, tip+1, r*0.5, tip+5.5), dark)
		c.haze(disc(0, tip+1, r*0.5), 0.6, ember.lit(0.4), 1)
	default:
		c.plate(bar(r*0.75, tip+1, 0, 0.5), bright)
		c.plate(bar(r, tip*0.5, 0, 1), dark)
		c.plate(bar(r*0.85, tip, tip+3.2, 1.2), tube(hexColor(0x62f58a), r))
		c.plate(bar(r, tip+2.8, tip+4.4, 0.3), dark)
	}
}

// rack draws a missile launcher, its face tilted up so that the tubes show.
func (m mech) rack(c canvas, g Gun, r, length float64) {
	tip := -length
	c.plate(block(r, tip, 0, min(1.6, r/2)), m.armour(0.14, 1.5))
	warhead := ivory
	pitch := 2.7
	rows := 3
	if g.Kind == SRM {
		warhead = hexColor(0xffcf45)
		pitch = 3.6
		rows = 2
	}
	if !m.detailed {
		pitch, rows = 4.2, 2
	}
	face := r - min(1, r/4)
	columns := max(1, int(2*face/pitch))
	pitch = min(2*face/float64(columns), length*0.55/float64(rows))
	depth := pitch*float64(rows) + 1.6
	c.fill(bar(face, tip+1, tip+depth, 0.8), ink, 0.92)
	for row := range rows {
		for column := range columns {
			x := (float64(column) - float64(columns-1)/2) * pitch
			y := tip + 1.3 + (float64(row)+0.5)*pitch
			c.fill(disc(x, y, pitch*0.36), warhead, 1)
			if m.detailed {
				c.fill(disc(x, y-0.1, pitch*0.15), hexColor(0xc2321e), 1)
			}
		}
	}
	if r > 4 {
		m.seam(c, bar(r-2.8, tip+depth+1.6, -2.8, 0.5))
		m.seam(c, bar(0, tip+depth+1.6, -2.8, 0))
	}
}

// hatchet draws the axe, gripped at the origin, with its edge inward.
func hatchet(c canvas) {
	c.plate(bar(1.8, -26, 4, 1), frame)
	blade := polygon(4, -24, 4, -17, -3, -17, -9, -12, -12.5, -16, -13, -23, -10, -27.5, -3, -24)
	c.plate(blade, material{color: steel.lit(0.2), bevel: 2, lift: 2})
}
