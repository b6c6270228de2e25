package server

import (
	"errors"
	"net/http"

	"mechduel/game/league"
	"mechduel/game/league/bulletin"
	"mechduel/game/league/remote"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
)

const (
	standingsFile = "standings.csv"
	fixturesFile  = "fixtures.csv"
)

var errNoSuchLeague = refuse(http.StatusNotFound, "there is no such league here")

// publish answers a route that needs no secret. The league's id, which nobody can guess, is all that guards it.
func (l *leagues) publish(route, mediaType string, write func(*book, *http.Request) ([]byte, error)) {
	l.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		var body []byte
		err := task.Try(func() error {
			return l.readPublicly(r, func(b *book) (err error) {
				body, err = write(b, r)
				return err
			})
		})
		if err != nil {
			refused := l.refusalFor(r, err)
			http.Error(w, refused.Reason, refused.Status)
			return
		}
		w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = w.Write(body) // a reader who has gone can ask again
	})
}

func (l *leagues) readPublicly(r *http.Request, do func(*book) error) error {
	id := r.PathValue("id")
	switch {
	case !l.readers.get(l.addressOf(r), l.limits.NewDuels.limiter).Allow():
		return errTooFast
	case !isID(id):
		return errNoSuchLeague
	}
	err := l.atBook(r.Context(), id, do)
	if errors.Is(err, ledger.ErrUnknown) {
		return errNoSuchLeague
	}
	return err
}

// replaysFrom links those duels that were fought on a server, with this one at some address.
func replaysFrom(home string) bulletin.ReplayLink {
	return func(d league.Duel) string {
		if !d.Online() {
			return ""
		}
		return remote.WatchLink(d, home).String()
	}
}

// pageOf has only relative links to this server, so that it is right behind any proxy.
func pageOf(b *book, _ *http.Request) (page []byte, err error) {
	if b.page == nil {
		page, err = bulletin.Page(b.league, bulletin.Extras{
			Replay:       replaysFrom(".."),
			StandingsCSV: b.id + "/" + standingsFile,
			FixturesCSV:  b.id + "/" + fixturesFile,
		})
		if err != nil {
			return nil, err
		}
		b.page = page
	}
	return b.page, nil
}

func standingsOf(b *book, _ *http.Request) ([]byte, error) {
	return bulletin.StandingsCSV(b.league), nil
}

// fixturesOf takes this server's address from the request, since a spreadsheet needs whole links.
func (l *leagues) fixturesOf(b *book, r *http.Request) ([]byte, error) {
	scheme := "http://"
	if r.TLS != nil || l.BehindProxy && r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https://"
	}
	return bulletin.FixturesCSV(b.league, replaysFrom(scheme+r.Host)), nil
}
