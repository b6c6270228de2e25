package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/rules"
)

// suggestible is a decider that can hold a command for the player to confirm.
type suggestible interface{ takeUp(c game.Command) }

// suggest puts the computer's choice in the player's hand, unconfirmed, and says why.
func (sc *Screen) suggest(a bot.Advice) {
	last := a.Commands[len(a.Commands)-1]
	sc.Propose(last)
	sc.suggested = a.Commands
	howToFollow := sc.worded(" {K} again does it.", "")
	sc.notices.advice = narrate.Capital(narrate.Command(sc.state(), last)) + ": " + a.Why + "." + howToFollow
}

// Propose puts a move or an attack in the player's hand, unconfirmed.
func (sc *Screen) Propose(c game.Command) {
	if planner, canHold := sc.decider.(suggestible); canHold {
		planner.takeUp(c)
	}
}

func (m *movePlanner) takeUp(c game.Command) {
	switch c.(type) {
	case game.Jump:
		m.pinned = rules.Jump
	case game.Move, game.StandUp, game.Pass:
		m.pinned = rules.Still
	default:
		return
	}
	m.zones = nil
	m.adopt(c, nil)
}

func (f *firePlanner) takeUp(c game.Command) {
	if fire, fires := c.(game.Fire); fires {
		f.fire = fire
		f.fire.More = false
		f.holds = false
	}
}

func (st *strikePlanner) takeUp(c game.Command) {
	strike, strikes := c.(game.Strike)
	if !strikes {
		return
	}
	st.aimAt(strike.Target)
	if i := slices.IndexFunc(st.blows, func(b advice.Blow) bool { return b.Command == strike }); i >= 0 {
		st.picked = i
	}
}
