package sim

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
)

func config(games int) Config {
	d := roster.Open(nil).Find("SHD-2H")
	return Config{Setup: game.OneOnOne(maps.BuiltIn("steiner"), d, d), Bots: []string{"random", "random"}, Games: games}
}

// The Wilson interval for 50 of 100 runs from 0.404 to 0.596, and for none of 20 from 0 to 0.161.
func TestMargin(t *testing.T) {
	half := (Tally{Games: 100}).Margin(50)
	none := (Tally{Games: 20}).Margin(0)
	if math.Abs(half-0.096) > 0.001 || math.Abs(none-0.0805) > 0.001 {
		t.Errorf("the margins are %f and %f", half, none)
	}
}

func TestProgressCanStopARun(t *testing.T) {
	c := config(1_000_000)
	c.Progress = func(so Tally) bool { return so.Games < 7 }
	tally, err := Run(c)
	if err != nil || tally.Games != 7 || tally.Wins[0]+tally.Wins[1]+tally.Draws != 7 {
		t.Errorf("%+v, %v", tally, err)
	}
}

func BenchmarkRun(b *testing.B) {
	for _, games := range []int{500, 5000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			c := config(games)
			peak := uint64(0)
			c.Progress = func(so Tally) bool {
				if so.Games%100 == 0 {
					var m runtime.MemStats
					runtime.ReadMemStats(&m)
					peak = max(peak, m.HeapInuse)
				}
				return true
			}
			for b.Loop() {
				if _, err := Run(c); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
		})
	}
}
