package sprites

import (
	"image"
	"image/color"
	"math"
)

// JumpCounter draws the Jump Destination counter in a side's paint, on an
// image of side TileSize(radius).
func JumpCounter(paint color.RGBA, radius float64) *image.RGBA {
	c := hexCanvas(radius)
	col := fromRGBA(paint)
	c.haze(disc(0.04, 0.08, 0.66), 0.1, ink, 0.4)
	c.fill(disc(0, 0, 0.68), ink, 0.88)
	c.fill(disc(0, 0, 0.56).edge(0.14), col, 1)
	for i := range 4 {
		tick := c.turned(float64(i) * math.Pi / 2)
		tick.fill(bar(0.085, -0.84, -0.48, 0.03), ink, 1)
		tick.fill(bar(0.045, -0.8, -0.5, 0.02), col.lit(0.5), 1)
	}
	for _, y := range [...]float64{-0.3, -0.02} {
		c.at(0, y).fill(polygon(0, 0.18, 0.26, -0.02, 0.26, 0.14, 0, 0.36, -0.26, 0.14, -0.26, -0.02), ivory, 1)
	}
	return c.img
}
