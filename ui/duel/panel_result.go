package duel

import (
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// watchPrompt stands in for the verdict until the last blow has landed.
const watchPrompt = "The dice are rolling…"

// resultPanel is the screen once the duel is over.
type resultPanel struct{ baseDecider }

func (p resultPanel) prompt() string {
	if p.telling.encore {
		return "The last blow, again."
	}
	if p.show.Untold() > 0 {
		return watchPrompt
	}
	return narrate.Verdict(p.state().Setup(), *p.state().Result) + "."
}

func (p resultPanel) actions() []widget.Action {
	if p.show.Untold() > 0 && !p.telling.encore {
		return nil
	}
	return []widget.Action{confirmAction("Result", p.showResult)}
}
