//go:build !js

package task

// Yield lets the window draw in the middle of long work. Here the system sees to that.
func Yield() {}
