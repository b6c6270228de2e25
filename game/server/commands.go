package server

import (
	"errors"
	"net/http"
	"slices"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/script"
)

// mostAtOnce is how many commands may come in one order.
const mostAtOnce = 8

var (
	errNotBegun     = againstTheRules(errors.New("the duel has not begun: not every seat is ready"))
	errOver         = againstTheRules(errors.New("the duel is over"))
	errPaused       = refuse(http.StatusForbidden, "the gamemaster has paused the duel")
	errNotYours     = refuse(http.StatusForbidden, "it is not your decision")
	errTooManyMoves = refuse(http.StatusRequestEntityTooLarge, "this duel has had all the commands that one may: concede")
)

func (s *Server) command(r *http.Request) (view, error) {
	return act(s, r, s.limits.BodyBytes, func(t *table, v visitor, given online.Order) (view, error) {
		if err := t.checkUnderWay(given.Revision); err != nil {
			return view{}, err
		}
		commands, err := t.understand(v.seat, given)
		if err != nil {
			return view{}, err
		}
		if int(t.revision) >= s.limits.Commands && slices.ContainsFunc(commands, isNoConcession) {
			return view{}, errTooManyMoves
		}
		logged := len(t.duel.Log())
		next := t.draft()
		if err := next.play(t.room.Actor(v.seat), commands); err != nil {
			return view{}, err
		}
		if t.room.Plays(v.seat) {
			next.room.Seats[v.seat].Lapses = 0
		}
		if err := s.store(t, next); err != nil {
			return view{}, err
		}
		return t.viewFor(v.seat, r, logged), nil
	})
}

func isNoConcession(c game.Command) bool {
	_, concedes := c.(game.Concede)
	return !concedes
}

// checkUnderWay refuses a request unless the duel is being fought, and is at the revision that it answers.
func (t *table) checkUnderWay(answered *online.Revision) error {
	if err := t.checkRevision(answered); err != nil {
		return err
	}
	switch {
	case t.duel == nil:
		return errNotBegun
	case t.over():
		return errOver
	}
	return nil
}

// understand turns an order into commands.
func (t *table) understand(seat online.SeatID, given online.Order) (commands []game.Command, err error) {
	for _, each := range given.Commands {
		commands = append(commands, each.Command)
	}
	switch {
	case len(commands) > mostAtOnce:
		return nil, refuse(http.StatusRequestEntityTooLarge, "an order holds too many commands")
	case slices.Contains(commands, nil):
		return nil, refuse(http.StatusBadRequest, "a command is missing")
	case len(commands) > 0:
		return commands, nil
	case !t.room.Plays(seat):
		return nil, refuse(http.StatusForbidden, "the gamemaster's commands have no words")
	}
	unit := t.duel.State().Pending.Unit
	isAsked := t.room.SeatOf(unit) == seat
	if !isAsked {
		unit = t.unitInTheFight(seat)
	}
	// A refusal's words must give away no more than the seat may know.
	c, err := script.Parse(t.duel.SeenBy(t.room.Actor(seat)), unit, given.Text)
	if !isAsked && isNoConcession(c) {
		return nil, errNotYours
	}
	if err != nil {
		return nil, againstTheRules(err)
	}
	return []game.Command{c}, nil
}

// unitsInTheFight lists those of a seat's that are not out.
func (st *standing) unitsInTheFight(seat online.SeatID) []game.UnitID {
	isOut := func(id game.UnitID) bool { return st.duel.State().Units[id].Out != "" }
	return slices.DeleteFunc(slices.Clone(st.room.Seats[seat].Units), isOut)
}

// unitInTheFight is the first of a seat's that is not out or, if all are, its first.
func (st *standing) unitInTheFight(seat online.SeatID) game.UnitID {
	return append(st.unitsInTheFight(seat), st.room.Seats[seat].Units[0])[0]
}

// play gives some commands in a draft: all of them, or none.
//
// It stops after one that rolls dice. If a later refusal could undo that one, it would tell of the dice to come.
func (st *standing) play(actor game.Actor, commands []game.Command) error {
	before := st.duel
	duel := new(*before)
	for _, c := range commands {
		if err := duel.State().Permits(actor, c); err != nil {
			return refuse(http.StatusForbidden, err.Error())
		}
		if duel.Paused() && !game.IsRuling(c) && isNoConcession(c) {
			return errPaused
		}
		if _, err := duel.Do(c); err != nil {
			return againstTheRules(err)
		}
		if duel.CanUndo() != nil {
			break
		}
	}
	st.duel = duel
	st.room.Takeback = nil
	if occasionOf(duel) != occasionOf(before) {
		st.restartClock()
	}
	return nil
}
