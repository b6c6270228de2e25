package sprites

import (
	"image"
	"math"
)

// Road draws a strip of paving from the middle of a hex to each of the sides in a mask.
func Road(sides uint8, radius float64) *image.RGBA {
	const halfWidth, kerb = 0.2, 0.035
	c := hexCanvas(radius)
	c.around(hexagon, 0.02, func(p vec, px pixel) {
		d := p.length()
		for side := range 6 {
			angle := float64(side) * math.Pi / 3
			toward := vec{x: math.Sin(angle), y: -math.Cos(angle)}
			if hasSide(sides, side) && p.dot(toward) > 0 {
				d = min(d, math.Abs(p.cross(toward)))
			}
		}
		within := c.cover(hexagon.dist(p) - 0.01)
		px.over(hexColor(0xb9b3a4), within*c.cover(d-halfWidth-kerb))
		px.over(hexColor(0x5d5e60), within*c.cover(d-halfWidth))
	})
	return c.img
}
