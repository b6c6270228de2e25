package ledger

import (
	"context"
	"database/sql"
	"time"

	"mechduel/game/league"
	"mechduel/game/league/remote"
)

// leagueSchema makes the tables of leagues, where they are lacking.
const leagueSchema = `
CREATE TABLE IF NOT EXISTS leagues (
	id TEXT PRIMARY KEY, revision INTEGER NOT NULL, file BLOB NOT NULL, changed BIGINT NOT NULL
);
CREATE TABLE IF NOT EXISTS league_secrets (
	league TEXT NOT NULL REFERENCES leagues, secret_hash BLOB NOT NULL, member INTEGER NOT NULL,
	PRIMARY KEY (league, secret_hash)
);`

// LeagueSecrets has the hash of each member's secret, and the organiser's under league.Nobody.
type LeagueSecrets map[league.MemberID][]byte

// LeagueVersion is one revision of a league.
type LeagueVersion struct {
	Revision remote.Revision
	File     []byte
	// Secrets, if it is not nil, takes the place of all those stored.
	Secrets LeagueSecrets
}

// CreateLeague stores a new league: all of it, or none.
func (l *Ledger) CreateLeague(ctx context.Context, id string, first LeagueVersion) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		const insert = "INSERT INTO leagues VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
		if err := inserted(tx.ExecContext(ctx, insert, id, int(first.Revision), first.File, time.Now().Unix())); err != nil {
			return err
		}
		return replaceSecrets(ctx, tx, id, first.Secrets)
	})
}

// UpdateLeague stores a league's next revision. It gives ErrTaken unless the one before is what is stored.
func (l *Ledger) UpdateLeague(ctx context.Context, id string, next LeagueVersion) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		const update = "UPDATE leagues SET revision = $1, file = $2, changed = $3 WHERE id = $4 AND revision = $5"
		revision := int(next.Revision)
		err := inserted(tx.ExecContext(ctx, update, revision, next.File, time.Now().Unix(), id, revision-1))
		if err != nil || next.Secrets == nil {
			return err
		}
		return replaceSecrets(ctx, tx, id, next.Secrets)
	})
}

func replaceSecrets(ctx context.Context, tx *sql.Tx, id string, secrets LeagueSecrets) error {
	if _, err := tx.ExecContext(ctx, "DELETE FROM league_secrets WHERE league = $1", id); err != nil {
		return err
	}
	const insert = "INSERT INTO league_secrets VALUES ($1, $2, $3)"
	for member, hash := range secrets {
		if _, err := tx.ExecContext(ctx, insert, id, hash, int(member)); err != nil {
			return err
		}
	}
	return nil
}

// DeleteLeague deletes a league. It gives ErrTaken unless that is at some revision.
func (l *Ledger) DeleteLeague(ctx context.Context, id string, revision remote.Revision) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		// The league's row is locked first, as an update locks it, so that the two cannot wait for each other.
		const claim = "UPDATE leagues SET revision = revision + 1 WHERE id = $1 AND revision = $2"
		if err := inserted(tx.ExecContext(ctx, claim, id, int(revision))); err != nil {
			return err
		}
		if err := replaceSecrets(ctx, tx, id, nil); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "DELETE FROM leagues WHERE id = $1", id)
		return err
	})
}

// CountLeagues is how many are stored.
func (l *Ledger) CountLeagues(ctx context.Context) (leagues int, err error) {
	err = l.reader.QueryRowContext(ctx, "SELECT COUNT(*) FROM leagues").Scan(&leagues)
	return leagues, err
}

// AdmitToLeague finds whose a secret is.
func (l *Ledger) AdmitToLeague(ctx context.Context, id string, secretHash []byte) (member league.MemberID, err error) {
	const query = "SELECT member FROM league_secrets WHERE league = $1 AND secret_hash = $2"
	err = l.reader.QueryRowContext(ctx, query, id, secretHash).Scan(&member)
	return member, unknownIfAbsent(err)
}

// SecretHashOf is the hash of one member's secret.
func (l *Ledger) SecretHashOf(ctx context.Context, id string, member league.MemberID) (hash []byte, err error) {
	const query = "SELECT secret_hash FROM league_secrets WHERE league = $1 AND member = $2"
	err = l.reader.QueryRowContext(ctx, query, id, int(member)).Scan(&hash)
	return hash, unknownIfAbsent(err)
}

// LoadLeague gives a league's latest revision, without its secrets. Its file is left out if the caller has that one.
func (l *Ledger) LoadLeague(ctx context.Context, id string, has remote.Revision) (latest LeagueVersion, err error) {
	const query = "SELECT revision, CASE WHEN revision <> $1 THEN file END FROM leagues WHERE id = $2"
	err = l.reader.QueryRowContext(ctx, query, int(has), id).Scan(&latest.Revision, &latest.File)
	return latest, unknownIfAbsent(err)
}
