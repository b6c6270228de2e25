package sprites

import (
	"image"
	"math"
)

var neons = []rgb{hexColor(0xff4fc3), hexColor(0x35e8dc), hexColor(0xffc247), hexColor(0xa874ff), hexColor(0x8df05a)}

var nightRoofs = [...]rgb{hexColor(0x3b2f48), hexColor(0x2b223c), hexColor(0x1b2036), hexColor(0x111219)}

// CityBuilding is Building by night, trimmed with neon. The variant picks one
// of five colours, so give every hex of a building the same one.
func CityBuilding(joins uint8, class, variant int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	class = min(max(class, 0), len(nightRoofs)-1)
	roof := nightRoofs[class]
	neon := neons[uint(variant)%uint(len(neons))]
	plot := region(^joins)
	const setback = 0.08
	c.around(hexagon, 0.28, func(p vec, px pixel) {
		d := plot.dist(p) + setback
		px.over(neon, 0.26*smoothstep(0.35, -0.05, d))
		px.over(ink, c.cover(d-0.04))
		col := roof.lit(0.03*noise(p, 12, class)).mix(neon, 0.04+0.22*smoothstep(-0.36, -0.05, d))
		px.over(col, c.cover(d+0.04))
		px.over(neon, 0.95*c.cover(math.Abs(d+0.07)-0.034))
	})
	d := &rng{seed: int(joins&allSides)*4 + class + variant*256}
	rooftop(c.zoomed(0.9), class, roof, d)
	// The fittings are drawn for daylight.
	c.stain(disc(0, 0, 0.56), roof.mix(neon, 0.04), 0.62)
	for range 2 {
		p := heading(d.angle()).times(0.5)
		c.fill(bar(0.05, -0.035, 0.035, 0).shift(p), hexColor(0xffe2a0), 0.8)
	}
	c.cutAt(joins)
	return c.img
}

// puddles wets a street: standing water that catches the signs, and rain.
func puddles(c canvas, base rgb, d *rng) {
	blotch(c, d.seed+5, 0, base.lit(-0.4), 0.4)
	at := d.within(0.3)
	sign := pick(d, neons[:4]...)
	c.around(hexagon, 0, func(p vec, px pixel) {
		// Wet ground smears a light towards the viewer.
		q := p.minus(at)
		streaks := smoothstep(-0.5, 0.6, noise(vec{q.x, q.y * 0.1}, 9, d.seed))
		smear := smoothstep(0.6, 0, vec{q.x * 1.5, q.y}.length()) * streaks
		px.tint(sign, 0.17*smear)
	})
	for range 4 {
		p := d.within(0.62)
		c.stain(rod(p, p.plus(vec{-0.07, 0.22}), 0.008), hexColor(0xb8c8e8), 0.18)
	}
}

// paving lays flagstones, and plants a lawn in some.
func paving(c canvas, base rgb, d *rng) {
	c.around(hexagon, 0.05, func(p vec, px pixel) {
		joint := min(math.Abs(math.Remainder(p.x-0.25, 0.5)), math.Abs(math.Remainder(p.y-apothem/4, apothem/2)))
		px.tint(base.lit(-0.5), 0.3*c.cover(joint-0.012))
	})
	if d.between(0, 1) < 0.3 {
		c.fill(disc(0, 0, 0.5), base.lit(0.2), 1)
		c.fill(disc(0, 0, 0.43), hexColor(0x38584a), 1)
		tufts(c.zoomed(0.5), hexColor(0x4a745a), d)
	}
}

// reflections breaks the light of a sign over the water.
func reflections(c canvas, _ rgb, d *rng) {
	at := d.within(0.35)
	neon := pick(d, neons[:4]...)
	for y := -0.24; y < 0.3; y += 0.16 {
		reach := d.between(0.06, 0.22)
		c.stain(rod(vec{-reach, y}, vec{reach, y}, 0.022).shift(at.plus(d.within(0.05))), neon, 0.25)
	}
}
