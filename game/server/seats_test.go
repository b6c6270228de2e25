package server

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/server/servertest"
	"mechduel/maps"
)

var stock = roster.Open(nil)

func startOnSQLite(t testing.TB, limits Limits) host {
	return start(t, filepath.Join(t.TempDir(), "db"), limits)
}

func oneOnOne() game.Setup {
	return game.OneOnOne(maps.BuiltIn("steiner"), stock.Find("BJ-2"), stock.Find("SHD-2H"))
}

// party is a duel that was made as the game makes one.
type party struct {
	host
	online.Invitation
	path string
}

func (h host) invite(setup game.Setup, terms online.Terms) party {
	h.Helper()
	made, err := client.Invite(h.Context(), h.url, setup, terms)
	if err != nil {
		h.Fatal(err)
	}
	return party{host: h, Invitation: made, path: "/api/duels/" + made.ID}
}

func (p party) link(secret string) online.Link {
	return online.Link{Server: p.url, ID: p.ID, Secret: secret}
}

func (p party) join(secret string) *servertest.Seat { return servertest.Join(p, p.link(secret)) }

// begin makes every seat ready, and takes each.
func (p party) begin() (seats []*servertest.Seat) {
	for _, secret := range p.Seats {
		p.ask(200, p.path+"/seat", secret, `{"ready":true}`)
	}
	for _, secret := range p.Seats {
		seats = append(seats, p.join(secret))
	}
	return seats
}

// inOrder is two seats, with the one that must decide first.
func inOrder(seats []*servertest.Seat) (mover, waiter *servertest.Seat) {
	if seats[0].Asked() {
		return seats[0], seats[1]
	}
	return seats[1], seats[0]
}

// post makes a request as a seat, with any body.
func post[Body any](p party, want int, route string, seat *servertest.Seat, body Body) servertest.Answer {
	p.Helper()
	return p.ask(want, p.path+route, seat.Link().Secret, asJSON(p, body))
}

func asJSON[T any](t testing.TB, value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func orderAt(revision online.Revision, commands ...game.Command) online.Order {
	order := online.Order{Revision: &revision}
	for _, c := range commands {
		order.Commands = append(order.Commands, game.Given{Command: c})
	}
	return order
}

// inMemory does something to a duel behind the server's back.
func (p party) inMemory(change func(*table)) {
	t := p.tables.get(p.ID, nil)
	t.Lock()
	defer t.Unlock()
	change(t)
}
