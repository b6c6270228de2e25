package ui

import (
	"image"

	"mechduel/ui/widget"
)

// finger turns one finger on a screen into a mouse's input.
// A tap clicks where it lifts, a swipe drags or scrolls, and a long press only points, to have something explained.
type finger struct {
	down, swiping bool
	from, at      image.Point
	// ticks is how long it has been down.
	ticks int
}

const longPressTicks = 30

// feel is called on each tick with where the finger is, if it is down, and how far it may stray in a tap.
func (f *finger) feel(at image.Point, down bool, slop int) []widget.Input {
	switch {
	case down && !f.down:
		*f = finger{down: true, from: at, at: at}
	case down:
		return f.move(at, slop)
	case f.down:
		return f.lift()
	}
	return []widget.Input{f.resting()}
}

func (f *finger) resting() widget.Input {
	return widget.Input{Mouse: f.at, Touch: true, Swiping: f.swiping, Held: f.swiping && f.down}
}

func (f *finger) move(to image.Point, slop int) []widget.Input {
	f.at = to
	f.ticks++
	moved := to.Sub(f.from)
	if f.swiping || moved.X*moved.X+moved.Y*moved.Y <= slop*slop {
		return []widget.Input{f.resting()}
	}
	f.swiping = true
	grip := widget.Input{Mouse: f.from, Touch: true, Swiping: true, Held: true, Pressed: true}
	return []widget.Input{grip, f.resting()}
}

func (f *finger) lift() []widget.Input {
	f.down = false
	release := f.resting()
	release.Released = true
	switch {
	case f.swiping:
		return []widget.Input{release}
	case f.ticks >= longPressTicks:
		return []widget.Input{f.resting()}
	}
	press := widget.Input{Mouse: f.at, Touch: true, Held: true, Pressed: true}
	return []widget.Input{press, release}
}
