package widget

import "slices"

// TourKey points at each thing that has an explanation in turn, for a player with no mouse.
const TourKey Key = "?"

// tour stands in for the mouse while the keyboard is pointing.
type tour struct {
	// stops is what can be explained in this frame, and before is what could be in the last.
	stops, before []rect
	// at is the number of the stop pointed at, from 1. It is 0 when the mouse has the pointer.
	at    int
	place pt
}

// steerTour begins a frame. Asking for help keeps the tour where it is, and anything else that the player does ends it.
func (u *UI) steerTour(in Input) {
	t := &u.tour
	t.stops, t.before = t.before[:0], t.stops
	switch {
	case in.Key == TourKey && len(t.before) > 0 && !u.typing():
		t.at = t.at%len(t.before) + 1
		t.place = t.before[t.at-1].Center()
	case in.Mouse != u.in.Mouse, in.Acts() && in.Key != Help:
		t.at = 0
	}
}

// typing reports whether a text field has the keyboard.
func (u *UI) typing() bool {
	return slices.ContainsFunc(u.controls, func(c Control) bool { return c.Name == u.focus && c.kind == typeable })
}

// explainable puts r on the tour, if any of it shows.
func (u *UI) explainable(r rect) {
	if shown := u.Visible(r); !u.inert && shown.W > 0 && shown.H > 0 {
		u.tour.stops = append(u.tour.stops, shown)
	}
}
