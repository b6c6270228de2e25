//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package main

import (
	"runtime"
	"strings"

	"github.com/sqweek/dialog"

	"mechduel/ui"
)

func nativePicker() func(string, []string, func([]ui.File)) {
	return func(title string, extensions []string, picked func([]ui.File)) {
		var patterns []string
		for _, e := range extensions {
			e = strings.TrimPrefix(e, ".")
			patterns = append(patterns, e, strings.ToUpper(e))
		}
		// Not on the game's goroutine, or the window would freeze behind the dialog.
		go func() {
			if path, err := dialog.File().Title(title).Filter(strings.Join(extensions, " "), patterns...).Load(); err == nil {
				picked([]ui.File{ui.OnDisk(path)})
			}
		}()
	}
}

// nativeAlert is for Windows, where a windowed program has no console to print to.
func nativeAlert(message string) {
	if runtime.GOOS == "windows" {
		dialog.Message("%s", message).Title(ui.Title).Error()
	}
}
