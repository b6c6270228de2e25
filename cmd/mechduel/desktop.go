//go:build !js

package main

import (
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"mechduel/game/store"
	"mechduel/ui"
)

func platform() ui.Platform {
	return ui.Platform{Files: store.UserDir(), PickFiles: nativePicker(), CanQuit: true}
}

func announce(status string) { ebiten.SetWindowTitle(status) }

func fail(message string) {
	fmt.Fprintln(os.Stderr, "mechduel:", message)
	nativeAlert(message)
}
