package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"sync"

	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/online"
	"mechduel/game/server/ledger"
	"mechduel/maps/textfile"
)

// book is one league in memory. Hold its lock to use it. It changes only once the ledger has.
type book struct {
	sync.Mutex
	id string
	// revision is 0 until it has been loaded.
	revision remote.Revision
	league   league.League
	file     []byte
	// page is nil until somebody has asked for this revision's.
	page []byte
}

func (b *book) turnTo(version ledger.LeagueVersion, l league.League) {
	b.revision = version.Revision
	b.file = version.File
	b.league = l
	b.page = nil
}

var errLeagueStale = refuse(http.StatusConflict, "the league has changed since that revision: look at it again")

func (b *book) checkRevision(answered *remote.Revision) error {
	switch {
	case answered == nil:
		return refuse(http.StatusBadRequest, "this needs the revision that it answers")
	case *answered != b.revision:
		return errLeagueStale
	}
	return nil
}

// atBook does something with a league as it now is, with the result of every duel that has ended.
// It gives ledger.ErrUnknown if there is no such league.
func (l *leagues) atBook(ctx context.Context, id string, do func(*book) error) error {
	const mostTries = 3
	b := l.books.get(id, func() *book { return &book{id: id} })
	b.Lock()
	defer b.Unlock()
	// If another server has stored something first, the work is done again on what it stored.
	for range mostTries {
		err := l.catchUpWithLedger(ctx, b)
		if err == nil {
			err = l.collectResults(ctx, b)
		}
		if err == nil {
			err = do(b)
		}
		if !errors.Is(err, ledger.ErrTaken) {
			return err
		}
	}
	return errLeagueStale
}

func (l *leagues) catchUpWithLedger(ctx context.Context, b *book) error {
	latest, err := l.ledger.LoadLeague(ctx, b.id, b.revision)
	if err != nil || latest.Revision == b.revision {
		return err
	}
	f, err := league.Read(textfile.File{Name: "league " + b.id, Text: string(latest.File)}, l.designs)
	if err == nil {
		b.turnTo(latest, f.League)
	}
	return err
}

// apply makes a change and stores it, or refuses it.
func (l *leagues) apply(ctx context.Context, b *book, c league.Change, by leagueCaller) error {
	// Fresh dice for each change, so that there are none to come for anybody to learn.
	var seed online.Seed
	_, _ = rand.Read(seed[:]) // it never fails
	changed, err := b.league.Apply(c, new(seed.Dice()))
	if err != nil {
		return againstTheRules(err)
	}
	next := ledger.LeagueVersion{Revision: b.revision + 1}
	if next.File, err = l.fileOf(changed); err != nil {
		return err
	}
	if len(changed.Members) != len(b.league.Members) {
		next.Secrets = hashesFor(by.secret, changed)
	}
	// What a person brings may take half of the room, so that there is always room for results.
	grew := len(next.File) > len(b.file)
	if bringsDesigns(c) && grew && len(next.File) > l.limits.leagueBytes()/2 {
		return errLeagueTooLarge
	}
	if err := l.ledger.UpdateLeague(context.WithoutCancel(ctx), b.id, next); err != nil {
		return err
	}
	b.turnTo(next, changed)
	return nil
}

func bringsDesigns(c league.Change) bool {
	switch c.(type) {
	case league.Join, league.Edit, league.Remount, league.SetTerms:
		return true
	}
	return false
}

var errLeagueTooLarge = refuse(http.StatusRequestEntityTooLarge, "the league would be too large for this server")

func (l *leagues) fileOf(kept league.League) ([]byte, error) {
	file, err := league.Write(league.File{League: kept})
	switch {
	case err != nil:
		return nil, againstTheRules(err)
	case len(file) > l.limits.leagueBytes():
		return nil, errLeagueTooLarge
	}
	return file, nil
}
