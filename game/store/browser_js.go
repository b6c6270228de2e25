package store

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"syscall/js"
	"time"
)

// Browser is a Store in the page's local storage. Each value is the time of
// writing, a space, and the file gzipped in base64: the quota is only a few MB.
type Browser struct{}

const keyPrefix = "mechduel/"

// storage runs f on the local storage. The browser throws when it is full or forbidden.
func storage(f func(js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage is full or switched off (%v)", thrown)
		}
	}()
	f(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func item(name string) (value string, err error) {
	missing := false
	err = storage(func(s js.Value) {
		v := s.Call("getItem", keyPrefix+name)
		missing, value = v.IsNull(), v.String()
	})
	if missing {
		return "", fs.ErrNotExist
	}
	return value, err
}

// Where says where the files are.
func (Browser) Where() string { return "this browser's storage" }

// Open opens a file for reading.
func (Browser) Open(name string) (io.ReadCloser, error) {
	value, err := item(name)
	if err != nil {
		return nil, err
	}
	_, packed, _ := strings.Cut(value, " ")
	return gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
}

// Write replaces a file whole, or leaves it as it was.
func (Browser) Write(name string, data []byte) error {
	var value strings.Builder
	value.WriteString(strconv.FormatInt(time.Now().UnixMilli(), 10) + " ")
	text := base64.NewEncoder(base64.StdEncoding, &value)
	packed, _ := gzip.NewWriterLevel(text, gzip.BestSpeed)
	_, err := packed.Write(data)
	if err = errors.Join(err, packed.Close(), text.Close()); err != nil {
		return err
	}
	return storage(func(s js.Value) { s.Call("setItem", keyPrefix+name, value.String()) })
}

// Rename moves a file, over any other of the new name.
func (b Browser) Rename(from, to string) error {
	value, err := item(from)
	if err == nil {
		err = storage(func(s js.Value) { s.Call("setItem", keyPrefix+to, value) })
	}
	if err != nil {
		return err
	}
	return b.Remove(from)
}

// Remove deletes a file.
func (Browser) Remove(name string) error {
	return storage(func(s js.Value) { s.Call("removeItem", keyPrefix+name) })
}

// List gives the files in a folder, newest first.
func (Browser) List(folder string) (entries []Entry, err error) {
	err = storage(func(s js.Value) {
		for i := range s.Get("length").Int() {
			key := s.Call("key", i).String()
			if strings.HasPrefix(key, keyPrefix+folder+"/") {
				stamp, _, _ := strings.Cut(s.Call("getItem", key).String(), " ")
				ms, _ := strconv.ParseInt(stamp, 10, 64)
				entries = append(entries, Entry{strings.TrimPrefix(key, keyPrefix), time.UnixMilli(ms)})
			}
		}
	})
	return newestFirst(entries), err
}
