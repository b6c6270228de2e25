// Package webgame serves the browser's build of the game.
package webgame

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// embedded is set where build.sh has built the game into this program.
var embedded fs.FS

// BuiltIn is the game that this program carries, or nil.
func BuiltIn() fs.FS { return embedded }

// Handler serves a build's files. A file may be there as NAME.br and NAME.gz, in place of NAME or beside it.
// With nil, it serves a page that says that there is no game here.
func Handler(files fs.FS) http.Handler {
	if files == nil {
		return http.HandlerFunc(apologise)
	}
	return &handler{files: files}
}

func apologise(w http.ResponseWriter, _ *http.Request) {
	const words = "This server was built without the browser's game. " +
		"To join a duel, paste its link into the desktop game, under “Play by link”."
	http.Error(w, words, http.StatusNotFound)
}

type handler struct {
	files fs.FS
	// read holds a *file for each that has been asked for.
	read sync.Map
}

type file struct {
	data []byte
	tag  string
}

// encodings are in order of preference. Browsers take brotli only over TLS, or from their own machine.
var encodings = []struct{ name, ending string }{{"br", ".br"}, {"gzip", ".gz"}, {"", ""}}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A slow phone may take minutes, which the server's usual patience would cut short.
	const patience = 10 * time.Minute
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(patience)) // not every writer has a deadline
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	header := w.Header()
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	header.Set("Vary", "Accept-Encoding")
	// The browser asks each time whether its copy is still good, so that an upgrade reaches it.
	header.Set("Cache-Control", "no-cache")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	for _, encoding := range encodings {
		if !strings.Contains(r.Header.Get("Accept-Encoding"), encoding.name) {
			continue
		}
		if found := h.find(name + encoding.ending); found != nil {
			if encoding.name != "" {
				header.Set("Content-Encoding", encoding.name)
			}
			header.Set("ETag", found.tag)
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(found.data))
			return
		}
	}
	h.serveUnpacked(w, r, name)
}

// find is nil if there is no such file.
func (h *handler) find(name string) *file {
	if kept, isKept := h.read.Load(name); isKept {
		return kept.(*file)
	}
	data, err := fs.ReadFile(h.files, name)
	if err != nil {
		return nil
	}
	kept, _ := h.read.LoadOrStore(name, &file{data: data, tag: fmt.Sprintf(`"%.16x"`, sha256.Sum256(data))})
	return kept.(*file)
}

// serveUnpacked is for a client that takes no encoding, where the file is kept only packed.
func (h *handler) serveUnpacked(w http.ResponseWriter, r *http.Request, name string) {
	packed := h.find(name + ".gz")
	if packed == nil {
		http.NotFound(w, r)
		return
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed.data))
	if err != nil {
		http.Error(w, "the file is damaged", http.StatusInternalServerError)
		return
	}
	_, _ = io.Copy(w, unpacked) // a client that has gone can ask again
}
