package ui

import (
	"image"

	"mechduel/ui/widget"
)

// finger turns one finger on a screen into a mouse's input: a tap clicks where it lifts, and a swipe drags or scrolls.
type finger struct {
	down, swiping bool
	from, at      image.Point
}

// feel is given where the finger is, if it is down, and how far it may stray in a tap.
func (f *finger) feel(at image.Point, down bool, slop int) []widget.Input {
	was := *f
	if f.down = down; down {
		f.at = at
	}
	in := widget.Input{Mouse: f.at, Touch: true, Swiping: f.swiping, Held: f.swiping && down}
	switch moved := f.at.Sub(f.from); {
	case down && !was.down:
		f.from, f.swiping, in.Swiping, in.Held = at, false, false, false
	case down && !f.swiping && moved.X*moved.X+moved.Y*moved.Y > slop*slop:
		f.swiping, in.Swiping, in.Held = true, true, true
		return []widget.Input{{Mouse: f.from, Touch: true, Swiping: true, Held: true, Pressed: true}, in}
	case !down && was.down && f.swiping:
		in.Released = true
	case !down && was.down:
		return []widget.Input{{Mouse: f.at, Touch: true, Held: true, Pressed: true}, {Mouse: f.at, Touch: true, Released: true}}
	}
	return []widget.Input{in}
}
