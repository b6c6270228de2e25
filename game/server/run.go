package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"time"

	"mechduel/game/server/ledger"
	"mechduel/game/server/webgame"
)

// Config is how a server is to be run.
type Config struct {
	// Database is an SQLite file's path, or a PostgreSQL URL.
	Database string
	// Web is the browser's build of the game, or nil.
	Web    fs.FS
	Limits Limits
	// TLS is nil for plain HTTP.
	TLS         *tls.Config
	BehindProxy bool
	// ForgetAfter is how long a duel is kept after its last change. At 0 it is kept for ever.
	ForgetAfter time.Duration
	Log         *slog.Logger
}

// Running is a server at work.
type Running struct {
	// Failed gives an error if it stops by itself.
	Failed <-chan error

	web    *http.Server
	server *Server
}

const patience = 10 * time.Second

// Start opens the database, and serves on a listener until Stop. It closes the listener, even if it fails.
func Start(ctx context.Context, listener net.Listener, c Config) (*Running, error) {
	duels, err := ledger.Open(ctx, c.Database)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the database could not be opened: %w", err), listener.Close())
	}
	s := New(duels, c.Limits, c.Log)
	s.BehindProxy = c.BehindProxy
	s.Handle("GET /", webgame.Handler(c.Web))
	if c.ForgetAfter > 0 {
		s.background.Go(func() { s.forgetIdleDuels(c.ForgetAfter) })
	}
	failed := make(chan error, 1)
	running := &Running{Failed: failed, server: s, web: &http.Server{
		Handler:        s,
		ReadTimeout:    3 * patience,
		WriteTimeout:   6 * patience,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 8 << 10,
		// What it would log is other people's broken connections.
		ErrorLog:          slog.NewLogLogger(c.Log.Handler(), slog.LevelDebug),
		ReadHeaderTimeout: patience,
	}}
	if c.TLS != nil {
		listener = tls.NewListener(listener, c.TLS)
	}
	go func() { failed <- running.web.Serve(listener) }()
	return running, nil
}

// Stop finishes the requests in hand, if that is quick, and closes the database.
func (r *Running) Stop() error {
	const finishing = 2 * time.Second
	ctx, giveUp := context.WithTimeout(context.Background(), finishing)
	defer giveUp()
	var err error
	if r.web.Shutdown(ctx) != nil {
		err = r.web.Close()
	}
	r.server.Close()
	return errors.Join(err, r.server.ledger.Close())
}

func (s *Server) forgetIdleDuels(after time.Duration) {
	for s.running.Err() == nil {
		if _, err := s.ledger.Forget(s.running, time.Now().Add(-after)); err != nil {
			s.logFault(s.running, "forgetting idle duels", "", err)
		}
		s.admitted.clear()
		s.tables.clear()
		select {
		case <-s.running.Done():
		case <-time.After(24 * time.Hour):
		}
	}
}
