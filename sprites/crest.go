package sprites

import (
	"image"
	"image/color"
	"math"
)

// Crest draws a stable's shield on a size x size image: a device in colour b
// on a field of colour a. The variant picks one of 16 devices.
func Crest(a, b color.RGBA, variant, size int) *image.RGBA {
	c := unitCanvas(size)
	field := fromRGBA(a)
	charge := fromRGBA(b)
	// The two arcs that meet at the point start where the straight sides end.
	arcs := disc(-0.3, -0.08, 1.05).within(disc(0.3, -0.08, 1.05))
	top := mirrored(0.01, -0.9, 0.36, -0.79, 0.75, -0.8, 0.75, 2)
	dist := func(p vec) float64 { return max(top.dist(p), arcs.dist(vec{p.x, max(p.y, -0.08)})) }
	shield := shape{dist: dist, lo: vec{-0.75, -0.9}, hi: vec{0.75, 0.93}}.grow(-0.04)
	face := shield.grow(-0.085)

	// The device goes on a sheet of its own, so that the face can trim it.
	sheet := unitCanvas(size)
	devices[uint(variant)%uint(len(devices))](sheet.at(0, -0.08).zoomed(0.5), charge, field)
	c.fill(shield.grow(0.045), ink, 1)
	c.plate(shield, material{color: charge.mix(steel, 0.25), bevel: 0.04})
	c.fill(face.grow(0.02), ink, 0.85)
	c.fill(face, field, 1)
	drop := max(size/48, 1)
	for y := range c.img.Rect.Dy() {
		c.scan(image.Rect(0, y, size, y+1), func(p vec, px pixel) {
			d := face.dist(p)
			x := int(c.toPixel(p).x)
			in := c.cover(d)
			px.tint(ink, 0.55*in*float64(sheet.img.RGBAAt(x-drop/2, y-drop).A)/255)
			if s := sheet.img.RGBAAt(x, y); s.A > 0 {
				px.tint(fromRGBA(s).times(255/float64(s.A)), in*float64(s.A)/255)
			}
			px.tint(white, 0.13*in*c.cover(p.x)*smoothstep(0.8, -0.9, p.y))
			px.tint(ink, in*(0.22*smoothstep(-0.3, 0.9, p.y+0.4*p.x)+0.18*smoothstep(-0.1, 0, d)))
		})
	}
	return c.img
}

// spokes calls draw in n frames turned evenly about the origin.
func spokes(c canvas, n int, draw func(c canvas)) {
	for i := range n {
		draw(c.turned(2 * math.Pi * float64(i) / float64(n)))
	}
}
