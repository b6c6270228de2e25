package canvas

import (
	"image/color"
	"math"
)

// Pt is a point, in units that are one pixel at a scale of 1.
type Pt struct{ X, Y float64 }

// Add is p moved by q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// Sub is the way from q to p.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Mul is p scaled.
func (p Pt) Mul(k float64) Pt { return Pt{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Pt) Len() float64 { return math.Hypot(p.X, p.Y) }

// Lerp is the point a share t of the way from p to q.
func (p Pt) Lerp(q Pt, t float64) Pt { return p.Add(q.Sub(p).Mul(t)) }

// Polar is the point at a distance, at an angle in radians clockwise from straight up.
func Polar(distance, angle float64) Pt {
	return Pt{distance * math.Sin(angle), -distance * math.Cos(angle)}
}

// Angle is the direction of p, in radians clockwise from straight up.
func (p Pt) Angle() float64 { return math.Atan2(p.X, -p.Y) }

// Rect is a rectangle. Layouts are made by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Around is the rectangle of a size centred on p.
func Around(p Pt, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right is the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center is the middle.
func (r Rect) Center() Pt { return r.At(0.5, 0.5) }

// At is the point at shares of the width and height.
func (r Rect) At(x, y float64) Pt { return Pt{r.X + x*r.W, r.Y + y*r.H} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Pt) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset is r with margins taken off its sides, and its top and bottom.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect is what two rectangles share, which may have no area.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

// Within is r moved as little as will put it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Columns divides r side by side, in proportion to the weights, with gaps between.
func (r Rect) Columns(gap float64, weights ...float64) []Rect {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	unit := (r.W - gap*float64(len(weights)-1)) / total
	columns := make([]Rect, len(weights))
	for i, w := range weights {
		columns[i] = r.CutLeft(w * unit)
		r.CutLeft(gap)
	}
	return columns
}

// Split divides r into equal columns.
func (r Rect) Split(gap float64, n int) []Rect {
	weights := make([]float64, n)
	for i := range weights {
		weights[i] = 1
	}
	return r.Columns(gap, weights...)
}

// Color is a colour with straight alpha.
type Color = color.NRGBA

// RGB is the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade is c at a share of its opacity.
func Fade(c Color, share float64) Color {
	c.A = uint8(float64(c.A) * max(0, min(1, share)))
	return c
}

// Mix is the colour a share t of the way from a to b.
func Mix(a, b Color, t float64) Color {
	t = max(0, min(1, t))
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// White leaves a picture's colours as they are.
var White = RGB(0xffffff)
