// Package ledger keeps online duels in SQLite or PostgreSQL, as a numbered list of the pieces of each one's save.
//
// A piece is stored under the key (duel, revision), so the database itself refuses a second writer. Any number of
// servers can therefore share one database.
package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	_ "modernc.org/sqlite"             // registers "sqlite"
)

// Revision counts a duel's commands. A new duel is at 0.
type Revision int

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
	// Every command runs these two, so they are prepared once.
	admit, insert *sql.Stmt
}

// schemaVersion is raised, with a migration, when an older server would misread the tables.
const schemaVersion = 1

// schema has BLOB for whatever the database calls bytes.
const schema = `
CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS duels (id TEXT PRIMARY KEY, seed BLOB NOT NULL, created BIGINT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (
	duel TEXT NOT NULL REFERENCES duels, secret_hash BLOB NOT NULL, unit INTEGER NOT NULL, PRIMARY KEY (duel, secret_hash)
);
CREATE TABLE IF NOT EXISTS pieces (
	duel TEXT NOT NULL REFERENCES duels, revision INTEGER NOT NULL, whole BOOLEAN NOT NULL, piece BLOB NOT NULL,
	PRIMARY KEY (duel, revision)
);
INSERT INTO schema_version VALUES (1) ON CONFLICT DO NOTHING;`

// Open opens a PostgreSQL database by its URL, or else an SQLite file by its path, and makes any tables that it lacks.
func Open(ctx context.Context, place string) (l *Ledger, err error) {
	const readers = 8
	l = &Ledger{}
	statements := schema
	if strings.HasPrefix(place, "postgres://") || strings.HasPrefix(place, "postgresql://") {
		// The lock keeps two servers that start together from both making the tables.
		statements = "SELECT pg_advisory_xact_lock(3025);" + strings.ReplaceAll(schema, "BLOB", "BYTEA")
		l.writer, err = sql.Open("pgx", place)
		l.reader = l.writer
	} else {
		const pragmas = "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
		file := "file:" + (&url.URL{Path: place}).EscapedPath() + pragmas
		l.writer, err = sql.Open("sqlite", file)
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
	err = l.migrate(ctx, statements)
	if err == nil {
		l.admit, err = l.reader.PrepareContext(ctx, findSeat)
	}
	if err == nil {
		l.insert, err = l.writer.PrepareContext(ctx, insertPiece)
	}
	if err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

func (l *Ledger) migrate(ctx context.Context, statements string) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, statements); err != nil {
			return err
		}
		var version int
		if err := tx.QueryRowContext(ctx, "SELECT MAX(version) FROM schema_version").Scan(&version); err != nil {
			return err
		}
		if version > schemaVersion {
			return fmt.Errorf("the database is from a newer version of the server (schema %d)", version)
		}
		return nil
	})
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

// Close closes the database.
func (l *Ledger) Close() error { return errors.Join(l.writer.Close(), l.reader.Close()) }

// Check reports whether the database answers.
func (l *Ledger) Check(ctx context.Context) error {
	return l.reader.QueryRowContext(ctx, "SELECT COUNT(*) FROM schema_version").Scan(new(int))
}

// Seat is a secret, by its hash, and the unit that it plays. A watcher's unit is negative.
type Seat struct {
	SecretHash []byte
	Unit       int
}

// Piece is one piece of a save. A whole one needs none of those before it.
type Piece struct {
	Data  []byte
	Whole bool
}

const insertPiece = "INSERT INTO pieces VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"

// Create stores a new duel: all of it, or none.
func (l *Ledger) Create(ctx context.Context, duel string, seed []byte, seats []Seat, save []byte) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "INSERT INTO duels VALUES ($1, $2, $3)", duel, seed, time.Now().Unix())
		for _, seat := range seats {
			if err == nil {
				_, err = tx.ExecContext(ctx, "INSERT INTO seats VALUES ($1, $2, $3)", duel, seat.SecretHash, seat.Unit)
			}
		}
		if err == nil {
			_, err = tx.ExecContext(ctx, insertPiece, duel, 0, true, save)
		}
		return err
	})
}

// Append stores a revision, and returns only once it would survive a power cut.
func (l *Ledger) Append(ctx context.Context, duel string, revision Revision, piece Piece) error {
	result, err := l.insert.ExecContext(ctx, duel, int(revision), piece.Whole, piece.Data)
	if err != nil {
		return err
	}
	stored, err := result.RowsAffected()
	if err == nil && stored == 0 {
		return ErrTaken
	}
	return err
}

const findSeat = `SELECT unit, (SELECT MAX(revision) FROM pieces WHERE duel = $1) FROM seats
	WHERE duel = $1 AND secret_hash = $2`

// Admit finds the unit that a secret plays, and the revision that its duel has reached.
func (l *Ledger) Admit(ctx context.Context, duel string, secretHash []byte) (unit int, latest Revision, err error) {
	err = l.admit.QueryRowContext(ctx, duel, secretHash).Scan(&unit, &latest)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrUnknown
	}
	return unit, latest, err
}

// Stored is a duel as the ledger has it.
type Stored struct {
	Save, Seed []byte
	Revision   Revision
}

// Load joins a duel's pieces into its save.
func (l *Ledger) Load(ctx context.Context, duel string) (stored Stored, err error) {
	if err := l.reader.QueryRowContext(ctx, "SELECT seed FROM duels WHERE id = $1", duel).Scan(&stored.Seed); err != nil {
		return stored, err
	}
	const query = `SELECT revision, piece FROM pieces WHERE duel = $1
		AND revision >= (SELECT MAX(revision) FROM pieces WHERE duel = $1 AND whole) ORDER BY revision`
	rows, err := l.reader.QueryContext(ctx, query, duel)
	if err != nil {
		return stored, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var piece sql.RawBytes
		if err := rows.Scan(&stored.Revision, &piece); err != nil {
			return stored, err
		}
		stored.Save = append(stored.Save, piece...)
	}
	return stored, rows.Err()
}
