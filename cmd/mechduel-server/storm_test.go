package main

import (
	"bytes"
	"context"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/server/servertest"
	"mechduel/maps"
	"mechduel/rules"
)

// badLine is a proxy to any of some servers. It cuts WebSockets, and loses, repeats and delays commands.
type badLine struct {
	lock    sync.Mutex
	chance  *rand.Rand
	servers []*process
	// mishaps counts those of each kind.
	mishaps map[string]int
	late    sync.WaitGroup
}

func (b *badLine) happens(mishap string, oneIn int) bool {
	b.lock.Lock()
	defer b.lock.Unlock()
	happens := b.chance.IntN(oneIn) == 0
	if happens {
		b.mishaps[mishap]++
	}
	return happens
}

func (b *badLine) upTo(longest time.Duration) time.Duration {
	b.lock.Lock()
	defer b.lock.Unlock()
	return time.Duration(b.chance.Int64N(int64(longest)))
}

func (b *badLine) forward(w http.ResponseWriter, r *http.Request, body []byte) {
	b.lock.Lock()
	target, _ := url.Parse(b.servers[b.chance.IntN(len(b.servers))].url)
	b.lock.Unlock()
	r.Body = io.NopCloser(bytes.NewReader(body))
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ServeHTTP(w, r)
}

func (b *badLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if strings.HasSuffix(r.URL.Path, "/socket") {
		cut, cancel := context.WithTimeout(r.Context(), b.upTo(time.Second))
		defer cancel()
		r = r.WithContext(cut)
	}
	if strings.HasSuffix(r.URL.Path, "/commands") {
		b.spoil(r, body)
	}
	b.forward(w, r, body)
}

// spoil may hang up on a command, before it has been passed on or after, and may send it again later.
func (b *badLine) spoil(r *http.Request, body []byte) {
	if b.happens("repeated late", 4) {
		again := r.Clone(context.Background())
		b.late.Go(func() {
			time.Sleep(b.upTo(200 * time.Millisecond))
			b.forward(httptest.NewRecorder(), again, body)
		})
	}
	if b.happens("command lost", 8) {
		panic(http.ErrAbortHandler)
	}
	if b.happens("answer lost", 8) {
		b.forward(httptest.NewRecorder(), r, body)
		panic(http.ErrAbortHandler)
	}
}

// killOne kills a server in a moment, as a command or the computer's move is on its way, and starts another.
func (b *badLine) killOne(t *testing.T, database string) {
	time.Sleep(b.upTo(4 * time.Millisecond))
	b.lock.Lock()
	which := b.chance.IntN(len(b.servers))
	b.lock.Unlock()
	b.servers[which].kill()
	fresh := launch(t, database)
	b.lock.Lock()
	defer b.lock.Unlock()
	b.servers[which] = fresh
}

func threeWay() game.Setup {
	designs := roster.Open(nil)
	setup := game.OneOnOne(maps.BuiltIn("steiner"), designs.Find("AS7-D"), designs.Find("BNC-3S"))
	computer := game.Entrant{Name: "Green", Team: 2, Mech: rules.NewMech(designs.Find("AS7-K"), rules.DefaultPilot())}
	computer.Computer.Level = game.Veteran
	setup.Entrants = append(setup.Entrants, computer)
	setup.TimeLimit = 18
	return setup
}

// The game's own client plays over a bad line, to one server on SQLite or two on PostgreSQL. Each may be killed.
func TestTheGamesClientLosesAndRepeatsNothingInAStorm(t *testing.T) {
	servertest.OnEachDatabase(t, func(t *testing.T, database string) {
		t.Parallel()
		line := &badLine{chance: rand.New(rand.NewPCG(16, 2)), mishaps: map[string]int{}}
		line.servers = []*process{launch(t, database)}
		if strings.HasPrefix(database, "postgres") {
			line.servers = append(line.servers, launch(t, database))
		}
		proxy := httptest.NewServer(line)
		t.Cleanup(proxy.Close)
		t.Cleanup(line.late.Wait)
		made, err := client.Invite(t.Context(), proxy.URL, threeWay(), online.Terms{})
		if err != nil {
			t.Fatal(err)
		}
		var seats []*servertest.Seat
		for _, secret := range append(made.Seats, made.Watch) {
			link := online.Link{Server: proxy.URL, ID: made.ID, Secret: secret}
			_ = client.Ready(t.Context(), link) // the watcher is refused
			seats = append(seats, servertest.Join(t, link))
		}
		for _, seat := range seats {
			seat.Await("the duel", seat.Begun)
		}
		promised := seats[0].Status().SeedHash
		given := playThrough(seats, func() {
			if line.happens("server killed", 10) {
				line.killOne(t, database)
			}
		})

		whole, seed, err := client.FetchSave(t.Context(), seats[0].Link())
		if err != nil {
			t.Fatal(err)
		}
		var stored []game.Command
		for _, each := range whole.Commands() {
			if each.By != 2 {
				stored = append(stored, each.Command)
			}
		}
		if !reflect.DeepEqual(stored, given) {
			t.Errorf("the players gave %d commands, and the server has %d:\n%v\n%v", len(given), len(stored), given, stored)
		}
		for i, seat := range seats {
			if err := online.Verify(whole, seat.Log(), seed, promised); err != nil {
				t.Errorf("seat %d: %v", i, err)
			}
		}
		line.late.Wait()
		if len(line.mishaps) != 4 {
			t.Errorf("the storm had only %v", line.mishaps)
		}
	})
}

// playThrough has the seats play until each has seen the end, and lists what they gave. It calls sent after each order.
func playThrough(seats []*servertest.Seat, sent func()) (given []game.Command) {
	for over := false; !over; {
		var asked *servertest.Seat
		seats[0].Await("a decision or the end", func() bool {
			over = true
			for _, seat := range seats {
				seat.Poll()
				over = over && seat.State().Result != nil
				if seat.Asked() {
					asked = seat
				}
			}
			return over || asked != nil
		})
		if asked != nil {
			commands := bot.Advise(asked.State(), game.Rookie).Commands
			given = append(given, commands...)
			asked.Does(func() {
				asked.Submit(commands...)
				sent()
			})
		}
	}
	return given
}
