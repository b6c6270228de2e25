package client

import "mechduel/game"

// CanUndo says why nothing can be taken back, if nothing can.
func (l *Local) CanUndo() error { return l.duel.CanUndo() }

// Undo takes back the last command, with any twist that went with it, and any answers of the computer's.
func (l *Local) Undo() {
	if err := l.duel.Undo(); err != nil {
		l.listener.Refused(err)
		return
	}
	l.finishUndoing()
}

// cancelRolling takes back a command that is still waiting for its dice.
func (l *Local) cancelRolling() {
	l.duel.ForgetRolls()
	l.finishUndoing()
}

func (l *Local) finishUndoing() {
	if !l.Paused() {
		l.undoTwist()
		l.undoUntilAsked()
	}
	l.save()
	l.listener.Undone()
}

// undoTwist takes back a twist that was given together with an attack, and not in a Reaction Phase of its own.
func (l *Local) undoTwist() {
	given := l.duel.Commands()
	s := l.duel.State()
	if len(given) == 0 || s.Reacting {
		return
	}
	last := given[len(given)-1]
	if _, isTwist := last.Command.(game.Twist); isTwist && last.By == s.Pending.Unit {
		_ = l.duel.Undo() // if it is past undoing, it stands
	}
}

func (l *Local) undoUntilAsked() {
	for !l.Asked() {
		if l.duel.Undo() != nil {
			return
		}
	}
}
