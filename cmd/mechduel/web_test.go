//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mechduel/game/roster"

	"github.com/chromedp/chromedp"
)

// The web build plays a turn in a real browser, imports a design, and still has both after a reload.
func TestTheWebBuildPlaysKeepsItsSaveAndWorksOffline(t *testing.T) {
	b := launch(t)
	page := b.newTab()
	page.fixDice()
	page.open()
	page.press("q")
	page.await(titled("Turn 1"))
	page.press("c", "\r", "c", "\r")
	page.await(`document.title.includes("to fire") || ` + titled("Turn 2"))
	page.pressUntil(titled("Turn 2"), "\r")
	page.awaitSaved("archive")

	page.open()
	page.press("l", "\t", "\r")
	page.await(`document.getElementById("upload").onchange`)
	rig, _ := filepath.Abs("../../game/roster/testdata/rig.mtf")
	page.do(chromedp.SetUploadFiles("#upload", []string{rig}))
	page.await(fileCount("designs") + " == 1")
	page.press("\u001b", "c")
	page.await(titled("Turn 2"))
	page.pressUntil(titled("Turn 3"), "k") // a champion's suggestions, which it must think of on the page's one thread
	page.awaitSaved("archive")

	page.await(`await navigator.serviceWorker.ready && navigator.serviceWorker.controller`)
	b.server.CloseClientConnections()
	b.server.Close()
	page.do(chromedp.Reload())
	page.await(titled("Solaris VII"))
	page.tapButton("Continue")
	page.await(titled("Turn 3"))
}

func TestALinkOpensItsDesignInTheWorkshop(t *testing.T) {
	code, err := roster.Code(roster.Open(nil).Find("HBK-4G"))
	if err != nil {
		t.Fatal(err)
	}
	b := launch(t)
	b.url += "#" + code
	page := b.newTab()
	page.open()
	page.await(`location.hash == ""`)
	// Filling the armor is an edit, and so leaves the design on the bench.
	page.pressUntil(`(await mechduelFiles.list("notes")).length == 1`, "\t", "f")
}

func TestFilesInLocalStorageComeAcrossWhole(t *testing.T) {
	const written = 1_700_000_000_000
	samples := map[string]string{
		"saves/Autosave.duel": "testdata/format1.duel", "careers/Дана (2).career": "career/testdata/format1.career",
		"scenarios/Yard.scenario": "scenario/testdata/format1.scenario", "designs/Rig.toml": "roster/testdata/format1.toml",
		"settings.toml": "settings/testdata/settings1.toml",
	}
	b := launch(t)
	page := b.newTab()
	page.do(chromedp.Navigate(b.url + "LICENSE.txt"))
	contents := map[string][]byte{}
	for name, sample := range samples {
		data, err := os.ReadFile("../../game/" + sample)
		if err != nil {
			t.Fatal(err)
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data)
		_ = w.Close()
		contents[name] = data
		encoded := base64.StdEncoding.EncodeToString(packed.Bytes())
		page.holds(fmt.Sprintf(`localStorage.setItem(%q, "%d %s")`, "mechduel/"+name, written, encoded))
	}
	page.holds(`localStorage.setItem("mechduel/saves/spoilt.duel", "1 not gzip")`)
	page.holds(`localStorage.setItem("other", "another page's")`)

	page.open()
	for name, data := range contents {
		text, _ := json.Marshal(string(data))
		if !page.holds(fmt.Sprintf(`new TextDecoder().decode(await mechduelFiles.read(%q)) === %s`, name, text)) {
			t.Errorf("%s has changed on the way", name)
		}
	}
	if !page.holds(fmt.Sprint(`(await mechduelFiles.list("careers"))[0].modified === `, written)) {
		t.Error("a file has lost its date")
	}
	if !page.holds(`Object.keys(localStorage).sort().join() === "mechduel/saves/spoilt.duel,other"`) {
		t.Error("localStorage does not hold just what could not be moved, and what is not ours")
	}
	page.press("\u001b", "c") // past the word about the spoilt one
	page.await(titled("Turn 2, "))
}

func TestTwoTabsOnOneSaveKeepBoth(t *testing.T) {
	b := launch(t)
	first := b.newTab()
	second := b.newTab()
	first.open()
	first.press("q")
	first.await(titled("Turn 1"))
	first.awaitSaved("archive")
	second.open()
	second.press("c")
	second.await(titled("Turn 1"))
	second.press("c", "\r")
	second.awaitSaved("archive")

	first.front()
	first.press(" ")
	first.await(fileCount("archive") + " == 2")
	first.awaitSaved("archive")
	if !first.holds(`(await Promise.all((await mechduelFiles.list("archive")).map(async file =>
		new TextDecoder().decode(await mechduelFiles.read(file.name)).match(/"command":"(\w+)"/)[1]
	))).sort().join() === "move,pass"`) {
		t.Error("the two files do not each hold their own tab's command")
	}
}

func TestFullStorageLosesNothingAndStillDownloads(t *testing.T) {
	b := launch(t)
	page := b.newTab()
	page.limitStorage(400 << 10)
	page.open()
	page.press("q")
	page.await(titled("Turn 1"))
	page.awaitSaved("archive")
	page.holds(`window.before = (await mechduelFiles.list("archive"))[0]`)
	page.holds(`await (async () => {
		for (let size = 1 << 16, n = 0; size >= 1 && n < 5000; n++) {
			const filler = new Map([["filler/" + n, crypto.getRandomValues(new Uint8Array(size))]])
			await mechduelFiles.write(filler).catch(error => { window.full = error.name; size >>= 2 })
		}
	})()`)
	if !page.holds(`window.full === "QuotaExceededError"`) {
		t.Fatal("the storage did not fill")
	}
	page.holds(`mechduel.download = (name, bytes) => { window.downloaded = name }`)

	page.pressUntil(titled("Turn 2"), " ")
	if !page.holds(`(await mechduelFiles.read(before.name)).length === before.size`) {
		t.Error("the save that there was has changed")
	}
	page.press("\u001b", "t", "g", "b")
	page.do(chromedp.MouseClickXY(1060, 20)) // Save
	page.await(`window.downloaded?.endsWith(".scenario")`)

	// Once there is room again, the next command saves all.
	page.limitStorage(100 << 20)
	page.press("\u001b", "\u001b", "c")
	page.await(titled("Turn 2"))
	page.press(" ")
	page.await(`(await mechduelFiles.list("archive"))[0].size > before.size`)
	page.open()
	page.press("c")
	page.await(titled("Turn 2"))
}

func TestACampaignGoesOnAfterAReload(t *testing.T) {
	page := launch(t).newTab()
	page.fixDice()
	page.open()
	hearTurn := func(turn string) {
		t.Helper()
		page.hear(turn, func(node spoken) bool { return strings.Contains(node.words, turn) })
	}
	page.activate("Campaign", "Quick start")
	hearTurn("Turn 1 of 10")
	page.activate("End the turn")
	hearTurn("Turn 2 of 10")
	page.awaitSaved("campaigns")

	page.open()
	page.activate("Campaign", "Open")
	hearTurn("Turn 2 of 10")
	page.hearControl("button", "End the turn")
}
