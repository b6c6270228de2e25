package game

import "slices"

// Fork is a copy that can be played on without changing the first.
func (d *Duel) Fork() *Duel {
	fork := *d
	fork.turns, fork.commands = slices.Clip(d.turns), slices.Clip(d.commands)
	fork.log, fork.undo = slices.Clip(d.log), slices.Clip(d.undo)
	return &fork
}

// Until is the duel as a turn began, counting from 1, to be looked at and not played.
// A turn beyond the last gives the duel as it is.
func (d *Duel) Until(turn int) *Duel {
	if turn < 1 || turn > len(d.turns) {
		return d.Fork()
	}
	then := d.turns[turn-1]
	return &Duel{
		Label: d.Label, Dice: then.Dice, state: then.State, turns: slices.Clip(d.turns[:turn]),
		commands: slices.Clip(d.commands[:then.Commands]), log: slices.Clip(d.log[:then.Events]),
	}
}

// From is a duel that goes on from the beginning of a turn with other dice. The first is unchanged.
func (d *Duel) From(turn int, dice Dice) *Duel {
	fork := d.Until(turn)
	fork.Dice = dice
	if turn < 1 || turn > len(d.turns) {
		return fork
	}
	r := fork.referee(fork.state.Clone())
	r.resume()
	fork.state, fork.log = r.State, r.log
	return fork
}

// resume runs on from the moment at which a turn was recorded.
func (r *referee) resume() {
	r.before = r.Board
	r.announcePhase()
	r.advance()
}
