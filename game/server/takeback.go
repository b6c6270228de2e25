package server

import (
	"errors"
	"net/http"
	"slices"

	"mechduel/game"
	"mechduel/game/online"
)

// takeback asks for one, answers such a request, or withdraws it.
func (s *Server) takeback(r *http.Request) (online.Status, error) {
	return act(s, r, s.limits.BodyBytes, func(t *table, v visitor, said online.Consent) (online.Status, error) {
		if err := t.checkUnderWay(said.Revision); err != nil {
			return online.Status{}, err
		}
		if int(t.revision) >= s.limits.Commands {
			return online.Status{}, errTooManyMoves
		}
		next := t.draft()
		err := next.consent(v.seat, said.Agree)
		if err == nil {
			err = s.store(t, next)
		}
		return t.statusFor(v.seat), err
	})
}

func (st *standing) consent(seat online.SeatID, agrees bool) error {
	open := st.room.Takeback
	awaited := open != nil && slices.Contains(open.Awaits, seat)
	switch {
	case awaited && agrees:
		others := slices.DeleteFunc(slices.Clone(open.Awaits), func(each online.SeatID) bool { return each == seat })
		st.room.Takeback = &online.Takeback{By: open.By, Awaits: others}
	case awaited:
		st.room.Takeback = &online.Takeback{By: open.By, Declined: true}
		return nil
	case agrees:
		if err := st.mayAskForTakeback(seat); err != nil {
			return againstTheRules(err)
		}
		st.room.Takeback = &online.Takeback{By: seat, Awaits: st.mustAgreeWith(seat)}
	case open != nil && open.By == seat && !open.Declined:
		st.room.Takeback = nil
		return nil
	default:
		return refuse(http.StatusForbidden, "no takeback waits for your answer")
	}
	if len(st.room.Takeback.Awaits) > 0 {
		return nil
	}
	return st.grantTakeback()
}

func (st *standing) grantTakeback() (err error) {
	st.duel, err = takenBack(st.duel, st.room.Actor(st.room.Takeback.By))
	st.room.Takeback = nil
	st.restartClock()
	return err
}

// mustAgreeWith lists the other players who are still in the fight. A gamemaster needs nobody's consent.
func (st *standing) mustAgreeWith(asker online.SeatID) (others []online.SeatID) {
	for seat := range online.SeatID(len(st.room.Seats)) {
		if asker != online.Gamemaster && seat != asker && len(st.unitsInTheFight(seat)) > 0 {
			others = append(others, seat)
		}
	}
	return others
}

// mayAskForTakeback says why a seat cannot, if it cannot.
func (st *standing) mayAskForTakeback(seat online.SeatID) error {
	open := st.room.Takeback
	switch {
	case seat == online.Watcher:
		return errors.New("a watcher can only watch")
	case st.duel == nil:
		return errNotBegun
	case st.over():
		return errOver
	case open != nil && open.Declined:
		return errors.New("a takeback has just been declined")
	case open != nil:
		return errors.New("a takeback has been asked for already")
	case st.duel.Paused() && seat != online.Gamemaster:
		return errPaused
	case !st.duel.Paused() && seat == online.Gamemaster:
		return errors.New("the gamemaster can undo only rulings, while the duel is paused")
	}
	_, err := takenBack(st.duel, st.room.Actor(seat))
	return err
}

// takenBack is a duel without an actor's last decision, or any since. What dice have answered stands.
func takenBack(d *game.Duel, actor game.Actor) (*game.Duel, error) {
	earlier := d.Fork()
	for earlier.CanUndo() == nil {
		given := earlier.Commands()
		last := given[len(given)-1]
		if !isNoConcession(last.Command) {
			return nil, errors.New("a concession stands")
		}
		if err := earlier.Undo(); err != nil {
			return nil, err
		}
		if actor.Gamemaster {
			return earlier, nil
		}
		if actor.Units.Has(last.By) {
			earlier.UndoTwist()
			return earlier, nil
		}
	}
	if earlier.State() == d.State() {
		return nil, d.CanUndo()
	}
	return nil, errors.New("you have decided nothing since the last die was rolled")
}
