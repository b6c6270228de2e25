package duel

import (
	"fmt"
	"mechduel/game"
	"mechduel/ui/widget"
	"slices"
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
	return "No shot this turn, but there is still a choice. Enter goes on."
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
		choice.Name, choice.Key = fmt.Sprint("choice ", i+1), widget.Key(fmt.Sprint(i+1))
		choices = append(choices, choice)
	}
	shown := min(mostButtons, len(choices))
	more := a.moreAction(func() []widget.Action { return slices.Clone(choices[shown:]) })
	goOn := widget.Action{
		Button: widget.Button{Name: "Hold", Label: "GO ON", Key: widget.Enter, Look: widget.Primary, Centered: true},
		Do:     func() { a.give(game.Pass{}) },
	}
	return append(choices[:shown:shown], more, goOn)
}
