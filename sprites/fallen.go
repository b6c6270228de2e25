package sprites

import (
	"image"
	"image/color"
	"math"
)

// Prone draws a 'Mech lying full length, head north, centred on a size x size image.
func Prone(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return drawMech(b, fromRGBA(paint), size, func(m mech, c canvas) {
		m.sprawl(c, gone)
		// Dust and a shadow the length of the body say that it is lying, not standing.
		ground := rod(vec{0, -18}, vec{0, 22}, 17)
		c.around(ground, 9, func(p vec, px pixel) {
			px.tint(soot, 0.14+0.14*fractalNoise(p, 0.12, 3))
			px.under(soot, 0.45*smoothstep(9, -6, ground.dist(p)))
		})
	})
}

// Wreck draws a burnt-out 'Mech on scorched ground, centred on a size x size image.
func Wreck(b Build, size int) *image.RGBA {
	return drawMech(b, hexColor(0x6f655c), size, func(m mech, c canvas) {
		d := &rng{seed: nameSeed(b.Chassis)}
		for range 9 {
			at := heading(d.angle()).times(d.between(26, 40))
			c.at(at.x, at.y).plate(shard(d, d.between(2, 4.5)), m.armour(-0.2, 1))
		}
		m.sprawl(c.turned(0.3).zoomed(0.9), Missing{LeftArm: true})
		c.everywhere(func(p vec, px pixel) {
			burn := fractalNoise(p, 0.09, d.seed)
			px.tint(soot, 0.3+0.5*smoothstep(-0.3, 0.4, burn))
			heat := smoothstep(30, 6, p.minus(vec{2, -8}).length())
			px.tint(ember.lit(heat-0.5), heat*smoothstep(0.13, 0.01, math.Abs(fractalNoise(p, 0.15, d.seed+1))))
			px.under(soot, 0.65*smoothstep(44, 20, p.length()+burn*5))
		})
	})
}

// sprawl lays the figure out, limbs askew.
func (m mech) sprawl(c canvas, gone Missing) {
	c = c.zoomed(0.74)
	headless := m.head == canopy || m.head == slit
	reach := m.nose + 13
	if headless {
		reach = max(m.nose, 32)
	}
	// Long bodies shrink to fit.
	c = c.zoomed(min(1, 1.3-reach/105))
	chest := c.at(0, reach/2-39)
	hips := chest.at(0, min(m.tail, 20)+6)
	for _, side := range bothSides {
		leg := hips.side(side).at(9, 1).turned(bySide(side, -0.12, -0.8))
		m.fallenLeg(leg, bySide(side, -0.15, 1.05))
		if m.Quad {
			m.fallenLeg(chest.side(side).at(m.width-4, -4).turned(-1.25).zoomed(0.8), 0.9)
		}
		// Turned half round and mirrored, an arm trails beside the body with its outer side still out.
		trail := chest.side(side).at(m.width, -4).turned(math.Pi - bySide(side, 0.5, 0.1)).side(left)
		m.arm(trail, side, gone)
	}
	hips.plate(bar(8, -12, 0, 2), frame)
	hips.plate(mirrored(14, -4, 14, 2, 5, 10), m.armour(-0.12, 2))
	m.body(chest)
	m.roofFittings(chest.zoomed(0.8))
	if headless || m.head == saucer {
		m.cockpit(chest)
		return
	}
	// The head lolls, its face towards the chest.
	m.drawHead(chest.at(0, -m.nose-6).turned(math.Pi + 0.4))
}

// fallenLeg draws a whole leg running down from its hip, bent at the knee.
func (m mech) fallenLeg(c canvas, bend float64) {
	c.plate(bar(4.2, 0, 24, 3), frame)
	c.plate(mirrored(5, 1, 7.2, 5, 5.8, 19), m.armour(-0.08, 2))
	c = c.at(0, 22).turned(bend)
	if m.has(birdLegs) {
		m.talons(c.at(0, 22).turned(math.Pi).zoomed(0.75))
	} else {
		c.plate(mirrored(4.5, 22, 8, 28, 8, 33), casing)
	}
	c.plate(mirrored(5, 1, 7.4, 8, 5.6, 23), m.armour(-0.14, 2))
	m.vent(c, -2.4, 10, 2.4, 18)
	c.plate(disc(0, 0, 4.6), frame)
}
