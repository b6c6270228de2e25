package task

import (
	"fmt"
	"syscall/js"
)

// Thrown is the error with which a browser has rejected a promise.
type Thrown struct{ Name, Message string }

func (t Thrown) Error() string { return fmt.Sprint(t.Name, ": ", t.Message) }

// Await waits for a promise, so it may not be called from a JavaScript callback. Its error is a Thrown.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolved := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolved.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = Thrown{}
		if cause := args[0]; cause.Type() == js.TypeObject {
			err = Thrown{Name: cause.Get("name").String(), Message: cause.Get("message").String()}
		}
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-settled
	return value, err
}
