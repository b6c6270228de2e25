package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"mechduel/game/server/webgame"
)

// Local is a server inside the desktop game, for the network that the computer is on.
// It is safe for several goroutines.
type Local struct {
	// Database is the path of its SQLite file.
	Database string
	// Listen is its HOST:PORT. If it is empty, it is every address of the computer's, at one port from run to run.
	Listen string

	lock    sync.Mutex
	running *Running
	address string
}

// ServesWebGame reports whether a browser can open its links.
func (l *Local) ServesWebGame() bool { return webgame.BuiltIn() != nil }

// Start starts it, unless it is running, and gives the address by which others can reach it.
func (l *Local) Start(ctx context.Context) (address string, err error) {
	const usual = ":8025"
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.running != nil {
		return l.address, nil
	}
	if err := os.MkdirAll(filepath.Dir(l.Database), 0o755); err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", cmp.Or(l.Listen, usual))
	if err != nil {
		return "", fmt.Errorf("this computer cannot host; another copy of the game may be doing so (%w)", err)
	}
	at, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return "", errors.Join(err, listener.Close())
	}
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(likeliestAddress(ownAddresses()), at.Port())
	}
	config := Config{Database: l.Database, Web: webgame.BuiltIn(), Limits: DefaultLimits(), Log: slog.Default()}
	l.running, err = Start(ctx, listener, config)
	l.address = "http://" + at.String()
	return l.address, err
}

// Stop stops it, if it is running.
func (l *Local) Stop() error {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.running == nil {
		return nil
	}
	err := l.running.Stop()
	l.running = nil
	return err
}

// ownAddresses lists those of the interfaces that are connected.
func ownAddresses() (own []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, it hosts for this computer alone
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}

// likeliestAddress prefers the ranges that home routers hand out to those of VPNs and virtual machines.
func likeliestAddress(own []netip.Addr) netip.Addr {
	for _, usual := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		fits := func(a netip.Addr) bool { return a.IsGlobalUnicast() && netip.MustParsePrefix(usual).Contains(a) }
		if i := slices.IndexFunc(own, fits); i >= 0 {
			return own[i]
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}
