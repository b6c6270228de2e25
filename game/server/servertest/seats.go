package servertest

import (
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
)

// Seat is the game's own client, at one seat of a duel under test.
type Seat struct {
	*client.Remote
	t testing.TB
	// Refusals lists what it has been refused.
	Refusals []error
}

// Join takes a seat, and waits until the server has been heard from.
func Join(t testing.TB, link online.Link) *Seat {
	t.Helper()
	s := &Seat{Remote: client.Join(link), t: t}
	t.Cleanup(s.Close)
	s.Listen(listener{s})
	s.Await("a first word", func() bool { return s.Latest().Heard || s.Latest().Trouble != nil })
	return s
}

type listener struct{ seat *Seat }

func (listener) Played(*game.State, int) {}
func (listener) Undone()                 {}
func (l listener) Refused(why error)     { l.seat.Refusals = append(l.seat.Refusals, why) }

// Await takes in what the server says until a condition holds.
func (s *Seat) Await(what string, holds func() bool) {
	s.t.Helper()
	const patience = time.Minute
	for began := time.Now(); ; time.Sleep(time.Millisecond) {
		s.Poll()
		if holds() {
			return
		}
		if time.Since(began) > patience {
			s.t.Fatalf("gave up waiting for %s, with %+v, %v and %v", what, s.Status(), s.Latest().Trouble, s.Refusals)
		}
	}
}

// Status is the latest.
func (s *Seat) Status() *online.Status { return &s.Latest().Status }

// Reach waits for a revision.
func (s *Seat) Reach(revision online.Revision) {
	s.t.Helper()
	s.Await("a revision", func() bool { return s.Status().Revision >= revision })
}

// Does makes a request, and waits until the duel has changed. It fails the test if the request is refused.
func (s *Seat) Does(request func()) {
	s.t.Helper()
	before := s.Status().Revision
	request()
	s.Await("an answer", func() bool { return s.Status().Revision > before || len(s.Refusals) > 0 })
	if len(s.Refusals) > 0 {
		s.t.Fatal(s.Refusals)
	}
}

// Gives is Does for some commands.
func (s *Seat) Gives(commands ...game.Command) {
	s.t.Helper()
	s.Does(func() { s.Submit(commands...) })
}
