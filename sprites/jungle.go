package sprites

import "math"

func undergrowth(c canvas, base rgb, d *rng) {
	blotch(c, d.seed+5, 0.1, base.mix(hexColor(0x5a4226), 0.6), 0.45)
	for range 4 {
		p := d.within(0.6)
		fern := c.at(p.x, p.y).turned(d.angle())
		col := base.lit(pick(d, -0.25, 0.2))
		for i := range 3 {
			fern.fill(rod(vec{}, heading(float64(i)*0.9).times(0.17), 0.022), col, 0.55)
		}
	}
}

func lilies(c canvas, _ rgb, d *rng) {
	for range pick(d, 0, 0, 1, 3) {
		p := d.within(0.6)
		c.fill(disc(p.x, p.y, d.between(0.05, 0.09)), hexColor(0x7fb85a), 0.7)
	}
}

func lightJungle(c canvas, d *rng) {
	start := d.angle()
	for i := range 3 {
		at := heading(start + float64(i)*2*math.Pi/3).times(0.44).plus(d.within(0.08))
		size := d.between(0.42, 0.52)
		leaf := hexColor(pick[uint32](d, 0x5fb43c, 0x7cc043, 0x45a544))
		palm(c.at(at.x, at.y).zoomed(size), d, leaf)
	}
}

func heavyJungle(c canvas, d *rng) {
	c.haze(disc(0, 0, 0.88), 0.16, hexColor(0x06200f), 0.9)
	woods(c, d, 6, 0.62, hexColor(0x12502f))
	start := d.angle()
	for i := range 3 {
		at := heading(start + float64(i)*2*math.Pi/3).times(0.42).plus(d.within(0.1))
		size := d.between(0.48, 0.58)
		leaf := hexColor(pick[uint32](d, 0x1d7d45, 0x278c48, 0x17704c))
		palm(c.at(at.x, at.y).zoomed(size), d, leaf)
	}
	for range pick(d, 0, 2, 3) {
		p := d.within(0.7)
		c.fill(disc(p.x, p.y, 0.045), hexColor(pick[uint32](d, 0xf2d657, 0xf0b8d8)), 0.9)
	}
}

var frond = mirrored(0.02, -1, 0.17, -0.7, 0.2, -0.45, 0.04, 0)

// palm draws a star of fronds of radius 1, which tells jungle from the woods' round crowns.
func palm(c canvas, d *rng, leaf rgb) {
	const fronds = 7
	c.haze(disc(0.12, 0.2, 0.7), 0.28, hexColor(0x06160c), 0.55)
	start := d.angle()
	for i := range fronds {
		angle := start + (float64(i)+d.between(-0.15, 0.15))*2*math.Pi/fronds
		f := c.turned(angle).zoomed(d.between(0.85, 1.05))
		light := 0.2 * heading(angle).dot(sun)
		f.around(frond, 0, func(p vec, px pixel) {
			px.over(leaf.lit(light-0.3*p.y-0.15+math.Copysign(0.08, p.x)), f.cover(frond.dist(p)))
		})
	}
}

// falls is water streaming down the screen into foam.
func falls(c canvas, d *rng) {
	c.around(hexagon, 0.2, func(p vec, px pixel) {
		streak := fractalNoise(vec{p.x, p.y * 0.14}, 8, d.seed)
		col := hexColor(0x7cc4bd).mix(white, smoothstep(-0.6, 0.4, streak+0.25*p.y))
		px.over(col, 0.95*smoothstep(0.12, -0.06, hexDist(p)+0.06*streak))
	})
	for range 7 {
		c.haze(disc(d.between(-0.55, 0.55), d.between(0.45, 0.75), d.between(0.1, 0.18)), 0.08, white, 0.8)
	}
}

func beacon(c canvas) {
	light := hexColor(0xffe066)
	c.haze(disc(0, 0, 0.36), 0.34, light, 0.45)
	c.fill(disc(0, 0, 0.26), ink, 0.9)
	c.fill(disc(0, 0, 0.18), light, 1)
	c.fill(disc(0, 0, 0.09), white, 1)
}
