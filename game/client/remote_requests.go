package client

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/scenario"
)

// change makes a request that answers a revision. That makes it safe to send again, so it is sent until it is answered.
func change[Body any](r *Remote, route string, sending *pending, body Body) {
	sending.since = time.Now()
	r.sending = sending
	r.inBackground(sending, func() error {
		for try := 0; ; try++ {
			_, err := online.Call[struct{}](r.open, r.link.Route(route), r.link.Secret, body)
			stale := online.StatusOf(err) == online.StatusStaleRevision
			if err == nil || stale {
				r.line.expect(r.open, sending.answers+1)
			}
			// An earlier copy of a consent may have been carried out, and only its answer lost. The room will show.
			if stale && try > 0 && sending.first == nil {
				return nil
			}
			if !worthRetrying(err) || !pause(r.open, try) {
				return err
			}
		}
	})
}

func worthRetrying(err error) bool {
	status := online.StatusOf(err)
	// A proxy says 502 to 504 of a server that is being restarted.
	return errors.Is(err, online.ErrUnreachable) || status == online.StatusTooFast || status > online.StatusServerFailed
}

func (r *Remote) inBackground(of *pending, request func() error) {
	go func() {
		failure := request()
		select {
		case r.outcomes <- outcome{of: of, failure: failure}:
		case <-r.open.Done():
		}
	}()
}

// post makes a request once.
func post[Body any](r *Remote, route string, body Body) {
	r.inBackground(nil, func() error {
		_, err := online.Call[struct{}](r.open, r.link.Route(route), r.link.Secret, body)
		return err
	})
}

// Say adds a line to the chat.
func (r *Remote) Say(text string) { post(r, "/chat", online.Line{Text: text}) }

// Sit sends the seat's choices, before the duel begins.
func (r *Remote) Sit(chosen online.Sitting) { post(r, "/seat", chosen) }

// Invite puts a duel on a server, where it waits until every seat is ready.
func Invite(ctx context.Context, server string, setup game.Setup, terms online.Terms) (online.Invitation, error) {
	setup.OwnDice = false
	text, err := scenario.Write(&setup)
	if err != nil {
		return online.Invitation{}, err
	}
	asked := online.Challenge{Scenario: string(text), Terms: terms, Lobby: true}
	return online.Call[online.Invitation](ctx, server+"/api/duels", "", asked)
}

// Ready says that a seat is, with its 'Mechs as they are.
func Ready(ctx context.Context, link online.Link) error {
	_, err := online.Call[online.Status](ctx, link.Route("/seat"), link.Secret, online.Sitting{Ready: true})
	return err
}

// Glance is how a duel stands, for a list of them.
func Glance(ctx context.Context, link online.Link) (online.Status, error) {
	return online.Get[online.Status](ctx, link.Route("/status"), link.Secret)
}

// Rematch is the link to the same seat at the duel that follows one that is over. The first to ask opens it.
func Rematch(ctx context.Context, link online.Link) (online.Link, error) {
	status, err := online.Call[online.Status](ctx, link.Route("/rematch"), link.Secret, struct{}{})
	if err == nil && status.Room.Rematch == nil {
		err = errors.New("the server did not open a rematch")
	}
	if err == nil {
		link.ID = status.Room.Rematch.ID
	}
	return link, err
}

// FetchSave gets a finished duel whole, with the seed of its dice.
func FetchSave(ctx context.Context, link online.Link) (whole *game.Duel, seed string, err error) {
	ending, err := online.Get[online.Ending](ctx, link.Route("/ending"), link.Secret)
	if err != nil {
		return nil, "", err
	}
	whole, err = game.Load(fmt.Sprint("the duel from ", link.Server), strings.NewReader(ending.Save))
	return whole, ending.Seed, err
}
