package server

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"sync"

	"mechduel/game"
	"mechduel/game/server/ledger"
)

// table is one duel in memory. Hold its lock to use it.
type table struct {
	sync.Mutex
	id string
	// duel is nil until it has been loaded, and again whenever it may differ from the ledger's.
	duel     *game.Duel
	revision ledger.Revision
	seed     []byte
	recorder game.Recorder
}

// catchUp loads the duel, unless it is in memory at some revision or a later one.
func (t *table) catchUp(ctx context.Context, duels *ledger.Ledger, latest ledger.Revision) error {
	if t.duel != nil && t.revision >= latest {
		return nil
	}
	t.duel = nil
	stored, err := duels.Load(ctx, t.id)
	if err != nil {
		return err
	}
	duel, err := game.Load("duel "+t.id, bytes.NewReader(stored.Save))
	if err != nil {
		return err
	}
	// The recorder is shown what is stored, so that its next piece is only the change from that.
	t.recorder = game.Recorder{}
	if _, _, err := t.recorder.Next(new(*duel), true); err != nil {
		return err
	}
	t.duel, t.revision, t.seed = duel, stored.Revision, stored.Seed
	return nil
}

var errStale = refusal{http.StatusConflict, "the duel has moved on from that revision: look at it again"}

// give carries a command out and stores it, or else leaves the duel as the ledger has it.
func (t *table) give(ctx context.Context, duels *ledger.Ledger, actor game.Actor, c game.Command) error {
	if err := t.duel.State().Check(c); err != nil {
		return refusal{http.StatusUnprocessableEntity, err.Error()}
	}
	// Any way out but the last, a panic too, has the duel loaded afresh by the next request.
	duel := t.duel
	t.duel = nil
	if _, err := duel.Submit(actor, c); err != nil {
		return err
	}
	data, whole, err := t.recorder.Next(new(*duel), false)
	if err == nil {
		// A client that hangs up does not cut the write short.
		err = duels.Append(context.WithoutCancel(ctx), t.id, t.revision+1, ledger.Piece{Data: data, Whole: whole})
	}
	if errors.Is(err, ledger.ErrTaken) {
		return errStale
	}
	if err != nil {
		return err
	}
	t.duel = duel
	t.revision++
	return nil
}
