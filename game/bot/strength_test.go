package bot

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

var (
	designs = roster.Open(nil)
	arenas  = maps.Keys()[:6]
)

// mirror is match number n: any design against itself, in any of the six arenas.
// An odd one has the set-up of the one before, to be played with sides swapped.
func mirror(n int) game.Setup {
	pair := n / 2
	stock := designs.Stock()
	d := stock[pair*31%len(stock)].Design
	arena := arenas[(pair+pair/len(stock))%len(arenas)]
	setup := game.OneOnOne(maps.BuiltIn(arena), d, d)
	for i := range setup.Entrants {
		setup.Entrants[i].Computer.Level = game.Veteran
	}
	return Prepare(setup)
}

// fight plays a duel to its end. Watch may be nil.
func fight(setup game.Setup, seed uint64, bots []Bot, watch watcher) (*game.State, error) {
	s, err := fightWith(setup, game.Seeded(seed, 0), bots, watch)
	if err != nil {
		err = fmt.Errorf("seed %d: %w", seed, err)
	}
	return s, err
}

// watcher sees the state and the events after each command.
type watcher func(*game.State, []game.Record)

func fightWith(setup game.Setup, dice game.Dice, bots []Bot, watch watcher) (*game.State, error) {
	s, log, err := game.Start(setup, &dice)
	for commands := 0; err == nil && s.Result == nil; commands++ {
		c := bots[int(s.Actor().Team)%len(bots)].Choose(s)
		log, err = s.Apply(c, &dice, log[:0])
		if err != nil || commands > 30*len(s.Units)*s.Setup().TimeLimit {
			return s, fmt.Errorf("turn %d, command %d, %#v: %w", s.Turn, commands, c, err)
		}
		if watch != nil {
			watch(s, log)
		}
	}
	return s, err
}

// inParallel does some numbered work on every core.
func inParallel(t testing.TB, count int, do func(n int) error) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := range count {
		workers.Go(func() error { return do(n) })
	}
	if err := workers.Wait(); err != nil {
		t.Fatal(err)
	}
}

// winShare is how many of some mirror matches the first player wins. A draw is not a win.
func winShare(t testing.TB, first, games int, a, b func(seed uint64) Bot) float64 {
	return winShareOf(t, mirror, first, games, a, b)
}

// winShareOf is winShare for any numbered matches.
func winShareOf(t testing.TB, match func(n int) game.Setup, first, games int, a, b func(seed uint64) Bot) float64 {
	won := make([]float64, games)
	inParallel(t, games, func(i int) error {
		n := first + i
		bots := []Bot{a(uint64(n)), b(uint64(n))}
		bots[0], bots[n%2] = bots[n%2], bots[0]
		s, err := fight(match(n), uint64(n/2), bots, nil)
		if err == nil && s.Result.Winner != nil && int(*s.Result.Winner) == n%2 {
			won[i] = 1
		}
		return err
	})
	sum := 0.0
	for _, w := range won {
		sum += w
	}
	return sum / float64(games)
}

func named(name string) func(uint64) Bot {
	return func(seed uint64) Bot { return playerNamed(name, seed) }
}

// BenchmarkStrength plays one mirror match for each iteration.
func BenchmarkStrength(b *testing.B) {
	const untuned = 20_000 // the weights were tuned on lower match numbers
	pairs := [][2]string{
		{"rookie", "random"}, {"veteran", "rookie"}, {"champion", "veteran"},
		{"champion", "rusher"}, {"champion", "stander"},
	}
	for _, pair := range pairs {
		b.Run(pair[0]+"-"+pair[1], func(b *testing.B) {
			b.ReportMetric(100*winShare(b, untuned, b.N, named(pair[0]), named(pair[1])), "%won")
		})
	}
}

// BenchmarkManners plays one duel between veterans for each iteration.
func BenchmarkManners(b *testing.B) {
	for _, arena := range arenas {
		b.Run(arena, func(b *testing.B) {
			var mu sync.Mutex
			totals := map[string]float64{}
			inParallel(b, b.N, func(n int) error {
				setup := mirror(2 * n)
				counts := map[string]float64{}
				lastAttack := 0
				setup.Sheet = maps.BuiltIn(arena)
				s, err := fight(setup, uint64(n), []Bot{At(game.Veteran)}, func(s *game.State, log []game.Record) {
					for _, r := range log {
						countManners(s, r, counts, &lastAttack)
					}
				})
				mu.Lock()
				defer mu.Unlock()
				counts["turns"] = float64(s.Turn)
				if err == nil && s.Result.Reason != "time limit" {
					counts["%ended"] = 100
				}
				for name, count := range counts {
					totals[name] += count
				}
				return err
			})
			for name, total := range totals {
				b.ReportMetric(total/float64(b.N), name)
			}
		})
	}
}

// countManners adds an event to the counts of how a duel is fought.
func countManners(s *game.State, r game.Record, counts map[string]float64, lastShot *int) {
	switch e := r.Event.(type) {
	case game.Shot:
		if r.Turn != *lastShot {
			*lastShot = r.Turn
			counts["turns-with-a-shot"]++
		}
		t := &s.Units[e.Target]
		if rules.AttackSide(t.At.Hex, t.Facing, s.Units[e.Unit].At.Hex) == rules.Rear {
			counts["rear-shots"]++
		}
	case game.Struck:
		counts["blows"]++
	case game.Noted:
		if e.What == game.ShutDown {
			counts["shutdowns"]++
		}
	}
}

type timed struct {
	Bot
	times *[]time.Duration
}

func (t timed) Choose(s *game.State) game.Command {
	start := time.Now()
	defer func() { *t.times = append(*t.times, time.Since(start)) }()
	return t.Bot.Choose(s)
}

// BenchmarkThinking times every decision of one duel for each iteration.
func BenchmarkThinking(b *testing.B) {
	for _, level := range []game.Level{game.Veteran, game.Champion} {
		b.Run(level.String(), func(b *testing.B) {
			var times []time.Duration
			for n := range b.N {
				_, err := fight(mirror(2*n), uint64(n), []Bot{timed{At(level), &times}}, nil)
				if err != nil {
					b.Fatal(err)
				}
			}
			reportTimes(b, times)
		})
	}
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-p99")
}
