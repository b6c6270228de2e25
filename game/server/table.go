package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/scenario"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
	"mechduel/maps/textfile"
)

// standing is a duel at one revision.
type standing struct {
	room storedRoom
	// lobby is the set-up until the duel begins, and duel is nil until then. Neither is changed in place.
	lobby *game.Setup
	duel  *game.Duel
}

// storedRoom is the room, with what only servers need to know of it.
type storedRoom struct {
	online.Room
	// Deadline is that of the pending decision, if a clock is running.
	Deadline time.Time `json:"deadline,omitzero"`
	// Protocol is that of the server under whose rules the duel began. It is 0 where the first schema did not say.
	Protocol int `json:"protocol,omitempty"`
	// Thought is the time that the computer has spent.
	Thought time.Duration `json:"thought,omitempty"`
}

func (st *standing) setup() *game.Setup {
	if st.duel == nil {
		return st.lobby
	}
	return st.duel.State().Setup()
}

func (st *standing) over() bool { return st.duel != nil && st.duel.State().Result != nil }

// playing is false before the duel, after it, and while the gamemaster has paused it.
func (st *standing) playing() bool { return st.duel != nil && !st.over() && !st.duel.Paused() }

// table is one duel in memory. Hold its lock to use it.
type table struct {
	sync.Mutex
	id string
	// loaded is false until it has been, and again whenever it may differ from the ledger's.
	loaded bool
	standing
	revision online.Revision
	seed     online.Seed
	recorder game.Recorder
	chat     []online.Line
}

// draft is a copy of how things stand, whose room can be changed and then stored.
func (t *table) draft() standing {
	next := t.standing
	next.room.Seats = slices.Clone(next.room.Seats)
	return next
}

func (t *table) head() ledger.Head { return ledger.Head{Revision: t.revision, Lines: len(t.chat)} }

// atTable does something with a duel as it is at some head or later, once its clock has been seen to.
func (s *Server) atTable(ctx context.Context, duel string, head ledger.Head, do func(*table) error) error {
	const mostTries = 3
	t := s.tables.get(duel, func() *table { return &table{id: duel} })
	t.Lock()
	defer t.Unlock()
	var err error
	// If another server has stored something first, the table is unloaded, and the work is done on what it stored.
	for range mostTries {
		err = task.Try(func() error { return s.work(ctx, t, head, do) })
		if !errors.Is(err, ledger.ErrTaken) {
			break
		}
	}
	if _, panicked := errors.AsType[*task.Panic](err); panicked {
		t.loaded = false
	}
	if errors.Is(err, ledger.ErrTaken) {
		return errStale
	}
	if errors.Is(err, ledger.ErrUnknown) {
		return errNoSuchSecret
	}
	return err
}

func (s *Server) work(ctx context.Context, t *table, head ledger.Head, do func(*table) error) error {
	if err := s.catchUp(ctx, t, head); err != nil {
		return err
	}
	if err := s.enforceClock(t); err != nil {
		return err
	}
	err := do(t)
	s.wakeComputer(t)
	return err
}

// catchUp loads whatever the table lacks of some head.
func (s *Server) catchUp(ctx context.Context, t *table, head ledger.Head) error {
	reloads := !t.loaded || t.revision < head.Revision
	if reloads {
		t.loaded = false
		if err := s.load(ctx, t); err != nil {
			return err
		}
	}
	if reloads || len(t.chat) < head.Lines {
		lines, err := s.ledger.Chat(ctx, t.id, len(t.chat))
		if err != nil {
			return err
		}
		t.chat = append(t.chat, lines...)
	}
	t.loaded = true
	return nil
}

func (s *Server) load(ctx context.Context, t *table) error {
	stored, err := s.ledger.Load(ctx, t.id)
	if err != nil {
		return err
	}
	t.standing = standing{}
	t.revision = stored.Revision
	t.seed = stored.Seed
	t.recorder = game.Recorder{}
	// The first schema kept no room, and had no lobby.
	hasRoom := len(stored.Room) > 0
	t.room.Begun = true
	if hasRoom {
		if err := json.Unmarshal(stored.Room, &t.room); err != nil {
			return err
		}
	}
	if !t.room.Begun {
		setup, err := scenario.Read(textfile.File{Name: "duel " + t.id, Text: string(stored.Pieces)}, s.designs)
		t.lobby = &setup
		return err
	}
	if t.duel, err = game.Load("duel "+t.id, bytes.NewReader(stored.Pieces)); err != nil {
		return err
	}
	if !hasRoom {
		t.room.Seats = online.SeatsOf(t.setup())
	}
	// The recorder is shown what is stored, so that its next piece is only the change from that.
	_, _, err = t.recorder.Next(t.duel, true)
	return err
}

var errStale = refuse(http.StatusConflict, "the duel has moved on from that revision: look at it again")

// checkRevision refuses a request that was made with another revision in view.
func (t *table) checkRevision(answered *online.Revision) error {
	switch {
	case answered == nil:
		return refuse(http.StatusBadRequest, "this needs the revision that it answers")
	case *answered != t.revision:
		return errStale
	}
	return nil
}

// store makes a draft the next revision, and tells whoever is listening.
func (s *Server) store(t *table, next standing) error {
	// Any way out but the last has the duel loaded afresh.
	t.loaded = false
	change, err := t.changeTo(next)
	if err == nil {
		err = s.ledger.Append(t.id, t.revision+1, change)
	}
	if err != nil {
		return err
	}
	t.standing = next
	t.revision++
	t.loaded = true
	s.audience.tell(t.id, t.head())
	return nil
}

// changeTo has a scenario for its piece until the duel begins, and pieces of its save after that.
func (t *table) changeTo(next standing) (change ledger.Change, err error) {
	switch {
	case next.duel != t.duel:
		change.Piece, change.Whole, err = t.recorder.Next(next.duel, false)
	case next.lobby != t.lobby:
		change.Piece, err = scenario.Write(next.lobby)
		change.Whole = true
	}
	if err != nil {
		return change, err
	}
	change.Room, err = json.Marshal(next.room)
	return change, err
}
