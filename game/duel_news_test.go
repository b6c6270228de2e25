package game_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"

	. "mechduel/game"
)

// follower is a viewer who is sent news now and then.
type follower struct {
	Teller
	duel *Duel
}

func (f *follower) catchUp(t *testing.T, d *Duel) (news []byte) {
	t.Helper()
	news, err := f.Next(d)
	if err == nil {
		f.duel, err = Follow(f.duel, news)
	}
	if err != nil {
		t.Fatal(err)
	}

	return news
}

func TestAViewerWhoFollowsTheNewsHasWhatTheyMaySee(t *testing.T) {
	gamemasterSawMines := false
	for seed := range uint64(40) {
		// Half are in the arenas, where the map may grow, and half on any ground, with hidden mines.
		setup := randomScenario(t, seed)
		if seed%2 == 0 {
			setup = randomSetup(seed)
			setup.TimeLimit = 6
		}
		if setup.Validate() != nil {
			continue
		}
		r := rand.New(rand.NewPCG(seed, 17))
		d, player := begin(t, setup, seed)
		followers := []*follower{{Teller: Teller{Viewer: PlayerOf(0)}}, {Teller: Teller{Viewer: Actor{Gamemaster: true}}}}
		for over := false; !over; {
			if _, err := d.Do(player.Choose(d.State())); err != nil {
				t.Fatal(seed, err)
			}
			meddle(r, d)
			over = d.State().Result != nil
			for _, f := range followers {
				if !over && r.IntN(4) > 0 {
					continue
				}
				if lineDropped := r.IntN(10) == 0; lineDropped {
					f.Teller = Teller{Viewer: f.Viewer, Had: f.Had}
				}
				news := f.catchUp(t, d)
				hidden := bytes.Contains(news, []byte("mines, hidden"))
				gamemasterSawMines = gamemasterSawMines || hidden
				if hidden && !f.Viewer.Gamemaster || bytes.Contains(news, []byte("pcg")) {
					t.Fatalf("seed %d: the news has dice or hidden mines: %s", seed, news)
				}
				if (over || r.IntN(5) == 0) && !bytes.Equal(mustSave(t, f.duel), mustSave(t, d.SeenBy(f.Viewer))) {
					t.Fatalf("seed %d, turn %d: the copy is not the duel as %+v may see it", seed, d.State().Turn, f.Viewer)
				}
			}
		}
	}
	if !gamemasterSawMines {
		t.Error("no hidden mine was ever sent, so none could have leaked")
	}
}

func TestNewsDoesNotGrowWithTheDuelAndKeepsTheMapThatWasDrawn(t *testing.T) {
	d := load(t, "testdata/format2.duel")
	f := follower{}
	whole := f.catchUp(t, d)
	sheet := f.duel.State().Board.Sheet
	again := f.catchUp(t, d)
	if len(again) > len(whole)/3 || f.duel.State().Board.Sheet != sheet {
		t.Errorf("all of it is %d bytes, and nothing new is %d", len(whole), len(again))
	}
	if _, err := Follow(nil, again); err == nil {
		t.Error("news was taken by one who had nothing for it to follow")
	}
}

func FuzzNews(f *testing.F) {
	d := load(f, "testdata/format2.duel")
	var teller Teller
	whole, _ := teller.Next(d.Until(2))
	later, _ := teller.Next(d)
	f.Add(whole)
	f.Add(later)
	f.Fuzz(func(t *testing.T, news []byte) {
		for _, earlier := range []*Duel{nil, d.SeenBy(Actor{})} {
			if got, err := Follow(earlier, news); err == nil {
				got.Until(1).State().Check(Pass{}) //nolint:errcheck // only a panic is a fault
				mustSave(t, got)
			}
		}
	})
}

func load(t testing.TB, path string) *Duel {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	d, err := Load(path, bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return d
}
