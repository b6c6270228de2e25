package setpiece_test

import (
	"reflect"
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/game/scenario"
	"mechduel/game/setpiece"
	"mechduel/maps/textfile"
)

func TestEveryScenarioIsFoughtToAnEndAndSurvivesBeingStored(t *testing.T) {
	designs := roster.Open(nil)
	battles := 0
	for _, piece := range setpiece.All() {
		setup, err := piece.Setup(designs)
		if err != nil {
			t.Fatal(err)
		}
		if setup.Rules().Battle {
			battles++
		}
		written, err := scenario.Write(&setup)
		if err != nil {
			t.Fatal(err)
		}
		read, err := scenario.Read(textfile.File{Name: piece.Key, Text: string(written)}, designs)
		if err != nil {
			t.Fatal(err)
		}
		if read.Rules() != setup.Rules() || read.Mission != setup.Mission || !read.Sheet.Equal(setup.Sheet) ||
			!reflect.DeepEqual(read.Batteries, setup.Batteries) || len(read.Entrants) != len(setup.Entrants) {
			t.Errorf("%s is not the same once it has been stored", piece.Key)
		}
		d, err := game.NewDuel(read, game.Seeded(1, 0))
		if err != nil {
			t.Fatalf("%s: %v", piece.Key, err)
		}
		player := bot.At(game.Rookie)
		for d.State().Result == nil {
			if _, err := d.Do(player.Choose(d.State())); err != nil {
				t.Fatalf("%s: %v", piece.Key, err)
			}
		}
		isDamage := func(r game.Record) bool {
			_, damaged := r.Event.(game.Damaged)
			return damaged
		}
		if !slices.ContainsFunc(d.Log(), isDamage) {
			t.Errorf("in %s nobody was ever hit", piece.Key)
		}
	}
	if battles != 8 {
		t.Errorf("there are %d battles, want 8", battles)
	}
}

// BenchmarkBalance reports how often the player's side wins each scenario, between veterans.
func BenchmarkBalance(b *testing.B) {
	designs := roster.Open(nil)
	for _, piece := range setpiece.All() {
		b.Run(piece.Key, func(b *testing.B) {
			setup, _ := piece.Setup(designs)
			wins, turns := 0, 0
			for seed := range uint64(b.N) {
				d, _ := game.NewDuel(bot.Prepare(setup), game.Seeded(seed, 0))
				player := bot.At(game.Veteran)
				for d.State().Result == nil {
					if _, err := d.Do(player.Choose(d.State())); err != nil {
						b.Fatal(err)
					}
				}
				turns += d.State().Turn
				if winner := d.State().Result.Winner; winner != nil && *winner == 0 {
					wins++
				}
			}
			b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
			b.ReportMetric(float64(turns)/float64(b.N), "turns")
		})
	}
}
