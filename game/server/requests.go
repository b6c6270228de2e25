package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

	"mechduel/game/online"
	"mechduel/game/task"
)

// refuse is an error that is the client's to know, with its HTTP status.
func refuse(status int, reason string) online.Refusal {
	return online.Refusal{Status: status, Reason: reason}
}

// againstTheRules is the refusal of something that was understood, and cannot be done.
func againstTheRules(why error) online.Refusal {
	return refuse(http.StatusUnprocessableEntity, why.Error())
}

var (
	errTooFast       = refuse(http.StatusTooManyRequests, "too many requests: wait a second")
	errOtherProtocol = refuse(http.StatusUpgradeRequired, "this game and that server are of different releases")
)

// handle answers a route in JSON. A fault of our own, even a panic, spoils only the one request.
func handle[Answer any](s *Server, route string, work func(*http.Request) (Answer, error)) {
	s.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		var body []byte
		err := task.Try(func() error {
			if speaks := r.Header.Get(online.ProtocolHeader); speaks != "" && speaks != strconv.Itoa(online.Protocol) {
				return errOtherProtocol
			}
			answer, err := work(r)
			if err == nil {
				body, err = json.Marshal(answer)
			}
			return err
		})
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if err != nil {
			refused := s.refusalFor(r, err)
			if refused == errTooFast {
				w.Header().Set("Retry-After", "1")
			}
			w.WriteHeader(refused.Status)
			body, _ = json.Marshal(refused) // a number and a string cannot fail
		}
		_, _ = w.Write(append(body, '\n')) // a client that has gone can ask again
	})
}

// allowAnyPage lets the web game use this server wherever it was loaded from.
// No page gains by it, since a secret is never a cookie, which a browser would add by itself.
func allowAnyPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type, "+online.ProtocolHeader)
	w.Header().Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) refusalFor(r *http.Request, err error) online.Refusal {
	if refused, is := errors.AsType[online.Refusal](err); is {
		return refused
	}
	s.logFault(r.Context(), r.Pattern, r.PathValue("id"), err)
	return refuse(http.StatusInternalServerError, "the server has failed: look at the duel again before going on")
}

// logFault leaves out one that only comes of the work's having been called off.
func (s *Server) logFault(ctx context.Context, doing, duel string, err error) {
	if ctx.Err() != nil {
		return
	}
	var stack []byte
	if caught, is := errors.AsType[*task.Panic](err); is {
		stack = caught.Stack
	}
	s.log.Error("something failed", "doing", doing, "duel", duel, "cause", err, "stack", string(stack))
}

// readBody reads a request's JSON, of at most so many bytes.
func readBody[Body any](r *http.Request, most int64) (body Body, err error) {
	data, err := io.ReadAll(io.LimitReader(r.Body, most+1))
	if int64(len(data)) > most {
		return body, refuse(http.StatusRequestEntityTooLarge, "the request is too large")
	}
	if err == nil {
		err = json.Unmarshal(data, &body)
	}
	if err != nil {
		return body, refuse(http.StatusBadRequest, "the request is not the JSON that this route takes: "+err.Error())
	}
	return body, nil
}
