package server

import (
	"time"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/online"
)

// grace is added to each allowance, for the line and for the show of what came before.
const grace = 3 * time.Second

// occasion is what a clock runs for. A command that leaves it the same, such as a twist, buys no more time.
type occasion struct {
	turn         int
	phase        game.Phase
	unit         game.UnitID
	question     game.Question
	paused, over bool
}

func occasionOf(d *game.Duel) occasion {
	s := d.State()
	return occasion{
		turn:     s.Turn,
		phase:    s.Phase,
		unit:     s.Pending.Unit,
		question: s.Pending.Question,
		paused:   d.Paused(),
		over:     s.Result != nil,
	}
}

// asked is the seat that must decide, or Nobody.
func (st *standing) asked() online.SeatID {
	if !st.playing() {
		return online.Nobody
	}
	return st.room.SeatOf(st.duel.State().Pending.Unit)
}

func (st *standing) restartClock() {
	st.room.Deadline = time.Time{}
	if allowance := st.room.Terms.Allowance(); allowance > 0 && st.asked() != online.Nobody {
		st.room.Deadline = time.Now().Add(allowance + grace)
	}
}

// enforceClock answers for a player whose time is up. It runs whenever a duel is looked at, so one that nobody
// looks at needs no timer.
func (s *Server) enforceClock(t *table) error {
	if t.room.Deadline.IsZero() || time.Now().Before(t.room.Deadline) {
		return nil
	}
	late := t.asked()
	next := t.draft()
	next.room.Seats[late].Lapses++
	if next.room.Seats[late].Lapses >= t.room.Terms.MostLapses() {
		next.forfeit(t.unitsInTheFight(late))
	} else {
		next.doNothing()
	}
	next.restartClock()
	return s.store(t, next)
}

// doNothing passes the pending decision or, where that cannot be done, answers it as a rookie would.
func (st *standing) doNothing() {
	state := st.duel.State()
	player := game.PlayerOf(state.Pending.Unit)
	if st.play(player, []game.Command{game.Pass{}}) == nil {
		return
	}
	if st.play(player, bot.Advise(state.SeenBy(player), game.Rookie).Commands) != nil {
		st.forfeit([]game.UnitID{state.Pending.Unit})
	}
}

func (st *standing) forfeit(units []game.UnitID) {
	for _, id := range units {
		_ = st.play(game.PlayerOf(id), []game.Command{game.Concede{Unit: id}}) // the duel may have ended with the last
	}
}
