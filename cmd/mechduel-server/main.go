// Command mechduel-server serves the browser's game and hosts duels, which it keeps in SQLite or PostgreSQL.
package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/server"
	"mechduel/game/server/webgame"
)

func main() {
	config := server.Config{Web: webgame.BuiltIn(), Limits: server.DefaultLimits(), Log: slog.Default()}
	listen := pflag.String("listen", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	pflag.StringVar(&config.Database, "db", "mechduel.db", "an SQLite `FILE`, or a postgres:// URL")
	web := pflag.String("web", "", "serve the browser's game from this `FOLDER`, in place of the built-in one")
	certificate := pflag.String("tls-cert", "", "speak TLS, with the certificate in this PEM `FILE`")
	key := pflag.String("tls-key", "", "the certificate's key, in a PEM `FILE`")
	pflag.BoolVar(&config.BehindProxy, "behind-proxy", false, "take clients' addresses from X-Forwarded-For")
	days := pflag.Uint16("forget-after", 0, "delete each duel this many `DAYS` after its last move; 0 is never")
	version := pflag.Bool("version", false, "print the version, and stop")
	pflag.Parse()
	if *version {
		fmt.Println("mechduel-server", game.Version)
		return
	}
	if pflag.NArg() > 0 || (*certificate == "") != (*key == "") {
		fmt.Fprintln(os.Stderr, "mechduel-server takes only flags, and --tls-cert only with --tls-key. See --help.")
		os.Exit(2)
	}
	config.ForgetAfter = time.Duration(*days) * 24 * time.Hour
	err := errors.Join(useFolder(&config, *web), useCertificate(&config, *certificate, *key))
	if err == nil {
		err = serve(*listen, config)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mechduel-server:", err)
		os.Exit(1)
	}
}

func useFolder(config *server.Config, folder string) error {
	if folder == "" {
		return nil
	}
	root, err := os.OpenRoot(folder)
	if err == nil {
		config.Web = root.FS()
	}
	return err
}

func useCertificate(config *server.Config, certificate, key string) error {
	if certificate == "" {
		return nil
	}
	pair, err := tls.LoadX509KeyPair(certificate, key)
	config.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
	return err
}

// serve runs until it is interrupted, and then finishes the requests in hand.
func serve(address string, config server.Config) error {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	running, err := server.Start(interrupted, listener, config)
	if err != nil {
		return err
	}
	scheme := "http"
	if config.TLS != nil {
		scheme = "https"
	}
	fmt.Printf("Listening on %s://%s\n", scheme, listener.Addr())
	if config.Web == nil {
		fmt.Println("This build has no browser's game in it. ./build.sh serve makes one that has.")
	}
	select {
	case err = <-running.Failed:
	case <-interrupted.Done():
	}
	return errors.Join(err, running.Stop())
}
