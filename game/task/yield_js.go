package task

import "time"

var lastYield time.Time

// Yield lets the window draw in the middle of long work: a browser has one
// thread, and only gets it back when every goroutine sleeps.
func Yield() {
	if time.Since(lastYield) > 10*time.Millisecond {
		time.Sleep(time.Millisecond)
		lastYield = time.Now()
	}
}
