package library

import (
	"errors"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/maps"
)

// The sample's first fixture was fought under this name.
const sampleReplay = "5f1d2c3b4a596877"

func withLeague(t *testing.T) (*Library, *StoredLeague) {
	l, _ := open(t)
	design := l.designs.Find("BJ-2")
	d, err := game.NewDuel(game.OneOnOne(maps.BuiltIn("steiner"), design, design), game.Seeded(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	replay, _ := d.Save()
	report := l.Import(zipOf(t, map[string]string{
		"club/any name.league":              sample(t, "league/testdata/format1.league"),
		"club/" + FixturePath(sampleReplay): string(replay),
	}), nil)
	if report.Imported != 2 || len(report.Items) != 1 {
		t.Fatalf("the report is %+v", report)
	}
	stored, err := l.OpenLeague(report.Items[0].File)
	if err != nil {
		t.Fatal(err)
	}
	return l, stored
}

func TestALeagueAndItsReplaysComeBackFromABackupAndFromItsZip(t *testing.T) {
	l, stored := withLeague(t)
	backup, backupErr := l.Backup()
	packed, packErr := l.PackLeague(stored.File)
	if err := errors.Join(backupErr, packErr); err != nil {
		t.Fatal(err)
	}
	for i, zip := range [][]byte{backup[0], packed} {
		other, _ := open(t)
		other.Import(inMemory("club.zip", zip), nil)
		other.Import(inMemory("club.zip", zip), nil)
		leagues, _ := other.List(Leagues)
		duels, _ := other.List(Duels)
		const detail = "Round 2 of 2 · Swiss · 3 members · Steiner Stadium"
		if len(leagues) != 1 || leagues[0].Detail != detail || len(duels) != 0 || !other.HasFixture(sampleReplay) {
			t.Fatalf("zip %d gives %v and %v", i, leagues, duels)
		}
		back, _ := other.OpenLeague(leagues[0].File)
		if hasSeats := back.Fixtures[2].Duel.RedSeat != ""; hasSeats != (i == 0) {
			t.Errorf("zip %d has the seats: %v", i, hasSeats)
		}
	}
}

func TestALeagueIsNotWrittenOverWhatAnotherCopyHasChanged(t *testing.T) {
	l, first := withLeague(t)
	second, _ := l.OpenLeague(first.Item.File)
	renamed := func(name string) league.File {
		f := first.File
		f.Name = name
		return f
	}
	if err := first.Put(renamed("First")); err != nil {
		t.Fatal(err)
	}
	if err := second.Put(renamed("Second")); !errors.Is(err, ErrLeagueChanged) || second.Name != "First" {
		t.Fatalf("the second copy gives %v, and is called %s", err, second.Name)
	}
	if err := second.Put(renamed("Second")); err != nil {
		t.Error(err)
	}
}

func TestReplaysGoWithTheLastLeagueThatHasThem(t *testing.T) {
	l, stored := withLeague(t)
	twin, _ := l.AddLeague(stored.File)
	for i, item := range []Item{stored.Item, twin.Item} {
		if err := l.Remove(item); err != nil || l.HasFixture(sampleReplay) != (i == 0) {
			t.Fatalf("after removal %d: %v, and the replay is kept: %v", i, err, l.HasFixture(sampleReplay))
		}
	}
}

func TestALeagueOverTheLimitIsRefused(t *testing.T) {
	l, _ := open(t)
	padded := sample(t, "league/testdata/format1.league") + strings.Repeat("\n", 8<<20)
	report := l.Import(inMemory("big.league", []byte(padded)), nil)
	if len(report.Refused) != 1 || !strings.Contains(report.Refused[0].Cause, "limit of 8 MB") {
		t.Errorf("the report is %+v", report)
	}
}

func TestADuelThatIsGivenUpIsDeleted(t *testing.T) {
	l, stored := withLeague(t)
	next := stored.File
	for _, id := range []league.FixtureID{2, 0} {
		var err error
		if next.League, err = next.Apply(league.Clear{Fixture: id}, nil); err != nil {
			t.Fatal(err)
		}
		if err := stored.Put(next); err != nil || l.HasFixture(sampleReplay) != (id != 0) {
			t.Fatalf("after clearing fixture %d: %v, and the replay is kept: %v", id, err, l.HasFixture(sampleReplay))
		}
	}
}
