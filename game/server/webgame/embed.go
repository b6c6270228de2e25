//go:build webgame

package webgame

import (
	"embed"
	"io/fs"
)

//go:embed built
var built embed.FS

func init() { embedded, _ = fs.Sub(built, "built") } // it fails only for a name that is no path
