package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/server/servertest"
)

// crowd is many players, each from an address of their own, at a server in another process.
type crowd struct {
	*testing.B
	server *process
}

func gather(b *testing.B, database string) crowd {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		b.Skip("the server is measured through Linux's /proc")
	}
	return crowd{B: b, server: launch(b, database, "--behind-proxy")}
}

// megabytes is the most memory that the server has had.
func (c crowd) megabytes() (most float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.server.Process.Pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(line, &most)
	return most * 1024 / 1e6
}

// work is the processor time that the server has had.
func (c crowd) work() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", c.server.Process.Pid))
	for _, thread := range threads {
		text, _ := os.ReadFile(thread)
		var nanoseconds int64
		_, _ = fmt.Sscan(string(text), &nanoseconds)
		total += time.Duration(nanoseconds)
	}
	return total
}

func addressOf(duel int) http.Header {
	return http.Header{"X-Forwarded-For": {fmt.Sprintf("10.0.%d.%d", duel/256, duel%256)}}
}

// reply is the little of an answer that these players read, so that they leave the cores to the server.
type reply struct {
	online.Invitation
	Revision int
	Pending  *game.Decision
	status   int
}

func (c crowd) ask(duel int, method, path, secret, body string) (got reply) {
	request, _ := http.NewRequest(method, c.server.url+path, strings.NewReader(body))
	request.Header = addressOf(duel)
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := servertest.Client.Do(request)
	if err != nil {
		c.Error(err)
		return got
	}
	data, _ := io.ReadAll(response.Body)
	_ = response.Body.Close()
	_ = json.Unmarshal(data, &got)
	got.status = response.StatusCode
	return got
}

// follow keeps a seat's WebSocket open, and throws away what comes.
func (c crowd) follow(duel int, id, secret string) {
	address := c.server.url + "/api/duels/" + id + "/socket"
	socket, _, err := websocket.Dial(c.Context(), address, &websocket.DialOptions{HTTPHeader: addressOf(duel)})
	if err != nil {
		c.Fatal(err)
	}
	socket.SetReadLimit(-1)
	hello, _ := json.Marshal(online.Hello{Protocol: online.Protocol, Secret: secret})
	if err := socket.Write(c.Context(), websocket.MessageText, hello); err != nil {
		c.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, websocket.NetConn(c.Context(), socket, websocket.MessageText)) }()
}

// BenchmarkAThousandDuels gives each a command a second, with both its seats following on WebSockets.
func BenchmarkAThousandDuels(b *testing.B) {
	b.Run("SQLite", func(b *testing.B) { gather(b, filepath.Join(b.TempDir(), "db")).play() })
	b.Run("PostgreSQL", func(b *testing.B) { gather(b, servertest.NewPostgreSQL(b)).play() })
}

func (c crowd) play() {
	const duels, seconds = 1000, 30
	waits := make([][]time.Duration, duels)
	var players []func()
	for i := range duels {
		made := c.ask(i, "POST", "/api/duels", "", `{"units":["BJ-2","SHD-2H"],"terms":{"clock_seconds":600}}`)
		now := c.ask(i, "GET", "/api/duels/"+made.ID, made.Watch, "")
		for _, secret := range made.Seats {
			c.follow(i, made.ID, secret)
		}
		players = append(players, func() { waits[i] = c.playEachSecond(i, made.Invitation, now, seconds) })
	}
	time.Sleep(2 * time.Second)
	before := c.work()
	var playing sync.WaitGroup
	for _, play := range players {
		playing.Go(play)
	}
	playing.Wait()
	all := slices.Sorted(slices.Values(slices.Concat(waits...)))
	c.ReportMetric(float64(len(all)), "commands")
	c.ReportMetric(all[len(all)/2].Seconds()*1000, "ms-median")
	c.ReportMetric(all[len(all)*99/100].Seconds()*1000, "ms-99th")
	c.ReportMetric((c.work()-before).Seconds()*1000/float64(len(all)), "cpu-ms/command")
	c.ReportMetric(c.megabytes(), "MB")
}

// playEachSecond returns how long each command that was carried out took to answer.
func (c crowd) playEachSecond(duel int, made online.Invitation, now reply, seconds int) (waits []time.Duration) {
	time.Sleep(rand.N(time.Second))
	beat := time.NewTicker(time.Second)
	defer beat.Stop()
	for ; len(waits) < seconds && now.Pending != nil; <-beat.C {
		for _, text := range servertest.Tries(now.Pending) {
			began := time.Now()
			path := "/api/duels/" + made.ID + "/commands?brief"
			answer := c.ask(duel, "POST", path, made.Seats[now.Pending.Unit], servertest.Order(now.Revision, text))
			if answer.status == http.StatusOK {
				waits = append(waits, time.Since(began))
				now = answer
				break
			}
			if answer.status != http.StatusUnprocessableEntity {
				c.Errorf("%s gets %d", text, answer.status)
				return waits
			}
		}
	}
	return waits
}

// BenchmarkTenThousandWaitingDuels has each on a clock of days, and measures the server while nobody plays.
func BenchmarkTenThousandWaitingDuels(b *testing.B) {
	const duels, rest = 10_000, 30 * time.Second
	c := gather(b, filepath.Join(b.TempDir(), "db"))
	for i := range duels {
		made := c.ask(i, "POST", "/api/duels", "", `{"units":["BJ-2","SHD-2H"],"terms":{"days":3}}`)
		if looked := c.ask(i, "GET", "/api/duels/"+made.ID, made.Watch, ""); looked.status != http.StatusOK {
			b.Fatal("duel ", i, " gets ", looked.status)
		}
	}
	time.Sleep(5 * time.Second)
	before := c.work()
	time.Sleep(rest)
	b.ReportMetric(100*(c.work()-before).Seconds()/rest.Seconds(), "%-of-a-core")
	b.ReportMetric(c.megabytes(), "MB")
}
