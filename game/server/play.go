package server

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"mechduel/game"
	"mechduel/game/script"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
)

// visitor is somebody who has shown a secret for a duel.
type visitor struct {
	// unit is NoUnit for a watcher.
	unit   game.UnitID
	latest ledger.Revision
}

func (v visitor) actor() game.Actor {
	if v.unit == game.NoUnit {
		return game.Actor{}
	}
	return game.PlayerOf(v.unit)
}

var errNoSuchSecret = refusal{http.StatusUnauthorized, "that is no secret of that duel's"}

func (s *Server) admit(r *http.Request) (visitor, error) {
	const idLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	id := r.PathValue("id")
	if !strings.EqualFold(scheme, "Bearer") || strings.Trim(id, idLetters) != "" {
		return visitor{}, errNoSuchSecret
	}
	hash := sha256.Sum256([]byte(strings.TrimSpace(secret)))
	unit, latest, err := s.ledger.Admit(r.Context(), id, hash[:])
	switch {
	case errors.Is(err, ledger.ErrUnknown):
		return visitor{}, errNoSuchSecret
	case err != nil:
		return visitor{}, err
	case !s.seats.get(hash, s.limits.Requests.limiter).Allow():
		return visitor{}, errTooFast
	}
	return visitor{unit: game.UnitID(unit), latest: latest}, nil
}

// atTable does something with a request's duel, and then gives the visitor's view of it.
func (s *Server) atTable(r *http.Request, v visitor, do func(*table) error) (view, error) {
	id := r.PathValue("id")
	t := s.tables.get(id, func() *table { return &table{id: id} })
	t.Lock()
	defer t.Unlock()
	if err := t.catchUp(r.Context(), s.ledger, v.latest); err != nil {
		return view{}, err
	}
	firstEvent := len(t.duel.Log())
	if asked, err := strconv.Atoi(r.URL.Query().Get("events")); err == nil {
		firstEvent = max(0, min(asked, firstEvent))
	}
	// After a panic, nothing in memory is trusted.
	err := task.Try(func() error { return do(t) })
	if _, panicked := errors.AsType[*task.Panic](err); panicked {
		t.duel = nil
	}
	if err != nil {
		return view{}, err
	}
	return t.viewFor(v, firstEvent), nil
}

func (s *Server) look(r *http.Request) (view, error) {
	v, err := s.admit(r)
	if err != nil {
		return view{}, err
	}
	return s.atTable(r, v, func(*table) error { return nil })
}

// order is a command in words, and the revision of the duel that it answers.
type order struct {
	Revision *ledger.Revision `json:"revision"`
	Text     string           `json:"text"`
}

func (s *Server) command(r *http.Request) (view, error) {
	v, err := s.admit(r)
	if err != nil {
		return view{}, err
	}
	given, err := readBody[order](r)
	switch {
	case err != nil:
		return view{}, err
	case given.Revision == nil:
		return view{}, refusal{http.StatusBadRequest, "a command needs the revision that it answers"}
	case v.unit == game.NoUnit:
		return view{}, refusal{http.StatusForbidden, "a watcher gives no commands"}
	}
	return s.atTable(r, v, func(t *table) error {
		c, err := s.understand(t, v, given)
		if err != nil {
			return err
		}
		return t.give(r.Context(), s.ledger, v.actor(), c)
	})
}

// understand turns an order into a command that is the visitor's to give now.
func (s *Server) understand(t *table, v visitor, given order) (game.Command, error) {
	state := t.duel.State()
	c, unclear := script.Parse(t.duel, v.unit, given.Text)
	_, concedes := c.(game.Concede)
	switch {
	case *given.Revision != t.revision:
		return nil, errStale
	case state.Result != nil:
		return nil, refusal{http.StatusUnprocessableEntity, "the duel is over"}
	case state.Pending.Unit != v.unit && !concedes:
		return nil, refusal{http.StatusForbidden, "it is not your decision"}
	case unclear != nil:
		return nil, refusal{http.StatusUnprocessableEntity, unclear.Error()}
	case int(t.revision) >= s.limits.Commands && !concedes:
		return nil, refusal{http.StatusRequestEntityTooLarge, "this duel has had all the commands that one may: concede"}
	}
	return c, nil
}

// view is a duel as one visitor may know it.
type view struct {
	Revision ledger.Revision `json:"revision"`
	// Unit is the visitor's, and null for a watcher. Pending is null once there is a result.
	Unit    *game.UnitID   `json:"unit"`
	Pending *game.Decision `json:"pending"`
	Result  *game.Result   `json:"result"`
	State   *game.State    `json:"state"`
	// Events is the end of the log, which has Logged in all.
	Events []game.Record `json:"events"`
	Logged int           `json:"logged"`
	// SeedHash commits the server to its dice. Seed is told once the duel is over.
	SeedHash string `json:"seed_hash"`
	Seed     string `json:"seed,omitempty"`
}

func (t *table) viewFor(v visitor, firstEvent int) view {
	state := t.duel.State().SeenBy(v.actor())
	log := t.duel.Log()
	hash := sha256.Sum256(t.seed)
	seen := view{
		Revision: t.revision,
		Result:   state.Result,
		State:    state,
		Events:   append([]game.Record{}, log[firstEvent:]...),
		Logged:   len(log),
		SeedHash: hex.EncodeToString(hash[:]),
	}
	if v.unit != game.NoUnit {
		seen.Unit = &v.unit
	}
	if state.Result == nil {
		seen.Pending = &state.Pending
	} else {
		seen.Seed = hex.EncodeToString(t.seed)
	}
	return seen
}
