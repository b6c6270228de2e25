package render

import (
	"fmt"
	"math"

	"mechduel/render/canvas"
	"mechduel/rules"
)

// plate is a location's outline on the armor diagram, in shares of the whole,
// and the box inside it for its pips.
type plate struct {
	outline []pt
	pips    rect
}

// points pairs up x and y coordinates.
func points(xy ...float64) (all []pt) {
	for i := 0; i < len(xy); i += 2 {
		all = append(all, pt{X: xy[i], Y: xy[i+1]})
	}
	return all
}

func (p plate) mirrored() plate {
	m := plate{pips: rect{X: 1 - p.pips.Right(), Y: p.pips.Y, W: p.pips.W, H: p.pips.H}}
	for _, corner := range p.outline {
		m.outline = append(m.outline, pt{X: 1 - corner.X, Y: corner.Y})
	}
	return m
}

var (
	headPlate = plate{
		outline: points(.44, 0, .56, 0, .59, .04, .59, .18, .41, .18, .41, .04),
		pips:    rect{X: .42, Y: .005, W: .16, H: .17},
	}
	centerTorsoPlate = plate{
		outline: points(.395, .192, .605, .192, .605, .57, .56, .63, .44, .63, .395, .57),
		pips:    rect{X: .405, Y: .2, W: .19, H: .38},
	}
	leftTorsoPlate = plate{
		outline: points(.19, .15, .385, .185, .385, .56, .2, .52),
		pips:    rect{X: .2, Y: .19, W: .175, H: .33},
	}
	leftArmPlate = plate{
		outline: points(.025, .185, .178, .15, .185, .5, .165, .65, 0, .65),
		pips:    rect{X: .015, Y: .19, W: .155, H: .42},
	}
	leftLegPlate = plate{
		outline: points(.21, .54, .385, .582, .4, .64, .39, 1, .165, 1, .195, .91),
		pips:    rect{X: .205, Y: .6, W: .18, H: .38},
	}
)

var dollPlates = [rules.Locations]plate{
	rules.HD: headPlate,
	rules.CT: centerTorsoPlate,
	rules.LT: leftTorsoPlate,
	rules.RT: leftTorsoPlate.mirrored(),
	rules.LA: leftArmPlate,
	rules.RA: leftArmPlate.mirrored(),
	rules.LL: leftLegPlate,
	rules.RL: leftLegPlate.mirrored(),
}

func (p plate) box(whole rect) rect {
	corner := whole.At(p.pips.X, p.pips.Y)
	return rect{X: corner.X, Y: corner.Y, W: p.pips.W * whole.W, H: p.pips.H * whole.H}
}

// DollPart is where a location is on a diagram that fills r.
func DollPart(r rect, at rules.Location) rect { return dollPlates[at].box(r) }

// damageColor is the wash for a location: clean, dented, or hurt inside.
func damageColor(m *rules.Mech, at rules.Location, structure bool) canvas.Color {
	switch {
	case m.Gone(at):
		return canvas.RGB(0x8d887c)
	case int(m.Structure[at]) < m.Design.Structure[at]:
		return canvas.RGB(0xf0b4a0)
	case !structure && int(m.Armor[at]) < m.Design.Plate[at]:
		return canvas.RGB(0xf5e0a0)
	}
	return Blank
}

var dollText = canvas.Style{Size: 11.5, Bold: true, Color: Ink, Align: canvas.Middle}

// Doll draws the armor diagram, or with inner the structure diagram.
func Doll(c *canvas.Canvas, r rect, m *rules.Mech, inner bool) {
	if !m.Design.IsMech() {
		hullDoll(c, r, m)
		return
	}
	for at := range rules.Locations {
		dollLocation(c, r, m, at, inner)
	}
	if !inner {
		dollRearArmor(c, r, m)
	}
}

// dollLocation draws one location's armor, or else its structure, on a diagram that fills r.
func dollLocation(c *canvas.Canvas, r rect, m *rules.Mech, at rules.Location, structure bool) {
	outline := dollPlates[at].on(r)
	c.Polygon(outline, damageColor(m, at, structure))
	c.Outline(outline, 1.4, Ink)
	box := DollPart(r, at)
	left := int(m.Armor[at])
	full := m.Design.Plate[at]
	if structure {
		left = int(m.Structure[at])
		full = m.Design.Structure[at]
	}
	c.Text(box.CutTop(14).Inset(-6, 0), fmt.Sprint(at, " ", left), dollText)
	hurtInside := int(m.Structure[at]) < m.Design.Structure[at]
	switch {
	case m.Lost.Has(at):
		c.Text(box, "lost", dollText.In(Blank))
		return
	case m.Flooded.Has(at):
		c.Text(box.Inset(-6, 0), "flooded", dollText.In(Blank))
		return
	case hurtInside && !structure && at != rules.HD:
		structureLeft := fmt.Sprintf("%d/%d", m.Structure[at], m.Design.Structure[at])
		c.Text(box.CutBottom(13).Inset(-6, 0), structureLeft, dollText.In(RedInk))
	}
	pips(c, box, full, full-left)
}

// dollRearArmor lists the rear armor between the legs of a diagram that fills r.
func dollRearArmor(c *canvas.Canvas, r rect, m *rules.Mech) {
	rear := rect{X: r.X + r.W*.415, Y: r.Y + r.H*.66, W: r.W * .17, H: r.H * .34}
	row := min(15, rear.H/4)
	c.Text(rear.CutTop(row), "REAR", dollText.In(FaintInk))
	for _, at := range []rules.Location{rules.LT, rules.CT, rules.RT} {
		style := dollText
		if int(m.RearArmor[at]) < m.Design.RearPlate[at] {
			style.Color = RedInk
		}
		c.Text(rear.CutTop(row), fmt.Sprint(at, " ", m.RearArmor[at]), style)
	}
}

// pips draws so many circles, as large as will fit, with some filled in.
func pips(c *canvas.Canvas, box rect, total, filled int) {
	const maxPitch, maxColumns, preferredColumns = 13, 24, 3
	columns := 1
	pitch := 0.0
	for try := 2; try <= maxColumns; try++ {
		rows := math.Ceil(float64(total) / float64(try))
		fit := min(maxPitch, box.W/float64(try), box.H/rows)
		if fit > pitch || fit == pitch && try <= preferredColumns {
			columns, pitch = try, fit
		}
	}
	pitch = math.Floor(pitch*c.Scale) / c.Scale
	first := pt{X: box.Center().X - pitch*float64(columns-1)/2, Y: box.Y + pitch/2}
	for i := range total {
		at := first.Add(pt{X: float64(i%columns) * pitch, Y: float64(i/columns) * pitch})
		radius := (pitch - 1) / 2
		if i < filled {
			c.Disc(at, radius, Ink)
		} else {
			c.Ring(at, radius, 1, canvas.Fade(Ink, 0.75))
		}
	}
}

// DollFlashes lights up the locations of a 'Mech's diagram that have just been hit.
func DollFlashes(c *canvas.Canvas, r rect, glow [rules.Locations]float64) {
	DollFlashesOf(c, r, &rules.Design{}, glow)
}

// DollFlashesOf is DollFlashes for any kind of unit.
func DollFlashesOf(c *canvas.Canvas, r rect, d *rules.Design, glow [rules.Locations]float64) {
	for at, strength := range glow {
		if strength > 0 {
			outline := planOf(d)[at].on(r)
			c.Polygon(outline, canvas.Fade(Alarm, 0.75*strength))
			c.Outline(outline, 3, canvas.Fade(RedInk, 2*strength))
		}
	}
}

// on is the plate's outline on a diagram that fills a rectangle.
func (p plate) on(whole rect) []pt {
	outline := make([]pt, len(p.outline))
	for i, corner := range p.outline {
		outline[i] = whole.At(corner.X, corner.Y)
	}
	return outline
}

// SmallDoll draws the armor diagram with no figures, for a dark ground. Each location's colour says how it stands.
func SmallDoll(c *canvas.Canvas, r rect, m *rules.Mech) {
	plan := planOf(m.Design)
	for _, at := range m.Design.HitLocations() {
		color := canvas.RGB(0x8b94a5)
		switch {
		case m.Gone(at):
			color = canvas.RGB(0x2a2f3a)
		case int(m.Structure[at]) < m.Design.Structure[at]:
			color = Alarm
		case int(m.Armor[at]) < m.Design.Plate[at], int(m.RearArmor[at]) < m.Design.RearPlate[at]:
			color = Amber
		}
		outline := plan[at].on(r)
		c.Polygon(outline, color)
		c.Outline(outline, 1, Night)
	}
}
