package ui

import (
	"image"
	"math"

	"mechduel/ui/widget"
)

// Touches is the fingers on a screen at one moment.
type Touches struct {
	// Fingers is in device pixels, in an order that stays the same while they are down.
	Fingers []image.Point
	// Cancelled is set if the system has taken a touch for itself, which is then no tap.
	Cancelled bool
}

// finger turns one finger on a screen into a mouse's input.
// A tap clicks where it lifts, a swipe drags or scrolls, and a long press only points, to have something explained.
type finger struct {
	down, swiping bool
	from, at      image.Point
	// speed is how far it has been going in a tick, lately.
	speed image.Point
	// ticks is how long it has been down.
	ticks int
	// last is the input that it last gave. It stands until the touch is known for a tap, a swipe or a long press.
	last widget.Input
}

const longPressTicks = 30

// feel is called on each tick with where the finger is, if it is down, and how far it may stray in a tap.
func (f *finger) feel(at image.Point, down bool, slop int) []widget.Input {
	var inputs []widget.Input
	switch {
	case down && !f.down:
		*f = finger{down: true, from: at, at: at, last: f.last}
	case down:
		inputs = f.move(at, slop)
	case f.down:
		inputs = f.lift()
	}
	if len(inputs) == 0 {
		return []widget.Input{f.last}
	}
	f.last = inputs[len(inputs)-1].Resting()
	return inputs
}

func (f *finger) move(to image.Point, slop int) []widget.Input {
	f.speed = f.speed.Mul(2).Add(to.Sub(f.at)).Div(3)
	f.at = to
	f.ticks++
	moved := to.Sub(f.from)
	switch {
	case f.swiping:
		return []widget.Input{swipeTo(to)}
	case moved.X*moved.X+moved.Y*moved.Y > slop*slop:
		f.swiping = true
		return []widget.Input{grip(f.from), swipeTo(to)}
	case f.ticks >= longPressTicks:
		return []widget.Input{{Mouse: to, Touch: true}}
	}
	return nil
}

func (f *finger) lift() []widget.Input {
	f.down = false
	switch {
	case f.swiping:
		release := letGo(f.at)
		release.Fling = f.speed
		return []widget.Input{release}
	case f.ticks >= longPressTicks:
		return nil
	}
	return []widget.Input{
		{Mouse: f.at, Touch: true, Held: true, Pressed: true},
		{Mouse: f.at, Touch: true, Released: true},
	}
}

// A swipe is a grip, any number of moves, and a letting go.

func grip(at image.Point) widget.Input {
	return widget.Input{Mouse: at, Touch: true, Swiping: true, Held: true, Pressed: true}
}

func swipeTo(at image.Point) widget.Input {
	return widget.Input{Mouse: at, Touch: true, Swiping: true, Held: true}
}

func letGo(at image.Point) widget.Input {
	return widget.Input{Mouse: at, Touch: true, Swiping: true, Released: true}
}

// hand turns all the fingers on a screen into input. Two pinch, which is a swipe from between them that also zooms.
type hand struct {
	finger finger
	// apart is the distance between two fingers while they pinch, and otherwise 0.
	apart float64
}

// down reports whether any finger was down on the last tick.
func (h *hand) down() bool { return h.finger.down }

// feel is called on each tick, and for each change within one.
func (h *hand) feel(touches Touches, slop int) []widget.Input {
	fingers := touches.Fingers
	if touches.Cancelled {
		h.finger.ticks = longPressTicks
	}
	switch {
	case len(fingers) > 1:
		return h.pinch(fingers[0], fingers[1])
	case len(fingers) == 0:
		h.apart = 0
		return h.finger.feel(image.Point{}, false, slop)
	case h.apart > 0:
		// The finger that is left goes on panning, and its lifting is no tap.
		h.apart = 0
		return h.swipeAfresh(fingers[0])
	}
	return h.finger.feel(fingers[0], true, slop)
}

func (h *hand) pinch(a, b image.Point) []widget.Input {
	middle := a.Add(b).Div(2)
	before := h.apart
	h.apart = max(1, math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
	if before == 0 {
		inputs := h.swipeAfresh(middle)
		inputs[len(inputs)-1].Pinch = 1
		return inputs
	}
	if middle == h.finger.at && h.apart == before {
		return []widget.Input{h.finger.last}
	}
	h.finger.at = middle
	h.finger.last = swipeTo(middle)
	in := swipeTo(middle)
	in.Pinch = h.apart / before
	return []widget.Input{in}
}

// swipeAfresh ends any swipe, and begins one from another place, so that nothing jumps there.
func (h *hand) swipeAfresh(from image.Point) (inputs []widget.Input) {
	if h.finger.down && h.finger.swiping {
		inputs = append(inputs, letGo(h.finger.at))
	}
	h.finger = finger{down: true, swiping: true, from: from, at: from, last: swipeTo(from)}
	return append(inputs, grip(from))
}
