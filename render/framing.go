package render

import (
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
)

// framing is a place for the camera.
type framing struct {
	zoom   float64
	offset pt
}

// glide is the camera's move from one framing to another. With no ticks left, it is at rest.
type glide struct {
	from, to  framing
	ticksLeft int
}

const glideTicks = 24

// closestRadius is as far as the camera closes in by itself.
const closestRadius = 46

// FrameFight moves a tilted camera so that some positions fill the view, with room to move round them.
// It stays where it is if that is nearly as good, and goes at once unless it is to move smoothly.
func (c *Camera) FrameFight(fighters []maps.Position, smoothly bool) {
	if len(fighters) == 0 {
		c.Fit()
		return
	}
	wanted := c.boxRound(fighters, 1)
	radius := min(c.view.W/wanted.W, (c.view.H-2*c.Margin)/wanted.H, closestRadius)
	goal := framing{zoom: c.zoomFor(radius)}
	radius = c.radiusAt(goal.zoom)
	goal.offset = c.unseen(c.overTheMap(wanted.Center(), radius))
	if !smoothly {
		c.glide = glide{}
		c.framing = goal
		c.measure()
		return
	}
	const tooSmall = 1.25
	needed := c.boxRound(fighters, 0.6)
	inView := c.shownBox().Contains(needed.At(0, 0)) && c.shownBox().Contains(needed.At(1, 1))
	if (!inView || radius > tooSmall*c.radius || c.glide.ticksLeft > 0) && goal != c.framing {
		c.glide = glide{from: c.framing, to: goal, ticksLeft: glideTicks}
	}
}

// boxRound is what some fighters take of the view, with a share of the room that they should have round them.
// It is in hex radii from the middle of the map.
func (c *Camera) boxRound(fighters []maps.Position, share float64) rect {
	const roomBeside, roomAhead = 7, 4.4
	low := pt{X: math.Inf(1), Y: math.Inf(1)}
	high := low.Mul(-1)
	for _, at := range fighters {
		feet := c.seen(onMap(at.Hex).Sub(c.middle))
		feet.Y -= c.relief.Height(at.Level) * heightShare
		low = pt{X: min(low.X, feet.X), Y: min(low.Y, feet.Y-figureHeight)}
		high = pt{X: max(high.X, feet.X), Y: max(high.Y, feet.Y)}
	}
	box := rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
	return box.Inset(-roomBeside*share, -roomAhead*share)
}

// shownBox is what the view shows clear of its margins, in hex radii from the middle of the map.
func (c *Camera) shownBox() rect {
	return canvas.Around(c.seen(c.offset), c.view.W/c.radius, (c.view.H-2*c.Margin)/c.radius)
}

// overTheMap moves the middle of a view at some radius as little as will keep it from showing much beyond the map.
func (c *Camera) overTheMap(middle pt, radius float64) pt {
	const beyond = 8
	whole := c.seenExtent().Inset(-beyond, -beyond)
	slackX := max(0, whole.W-c.view.W/radius) / 2
	slackY := max(0, whole.H-(c.view.H-2*c.Margin)/radius) / 2
	return pt{X: max(-slackX, min(slackX, middle.X)), Y: max(-slackY, min(slackY, middle.Y))}
}

// Glide moves the camera on by a tick, and reports whether it was moving.
func (c *Camera) Glide() bool {
	g := &c.glide
	if g.ticksLeft == 0 {
		return false
	}
	g.ticksLeft--
	c.framing = g.to
	if g.ticksLeft > 0 {
		eased := (1 + math.Cos(math.Pi*float64(g.ticksLeft)/glideTicks)) / 2
		c.zoom = g.from.zoom + (g.to.zoom-g.from.zoom)*eased
		c.offset = g.from.offset.Lerp(g.to.offset, eased)
	}
	c.measure()
	return true
}

// restingRadius is the radius to draw art for: the one that the camera has, is on its way to, or is being pinched from.
func (c *Camera) restingRadius() float64 {
	if c.pinchArt > 0 {
		return c.pinchArt
	}
	if c.glide.ticksLeft > 0 {
		return c.radiusAt(c.glide.to.zoom)
	}
	return c.radius
}

// CloseUp puts a hex in the middle of the view, at some radius.
func (c *Camera) CloseUp(h maps.Hex, radius float64) {
	c.glide = glide{}
	c.framing = framing{zoom: c.zoomFor(min(radius, maxRadius)), offset: onMap(h).Sub(c.middle)}
	c.measure()
}
