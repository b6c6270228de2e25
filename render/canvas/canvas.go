// Package canvas records a frame as a list of drawing operations, and later
// paints only the part of the screen where the list has changed. Recording
// needs no display, so whole screens can be run in tests.
package canvas

import (
	"image"
	"math"
)

type opKind uint8

const (
	boxOp opKind = iota
	lineOp
	textOp
	pictureOp
	layerOp
)

// op is one operation, in device pixels. Ops are compared to find what changed.
type op struct {
	kind         opKind
	bold, glow   bool
	color        Color
	bounds, clip image.Rectangle
	// A box has its corner radius in size, and its border in width (0 to fill it).
	// A line runs from a to b. A picture is centred on a, with size b. Text starts at a.
	a, b         Pt
	size, width  float64
	angle        float64
	text         string
	picture      *Picture
	layer        *Layer
	layerVersion int
}

// Canvas records one frame.
type Canvas struct {
	// Scale is device pixels to the unit.
	Scale float64
	// Shortened lists the texts that had to be cut to fit.
	Shortened []string
	// Transcribe, while it is set, is told of each line or paragraph of text, whole, even if none of it shows.
	Transcribe func(r Rect, text string)

	size     image.Point
	clip     image.Rectangle
	ops      []op
	pictures *pictures
	fonts    *fonts
}

// New makes an empty canvas.
func New() *Canvas { return &Canvas{Scale: 1, pictures: newPictures(), fonts: newFonts()} }

// Reset begins a frame of some size in device pixels.
func (c *Canvas) Reset(size image.Point, scale float64) {
	c.Scale = scale
	c.Shortened = nil
	c.size = size
	c.clip = image.Rectangle{Max: size}
	c.ops = c.ops[:0]
	c.pictures.sweep()
}

// Bounds is the whole frame.
func (c *Canvas) Bounds() Rect {
	return Rect{0, 0, float64(c.size.X) / c.Scale, float64(c.size.Y) / c.Scale}
}

// px is the nearest whole device pixel to a length in units.
func (c *Canvas) px(v float64) int { return int(math.Round(v * c.Scale)) }

// snap is r in whole device pixels.
func (c *Canvas) snap(r Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(c.px(r.X), c.px(r.Y)), Max: image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

// Clipped draws with everything outside r cut away.
func (c *Canvas) Clipped(r Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(c.snap(r))
	draw()
	c.clip = outer
}

// Visible is the part of r that is not clipped away.
func (c *Canvas) Visible(r Rect) Rect {
	inUnits := func(pixels int) float64 { return float64(pixels) / c.Scale }
	clip := Rect{X: inUnits(c.clip.Min.X), Y: inUnits(c.clip.Min.Y), W: inUnits(c.clip.Dx()), H: inUnits(c.clip.Dy())}
	return r.Intersect(clip)
}

// add records an op, unless none of it would show.
func (c *Canvas) add(o op) {
	o.clip = c.clip
	if o.color.A > 0 && o.bounds.Overlaps(c.clip) {
		c.ops = append(c.ops, o)
	}
}

// paddedBounds is the pixels that something of a size may touch, with room for its smoothed edge.
func paddedBounds(center Pt, w, h float64) image.Rectangle {
	return image.Rect(int(center.X-w/2)-2, int(center.Y-h/2)-2, int(center.X+w/2)+3, int(center.Y+h/2)+3)
}

// Fill draws a rectangle with rounded corners.
func (c *Canvas) Fill(r Rect, radius float64, color Color) { c.box(c.snap(r), radius, 0, color) }

// Stroke draws the border of a rectangle with rounded corners, inside it.
func (c *Canvas) Stroke(r Rect, radius, width float64, color Color) {
	c.box(c.snap(r), radius, max(1, math.Round(width*c.Scale)), color)
}

func (c *Canvas) box(bounds image.Rectangle, radius, border float64, color Color) {
	corner := min(math.Round(radius*c.Scale), float64(bounds.Dx())/2, float64(bounds.Dy())/2)
	c.add(op{kind: boxOp, bounds: bounds, size: corner, width: border, color: color})
}

func (c *Canvas) circle(center Pt, radius float64) image.Rectangle {
	across := max(1, c.px(2*radius))
	corner := image.Pt(c.px(center.X-radius), c.px(center.Y-radius))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(across, across))}
}

// Disc draws a filled circle.
func (c *Canvas) Disc(center Pt, radius float64, color Color) {
	c.box(c.circle(center, radius), 2*radius, 0, color)
}

// Ring draws a circle's outline, inside its radius.
func (c *Canvas) Ring(center Pt, radius, width float64, color Color) {
	c.box(c.circle(center, radius), 2*radius, max(1, width*c.Scale), color)
}

// Line draws a smooth straight line.
func (c *Canvas) Line(a, b Pt, width float64, color Color) {
	a = a.Mul(c.Scale)
	b = b.Mul(c.Scale)
	width *= c.Scale
	bounds := paddedBounds(a.Lerp(b, 0.5), math.Abs(a.X-b.X)+width, math.Abs(a.Y-b.Y)+width)
	c.add(op{kind: lineOp, bounds: bounds, a: a, b: b, width: width, color: color})
}

// Outline draws the sides of a polygon.
func (c *Canvas) Outline(points []Pt, width float64, color Color) {
	for i, p := range points {
		c.Line(p, points[(i+1)%len(points)], width, color)
	}
}

// Placement is how a picture is put down.
type Placement struct {
	Center Pt
	// Size is in units. If it is zero, a pixel of the picture is a pixel of the screen.
	Size Pt
	// Angle is clockwise, in radians.
	Angle float64
	// Tint multiplies the picture's colours. If it is zero, they are left alone.
	Tint Color
	// Glow adds the picture's light to what is under it.
	Glow bool
}

// Draw puts a picture down.
func (c *Canvas) Draw(p *Picture, at Placement) {
	o := op{
		kind:    pictureOp,
		picture: p,
		a:       at.Center.Mul(c.Scale),
		b:       at.Size.Mul(c.Scale),
		angle:   at.Angle,
		color:   at.Tint,
		glow:    at.Glow,
	}
	if at.Size == (Pt{}) {
		o.b = Pt{float64(p.size.X), float64(p.size.Y)}
	}
	if at.Tint == (Color{}) {
		o.color = White
	}
	o.bounds = paddedBounds(o.a, o.b.X, o.b.Y)
	if at.Angle != 0 {
		o.bounds = paddedBounds(o.a, o.b.Len(), o.b.Len())
	}
	c.add(o)
}

// Layer is a part of the frame that is costly to paint and seldom changes.
type Layer struct {
	ops     []op
	bounds  image.Rectangle
	version int
	surface surface
}

// Cached draws a layer over r, recording it afresh only if it is stale or has moved.
func (c *Canvas) Cached(l *Layer, r Rect, stale bool, draw func()) {
	bounds := c.snap(r).Intersect(c.clip)
	if stale || bounds != l.bounds {
		// The frame's own ops are set aside while the layer's are recorded.
		frame := c.ops
		c.ops = l.ops[:0]
		c.Clipped(r, draw)
		l.ops = c.ops
		l.bounds = bounds
		l.version++
		c.ops = frame
	}
	for i := range l.ops {
		if picture := l.ops[i].picture; picture != nil {
			picture.lastUsed = c.pictures.frame
		}
	}
	c.add(op{kind: layerOp, bounds: l.bounds, layer: l, layerVersion: l.version, color: White})
}

// Texts lists the frame's texts, in the order drawn.
func (c *Canvas) Texts() (texts []string) {
	for i := range c.ops {
		if c.ops[i].kind == textOp {
			texts = append(texts, c.ops[i].text)
		}
	}
	return texts
}

// SmallestText is the frame's smallest text, and its size in device pixels. That in a cached layer is left out.
func (c *Canvas) SmallestText() (text string, size float64) {
	size = math.Inf(1)
	for i := range c.ops {
		if o := &c.ops[i]; o.kind == textOp && o.size < size {
			text, size = o.text, o.size
		}
	}
	return text, size
}

// TextAt is the uppermost text drawn so far at a point, or empty.
func (c *Canvas) TextAt(p Pt) string {
	at := image.Pt(c.px(p.X), c.px(p.Y))
	for i := len(c.ops) - 1; i >= 0; i-- {
		if o := &c.ops[i]; o.kind == textOp && at.In(o.bounds) && at.In(o.clip) {
			return o.text
		}
	}
	return ""
}
