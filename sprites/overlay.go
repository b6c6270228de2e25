package sprites

import (
	"image"
	"math"
)

// Feature is something that stands or lies on a hex.
type Feature uint8

// The features. Limb is a severed limb, and Debris is rubble with no ground of its own.
const (
	LightWoods Feature = iota
	HeavyWoods
	Fire
	Smoke
	Limb
	Scorch
	Debris
	LightJungle
	HeavyJungle
	Falls  // white water
	Beacon // a boundary light
	Symbol // a ring painted on a tunnel floor
	Dragon // a serpent painted on a tunnel floor
	Hole   // a hole in an upper floor
	Ramp   // a ribbed plate that covers the hex
	Lift   // an elevator platform, its centre clear for a counter
	Slick
	LaunchPad
)

// Overlay draws a feature on a transparent image, to be laid over a Tile.
func Overlay(f Feature, variant int, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	d := &rng{seed: variant*37 + int(f) + 1000}
	switch f {
	case LightWoods:
		woods(c, d, 3, 0.45, hexColor(0x4f8c3c))
	case HeavyWoods:
		c.haze(disc(0, 0, 0.8), 0.15, hexColor(0x10240f), 0.7)
		woods(c, d, 6, 0.58, hexColor(0x2c6234))
		tree(c, d, vec{}, 0.42, hexColor(0x36713a))
	case Fire:
		scorch(c, d.seed)
		fire(c, d.seed)
	case Smoke:
		smoke(c, d.seed)
	case Limb:
		limb(c.turned(d.angle()).zoomed(0.024))
	case Scorch:
		scorch(c, d.seed)
	case Debris:
		c.haze(disc(0, 0, 0.6), 0.25, hexColor(0x4a453f), 0.7)
		debris(c, d)
	case LightJungle:
		lightJungle(c, d)
	case HeavyJungle:
		heavyJungle(c, d)
	case Falls:
		falls(c, d)
	case Beacon:
		beacon(c)
	case Symbol:
		ringEmblem(c, d.seed)
	case Slick:
		slickPicture(c.zoomed(0.68))
	case LaunchPad:
		launchPad(c)
	case Dragon:
		serpentEmblem(c, d.seed)
	case Hole:
		hole(c, d)
	case Ramp:
		rampPlate(c, d.seed)
	case Lift:
		liftPlatform(c)
	}
	return c.img
}

// woods plants a ring of n trees.
func woods(c canvas, d *rng, n int, ring float64, leaf rgb) {
	start := d.angle()
	for i := range n {
		at := heading(start + float64(i)*2*math.Pi/float64(n)).times(ring).plus(d.within(0.08))
		tree(c, d, at, d.between(0.31, 0.4), leaf.lit(d.between(-0.12, 0.1)))
	}
}

func tree(c canvas, d *rng, at vec, r float64, leaf rgb) {
	crown := disc(at.x, at.y, r)
	seed := int(d.between(0, 1000))
	c.haze(crown.shift(sun.times(-0.11)), 0.08, ink, 0.45)
	c.around(crown, 0.06, func(p vec, px pixel) {
		clump := noise(p, 9, seed)
		edge := crown.dist(p) - 0.05*clump
		if a := c.cover(edge); a > 0 {
			relief := clump - noise(p.plus(sun.times(0.04)), 9, seed)
			light := 0.3*p.minus(at).dot(sun)/r + 0.24*relief - 0.25*smoothstep(-0.08, 0, edge)
			px.over(leaf.lit(light), a)
		}
	})
}

func scorch(c canvas, seed int) {
	c.around(disc(0, 0, 1), 0, func(p vec, px pixel) {
		r := p.length()
		rays := noise(p.times(1/(r+0.01)), 4, seed)
		px.over(soot, 0.7*smoothstep(0.76, 0.1, r*(1+0.2*rays)+0.08*noise(p, 6, seed)))
	})
}

func fire(c canvas, seed int) {
	red, orange, yellow := hexColor(0xd2300c), hexColor(0xff9420), hexColor(0xfff0a0)
	c.haze(disc(0, 0, 0.6), 0.5, ember, 0.4)
	c.around(disc(0, 0, 1.05), 0, func(p vec, px pixel) {
		// Noise stretched upward tears the top of the blaze into tongues.
		licks := fractalNoise(vec{p.x, p.y * 0.33}, 6, seed)
		heat := 1 - vec{p.x * 1.3, (p.y - 0.15) * 1.25}.length() + licks*lerp(0.2, 0.55, smoothstep(0.5, -0.4, p.y))
		heat *= smoothstep(1.05, 0.8, p.length())
		col := red.mix(orange, smoothstep(0.15, 0.5, heat)).mix(yellow, smoothstep(0.5, 0.95, heat))
		px.over(col, 0.95*smoothstep(0.05, 0.22, heat))
	})
}

func smoke(c canvas, seed int) {
	c.around(disc(0, 0, 1.25), 0, func(p vec, px pixel) {
		puff := fractalNoise(p, 2.4, seed)
		relief := puff - fractalNoise(p.plus(sun.times(0.1)), 2.4, seed)
		px.over(hexColor(0xa3a6ab).lit(0.4*relief), 0.78*smoothstep(1.08, 0.5, p.length()-0.16*puff))
	})
}

// limb draws a severed arm in 'Mech units.
func limb(c canvas) {
	armor := material{color: hexColor(0x9299a1), bevel: 1.6, lift: 2}
	c.line = 0.3 + c.scale*0.3
	c.rim = 0.5 + c.scale*0.6
	c.haze(rod(vec{0, -18}, vec{0, 18}, 9), 5, soot, 0.4)
	c.plate(rod(vec{1, 18}, vec{6, 26}, 0.7), material{color: amber, bevel: 0.5})
	forearm := c.at(0, 4).turned(0.35)
	forearm.plate(block(4.5, -32, 0, 2), material{color: gunmetal, bevel: 1})
	forearm.plate(block(6.5, -24, -6, 2.5), armor)
	c.plate(block(7.5, 2, 19, 2.5), armor)
	c.haze(disc(0, 20, 1.4), 1.3, ember, 1)
}
