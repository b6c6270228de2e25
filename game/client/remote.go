package client

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/rules"
)

// Remote is a seat at a duel that a server keeps. It reconnects by itself until it is closed.
//
// It is a Client only once Begun. Refresh keeps its Room up to date, and Poll its duel, so that a screen can finish
// showing one thing before it takes in the next.
type Remote struct {
	link     online.Link
	line     *line
	close    context.CancelFunc
	open     context.Context
	listener Listener

	// latest is what had come by the last Refresh, and shown what had by the last Poll.
	latest, shown Snapshot
	// outcomes brings the answers to requests.
	outcomes chan outcome
	// sending is set from when a request that changes the duel is made until that change shows, or it is refused.
	sending *pending
	// doubted is an order that the server has called stale, until the duel shows whether a copy of it was carried out.
	doubted *pending
}

// pending is a request that is to change the duel.
type pending struct {
	// answers is the revision that it was made at.
	answers online.Revision
	since   time.Time
	// first is an order's first command, and place where that would stand among the duel's. A takeback has none.
	first game.Command
	place int
}

func (p *pending) wasCarriedOutIn(duel *game.Duel) bool {
	given := duel.Commands()
	return p.place < len(given) && reflect.DeepEqual(given[p.place].Command, p.first)
}

type outcome struct {
	of      *pending
	failure error
}

// Join takes the seat that a link holds. It returns at once, and connects in the background.
func Join(link online.Link) *Remote {
	r := &Remote{link: link, line: newLine(link), listener: deaf{}, outcomes: make(chan outcome, 16)}
	r.open, r.close = context.WithCancel(context.Background())
	go r.line.keepUp(r.open)
	return r
}

// Close hangs up. The seat stays the link's.
func (r *Remote) Close() { r.close() }

// Link is the seat's.
func (r *Remote) Link() online.Link { return r.link }

// Latest is all that had come by the last Refresh. Its duel may be ahead of State.
func (r *Remote) Latest() *Snapshot { return &r.latest }

// Begun reports whether there is a duel to show.
func (r *Remote) Begun() bool { return r.shown.duel != nil }

// Listen names who is to be told of updates.
func (r *Remote) Listen(listener Listener) { r.listener = listener }

// Refresh takes in what has come from the server, and reports whether anything has. It never blocks.
func (r *Remote) Refresh() (changed bool) {
	if now := r.line.snapshot(); now.serial != r.latest.serial {
		r.latest = now
		changed = true
		r.showIfNothingWasPlayed()
	}
	for len(r.outcomes) > 0 {
		r.settle(<-r.outcomes)
		changed = true
	}
	r.settleDoubt()
	return changed
}

// showIfNothingWasPlayed takes in a change to the room alone at once, so that it makes no command stale.
func (r *Remote) showIfNothingWasPlayed() {
	was := r.shown.duel
	switch {
	case was == nil:
		r.show()
	case len(r.latest.duel.Commands()) == len(was.Commands()) && continues(r.latest.duel, was):
		r.show()
		// The same state, so that a plan or a suggestion that is being made for it still holds.
		r.shown.duel = was
	}
}

func (r *Remote) show() {
	r.shown = r.latest
	if r.sending != nil && r.shown.Status.Revision > r.sending.answers {
		r.sending = nil
	}
}

// continues reports whether one duel has all the commands of another.
func continues(now, was *game.Duel) bool {
	had := was.Commands()
	same := func(a, b game.Given) bool { return reflect.DeepEqual(a, b) }
	return len(now.Commands()) >= len(had) && slices.EqualFunc(had, now.Commands()[:len(had)], same)
}

func (r *Remote) settle(o outcome) {
	stale := online.StatusOf(o.failure) == online.StatusStaleRevision
	switch {
	case o.failure == nil:
		return
	case stale && o.of != nil && o.of.first != nil:
		r.doubted = o.of
		return
	case stale:
		o.failure = errOvertaken
	}
	if o.of == r.sending {
		r.sending = nil
	}
	r.listener.Refused(o.failure)
}

// settleDoubt tells of a stale order only if it was not carried out. A copy that the network made can overtake it.
func (r *Remote) settleDoubt() {
	order := r.doubted
	if order == nil || r.latest.Status.Revision <= order.answers {
		return
	}
	r.doubted = nil
	if !order.wasCarriedOutIn(r.latest.duel) {
		r.listener.Refused(errOvertaken)
	}
}

var (
	errOvertaken = errors.New("something else happened first, so that was not done")
	errSending   = rules.Refusal("your last order is still on its way")
)

// Poll takes in the others' play, and reports whether anything changed.
func (r *Remote) Poll() bool {
	// A longer absence is not worth sitting through. The log tells it.
	const mostTurnsShown = 2
	changed := r.Refresh()
	if r.latest.Status.Revision == r.shown.Status.Revision {
		return changed
	}
	was := r.shown.duel
	r.show()
	if continues(r.shown.duel, was) && r.State().Turn-was.State().Turn <= mostTurnsShown {
		r.listener.Played(was.State(), len(was.Log()))
	} else {
		r.listener.Undone()
	}
	return true
}

// State is the duel as far as it has been taken in.
func (r *Remote) State() *game.State { return r.shown.duel.State() }

// Log is every event so far.
func (r *Remote) Log() []game.Record { return r.shown.duel.Log() }

// History is the duel with no dice, and no secrets but this seat's.
func (r *Remote) History() *game.Duel { return r.shown.duel }

// Paused reports whether the gamemaster has paused the duel.
func (r *Remote) Paused() bool { return r.shown.duel.Paused() }

// Actor is the seat's units.
func (r *Remote) Actor() game.Actor { return r.shown.Status.Room.Actor(r.shown.Status.Seat) }

// Asked reports whether the pending decision is this seat's.
func (r *Remote) Asked() bool {
	s := r.State()
	return s.Result == nil && !r.Paused() && r.Actor().Units.Has(s.Pending.Unit)
}

// Waiting is how long a request that changes the duel has been on its way, or 0.
func (r *Remote) Waiting() time.Duration {
	if r.sending == nil || r.latest.Status.Revision > r.sending.answers {
		return 0
	}
	return time.Since(r.sending.since)
}

// Submit sends some commands. Until they have been answered, any more are ignored, as a double click's would be.
func (r *Remote) Submit(commands ...game.Command) {
	if r.sending != nil {
		return
	}
	seen := &r.shown
	// These answer no decision, so it does not matter what has happened since.
	switch commands[0].(type) {
	case game.Concede, game.Pause:
		seen = &r.latest
	}
	order := online.Order{Revision: new(seen.Status.Revision)}
	for _, c := range commands {
		order.Commands = append(order.Commands, game.Given{Command: c})
	}
	sending := &pending{answers: seen.Status.Revision, first: commands[0], place: len(seen.duel.Commands())}
	change(r, "/commands?brief", sending, order)
}

// CanUndo says why no takeback can be asked for, if none can.
func (r *Remote) CanUndo() error {
	switch {
	case r.sending != nil:
		return errSending
	case r.shown.noTakeback != "":
		return rules.Refusal(r.shown.noTakeback)
	}
	return nil
}

// Undo asks the other players for a takeback. With none to ask, it is granted at once.
func (r *Remote) Undo() {
	if err := r.CanUndo(); err != nil {
		r.listener.Refused(err)
		return
	}
	r.Consent(true)
}

// Consent agrees to a takeback or declines it. For the seat that asked, declining withdraws the request.
func (r *Remote) Consent(agree bool) {
	if r.Waiting() == 0 {
		revision := r.latest.Status.Revision
		change(r, "/takeback", &pending{answers: revision}, online.Consent{Revision: &revision, Agree: agree})
	}
}
