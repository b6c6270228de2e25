package main

import (
	"errors"
	"runtime"
	"strings"

	"mechduel/game/narrate"
	"mechduel/ui"
)

// explain says in one line why the window could not open, and what to install.
func explain(err error) string {
	cause := strings.Join(strings.Fields(err.Error()), " ")
	mentions := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(strings.ToLower(cause), word) {
				return true
			}
		}
		return false
	}
	switch {
	case errors.Is(err, ui.ErrCrashed):
		return narrate.Capital(err.Error()) + "."
	case runtime.GOOS == "js":
		return "The game needs WebGL 2: switch on hardware acceleration, or install a current browser."
	case runtime.GOOS != "linux":
		return "The window could not open: install your graphics card's current driver (" + cause + ")."
	case mentions("opengl", "libgl", "glx", "egl"):
		return "No OpenGL: install it with `sudo apt install libgl1 libgl1-mesa-dri`, or your system's Mesa packages."
	case mentions("window system", "display", "x11", "glfw", "monitor"):
		return "No display: run this in a desktop session, or install one with `sudo apt install libx11-6 xvfb`. " +
			"mechduel-cli needs none."
	}
	return "The game stopped: " + cause
}
