package main

import (
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/game/server/servertest"
)

// echoingSeats are those of a duel behind a proxy that passes every command on twice, and answers for the second.
func echoingSeats(t *testing.T) (asked, other *servertest.Seat) {
	line := &badLine{chance: rand.New(rand.NewPCG(1, 1))}
	line.servers = []*process{launch(t, filepath.Join(t.TempDir(), "duels.db"))}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if strings.HasSuffix(r.URL.Path, "/commands") {
			line.forward(httptest.NewRecorder(), r, body)
		}
		line.forward(w, r, body)
	}))
	t.Cleanup(proxy.Close)
	setup := threeWay()
	setup.Entrants = setup.Entrants[:2]
	made, err := client.Invite(t.Context(), proxy.URL, setup, online.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	var seats []*servertest.Seat
	for _, secret := range made.Seats {
		link := online.Link{Server: proxy.URL, ID: made.ID, Secret: secret}
		if err := client.Ready(t.Context(), link); err != nil {
			t.Fatal(err)
		}
		seats = append(seats, servertest.Join(t, link))
	}
	for _, seat := range seats {
		seat.Await("the duel", seat.Begun)
	}
	if seats[0].Asked() {
		return seats[0], seats[1]
	}
	return seats[1], seats[0]
}

func TestAnOrderThatItsOwnCopyOvertakesIsNotCalledUndone(t *testing.T) {
	asked, other := echoingSeats(t)
	given := playThrough([]*servertest.Seat{asked, other}, func() {})
	if len(given) == 0 || len(asked.Refusals)+len(other.Refusals) > 0 {
		t.Errorf("%d commands brought %v and %v", len(given), asked.Refusals, other.Refusals)
	}
}

func TestAnOrderThatAnotherOvertakesIsCalledUndone(t *testing.T) {
	asked, _ := echoingSeats(t)
	secondDevice := servertest.Join(t, asked.Link())
	secondDevice.Await("the duel", secondDevice.Begun)
	secondDevice.Gives(game.Concede{Unit: asked.State().Pending.Unit})
	asked.Submit(game.Pass{})
	asked.Await("a refusal", func() bool { return len(asked.Refusals) > 0 })
	if !strings.Contains(asked.Refusals[0].Error(), "not done") {
		t.Errorf("it is told %v", asked.Refusals)
	}
}
