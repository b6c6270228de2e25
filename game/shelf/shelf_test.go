package shelf

import (
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/maps"
)

// duelAfter is Red against Blue, after some commands.
func duelAfter(t *testing.T, commands ...game.Command) *game.Duel {
	locust := roster.Open(nil).Find("LCT-1V")
	d, err := game.NewDuel(game.OneOnOne(maps.Blank("field", 9, 9), locust, locust), game.Seeded(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range commands {
		if _, err := d.Do(c); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func TestSavingNeverWritesOverAnotherSave(t *testing.T) {
	shelf := New(store.Dir(t.TempDir()))
	titles := map[string]bool{}
	for _, title := range []string{"Final", "Final", "autosave"} {
		got, err := shelf.Save(title, duelAfter(t))
		if err != nil || titles[got] || got == Title(Autosave) {
			t.Errorf("%q was saved as %q (%v)", title, got, err)
		}
		titles[got] = true
	}
	if listed, err := shelf.List(); err != nil || len(listed) != 3 {
		t.Errorf("the shelf holds %v (%v)", listed, err)
	}
}

func TestMakingWayKeepsOnlyADuelThatIsUnderWay(t *testing.T) {
	for want, commands := range map[string][]game.Command{
		"Unfinished - Red v Blue, turn 1": {game.Pass{}},
		"":                                {game.Concede{Unit: 0}},
	} {
		shelf := New(store.Dir(t.TempDir()))
		shelf.Resume()
		shelf.Keep(duelAfter(t, commands...))
		if keptAs, err := shelf.MakeWay(); err != nil || keptAs != want {
			t.Errorf("after %v it was kept as %q (%v)", commands, keptAs, err)
		}
	}
}

func TestAnUnreadableAutosaveIsSetAsideAndNotLost(t *testing.T) {
	files := store.Dir(t.TempDir())
	if err := files.Write(Autosave, []byte("not a duel")); err != nil {
		t.Fatal(err)
	}
	keptAs, err := New(files).MakeWay()
	kept, _ := store.Read(files, "saves/"+keptAs+Extension)
	if err != nil || string(kept) != "not a duel" {
		t.Errorf("it was kept as %q, which holds %q (%v)", keptAs, kept, err)
	}
}
