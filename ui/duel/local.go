package duel

import (
	"mechduel/game"
	"mechduel/game/client"
	"mechduel/rules"
)

// Host is the surroundings of a duel that New sets up.
type Host interface {
	Surroundings
	// Changed is called after each command or undo.
	Changed()
	// Roll asks the players for the dice of a step, and then calls back with them.
	Roll(step game.Rehearsal, then func([]rules.Die))
}

// New is Open for a duel that is kept in this program.
func New(d *game.Duel, host Host) *Screen {
	local := client.NewLocal(d)
	local.Save = func(*game.Duel) { host.Changed() }
	local.AskForDice = func(request client.DiceRequest) { host.Roll(request.Step, request.Done) }
	return Open(local, host)
}

// Duel is the duel being played: all of it if it is kept in this program, and otherwise what the players may know.
func (sc *Screen) Duel() *game.Duel {
	if local, isLocal := sc.client.(*client.Local); isLocal {
		return local.Duel()
	}
	return sc.client.History()
}

// Teach makes the duel a lesson. It must be kept in this program.
func (sc *Screen) Teach(c Coach) {
	if local, isLocal := sc.client.(*client.Local); isLocal {
		local.Script = c.Unasked
	}
	sc.Coach = c
	sc.notices = notices{}
	sc.refresh()
}
