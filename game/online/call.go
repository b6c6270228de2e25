package online

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"
)

// Refusal is a server's answer to a request that it did not carry out.
type Refusal struct {
	// Status is the HTTP one.
	Status int    `json:"status"`
	Reason string `json:"error"`
}

func (r Refusal) Error() string { return r.Reason }

// The statuses that the game acts on. They are named here so that the browser's build can do without net/http.
const (
	StatusUnknownSecret = 401
	StatusStaleRevision = 409
	StatusOtherProtocol = 426
	StatusTooFast       = 429
	StatusServerFailed  = 500
)

// StatusOf is the status of a Refusal, and 0 for any other error.
func StatusOf(err error) int {
	refused, _ := errors.AsType[Refusal](err)
	return refused.Status
}

// ErrUnreachable is the fault of a request that got no answer. It may or may not have been carried out.
var ErrUnreachable = errors.New("the server does not answer")

// MaxAnswer is the most bytes that the game takes from a server at once.
const MaxAnswer = 96 << 20

// request is a POST if it has a body, and otherwise a GET.
type request struct {
	address string
	headers map[string]string
	body    []byte
}

// Get asks a server for some JSON. The secret may be empty.
func Get[Answer any](ctx context.Context, address, secret string) (Answer, error) {
	return call[Answer](ctx, address, secret, nil)
}

// Call posts some JSON to a server, and reads its answer. The secret may be empty.
func Call[Answer, Body any](ctx context.Context, address, secret string, body Body) (answer Answer, err error) {
	data, err := json.Marshal(body)
	if err != nil {
		return answer, err
	}
	return call[Answer](ctx, address, secret, data)
}

func call[Answer any](ctx context.Context, address, secret string, body []byte) (answer Answer, err error) {
	const patience = 20 * time.Second
	ctx, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	asked := request{address: address, body: body, headers: map[string]string{ProtocolHeader: strconv.Itoa(Protocol)}}
	if secret != "" {
		asked.headers["Authorization"] = "Bearer " + secret
	}
	status, data, err := fetch(ctx, asked)
	if err != nil {
		return answer, fmt.Errorf("%w (%w)", ErrUnreachable, err)
	}
	const ok = 200
	if status == ok && json.Unmarshal(data, &answer) == nil {
		return answer, nil
	}
	var refused Refusal
	if json.Unmarshal(data, &refused) != nil || refused.Reason == "" {
		refused.Reason = fmt.Sprintf("what answers there is not a duel server, or is down (status %d)", status)
	}
	refused.Status = status
	return answer, refused
}

func (r request) method() string {
	if r.body == nil {
		return "GET"
	}
	return "POST"
}
