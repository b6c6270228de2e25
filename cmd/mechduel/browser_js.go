package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"syscall/js"

	"mechduel/game/library"
	"mechduel/game/store"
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
		Fragile:    func() bool { return !page().Get("persistent").Truthy() },
	}
	if left := page().Get("notMigrated"); left.Length() > 0 {
		const problem = "these could not be moved to the browser's newer storage, and will be tried again next time"
		p.Problem = fmt.Errorf("%s: %s", problem, left.Call("join", ", ").String())
	}
	return p
}

// address is the page's, without any design's code after it.
func address() string {
	bare, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return bare
}

// followLinks opens the design whose code ends the address, now and whenever the address is changed.
// It takes the code off, so that reloading does not start on the design again.
func followLinks(app *ui.App) {
	follow := func() {
		if code := js.Global().Get("location").Get("hash").String(); len(code) > 1 {
			js.Global().Get("history").Call("replaceState", nil, "", address())
			go app.OpenCode(code)
		}
	}
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		follow()
		return nil
	}))
	follow()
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
