package ledger

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

const channel = "mechduel"

// Listener is told what other servers store.
type Listener struct {
	// Changed has a part of the head at 0 where that is not what changed.
	Changed func(duel string, head Head)
	// Missed is called whenever listening begins, since anything may have changed until then.
	Missed func()
}

// Listen tells of changes until the context ends. SQLite has no way to, so there it returns at once.
func (l *Ledger) Listen(ctx context.Context, listener Listener) {
	for l.postgres != "" && ctx.Err() == nil {
		// Requests report a database that is down. Here there is only to try again.
		_ = l.listenOnce(ctx, listener)
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}

func (l *Ledger) listenOnce(ctx context.Context, listener Listener) error {
	connection, err := pgx.Connect(ctx, l.postgres)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close(context.WithoutCancel(ctx)) }() // it may be broken already
	if _, err := connection.Exec(ctx, "LISTEN "+channel); err != nil {
		return err
	}
	listener.Missed()
	for {
		told, err := connection.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var duel string
		var head Head
		if _, err := fmt.Sscan(told.Payload, &duel, &head.Revision, &head.Lines); err == nil {
			listener.Changed(duel, head)
		}
	}
}
