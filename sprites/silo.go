package sprites

import (
	"image"
	"math"
)

// Silo draws one hex of a concrete silo, running on into the neighbours in the
// joins mask. Roofed, it has a steel lid; otherwise its dark floor shows.
// It casts a shadow, so draw it after the tiles.
func Silo(joins uint8, roofed bool, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	joins &= allSides
	const thickness = 0.2
	shell := siloSkeleton(joins).grow(0.76)
	c.everywhere(func(p vec, px pixel) {
		d := shell.dist(p)
		if d > 0.25 {
			return
		}
		sunward := shell.dist(p.plus(sun.times(0.12)))
		px.over(ink, 0.55*smoothstep(0.08, -0.06, sunward))
		px.over(ink, c.cover(d-0.04))
		facing := shell.facing(p)
		weather := fractalNoise(p, 6, int(joins)) * smoothstep(0, -0.15, hexDist(p))
		chamfer := c.cover(-d-0.05) - c.cover(d+thickness-0.04)
		px.over(hexColor(0xa39f93).lit(0.1*weather+0.4*facing*chamfer), c.cover(d))
		px.over(ink, c.cover(d+thickness))
		inside := hexColor(0x34322f).lit(0.15*weather - 0.75*smoothstep(-0.42, -0.26, sunward))
		if roofed {
			inside = siloLid(c, p, -d-thickness, facing).lit(0.04 * weather)
		}
		px.over(inside, c.cover(d+thickness+0.025))
	})
	if roofed {
		c.haze(disc(0.02, 0.04, 0.19), 0.04, ink, 0.6)
		c.plate(disc(0, 0, 0.17), material{color: steel.lit(-0.15), bevel: 0.05})
		c.fill(disc(0, 0, 0.075).edge(0.035), gunmetal, 1)
	} else {
		siloDebris(c, &rng{seed: int(joins)})
	}
	c.cutAt(joins)
	return c.img
}

// siloSkeleton links the centres of joined hexes, and is solid wherever three meet.
// Grown, it has straight sides and round corners instead of the grid's zigzag.
func siloSkeleton(joins uint8) shape {
	parts := []shape{disc(0, 0, 0)}
	for i, n := range normals {
		a := n.times(2 * apothem)
		b := normals[(i+1)%6].times(2 * apothem)
		if hasSide(joins, i) && hasSide(joins, (i+1)%6) {
			parts = append(parts, polygon(0, 0, a.x, a.y, b.x, b.y))
		} else if hasSide(joins, i) {
			parts = append(parts, rod(vec{}, a, 0))
		}
	}
	return shape{dist: func(p vec) float64 {
		d := math.Inf(1)
		for _, part := range parts {
			d = min(d, part.dist(p))
		}
		return max(d, 0)
	}, lo: vec{-1.3, -1.3}, hi: vec{1.3, 1.3}}
}

// siloLid is the colour of the lid at p, which is depth in from the wall.
func siloLid(c canvas, p vec, depth, facing float64) rgb {
	// Seams run from centre to centre and along the grid, so they meet the neighbours'.
	seam := math.Abs(hexDist(p))
	for _, n := range normals[:3] {
		seam = min(seam, math.Abs(p.cross(n)))
	}
	col := hexColor(0x6f8090).lit(0.3*facing*smoothstep(0.56, 0.3, depth) - 0.35*c.cover(seam-0.011))
	return col.mix(amber.lit(0.2*facing-0.2), 0.9*c.cover(depth-0.08))
}

func siloDebris(c canvas, d *rng) {
	for range 2 {
		c.fill(rod(d.within(0.42), d.within(0.42), 0.022), rust.lit(-0.15), 1)
	}
	for range 7 {
		p := d.within(0.34).plus(vec{0.02, 0.04})
		lump := c.at(p.x, p.y).turned(d.angle()).zoomed(d.between(0.05, 0.11))
		outline := polygon(-1, -0.5, 0.2, -0.9, 1, 0.1, 0.3, 0.8, -0.8, 0.6)
		lump.haze(outline, 0.5, black, 0.7)
		lump.plate(outline, material{color: hexColor(0x6a675f).lit(d.between(-0.3, 0.05)), bevel: 0.35})
	}
}
