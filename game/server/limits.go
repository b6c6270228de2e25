package server

import (
	"net/http"
	"net/netip"
	"runtime"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// Limits is how much a server lets anybody ask of it.
type Limits struct {
	// BodyBytes is the size of a request, and UploadBytes that of one with a scenario or designs in it.
	BodyBytes, UploadBytes int64
	// Requests and Chat are for each seat, and NewDuels for each address.
	Requests, Chat, NewDuels Pace
	// Commands and ChatLines are the most in one duel.
	Commands, ChatLines int
	// Duels is the most that are stored, and Cached the most that are kept in memory.
	Duels, Cached int
	// Sockets is the most WebSockets in all, and the others those of an address, a seat and a duel's watchers.
	Sockets, AddressSockets, SeatSockets, Watchers int
	// Thinkers is how many of the computer's decisions are worked on at once.
	// While Backlog duels wait for one, no new duel may have a seat for the computer.
	Thinkers, Backlog int
	// Thinking is the computer's time in one duel, after which it concedes.
	Thinking time.Duration
}

// Pace is how many may come each second, after a first burst.
type Pace struct {
	PerSecond float64
	Burst     int
}

func (p Pace) limiter() *rate.Limiter { return rate.NewLimiter(rate.Limit(p.PerSecond), p.Burst) }

// DefaultLimits suit a server on the internet.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes:      16 << 10,
		UploadBytes:    512 << 10,
		Requests:       Pace{PerSecond: 100, Burst: 300},
		Chat:           Pace{PerSecond: 0.5, Burst: 5},
		NewDuels:       Pace{PerSecond: 5, Burst: 100},
		Commands:       20_000,
		ChatLines:      500,
		Duels:          100_000,
		Cached:         2000,
		Sockets:        5000,
		AddressSockets: 200,
		SeatSockets:    8,
		Watchers:       200,
		Thinkers:       max(1, runtime.NumCPU()/2),
		Backlog:        100,
		Thinking:       5 * time.Minute,
	}
}

// addressOf is who a request counts against. One IPv6 customer has a whole /64.
func (s *Server) addressOf(r *http.Request) string {
	const customerBits = 64
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.BehindProxy {
		// Only the last entry is the proxy's own word.
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			address = forwarded
		}
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, customerBits).Masked().String()
	}
	return address.String()
}

// mayCreate spends one of an address's allowance of new duels.
func (s *Server) mayCreate(r *http.Request) error {
	if !s.addresses.get(s.addressOf(r), s.limits.NewDuels.limiter).Allow() {
		return errTooFast
	}
	return nil
}
