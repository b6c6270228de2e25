package widget

import "image"

// followSwipe notes how far a finger has been drawn, or what it flung has coasted. It points at nothing on the way.
func (u *UI) followSwipe(in *Input, scale float64) {
	const tooFastToAim = 3 // units a tick
	inUnits := func(p image.Point) pt { return pt{X: float64(p.X), Y: float64(p.Y)}.Mul(1 / scale) }
	if in.Pressed && !in.Swiping && u.coast.Len() > tooFastToAim {
		in.Pressed = false // the tap only stops it
	}
	if in.Held || in.Acts() {
		u.coast = inUnits(in.Fling)
	}
	u.swiped = u.coast
	switch {
	case !in.Swiping:
	case in.Pressed:
		u.swipeFrom = inUnits(in.Mouse)
	default:
		u.pointing = false
		if in.Held {
			u.swiped = inUnits(in.Mouse.Sub(u.in.Mouse))
		}
	}
}

// coastOn ends a frame. What was flung slows down, and stops once nothing has used its movement.
func (u *UI) coastOn() {
	const friction, slowest = 0.95, 0.5
	if u.swiped == u.coast || u.coast.Len() < slowest {
		u.coast = pt{}
		return
	}
	u.coast = u.coast.Mul(friction)
	u.Unsettled = true
}

// takeSwipe keeps a drag that a control has hold of from also scrolling what the control lies on.
func (u *UI) takeSwipe() {
	u.swiped = pt{}
	u.coast = pt{}
}

// Swiping reports whether a finger is being drawn over the screen, which scrolls or pans and picks nothing up.
func (u *UI) Swiping() bool { return u.in.Swiping }
