//go:build !js && !windows && !(darwin && cgo) && !(linux && cgo && gtk)

package main

import "mechduel/ui"

// nativePicker is nil here, so that the game uses its own and needs no GTK.
func nativePicker() func(string, []string, func([]ui.File)) { return nil }

func nativeAlert(string) {}

func nativeFolderPicker() func(string, func([]ui.File)) { return nil }
