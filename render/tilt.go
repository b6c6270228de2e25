package render

import (
	"math"

	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/sprites/prop"
)

// In a tilted view, a distance along the ground and away from the viewer shows at depthShare of its length,
// and a height at heightShare.
var depthShare, heightShare = math.Sincos(prop.Pitch)

// Tilted reports whether this is the Broadcast view, and not the Mapsheet one.
func (c *Camera) Tilted() bool { return c.tilted }

// Tilt changes between the two views, and shows the whole map.
func (c *Camera) Tilt(on bool) {
	c.tilted = on
	c.Fit()
}

// Turn turns a tilted map clockwise by some hexsides, about the middle of the view.
func (c *Camera) Turn(hexsides int) {
	radius := c.radius
	c.turn = c.turn.Turn(hexsides)
	c.glide = glide{}
	if c.sheet == nil {
		return
	}
	if c.zoom > 0 {
		c.zoom = c.zoomFor(radius)
	}
	c.measure()
}

// turned is how many hexsides clockwise the map is shown turned.
func (c *Camera) turned() maps.Facing {
	if c.tilted {
		return c.turn
	}
	return 0
}

// turns is the cosine and sine of each number of hexsides.
var turns = [maps.Facings]pt{
	{X: 1}, {X: 0.5, Y: rowHeight / 2}, {X: -0.5, Y: rowHeight / 2},
	{X: -1}, {X: -0.5, Y: -rowHeight / 2}, {X: 0.5, Y: -rowHeight / 2},
}

func rotated(p pt, hexsides maps.Facing) pt {
	by := turns[hexsides]
	return pt{X: p.X*by.X - p.Y*by.Y, Y: p.X*by.Y + p.Y*by.X}
}

// squash is the share of its length at which a step up the screen shows.
func (c *Camera) squash() float64 {
	if c.tilted {
		return depthShare
	}
	return 1
}

// seen is how a step across the map shows, and unseen the step that shows so. Both are in hex radii.
func (c *Camera) seen(step pt) pt {
	step = rotated(step, c.turned())
	step.Y *= c.squash()
	return step
}

func (c *Camera) unseen(step pt) pt {
	step.Y /= c.squash()
	return rotated(step, maps.Facing(0).Turn(-int(c.turned())))
}

// seenExtent is the box in which the whole map shows, about its middle, in hex radii.
func (c *Camera) seenExtent() rect {
	whole := extent(c.sheet)
	one := c.seen(pt{X: whole.W, Y: whole.H})
	other := c.seen(pt{X: whole.W, Y: -whole.H})
	return canvas.Around(pt{}, max(math.Abs(one.X), math.Abs(other.X)), max(math.Abs(one.Y), math.Abs(other.Y)))
}

// Heading is a facing as the viewer sees it, in radians clockwise from straight ahead.
func (c *Camera) Heading(f maps.Facing) float64 { return Angle(f.Turn(int(c.turned()))) }

// bearing is the heading from one hex to another.
func (c *Camera) bearing(from, to maps.Hex) float64 {
	return rotated(onMap(to).Sub(onMap(from)), c.turned()).Angle()
}

// Along is the step on the screen for so many hex radii along the ground, on a heading.
func (c *Camera) Along(radii, heading float64) pt {
	step := canvas.Polar(radii*c.radius, heading)
	step.Y *= c.squash()
	return step
}

// hexAbout lists the corners of a level hex about a point of the screen, at a share of the usual size.
func (c *Camera) hexAbout(at pt, share float64) []pt {
	firstCorner := pt{X: 0.5, Y: -rowHeight / 2}
	corners := make([]pt, maps.Facings)
	for f := range maps.Facings {
		corners[f] = at.Add(c.seen(rotated(firstCorner, f)).Mul(share * c.radius))
	}
	return corners
}

// raised is where something shows that is at a height, in hex radii, over a hex.
func (c *Camera) raised(h maps.Hex, height float64) pt {
	at := c.project(onMap(h))
	at.Y -= height * heightShare * c.radius
	return at
}

// Beside is the neighbour of a hex that lies up, down or to one side on the screen, by a step of one column or row.
// Two steps to one side end level with the start.
func (c *Camera) Beside(h maps.Hex, cols, rows int16) maps.Hex {
	const up, upRight, downRight, down, downLeft, upLeft = 0, 1, 2, 3, 4, 5
	toward := func(side maps.Facing) maps.Hex { return h.Neighbor(side.Turn(-int(c.turned()))) }
	column := int(math.Round(rotated(onMap(h).Sub(onMap(maps.Hex{})), c.turned()).X / columnWidth))
	sitsLow := column%2 == 0
	switch {
	case rows < 0:
		return toward(up)
	case rows > 0:
		return toward(down)
	case cols > 0 && sitsLow:
		return toward(upRight)
	case cols > 0:
		return toward(downRight)
	case sitsLow:
		return toward(upLeft)
	default:
		return toward(downLeft)
	}
}
