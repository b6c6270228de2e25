package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall/js"

	"mechduel/game/library"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/ui"
)

func platform() ui.Platform {
	p := ui.Platform{
		Files:      store.Browser{},
		PickFiles:  upload,
		PickFolder: uploadFolder,
		Download:   download,
		AskText:    askText,
		Address:    address(),
		Copy:       copyText,
		KeepPlace:  keepPlace,
		Reload:     func() { go reload() },
		Fragile:    func() bool { return !page().Get("persistent").Truthy() },
	}
	if left := page().Get("notMigrated"); left.Length() > 0 {
		const problem = "these could not be moved to the browser's newer storage, and will be tried again next time"
		p.Problem = fmt.Errorf("%s: %s", problem, left.Call("join", ", ").String())
	}
	return p
}

// address is the page's, without any design's code or seat's secret after it.
func address() string {
	bare, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return bare
}

// followLinks opens the design, duel or league that ends the address, now and whenever the address is changed.
// It takes that off, so that reloading does not start on a design again.
func followLinks(app *ui.App) {
	follow := func() {
		link := js.Global().Get("location").Get("href").String()
		if len(link) > len(address()+"#") {
			keepPlace("")
			go app.OpenCode(link)
		}
	}
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		follow()
		return nil
	}))
	if place := js.Global().Get("history").Get("state"); place.Truthy() {
		go app.OpenCode(place.String())
	}
	follow()
}

// keepPlace puts a seat's link in the tab's history, which outlasts a reload. It is kept out of the address, which a
// player might copy for a friend.
func keepPlace(link string) { js.Global().Get("history").Call("replaceState", link, "", address()) }

// reload first drops the copy that is kept for playing offline, since the page would otherwise come from that.
func reload() {
	// A page that did not come by TLS has no such copy.
	if workers := js.Global().Get("navigator").Get("serviceWorker"); workers.Truthy() {
		if registration, _ := task.Await(workers.Call("getRegistration")); registration.Truthy() {
			_, _ = task.Await(registration.Call("unregister")) // a reload is still the best that can be done
		}
	}
	js.Global().Get("location").Call("reload")
}

func copyText(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("a page that did not come by TLS has no clipboard")
	}
	_, err := task.Await(clipboard.Call("writeText", text))
	return err
}

func lastKey() string { return page().Get("lastKey").String() }

// page is the object through which the page's own script talks to the browser for us.
func page() js.Value { return js.Global().Get("mechduel") }

func announce(status string) { page().Call("announce", status) }

func fail(message string) { page().Call("fail", message) }

// watchForCrashes has nothing to do here: the window's own guard writes the report.
func watchForCrashes() (allClear func()) { return func() {} }

func askText(now string) (string, bool) {
	typed := page().Call("askText", now)
	return typed.String(), typed.Type() == js.TypeString
}

func upload(_ string, extensions []string, picked func([]ui.File)) { choose(extensions, false, picked) }

func uploadFolder(_ string, picked func([]ui.File)) { choose(library.Extensions(), true, picked) }

func choose(extensions []string, folder bool, picked func([]ui.File)) {
	var done js.Func
	done = js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer done.Release()
		files := make([]ui.File, args[0].Length())
		for i := range files {
			chosen := args[0].Index(i)
			data := make([]byte, chosen.Get("bytes").Length())
			js.CopyBytesToGo(data, chosen.Get("bytes"))
			files[i] = ui.File{Name: chosen.Get("name").String(), Open: func() (io.ReadCloser, error) {
				return io.NopCloser(bytes.NewReader(data)), nil
			}}
		}
		go picked(files)
		return nil
	})
	// One byte past the largest limit is enough for any reader to refuse the file.
	page().Call("upload", strings.Join(extensions, ","), folder, library.MaxUnpacked+1, done)
}

func download(name string, data []byte) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	page().Call("download", name, array)
}
