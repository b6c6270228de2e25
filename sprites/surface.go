package sprites

import "math"

// surface is the look of one kind of ground.
type surface struct {
	color                   func(level int) rgb
	patches, grain, ripples float64 // strength of each texture
	marks                   func(c canvas, base rgb, d *rng)
}

// No ground is a saturated red or blue, because those are the 'Mechs' colours.
var surfaces = [...]surface{
	Sand:  {color: land(0x9d8661), patches: 0.035, grain: 0.03, marks: grit},
	Grass: {color: land(0x5f7443), patches: 0.08, grain: 0.05, marks: tufts},
	Rough: {color: land(0x77734b), patches: 0.08, grain: 0.05, marks: stones},
	Rubble: {
		color:   land(0x787066),
		patches: 0.08,
		grain:   0.05,
		marks:   func(c canvas, _ rgb, d *rng) { debris(c, d) },
	},
	Pavement:    {color: land(0x6b6f75), patches: 0.04, grain: 0.025, marks: crack},
	Water:       {color: graded(0, 3, 0x4b93a8, 0x16375e), patches: 0.05, ripples: 0.13},
	Snow:        {color: snowColor, patches: 0.025, grain: 0.012, marks: drifts},
	FrozenWater: {color: graded(0, 3, 0x9fd6d2, 0x4d9299), patches: 0.07, marks: fractures},
	Outcrop:     {color: snowColor, patches: 0.04, grain: 0.02, marks: crags},
	Chasm:       {color: graded(-6, 0, 0x292c3b, 0x596073), patches: 0.14, grain: 0.07, marks: scree},
	Concrete:    {color: land(0x6f6b63), patches: 0.07, grain: 0.035, marks: spills},
	Decking: {
		color:   graded(0, 12, 0x565c60, 0x5e7d74, 0xa08f5e, 0xbdb49c),
		patches: 0.05,
		grain:   0.015,
		marks:   treadPlate,
	},
	TunnelFloor: {color: land(0x85725f), patches: 0.08, grain: 0.05, marks: gravel},
	JungleFloor: {
		color:   graded(-3, 6, 0x222e1c, 0x48602f, 0x8c9f50, 0xd2d08c),
		patches: 0.12,
		grain:   0.05,
		marks:   undergrowth,
	},
	JungleWater: {color: graded(0, 3, 0x4fa08c, 0x154a4c), patches: 0.06, ripples: 0.16, marks: lilies},
	Asphalt:     {color: land(0x3a3e4b), patches: 0.05, grain: 0.06, marks: puddles},
	Plaza:       {color: land(0x676672), patches: 0.04, grain: 0.02, marks: paving},
	Canal:       {color: graded(0, 3, 0x1f5560, 0x0b2530), patches: 0.1, ripples: 0.45, marks: reflections},
}

var snowColor = graded(-6, 6, 0x434a66, 0x717d9b, 0xaab9cb, 0xdbe4ea, 0xfffcf0)

func surfaceOf(g Ground) surface {
	if int(g) >= len(surfaces) {
		g = Sand
	}
	return surfaces[g]
}

// land shades a colour by height, from level -3 to 6.
func land(color uint32) func(int) rgb {
	base := hexColor(color)
	return func(level int) rgb {
		if level < 0 {
			return base.lit(0.16 * float64(max(level, -3)))
		}
		// The first levels are the commonest, so they take the largest steps.
		return base.mix(hexColor(0xf0dca8), 1-math.Pow(0.81, float64(min(level, 6))))
	}
}

// graded spreads colours evenly over a range of levels.
func graded(first, last float64, stops ...uint32) func(int) rgb {
	return func(level int) rgb { return gradient((float64(level)-first)/(last-first), stops...) }
}

// texture is the change in brightness at p, which is edge from the hexside.
func (s surface) texture(p vec, edge float64, seed int, radius float64) float64 {
	// Broad patches die away at the edge so that any two variants match there.
	inner := smoothstep(0, -0.35, edge)
	patches := fractalNoise(p, 2, seed) * inner
	change := s.patches*patches + s.grain*noise(p, min(radius*0.7, 30), seed+1)
	if s.ripples > 0 {
		ripple := smoothstep(0.16, 0, math.Abs(noise(vec{p.x * 0.4, p.y * 1.3}, 3.4, seed+2)))
		change += s.ripples * ripple * inner * smoothstep(-0.3, 0.4, patches)
	}
	return change
}

func grit(c canvas, base rgb, d *rng) {
	for range 5 {
		p := d.within(0.75)
		c.fill(disc(p.x, p.y, d.between(0.01, 0.025)), base.lit(pick(d, -0.35, -0.25, 0.3)), 0.45)
	}
}

func tufts(c canvas, base rgb, d *rng) {
	for range 9 {
		p := d.within(0.7)
		col := base.lit(pick(d, -0.3, 0.22))
		for _, lean := range [...]float64{-0.04, 0.03} {
			c.fill(rod(p, p.plus(vec{lean, -0.08}), 0.01), col, 0.4)
		}
	}
}

func stones(c canvas, base rgb, d *rng) {
	strew(c, d, 7, 0.28, base.mix(hexColor(0xa3957a), 0.8), base.mix(hexColor(0x8a7c60), 0.6))
}

func crack(c canvas, _ rgb, d *rng) {
	p := d.within(0.4)
	for range 3 {
		next := p.plus(heading(d.angle()).times(0.14))
		c.fill(rod(p, next, 0.006), ink, 0.2)
		p = next
	}
}

// blotch tints a tile wherever noise rises above a threshold, clear of the
// hexsides so that it matches any neighbour.
func blotch(c canvas, seed int, threshold float64, col rgb, opacity float64) {
	c.around(hexagon, 0, func(p vec, px pixel) {
		nearEdge := smoothstep(-0.35, 0.1, hexDist(p))
		strength := fractalNoise(p, 1.9, seed) - nearEdge
		px.tint(col, opacity*smoothstep(threshold, threshold+0.6, strength))
	})
}
