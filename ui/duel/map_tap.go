package duel

import "mechduel/maps"

// hexChooser is a decider that a finger can answer on the map.
type hexChooser interface {
	// choose makes what a hex stands for the choice in hand, and gives no command.
	choose(h maps.Hex)
	// chosen reports whether the choice in hand is what a hex stands for.
	chosen(h maps.Hex) bool
	// confirm gives the choice in hand.
	confirm()
}

// tap is a finger on a hex. A finger cannot hover, so its first tap on a hex only previews, even if that hex was
// already the choice in hand. The second commits.
func (sc *Screen) tap(h maps.Hex) {
	again := h == sc.tapped
	sc.tapped = h
	sc.notices.callTicks = 0 // the announcer's line may lie over the next hex to be tapped
	chooser, chooses := sc.decider.(hexChooser)
	switch {
	case !chooses:
		sc.decider.click(h)
	case again && chooser.chosen(h):
		chooser.confirm()
	default:
		chooser.choose(h)
	}
}
