package sprites

import (
	"image"
	"math"
)

// canvas is an image seen through a frame of drawing units. It is a value:
// the methods that move the frame return a copy that shares the image.
type canvas struct {
	img          *image.RGBA
	origin       vec     // in pixels
	xAxis, yAxis vec     // unit vectors
	scale        float64 // pixels to the unit
	line         float64 // width of the ink line round each plate, in pixels
	rim          float64 // width of the ink line round the whole figure, in pixels
}

// newCanvas returns a transparent square with its origin at the centre.
func newCanvas(size int, scale float64) canvas { return newRectCanvas(size, size, scale) }

// newRectCanvas returns a transparent rectangle with its origin at the centre.
func newRectCanvas(w, h int, scale float64) canvas {
	w, h = max(w, 1), max(h, 1)
	return canvas{
		img:    image.NewRGBA(image.Rect(0, 0, w, h)),
		origin: vec{float64(w) / 2, float64(h) / 2},
		xAxis:  vec{1, 0},
		yAxis:  vec{0, 1},
		scale:  scale,
	}
}

// unitCanvas spans -1 to 1 both ways.
func unitCanvas(size int) canvas { return newCanvas(size, float64(max(size, 1))/2) }

func (c canvas) toPixel(p vec) vec {
	return c.origin.plus(c.xAxis.times(p.x * c.scale)).plus(c.yAxis.times(p.y * c.scale))
}

// at moves the frame's origin to a point.
func (c canvas) at(x, y float64) canvas {
	c.origin = c.toPixel(vec{x, y})
	return c
}

// turned rotates the frame clockwise.
func (c canvas) turned(angle float64) canvas {
	sin, cos := math.Sincos(angle)
	x, y := c.xAxis, c.yAxis
	c.xAxis = x.times(cos).plus(y.times(sin))
	c.yAxis = y.times(cos).minus(x.times(sin))
	return c
}

func (c canvas) zoomed(k float64) canvas {
	c.scale *= k
	return c
}

// Sides of a figure, for canvas.side.
const left, right = -1.0, 1.0

var bothSides = [...]float64{left, right}

// side mirrors the frame if need be so that +x points to the given side.
func (c canvas) side(s float64) canvas {
	c.xAxis = c.xAxis.times(s)
	return c
}

// pixel is the four premultiplied bytes of one pixel.
type pixel []uint8

// pixelIn is pixel x of a row, as an array, which is quicker than a slice in loops over a whole backdrop.
func pixelIn(row []uint8, x int) *[4]uint8 { return (*[4]uint8)(row[4*x:]) }

// over lays a colour on top with opacity a.
func (px pixel) over(c rgb, a float64) {
	if a <= 0 {
		return
	}
	keep := 1 - a
	a *= 255
	px[0] = uint8(clamp(c.r)*a + float64(px[0])*keep + 0.5)
	px[1] = uint8(clamp(c.g)*a + float64(px[1])*keep + 0.5)
	px[2] = uint8(clamp(c.b)*a + float64(px[2])*keep + 0.5)
	px[3] = uint8(a + float64(px[3])*keep + 0.5)
}

// under slips a colour beneath what is there.
func (px pixel) under(c rgb, a float64) {
	a *= float64(255 - px[3])
	px[0] += uint8(c.r * a)
	px[1] += uint8(c.g * a)
	px[2] += uint8(c.b * a)
	px[3] += uint8(a)
}

// tint colours what is there and leaves its opacity alone.
func (px pixel) tint(c rgb, a float64) {
	alpha := float64(px[3])
	px[0] = uint8(lerp(float64(px[0]), clamp(c.r)*alpha, a) + 0.5)
	px[1] = uint8(lerp(float64(px[1]), clamp(c.g)*alpha, a) + 0.5)
	px[2] = uint8(lerp(float64(px[2]), clamp(c.b)*alpha, a) + 0.5)
}

// fade scales a pixel towards transparent.
func (px pixel) fade(keep float64) {
	for i := range px {
		px[i] = uint8(float64(px[i])*keep + 0.5)
	}
}

// scan visits each pixel of a rectangle with its position in units.
func (c canvas) scan(r image.Rectangle, visit func(p vec, px pixel)) {
	r = r.Intersect(c.img.Rect)
	u := c.xAxis.times(1 / c.scale)
	v := c.yAxis.times(1 / c.scale)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		i := c.img.PixOffset(r.Min.X, y)
		for x := r.Min.X; x < r.Max.X; x, i = x+1, i+4 {
			q := vec{float64(x) + 0.5, float64(y) + 0.5}.minus(c.origin)
			visit(vec{q.dot(u), q.dot(v)}, c.img.Pix[i:i+4])
		}
	}
}

// everywhere visits each pixel of the image with its position in units.
func (c canvas) everywhere(visit func(p vec, px pixel)) { c.scan(c.img.Rect, visit) }

// around visits each pixel within margin units of the box that bounds s.
func (c canvas) around(s shape, margin float64, visit func(p vec, px pixel)) {
	lo := vec{math.Inf(1), math.Inf(1)}
	hi := vec{math.Inf(-1), math.Inf(-1)}
	for _, corner := range [...]vec{s.lo, s.hi, {s.lo.x, s.hi.y}, {s.hi.x, s.lo.y}} {
		q := c.toPixel(corner)
		lo = vec{min(lo.x, q.x), min(lo.y, q.y)}
		hi = vec{max(hi.x, q.x), max(hi.y, q.y)}
	}
	m := margin * c.scale
	c.scan(image.Rect(int(lo.x-m), int(lo.y-m), int(hi.x+m)+1, int(hi.y+m)+1), visit)
}

// cover is the share of a pixel that lies inside an edge d units away.
func (c canvas) cover(d float64) float64 { return clamp(0.5 - d*c.scale) }

func (c canvas) fill(s shape, col rgb, opacity float64) {
	c.around(s, 0, func(p vec, px pixel) { px.over(col, opacity*c.cover(s.dist(p))) })
}

// stain colours what already lies within s, so that it cannot spill off a tile.
func (c canvas) stain(s shape, col rgb, opacity float64) {
	c.around(s, 0, func(p vec, px pixel) { px.tint(col, opacity*c.cover(s.dist(p))) })
}

// haze fills s with its edge blurred by blur units either way.
func (c canvas) haze(s shape, blur float64, col rgb, opacity float64) {
	c.around(s, blur, func(p vec, px pixel) { px.over(col, opacity*smoothstep(blur, -blur, s.dist(p))) })
}
