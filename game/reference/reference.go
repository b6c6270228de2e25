// Package reference holds the words that explain and colour a duel: the rules
// reference, the first-time hints and the announcer's lines.
//
// It is data only. Each embedded file is decoded once, on first use. What the
// functions return is shared, so callers must not change it.
package reference

import (
	"bytes"
	"embed"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed *.toml
var files embed.FS

// lazily returns a function that decodes an embedded file on its first call.
// The files are ours, so a flaw in one is a bug, and panics.
func lazily[T any](name string) func() T {
	return sync.OnceValue(func() (v T) {
		data, err := files.ReadFile(name)
		if err == nil {
			err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&v)
		}
		if err != nil {
			panic(fmt.Errorf("reference: %s: %w", name, err))
		}
		return v
	})
}
