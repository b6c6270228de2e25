package sprites

import (
	"image"
	"math"
	"math/bits"
)

// Masonry draws one hex of thick brick wall, running on into the neighbours
// in the joins mask. It casts a shadow, so draw it after the tiles.
func Masonry(joins uint8, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	wall := region(^joins)
	brick := hexColor(0x5c3d33)
	// Courses and bricks divide the spacing of hexes, so the bond carries across them.
	const course, length = apothem / 4, 0.5
	c.around(hexagon, 0.28, func(p vec, px pixel) {
		d := wall.dist(p) + 0.03
		px.over(ink, 0.55*smoothstep(0.12, -0.06, wall.dist(p.plus(sun.times(0.14)))))
		px.over(ink, c.cover(d-0.045))
		row := math.Floor(p.y/course + 0.5)
		column := math.Floor(p.x/length + row/2 + 0.25)
		mortar := min(course/2-math.Abs(p.y-row*course), length/2-math.Abs(p.x-(column+0.25-row/2)*length))
		tone := (hash(int(column), int(row), int(joins&allSides)) - 0.5) * smoothstep(0, -0.2, hexDist(p))
		col := brick.lit(0.3*tone - 0.22*c.cover(mortar-0.015))
		coping := hexColor(0x8c7c6c).lit(0.35*wall.facing(p) - 0.1)
		px.over(col.mix(coping, c.cover(-d-0.11)), c.cover(d))
	})
	c.cutAt(joins)
	return c.img
}

// Tank draws a rusty storage tank: a whole round one when joins is 0, or else
// a run of a large tank's wall that curves from one joined side to the other.
func Tank(joins uint8, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	joins &= allSides
	shell := disc(0, 0, 0.82)
	rim := material{bevel: 0.3, curved: true, gloss: 0.2}
	if joins != 0 {
		// A flat top keeps the wall from passing for a pipe.
		shell = tankCourse(joins).grow(0.46)
		rim = material{bevel: 0.1}
	}
	c.haze(shell.shift(sun.times(-0.18)), 0.1, ink, 0.55)
	c.fill(shell.grow(0.045), ink, 1)
	c.around(shell, 0, func(p vec, px pixel) {
		d := shell.dist(p)
		if a := c.cover(d); a > 0 {
			paint := smoothstep(-0.1, 0.6, fractalNoise(p, 3, int(joins))) * smoothstep(0, -0.2, hexDist(p))
			col := rust.lit(0.08).mix(hexColor(0x9aa08c), 0.6*paint)
			px.over(col.lit(c.relief(shell, rim, p, d, sun)), a)
		}
	})
	c.fill(shell.grow(-0.24).edge(0.04), soot, 0.5)
	if joins == 0 {
		for i := range 8 {
			c.turned(float64(i)*math.Pi/4).fill(bar(0.012, -0.62, -0.2, 0), soot, 0.4)
		}
		c.fill(disc(0, 0, 0.21), soot, 0.8)
		c.plate(disc(0, 0, 0.16), material{color: steel.lit(-0.2), bevel: 0.06})
	}
	c.cutAt(joins)
	return c.img
}

// tankCourse is the centre line of a tank wall. It crosses each joined side squarely.
func tankCourse(joins uint8) shape {
	course := shape{dist: func(p vec) float64 {
		along, across := wallFrame(joins, p)
		return vec{min(along, 0), across}.length()
	}, lo: vec{-1.3, -1.3}, hi: vec{1.3, 1.3}}
	if bits.OnesCount8(joins) != 2 {
		return course
	}
	a := normals[bits.TrailingZeros8(joins)]
	b := normals[bits.Len8(joins)-1]
	if cos := a.dot(b); cos > -0.9 {
		// The arc's centre is where the lines of the two sides meet.
		centre := a.plus(b).times(apothem / (1 + cos))
		course.dist = disc(centre.x, centre.y, centre.minus(a.times(apothem)).length()).edge(0).dist
	}
	return course
}

// Span draws one opaque hex of bridge deck, with railings along the open sides.
func Span(open uint8, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	deck := region(open)
	c.around(hexagon, 0.28, func(p vec, px pixel) {
		d := deck.dist(p)
		px.over(ink, 0.5*smoothstep(0.12, -0.04, deck.dist(p.plus(sun.times(0.14)))))
		slat := math.Cos(p.x * 2 * math.Pi / 0.25)
		col := hexColor(0x7c8184).lit(0.08*slat - 0.3*smoothstep(-0.36, -0.15, d) - 0.2*c.cover(math.Abs(hexDist(p))-0.01))
		col = col.mix(ink, c.cover(-d-0.17))
		rail := hexColor(0xd9b445).lit(-0.4 * smoothstep(0.5, 0.9, math.Cos(18*math.Atan2(p.y, p.x))))
		px.over(col.mix(rail, c.cover(math.Abs(d+0.07)-0.05)), c.cover(d-bleed/c.scale))
	})
	c.cutAt(^open)
	return c.img
}

// spills ages concrete with oil, rust and cracks.
func spills(c canvas, base rgb, d *rng) {
	blotch(c, d.seed+5, 0, pick(d, soot, rust, rust, hexColor(0x55613a)), 0.26)
	crack(c, base, d)
	crack(c, base, d)
	grit(c, base, d)
}

// treadPlate is chequered steel, riveted at the corners.
func treadPlate(c canvas, base rgb, d *rng) {
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			p := vec{float64(x), float64(y)}.times(0.3)
			if hexDist(p) < -0.18 {
				lean := vec{0.06, 0.06}
				if (x+y)%2 != 0 {
					lean.y = -lean.y
				}
				c.fill(rod(p.minus(lean), p.plus(lean), 0.018), base.lit(0.3), 0.45)
			}
		}
	}
	blotch(c, d.seed+5, 0.25, rust, 0.4)
	for i := range 6 {
		p := heading((float64(i) + 0.5) * math.Pi / 3).times(0.83)
		c.fill(disc(p.x, p.y, 0.035), ink, 0.4)
	}
}

// hole tears a floor open and leaves its bars sticking out.
func hole(c canvas, d *rng) {
	const corners = 14
	xy := make([]float64, 0, 2*corners)
	for i := range corners {
		angle := (float64(i) + d.between(-0.3, 0.3)) * 2 * math.Pi / corners
		reach := d.between(0.52, 0.66)
		if i%2 == 1 {
			reach += 0.18 // every other corner, for a jagged edge
		}
		p := heading(angle).times(reach)
		xy = append(xy, p.x, p.y)
	}
	gap := polygon(xy...)
	c.haze(gap.grow(0.06), 0.1, rust, 0.7)
	c.fill(gap.grow(0.035), steel, 0.7)
	c.fill(gap, hexColor(0x35322f), 1)
	c.fill(gap.within(gap.shift(vec{0.04, 0.15})), hexColor(0x08090c), 1)
	for range 4 {
		from := heading(d.angle())
		c.fill(rod(from.times(0.68), from.times(0.36).plus(d.within(0.1)), 0.022), rust.lit(0.15), 1)
	}
}

// rampPlate's ribs divide the spacing of hexes, so they line up along a ramp.
func rampPlate(c canvas, seed int) {
	c.around(hexagon, 0.1, func(p vec, px pixel) {
		rib := math.Sin(p.y * 6 * math.Pi / apothem)
		col := hexColor(0x8e9088).mix(rust, 0.35*smoothstep(0.1, 0.6, fractalNoise(p, 2.5, seed))).lit(0.24*rib - 0.06)
		d := hexDist(p)
		px.over(col.mix(amber.lit(-0.25), 0.8*c.cover(-d-0.06)), c.cover(d-0.01))
	})
}

// liftPlatform keeps its arrows to either side, where a counter leaves them showing.
func liftPlatform(c canvas) {
	c.fill(hexagon.grow(0.1), ink, 1)
	c.around(hexagon, 0.1, func(p vec, px pixel) {
		wave := math.Cos((p.x + p.y) * 2 * math.Pi / 0.45)
		px.over(amber, c.cover(hexDist(p)-0.06)*clamp(0.8+wave*c.scale/14))
	})
	c.fill(hexagon.grow(-0.15), ink, 1)
	c.deck(hexagon.grow(-0.18), gunmetal, 0.04)
	for _, turn := range [...]float64{0, math.Pi} {
		arrow := mirrored(0.01, -0.36, 0.22, -0.02, 0.08, -0.02, 0.08, 0.3).shift(vec{-0.88, 0})
		c.turned(turn).fill(arrow.grow(0.06), ink, 1)
		c.turned(turn).fill(arrow, ivory, 1)
	}
}
