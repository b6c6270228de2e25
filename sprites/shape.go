package sprites

import "math"

// vec is a point or direction; y runs down the screen.
type vec struct{ x, y float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y }
func (a vec) cross(b vec) float64 { return a.x*b.y - a.y*b.x }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }

// heading is the unit vector at an angle clockwise from north.
func heading(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{sin, -cos}
}

// shape is a signed distance field, negative inside, and its bounding box.
type shape struct {
	dist   func(vec) float64
	lo, hi vec
}

// grow moves the edge outward by r, rounding corners, or inward if r < 0.
func (s shape) grow(r float64) shape {
	return shape{dist: func(p vec) float64 { return s.dist(p) - r }, lo: s.lo.minus(vec{r, r}), hi: s.hi.plus(vec{r, r})}
}

func (s shape) shift(by vec) shape {
	return shape{dist: func(p vec) float64 { return s.dist(p.minus(by)) }, lo: s.lo.plus(by), hi: s.hi.plus(by)}
}

// within is the part of s that lies inside o.
func (s shape) within(o shape) shape {
	return shape{
		dist: func(p vec) float64 { return max(s.dist(p), o.dist(p)) },
		lo:   vec{max(s.lo.x, o.lo.x), max(s.lo.y, o.lo.y)},
		hi:   vec{min(s.hi.x, o.hi.x), min(s.hi.y, o.hi.y)},
	}
}

// edge is a line of the given width along the boundary of s.
func (s shape) edge(width float64) shape {
	return shape{dist: func(p vec) float64 { return math.Abs(s.dist(p)) }, lo: s.lo, hi: s.hi}.grow(width / 2)
}

// facing is how squarely the edge of s nearest p faces the sun, from -1 to 1.
func (s shape) facing(p vec) float64 {
	const step = 0.04
	return (s.dist(p.plus(sun.times(step))) - s.dist(p)) / step
}

func disc(x, y, r float64) shape {
	centre := vec{x, y}
	return shape{
		dist: func(p vec) float64 { return p.minus(centre).length() - r },
		lo:   vec{x - r, y - r},
		hi:   vec{x + r, y + r},
	}
}

// box spans x0..x1 and y0..y1, with corners rounded to radius r.
func box(x0, y0, x1, y1, r float64) shape {
	centre := vec{(x0 + x1) / 2, (y0 + y1) / 2}
	r = min(r, (x1-x0)/2, (y1-y0)/2)
	half := vec{(x1-x0)/2 - r, (y1-y0)/2 - r}
	dist := func(p vec) float64 {
		x := math.Abs(p.x-centre.x) - half.x
		y := math.Abs(p.y-centre.y) - half.y
		if x > 0 && y > 0 {
			return vec{x, y}.length() - r
		}
		return max(x, y) - r
	}
	return shape{dist: dist, lo: vec{x0, y0}, hi: vec{x1, y1}}
}

// bar is a box centred on x = 0.
func bar(halfWidth, y0, y1, r float64) shape { return box(-halfWidth, y0, halfWidth, y1, r) }

// rod is the segment from a to b thickened by r all round.
func rod(a, b vec, r float64) shape {
	along := b.minus(a)
	inverse := 1 / along.dot(along)
	dist := func(p vec) float64 {
		p = p.minus(a)
		nearest := along.times(clamp(p.dot(along) * inverse))
		return p.minus(nearest).length()
	}
	segment := shape{dist: dist, lo: vec{min(a.x, b.x), min(a.y, b.y)}, hi: vec{max(a.x, b.x), max(a.y, b.y)}}
	return segment.grow(r)
}

// polygon takes its corners as x, y pairs.
func polygon(xy ...float64) shape {
	type side struct {
		from, along vec
		inverse     float64
	}
	sides := make([]side, len(xy)/2)
	lo := vec{xy[0], xy[1]}
	hi := vec{xy[0], xy[1]}
	for i := range sides {
		j := (i + 1) % len(sides)
		a := vec{xy[2*i], xy[2*i+1]}
		along := vec{xy[2*j], xy[2*j+1]}.minus(a)
		sides[i] = side{from: a, along: along, inverse: 1 / along.dot(along)}
		lo = vec{min(lo.x, a.x), min(lo.y, a.y)}
		hi = vec{max(hi.x, a.x), max(hi.y, a.y)}
	}
	// A point is inside if a ray from it crosses an odd number of sides.
	dist := func(p vec) float64 {
		nearest := math.MaxFloat64 // squared
		sign := 1.0
		for i := range sides {
			s := &sides[i]
			w := p.minus(s.from)
			off := w.minus(s.along.times(clamp(w.dot(s.along) * s.inverse)))
			if d := off.dot(off); d < nearest {
				nearest = d
			}
			// Comparing against the next corner itself counts a ray through it once.
			next := sides[(i+1)%len(sides)].from
			straddles := (s.from.y > p.y) != (next.y > p.y)
			if straddles && (s.along.cross(w) > 0) == (s.along.y > 0) {
				sign = -sign
			}
		}
		return sign * math.Sqrt(nearest)
	}
	return shape{dist: dist, lo: lo, hi: hi}
}

// mirrored is a polygon symmetric about x = 0, given by its right half.
func mirrored(xy ...float64) shape {
	all := append(make([]float64, 0, 2*len(xy)), xy...)
	for i := len(xy) - 2; i >= 0; i -= 2 {
		all = append(all, -xy[i], xy[i+1])
	}
	return polygon(all...)
}

// block is a box centred on x = 0 with its corners cut off.
func block(halfWidth, y0, y1, cut float64) shape {
	return mirrored(halfWidth-cut, y0, halfWidth, y0+cut, halfWidth, y1-cut, halfWidth-cut, y1)
}
