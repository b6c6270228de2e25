// Package ledger keeps online duels in SQLite or PostgreSQL, as a numbered list of the changes to each.
//
// A change is stored under the key (duel, revision), so the database itself refuses a second writer. Any number of
// servers can therefore share one PostgreSQL.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	_ "modernc.org/sqlite"             // registers "sqlite"
)

var (
	// ErrTaken says that another writer has stored that revision first.
	ErrTaken = errors.New("that revision is already stored")
	// ErrUnknown says that there is no such duel, or no such secret for it.
	ErrUnknown = errors.New("no such duel or secret")
)

// Ledger is an open database. It is safe for several goroutines.
type Ledger struct {
	// SQLite has one writer, which waits its turn here and not in a loop of retries.
	reader, writer *sql.DB
	// postgres is the database's URL, and empty for SQLite.
	postgres string
	// These are run for request after request, so they are prepared once.
	admit, head, insert *sql.Stmt
	appends             appendQueue
}

// Open opens a PostgreSQL database by its URL, or else an SQLite file by its path, and brings its tables up to date.
func Open(ctx context.Context, place string) (l *Ledger, err error) {
	const readers = 8
	l = &Ledger{}
	if strings.HasPrefix(place, "postgres://") || strings.HasPrefix(place, "postgresql://") {
		l.postgres = place
		l.writer, err = sql.Open("pgx", place)
		l.reader = l.writer
	} else {
		const pragmas = "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
		file := "file:" + (&url.URL{Path: place}).EscapedPath() + pragmas
		// A transaction that took its lock only at its first write could be refused without waiting.
		l.writer, err = sql.Open("sqlite", file+"&_txlock=immediate")
		if err == nil {
			l.writer.SetMaxOpenConns(1)
			l.reader, err = sql.Open("sqlite", file)
		}
	}
	if err != nil {
		return nil, err
	}
	l.reader.SetMaxOpenConns(readers)
	l.reader.SetMaxIdleConns(readers)
	err = l.migrate(ctx)
	if err == nil {
		l.admit, err = l.reader.PrepareContext(ctx, findSeat)
	}
	if err == nil {
		l.head, err = l.reader.PrepareContext(ctx, findHead)
	}
	if err == nil {
		l.insert, err = l.writer.PrepareContext(ctx, insertChange)
	}
	if err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

func (l *Ledger) inTransaction(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := l.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

// inserted is the outcome of an INSERT that does nothing on a conflict.
func inserted(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	stored, err := result.RowsAffected()
	if err == nil && stored == 0 {
		return ErrTaken
	}
	return err
}

// eachRow calls scan for each row of an answer, and then closes it.
func eachRow(rows *sql.Rows, scan func() error) (err error) {
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := scan(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Close closes the database.
func (l *Ledger) Close() error { return errors.Join(l.writer.Close(), l.reader.Close()) }

// Check reports whether the database answers.
func (l *Ledger) Check(ctx context.Context) error {
	return l.reader.QueryRowContext(ctx, "SELECT COUNT(*) FROM schema_version").Scan(new(int))
}
