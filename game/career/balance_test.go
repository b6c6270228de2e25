package career

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"mechduel/game"
)

const tenYears = 120

// life is what one career came to.
type life struct {
	*Career
	masteredByMonth60 bool
	// reached has the month in which each class was entered.
	reached  map[int]int
	lastRide string
}

// live plays months until the title, an ending or the tenth year's end.
func live(c *Career, playMonth func() error) (life, error) {
	l := life{Career: c, reached: map[int]int{}}
	for c.Month <= tenYears && !c.Over() && c.Ladder.Crowned == 0 {
		if err := playMonth(); err != nil {
			return l, err
		}
		if c.Month <= 60 {
			l.masteredByMonth60 = c.Mastered(Gunnery) && c.Mastered(Piloting)
		}
		if _, known := l.reached[int(c.Class)]; !known {
			l.reached[int(c.Class)] = c.Month
		}
	}
	// Every mark of a model counts as the one design.
	l.lastRide, _, _ = strings.Cut(c.Photo.Sides[0].Mech.Design.Name(), " Mk ")
	return l, nil
}

func liveMany(tb testing.TB, count int, playMonth func(c *Career, seed uint64) func() error) []life {
	lives := make([]life, count)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for seed := range uint64(count) {
		workers.Go(func() (err error) {
			c := begin(tb, seed)
			lives[seed], err = live(c, playMonth(c, seed))
			return err
		})
	}
	must(tb, workers.Wait())
	return lives
}

// figuresOf sums up some careers: percentages of them, and medians.
func figuresOf(lives []life) map[string]float64 {
	percent := func(counts func(life) bool) float64 {
		return 100 * float64(len(lives)-len(slices.DeleteFunc(slices.Clone(lives), counts))) / float64(len(lives))
	}
	// median leaves out the careers that give 0.
	median := func(figure func(life) int) float64 {
		var values []int
		for _, l := range lives {
			if figure(l) != 0 {
				values = append(values, figure(l))
			}
		}
		slices.Sort(values)
		return float64(append(values, 0)[len(values)/2])
	}
	rides := map[string]int{}
	for _, l := range lives {
		rides[l.lastRide]++
	}
	return map[string]float64{
		"%title":  percent(func(l life) bool { return l.Ladder.Crowned > 0 }),
		"%ruined": percent(func(l life) bool { return l.Ended == Ruined }),

		"%mastered-by-60": percent(func(l life) bool { return l.masteredByMonth60 }),
		"%open-class":     percent(func(l life) bool { return l.reached[6] > 0 }),
		"%commonest-ride": 100 * float64(slices.Max(slices.Collect(maps.Values(rides)))) / float64(len(lives)),
		"%bouts-won":      median(func(l life) int { return 100 * l.Wins / l.Bouts }),
		"month-of-open":   median(func(l life) int { return l.reached[6] }),
		"month-of-title":  median(func(l life) int { return l.Month * min(1, l.Ladder.Crowned) }),
		"nemesis-bouts":   median(func(l life) int { return l.Person(l.Nemesis).Memory.Met() }),
		"last-cbills":     median(func(l life) int { return int(l.CBills - l.Debt) }),
	}
}

var benchmarkRows = []struct {
	name     string
	level    game.Level
	strategy Strategy
}{
	{"veteran", game.Veteran, Sensible},
	{"champion", game.Champion, Sensible},
	{"rookie", game.Rookie, Sensible},
	{"blind", game.Veteran, Blind},
	{"freelance", game.Veteran, Freelance},
	{"loyal", game.Veteran, Loyal},
	{"gambler", game.Veteran, Gambler},
}

// BenchmarkCareers lives one career for each iteration, with every bout fought as a real duel.
func BenchmarkCareers(b *testing.B) {
	for _, row := range benchmarkRows {
		b.Run(row.name, func(b *testing.B) {
			report(b, liveMany(b, b.N, func(c *Career, _ uint64) func() error {
				return func() error { return c.PlayMonthAs(row.strategy, At(row.level)) }
			}))
		})
	}
}

// BenchmarkOnPaper is a rough forecast of BenchmarkCareers, some fifty times as quick, for trying a change of rule.
func BenchmarkOnPaper(b *testing.B) {
	for _, row := range benchmarkRows {
		b.Run(row.name, func(b *testing.B) {
			report(b, liveMany(b, b.N, func(c *Career, seed uint64) func() error {
				paper := paperFor(c, seed, levelStrength[row.level])
				return func() error { return paper.playMonth(row.strategy) }
			}))
		})
	}
}

func report(b *testing.B, lives []life) {
	for name, value := range figuresOf(lives) {
		b.ReportMetric(value, name)
	}
}
