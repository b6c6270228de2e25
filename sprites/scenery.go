package sprites

import "math"

// snowfield is drifts that dissolve into the grid of the hologram that makes them.
func snowfield(o outskirts) {
	o.paintLand(func(p vec, out float64) rgb {
		p.x *= 0.55
		drift := fractalNoise(p, 0.6, 1)
		relief := drift - fractalNoise(p.plus(sun.times(0.3)), 0.6, 1)
		return hexColor(0x667a94).lit(0.4*relief).mix(hexColor(0x16283c), smoothstep(-0.2, 2.8, out+0.9*drift))
	})
	glow := hexColor(0x6fe6f2)
	o.sides(func(c canvas, half float64) {
		for out := 1.2; out < 6; out += 1.2 {
			c.fill(bar(half+out, -out-0.025, -out+0.025, 0), glow, 0.5/out)
		}
	})
	o.along(1.2, 1.2, func(c canvas) { c.fill(bar(0.025, -4.5, 0, 0), glow, 0.12) })
	o.along(1.2, 6, func(c canvas) {
		c.haze(mirrored(0.2, 0.2, 1.1, 1.6), 0.35, glow, 0.28)
		c.fill(block(0.68, -0.5, 0.36, 0.2), ink, 0.9)
		c.plate(block(0.6, -0.42, 0.28, 0.18), material{color: gunmetal, bevel: 0.1})
		c.haze(bar(0.36, 0.04, 0.3, 0.1), 0.08, glow.lit(0.4), 1)
	})
}

// pipework is a grimy yard of pipes, crossed by gantries.
func pipework(o outskirts) {
	o.paintLand(func(p vec, _ float64) rgb {
		return hexColor(0x2a2826).mix(hexColor(0x40291c), smoothstep(-0.1, 0.7, fractalNoise(p, 0.6, 2)))
	})
	pipes := [...]struct {
		out, r float64
		col    rgb
	}{
		{out: 0.75, r: 0.24, col: rust.lit(-0.2)},
		{out: 1.35, r: 0.16, col: hexColor(0x4d6058)},
		{out: 2.2, r: 0.42, col: gunmetal.lit(-0.1)},
		{out: 3.5, r: 0.24, col: rust.lit(-0.35)},
	}
	for _, pipe := range pipes {
		o.sides(func(c canvas, half float64) {
			run := rod(vec{-half - pipe.out, -pipe.out}, vec{half + pipe.out, -pipe.out}, pipe.r)
			c.fill(run.grow(0.07), ink, 0.7)
			c.plate(run, material{color: pipe.col, bevel: pipe.r, curved: true, gloss: 0.25})
		})
		o.along(pipe.out, 2+pipe.out, func(c canvas) {
			c.plate(bar(0.1, -pipe.r-0.07, pipe.r+0.07, 0.03), material{color: pipe.col.lit(0.15), bevel: 0.05})
		})
	}
	o.along(0.4, 9, func(c canvas) {
		paint := hexColor(0x94762c)
		c.fill(bar(0.75, -5, 0.05, 0), ink, 0.5)
		for _, side := range bothSides {
			c.side(side).fill(box(0.45, -5, 0.6, 0, 0), paint, 1)
			for y := 0.0; y > -5; y-- {
				c.side(side).fill(rod(vec{-0.5, y - 0.05}, vec{0.5, y - 0.95}, 0.04), paint.lit(-0.2), 1)
			}
		}
		c.haze(disc(0, -0.1, 0.5), 0.6, amber, 0.3)
		c.fill(disc(0, -0.1, 0.13), amber.lit(0.5), 1)
	})
}

// strata is beds of ironstone, stepping back from the floor.
func strata(o outskirts) {
	o.paintLand(func(p vec, out float64) rgb {
		bed, within := math.Modf((out+0.9*fractalNoise(p, 0.3, 3))*1.1 + 8)
		col := gradient(hash(int(bed), 0, 4), 0x302b31, 0x40332f, 0x56392c, 0x4c484e)
		return hexColor(0x272328).mix(col.lit(0.15-0.7*within*smoothstep(1, 0.75, within)), smoothstep(-0.4, 0.5, out))
	})
	d := &rng{seed: 3}
	o.along(1.8, 2.2, func(c canvas) {
		r := d.between(0.12, 0.42)
		boulder := shard(d, r).shift(d.within(1.2))
		c = c.upright()
		c.fill(boulder.shift(sun.times(-0.12)), ink, 0.5)
		c.plate(boulder, material{color: hexColor(0x4a3f3d), bevel: r * 0.45})
	})
}

// treetops is unbroken canopy, with palms crowding the floor.
func treetops(o outskirts) {
	o.paintLand(func(p vec, _ float64) rgb {
		tone, border := facets(p, 0.7, 6)
		return hexColor(0x12402a).lit(0.15*tone + 0.2*noise(p, 2.6, 7) - 0.55*smoothstep(0.35, 0, border))
	})
	d := &rng{seed: 4}
	for _, out := range [...]float64{2.2, 0.8} {
		o.along(out, 0.9+out*1.2, func(c canvas) {
			at := d.within(0.55)
			size := d.between(0.7, 1.05)
			leaf := hexColor(pick[uint32](d, 0x185c36, 0x246634, 0x13523c))
			palm(c.upright().at(at.x, at.y).zoomed(size), d, leaf)
		})
	}
}

// ringRoad is two lanes full of traffic, and lit blocks behind it.
func ringRoad(o outskirts) {
	o.paintLand(func(p vec, _ float64) rgb {
		glow := noise(p, 0.22, 8)
		return hexColor(0x171626).mix(neons[0], 0.16*smoothstep(0, 1, glow)).mix(neons[1], 0.12*smoothstep(0, -1, glow))
	})
	d := &rng{seed: 5}
	for _, lane := range [...]struct {
		out  float64
		lamp uint32
	}{{0.45, 0xffe9b8}, {0.75, 0xff5a6e}} {
		o.along(lane.out, 2.2, func(c canvas) {
			c.at(d.between(-0.7, 0.7), 0).fill(bar(d.between(0.1, 0.5), -0.035, 0.035, 0.03), hexColor(lane.lamp), 0.5)
		})
	}
	for _, out := range [...]float64{2, 4.3} {
		o.along(out, 2.3, func(c canvas) {
			w := d.between(0.7, 1)
			h := d.between(0.7, 0.95)
			neon := pick(d, neons...)
			c.fill(bar(w, -h, h, 0.05), pick(d, nightRoofs[1:]...).lit(-0.2), 1)
			for y := 0.3 - h; y < h-0.25; y += 0.33 {
				for x := 0.25 - w; x < w-0.15; x += 0.3 {
					if lit := d.between(-0.7, 0.7); lit > 0 {
						c.fill(box(x-0.06, y-0.06, x+0.06, y+0.06, 0), hexColor(0xffdc9a), lit)
					}
				}
			}
			sign := bar(w*d.between(0.4, 1), h-0.04, h+0.04, 0.04)
			c.haze(sign.grow(0.1), 0.3, neon, 0.25)
			c.fill(sign, neon, 0.75)
		})
	}
}

// farmland is a patchwork of furrowed fields behind a row of trees.
func farmland(o outskirts) {
	o.paintLand(func(p vec, _ float64) rgb {
		tone, border := facets(p, 0.22, 9)
		furrow := math.Sin(p.dot(heading(tone*9)) * 9)
		crop := gradient((tone+1)/2, 0x2f4226, 0x46502a, 0x5c5430, 0x40331f).lit(0.07 * furrow)
		return crop.mix(hexColor(0x182a18), smoothstep(0.26, 0.08, border))
	})
	d := &rng{seed: 6}
	o.along(0.8, 1.1, func(c canvas) {
		if d.between(0, 1) < 0.6 {
			tree(c.upright().zoomed(1.3), d, d.within(0.3), d.between(0.25, 0.42), hexColor(0x2b4a28))
		}
	})
}
