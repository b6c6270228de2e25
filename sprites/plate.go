package sprites

import "math"

// material says how a solid catches the light.
type material struct {
	color  rgb
	bevel  float64 // width of the sloping edge, in units
	curved bool    // the edge rolls off instead of being a flat chamfer
	gloss  float64 // strength of the highlight on a curved edge
	wear   float64 // strength of the mottling
	lift   float64 // reach of the shade it casts on what lies beneath, in units
}

// sun points to the light. It is mostly north, so that a 'Mech's front stays
// its brightest side however the sprite is rotated.
var sun = vec{-0.5, -0.866}

// plate draws s as a lit solid, with the canvas's ink lines round it.
func (c canvas) plate(s shape, m material) {
	line := c.line / c.scale
	rim := c.rim / c.scale
	reach := max(line+m.lift, rim) + 0.5/c.scale
	toSun := vec{sun.dot(c.xAxis), sun.dot(c.yAxis)}
	centre := s.lo.plus(s.hi).times(0.5)
	span := s.hi.minus(s.lo).length()
	c.around(s, reach, func(p vec, px pixel) {
		d := s.dist(p)
		if d > reach {
			return
		}
		body := c.cover(d)
		if body < 1 {
			if m.lift > 0 {
				px.tint(ink, 0.5*smoothstep(line+m.lift, -m.lift/2, d))
			}
			if line > 0 {
				px.under(ink, c.cover(d-rim))
				px.over(ink, 0.9*c.cover(d-line))
			}
		}
		if body > 0 {
			light := 0.4*p.minus(centre).dot(toSun)/span + c.relief(s, m, p, d, toSun)
			if m.wear > 0 {
				light += m.wear * fractalNoise(p, 0.45, 5)
			}
			px.over(m.color.lit(light), body)
		}
	})
}

// relief is the light gained or lost on the sloping edge of s at p, which is d from that edge.
func (c canvas) relief(s shape, m material, p vec, d float64, toSun vec) float64 {
	slope := c.cover(-d - m.bevel)
	if slope == 0 {
		return 0
	}
	step := 0.5 / c.scale
	facing := (s.dist(p.plus(toSun.times(step))) - d) / step
	if !m.curved {
		crease := c.cover(math.Abs(d+m.bevel)-m.bevel*0.06) * 0.13
		return slope*(0.42*facing-0.06) + crease
	}
	t := clamp(1 + d/m.bevel)
	glint := smoothstep(0.3, 0, math.Abs(t-0.45)) * smoothstep(0.3, 1, facing)
	return t*0.42*facing - t*t*t*0.3 + m.gloss*glint
}
