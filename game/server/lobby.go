package server

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/online"
	"mechduel/game/server/ledger"
)

// sit takes a player's choices, and begins the duel once every seat is ready.
func (s *Server) sit(r *http.Request) (online.Status, error) {
	return act(s, r, s.limits.UploadBytes, func(t *table, v visitor, chosen online.Sitting) (online.Status, error) {
		next, err := s.seated(t, v.seat, chosen)
		if err == nil {
			err = s.store(t, next)
		}
		return t.statusFor(v.seat), err
	})
}

func (s *Server) seated(t *table, id online.SeatID, chosen online.Sitting) (next standing, err error) {
	const mostChanges = 200
	switch {
	case !t.room.Plays(id):
		return next, refuse(http.StatusForbidden, "only a player has a seat to be ready in")
	case t.room.Begun:
		return next, refuse(http.StatusConflict, "the duel has begun")
	case t.revision >= mostChanges:
		return next, refuse(http.StatusRequestEntityTooLarge, "this lobby has had all the changes that one may")
	}
	next = t.draft()
	seat := &next.room.Seats[id]
	seat.Ready = chosen.Ready
	if len(chosen.Mechs) > 0 {
		if next.lobby, err = s.withChoices(t, seat.Units, chosen.Mechs); err != nil {
			return next, againstTheRules(err)
		}
		seat.Name = online.SeatName(next.lobby, seat.Units)
	}
	if slices.ContainsFunc(next.room.Seats, func(each online.Seat) bool { return !each.Ready }) {
		return next, nil
	}
	if err := next.begin(t.seed); err != nil {
		return next, againstTheRules(err)
	}
	return next, nil
}

func (s *Server) withChoices(t *table, units []game.UnitID, choices []online.Choice) (*game.Setup, error) {
	if len(choices) != len(units) {
		return nil, fmt.Errorf("that seat has %d 'Mechs", len(units))
	}
	setup := *t.lobby
	setup.Entrants = slices.Clone(setup.Entrants)
	for i, choice := range choices {
		e := &setup.Entrants[units[i]]
		e.Name = cmp.Or(online.OneLine(choice.Name), e.Name)
		e.Mech = e.Mech.Clone()
		if choice.Design != "" && t.room.Terms.FixedMechs {
			return nil, errors.New("in this duel, the 'Mechs cannot be changed")
		}
		if choice.Design != "" {
			design, err := s.design(choice.Design)
			if err != nil {
				return nil, err
			}
			e.Mech = e.Mech.Remounted(design)
		}
		e.Mech.Paint = *cmp.Or(choice.Paint, &e.Mech.Paint)
		if err := e.Mech.SetTICs(choice.TICs); err != nil {
			return nil, err
		}
	}
	return &setup, fitForOnline(&setup)
}

// begin takes a draft from its lobby to the duel's first decision.
func (st *standing) begin(seed online.Seed) (err error) {
	st.duel, err = game.NewDuel(bot.ForExhibition(bot.Prepare(*st.lobby)), seed.Dice())
	if err != nil {
		return err
	}
	st.lobby = nil
	st.room.Begun = true
	st.room.Protocol = online.Protocol
	st.restartClock()
	return nil
}

// rematch opens the lobby of a duel like one that is over, for the same secrets. Asking again finds the same one.
func (s *Server) rematch(r *http.Request) (online.Status, error) {
	return act(s, r, s.limits.BodyBytes, func(t *table, v visitor, _ struct{}) (status online.Status, err error) {
		switch {
		case !t.over():
			return status, againstTheRules(errors.New("this duel is not over"))
		case t.room.Rematch == nil:
			err = s.openRematch(r, t, v.seat)
		}
		return t.statusFor(v.seat), err
	})
}

func (s *Server) openRematch(r *http.Request, t *table, asker online.SeatID) error {
	if err := s.mayCreate(r); err != nil {
		return err
	}
	secrets, err := s.ledger.Seats(r.Context(), t.id)
	if err != nil {
		return err
	}
	again := opening{id: derivedID("rematch of " + t.id), setup: *t.setup(), terms: t.room.Terms, secrets: secrets}
	again.setup.Limits = t.room.Limits
	// It is there already if an earlier request got this far, and no further.
	if err := s.open(r.Context(), again); err != nil && !errors.Is(err, ledger.ErrTaken) {
		return err
	}
	next := t.draft()
	next.room.Rematch = &online.Rematch{ID: again.id, By: asker}
	return s.store(t, next)
}

// derivedID is a duel's id that any server would choose for the same occasion, so that only one is opened.
func derivedID(occasion string) string {
	const letters = 26
	hash := sha256.Sum256([]byte(occasion))
	return base32.StdEncoding.EncodeToString(hash[:])[:letters]
}
