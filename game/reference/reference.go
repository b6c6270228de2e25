// Package reference holds the words that explain and colour a duel: the rules
// reference, the first-time hints and the announcer's lines.
//
// It is data only. Each embedded file is decoded once, on first use. What the
// functions return is shared, so callers must not change it.
package reference

import (
	"embed"

	"mechduel/maps/textfile"
)

//go:embed *.toml
var files embed.FS

func lazyTOML[T any](name string) func() T { return textfile.Embedded[T](files, name) }
