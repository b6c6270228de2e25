package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/scenario"
	"mechduel/game/server/ledger"
	"mechduel/game/server/servertest"
	"mechduel/maps"
)

const blackjackAndHawk = `{"units":["BJ-2","SHD-2H"],"map":"steiner"}`

// host is a server under test.
type host struct {
	testing.TB
	*Server
	url    string
	logged *bytes.Buffer
}

func start(t testing.TB, database string, limits Limits) host {
	duels, err := ledger.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	h := host{TB: t, logged: &bytes.Buffer{}}
	h.Server = New(duels, limits, slog.New(slog.NewTextHandler(h.logged, nil)))
	web := httptest.NewServer(h.Server)
	t.Cleanup(func() {
		web.Close()
		h.Close()
		_ = duels.Close() // a test may have closed it already
	})
	h.url = web.URL
	return h
}

func (h host) ask(want int, path, secret, body string) servertest.Answer {
	h.Helper()
	answer, err := servertest.Ask(h.url+path, secret, body)
	if err != nil || answer.Status != want {
		h.Errorf("%s with %.60q: want %d, got %d %.200q, %v", path, body, want, answer.Status, answer.Text, err)
	}
	return answer
}

// match is a new duel, with the secrets of the seat that is to move and of the one that is not.
type match struct {
	path, commands         string
	mover, waiter, watcher string
}

func (h host) newMatch() match {
	made := h.ask(200, "/api/duels", "", blackjackAndHawk)
	m := match{path: "/api/duels/" + made.ID, watcher: made.Watch}
	m.commands = m.path + "/commands"
	first := h.ask(200, m.path, m.watcher, "").Pending.Unit
	m.mover, m.waiter = made.Seats[first], made.Seats[1-first]
	return m
}

func TestEachWrongRequestGetsItsStatusAndChangesNothing(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		h := start(t, database, DefaultLimits())
		m, other := h.newMatch(), h.newMatch()
		still := servertest.Order(0, "still")
		h.ask(401, m.path, "", "")
		h.ask(401, m.commands, other.mover, still)
		h.ask(401, "/api/duels/NOSUCHDUEL", m.mover, "")
		h.ask(401, "/api/duels/a%00%ffb", m.mover, "")
		h.ask(403, m.commands, m.waiter, still)
		h.ask(403, m.commands, m.watcher, servertest.Order(0, "concede"))
		h.ask(409, m.commands, m.mover, servertest.Order(1, "still"))
		h.ask(422, m.commands, m.mover, servertest.Order(0, "dance"))
		h.ask(400, m.commands, m.mover, `{"text":"still"}`)
		h.ask(400, m.commands, m.mover, `[`)
		h.ask(413, m.commands, m.mover, servertest.Order(0, strings.Repeat("F", 20_000)))
		tooFar := h.ask(422, m.commands, m.mover, servertest.Order(0, "walk FFFFFFFFF"))
		if !strings.Contains(tooFar.Error, "MP") {
			t.Errorf("a walk that is too long is refused with %q", tooFar.Error)
		}
		for _, body := range []string{
			`{"units":["BJ-2"]}`, `{"units":["BJ-2","server.go"]}`, `{"units":["BJ-2","BJ-2"],"map":"../x"}`,
			`{"units":["BJ-2","BJ-2"],"options":["nonsense"]}`,
		} {
			h.ask(422, "/api/duels", "", body)
		}
		if got := h.ask(200, m.commands, m.mover, still); got.Revision != 1 || len(got.Events) == 0 {
			t.Errorf("the first good command gives revision %d, and %d events", got.Revision, len(got.Events))
		}
		h.ask(409, m.commands, m.mover, still)
	})
}

func TestEachLimitRefuses(t *testing.T) {
	limits := DefaultLimits()
	limits.Requests = Pace{Burst: 3}
	limits.NewDuels = Pace{Burst: 1}
	limits.Commands = 1
	limits.UploadBytes = 100
	h := start(t, filepath.Join(t.TempDir(), "db"), limits)
	m := h.newMatch()
	h.ask(429, "/api/duels", "", blackjackAndHawk)
	h.ask(200, m.commands, m.mover, servertest.Order(0, "still"))
	h.ask(413, m.commands, m.waiter, servertest.Order(1, "still"))
	h.ask(200, m.commands, m.waiter, servertest.Order(1, "concede"))
	h.ask(422, m.commands, m.waiter, servertest.Order(2, "concede"))
	h.ask(429, m.path, m.waiter, "")
	h.ask(200, m.path, m.mover, "")

	limits.NewDuels.Burst = 4
	limits.Duels = 1
	h = startOnSQLite(t, limits)
	h.ask(413, "/api/duels", "", blackjackAndHawk+strings.Repeat(" ", 100))
	h.ask(200, "/api/duels", "", blackjackAndHawk)
	if full := h.ask(429, "/api/duels", "", blackjackAndHawk); !strings.Contains(full.Error, "as many duels") {
		t.Errorf("a full server says %q", full.Error)
	}
}

func TestTheDiceAreCommittedToAndSecretsAreKeptOnlyAsHashes(t *testing.T) {
	folder := t.TempDir()
	h := start(t, filepath.Join(folder, "db"), DefaultLimits())
	m := h.newMatch()
	before := h.ask(200, m.path+"?events=0", m.mover, "")
	after := h.ask(200, m.commands, m.waiter, servertest.Order(0, "concede"))
	seed, _ := hex.DecodeString(after.Seed)
	hash := sha256.Sum256(seed)
	if len(seed) != 16 || hex.EncodeToString(hash[:]) != before.SeedHash {
		t.Errorf("the seed %q does not have the hash %q", after.Seed, before.SeedHash)
	}
	if strings.Contains(before.Text, after.Seed) || strings.Contains(before.Text, `"pcg"`) {
		t.Error("the dice to come were sent")
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, file := range files {
		if data, _ := os.ReadFile(file); bytes.Contains(data, []byte(m.mover)) {
			t.Errorf("%s holds a secret", file)
		}
	}
}

func TestOfTwoServersOnlyOneStoresARevision(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		hosts := []host{start(t, database, DefaultLimits()), start(t, database, DefaultLimits())}
		for range 10 {
			m := hosts[0].newMatch()
			var accepted, stale atomic.Int32
			var racing sync.WaitGroup
			for i, text := range []string{"walk F", "walk L", "walk R", "still"} {
				racing.Go(func() {
					answer, _ := servertest.Ask(hosts[i%2].url+m.commands, m.mover, servertest.Order(0, text))
					switch answer.Status {
					case http.StatusOK:
						accepted.Add(1)
					case http.StatusConflict:
						stale.Add(1)
					}
				})
			}
			racing.Wait()
			first, second := hosts[0].ask(200, m.path, m.watcher, ""), hosts[1].ask(200, m.path, m.watcher, "")
			if accepted.Load() != 1 || stale.Load() != 3 || first.Text != second.Text {
				t.Fatalf("%d were accepted and %d stale; the servers have\n%s\n%s", accepted.Load(), stale.Load(), first.Text,
					second.Text)
			}
		}
	})
}

func TestOneDuelsPanicHarmsNoOther(t *testing.T) {
	h := start(t, filepath.Join(t.TempDir(), "db"), DefaultLimits())
	broken, sound := h.newMatch(), h.newMatch()
	id := strings.TrimPrefix(broken.path, "/api/duels/")
	h.tables.values[id].duel.State().Units = nil
	h.ask(500, broken.commands, broken.mover, servertest.Order(0, "still"))
	h.ask(200, sound.commands, sound.mover, servertest.Order(0, "still"))
	h.ask(200, broken.commands, broken.mover, servertest.Order(0, "still"))
	if log := h.logged.String(); !strings.Contains(log, id) || strings.Contains(log, broken.mover) {
		t.Errorf("the log is %q", log)
	}
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	h := start(t, filepath.Join(t.TempDir(), "db"), DefaultLimits())
	h.ask(200, "/healthz", "", "")
	if err := h.ledger.Close(); err != nil {
		t.Fatal(err)
	}
	h.ask(500, "/healthz", "", "")
}

func FuzzWhatClientsSend(f *testing.F) {
	setup := againstTheComputer()
	setup.Gamemaster = true
	text, _ := scenario.Write(&setup)
	for _, body := range []string{
		blackjackAndHawk,
		asJSON(f, online.Challenge{Scenario: string(text), Terms: online.Terms{ClockSeconds: 30}}),
		`{"ready":true,"mechs":[{"name":"Ann","design":"HBK-4G","tics":["AB"],"paint":"camo 112233 445566"}]}`,
		`{"revision":2,"agree":true,"text":"walk FF"}`,
		`{"revision":2,"text":"fire 99 at Blue"}`,
		`{"protocol":1,"secret":"SECRET","had":{"turns":1,"commands":0,"events":3},"lines":1}`,
	} {
		f.Add(body)
	}
	somewhere := maps.Hex{Col: 9, Row: 9}
	for _, c := range []game.Command{
		turnLeft, game.Jump{To: somewhere}, game.Fire{}, game.Reconfigure{}, game.Carry{}, game.Eject{},
		game.Rework{Hex: somewhere}, game.Correct{}, game.Work{Hex: somewhere}, game.Concede{},
	} {
		f.Add(asJSON(f, orderAt(2, c)))
	}
	limits := DefaultLimits()
	limits.NewDuels.PerSecond = 1e9
	limits.Duels = 1e9
	shared := start(f, filepath.Join(f.TempDir(), "db"), limits)
	refereed := oneOnOne()
	refereed.Gamemaster = true
	f.Fuzz(func(t *testing.T, body string) {
		h := shared
		h.TB = t
		p := h.invite(refereed, online.Terms{})
		send := func(path, secret string) {
			if answer, err := servertest.Ask(h.url+path, secret, body+" "); err != nil || answer.Status >= 500 {
				t.Errorf("%s with %q gets %d, %v: %s", path, body, answer.Status, err, h.logged)
			}
		}
		send("/api/duels", "")
		send(h.invite(refereed, online.Terms{}).seatRoute())
		for _, secret := range p.Seats {
			h.ask(200, p.path+"/seat", secret, `{"ready":true}`)
		}
		for _, route := range []string{"/commands", "/takeback", "/chat"} {
			for _, secret := range append(p.Seats, p.Gamemaster) {
				send(p.path+route, secret)
			}
		}
		// Whatever was stored must load again, and be fit to send.
		p.inMemory(func(t *table) { t.loaded = false })
		if p.greet(p.helloWith(p.Watch)) != 200 || p.greet(strings.ReplaceAll(body, "SECRET", p.Watch)) >= 500 {
			t.Errorf("after %q: %s", body, h.logged)
		}
	})
}

func (p party) seatRoute() (path, secret string) { return p.path + "/seat", p.Seats[0] }
