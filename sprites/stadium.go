package sprites

import (
	"image"
	"math"
)

var (
	flushSteel  = hexColor(0x7d776b)
	raisedSteel = hexColor(0xcfd7e0)
)

// Wall draws one hex of a hydraulic wall, running on into the neighbours in
// the joins mask. Lowered, it is a plate flush with the sand.
func Wall(joins uint8, raised bool, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	const half = 0.52
	wall := shape{dist: func(p vec) float64 {
		along, across := wallFrame(joins, p)
		return vec{min(along, 0), across}.length() - half
	}, lo: vec{-1.3, -1.3}, hi: vec{1.3, 1.3}}
	if joins&allSides == 0 {
		wall = disc(0, 0, half)
	}
	if raised {
		// Three stripes to a hex, slanted so that they meet the neighbour's.
		raise(c, wall, func(p vec) float64 {
			along, across := wallFrame(joins, p)
			if along < 0 {
				along = math.Atan2(along, math.Abs(across)) * half
				across = math.Copysign(half, across)
			}
			return (along + across) * 3 / (2 * apothem)
		})
	} else {
		sink(c, wall)
	}
	c.cutAt(joins)
	return c.img
}

// wallFrame locates p along and across the nearest joined arm of a wall.
func wallFrame(joins uint8, p vec) (along, across float64) {
	along, across = p.y, p.x
	found := false
	for i, n := range normals {
		if hasSide(joins, i) && (!found || p.dot(n) > along) {
			along = p.dot(n)
			across = n.cross(p)
			found = true
		}
	}
	return along, across
}

// Pylon draws a round hydraulic pylon. Its centre is clear for a number: dark
// when lowered, bright when raised.
func Pylon(raised bool, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	if raised {
		raise(c, disc(0, 0, 0.7), func(p vec) float64 { return math.Atan2(p.y, p.x) * 8 / (2 * math.Pi) })
	} else {
		sink(c, disc(0, 0, 0.62))
	}
	return c.img
}

// raise draws an obstacle standing tall. stripe counts hazard stripes round its top.
func raise(c canvas, top shape, stripe func(vec) float64) {
	c.haze(top.shift(vec{0.17, 0.3}), 0.12, ink, 0.5)
	for _, drop := range [...]float64{0.17, 0.085} {
		c.fill(top.shift(vec{drop * 0.35, drop}), gunmetal.lit(0.25-drop*4), 1)
	}
	c.fill(top.grow(0.03), ink, 1)
	c.around(top, 0, func(p vec, px pixel) {
		if a := c.cover(top.dist(p)); a > 0 {
			wave := math.Cos(2*math.Pi*stripe(p)) + 0.25
			px.over(ink.lit(0.2).mix(amber.lit(0.1), clamp(0.5+wave*c.scale/14)), a)
		}
	})
	c.fill(top.grow(-0.14), ink, 0.8)
	c.deck(top.grow(-0.16), raisedSteel, 0.06)
}

// sink draws an obstacle's lid lying level with the floor.
func sink(c canvas, lid shape) {
	c.fill(lid, flushSteel.lit(-0.45), 1)
	c.deck(lid.grow(-0.04), flushSteel, 0.03)
	c.fill(lid.grow(-0.14).edge(0.015), ink, 0.2)
}

// deck is a bevelled plate of one flat colour, which unlike canvas.plate can
// be continued by a neighbouring hex.
func (c canvas) deck(s shape, col rgb, bevel float64) {
	c.around(s, 0, func(p vec, px pixel) {
		d := s.dist(p)
		if a := c.cover(d); a > 0 {
			px.over(col.lit(c.relief(s, material{bevel: bevel}, p, d, sun)), a)
		}
	})
}

// Barrier draws the stadium's perimeter wall along the given sides of a floor
// hex. It overhangs outward, and joins the wall drawn on the neighbours.
func Barrier(sides uint8, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	floor := region(sides)
	blue := hexColor(0x2c5da6)
	c.everywhere(func(p vec, px pixel) {
		d := floor.dist(p)
		px.over(ink, 0.4*smoothstep(-0.3, 0, d)*c.cover(d))
		band := func(from, to float64, col rgb) { px.over(col, min(c.cover(from-d), c.cover(d-to))) }
		band(-0.05, 0.27, ink)
		band(-0.02, 0.23, blue.lit(-0.35))
		band(0.05, 0.2, blue)
		band(0.05, 0.09, hexColor(0x7fb0ee))
	})
	c.cutAt(^sides)
	return c.img
}
