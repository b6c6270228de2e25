package online

import (
	"context"
	"syscall/js"

	"mechduel/game/task"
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
	response, err := task.Await(js.Global().Call("fetch", asked.address, options))
	if err != nil {
		return 0, nil, err
	}
	text, err := task.Await(response.Call("text"))
	return response.Get("status").Int(), []byte(text.String()), err
}
