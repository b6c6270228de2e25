package widget

// Surface is an area that can be clicked or dragged, such as a map. It holds a drag between frames.
type Surface struct {
	held, dragged bool
	covered       bool
	from, last    pt
}

// Gesture is what the player did to a surface.
type Gesture struct {
	Clicked, RightClicked bool
	// Pressed begins a touch, Held is set throughout it, and Dropped ends one that was a drag.
	Pressed, Held, Dropped bool
	Drag                   pt
	Wheel                  float64
	// Pinch is how much larger two fingers have just made it, or 0. Drag is then how far they have moved.
	Pinch float64
	// Touch is set if it was a finger that did it.
	Touch bool
}

// Surface reads the gestures on r. Declare it after the controls that lie over it, so that they come first.
func (u *UI) Surface(name string, r rect, s *Surface) (g Gesture) {
	const slop = 6
	over := false
	for _, c := range u.controls {
		over = over || c.Bounds.Contains(u.Mouse())
	}
	t := u.control(Control{Name: name, drags: true, pictorial: true}, r, nil)
	if t.Used {
		*s = Surface{held: true, from: u.Mouse(), last: u.Mouse()}
	}
	g.Pressed, g.Held = t.Used, s.held
	g.Touch = u.in.Touch
	if s.held {
		u.takeSwipe()
		g.Pinch = u.in.Pinch
		s.dragged = s.dragged || u.in.Swiping || u.Mouse().Sub(s.from).Len() > slop
		if s.dragged {
			g.Drag, s.last = u.Mouse().Sub(s.last), u.Mouse()
		}
		if u.in.Released || !u.in.Held {
			g.Clicked = !s.dragged && t.Hovered
			g.Dropped = s.dragged
			u.tapped = g.Touch
			*s = Surface{}
		}
	}
	s.covered = over
	g.RightClicked, g.Wheel = t.Hovered && u.in.RightPressed, u.Wheel(r)
	return g
}

// Covered reports whether the mouse was last over a control that lies on the surface, or is dragging it.
func (s *Surface) Covered() bool { return s.covered || s.dragged }

// Tapped reports whether r has just been clicked or tapped, for an area whose meaning depends on where.
func (u *UI) Tapped(name string, r rect) bool {
	return u.control(Control{Name: name, kind: pressable, pictorial: true}, r, nil).Used
}
