//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"mechduel/game/online"
	"mechduel/game/server"
	"mechduel/game/store"
	"mechduel/ui"
)

func platform() ui.Platform {
	return ui.Platform{
		Files:      store.UserDir(),
		PickFiles:  nativePicker(),
		PickFolder: nativeFolderPicker(),
		CanQuit:    true,
		Reveal:     reveal,
		Copy:       clipboard.WriteAll,
		Paste:      clipboard.ReadAll,
		Hosting: &server.Local{
			Database: filepath.Join(store.UserDir().Where(), online.Folder, "hosted.db"),
			Listen:   os.Getenv("MECHDUEL_LISTEN"),
		},
	}
}

// followLinks has nothing to do here, where the game has no address.
func followLinks(*ui.App) {}

// lastKey is not needed here, where Ebitengine knows the keyboard's layout.
var lastKey func() string

func announce(status string) { ebiten.SetWindowTitle(status) }

func fail(message string) {
	fmt.Fprintln(os.Stderr, "mechduel:", message)
	nativeAlert(message)
}

// fileManager is the command that shows a folder on this system.
func fileManager() string {
	switch runtime.GOOS {
	case "windows":
		return "explorer"
	case "darwin":
		return "open"
	}
	return "xdg-open"
}

// reveal shows the folder of the user's files.
func reveal() error {
	folder := store.UserDir().Where()
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	opener := exec.Command(fileManager(), folder)
	err := opener.Start()
	if err == nil {
		go func() { _ = opener.Wait() }() // Explorer reports failure even when it works
	}
	return err
}

// watchForCrashes has the runtime write a report if any goroutine brings the program down.
// It returns what to call on a clean exit.
func watchForCrashes() (allClear func()) {
	path := filepath.Join(store.UserDir().Where(), filepath.FromSlash(ui.CrashReport()))
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	report, err := os.Create(path)
	if err != nil {
		return func() {} // a read-only folder is no reason not to play
	}
	_ = errors.Join(debug.SetCrashOutput(report, debug.CrashOptions{}), report.Close())
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(path)
	}
}
