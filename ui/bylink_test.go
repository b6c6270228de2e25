package ui

import (
	"image"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/online"
	"mechduel/game/server"
	"mechduel/game/settings"
	"mechduel/game/store"
	"mechduel/ui/widget"
)

// desktop is a player whose computer can host, and has a clipboard.
type desktop struct {
	*player
	clipboard string
	// place is what a browser would open again on a reload.
	place string
}

func newDesktop(t *testing.T) *desktop { return desktopIn(t, store.Dir(t.TempDir())) }

func desktopIn(t *testing.T, files store.Dir) *desktop {
	d := &desktop{}
	app := New(Platform{
		Files:     files,
		Seed:      func() uint64 { return 1 },
		Hosting:   &server.Local{Database: filepath.Join(files.Where(), "hosted.db"), Listen: "127.0.0.1:0"},
		Paste:     func() (string, error) { return d.clipboard, nil },
		KeepPlace: func(link string) { d.place = link },
		Copy: func(text string) error {
			d.clipboard = text
			return nil
		},
	})
	d.player = &player{TB: t, store: files, App: app}
	t.Cleanup(d.Close)
	d.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.Instant })
	d.Tick()
	return d
}

// soon runs frames until a condition holds.
func (d *desktop) soon(what string, holds func() bool) {
	d.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			d.Fatalf("gave up waiting for %s, among %q", what, d.shell.UI.Texts())
		}
		d.Tick()
	}
}

func (d *desktop) soonShows(texts ...string) {
	d.Helper()
	for _, text := range texts {
		d.soon(text, func() bool { return d.shows(text) })
	}
}

// makeLinks goes on from the set-up screen, and gives every link: the others' in order, and last the player's own.
func (d *desktop) makeLinks(choices ...string) (links []string) {
	d.Helper()
	d.click("GET THE LINKS")
	d.click(choices...)
	d.doubleClick("MAKE THE LINKS")
	d.soonShows("Links to this duel")
	for i := 0; d.live("link " + string(widget.NumberKey(i))); i++ {
		d.press(widget.NumberKey(i), "C")
		links = append(links, d.clipboard)
	}
	d.press(widget.Escape)
	return links
}

func joining(t *testing.T, link string) *desktop {
	d := newDesktop(t)
	d.clipboard = "Come and fight: " + link + "\n"
	d.click("Play by link", "Join a duel", "Paste and join")
	return d
}

// movingFirst waits for the duel to begin, and gives the player who must move, and then the other.
func movingFirst(a, b *desktop) (mover, waiter *desktop) {
	a.soon("the duel", a.fights.Showing)
	b.soon("the duel", b.fights.Showing)
	a.Tick()
	b.Tick()
	if a.shows("Your move") {
		return a, b
	}
	return b, a
}

// followSuggestions has each play as it is advised, until all have been shown the result.
func followSuggestions(all ...*desktop) {
	unfinished := func(d *desktop) bool { return !d.shows("Statistics") }
	for began := time.Now(); slices.ContainsFunc(all, unfinished); time.Sleep(time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			all[0].Fatalf("the duel is stuck at %q", all[0].shell.UI.Texts())
		}
		for _, d := range all {
			d.Tick()
			if d.live("Suggest") || d.live("Do that") {
				d.press("K")
			}
		}
	}
}

func TestTwoFriendsDuelByLinkWhileAThirdWatches(t *testing.T) {
	host := newDesktop(t)
	host.lobby.Draft.Limits.Tons = 55
	host.lobby.Draft.TimeLimit = 6
	host.click("Play by link", "Invite a friend")
	links := host.makeLinks()
	host.soonShows("Waiting for Wilson")

	guest, watcher := joining(t, links[0]), joining(t, links[1])
	guest.soonShows("Say when you are ready", "within the limits: 55 t")
	guest.click("Change 'Mech 2")
	guest.write("AS7-D")
	guest.press(widget.Enter)
	if guest.live("READY") {
		t.Fatal("an Atlas is within 55 tons")
	}
	guest.click("Change 'Mech 2")
	guest.write("HBK-4G")
	guest.press(widget.Enter)
	host.soonShows("Hunchback HBK-4G")
	guest.click("name 2")
	guest.write("Ann {K}<b>")
	guest.click("chat line")
	guest.write("Ready in 1")
	guest.press(widget.Enter)
	watcher.soonShows("Wilson: Ready in 1")
	guest.doubleClick("READY")

	mover, waiter := movingFirst(host, guest)
	watcher.soonShows("You are watching", "Ann {K}<b>")
	mover.press(widget.Space)
	waiter.soonShows("Your move")
	mover.soon("the move", func() bool { return mover.live("Undo") })
	mover.click("Undo")
	waiter.soonShows("asks for a takeback")
	waiter.click("Allow")
	mover.soonShows("Your move")
	watcher.soon("the takeback", func() bool { return len(watcher.fights.Screen().Duel().Commands()) == 0 })

	// The guest closes the game, and finds the seat again in the list.
	guest.Close()
	guest = desktopIn(t, guest.store)
	guest.click("Play by link")
	guest.soonShows("You are Ann {K}<b> · turn 1")
	if guest.shows("YOUR TURN") == (mover == host) {
		t.Errorf("the list shows %q", guest.shell.UI.Texts())
	}
	guest.press(widget.Enter)
	guest.soon("the duel", guest.fights.Showing)
	if guest.place != links[0] {
		t.Errorf("a reload would open %q", guest.place)
	}

	followSuggestions(host, guest, watcher)
	for d, archived := range map[*desktop]int{host: 1, guest: 1, watcher: 0} {
		d.soonShows("Dice checked")
		if duels, _ := d.files.Library.List(library.Duels); len(duels) != archived {
			t.Errorf("an archive has %d duels, and not %d", len(duels), archived)
		}
	}
	joining(t, links[1]).soonShows("Replay:")

	guest.click("Rematch")
	guest.soonShows("Say when you are ready", "Hunchback HBK-4G")
	guest.click("READY")
	host.soonShows("Join the rematch")
	host.click("Rematch")
	host.soonShows("Say when you are ready")
	host.press(widget.Enter)
	mover, _ = movingFirst(host, guest)
	mover.mustShow("Your move")
	guest.press(widget.Escape, "T")
	guest.soonShows("open it for the replay")
	if guest.place != "" {
		t.Errorf("after leaving, a reload would open %q", guest.place)
	}
}

func TestAGamemasterHostsAPlayerAgainstTheComputerOnAClock(t *testing.T) {
	gm := newDesktop(t)
	gm.lobby.Draft.Gamemaster = true
	gm.lobby.Draft.Entrants[1].Computer.Level = game.Rookie
	gm.click("Play by link", "Invite a friend")
	links := gm.makeLinks("you are 2", "clock: 3 min", "Suggest is allowed", "Players bring their own 'Mechs")
	player := joining(t, links[0])
	player.soonShows("180 seconds for each decision", "Suggest is barred", "Computer rookie")
	if player.live("Change 'Mech 1") {
		t.Error("a fixed 'Mech can be changed")
	}
	player.press(widget.Enter)
	player.soon("its move", func() bool { return player.live("Stay") && player.shows("Your move · ") })
	if player.live("Suggest") {
		t.Error("Suggest is not barred")
	}
	gm.soon("the player's move", func() bool { return gm.shows("Yates · ") && gm.live("Gamemaster") })
	gm.press("G")
	gm.soonShows("Paused for the gamemaster")
	player.soonShows("who has paused the duel")
	gm.press(widget.Space)
	player.soonShows("Your move · ")

	// The host's computer goes off. When it is back, its list hosts the duel again.
	gm.Close()
	player.soonShows("Reconnecting…")
	gm = desktopIn(t, gm.store)
	gm.click("Play by link")
	gm.soonShows("open it to host it again")
	gm.press(widget.Enter)
	gm.soon("the duel", gm.fights.Showing)
}

func TestATeammateIsNotCalledAnOpponent(t *testing.T) {
	host := newDesktop(t)
	draft := &host.lobby.Draft
	draft.Entrants[1].Computer.Level = game.Rookie
	ally := host.lobby.Recruit(draft.Entrants, draft.Entrants[0].Team)
	ally.Player = "A friend"
	draft.Entrants = append(draft.Entrants, ally)
	host.click("Play by link", "Invite a friend")
	friend := joining(t, host.makeLinks()[0])
	friend.soonShows("Say when you are ready")
	friend.click("READY")
	friend.soon("either's move", func() bool {
		host.Tick()
		return friend.shows("Your move") && host.shows("Your teammate is deciding") ||
			host.shows("Your move") && friend.shows("Your teammate is deciding")
	})
}

func TestALinkThatLeadsNowhereSaysWhy(t *testing.T) {
	const mark = "/#duel=ABCDEFGHIJKLMNOPQRSTUVWXYZ.ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	joining(t, "https://duels.example/").soonShows("not a duel's link")
	joining(t, "http://127.0.0.1:1"+mark[:40]).soonShows("copy the whole of it again")
	host := newDesktop(t)
	address, err := host.shell.Platform.Hosting.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	joining(t, address+mark).soonShows("knows no such duel")
	host.Close()
	joining(t, address+mark).soonShows("does not answer. Trying again")

	newer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			refusal := online.Refusal{Status: online.StatusOtherProtocol, Reason: "different releases"}
			_ = wsjson.Write(r.Context(), socket, online.Update{Refusal: &refusal})
			_ = socket.Close(websocket.StatusNormalClosure, "")
		}
	}))
	defer newer.Close()
	stale := newDesktop(t)
	reloads := 0
	stale.shell.Platform.Reload = func() { reloads++ }
	stale.Open(OnDisk(newer.URL + mark))
	stale.soonShows("Reload the page")
	stale.click("Reload")
	if reloads != 1 {
		t.Errorf("it reloaded %d times", reloads)
	}

	host.click("Play by link", "Invite a friend", "GET THE LINKS", "place: On a server", "server")
	host.write(strings.TrimPrefix(address, "http://"))
	host.click("MAKE THE LINKS")
	host.soonShows("The server does not answer")
}

func TestPlayByLinkSuitsFingers(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {640, 360}} {
		host := newDesktop(t)
		host.holdPhone(size)
		host.walkByFinger("Play by link", "Join a duel", "Cancel", "Invite a friend", "GET THE LINKS", "clock: 1 min")
		host.click("MAKE THE LINKS")
		host.soonShows("Links to this duel", "Say when you are ready")
		host.walkByFinger("Copy the link", "Done", "sheet 1", "Done", "Chat", "Good luck", "Close", "READY")

		guest := joining(t, host.clipboard)
		guest.holdPhone(size)
		guest.soonShows("Say when you are ready")
		guest.walkByFinger("Paint 2", "Done", "READY")
		mover, waiter := movingFirst(host, guest)
		mover.walkByFinger("Stay")
		mover.soon("the move", func() bool { return mover.live("Undo") })
		mover.press("Ctrl+Z")
		waiter.soonShows("asks for a takeback")
		waiter.mustSuitFingers("a request for a takeback")
		waiter.walkByFinger("Refuse")
		mover.soonShows("takeback refused")
		mover.walkByFinger("Menu", "Links", "Done", "Leave the seat")
		mover.soonShows("turn 1")
		mover.mustSuitFingers("the list")
	}
}
