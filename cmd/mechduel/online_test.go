//go:build !js

package main

import (
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/narrate"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/server"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/ui"
	"mechduel/ui/widget"
)

// serveDuels starts the real server with the web build, and gives its address.
func serveDuels(t *testing.T) string {
	if os.Getenv("MECHDUEL_WEB") == "" {
		t.Skip("run ./build.sh web, and set MECHDUEL_WEB to the full path of dist/web")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	running, err := server.Start(t.Context(), listener, server.Config{
		Database: filepath.Join(t.TempDir(), "db"),
		Web:      os.DirFS(os.Getenv("MECHDUEL_WEB")),
		Limits:   server.DefaultLimits(),
		Log:      slog.Default(),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = running.Stop() })
	return "http://" + listener.Addr().String()
}

// browserFor is a browser of its own, which shares no storage with another, and is to open a server's page.
func browserFor(t *testing.T, server string) *tab {
	page := launch(t).newTab()
	page.url = server
	// Three browsers that drew every animation in software would take minutes.
	const plainSettings = `format = 2\nspeed = 'instant'\nreduced_motion = true\nmapsheet_view = true\n`
	page.do(chromedp.Navigate(server + "/files.js"))
	page.holds(`(0, eval)(document.body.textContent),
		await mechduelFiles.write(new Map([["settings.toml", new TextEncoder().encode("` + plainSettings + `")]]))`)
	return page
}

func (t *tab) follow() {
	t.Helper()
	t.front()
	t.do(chromedp.Navigate(t.url))
}

func says(words string) string {
	return fmt.Sprintf(`document.getElementById("mirror")?.textContent.includes(%q)`, words)
}

func offers(label string) string {
	const live = `[...document.querySelectorAll("#mirror button:not([aria-disabled])")].some(b => b.textContent === %q)`
	return fmt.Sprintf(live, label)
}

// takeAdvice asks for a suggestion or follows one, by working a button in some way, if the decision is the page's.
func (t *tab) takeAdvice(work func(label string)) {
	for _, label := range []string{"Do that", "Suggest"} {
		if t.holds(offers(label)) {
			work(label)
			return
		}
	}
}

// picture keeps one of the page, if MECHDUEL_PICTURES names a folder.
func (t *tab) picture(name string) {
	if folder := os.Getenv("MECHDUEL_PICTURES"); folder != "" {
		png, _ := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
		_ = os.WriteFile(filepath.Join(folder, name+".png"), png, 0o644)
	}
}

// closeFight is over in a few turns: two Hunchbacks with no armor left stand three hexes apart.
func closeFight() game.Setup {
	hunchback := roster.Open(nil).Find("HBK-4G")
	setup := game.OneOnOne(maps.BuiltIn("steiner"), hunchback, hunchback)
	setup.TimeLimit = 4
	for i := range setup.Entrants {
		m := &setup.Entrants[i].Mech
		m.At.Hex = maps.Hex{Col: 14, Row: int16(9 + 3*i)}
		m.Facing = maps.Facing(3 - 3*i)
		clear(m.Armor[:])
	}
	return setup
}

func TestABrowserAndAPhonePlayADuelToItsEndWhileAThirdWatches(t *testing.T) {
	address := serveDuels(t)
	made, err := client.Invite(t.Context(), address, closeFight(), online.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	link := func(secret string) string { return online.Link{Server: address, ID: made.ID, Secret: secret}.String() }
	laptop, phone, watcher := browserFor(t, address), browserFor(t, address), browserFor(t, address)
	laptop.url = link(made.Seats[0])
	phone.url = link(made.Seats[1])
	watcher.url = link(made.Watch)

	laptop.follow()
	laptop.await(titled("Say when you are ready"))
	laptop.activate("READY")
	watcher.follow()
	watcher.await(titled("Waiting for Blue"))
	phone.openOnAPhone()
	phone.tapButton("Chat")
	phone.tapButton("Good luck")
	phone.tapButton("Close")
	phone.picture("phone-lobby")
	phone.tapButton("READY")
	laptop.hearAnnounced("Blue: Good luck.")

	// A reload finds the seat again, though the address has lost the secret.
	laptop.await(titled("Turn 1") + ` && !location.hash`)
	laptop.do(chromedp.Reload())
	laptop.await(titled("Turn 1"))
	phone.picture("phone-duel")
	for !laptop.holds(says("Dice checked")) || !phone.holds(says("Dice checked")) {
		laptop.takeAdvice(func(label string) { laptop.clickButton(label) })
		phone.takeAdvice(phone.tapButton)
		time.Sleep(100 * time.Millisecond)
	}
	watcher.await(says("Dice checked"))
	for name, page := range map[string]*tab{"laptop": laptop, "phone": phone, "watcher": watcher} {
		page.picture(name + "-result")
	}

	whole, _, err := client.FetchSave(t.Context(), online.Link{Server: address, ID: made.ID, Secret: made.Watch})
	if err != nil {
		t.Fatal(err)
	}
	verdict := narrate.Verdict(whole.State().Setup(), *whole.State().Result)
	for _, page := range []*tab{laptop, phone, watcher} {
		page.await(says(verdict))
	}
}

// clickButton works the mirror's button, if it is still there, and waits until the mirror has caught up.
func (t *tab) clickButton(label string) {
	const click = `[...document.querySelectorAll("#mirror button")].find(b => b.textContent === %q)?.click()`
	t.holds(fmt.Sprintf(click, label))
	t.letFramesPass(20)
}

func TestABrowserInvitesTheDesktopGame(t *testing.T) {
	page := browserFor(t, serveDuels(t))
	page.follow()
	page.activate("Play by link", "Invite a friend", "GET THE LINKS", "MAKE THE LINKS")
	page.await(says("#duel="))
	link := page.hear("the link", func(node spoken) bool { return online.IsLink(node.name) }).name
	page.picture("links")
	page.activate("Done")

	desktop := ui.New(ui.Platform{Files: store.Dir(t.TempDir()), Seed: func() uint64 { return 1 }})
	defer desktop.Close()
	desktop.Open(ui.OnDisk(link))
	// until runs the desktop's frames, pressing a key now and then, until its title has some words.
	until := func(words string, key widget.Key, meanwhile func()) {
		t.Helper()
		for began := time.Now(); !strings.Contains(desktop.Status(), words); meanwhile() {
			if time.Since(began) > time.Minute {
				t.Fatalf("gave up waiting for %q, at %q", words, desktop.Status())
			}
			for range 30 {
				desktop.Tick()
				time.Sleep(2 * time.Millisecond)
			}
			desktop.Tick(widget.Input{Key: key})
		}
	}
	until("Turn 1", widget.Enter, func() {})
	until("Turn 3", "K", func() { page.takeAdvice(page.clickButton) })
	page.activate("Menu", "Concede: Yates")
	until("the duel is over", "", func() {})
	page.await(says("Wilson wins") + " && " + says("Dice checked"))
	page.await(fileCount("saves") + " === 1")
}
