package sprites

import "math"

// Terrain is drawn in units of the hex's circumradius. apothem is the distance from its centre to a side.
const apothem = 0.8660254037844386

// bleed is how far opaque terrain runs past its hex, in pixels, so that tiles
// placed at fractional positions leave no seam.
const bleed = 0.9

// normals holds the outward direction of each hexside, clockwise from north.
var normals = [6]vec{{0, -1}, {apothem, -0.5}, {apothem, 0.5}, {0, 1}, {-apothem, 0.5}, {-apothem, -0.5}}

// TileSize is the side in pixels of every terrain image at a hex radius. It is
// even, and leaves room for canopies and shadows that overhang the hex.
func TileSize(radius float64) int { return 2 * int(math.Ceil(max(radius, 1)*1.3+1)) }

func hexCanvas(radius float64) canvas { return newCanvas(TileSize(radius), max(radius, 1)) }

// allSides is the mask of all six hexsides.
const allSides = 0x3f

func hasSide(mask uint8, side int) bool { return mask>>side&1 == 1 }

// hexDist is the signed distance from the edge of the hex at the origin.
func hexDist(p vec) float64 {
	p = vec{math.Abs(p.x), math.Abs(p.y)}
	// Fold the slanted side onto the flat one.
	if k := p.dot(vec{-apothem, 0.5}); k < 0 {
		p = p.minus(vec{-apothem, 0.5}.times(2 * k))
	}
	if p.x <= 0.5 {
		return p.y - apothem
	}
	return math.Copysign(p.minus(vec{0.5, apothem}).length(), p.y-apothem)
}

var hexagon = shape{dist: hexDist, lo: vec{-1, -apothem}, hi: vec{1, apothem}}

// region is this hex together with its neighbours, apart from those beyond
// the given sides. Its edge carries on into the neighbours exactly as they
// will draw it, which is what makes borders join.
func region(open uint8) shape {
	return shape{dist: func(p vec) float64 {
		toInside := hexDist(p)
		toOutside := 1.0
		for i, n := range normals {
			if p.dot(n) < 0 {
				continue // too far away to matter
			}
			d := hexDist(p.minus(n.times(2 * apothem)))
			if hasSide(open, i) {
				toOutside = min(toOutside, d)
			} else {
				toInside = min(toInside, d)
			}
		}
		if toInside > 1e-9 {
			return toInside
		}
		return -toOutside
	}, lo: vec{-1.3, -1.3}, hi: vec{1.3, 1.3}}
}

// cutAt erases what lies beyond the given sides, where a neighbour takes over.
// Solid pixels overlap the neighbour's to hide the seam; shadows must not, or
// they would double.
func (c canvas) cutAt(sides uint8) {
	c.everywhere(func(p vec, px pixel) {
		if px[3] == 0 {
			return
		}
		beyond := -1.0
		for i, n := range normals {
			if hasSide(sides, i) {
				beyond = max(beyond, p.dot(n)-apothem)
			}
		}
		const solid = 240 // alpha
		if px[3] > solid {
			beyond -= bleed / c.scale
		}
		if keep := c.cover(beyond); keep < 1 {
			px.fade(keep)
		}
	})
}
