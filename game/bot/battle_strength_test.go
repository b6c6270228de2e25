package bot

import (
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/muster"
	"mechduel/maps"
	"mechduel/maps/generate"
)

// mirroredBattle is battle number n: one force, made at random, against itself on a generated battlefield.
// An odd one has the set-up of the one before, to be played with sides swapped.
func mirroredBattle(ruleset *game.Ruleset, units, n int) game.Setup {
	const tonsEach = 50
	pair := n / 2
	mix := muster.Mix(pair % int(muster.Mixes))
	order := muster.Order{Mix: mix, Units: units, Measure: muster.Tonnage, Budget: units * tonsEach}
	force := muster.Make(designs, order, uint64(pair))
	setup := game.Setup{Ruleset: ruleset, Sheet: battlefield(pair), TimeLimit: muster.UsualTimeLimit(ruleset)}
	setup = muster.Battle(setup, force, force)
	for i := range setup.Entrants {
		setup.Entrants[i].Computer.Level = game.Veteran
	}
	return Prepare(setup)
}

func battlefield(number int) *maps.Sheet {
	kinds := []generate.Kind{generate.Country, generate.Town}
	return generate.Battlefield(kinds[number%len(kinds)], uint64(number))
}

var battleScales = map[string]*game.Ruleset{"standard": game.StandardBattle(), "duel-scale": game.DuelBattle()}

// BenchmarkLances plays one mirrored battle of four a side for each iteration: a veteran against a rookie.
func BenchmarkLances(b *testing.B) {
	const lance = 4
	const untuned = 20_000
	for name, ruleset := range battleScales {
		b.Run(name, func(b *testing.B) {
			match := func(n int) game.Setup { return mirroredBattle(ruleset, lance, n) }
			b.ReportMetric(100*winShareOf(b, match, untuned, b.N, named("veteran"), named("rookie")), "%won")
		})
	}
}

// BenchmarkLargestBattle times every decision of one battle of 24 a side for each iteration.
func BenchmarkLargestBattle(b *testing.B) {
	for name, ruleset := range battleScales {
		for _, level := range []game.Level{game.Veteran, game.Champion} {
			b.Run(name+"/"+level.String(), func(b *testing.B) {
				var times []time.Duration
				for n := range b.N {
					setup := mirroredBattle(ruleset, game.MostPerSide, 2*n)
					_, err := fight(setup, uint64(n), []Bot{timed{At(level), &times}}, nil)
					if err != nil {
						b.Fatal(err)
					}
				}
				reportTimes(b, times)
			})
		}
	}
}
