//go:build !js

package bot

// breathe lets the window draw in the middle of long work. Here the system sees to that.
func breathe() {}
