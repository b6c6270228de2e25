package server

import (
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"mechduel/game/server/servertest"
)

// BenchmarkAThousandDuels gives each a command a second, over loopback and on SQLite. Its players share the process.
func BenchmarkAThousandDuels(b *testing.B) {
	const duels, seconds = 1000, 20
	limits := DefaultLimits()
	limits.NewDuels.Burst = duels
	for b.Loop() {
		h := start(b, filepath.Join(b.TempDir(), "db"), limits)
		waits := make([][]time.Duration, duels)
		var players []func()
		for i := range duels {
			made := h.ask(200, "/api/duels", "", blackjackAndHawk)
			now := h.ask(200, "/api/duels/"+made.ID, made.Watch, "")
			players = append(players, func() { waits[i] = h.playEachSecond(made, now, seconds) })
		}
		var playing sync.WaitGroup
		for _, play := range players {
			playing.Go(play)
		}
		playing.Wait()
		all := slices.Sorted(slices.Values(slices.Concat(waits...)))
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(all[len(all)/2].Seconds()*1000, "ms-median")
		b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "ms-99th")
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	}
}

// playEachSecond returns how long each command that was carried out took to answer.
func (h host) playEachSecond(made, now servertest.Answer, seconds int) (waits []time.Duration) {
	time.Sleep(rand.N(time.Second))
	beat := time.NewTicker(time.Second)
	defer beat.Stop()
	for ; len(waits) < seconds && now.Pending != nil; <-beat.C {
		for _, text := range servertest.Tries(now.Pending) {
			began := time.Now()
			address := h.url + "/api/duels/" + made.ID + "/commands"
			answer, err := servertest.Ask(address, made.Seats[now.Pending.Unit], servertest.Order(now.Revision, text))
			if err != nil || answer.Status != 200 && answer.Status != 422 {
				h.Errorf("%s gets %d, %v", text, answer.Status, err)
				return waits
			}
			if answer.Status == 200 {
				waits = append(waits, time.Since(began))
				now = answer
				break
			}
		}
	}
	return waits
}
