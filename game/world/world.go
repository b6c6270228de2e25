// Package world holds the people and places of a career on Solaris VII: the
// Top 20, the stables and cooperatives, names, street scenes and story lines.
//
// It is data only, and rolls no dice. Each embedded file is decoded once, on
// first use. What the functions return is shared, so callers must not change it.
package world

import (
	"embed"

	"mechduel/maps/textfile"
)

//go:embed *.toml
var files embed.FS

func lazyTOML[T any](name string) func() T { return textfile.Embedded[T](files, name) }
