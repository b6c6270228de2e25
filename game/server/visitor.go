package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/http"
	"strings"

	"mechduel/game/online"
	"mechduel/game/server/ledger"
)

// visitor is somebody who has shown a secret for a duel.
type visitor struct {
	pass
	seat online.SeatID
	// head is how far the duel had got when they did. It is zero if the ledger was not asked.
	head ledger.Head
}

// pass is a secret, as it is shown for a duel.
type pass struct {
	duel       string
	secretHash [sha256.Size]byte
}

// newSecret is one of 130 random bits, and the seat that it holds as the ledger keeps it.
func newSecret(seat online.SeatID) (secret string, kept ledger.Seat) {
	secret = rand.Text()
	hash := sha256.Sum256([]byte(secret))
	return secret, ledger.Seat{SecretHash: hash[:], Seat: seat}
}

// secretOf is the one that a request shows, or empty.
func secretOf(r *http.Request) string {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(secret)
}

// isID keeps from the database any text that it might choke on.
func isID(text string) bool { return strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" }

var errNoSuchSecret = refuse(http.StatusUnauthorized, "the server knows no such duel, or no such seat at it")

func (s *Server) admit(ctx context.Context, duel, secret string) (v visitor, err error) {
	if !isID(duel) {
		return v, errNoSuchSecret
	}
	v.pass = pass{duel: duel, secretHash: sha256.Sum256([]byte(secret))}
	v.seat, v.head, err = s.ledger.Admit(ctx, duel, v.secretHash[:])
	if errors.Is(err, ledger.ErrUnknown) {
		return v, errNoSuchSecret
	}
	if err != nil {
		return v, err
	}
	s.admitted.get(v.pass, func() online.SeatID { return v.seat })
	return v, s.mayAsk(v)
}

// admitAgain spares the ledger a question about a secret that has been shown before.
func (s *Server) admitAgain(ctx context.Context, duel, secret string) (visitor, error) {
	v := visitor{pass: pass{duel: duel, secretHash: sha256.Sum256([]byte(secret))}}
	seat, known := s.admitted.find(v.pass)
	if !known {
		return s.admit(ctx, duel, secret)
	}
	v.seat = seat
	return v, s.mayAsk(v)
}

func (s *Server) mayAsk(v visitor) error {
	if !s.seats.get(v.secretHash, s.limits.Requests.limiter).Allow() {
		return errTooFast
	}
	return nil
}

// visit admits a request, and answers it with its duel in hand.
func visit[Answer any](s *Server, r *http.Request, work func(*table, visitor) (Answer, error)) (a Answer, err error) {
	v, err := s.admit(r.Context(), r.PathValue("id"), secretOf(r))
	if err != nil {
		return a, err
	}
	err = s.atTable(r.Context(), v.duel, v.head, func(t *table) (err error) {
		a, err = work(t, v)
		return err
	})
	return a, err
}

// act is visit for a request with a body, of at most so many bytes. A watcher can make none.
func act[Body, Answer any](
	s *Server, r *http.Request, most int64, work func(*table, visitor, Body) (Answer, error),
) (a Answer, err error) {
	v, err := s.admitAgain(r.Context(), r.PathValue("id"), secretOf(r))
	if err != nil {
		return a, err
	}
	// Read before the duel is locked, so that a slow sender holds nobody up.
	body, err := readBody[Body](r, most)
	if err != nil {
		return a, err
	}
	if v.seat == online.Watcher {
		return a, refuse(http.StatusForbidden, "a watcher can only watch")
	}
	var tried ledger.Head
	try := func(t *table) (err error) {
		tried = t.head()
		a, err = work(t, v, body)
		return err
	}
	// The table may be behind another server's. The ledger catches a change that is made on it, but not a refusal.
	err = s.atTable(r.Context(), v.duel, v.head, try)
	if online.StatusOf(err) == 0 {
		return a, err
	}
	if head, failure := s.ledger.Head(r.Context(), v.duel); failure == nil && head.Join(tried) != tried {
		err = s.atTable(r.Context(), v.duel, head, try)
	}
	return a, err
}
