package ledger

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"mechduel/game/online"
)

// appendQueue gathers the changes that come while SQLite is waiting for the disk, so that they share its next wait.
type appendQueue struct {
	sync.Mutex
	waiting []*queuedChange
	writing bool
}

type queuedChange struct {
	Change
	duel     string
	revision online.Revision
	outcome  chan error
}

// Append stores a revision, and returns only once it would survive a power cut.
// A caller who stops waiting does not cut the write short, so it takes no context.
func (l *Ledger) Append(duel string, revision online.Revision, change Change) error {
	if l.postgres != "" {
		// It shares its waits by itself.
		return change.insert(context.Background(), l.insert, duel, revision)
	}
	queued := &queuedChange{Change: change, duel: duel, revision: revision, outcome: make(chan error, 1)}
	l.appends.Lock()
	l.appends.waiting = append(l.appends.waiting, queued)
	if !l.appends.writing {
		l.appends.writing = true
		go l.writeQueued()
	}
	l.appends.Unlock()
	return <-queued.outcome
}

func (l *Ledger) writeQueued() {
	for batch := l.appends.take(); len(batch) > 0; batch = l.appends.take() {
		l.writeBatch(batch)
	}
}

// take empties the queue. If it was empty already, the writer's work is over.
func (q *appendQueue) take() (batch []*queuedChange) {
	q.Lock()
	defer q.Unlock()
	batch, q.waiting = q.waiting, nil
	q.writing = len(batch) > 0
	return batch
}

func (l *Ledger) writeBatch(batch []*queuedChange) {
	ctx := context.Background()
	outcomes := make([]error, len(batch))
	failure := l.inTransaction(ctx, func(tx *sql.Tx) error {
		statement := tx.StmtContext(ctx, l.insert)
		for i, queued := range batch {
			outcomes[i] = queued.insert(ctx, statement, queued.duel, queued.revision)
			if outcomes[i] != nil && !errors.Is(outcomes[i], ErrTaken) {
				return outcomes[i]
			}
		}
		return nil
	})
	for i, queued := range batch {
		if failure != nil {
			outcomes[i] = failure
		}
		queued.outcome <- outcomes[i]
	}
}
