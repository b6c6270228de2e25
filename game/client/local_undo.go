package client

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
		l.duel.UndoTwist()
		l.undoUntilAsked()
	}
	l.save()
	l.listener.Undone()
}

func (l *Local) undoUntilAsked() {
	for !l.Asked() {
		if l.duel.Undo() != nil {
			return
		}
	}
}
