package server

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/online"
)

// view is a duel as one visitor may know it, for the plain API.
type view struct {
	online.Status
	// Unit is the visitor's first, and null for one who has none.
	Unit *game.UnitID `json:"unit"`
	// Pending is null before the duel and after it. State is null before it, and in a brief view.
	Pending *game.Decision `json:"pending"`
	Result  *game.Result   `json:"result"`
	State   *game.State    `json:"state"`
	// Events is the end of the log, which has Logged in all.
	Events []game.Record `json:"events"`
	Logged int           `json:"logged"`
	// Chat is told only with the log.
	Chat []online.Line `json:"chat,omitempty"`
}

func (s *Server) look(r *http.Request) (view, error) {
	return visit(s, r, func(t *table, v visitor) (view, error) {
		const noEvents = 1 << 30
		return t.viewFor(v.seat, r, noEvents), nil
	})
}

func (s *Server) glance(r *http.Request) (online.Status, error) {
	return visit(s, r, func(t *table, v visitor) (online.Status, error) { return t.statusFor(v.seat), nil })
}

// viewFor has the log from some event on, unless the request asks for it from another.
func (t *table) viewFor(seat online.SeatID, r *http.Request, firstEvent int) view {
	seen := view{Status: t.statusFor(seat), Events: []game.Record{}}
	if asked, err := strconv.Atoi(r.URL.Query().Get("events")); err == nil {
		firstEvent = asked
		seen.Chat = t.chat
	}
	if t.room.Plays(seat) {
		seen.Unit = &t.room.Seats[seat].Units[0]
	}
	if t.duel == nil {
		return seen
	}
	log := t.duel.Log()
	state := t.duel.State().SeenBy(t.room.Actor(seat))
	seen.Result = state.Result
	seen.Logged = len(log)
	if !t.over() {
		seen.Pending = &state.Pending
	}
	if !r.URL.Query().Has("brief") {
		seen.State = state
		seen.Events = append(seen.Events, log[max(0, min(firstEvent, len(log))):]...)
	}
	return seen
}

func (t *table) statusFor(seat online.SeatID) online.Status {
	status := online.Status{
		Revision: t.revision,
		Seat:     seat,
		Room:     t.room.Room,
		Title:    titleOf(t.setup()),
		Asked:    t.asked(),
		YourTurn: t.waitsFor(seat),
		SeedHash: t.seed.Hash(),

		OlderRules: t.room.Begun && t.room.Protocol != online.Protocol,
	}
	if !t.room.Deadline.IsZero() {
		status.SecondsLeft = new(max(0, time.Until(t.room.Deadline).Seconds()))
	}
	if t.duel != nil {
		status.Turn = max(1, t.duel.State().Turn)
	}
	if t.over() {
		status.Verdict = narrate.Verdict(t.setup(), *t.duel.State().Result)
		status.Seed = t.seed.String()
	}
	return status
}

func (st *standing) waitsFor(seat online.SeatID) bool {
	switch {
	case st.duel == nil:
		return st.room.Plays(seat) && !st.room.Seats[seat].Ready
	case st.room.Takeback != nil && slices.Contains(st.room.Takeback.Awaits, seat):
		return true
	case seat == online.Gamemaster:
		return !st.over() && st.duel.Paused()
	}
	return st.asked() == seat
}

func titleOf(setup *game.Setup) string {
	var sides []string
	for _, team := range setup.Teams() {
		sides = append(sides, narrate.Side(setup, team))
	}
	return strings.Join(sides, " v ") + ", in " + setup.Sheet.Name
}

// ending gives a finished duel whole, with its dice and whatever was hidden, so that anybody at it can check it.
func (s *Server) ending(r *http.Request) (online.Ending, error) {
	return visit(s, r, func(t *table, _ visitor) (online.Ending, error) {
		if !t.over() {
			return online.Ending{}, againstTheRules(errors.New("this duel is not over"))
		}
		save, err := t.duel.Save()
		return online.Ending{Save: string(save), Seed: t.seed.String()}, err
	})
}

// finished is a duel that is over, or nil while it is not. It gives ledger.ErrUnknown if there is no such duel.
func (s *Server) finished(ctx context.Context, id string) (duel *game.Duel, err error) {
	head, err := s.ledger.Head(ctx, id)
	if err != nil {
		return nil, err
	}
	err = s.atTable(ctx, id, head, func(t *table) error {
		if t.over() {
			duel = t.duel
		}
		return nil
	})
	return duel, err
}
