package online

import (
	"context"
	"errors"
	"syscall/js"
)

// fetch calls the browser's own, since net/http would add a megabyte to the first visit.
func fetch(ctx context.Context, asked request) (status int, body []byte, err error) {
	headers := js.Global().Get("Headers").New()
	for name, value := range asked.headers {
		headers.Call("set", name, value)
	}
	aborter := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { aborter.Call("abort") })()
	options := js.Global().Get("Object").New()
	options.Set("method", asked.method())
	options.Set("headers", headers)
	options.Set("signal", aborter.Get("signal"))
	if asked.body != nil {
		options.Set("body", string(asked.body))
	}
	response, err := await(js.Global().Call("fetch", asked.address, options))
	if err != nil {
		return 0, nil, err
	}
	text, err := await(response.Call("text"))
	return response.Get("status").Int(), []byte(text.String()), err
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
