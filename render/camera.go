package render

import (
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
)

// The distances between the centres of neighbouring hexes, in hex radii.
const columnWidth = 1.5

var rowHeight = math.Sqrt(3)

// onMap is a hex's centre on the map, in hex radii.
func onMap(h maps.Hex) (p pt) {
	p.X, p.Y = terrain.Center(h)
	return p
}

// extent is a whole sheet, in hex radii.
func extent(s *maps.Sheet) (r rect) {
	r.X, r.Y, r.W, r.H = terrain.Extent(s)
	return r
}

// Camera is which part of a map fills the view. Its zero value shows the whole map.
type Camera struct {
	// Margin is kept clear above and below the whole map, for what lies over the view.
	Margin float64

	sheet *maps.Sheet
	view  rect
	// zoom counts steps in from the whole map, and offset is from its middle, in hex radii.
	zoom   int
	offset pt
	// radius and middle follow from the rest.
	radius float64
	middle pt
}

const (
	zoomStep  = 1.25
	minRadius = 5
	maxRadius = 72
)

// Frame sets the map, and the part of the screen that shows it.
func (c *Camera) Frame(s *maps.Sheet, view rect) {
	c.sheet = s
	c.view = view
	c.measure()
}

// fitRadius is the radius at which the whole map shows, if that is not too small to read.
func (c *Camera) fitRadius() float64 {
	const margin = 1.8
	whole := extent(c.sheet)
	byWidth := c.view.W / (whole.W + margin)
	byHeight := (c.view.H - 2*c.Margin) / (whole.H + margin/4)
	return max(minRadius, min(byWidth, byHeight, maxRadius))
}

// measure works out the radius and the middle afresh.
func (c *Camera) measure() {
	magnification := math.Pow(zoomStep, float64(c.zoom))
	// In quarters, so that a window being resized does not call for new art on every frame.
	c.radius = math.Floor(4*c.fitRadius()*magnification) / 4
	c.middle = extent(c.sheet).Center()
}

// Radius is a hex's size on the screen, from centre to corner.
func (c *Camera) Radius() float64 { return c.radius }

// project takes a point from the map to the screen.
func (c *Camera) project(p pt) pt {
	return c.view.Center().Add(p.Sub(c.middle).Sub(c.offset).Mul(c.Radius()))
}

// unproject takes a point from the screen to the map.
func (c *Camera) unproject(p pt) pt {
	return p.Sub(c.view.Center()).Mul(1 / c.Radius()).Add(c.offset).Add(c.middle)
}

// Center is where a hex is on the screen.
func (c *Camera) Center(h maps.Hex) pt { return c.project(onMap(h)) }

// HexAt is the hex under a point of the screen. It may be off the map.
func (c *Camera) HexAt(p pt) maps.Hex {
	at := c.unproject(p)
	guess := maps.Hex{Col: int16(math.Round(at.X / columnWidth)), Row: int16(math.Round(at.Y / rowHeight))}
	best := guess
	for h := range guess.Ring(1) {
		if onMap(h).Sub(at).Len() < onMap(best).Sub(at).Len() {
			best = h
		}
	}
	return best
}

// Pan drags the map by some distance on the screen, but never out of sight.
func (c *Camera) Pan(by pt) {
	whole := extent(c.sheet)
	to := c.offset.Sub(by.Mul(1 / c.Radius()))
	c.offset = pt{X: max(-whole.W/2, min(whole.W/2, to.X)), Y: max(-whole.H/2, min(whole.H/2, to.Y))}
}

// Zoom steps in or out, keeping one point of the screen over the same ground.
func (c *Camera) Zoom(steps int, about pt) {
	ground := c.unproject(about)
	if steps > 0 && c.Radius() >= maxRadius {
		return
	}
	c.zoom += steps
	if c.zoom <= 0 {
		c.Fit()
		return
	}
	c.measure()
	c.Pan(about.Sub(c.project(ground)))
}

// Fit shows the whole map.
func (c *Camera) Fit() {
	c.zoom = 0
	c.offset = pt{}
	if c.sheet != nil {
		c.measure()
	}
}

// Focus is a point to zoom about: a hex if it is in view, or else the view's middle.
func (c *Camera) Focus(h maps.Hex) pt {
	at := c.Center(h)
	if c.sheet.Contains(h) && c.view.Contains(at) {
		return at
	}
	return c.view.Center()
}

// Reveal brings a hex to the middle if it is out of view.
func (c *Camera) Reveal(h maps.Hex) { c.keepWithin(c.view, h) }

// KeepNear brings a hex to the middle if it has strayed into the outer half of the view.
func (c *Camera) KeepNear(h maps.Hex) { c.keepWithin(c.view.Inset(c.view.W/4, c.view.H/4), h) }

func (c *Camera) keepWithin(r rect, h maps.Hex) {
	if c.sheet != nil && !r.Contains(c.Center(h)) {
		c.Pan(c.view.Center().Sub(c.Center(h)))
	}
}

// shows reports whether any of a hex is in view.
func (c *Camera) shows(h maps.Hex) bool {
	return c.view.Inset(-c.Radius(), -c.Radius()).Contains(c.Center(h))
}

// corners lists a hex's corners on the screen, at a share of its size, clockwise from the right end of its top.
func (c *Camera) corners(h maps.Hex, share float64) []pt {
	return canvas.Regular(c.Center(h), c.Radius()*share, 6, math.Pi/6)
}

// Angle is a facing in radians, clockwise from north.
func Angle(f maps.Facing) float64 { return float64(f) * math.Pi / 3 }
