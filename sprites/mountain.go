package sprites

import (
	"image"
	"math"
)

// Rock draws one opaque hex of solid mountain, with a lit face along the open
// sides. The face juts over the tunnel and shades it, so draw it after the tiles.
func Rock(open uint8, variant int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	mass := region(open)
	seed := variant*41 + 2000
	core := hexColor(0x272328)
	face := hexColor(0x5e5553)
	c.around(hexagon, 0.28, func(p vec, px pixel) {
		tone, border := facets(p, 3, seed)
		fissure := c.cover(border - 0.012)
		// Each block juts by its own amount, which breaks up the line of the hexsides.
		d := mass.dist(p)
		edge := d - 0.05 - 0.045*tone
		px.over(ink, 0.55*smoothstep(0.27, 0.02, d))
		px.over(soot, c.cover(edge-0.035))
		inner := smoothstep(0.1, -0.12, hexDist(p))
		col := core.times(1 + inner*(0.2*tone-0.28*fissure))
		if lit := smoothstep(-0.58, -0.2, d+0.1*tone); lit > 0 {
			col = col.mix(face.lit(0.22*mass.facing(p)+0.2*tone-0.5*fissure), lit)
		}
		px.over(col, c.cover(edge))
	})
	c.cutAt(^open)
	return c.img
}

func gravel(c canvas, base rgb, d *rng) {
	blotch(c, d.seed+5, 0.15, rust, 0.2)
	grit(c, base, d)
	for range 3 {
		pebble := shard(d, d.between(0.04, 0.08)).shift(d.within(0.65))
		c.fill(pebble.shift(sun.times(-0.03)), soot, 0.3)
		c.fill(pebble, base.lit(0.2), 0.8)
	}
}

// stencil lays worn paint wherever any of the shapes lies.
func stencil(c canvas, seed int, paint rgb, shapes ...shape) {
	c.around(hexagon, 0, func(p vec, px pixel) {
		d := 1.0
		for _, s := range shapes {
			d = min(d, s.dist(p))
		}
		px.over(paint, c.cover(d)*(0.58+0.16*fractalNoise(p, 5, seed)))
	})
}

// ringEmblem is a twin-peaked mountain in a ring.
func ringEmblem(c canvas, seed int) {
	ring := disc(0, 0, 0.58).edge(0.11)
	peaks := polygon(-0.38, 0.22, -0.08, -0.34, 0.09, -0.02, 0.19, -0.14, 0.38, 0.22)
	stencil(c, seed, ivory, ring, peaks)
}

// serpentEmblem is a horned serpent that thickens from tail to head.
func serpentEmblem(c canvas, seed int) {
	const joints = 16
	spine := func(i int) vec {
		t := float64(i) / joints
		return vec{0.36 * math.Sin(t*7.6+0.3), 0.66 - 1.12*t}
	}
	parts := make([]shape, 0, joints+2)
	for i := range joints {
		parts = append(parts, rod(spine(i), spine(i+1), lerp(0.025, 0.1, clamp(float64(i)/9))))
	}
	head := polygon(0.42, -0.48, 0.2, -0.66, -0.22, -0.6, 0.02, -0.52, -0.16, -0.4, 0.24, -0.38)
	horn := rod(vec{0.25, -0.58}, vec{0.46, -0.7}, 0.03)
	parts = append(parts, head, horn)
	stencil(c, seed, hexColor(0x420c0a), parts...)
}
