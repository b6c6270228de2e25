//go:build !js

package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// browser is a fresh Chromium, and a server with the web build.
type browser struct {
	testing.TB
	ctx    context.Context
	server *httptest.Server
	url    string
}

func launch(t testing.TB) *browser {
	dist := os.Getenv("MECHDUEL_WEB")
	if dist == "" {
		t.Skip("run ./build.sh web, and set MECHDUEL_WEB to the full path of dist/web")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/some/path", http.FileServer(http.Dir(dist))))
	t.Cleanup(server.Close)
	options := append(
		chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.WindowSize(1280, 860),
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("force-device-scale-factor", pixelDensity(t)),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	ctx, stop := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(closeBrowser)
	ctx, closeFirst := chromedp.NewContext(ctx)
	t.Cleanup(closeFirst)
	b := &browser{TB: t, ctx: ctx, server: server, url: server.URL + "/some/path/"}
	(&tab{browser: b, ctx: ctx}).do(chromedp.Navigate("about:blank"))
	return b
}

// pixelDensity is low in a test, where drawing in software is much of the time. A benchmark draws every pixel.
func pixelDensity(t testing.TB) string {
	if _, measuring := t.(*testing.B); measuring {
		return "1"
	}
	return "0.5"
}

type tab struct {
	*browser
	ctx context.Context
}

func (b *browser) newTab() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.Cleanup(closeTab)
	t := &tab{browser: b, ctx: ctx}
	t.do(chromedp.Navigate("about:blank"))
	return t
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func (t *tab) front() {
	t.Helper()
	if _, err := chromedp.Call(t.ctx, page.BringToFront, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
}

func (t *tab) limitStorage(bytes float64) {
	t.Helper()
	limit := storage.OverrideQuotaForOriginParams{Origin: t.server.URL, QuotaSize: &bytes}
	if _, err := chromedp.Call(t.ctx, storage.OverrideQuotaForOrigin, limit); err != nil {
		t.Fatal(err)
	}
}

// fixDice starts the game with --seed from now on, for a test that a lucky first shot would spoil.
func (t *tab) fixDice() {
	t.Helper()
	const script = `Object.defineProperty(globalThis, "Go", {configurable: true, set(Plain) {
		Object.defineProperty(globalThis, "Go", {value: class extends Plain { argv = ["mechduel", "--seed", "1"] }})
	}})`
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	if _, err := chromedp.Call(t.ctx, page.AddScriptToEvaluateOnNewDocument, params); err != nil {
		t.Fatal(err)
	}
}

// open loads the game afresh, and gives it the keyboard.
func (t *tab) open() {
	t.Helper()
	t.front()
	t.do(chromedp.Navigate(t.url))
	t.await(titled("Solaris VII"))
	t.do(chromedp.MouseClickXY(900, 20))
}

// holds evaluates some JavaScript, which may await.
func (t *tab) holds(condition string) bool {
	t.Helper()
	ok, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("(async () => !!("+condition+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatalf("waiting for %.200s: %v", condition, err)
	}
	return ok
}

func (t *tab) await(condition string) {
	t.Helper()
	t.pressUntil(condition)
}

// pressUntil presses some keys again and again, until a condition holds.
func (t *tab) pressUntil(condition string, keys ...string) {
	t.Helper()
	for began := time.Now(); !t.holds(condition); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.giveUp(condition)
		}
		t.press(keys...)
	}
}

// giveUp leaves a picture of the page in the file that MECHDUEL_WEB_SHOT names, if any.
func (t *tab) giveUp(condition string) {
	t.Helper()
	if path := os.Getenv("MECHDUEL_WEB_SHOT"); path != "" {
		png, _ := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
		_ = os.WriteFile(path, png, 0o644)
	}
	title, _ := chromedp.Run(t.ctx, chromedp.Evaluate[string]("document.title"))
	t.Fatalf("gave up waiting for %s, at %q", condition, title)
}

// press waits out a few frames after each key, so that they reach the game one at a time.
func (t *tab) press(keys ...string) {
	t.Helper()
	for _, key := range keys {
		t.do(chromedp.KeyEvent(key))
		t.holds(`await (async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) })()`)
	}
}

// awaitSaved waits until a folder has a file, and none has been written for a moment.
func (t *tab) awaitSaved(folder string) {
	t.Helper()
	lastWritten := `Math.max(0, ...(await mechduelFiles.list("` + folder + `")).map(file => file.modified))`
	t.await(`Date.now() - ` + lastWritten + ` > 1500 && ` + fileCount(folder))
}

func titled(start string) string { return "document.title.startsWith(" + strconv.Quote(start) + ")" }

func fileCount(folder string) string { return `(await mechduelFiles.list("` + folder + `")).length` }
