package duel

import "mechduel/ui/widget"

// Strip is a row under the top bar that belongs to the screen's surroundings, such as an online duel's clock and chat.
type Strip interface {
	// Draw cuts the row off the top of r.
	Draw(u *widget.UI, r *rect)
	// Tick reports whether the row must be drawn again.
	Tick(covered bool) bool
}

func (sc *Screen) drawStrip(u *widget.UI, r *rect) {
	if sc.Strip != nil {
		sc.Strip.Draw(u, r)
	}
}
