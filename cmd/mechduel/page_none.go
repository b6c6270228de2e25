//go:build !js

package main

import "mechduel/ui"

// mirror has nothing to do on a desktop, where the window has no way to reach a screen reader.
func mirror(*ui.Window) {}

// followTouches leaves a desktop's touches to Ebitengine.
func followTouches(*ui.Window) {}
