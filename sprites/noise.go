package sprites

import "math"

// hash maps a lattice point to a repeatable value in [0, 1).
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// noise is smooth value noise from -1 to 1 with freq cells to the unit.
func noise(p vec, freq float64, seed int) float64 {
	// The lattice is turned so that its rows do not line up with the screen.
	u := (p.x*0.8 + p.y*0.6) * freq
	v := (p.y*0.8 - p.x*0.6) * freq
	fu := math.Floor(u)
	fv := math.Floor(v)
	x, y := int(fu), int(fv)
	s := smoothstep(0, 1, u-fu)
	t := smoothstep(0, 1, v-fv)
	top := lerp(hash(x, y, seed), hash(x+1, y, seed), s)
	bottom := lerp(hash(x, y+1, seed), hash(x+1, y+1, seed), s)
	return lerp(top, bottom, t)*2 - 1
}

// fractalNoise is two octaves of noise.
func fractalNoise(p vec, freq float64, seed int) float64 {
	return 0.68*noise(p, freq, seed) + 0.32*noise(p, freq*2.3, seed+71)
}

// facets breaks the plane into cells, freq to the unit. It returns a tone from
// -1 to 1 for the cell that holds p, and roughly how far p is from its border.
func facets(p vec, freq float64, seed int) (tone, border float64) {
	p = p.times(freq)
	cx := int(math.Floor(p.x))
	cy := int(math.Floor(p.y))
	first, second := 9.0, 9.0 // the squared distances to the two nearest cells' centres
	for y := cy - 1; y <= cy+1; y++ {
		for x := cx - 1; x <= cx+1; x++ {
			to := vec{float64(x) + hash(x, y, seed), float64(y) + hash(x, y, seed+1)}.minus(p)
			if d := to.dot(to); d < first {
				first, second = d, first
				tone = hash(x, y, seed+2)*2 - 1
			} else {
				second = min(second, d)
			}
		}
	}
	return tone, (math.Sqrt(second) - math.Sqrt(first)) / (2 * freq)
}

// rng is a repeatable stream of random numbers.
type rng struct{ seed, rolls int }

func (d *rng) between(lo, hi float64) float64 {
	d.rolls++
	return lerp(lo, hi, hash(d.rolls, 0, d.seed))
}

func (d *rng) angle() float64 { return d.between(0, 2*math.Pi) }

// within returns a point spread evenly over a disc.
func (d *rng) within(radius float64) vec {
	return heading(d.angle()).times(radius * math.Sqrt(d.between(0, 1)))
}

func pick[T any](d *rng, from ...T) T {
	return from[int(d.between(0, float64(len(from))))]
}
