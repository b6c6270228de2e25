// Package server hosts duels over HTTP. It runs the same engine as the game, and is the only one to roll.
//
// A command is stored before it is answered. What is in memory is only a cache of the ledger.
package server

import (
	"context"
	"crypto/sha256"
	"log/slog"
	"net/http"
	"sync"

	"golang.org/x/time/rate"

	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/server/ledger"
)

// Server is an http.Handler.
type Server struct {
	*http.ServeMux
	// BehindProxy has a client's address taken from the last entry of X-Forwarded-For.
	BehindProxy bool

	ledger  *ledger.Ledger
	designs *roster.Roster
	limits  Limits
	log     *slog.Logger

	tables   cache[string, *table]
	admitted cache[pass, online.SeatID]
	audience audience
	thinkers thinkers
	// seats and talkers are by the hash of a secret, and addresses by a client's.
	seats, talkers cache[[sha256.Size]byte, *rate.Limiter]
	addresses      cache[string, *rate.Limiter]

	// running ends at Close, which then waits for the work that no request is waiting for.
	running    context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
}

// New makes a server for the duels in a ledger. It logs only faults of its own, and never a secret.
func New(duels *ledger.Ledger, limits Limits, log *slog.Logger) *Server {
	const mostLimiters = 50_000
	s := &Server{ServeMux: http.NewServeMux(), ledger: duels, designs: roster.Open(nil), limits: limits, log: log}
	s.running, s.stop = context.WithCancel(context.Background())
	s.tables.most = limits.Cached
	s.seats.most = mostLimiters
	s.admitted.most = mostLimiters
	s.talkers.most = mostLimiters
	s.addresses.most = mostLimiters
	s.thinkers.turns = make(chan struct{}, limits.Thinkers)

	handle(s, "POST /api/duels", s.create)
	handle(s, "GET /api/duels/{id}", s.look)
	handle(s, "GET /api/duels/{id}/status", s.glance)
	handle(s, "GET /api/duels/{id}/ending", s.ending)
	handle(s, "POST /api/duels/{id}/seat", s.sit)
	handle(s, "POST /api/duels/{id}/commands", s.command)
	handle(s, "POST /api/duels/{id}/takeback", s.takeback)
	handle(s, "POST /api/duels/{id}/chat", s.say)
	handle(s, "POST /api/duels/{id}/rematch", s.rematch)
	handle(s, "GET /healthz", func(r *http.Request) (string, error) { return "ok", s.ledger.Check(r.Context()) })
	s.HandleFunc("GET /api/duels/{id}/socket", s.socket)
	s.HandleFunc("OPTIONS /", allowAnyPage)
	s.routeLeagues()

	s.background.Go(func() {
		duels.Listen(s.running, ledger.Listener{Changed: s.audience.tell, Missed: s.tellAudienceOfEverything})
	})
	return s
}

// Close ends the WebSockets and the computer's thinking. Call it once no request is in hand, and before the ledger's.
func (s *Server) Close() {
	s.stop()
	s.background.Wait()
}
