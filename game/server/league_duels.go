package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/online"
	"mechduel/game/server/ledger"
)

// openFixture opens a fixture's duel. Both members may ask at once, so asking for one that is open is no fault.
func (l *leagues) openFixture(r *http.Request) (remote.View, error) {
	return alter(l, r, func(b *book, caller leagueCaller, asked remote.Opening) error {
		if asked.Fixture == nil {
			return refuse(http.StatusBadRequest, "this needs a fixture")
		}
		f, _ := b.league.Fixture(*asked.Fixture)
		_, plays := f.SideOf(caller.member)
		switch {
		case !caller.organises() && !plays:
			return refuse(http.StatusForbidden, "that is not your fixture")
		case f.UnderWay() && f.Duel.Online():
			return nil
		}
		if err := b.checkRevision(asked.Revision); err != nil {
			return err
		}
		duel, err := l.openDuelFor(r.Context(), b, *asked.Fixture)
		if err != nil {
			return err
		}
		return l.apply(r.Context(), b, league.Start{Fixture: *asked.Fixture, Duel: duel}, caller)
	})
}

// openDuelFor gives each seat to the secret of its member. The watchers' secret is for the public page in the end.
func (l *leagues) openDuelFor(ctx context.Context, b *book, id league.FixtureID) (duel league.Duel, err error) {
	setup, err := b.league.Setup(id)
	if err != nil {
		return duel, againstTheRules(err)
	}
	watch, watchers := newSecret(online.Watcher)
	wanted := opening{id: rand.Text(), setup: setup, terms: remote.DuelTerms(), secrets: []ledger.Seat{watchers}}
	for i, seat := range online.SeatsOf(&setup) {
		member := b.league.Fixtures[id].Members[game.Team(seat.Units[0])]
		hash, err := l.ledger.SecretHashOf(ctx, b.id, member)
		if err != nil {
			return duel, err
		}
		wanted.secrets = append(wanted.secrets, ledger.Seat{SecretHash: hash, Seat: online.SeatID(i)})
	}
	return league.Duel{ID: wanted.id, Watch: watch}, l.open(ctx, wanted)
}

// collectResults runs whenever a league is looked at, so one that nobody looks at costs nothing.
func (l *leagues) collectResults(ctx context.Context, b *book) error {
	for id := league.FixtureID(0); int(id) < len(b.league.Fixtures); id++ {
		f := b.league.Fixtures[id]
		if !f.UnderWay() || !f.Duel.Online() {
			continue
		}
		change, err := l.outcomeOf(ctx, id, f.Duel.ID)
		if change != nil {
			err = l.apply(ctx, b, change, leagueCaller{})
		}
		if errors.Is(err, ledger.ErrTaken) {
			return err
		}
		if err != nil {
			// One duel's fault does not hold the league up. The organiser can abandon it, or type its result.
			l.logFault(ctx, "collecting a league's result", f.Duel.ID, err)
		}
	}
	return nil
}

// outcomeOf is the change that a fixture's duel calls for, or nil while it goes on.
func (l *leagues) outcomeOf(ctx context.Context, id league.FixtureID, duel string) (league.Change, error) {
	finished, err := l.finished(ctx, duel)
	switch {
	case errors.Is(err, ledger.ErrUnknown):
		return league.Clear{Fixture: id}, nil // it lay idle until the server forgot it
	case err != nil || finished == nil:
		return nil, err
	}
	return league.Conclude{Fixture: id, Result: *league.ResultOf(finished)}, nil
}
