package server

import (
	"database/sql"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/server/servertest"
)

// greet says a hello on a new WebSocket, which stays open. It gives the status of any refusal, and otherwise 200.
func (p party) greet(hello string) int {
	p.Helper()
	connection, response, err := websocket.Dial(p.Context(), p.url+p.path+"/socket", nil)
	if err != nil {
		return response.StatusCode
	}
	p.Cleanup(func() { _ = connection.CloseNow() })
	connection.SetReadLimit(online.MaxAnswer)
	var first online.Update
	err = connection.Write(p.Context(), websocket.MessageText, []byte(hello))
	if err == nil {
		err = wsjson.Read(p.Context(), connection, &first)
	}
	switch {
	case err != nil:
		return http.StatusBadRequest
	case first.Refusal != nil:
		return first.Refusal.Status
	}
	return http.StatusOK
}

func (p party) helloWith(secret string) string {
	return asJSON(p, online.Hello{Protocol: online.Protocol, Secret: secret})
}

func TestASocketNeedsTheSecretAndTheProtocol(t *testing.T) {
	p := startOnSQLite(t, DefaultLimits()).invite(oneOnOne(), online.Terms{})
	other := p.invite(oneOnOne(), online.Terms{})
	farAhead := online.Hello{Protocol: online.Protocol, Secret: p.Watch, Had: &game.Progress{Events: 1e9, Turns: -1},
		Lines: 1e9}
	p.begin()
	for hello, want := range map[string]int{
		p.helloWith(other.Seats[0]):              401,
		p.helloWith(strings.Repeat("A", 2000)):   400,
		"[":                                      400,
		asJSON(t, online.Hello{Secret: p.Watch}): 426,
		asJSON(t, farAhead):                      200,
	} {
		if got := p.greet(hello); got != want {
			t.Errorf("%.80s gets %d, and not %d", hello, got, want)
		}
	}
	stranger := p.join(other.Watch)
	if !stranger.Latest().Final || online.StatusOf(stranger.Latest().Trouble) != 401 {
		t.Errorf("a wrong secret leaves the game at %v", stranger.Latest().Trouble)
	}

	request := httptest.NewRequest("GET", p.path, nil)
	request.Header.Set(online.ProtocolHeader, "0")
	answer := httptest.NewRecorder()
	p.ServeHTTP(answer, request)
	if answer.Code != 426 {
		t.Errorf("a stale game's request gets %d", answer.Code)
	}
}

func TestEachLimitOnSocketsRefuses(t *testing.T) {
	for name, tighten := range map[string]func(*Limits){
		"all":        func(l *Limits) { l.Sockets = 2 },
		"an address": func(l *Limits) { l.AddressSockets = 2 },
		"a seat":     func(l *Limits) { l.SeatSockets = 2 },
		"watchers":   func(l *Limits) { l.Watchers = 2 },
	} {
		limits := DefaultLimits()
		tighten(&limits)
		p := startOnSQLite(t, limits).invite(oneOnOne(), online.Terms{})
		hello := p.helloWith(p.Seats[0])
		if name == "watchers" {
			hello = p.helloWith(p.Watch)
		}
		if got := [...]int{p.greet(hello), p.greet(hello), p.greet(hello)}; got != [...]int{200, 200, 429} {
			t.Errorf("with two for %s, three get %v", name, got)
		}
		// Neither watchers nor one seat can shut another seat out.
		isShared := name == "all" || name == "an address"
		if got := p.greet(p.helloWith(p.Seats[1])); (got == 429) != isShared {
			t.Errorf("with two for %s, another seat gets %d", name, got)
		}
	}
}

func TestAnAddressIsTheProxysWordOnlyBehindAProxy(t *testing.T) {
	for _, c := range []struct {
		behindProxy           bool
		peer, forwarded, want string
	}{
		{false, "192.0.2.1:5", "198.51.100.7", "192.0.2.1"},
		{true, "192.0.2.1:5", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{true, "192.0.2.1:5", "", "192.0.2.1"},
		{false, "[2001:db8:1:2:3::4]:5", "", "2001:db8:1:2::/64"},
		{false, "[::ffff:192.0.2.1]:5", "", "192.0.2.1"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := (&Server{BehindProxy: c.behindProxy}).addressOf(request); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestServersOnOnePostgreSQLTellEachOthersSockets(t *testing.T) {
	database := servertest.NewPostgreSQL(t) + "&application_name=telling"
	p := start(t, database, DefaultLimits()).invite(oneOnOne(), online.Terms{})
	mover, waiter := inOrder(p.begin())
	elsewhere := p
	elsewhere.host = start(t, database, DefaultLimits())
	watcher := elsewhere.join(p.Watch)
	mover.Gives(game.Pass{})
	watcher.Reach(mover.Status().Revision)
	mover.Say("hello")
	watcher.Await("the chat", func() bool { return len(watcher.Latest().Chat) == 1 })

	// A change that comes while nobody is listening is made up for.
	db, err := sql.Open("pgx", database)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	const cut = `SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity
		WHERE application_name = 'telling' AND query LIKE 'LISTEN%'`
	var listeners int
	if err := db.QueryRow(cut).Scan(&listeners); err != nil || listeners != 2 {
		t.Fatalf("%d listeners were cut off: %v", listeners, err)
	}
	waiter.Reach(mover.Status().Revision)
	waiter.Gives(game.Pass{})
	watcher.Reach(waiter.Status().Revision)
}
