package duel

import "mechduel/game"

// telling is how far the screen's words have got. They keep step with the show.
type telling struct {
	// untold is how many of the newest events the log has left out.
	untold int
	// announceFrom is the first event that the announcer has yet to answer, while an announcement is due.
	announceFrom    int
	announcementDue bool
}

// tell brings the log up to what has been shown and, once that is everything, lets the announcer speak.
func (sc *Screen) tell() {
	s := sc.state()
	log := sc.showing().Log()
	sc.telling.untold = sc.show.Untold()
	told := len(log) - sc.telling.untold
	reached := s.Turn
	if told < len(log) {
		reached = log[told].Turn
	}
	sc.log.update(s, log[:told], reached)
	if sc.telling.announcementDue && sc.telling.untold == 0 {
		sc.telling.announcementDue = false
		sc.announce(sc.telling.announceFrom)
	}
}

// keepUpWithShow tells whatever has been shown since the last telling, and reports whether there was any.
func (sc *Screen) keepUpWithShow() bool {
	behind := sc.show.Untold() != sc.telling.untold
	if behind {
		sc.tell()
	}
	return behind
}

// abandonShow ends the show with no announcement, since the screen is going to another moment of the duel.
func (sc *Screen) abandonShow() {
	sc.show.Skip()
	sc.telling.announcementDue = false
}

// unitAsShown is a unit without what is still to land on it.
func (sc *Screen) unitAsShown(id game.UnitID) *game.Unit {
	return sc.show.Unit(id, &sc.state().Units[id])
}
