package duel

import (
	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// watchPanel is the screen while the decision is somebody else's, or a waiting unit's.
type watchPanel struct{ baseDecider }

func (w watchPanel) prompt() string {
	seat := w.state().Seat()
	switch {
	case w.botsPaused:
		return "is paused."
	case w.client.Paused():
		return "waits for the gamemaster, who has paused the duel."
	case seat.Taken():
		return "is played by the computer, as a " + seat.Level.String() + "."
	case !w.client.Asked():
		return "is deciding."
	}
	return "waits."
}

func (w watchPanel) actions() []widget.Action { return widget.Centered([]widget.Action{w.action()}) }

func (w watchPanel) action() widget.Action {
	if w.assistant.AnyWaiting() {
		return widget.NewAction("Stop waiting", widget.Space, func() { w.later(w.stopWaiting) })
	}
	if back := w.handOvers(game.Human); len(back) > 0 && !w.client.Paused() {
		return widget.NewAction("Take back command", widget.Space, func() { w.give(back...) })
	}
	if w.playsAnyUnit() && w.client.Paused() {
		return widget.NewAction("The duel is paused", "", nil).Unless(rules.Refusal("only the gamemaster can go on"))
	}
	if w.playsAnyUnit() {
		label := "Your opponent is deciding"
		if w.teammateDecides() {
			label = "Your teammate is deciding"
		}
		return widget.NewAction(label, "", nil).Unless(rules.Refusal("it is not your decision"))
	}
	pause := widget.NewAction("Pause", widget.Space, func() { w.botsPaused = !w.botsPaused }).Named("Pause")
	if w.botsPaused {
		pause.Label = "Go on"
		pause.Selected = true
	}
	return pause
}

func (w watchPanel) teammateDecides() bool {
	entrants := w.state().Setup().Entrants
	for id, e := range entrants {
		if w.client.Actor().Units.Has(game.UnitID(id)) && e.Team == entrants[w.state().Pending.Unit].Team {
			return true
		}
	}
	return false
}

func (w watchPanel) stopWaiting() {
	w.assistant.StopWaiting()
	w.refresh()
}
