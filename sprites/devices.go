package sprites

import "math"

// A device is the emblem on a crest. Each spans about -1 to 1. It is drawn in col, with details cut out in field.
var devices = [...]func(c canvas, col, field rgb){
	chevronDevice, starDevice, clawDevice, boltDevice, crownDevice, swordDevice, towerDevice, sunDevice,
	crescentDevice, skullDevice, wingsDevice, flameDevice, cogDevice, tridentDevice, eyeDevice, saltireDevice,
}

func chevronDevice(c canvas, col, _ rgb) {
	for _, y := range [...]float64{-0.95, 0} {
		c.at(0, y).fill(polygon(0, 0, 1.5, 1.2, 1.5, 1.75, 0, 0.55, -1.5, 1.75, -1.5, 1.2), col, 1)
	}
}

// star has its points on the unit circle and its notches at inner.
func star(points int, inner float64) shape {
	var xy []float64
	for i := range 2 * points {
		p := heading(float64(i) * math.Pi / float64(points)).times(lerp(1, inner, float64(i%2)))
		xy = append(xy, p.x, p.y)
	}
	return polygon(xy...)
}

// without is the part of s that lies outside o.
func (s shape) without(o shape) shape {
	return shape{dist: func(p vec) float64 { return max(s.dist(p), -o.dist(p)) }, lo: s.lo, hi: s.hi}
}

func starDevice(c canvas, col, _ rgb) { c.zoomed(1.08).fill(star(5, 0.42), col, 1) }

func clawDevice(c canvas, col, _ rgb) {
	talon := disc(1.2, 0, 1.5).without(disc(2.02, 0, 1.98))
	for i := -1.0; i <= 1; i++ {
		c.turned(0.35).at(0.56*i+0.08, -0.12*i).zoomed(0.98-0.2*i*i).fill(talon, col, 1)
	}
}

func boltDevice(c canvas, col, _ rgb) {
	c.fill(polygon(-0.1, -1.05, 0.65, -1.05, 0.2, -0.25, 0.75, -0.25, -0.3, 1.3, -0.05, 0.25, -0.65, 0.25), col, 1)
}

func crownDevice(c canvas, col, _ rgb) {
	c.fill(mirrored(0.01, -0.75, 0.36, -0.05, 0.86, -0.5, 0.66, 0.42), col, 1)
	c.fill(bar(0.66, 0.54, 0.8, 0.05), col, 1)
	for _, p := range [...]vec{{-0.85, -0.55}, {0, -0.8}, {0.85, -0.55}} {
		c.fill(disc(p.x, p.y, 0.14), col, 1)
	}
}

func swordDevice(c canvas, col, field rgb) {
	c.fill(mirrored(0.23, -0.35, 0.23, 0.9, 0.01, 1.35), col, 1)
	c.fill(mirrored(0.11, -0.95, 0.11, -0.56, 0.5, -0.56, 0.74, -0.7, 0.62, -0.3), col, 1)
	c.fill(disc(0, -1, 0.19), col, 1)
	c.fill(bar(0.035, -0.2, 0.8, 0.03), field, 1)
}

func towerDevice(c canvas, col, field rgb) {
	tower := mirrored(0.16, -0.95, 0.16, -0.65, 0.4, -0.65, 0.4, -0.95, 0.72, -0.95, 0.72, -0.4, 0.48, -0.2, 0.6, 0.92)
	c.fill(tower, col, 1)
	c.fill(bar(0.21, 0.28, 1.2, 0.21), field, 1)
	c.fill(bar(0.07, -0.32, 0.04, 0.07), field, 1)
}

func sunDevice(c canvas, col, field rgb) {
	c.zoomed(1.08).fill(star(12, 0.62), col, 1)
	c.fill(disc(0, 0, 0.47).edge(0.11), field, 1)
}

func crescentDevice(c canvas, col, _ rgb) {
	c.fill(disc(0, 0.08, 0.95).without(disc(0, -0.3, 0.78)), col, 1)
	c.at(0, -0.42).zoomed(0.52).fill(star(4, 0.36), col, 1)
}

func skullDevice(c canvas, col, field rgb) {
	c.fill(bar(0.8, -0.95, 0.48, 0.62), col, 1)
	c.fill(bar(0.46, 0, 0.98, 0.12), col, 1)
	c.fill(polygon(0, 0.14, 0.14, 0.44, -0.14, 0.44), field, 1)
	for _, s := range bothSides {
		c.side(s).fill(polygon(0.18, -0.12, 0.54, -0.3, 0.52, 0.02, 0.26, 0.04).grow(0.06), field, 1)
		c.side(s).fill(box(0.11, 0.64, 0.2, 1.05, 0), field, 1)
	}
}

func wingsDevice(c canvas, col, _ rgb) {
	for _, s := range bothSides {
		for i := range 3 {
			k := float64(i)
			tip := vec{1.05 - 0.14*k, -0.95 + 0.56*k}
			c.side(s).fill(polygon(0.26, -0.38+0.38*k, tip.x, tip.y, tip.x-0.1, tip.y+0.44, 0.26, -0.1+0.38*k), col, 1)
		}
	}
	c.fill(mirrored(0.01, -0.8, 0.17, -0.45, 0.17, 0.6, 0.01, 1.25), col, 1)
}

func flameDevice(c canvas, col, field rgb) {
	c.fill(disc(0, 0.35, 0.72).within(bar(1, 0.3, 1.1, 0)), col, 1)
	c.fill(polygon(-0.71, 0.42, -0.72, 0.05, -0.52, -0.5, -0.32, -0.15, -0.24, -0.65, 0.14, -1.15, 0.18, -0.65,
		0.38, -0.2, 0.6, -0.5, 0.73, 0.05, 0.71, 0.42), col, 1)
	c.fill(disc(0, 0.58, 0.28), field, 1)
	c.fill(polygon(-0.26, 0.48, 0.04, -0.05, 0.26, 0.48), field, 1)
}

func cogDevice(c canvas, col, _ rgb) {
	spokes(c, 8, func(c canvas) { c.fill(mirrored(0.14, -1, 0.22, -0.6), col, 1) })
	c.fill(disc(0, 0, 0.54).edge(0.4), col, 1)
}

func tridentDevice(c canvas, col, _ rgb) {
	c.fill(bar(0.62, -2, 0.3, 0.45).edge(0.22).within(bar(1, -0.5, 1, 0)), col, 1)
	c.fill(bar(0.11, -0.7, 1.3, 0), col, 1)
	for _, p := range [...]vec{{-0.62, -0.42}, {0, -0.62}, {0.62, -0.42}} {
		c.fill(polygon(0, -0.55, 0.27, 0, -0.27, 0).shift(p), col, 1)
	}
}

func eyeDevice(c canvas, col, field rgb) {
	c.fill(disc(0, 0.65, 1.25).within(disc(0, -0.65, 1.25)), col, 1)
	c.fill(disc(0, 0, 0.45), field, 1)
	c.fill(disc(0.45, 0, 0.58).within(disc(-0.45, 0, 0.58)), col, 1)
	for _, turn := range [...]float64{-0.6, 0, 0.6, math.Pi} {
		c.turned(turn).fill(polygon(0, -1.15, 0.16, -0.74, -0.16, -0.74), col, 1)
	}
}

func saltireDevice(c canvas, col, field rgb) {
	for _, s := range bothSides {
		c.turned(s*0.72).fill(bar(0.27, -2.2, 2.2, 0), col, 1)
	}
	c.fill(polygon(0, -0.24, 0.2, 0, 0, 0.24, -0.2, 0), field, 1)
}
