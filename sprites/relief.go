package sprites

import "image"

// Ledge draws, on the higher hex, a lip along the sides that drop away and
// the shade that falls beyond them. Draw it after all the tiles.
func Ledge(sides uint8, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	high := region(sides)
	c.everywhere(func(p vec, px pixel) {
		d := high.dist(p)
		if d < -0.2 || d > 0.3 {
			return
		}
		sunny := clamp(0.5 + high.facing(p)/2)
		px.over(ink, lerp(0.55, 0.3, sunny)*smoothstep(lerp(0.29, 0.16, sunny), 0, d)*c.cover(-d))
		px.over(hexColor(0xfff3cf), lerp(0.2, 0.5, sunny)*smoothstep(-0.16, 0, d)*c.cover(d))
		px.over(hexColor(0x33261a), 0.7*min(c.cover(-d), c.cover(d-0.05)))
	})
	c.cutAt(^sides)
	return c.img
}

var roofColors = [...]rgb{hexColor(0xc2ab8a), hexColor(0xa06e58), hexColor(0x7f8b99), hexColor(0x4e5864)}

// Building draws one hex of roof, running on into the neighbours in the joins
// mask. Class is 0 to 3: light, medium, heavy, hardened.
func Building(joins uint8, class int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	class = min(max(class, 0), len(roofColors)-1)
	roof := roofColors[class]
	parapet := 0.07 + 0.025*float64(class)
	plot := region(^joins)
	const setback = 0.1
	c.around(hexagon, 0.25, func(p vec, px pixel) {
		d := plot.dist(p) + setback
		sunward := plot.dist(p.plus(sun.times(0.14))) + setback
		px.over(ink, 0.5*smoothstep(0.08, -0.06, sunward))
		px.over(ink, c.cover(d-0.03))
		px.over(roof.lit(0.12+2*(sunward-d)), c.cover(d))
		shade := 0.28*smoothstep(-parapet-0.06, -parapet+0.02, sunward) + 0.3*c.cover(-d-parapet-0.02)
		px.over(roof.lit(0.02*noise(p, 12, class)-shade), c.cover(d+parapet))
	})
	rooftop(c, class, roof, &rng{seed: int(joins&allSides)*4 + class})
	c.cutAt(joins)
	return c.img
}

// rooftop adds the fittings that tell the classes apart without their colour.
func rooftop(c canvas, class int, roof rgb, d *rng) {
	at := d.within(0.1)
	c = c.at(at.x, at.y)
	fitting := func(s shape, col rgb, bevel float64) {
		c.haze(s.shift(sun.times(-0.05)), 0.04, ink, 0.45)
		c.plate(s, material{color: col, bevel: bevel})
	}
	switch class {
	case 0: // light: skylights
		fitting(box(-0.3, -0.16, -0.03, 0.16, 0), hexColor(0x8fb9c9), 0.04)
		fitting(box(0.03, -0.16, 0.3, 0.16, 0), hexColor(0x8fb9c9), 0.04)
	case 1: // medium: a stairhead and a tank
		fitting(box(-0.32, -0.26, 0.06, 0.08, 0), roof.lit(0.25), 0.05)
		fitting(disc(0.2, 0.2, 0.14), steel, 0.05)
	case 2: // heavy: twin fans
		fitting(bar(0.36, -0.2, 0.2, 0.02), steel, 0.04)
		for _, side := range bothSides {
			c.fill(disc(side*0.16, 0, 0.12), ink, 0.75)
			c.fill(disc(side*0.16, 0, 0.04), steel, 1)
		}
	default: // hardened: an armoured hatch
		fitting(block(0.38, -0.38, 0.38, 0.2), roof.lit(0.15), 0.13)
		c.fill(disc(0, 0, 0.14).edge(0.05), amber, 0.85)
	}
}
