package duel

import (
	"slices"

	"mechduel/game"
	"mechduel/game/crowd"
	"mechduel/game/settings"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/sprites/sound"
)

// telling is how far the screen's words have got. They keep step with the show.
type telling struct {
	// untold is how many of the newest events the log has left out.
	untold int
	// announceFrom is the first event that the announcer has yet to answer, while an announcement is due.
	announceFrom    int
	announcementDue bool
	// crowd is its mind on what has been told, and heard on what it has answered.
	crowd, heard crowd.Meter
	// lastBlow is the show that ended the duel, until it has been played again. Encore is set while it is.
	lastBlow *render.Show
	encore   bool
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
	sc.telling.crowd = crowd.Watch(s.Setup(), log[:told])
	if sc.telling.announcementDue && sc.telling.untold == 0 {
		sc.telling.announcementDue = false
		sc.announce(sc.telling.announceFrom)
	}
}

// keepUpWithShow tells whatever has been shown since the last telling, and reports whether there was any.
func (sc *Screen) keepUpWithShow() bool {
	behind := sc.show.Untold() != sc.telling.untold && !sc.telling.encore
	if behind {
		sc.tell()
	}
	return behind
}

// abandonShow ends the show with no announcement, since the screen is going to another moment of the duel.
func (sc *Screen) abandonShow() {
	sc.show.Skip()
	sc.telling.announcementDue = false
	sc.telling.lastBlow = nil
	sc.telling.encore = false
}

// crowdsAnswer is the sound of the crowd's change of mind since it was last heard, if there is one.
func (t *telling) crowdsAnswer() (cue sound.Cue, changed bool) {
	now, was := t.crowd, t.heard
	t.heard = now
	favorite, has := now.Favorite()
	lastFavorite, had := was.Favorite()
	switch {
	case was.Teams == nil:
	case now.Points(crowd.Cruelty) < was.Points(crowd.Cruelty), now.Restless && !was.Restless:
		return sound.Boo, true
	case now.Points(crowd.Mercy) > was.Points(crowd.Mercy), has && (!had || favorite != lastFavorite):
		return sound.Cheer, true
	}
	return 0, false
}

// keepLastBlow puts the present show by, if it ends the duel with a blow.
func (sc *Screen) keepLastBlow(records []game.Record) {
	chosen := sc.host.Settings()
	isDamage := func(r game.Record) bool {
		_, damaged := r.Event.(game.Damaged)
		return damaged
	}
	result := sc.state().Result
	knockout := result != nil && result.Why != rules.TimeLimit && slices.ContainsFunc(records, isDamage)
	sc.telling.lastBlow = nil
	sc.telling.encore = false
	if knockout && sc.replay == nil && sc.Coach == nil && !chosen.ReducedMotion && chosen.Speed != settings.Instant {
		sc.telling.lastBlow = new(sc.show)
	}
}

// playLastBlowAgain starts it in slow motion, and reports whether there was one to play.
func (sc *Screen) playLastBlowAgain() bool {
	t := &sc.telling
	t.encore = t.lastBlow != nil
	if t.encore {
		sc.show = t.lastBlow.Climax()
		t.lastBlow = nil
	}
	return t.encore
}

// stateAsShown is the duel as it was when the show began, until the show has told everything.
func (sc *Screen) stateAsShown() *game.State { return sc.show.State(sc.state()) }

// unitAsShown is a unit without what is still to land on it.
func (sc *Screen) unitAsShown(id game.UnitID) *game.Unit {
	return sc.show.Unit(id, &sc.state().Units[id])
}
