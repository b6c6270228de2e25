package ledger_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"mechduel/game/online"
	"mechduel/game/server/ledger"
	"mechduel/game/server/servertest"
)

func open(t *testing.T, database string) *ledger.Ledger {
	l, err := ledger.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = l.Close() })
	return l
}

func TestOnlyIdleDuelsAreForgotten(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		l := open(t, database)
		ctx := t.Context()
		seats := []ledger.Seat{{SecretHash: []byte("hash")}}
		for _, id := range []string{"IDLE", "BUSY"} {
			err := errors.Join(
				l.Create(ctx, id, online.Seed{}, seats, ledger.Change{Whole: true}),
				l.Say(ctx, id, 0, online.Line{Text: "hello"}),
			)
			if err != nil {
				t.Fatal(err)
			}
		}
		servertest.Execute(t, database, "UPDATE duels SET created = 1; UPDATE pieces SET stored = 1")
		if err := l.Append("BUSY", 1, ledger.Change{}); err != nil {
			t.Fatal(err)
		}
		forgotten, err := l.Forget(ctx, time.Now().Add(-time.Hour))
		_, _, idle := l.Admit(ctx, "IDLE", []byte("hash"))
		_, head, busy := l.Admit(ctx, "BUSY", []byte("hash"))
		if forgotten != 1 || err != nil || !errors.Is(idle, ledger.ErrUnknown) || busy != nil ||
			head != (ledger.Head{Revision: 1, Lines: 1}) {
			t.Errorf("%d were forgotten: %v; the idle one gives %v, and the busy one %+v, %v", forgotten, err, idle, head, busy)
		}
	})
}

func TestANewerServersDatabaseIsRefused(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		open(t, database)
		servertest.Execute(t, database, "INSERT INTO schema_version VALUES (99)")
		if _, err := ledger.Open(t.Context(), database); err == nil || !strings.Contains(err.Error(), "newer") {
			t.Errorf("opening it gives %v", err)
		}
	})
}
