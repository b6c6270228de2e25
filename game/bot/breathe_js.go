package bot

import "time"

var lastBreath time.Time

// breathe lets the window draw in the middle of long work: a browser has one
// thread, and only gets it back when every goroutine sleeps.
func breathe() {
	if time.Since(lastBreath) > 10*time.Millisecond {
		time.Sleep(time.Millisecond)
		lastBreath = time.Now()
	}
}
