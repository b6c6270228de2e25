package duel

import (
	"mechduel/game/narrate"
	"mechduel/ui/widget"
)

// resultPanel is the screen once the duel is over.
type resultPanel struct{ baseDecider }

func (p resultPanel) prompt() string {
	return narrate.Verdict(p.state().Setup(), *p.state().Result) + "."
}

func (p resultPanel) actions() []widget.Action {
	showResult := func() {
		p.resultShown = true
		p.host.Finished()
	}
	return []widget.Action{confirmAction("Result", showResult)}
}
