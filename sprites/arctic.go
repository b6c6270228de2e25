package sprites

import "math"

// drifts combs the snow into ridges, all before the same wind.
func drifts(c canvas, base rgb, d *rng) {
	c.around(hexagon, 0, func(p vec, px pixel) {
		ridge := noise(vec{p.x * 0.3, p.y + p.x*0.3}, 4, d.seed) * smoothstep(0, -0.3, hexDist(p))
		px.tint(white, 0.17*smoothstep(0.2, 0.7, ridge))
		px.tint(hexColor(0x53689a), 0.1*smoothstep(-0.25, -0.7, ridge))
	})
	for range 3 {
		p := d.within(0.7)
		c.fill(disc(p.x, p.y, 0.02), base.lit(0.8), 0.6)
	}
}

// fractures crazes ice and gives it a sheen.
func fractures(c canvas, _ rgb, d *rng) {
	c.around(hexagon, 0, func(p vec, px pixel) {
		inner := smoothstep(0, -0.15, hexDist(p))
		tone, border := facets(p, 1.3, d.seed)
		sheen := smoothstep(0.2, 0, math.Abs(p.x+p.y+0.5*tone))
		px.tint(hexColor(0xeaffff), inner*(0.05*(tone+1)+0.12*sheen+0.4*c.cover(border-0.008)))
	})
}

// crags pushes dark rock up through the snow.
func crags(c canvas, _ rgb, d *rng) {
	c.haze(disc(0, 0, 0.55), 0.28, hexColor(0x4a4f60), 0.55)
	strew(c, d, 7, 0.44, hexColor(0x5d5753), hexColor(0x746b62), hexColor(0x4b4a50))
	for range 4 {
		c.fill(shard(d, 0.09).shift(d.within(0.5)), white, 0.7)
	}
}

// scree is fallen rock with a few blocks of ice.
func scree(c canvas, base rgb, d *rng) {
	strew(c, d, 9, 0.26, base.lit(0.18), base.lit(0.05), base.lit(0.1), base.mix(hexColor(0x9fc4d6), 0.3))
}
