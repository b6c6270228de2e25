package sprites

import "math"

// towerRows run from the haze at the back to the roofs in front of the stadium.
var towerRows = [...]struct {
	wall          uint32
	low, high     float64 // range of heights
	width, storey float64
	lamps         float64 // brightness of the windows
}{
	{0x2c2a46, 0.26, 0.56, 0.05, 0.008, 0.2},
	{0x1d1e34, 0.2, 0.64, 0.075, 0.011, 0.5},
	{0x121522, 0.2, 0.56, 0.1, 0.015, 0.85},
	{0x0b0d14, 0.03, 0.13, 0.09, 0.016, 0.7},
}

// towers draws one row of buildings, lower about arenaX so that the stadium stands clear.
func towers(c canvas, width, arenaX float64, row int) {
	r := towerRows[row]
	d := &rng{seed: 40 + row}
	// Starting from the stadium keeps its neighbours the same at every width.
	for _, s := range bothSides {
		for out := 0.0; out < min(width, 8); {
			half := r.width * d.between(0.32, 0.62)
			x := arenaX + s*(out+half)
			height := d.between(r.low, r.high) * lerp(0.85-0.17*float64(row), 1, smoothstep(0.2, 0.5, out))
			seed := int(d.between(0, 1e6))
			if x+half > 0 && x-half < width {
				tower(c.at(x, streetLevel), half, height, row, &rng{seed: seed})
			}
			out += 2*half + r.width*d.between(-0.05, 0.4)
		}
		d = &rng{seed: 50 + row}
	}
}

// tower stands on the origin.
func tower(c canvas, half, height float64, row int, d *rng) {
	r := towerRows[row]
	wall := hexColor(r.wall).lit(d.between(-0.12, 0.02))
	crown := d.between(0, 1)
	switch {
	case row == len(towerRows)-1:
		c.fill(box(-half*0.6, -height-0.008, -half*crown*0.4, 0, 0), wall, 1)
	case crown < 0.4:
		c.fill(bar(half*0.68, -height-0.025, -height+0.01, 0), wall, 1)
		c.fill(bar(half*0.34, -height-0.045, -height, 0), wall, 1)
		c.fill(bar(0.0012, -height-0.1, -height, 0), wall, 1)
		c.halo(vec{0, -height - 0.1}, vec{0.008, 0.008}, hexColor(0xff4030), r.lamps)
	case crown < 0.65:
		slopedRoof := polygon(-half, 0.01-height, -half, -height, half, -height-1.2*half, half, 0.01-height)
		c.side(pick(d, left, right)).fill(slopedRoof, wall, 1)
	}
	lamp := pick(d, floodAmber, floodAmber, hexColor(0xffdca0), hexColor(0x9cc8ec))
	body := bar(half, -height, 0, 0)
	pane := 2 * half / math.Round(2*half/(0.75*r.storey))
	mist := 0.5 - 0.16*float64(row)
	c.around(body, 0, func(p vec, px pixel) {
		col := wall.mix(hexColor(0x553a4c), mist*smoothstep(-0.4, 0, p.y))
		u := (p.x + half) / pane
		v := (p.y + height) / r.storey
		column, floor := int(u), int(v)
		luck := hash(column, floor, d.seed)
		shareLit := 0.6*hash(0, floor, d.seed+1) - 0.05 // of this floor's windows
		if floor > 0 && luck < shareLit {
			beyondX := (math.Abs(u-float64(column)-0.5) - 0.28) * pane
			beyondY := (math.Abs(v-float64(floor)-0.5) - 0.2) * r.storey
			glass := c.cover(max(beyondX, beyondY))
			col = col.mix(lamp, glass*r.lamps*(0.3+1.3*luck))
		}
		px.over(col.lit(-0.3*c.cover(half*0.45-p.x)), c.cover(body.dist(p)))
	})
	if row > 0 && d.between(0, 1) < 0.6 {
		neonSign(c, half, height, r.lamps, d)
	}
}

// neonSign hangs a column of glyphs on a tower, or trims the roof of it.
func neonSign(c canvas, half, height, strength float64, d *rng) {
	col := pick(d, floodAmber, neons[0], neons[1], floodAmber, neons[3])
	if height < 0.2 || d.between(0, 1) < 0.35 {
		c.halo(vec{0, 0.006 - height}, vec{1.7 * half, 0.03}, col, 0.3*strength)
		c.fill(bar(0.9*half, 0.005-height, 0.008-height, 0), col.lit(0.3), strength)
		return
	}
	const glyph = 0.022
	n := pick(d, 3, 4, 5)
	length := glyph * float64(n)
	c = c.at(pick(d, -0.6, 0.6)*half, d.between(0.02, 0.06)-height)
	board := bar(0.013, -0.004, length+0.004, 0.002)
	c.fill(board, ink, 0.9)
	c.halo(vec{0, length / 2}, vec{0.06, length/2 + 0.06}, col, 0.32*strength)
	c.fill(board.edge(0.0014), col, 0.8*strength)
	for i := range n {
		g := c.at(0, glyph*(float64(i)+0.5)).zoomed(0.006)
		for range 2 {
			x := pick(d, -1.0, 0, 1)
			y := pick(d, -1.0, 0, 1)
			g.fill(rod(vec{-1, y}, vec{1, y}, 0.17), col.lit(0.5), strength)
			g.fill(rod(vec{x, -1}, vec{x * pick(d, 1.0, 1, 0), 1}, 0.17), col.lit(0.5), strength)
		}
	}
}

// colosseum draws the stadium, seen from a little above, with the origin in the middle of its mouth.
func colosseum(c canvas) {
	const rx, ry, tall = 0.36, 0.058, 0.115
	c = c.at(0, -0.04)
	c.halo(vec{0, -0.02}, vec{0.55, 0.24}, floodAmber, 0.3)
	// Masts stand behind the bowl, so they go first.
	for _, angle := range [...]float64{-1.35, -0.75, -0.25, 0.25, 0.75, 1.35} {
		foot := vec{rx * math.Sin(angle), -ry * math.Cos(angle)}
		head := vec{foot.x * 1.04, foot.y - 0.07}
		c.fill(rod(foot, head, 0.0018), hexColor(0x1a1620), 1)
		c.halo(head, vec{0.06, 0.05}, floodAmber, 0.45)
		c.halo(head, vec{0.07, 0.005}, ivory, 0.5)
		c.fill(bar(0.012, -0.005, 0.005, 0.002).shift(head), hexColor(0xfff6dc), 1)
	}
	c.around(bar(rx, -ry, streetLevel-0.65, 0), 0, func(p vec, px pixel) {
		// The wall leans in towards its foot.
		across := p.x / (rx * (1 - 0.12*clamp(p.y/(tall+ry))))
		bulge := ry * math.Sqrt(max(1-across*across, 0))
		down := p.y - bulge
		if p.y > 0 {
			px.over(arcade(c, across, down), c.cover((math.Abs(across)-1)*rx))
		}
		r := vec{p.x / rx, p.y / ry}.length()
		rim := (r - 1) * r / max(vec{p.x / (rx * rx), p.y / (ry * ry)}.length(), 1e-9)
		if in := c.cover(rim); in > 0 {
			tier := vec{p.x / rx, (p.y - 0.045) / (ry * 1.6)}.length()
			fans := hash(int(p.x*420+500), int(p.y*420+500), 3) - 0.5
			aisle := smoothstep(0.93, 1, math.Cos(26*math.Atan2(p.x/rx, (0.045-p.y)/(ry*1.6))))
			texture := (0.3*fans + 0.08*math.Sin(42*tier) - 0.2*aisle) * smoothstep(0.3, 0.45, tier)
			seats := gradient(tier+texture, 0xfffbe8, 0xffe9b0, 0xf2a833, 0xa8622a, 0x5c3428)
			px.over(seats, in)
		}
		px.over(hexColor(0xffd98a), c.cover(math.Abs(rim)-0.0016))
	})
	c.halo(vec{0, -0.01}, vec{0.34, 0.12}, hexColor(0xffdfae), 0.2)
}

// arcade is the colour of the stadium's outer wall, across from -1 to 1 and down from its rim.
func arcade(c canvas, across, down float64) rgb {
	const storey, bay = 0.034, 0.075
	angle := math.Asin(min(max(across, -1), 1))
	front := math.Cos(angle)
	wall := hexColor(0x2a2230).lit(-0.55 + 0.4*front)
	if down < 0.022 {
		return wall.mix(neons[0], 0.8*front*c.cover(math.Abs(down-0.013)-0.0012))
	}
	x := math.Remainder(angle, bay) * 0.3
	y := math.Mod(down-0.022, storey)
	arch := max(vec{x, min(y-0.011, 0)}.length()-0.0062, y-0.026)
	column := int(math.Round(angle / bay))
	floor := int((down - 0.022) / storey)
	light := (0.35 + 0.5*hash(column, floor, 2)) * (0.3 + 0.7*front)
	return wall.mix(floodAmber, light*c.cover(arch)*(0.5+18*y))
}
