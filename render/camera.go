package render

import (
	"math"

	"mechduel/maps"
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
	// In the framing, zoom counts steps in from the whole map, and offset is from its middle, in hex radii.
	framing
	glide glide
	// pinchArt is the radius that art is drawn for, and stretched from, while fingers are changing the zoom.
	pinchArt float64
	// A tilted camera sees the map in relief, turned clockwise by some hexsides.
	tilted bool
	turn   maps.Facing
	relief *relief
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
	margin := 1.8
	smallest := float64(minRadius)
	if c.tilted {
		// Each hex in view is drawn by itself, so there is a limit to how many a frame can take.
		const mostHexes, hexArea = 3000, 2.6
		smallest = max(smallest, math.Sqrt(c.view.W*c.view.H/(mostHexes*hexArea*depthShare)))
		margin = 4
		if len(c.sheet.Floors()) > 0 {
			margin = 9 // for the buttons that choose a floor
		}
	}
	whole := c.seenExtent()
	byWidth := c.view.W / (whole.W + margin)
	byHeight := (c.view.H - 2*c.Margin) / (whole.H + margin/4)
	return max(smallest, min(byWidth, byHeight, maxRadius))
}

// measure works out the radius and the middle afresh.
func (c *Camera) measure() {
	c.radius = c.radiusAt(c.zoom)
	c.middle = extent(c.sheet).Center()
}

// radiusAt goes in quarters, so that a window being resized does not call for new art on every frame.
func (c *Camera) radiusAt(zoom float64) float64 {
	return math.Floor(4*c.fitRadius()*math.Pow(zoomStep, zoom)+1e-6) / 4
}

// zoomFor is the zoom that gives a radius, or none if the whole map shows at that.
func (c *Camera) zoomFor(radius float64) float64 {
	return math.Log(max(1, radius/c.fitRadius())) / math.Log(zoomStep)
}

// Radius is a hex's size on the screen, from centre to corner.
func (c *Camera) Radius() float64 { return c.radius }

// project takes a point from the map to the screen.
func (c *Camera) project(p pt) pt {
	return c.view.Center().Add(c.seen(p.Sub(c.middle).Sub(c.offset)).Mul(c.Radius()))
}

// unproject takes a point from the screen to the map.
func (c *Camera) unproject(p pt) pt {
	return c.unseen(p.Sub(c.view.Center()).Mul(1 / c.Radius())).Add(c.offset).Add(c.middle)
}

// Center is where a hex is on the screen: in a tilted view, the surface of it that shows.
func (c *Camera) Center(h maps.Hex) pt {
	if c.inRelief() {
		return c.raised(h, c.relief.surface(h, c.relief.Column(h)))
	}
	return c.project(onMap(h))
}

// HexAt is the hex under a point of the screen. It may be off the map.
func (c *Camera) HexAt(p pt) maps.Hex {
	if c.inRelief() {
		if h, found := c.pick(p); found {
			return h
		}
		return maps.Hex{}
	}
	return nearestHex(c.unproject(p))
}

// nearestHex is the one that holds a point of the map.
func nearestHex(at pt) maps.Hex {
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
	if by != (pt{}) {
		c.glide = glide{}
	}
	to := c.offset.Sub(c.unseen(by.Mul(1 / c.Radius())))
	c.offset = pt{X: max(-whole.W/2, min(whole.W/2, to.X)), Y: max(-whole.H/2, min(whole.H/2, to.Y))}
}

// Zoom steps in or out, keeping one point of the screen over the same ground.
func (c *Camera) Zoom(steps int, about pt) {
	ground := c.unproject(about)
	if steps > 0 && c.Radius() >= maxRadius {
		return
	}
	c.glide = glide{}
	c.zoom += float64(steps)
	if c.zoom <= 0 {
		c.Fit()
		return
	}
	c.measure()
	c.Pan(about.Sub(c.project(ground)))
}

// Pinch makes the map larger by a ratio, keeping one point of the screen over the same ground.
// Until EndPinch, art is stretched, and is drawn again only when it is far from its size.
func (c *Camera) Pinch(ratio float64, about pt) {
	const mostStretch = 1.6
	ground := c.unproject(about)
	c.glide = glide{}
	c.zoom = max(0, min(c.zoomFor(maxRadius), c.zoom+math.Log(ratio)/math.Log(zoomStep)))
	if c.radius > mostStretch*c.pinchArt || c.radius < c.pinchArt/mostStretch {
		c.pinchArt = c.radius
	}
	c.measure()
	c.Pan(about.Sub(c.project(ground)))
}

// EndPinch has art drawn at its true size again.
func (c *Camera) EndPinch() { c.pinchArt = 0 }

// Fit shows the whole map.
func (c *Camera) Fit() {
	c.framing = framing{}
	c.glide = glide{}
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

// corners lists a hex's corners on the screen, at a share of its size, clockwise from the end of its north side.
func (c *Camera) corners(h maps.Hex, share float64) []pt {
	return c.hexAbout(c.Center(h), share)
}

// Angle is a facing in radians, clockwise from north.
func Angle(f maps.Facing) float64 { return float64(f) * math.Pi / 3 }
