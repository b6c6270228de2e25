// Package task runs work on other goroutines without letting a panic there escape the crash report.
package task

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// Panic is a fault of our own that was caught on its way out of a goroutine.
type Panic struct {
	Cause string
	Stack []byte
}

func (p *Panic) Error() string { return "the game has hit a fault of its own: " + p.Cause }

// Try runs some work, and returns its error or, if it panics, a *Panic.
func Try(work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Panic:
			err = cause
		default:
			err = &Panic{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	return work()
}

// Rethrow panics on the caller's goroutine if err is a Panic from another.
func Rethrow(err error) {
	if caught, is := errors.AsType[*Panic](err); is {
		panic(caught)
	}
}
