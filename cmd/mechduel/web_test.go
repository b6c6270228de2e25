//go:build !js

package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// The web build plays a turn in a real browser, imports a design, and still has both after a reload.
func TestTheWebBuildPlaysKeepsItsSaveAndWorksOffline(t *testing.T) {
	dist := os.Getenv("MECHDUEL_WEB")
	if dist == "" {
		t.Skip("run ./build.sh web, and set MECHDUEL_WEB to the full path of dist/web")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/some/path", http.FileServer(http.Dir(dist))))
	defer server.Close()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.WindowSize(1280, 860), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	defer stop()
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()

	do := func(steps ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		if err := chromedp.Do(ctx, steps...); err != nil {
			t.Fatal(err)
		}
	}
	holds := func(condition string) bool {
		t.Helper()
		ok, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("!!("+condition+")"))
		if err != nil {
			t.Fatalf("waiting for %s: %v", condition, err)
		}
		return ok
	}
	await := func(condition string) {
		t.Helper()
		for began := time.Now(); !holds(condition); time.Sleep(100 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				title, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.title"))
				t.Fatalf("gave up waiting for %s, at %q", condition, title)
			}
		}
	}
	titled := func(start string) string { return "document.title.startsWith(" + strconv.Quote(start) + ")" }
	// press waits out a few frames, so that keys reach the game one at a time.
	press := func(key string) {
		t.Helper()
		do(chromedp.KeyEvent(key))
		holds("window.frameCount = 0, (function count() { if (++window.frameCount < 4) requestAnimationFrame(count) })()")
		await("window.frameCount >= 4")
	}
	stored := func(folder string) string {
		return `Object.keys(localStorage).some(key => key.startsWith("mechduel/` + folder + `/"))`
	}

	do(chromedp.Navigate(server.URL + "/some/path/"))
	await(titled("Solaris VII"))
	do(chromedp.MouseClickXY(900, 20))
	press("q")
	await(titled("Turn 1"))
	for _, key := range []string{"c", "\r", "c", "\r"} {
		press(key)
	}
	await(`document.title.includes("to fire") || ` + titled("Turn 2"))
	for !holds(titled("Turn 2")) {
		press("\r")
	}
	await(stored("saves"))
	if path := os.Getenv("MECHDUEL_WEB_SHOT"); path != "" {
		png, _ := chromedp.Run(ctx, chromedp.CaptureScreenshot())
		_ = os.WriteFile(path, png, 0o644)
	}
	time.Sleep(time.Second) // for the last autosave

	do(chromedp.Reload())
	await(titled("Solaris VII"))
	do(chromedp.MouseClickXY(900, 20))
	press("l")
	press("\t")
	press("\r")
	await(`document.getElementById("upload").onchange`)
	rig, _ := filepath.Abs("../../game/roster/testdata/rig.mtf")
	do(chromedp.SetUploadFiles("#upload", []string{rig}))
	await(stored("designs"))
	press("\u001b")
	press("c")
	await(titled("Turn 2"))

	// With the storage full to the last byte, the duel goes on, and the save that there was stays.
	holds(`(() => { for (let size = 1 << 20, n = 0; size >= 1; n++) try { localStorage.setItem("f" + n, "x".repeat(size)) } catch { size >>= 1 } })()`)
	for !holds(titled("Turn 3")) {
		press("k") // a champion's suggestions, which it must think of on the page's one thread
	}

	holds(`navigator.serviceWorker.ready.then(() => { window.cached = true })`)
	await("window.cached && navigator.serviceWorker.controller")
	server.CloseClientConnections()
	server.Close()
	do(chromedp.Reload())
	await(titled("Solaris VII"))
	// A finger does it this time, on the Continue button.
	for _, kind := range []string{"touchstart", "touchend"} {
		holds(`(() => {
			const canvas = document.querySelector("canvas"), scale = Math.floor(16 * Math.min(1, innerHeight / 720)) / 16
			const touch = new Touch({identifier: 1, target: canvas, clientX: 100 * scale, clientY: innerHeight / 2 + 176 * scale})
			const down = ` + strconv.FormatBool(kind == "touchstart") + ` ? [touch] : []
			canvas.dispatchEvent(new TouchEvent("` + kind + `", {touches: down, targetTouches: down, changedTouches: [touch], cancelable: true}))
		})()`)
		press("\u0010")
	}
	await(titled("Turn 2"))
}
