//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package main

import (
	"errors"
	"io"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"

	"mechduel/game/task"
	"mechduel/ui"
)

func nativePicker() func(string, []string, func([]ui.File)) {
	return func(title string, extensions []string, picked func([]ui.File)) {
		var patterns []string
		for _, e := range extensions {
			e = strings.TrimPrefix(e, ".")
			patterns = append(patterns, e, strings.ToUpper(e))
		}
		go runDialog(dialog.File().Title(title).Filter(strings.Join(extensions, " "), patterns...).Load, picked)
	}
}

func nativeFolderPicker() func(string, func([]ui.File)) {
	return func(title string, picked func([]ui.File)) {
		go runDialog(dialog.Directory().Title(title).Browse, picked)
	}
}

// runDialog must not be on the game's goroutine, or the window would freeze behind the dialog.
// A dialog that fails is passed on as a file that cannot be opened, so that the game says why.
func runDialog(show func() (string, error), picked func([]ui.File)) {
	var path string
	err := task.Try(func() (err error) {
		path, err = show()
		return err
	})
	switch {
	case errors.Is(err, dialog.ErrCancelled):
	case err != nil:
		picked([]ui.File{{Name: "The system's file dialog", Open: func() (io.ReadCloser, error) { return nil, err }}})
	default:
		picked([]ui.File{ui.OnDisk(path)})
	}
}

// nativeAlert is for Windows, where a windowed program has no console to print to.
func nativeAlert(message string) {
	if runtime.GOOS == "windows" {
		dialog.Message("%s", message).Title(ui.Title).Error()
	}
}
