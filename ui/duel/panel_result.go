package duel

import (
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// resultPanel is the screen once the duel is over.
type resultPanel struct{ baseDecider }

func (p resultPanel) prompt() string {
	if p.telling.encore {
		return "The last blow, again."
	}

	return narrate.Verdict(p.state().Setup(), *p.state().Result) + "."
}

func (p resultPanel) actions() []widget.Action {
	if p.show.Untold() > 0 && !p.telling.encore {
		return nil
	}
	return []widget.Action{confirmAction("Result", p.showResult)}
}
