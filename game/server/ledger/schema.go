package ledger

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// migrations each take the tables to their next version. They have BLOB for whatever the database calls bytes.
// Add one when an older server would misread the tables, and never change one.
var migrations = []string{
	`CREATE TABLE duels (id TEXT PRIMARY KEY, seed BLOB NOT NULL, created BIGINT NOT NULL);
	CREATE TABLE seats (
		duel TEXT NOT NULL REFERENCES duels, secret_hash BLOB NOT NULL, unit INTEGER NOT NULL,
		PRIMARY KEY (duel, secret_hash)
	);
	CREATE TABLE pieces (
		duel TEXT NOT NULL REFERENCES duels, revision INTEGER NOT NULL, whole BOOLEAN NOT NULL, piece BLOB NOT NULL,
		PRIMARY KEY (duel, revision)
	);`,

	`ALTER TABLE seats RENAME COLUMN unit TO seat;
	ALTER TABLE pieces ADD COLUMN room BLOB;
	ALTER TABLE pieces ADD COLUMN stored BIGINT;
	CREATE TABLE chat (
		duel TEXT NOT NULL REFERENCES duels, line INTEGER NOT NULL, seat INTEGER NOT NULL, words TEXT NOT NULL,
		PRIMARY KEY (duel, line)
	);`,
}

// notifications has PostgreSQL tell every server of each change and line of chat. See Listen.
const notifications = `
CREATE OR REPLACE FUNCTION tell_of_piece() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM pg_notify('` + channel + `', NEW.duel || ' ' || NEW.revision || ' 0');
	RETURN NULL;
END $$;
CREATE OR REPLACE FUNCTION tell_of_chat() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
	PERFORM pg_notify('` + channel + `', NEW.duel || ' 0 ' || NEW.line + 1);
	RETURN NULL;
END $$;
CREATE TRIGGER tell AFTER INSERT ON pieces FOR EACH ROW EXECUTE FUNCTION tell_of_piece();
CREATE TRIGGER tell AFTER INSERT ON chat FOR EACH ROW EXECUTE FUNCTION tell_of_chat();`

// notifiesSince is the version that brought the notifications.
const notifiesSince = 2

func (l *Ledger) migrate(ctx context.Context) error {
	return l.inTransaction(ctx, func(tx *sql.Tx) error {
		run := func(statements string) error {
			if l.postgres != "" {
				statements = strings.ReplaceAll(statements, "BLOB", "BYTEA")
			}
			_, err := tx.ExecContext(ctx, statements)
			return err
		}
		opening := "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY);"
		if l.postgres != "" {
			// The lock keeps two servers that start together from both making the tables.
			opening = "SELECT pg_advisory_xact_lock(3025);" + opening
		}
		if err := run(opening + leagueSchema); err != nil {
			return err
		}
		var version int
		err := tx.QueryRowContext(ctx, "SELECT COALESCE(MAX(version), 0) FROM schema_version").Scan(&version)
		if err == nil && version > len(migrations) {
			return fmt.Errorf("the database is from a newer version of the server (schema %d)", version)
		}
		for err == nil && version < len(migrations) {
			statements := migrations[version]
			version++
			if l.postgres != "" && version == notifiesSince {
				statements += notifications
			}
			err = run(statements + fmt.Sprintf("INSERT INTO schema_version VALUES (%d);", version))
		}
		return err
	})
}
