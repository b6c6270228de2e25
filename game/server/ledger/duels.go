package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"mechduel/game/online"
)

// Seat is a secret, by its hash, and the seat that it holds.
type Seat struct {
	SecretHash []byte
	Seat       online.SeatID
}

// Change is one revision of a duel.
type Change struct {
	// Piece is added to the pieces before it, unless it is Whole. It may be empty.
	Piece []byte
	Whole bool
	// Room takes the place of the last.
	Room []byte
}

const insertChange = `INSERT INTO pieces (duel, revision, whole, piece, room, stored) VALUES ($1, $2, $3, $4, $5, $6)
	ON CONFLICT DO NOTHING`

func (c Change) insert(ctx context.Context, statement *sql.Stmt, duel string, revision online.Revision) error {
	// Never nil, which a database would take for NULL.
	piece := append([]byte{}, c.Piece...)
	return inserted(statement.ExecContext(ctx, duel, int(revision), c.Whole, piece, c.Room, time.Now().Unix()))
}

// Create stores a new duel: all of it, or none. It gives ErrTaken if there is one with that id.
func (l *Ledger) Create(ctx context.Context, duel string, seed online.Seed, seats []Seat, first Change) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		const insertDuel = "INSERT INTO duels VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
		err := inserted(tx.ExecContext(ctx, insertDuel, duel, seed[:], time.Now().Unix()))
		for _, seat := range seats {
			if err == nil {
				_, err = tx.ExecContext(ctx, "INSERT INTO seats VALUES ($1, $2, $3)", duel, seat.SecretHash, int(seat.Seat))
			}
		}
		if err != nil {
			return err
		}
		return first.insert(ctx, tx.StmtContext(ctx, l.insert), duel, 0)
	})
}

// Count is how many duels are stored.
func (l *Ledger) Count(ctx context.Context) (duels int, err error) {
	err = l.reader.QueryRowContext(ctx, "SELECT COUNT(*) FROM duels").Scan(&duels)
	return duels, err
}

// Head is how far a duel has got: its revision, and its lines of chat.
type Head struct {
	Revision online.Revision
	Lines    int
}

// Join is the further of two, in each part.
func (h Head) Join(other Head) Head {
	return Head{Revision: max(h.Revision, other.Revision), Lines: max(h.Lines, other.Lines)}
}

const (
	headColumns = `(SELECT MAX(revision) FROM pieces WHERE duel = $1),
		(SELECT COALESCE(MAX(line) + 1, 0) FROM chat WHERE duel = $1)`
	findHead = "SELECT " + headColumns + " FROM duels WHERE id = $1"
	findSeat = "SELECT seat, " + headColumns + " FROM seats WHERE duel = $1 AND secret_hash = $2"
)

func unknownIfAbsent(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrUnknown
	}
	return err
}

// Admit finds the seat that a secret holds, and how far its duel has got.
func (l *Ledger) Admit(ctx context.Context, duel string, secretHash []byte) (seat online.SeatID, head Head, err error) {
	err = l.admit.QueryRowContext(ctx, duel, secretHash).Scan(&seat, &head.Revision, &head.Lines)
	return seat, head, unknownIfAbsent(err)
}

// Head is how far a duel has got.
func (l *Ledger) Head(ctx context.Context, duel string) (head Head, err error) {
	err = l.head.QueryRowContext(ctx, duel).Scan(&head.Revision, &head.Lines)
	return head, unknownIfAbsent(err)
}

// Seats lists a duel's secrets.
func (l *Ledger) Seats(ctx context.Context, duel string) (seats []Seat, err error) {
	rows, err := l.reader.QueryContext(ctx, "SELECT secret_hash, seat FROM seats WHERE duel = $1", duel)
	if err != nil {
		return nil, err
	}
	err = eachRow(rows, func() error {
		seats = append(seats, Seat{})
		seat := &seats[len(seats)-1]
		return rows.Scan(&seat.SecretHash, &seat.Seat)
	})
	return seats, err
}

// Stored is a duel as the ledger has it.
type Stored struct {
	// Pieces is the last whole one, and all after it. Room is empty for a duel that the first schema held.
	Pieces, Room []byte
	Seed         online.Seed
	Revision     online.Revision
}

// Load joins a duel's changes.
func (l *Ledger) Load(ctx context.Context, duel string) (stored Stored, err error) {
	var seed []byte
	if err := l.reader.QueryRowContext(ctx, "SELECT seed FROM duels WHERE id = $1", duel).Scan(&seed); err != nil {
		return stored, unknownIfAbsent(err)
	}
	copy(stored.Seed[:], seed)
	const query = `SELECT revision, piece, room FROM pieces WHERE duel = $1
		AND revision >= (SELECT MAX(revision) FROM pieces WHERE duel = $1 AND whole) ORDER BY revision`
	rows, err := l.reader.QueryContext(ctx, query, duel)
	if err != nil {
		return stored, err
	}
	err = eachRow(rows, func() error {
		var piece sql.RawBytes
		err := rows.Scan(&stored.Revision, &piece, &stored.Room)
		stored.Pieces = append(stored.Pieces, piece...)
		return err
	})
	return stored, err
}

// Forget deletes the duels that have not changed since some time, and says how many there were.
func (l *Ledger) Forget(ctx context.Context, since time.Time) (forgotten int, err error) {
	const findIdle = `SELECT id FROM duels WHERE created < $1
		AND NOT EXISTS (SELECT 1 FROM pieces WHERE duel = id AND stored >= $1)`
	rows, err := l.reader.QueryContext(ctx, findIdle, since.Unix())
	if err != nil {
		return 0, err
	}
	var idle []string
	err = eachRow(rows, func() error {
		idle = append(idle, "")
		return rows.Scan(&idle[len(idle)-1])
	})
	// One at a time, so that no command waits long for the writer.
	for err == nil && forgotten < len(idle) {
		err = l.delete(ctx, idle[forgotten])
		forgotten++
	}
	return forgotten, err
}

func (l *Ledger) delete(ctx context.Context, duel string) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		for _, rows := range []string{"chat WHERE duel", "pieces WHERE duel", "seats WHERE duel", "duels WHERE id"} {
			if _, err := tx.ExecContext(ctx, "DELETE FROM "+rows+" = $1", duel); err != nil {
				return err
			}
		}
		return nil
	})
}
