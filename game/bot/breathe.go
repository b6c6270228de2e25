//go:build !js

package bot

// Breathe lets the window draw in the middle of long work. Here the system sees to that.
func Breathe() {}
