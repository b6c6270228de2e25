package server

import (
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"golang.org/x/time/rate"

	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/server/ledger"
	"mechduel/maps/textfile"
)

// leagues is the part of a server that keeps leagues.
type leagues struct {
	*Server
	books cache[string, *book]
	// readers is by the address of one who asks for public pages.
	readers cache[string, *rate.Limiter]
}

// A league's limits follow from a duel's, so that whoever raises those raises these.

func (l Limits) leagues() int { return max(1, l.Duels/100) }

func (l Limits) leagueBytes() int { return 4 * int(l.UploadBytes) }

func (s *Server) routeLeagues() {
	const mostCached, mostReaders = 32, 50_000
	l := &leagues{Server: s}
	l.books.most = mostCached
	l.readers.most = mostReaders
	handle(s, "POST /api/leagues", l.found)
	handle(s, "GET /api/leagues/{id}", l.lookAtLeague)
	handle(s, "POST /api/leagues/{id}/changes", l.change)
	handle(s, "POST /api/leagues/{id}/duels", l.openFixture)
	handle(s, "POST /api/leagues/{id}/close", l.closeLeague)
	l.publish("GET /leagues/{id}", "text/html", pageOf)
	l.publish("GET /leagues/{id}/"+standingsFile, "text/csv", standingsOf)
	l.publish("GET /leagues/{id}/"+fixturesFile, "text/csv", l.fixturesOf)
}

func (l *leagues) found(r *http.Request) (founded remote.Founding, err error) {
	if err := l.mayCreate(r); err != nil {
		return founded, err
	}
	upload, err := readBody[remote.Upload](r, l.limits.UploadBytes)
	if err != nil {
		return founded, err
	}
	brought, err := l.readUpload(upload)
	if err != nil {
		return founded, againstTheRules(err)
	}
	stored, err := l.ledger.CountLeagues(r.Context())
	if err != nil {
		return founded, err
	}
	if stored >= l.limits.leagues() {
		return founded, refuse(http.StatusTooManyRequests, "the server holds as many leagues as it may")
	}
	founded = remote.Founding{ID: rand.Text(), Organiser: rand.Text()}
	first := ledger.LeagueVersion{Revision: 1, Secrets: hashesFor(founded.Organiser, brought)}
	if first.File, err = l.fileOf(brought); err != nil {
		return founded, err
	}
	return founded, l.ledger.CreateLeague(r.Context(), founded.ID, first)
}

func (l *leagues) readUpload(upload remote.Upload) (league.League, error) {
	f, err := league.Read(textfile.File{Name: "the league", Text: textfile.Clean([]byte(upload.League))}, l.designs)
	if err != nil {
		return f.League, err
	}
	// A duel with no server of its own is one of this server's, which only the server itself may tie to a fixture.
	claimsOurs := func(f league.Fixture) bool { return f.Duel.Online() && f.Duel.Server == "" }
	goesOnElsewhere := func(f league.Fixture) bool { return f.UnderWay() && f.Duel.Online() }
	switch {
	case slices.ContainsFunc(f.Fixtures, claimsOurs):
		err = errors.New("a duel by link needs the address of its server")
	case slices.ContainsFunc(f.Fixtures, goesOnElsewhere):
		err = errors.New("a fixture is under way by link: finish it or abandon it first")
	case f.Begun():
		err = f.CheckLimits()
	}
	return f.ForOthers().League, err
}

func (l *leagues) lookAtLeague(r *http.Request) (remote.View, error) {
	caller, err := l.admitToLeague(r)
	if err != nil {
		return remote.View{}, err
	}
	has, _ := strconv.Atoi(r.URL.Query().Get("has")) // without it, the caller has none
	seen, err := l.viewAfter(r, caller, func(*book) error { return nil })
	if seen.Revision == remote.Revision(has) {
		seen.League = ""
	}
	return seen, err
}

// viewAfter does something with a request's league, and then gives the caller's view of it.
func (l *leagues) viewAfter(r *http.Request, c leagueCaller, do func(*book) error) (seen remote.View, err error) {
	err = l.atBook(r.Context(), r.PathValue("id"), func(b *book) error {
		if err := do(b); err != nil {
			return err
		}
		seen = remote.View{Revision: b.revision, You: c.member, League: string(b.file)}
		if c.organises() {
			seen.Secrets = secretsFor(c.secret, b.league)
		}
		return nil
	})
	if errors.Is(err, ledger.ErrUnknown) {
		err = errNoSuchPlace
	}
	return seen, err
}

// alter admits a request that would change a league, reads its body, and answers it with the league in hand.
func alter[Body any](l *leagues, r *http.Request, do func(*book, leagueCaller, Body) error) (remote.View, error) {
	caller, err := l.admitToLeague(r)
	if err != nil {
		return remote.View{}, err
	}
	// Each change writes the whole league, so it costs as much of an address's allowance as a new duel.
	if err := l.mayCreate(r); err != nil {
		return remote.View{}, err
	}
	body, err := readBody[Body](r, l.limits.UploadBytes)
	if err != nil {
		return remote.View{}, err
	}
	return l.viewAfter(r, caller, func(b *book) error { return do(b, caller, body) })
}

var errOrganiserOnly = refuse(http.StatusForbidden, "only the organiser can do that")

func (l *leagues) change(r *http.Request) (remote.View, error) {
	return alter(l, r, func(b *book, caller leagueCaller, asked remote.Request) error {
		c, unclear := asked.Change(l.designs)
		remount, remounts := c.(league.Remount)
		ownMech := remounts && remount.Member == caller.member
		if !caller.organises() && !ownMech {
			return errOrganiserOnly
		}
		if err := b.checkRevision(asked.Revision); err != nil {
			return err
		}
		if unclear != nil {
			return againstTheRules(unclear)
		}
		if conclude, concludes := c.(league.Conclude); concludes {
			if f, _ := b.league.Fixture(conclude.Fixture); f.Duel.Online() {
				return againstTheRules(errors.New("that duel's result will come by itself"))
			}
		}
		return l.apply(r.Context(), b, c, caller)
	})
}

func (l *leagues) closeLeague(r *http.Request) (remote.View, error) {
	return alter(l, r, func(b *book, caller leagueCaller, asked remote.Closing) error {
		if !caller.organises() {
			return errOrganiserOnly
		}
		if err := b.checkRevision(asked.Revision); err != nil {
			return err
		}
		return l.ledger.DeleteLeague(r.Context(), b.id, b.revision)
	})
}
