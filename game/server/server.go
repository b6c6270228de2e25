// Package server hosts duels over HTTP. It runs the same engine as the game, and is the only one to roll.
//
// A command is stored before it is answered. What is in memory is only a cache of the ledger.
package server

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"

	"golang.org/x/time/rate"

	"mechduel/game/roster"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
)

// Limits is how much a server lets anybody ask of it.
type Limits struct {
	// BodyBytes is the size of a request.
	BodyBytes int64
	// Requests is for each seat, and NewDuels for each address.
	Requests, NewDuels Pace
	// Commands is the most in one duel, and Cached the most duels that are kept in memory.
	Commands, Cached int
}

// Pace is how many may come each second, after a first burst.
type Pace struct {
	PerSecond float64
	Burst     int
}

func (p Pace) limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(p.PerSecond), p.Burst) }

// DefaultLimits suit a server on the internet.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes: 16 << 10,
		Requests:  Pace{PerSecond: 100, Burst: 300},
		NewDuels:  Pace{PerSecond: 5, Burst: 100},
		Commands:  20_000,
		Cached:    2000,
	}
}

// Server is an http.Handler.
type Server struct {
	*http.ServeMux

	ledger  *ledger.Ledger
	designs *roster.Roster
	limits  Limits
	log     *slog.Logger

	tables cache[string, *table]
	// seats is by the hash of a secret, and addresses by a client's.
	seats     cache[[sha256.Size]byte, *rate.Limiter]
	addresses cache[string, *rate.Limiter]
}

// New makes a server for the duels in a ledger. It logs only faults of its own, and never a secret.
func New(duels *ledger.Ledger, limits Limits, log *slog.Logger) *Server {
	const mostLimiters = 50_000
	s := &Server{ServeMux: http.NewServeMux(), ledger: duels, designs: roster.Open(nil), limits: limits, log: log}
	s.tables.most = limits.Cached
	s.seats.most = mostLimiters
	s.addresses.most = mostLimiters
	handle(s, "POST /api/duels", s.create)
	handle(s, "GET /api/duels/{id}", s.look)
	handle(s, "POST /api/duels/{id}/commands", s.command)
	handle(s, "GET /healthz", func(r *http.Request) (string, error) { return "ok", s.ledger.Check(r.Context()) })
	return s
}

// refusal is an error that is the client's to know, with its HTTP status.
type refusal struct {
	status int
	Reason string `json:"error"`
}

func (r refusal) Error() string { return r.Reason }

var errTooFast = refusal{http.StatusTooManyRequests, "too many requests: wait a second"}

// handle answers a route in JSON. A fault of our own, even a panic, spoils only the one request.
func handle[Answer any](s *Server, route string, work func(*http.Request) (Answer, error)) {
	s.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, s.limits.BodyBytes)
		var body []byte
		err := task.Try(func() error {
			answer, err := work(r)
			if err == nil {
				body, err = json.Marshal(answer)
			}
			return err
		})
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err != nil {
			refused := s.refusalFor(r, err)
			if refused == errTooFast {
				w.Header().Set("Retry-After", "1")
			}
			w.WriteHeader(refused.status)
			body, _ = json.Marshal(refused) // one string cannot fail
		}
		_, _ = w.Write(append(body, '\n')) // a client that has gone can ask again
	})
}

func (s *Server) refusalFor(r *http.Request, err error) refusal {
	if refused, is := errors.AsType[refusal](err); is {
		return refused
	}
	if r.Context().Err() == nil {
		var stack []byte
		if caught, is := errors.AsType[*task.Panic](err); is {
			stack = caught.Stack
		}
		s.log.Error("a request failed", "route", r.Pattern, "duel", r.PathValue("id"), "cause", err, "stack", string(stack))
	}
	return refusal{http.StatusInternalServerError, "the server has failed: look at the duel again before going on"}
}

// readBody reads a request's JSON.
func readBody[Body any](r *http.Request) (body Body, err error) {
	data, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, refusal{http.StatusRequestEntityTooLarge, "the request is too large"}
	}
	if err == nil {
		err = json.Unmarshal(data, &body)
	}
	if err != nil {
		return body, refusal{http.StatusBadRequest, "the request is not the JSON that this route takes: " + err.Error()}
	}
	return body, nil
}
