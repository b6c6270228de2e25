package sprites

import (
	"image"
	"math"
)

// PressureTank draws a round gas tank: a pale sphere with a flame sign, in a
// ring of hazard stripes.
func PressureTank(radius float64) *image.RGBA {
	c := hexCanvas(radius)
	base := disc(0, 0, 0.82)
	sphere := disc(0, 0, 0.63)
	c.haze(base.shift(sun.times(-0.12)), 0.1, ink, 0.55)
	c.fill(base.grow(0.04), ink, 1)
	c.around(base, 0, func(p vec, px pixel) {
		const stripes = 9
		r := p.length()
		stripe := c.cover(math.Sin(stripes*(math.Atan2(p.y, p.x)+r))*r/stripes - 0.015)
		px.over(soot.mix(hexColor(0xf7c52b), stripe), c.cover(base.dist(p)))
	})
	c.haze(sphere.shift(sun.times(-0.08)), 0.07, ink, 0.6)
	c.fill(sphere.grow(0.035), ink, 1)
	c.plate(sphere, material{color: hexColor(0xcfd2cc), bevel: 0.5, curved: true, gloss: 0.5})
	for i := range 12 {
		c.turned((float64(i)+0.5)*math.Pi/6).fill(disc(0, -0.555, 0.016), gunmetal, 0.6)
	}
	sign := bar(0.34, -0.34, 0.34, 0.05)
	c.turned(math.Pi/4).fill(sign.grow(0.025), hexColor(0x5c120c), 1)
	c.turned(math.Pi/4).fill(sign, hexColor(0xdc2f1e), 1)
	flameDevice(c.at(0, -0.02).zoomed(0.29), hexColor(0xfff3c8), hexColor(0xdc2f1e))
	return c.img
}

// Crates draws a stack of wooden crates on a transparent image. Count is 1 to 3.
func Crates(count int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	type spot struct{ x, y, turn, half float64 }
	stacks := [...][]spot{
		{{0, 0, 0.2, 0.42}},
		{{-0.3, 0.2, -0.12, 0.36}, {0.3, -0.2, 0.3, 0.36}},
		{{-0.37, 0.24, -0.1, 0.33}, {0.37, 0.22, 0.14, 0.33}, {0, -0.25, 0.5, 0.36}},
	}
	count = min(max(count, 1), len(stacks))
	for i, s := range stacks[count-1] {
		shadow := vec{s.x, s.y}.minus(sun.times(0.1))
		c.at(shadow.x, shadow.y).turned(s.turn).haze(bar(s.half, -s.half, s.half, 0).grow(0.03), 0.08, ink, 0.6)
		crate(c.at(s.x, s.y).turned(s.turn).zoomed(s.half), hexColor(0xb0803f).lit(0.1*float64(i)), i)
	}
	return c.img
}

// crate spans -1 to 1: planks under a frame and a brace.
func crate(c canvas, wood rgb, seed int) {
	lid := bar(1, -1, 1, 0.04)
	c.fill(lid.grow(0.1), ink, 1)
	c.around(lid, 0, func(p vec, px pixel) {
		const plank = 0.38
		tone := 0.16*hash(int(math.Floor(p.x/plank)), 0, seed) + 0.07*noise(vec{p.x, p.y * 0.1}, 14, seed)
		gap := c.cover(math.Abs(math.Remainder(p.x, plank)) - 0.02)
		px.over(wood.lit(tone-0.36-0.35*gap), c.cover(lid.dist(p)))
	})
	for _, batten := range [...]shape{rod(vec{-0.8, 0.8}, vec{0.8, -0.8}, 0.15), bar(0.87, -0.87, 0.87, 0).edge(0.26)} {
		c.haze(batten, 0.1, soot, 0.7)
		c.plate(batten, material{color: wood.lit(0.1), bevel: 0.06})
	}
	for i := range 4 {
		c.turned(float64(i)*math.Pi/2).fill(disc(0.85, 0.85, 0.055), soot, 0.7)
	}
}

// Girders draws a scrap pile of rusty I-beams on a transparent image.
func Girders(radius float64) *image.RGBA {
	c := hexCanvas(radius)
	c.haze(disc(0, 0.03, 0.55), 0.25, rust.lit(-0.5), 0.45)
	beams := [...]struct{ x, y, turn, half, tone float64 }{
		{-0.05, 0.42, 1.72, 0.56, -0.25},
		{0.05, -0.38, 1.4, 0.58, -0.2},
		{-0.36, 0, 0.2, 0.6, -0.08},
		{0.3, 0.02, -0.42, 0.64, 0},
		{0, 0.02, 0.95, 0.78, 0.16},
	}
	for i, b := range beams {
		shadow := vec{b.x, b.y}.minus(sun.times(0.08))
		c.at(shadow.x, shadow.y).turned(b.turn).haze(bar(0.15, -b.half, b.half, 0), 0.06, ink, 0.55)
		girder(c.at(b.x, b.y).turned(b.turn), b.half, b.tone, i)
	}
	return c.img
}

// girder lies on its side, so that its web is a trough between two flanges.
func girder(c canvas, half, tone float64, seed int) {
	beam := bar(0.125, -half, half, 0)
	c.fill(beam.grow(0.03), ink, 1)
	sunward := math.Copysign(1, sun.dot(c.xAxis))
	c.around(beam, 0, func(p vec, px pixel) {
		col := hexColor(0xa5552b).mix(hexColor(0x7d8084), 0.75*smoothstep(0.05, 0.55, fractalNoise(p, 5, seed)))
		web := -0.25 - 0.3*smoothstep(-0.02, 0.07, p.x*sunward)
		px.over(col.lit(tone+lerp(0.3, web, c.cover(math.Abs(p.x)-0.078))), c.cover(beam.dist(p)))
	})
	for _, y := range [...]float64{half - 0.08, half - 0.17, 0.17 - half, 0.08 - half} {
		c.fill(disc(0, y, 0.024), ink, 0.85)
	}
}
