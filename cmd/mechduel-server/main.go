// Command mechduel-server hosts duels over HTTP, and keeps them in SQLite or PostgreSQL.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/server"
	"mechduel/game/server/ledger"
)

func main() {
	listen := pflag.String("listen", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	database := pflag.String("db", "mechduel.db", "an SQLite `FILE`, or a postgres:// URL")
	version := pflag.Bool("version", false, "print the version, and stop")
	pflag.Parse()
	if *version {
		fmt.Println("mechduel-server", game.Version)
		return
	}
	if err := serve(*listen, *database); err != nil {
		fmt.Fprintln(os.Stderr, "mechduel-server:", err)
		os.Exit(1)
	}
}

// serve runs until it is interrupted, and then finishes the requests in hand.
func serve(address, database string) (err error) {
	const patience = 10 * time.Second
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	duels, err := ledger.Open(interrupted, database)
	if err != nil {
		return fmt.Errorf("the database could not be opened: %w", err)
	}
	defer func() { err = errors.Join(err, duels.Close()) }()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	web := &http.Server{
		Handler:        server.New(duels, server.DefaultLimits(), slog.Default()),
		ReadTimeout:    patience,
		WriteTimeout:   2 * patience,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 8 << 10,
	}
	fmt.Printf("Listening on http://%s\n", listener.Addr())
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-interrupted.Done():
		finishing, giveUp := context.WithTimeout(context.Background(), patience)
		defer giveUp()
		return web.Shutdown(finishing)
	}
}
