package render

import (
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
)

var root3 = math.Sqrt(3)

// world is a hex's centre on the map, in hex radii.
func world(h maps.Hex) pt {
	return pt{X: 1.5 * float64(h.Col), Y: root3 * (float64(h.Row) + 0.5*float64(^h.Col&1))}
}

// extent is a whole sheet, in hex radii.
func extent(s *maps.Sheet) rect {
	return rect{X: 0.5, Y: root3 / 2, W: 1.5*float64(s.Width) + 0.5, H: root3 * (float64(s.Height) + 0.5)}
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
}

const (
	zoomStep    = 1.25
	leastRadius = 7
	mostRadius  = 72
)

// Frame sets the map, and the part of the screen that shows it.
func (c *Camera) Frame(s *maps.Sheet, view rect) { c.sheet, c.view = s, view }

// Radius is a hex's size on the screen, from centre to corner.
func (c *Camera) Radius() float64 {
	const margin = 1.8
	whole := extent(c.sheet)
	fit := max(leastRadius, min(c.view.W/(whole.W+margin), (c.view.H-2*c.Margin)/(whole.H+margin/4), mostRadius))
	// In quarters, so that a window being resized does not call for new art on every frame.
	return math.Floor(4*fit*math.Pow(zoomStep, float64(c.zoom))) / 4
}

func (c *Camera) project(p pt) pt {
	return c.view.Center().Add(p.Sub(extent(c.sheet).Center()).Sub(c.offset).Mul(c.Radius()))
}

func (c *Camera) unproject(p pt) pt {
	return p.Sub(c.view.Center()).Mul(1 / c.Radius()).Add(c.offset).Add(extent(c.sheet).Center())
}

// Center is where a hex is on the screen.
func (c *Camera) Center(h maps.Hex) pt { return c.project(world(h)) }

// HexAt is the hex under a point of the screen. It may be off the map.
func (c *Camera) HexAt(p pt) maps.Hex {
	at := c.unproject(p)
	guess := maps.Hex{Col: int16(math.Round(at.X / 1.5)), Row: int16(math.Round(at.Y / root3))}
	best := guess
	for h := range guess.Ring(1) {
		if world(h).Sub(at).Len() < world(best).Sub(at).Len() {
			best = h
		}
	}
	return best
}

// Pan drags the map by some distance on the screen, but never out of sight.
func (c *Camera) Pan(by pt) {
	whole, to := extent(c.sheet), c.offset.Sub(by.Mul(1/c.Radius()))
	c.offset = pt{X: max(-whole.W/2, min(whole.W/2, to.X)), Y: max(-whole.H/2, min(whole.H/2, to.Y))}
}

// Zoom steps in or out, keeping one point of the screen over the same ground.
func (c *Camera) Zoom(steps int, about pt) {
	ground := c.unproject(about)
	if steps > 0 && c.Radius() >= mostRadius {
		return
	}
	if c.zoom += steps; c.zoom <= 0 {
		c.Fit()
		return
	}
	c.Pan(about.Sub(c.project(ground)))
}

// Fit shows the whole map.
func (c *Camera) Fit() { c.zoom, c.offset = 0, pt{} }

// Focus is a point to zoom about: a hex if it is in view, or else the view's middle.
func (c *Camera) Focus(h maps.Hex) pt {
	if at := c.Center(h); c.sheet.Contains(h) && c.view.Contains(at) {
		return at
	}
	return c.view.Center()
}

// Reveal brings a hex to the middle if it is out of view.
func (c *Camera) Reveal(h maps.Hex) {
	if c.sheet != nil && !c.view.Contains(c.Center(h)) {
		c.Pan(c.view.Center().Sub(c.Center(h)))
	}
}

// visible yields the hexes of the sheet that the view touches, top row first.
func (c *Camera) visible(yield func(maps.Hex) bool) {
	first, last := c.HexAt(pt{X: c.view.X, Y: c.view.Y}), c.HexAt(c.view.At(1, 1))
	for row := max(1, first.Row-2); row <= min(int16(c.sheet.Height), last.Row+2); row++ {
		for col := max(1, first.Col-2); col <= min(int16(c.sheet.Width), last.Col+2); col++ {
			if !yield(maps.Hex{Col: col, Row: row}) {
				return
			}
		}
	}
}

func (c *Camera) corners(h maps.Hex, share float64) []pt {
	return canvas.Regular(c.Center(h), c.Radius()*share, 6, math.Pi/6)
}

// Angle is a facing in radians, clockwise from north.
func Angle(f maps.Facing) float64 { return float64(f) * math.Pi / 3 }
