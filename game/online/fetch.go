//go:build !js

package online

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

func fetch(ctx context.Context, asked request) (status int, body []byte, err error) {
	r, err := http.NewRequestWithContext(ctx, asked.method(), asked.address, bytes.NewReader(asked.body))
	if err != nil {
		return 0, nil, err
	}
	for name, value := range asked.headers {
		r.Header.Set(name, value)
	}
	response, err := http.DefaultClient.Do(r)
	if wrapped, is := errors.AsType[*url.Error](err); is {
		return 0, nil, wrapped.Err // the address would only crowd the message
	}
	body, err = io.ReadAll(io.LimitReader(response.Body, MaxAnswer))
	return response.StatusCode, body, errors.Join(err, response.Body.Close())
}
