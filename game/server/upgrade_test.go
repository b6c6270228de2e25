package server

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/server/servertest"
)

func TestADuelStoredUnderTheFirstSchemaGoesOn(t *testing.T) {
	schema, err := os.ReadFile("testdata/schema1.sql")
	if err != nil {
		t.Fatal(err)
	}
	var seed online.Seed
	duel, _ := game.NewDuel(oneOnOne(), seed.Dice())
	save, _ := duel.Save()
	rows := fmt.Sprintf("INSERT INTO duels VALUES ('OLD', X'%x', 1); INSERT INTO pieces VALUES ('OLD', 0, TRUE, X'%x');",
		seed[:], append(save, '\n'))
	for unit, secret := range []string{"watch", "red", "blue"} {
		rows += fmt.Sprintf("INSERT INTO seats VALUES ('OLD', X'%x', %d);", sha256.Sum256([]byte(secret)), unit-1)
	}
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		servertest.Execute(t, database, string(schema)+rows)
		p := party{host: start(t, database, DefaultLimits()), Invitation: online.Invitation{ID: "OLD"}}
		mover, waiter := inOrder([]*servertest.Seat{p.join("red"), p.join("blue")})
		if !mover.Status().OlderRules {
			t.Error("it is not known to have begun under an earlier release")
		}
		mover.Gives(game.Pass{})
		waiter.Await("its turn", waiter.Asked)
		p.host = start(t, database, DefaultLimits())
		if watcher := p.join("watch"); watcher.Status().Seat != online.Watcher || len(watcher.History().Commands()) != 1 {
			t.Errorf("the watcher has %+v", watcher.Status())
		}
	})
}
