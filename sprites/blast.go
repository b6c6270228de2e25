package sprites

import (
	"image"
	"math"
)

// Puff draws a soft white-grey puff of smoke, to be tinted, on a size x size
// image. Each variant has a different shape.
func Puff(variant, size int) *image.RGBA {
	c := unitCanvas(size)
	cloud := newCloud(variant, 9)
	c.everywhere(func(p vec, px pixel) {
		if depth := cloud.depth(p); depth > 0 {
			grey := 0.86 + 0.9*(depth-cloud.depth(p.plus(sun.times(0.1))))
			px.over(white.times(max(grey, 0.62)), 0.92*smoothstep(0, 0.42, depth)*smoothstep(0.98, 0.8, p.length()))
		}
	})
	return c.img
}

// Fireball draws a billowing explosion with a bright core and a sooty rim on a
// size x size image. Each variant has a different shape.
func Fireball(variant, size int) *image.RGBA {
	c := unitCanvas(size)
	cloud := newCloud(variant, 16)
	c.everywhere(func(p vec, px pixel) {
		r := p.length()
		px.over(ember, 0.35*smoothstep(0.98, 0.4, r))
		if depth := cloud.depth(p); depth > 0 {
			heat := 0.92 - 1.2*r + 0.95*depth*smoothstep(1.1, 0.5, r) + 0.12*fractalNoise(p, 6, variant+9) - 0.08
			col := gradient(heat, 0x1d1816, 0x3d2a22, 0x9c2c10, 0xee6414, 0xffab2e, 0xffe27a, 0xfffbe6)
			lit := 1.2 * (depth - cloud.depth(p.plus(sun.times(0.06)))) * smoothstep(0.6, 0.1, heat)
			px.over(col.lit(lit), smoothstep(0, 0.16, depth)*smoothstep(0.99, 0.9, r))
		}
	})
	return c.img
}

// cloud is a cluster of balls that fits the unit circle.
type cloud struct {
	seed  int
	balls []ball
}

type ball struct {
	centre vec
	radius float64
}

func newCloud(seed, lobes int) cloud {
	d := &rng{seed: seed}
	c := cloud{seed, []ball{{d.within(0.08), 0.48}}}
	turn := d.angle()
	for i := range lobes {
		// The golden angle spreads lobes evenly without a pattern showing.
		out := d.between(0.32, 0.64)
		c.balls = append(c.balls, ball{heading(turn + 2.4*float64(i)).times(out), d.between(0.62, 0.76) - 0.72*out})
	}
	return c
}

// depth is how thick the cloud is at p, from 0 outside it to about 0.5.
func (c cloud) depth(p vec) float64 {
	p = p.plus(vec{fractalNoise(p, 5, c.seed), fractalNoise(p, 5, c.seed+3)}.times(0.055))
	sum := 0.0
	for _, b := range c.balls {
		off := p.minus(b.centre)
		if h := b.radius - off.dot(off)/b.radius; h > 0 {
			sum += h * h * h * h
		}
	}
	// A fourth root merges the balls but leaves creases between them.
	return math.Sqrt(math.Sqrt(sum))
}
