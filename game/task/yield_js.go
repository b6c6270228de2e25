package task

import (
	"syscall/js"
	"time"
)

var lastYield time.Time

// Yield lets the window draw in the middle of long work: a browser has one thread, and only gets it back when every
// goroutine waits. Sleeping will not do, since two that took turns to sleep would never both be waiting.
func Yield() {
	if time.Since(lastYield) < 10*time.Millisecond {
		return
	}
	resumed := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	js.Global().Call("setTimeout", resume, 0)
	<-resumed
	lastYield = time.Now()
}
