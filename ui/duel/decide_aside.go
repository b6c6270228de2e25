package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/ui/widget"
)

// asideChooser answers for a unit that has no attack, but could still do something that matters.
type asideChooser struct {
	baseDecider
	offers []game.Offer
}

func newAsideChooser(base baseDecider) *asideChooser {
	s := base.state()
	return &asideChooser{baseDecider: base, offers: s.Asides(s.Pending.Unit)}
}

func (a *asideChooser) prompt() string {
	return "No shot this turn, but there is still a choice." + a.worded(" Enter goes on.", "")
}

func (a *asideChooser) keys(u *widget.UI) {
	if u.Pressed(widget.Space) {
		a.give(game.Pass{})
	}
}

func (a *asideChooser) actions() []widget.Action {
	const mostButtons = 3
	var choices []widget.Action
	for i, offer := range a.offers {
		choice := a.commandAction(offer.Label, offer.Detail, offer.Command)
		choice.Key = widget.NumberKey(i)
		choices = append(choices, choice.Named(fmt.Sprint("choice ", i+1)))
	}
	shown := min(mostButtons, len(choices))
	more := a.moreAction(func() []widget.Action { return slices.Clone(choices[shown:]) })
	goOn := confirmAction("GO ON", a.pass).Named("Hold")
	return append(choices[:shown:shown], more, goOn)
}
