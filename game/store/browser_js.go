package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"syscall/js"
	"time"

	"mechduel/game/task"
)

// Browser is a Store in the page's IndexedDB. The page's own script does the talking to that: see mechduelFiles there.
// Its methods wait for the browser, so they may not be called from a JavaScript callback.
type Browser struct{}

// browserFaults gives words to the names of the errors that a browser throws.
var browserFaults = map[string]error{
	"NotFoundError": fs.ErrNotExist,
	"ChangedError":  ErrChanged,
	"QuotaExceededError": errors.New(
		"this browser has no more room for the game's files. Download them under Settings, and delete some old duels",
	),
}

var errNoStorage = errors.New("this browser is not letting the game keep files: look at its privacy settings")

// ask calls one of the page's functions, and waits for its promise.
func ask(function string, args ...js.Value) (js.Value, error) {
	list := js.Global().Get("Array").New()
	for _, arg := range args {
		list.Call("push", arg)
	}
	result, err := task.Await(js.Global().Get("mechduelFiles").Get(function).Call("apply", nil, list))
	if thrown, is := errors.AsType[task.Thrown](err); is {
		return result, cmp.Or(browserFaults[thrown.Name], errNoStorage)
	}
	return result, nil
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func readerOf(array js.Value) io.ReadCloser {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return io.NopCloser(bytes.NewReader(data))
}

// Where says where the files are.
func (Browser) Where() string { return "this browser's storage" }

// Open opens a file for reading.
func (Browser) Open(name string) (io.ReadCloser, error) {
	array, err := ask("read", js.ValueOf(name))
	if err != nil {
		return nil, err
	}
	return readerOf(array), nil
}

// Write replaces a file whole, or leaves it as it was.
func (b Browser) Write(name string, data []byte) error {
	return b.writeAll([]File{{Name: name, Data: data}})
}

func (Browser) writeAll(files []File) error {
	byName := js.Global().Get("Map").New()
	for _, f := range files {
		byName.Call("set", f.Name, toJS(f.Data))
	}
	_, err := ask("write", byName)
	return err
}

func (b Browser) itself() Store { return b }

func (Browser) appendTo(name string, size int, data []byte) error {
	_, err := ask("append", js.ValueOf(name), js.ValueOf(size), toJS(data))
	return err
}

// Rename moves a file, over any other of the new name.
func (Browser) Rename(from, to string) error {
	_, err := ask("rename", js.ValueOf(from), js.ValueOf(to))
	return err
}

// Remove deletes a file.
func (Browser) Remove(name string) error {
	_, err := ask("remove", js.ValueOf(name))
	return err
}

// List gives the files in a folder, newest first.
func (Browser) List(folder string) (entries []Entry, err error) {
	list, err := ask("list", js.ValueOf(folder))
	if err != nil {
		return nil, err
	}
	for i := range list.Length() {
		file := list.Index(i)
		modified := time.UnixMilli(int64(file.Get("modified").Float()))
		entries = append(entries, Entry{Name: file.Get("name").String(), Modified: modified})
	}
	return newestFirst(entries), nil
}

// fetched is a Browser with one folder's files already read.
type fetched struct {
	Browser
	byName js.Value
}

func (b Browser) prefetch(folder string) Store {
	byName, err := ask("readFolder", js.ValueOf(folder))
	if err != nil {
		return b
	}
	return fetched{Browser: b, byName: byName}
}

func (f fetched) Open(name string) (io.ReadCloser, error) {
	if array := f.byName.Call("get", name); array.Truthy() {
		return readerOf(array), nil
	}
	return f.Browser.Open(name)
}
