// Package proving numbers the duels that the computer is fitted on, and others that it is judged on.
// The two share no design, map or seed.
package proving

import (
	"math/rand/v2"
	"slices"
	"sync"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
)

// Match is a duel's set-up, with its dice.
type Match struct {
	Setup game.Setup
	Dice  game.Dice
}

// The streams of dice.
const (
	fittingStream = 1 + iota
	judgingStream
)

// designs splits the roster. Fitting has the refits and every third stock design.
var designs = sync.OnceValues(func() (fitting, judging []*rules.Design) {
	stock := 0
	for _, entry := range roster.Open(nil).Entries {
		if !entry.Refit {
			stock++
		}
		if entry.Refit || stock%3 == 0 {
			fitting = append(fitting, entry.Design)
		} else {
			judging = append(judging, entry.Design)
		}
	}
	return fitting, judging
})

// Fitting is a duel to fit on: any two 'Mechs and pilots, on a generated map or in a lesser arena.
func Fitting(number int) Match {
	random := rand.New(rand.NewPCG(uint64(number), fittingStream))
	pool, _ := designs()
	setup := anyPair(random, fittingSheet(random), pool)
	return Match{Setup: setup, Dice: game.Seeded(uint64(number), fittingStream)}
}

// Judging is Fitting with the other designs, in the six arenas.
func Judging(number int) Match {
	random := rand.New(rand.NewPCG(uint64(number), judgingStream))
	_, pool := designs()
	return Match{Setup: anyPair(random, arena(number), pool), Dice: game.Seeded(uint64(number), judgingStream)}
}

// JudgingMirror is one of the designs for judging against itself. An odd number repeats the one before, for the players
// to swap sides.
func JudgingMirror(number int) Match {
	_, pool := designs()
	pair := number / 2
	design := pool[pair%len(pool)]
	setup := game.OneOnOne(arena(pair+pair/len(pool)), design, design)
	return Match{Setup: setup, Dice: game.Seeded(uint64(pair), judgingStream)}
}

// ArenaKey names the arena of a duel for judging.
func ArenaKey(number int) string {
	const arenas = 6
	return maps.Keys()[number%arenas]
}

func arena(number int) *maps.Sheet { return maps.BuiltIn(ArenaKey(number)) }

func fittingSheet(random *rand.Rand) *maps.Sheet {
	const generatedMaps = 200
	lesser := append([]string{"practice", "practice", "olympiad"}, maps.SmallKeys()...)
	kinds := []generate.Kind{generate.Country, generate.Town}
	if random.IntN(5) < 2 {
		return generate.Battlefield(kinds[random.IntN(len(kinds))], random.Uint64N(generatedMaps))
	}
	return maps.BuiltIn(lesser[random.IntN(len(lesser))])
}

// anyPair draws two designs, mostly of like rating, and now and then gives their pilots unusual skills.
func anyPair(random *rand.Rand, sheet *maps.Sheet, pool []*rules.Design) game.Setup {
	first := pool[random.IntN(len(pool))]
	gap := func(d *rules.Design) int {
		difference := roster.Rating(d) - roster.Rating(first)
		return max(difference, -difference)
	}
	second := pool[random.IntN(len(pool))]
	for range random.IntN(8) {
		if other := pool[random.IntN(len(pool))]; gap(other) < gap(second) {
			second = other
		}
	}
	setup := game.OneOnOne(sheet, first, second)
	for i := range setup.Entrants {
		if random.IntN(4) == 0 {
			pilot := rules.Pilot{Gunnery: 1 + random.IntN(6), Piloting: 2 + random.IntN(5), Reflexes: 3 + random.IntN(4)}
			setup.Entrants[i].Mech.Pilot = pilot
		}
	}
	return setup
}

// Seated is the match with the computer in its seats, at a level for each.
func (m Match) Seated(levels ...game.Level) Match {
	m.Setup.Entrants = slices.Clone(m.Setup.Entrants)
	for i := range m.Setup.Entrants {
		m.Setup.Entrants[i].Computer.Level = levels[i%len(levels)]
	}
	return m
}
