package ui

import (
	"image"
	"math"
	"strings"
	"time"

	"mechduel/ui/widget"
)

// doubleClicks tells the second press of a double click from a click of its own.
type doubleClicks struct {
	first time.Time
	at    image.Point
}

// mark sets Again on a press that comes soon after another, and no farther from it than the slop.
func (d *doubleClicks) mark(in *widget.Input, now time.Time, slop int) {
	const interval = 400 * time.Millisecond
	if !in.Pressed || in.Swiping {
		return
	}
	moved := in.Mouse.Sub(d.at)
	in.Again = now.Sub(d.first) < interval && moved.X*moved.X+moved.Y*moved.Y <= slop*slop
	if !in.Again {
		d.first, d.at = now, in.Mouse
	}
}

// wheel turns a wheel's or a trackpad's movement into whole steps.
type wheel struct {
	// perStep is the movement that makes one: a notch on a desktop, and some pixels in a browser.
	perStep float64
	// part is the fraction of a step that is carried over.
	part float64
}

func (w *wheel) steps(moved float64) float64 {
	if moved*w.part < 0 {
		w.part = 0
	}
	w.part += max(-1, min(1, moved/w.perStep))
	whole := math.Trunc(w.part)
	w.part -= whole
	return whole
}

// shortcutLetter is the letter that a key stands for: that on its cap if the cap is Latin, or else that of its place.
func shortcutLetter(place, keyCap string) widget.Key {
	name := strings.ToUpper(keyCap)
	if len(name) != 1 {
		name = place
	}
	if len(name) != 1 || name < "A" || name > "Z" {
		return ""
	}
	return widget.Key(name)
}
