package server

import (
	"maps"
	"slices"
	"sync"

	"mechduel/game/server/ledger"
)

// audience is those who are to be woken when a duel changes. It is safe for several goroutines.
type audience struct {
	lock   sync.Mutex
	byDuel map[string][]*listener
	// sockets counts the open ones under each of the names that has a limit.
	sockets map[string]int
}

// listener is one WebSocket's place in the audience.
type listener struct {
	// woken holds one signal, so that a slow reader is told once of many changes, and holds nobody up.
	woken chan struct{}
	// head is the furthest that its duel is known to have got. The audience's lock guards it.
	head ledger.Head
}

func (a *audience) join(duel string) *listener {
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.byDuel == nil {
		a.byDuel = map[string][]*listener{}
	}
	l := &listener{woken: make(chan struct{}, 1)}
	a.byDuel[duel] = append(a.byDuel[duel], l)
	return l
}

func (a *audience) leave(duel string, l *listener) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.byDuel[duel] = slices.DeleteFunc(a.byDuel[duel], func(each *listener) bool { return each == l })
	if len(a.byDuel[duel]) == 0 {
		delete(a.byDuel, duel)
	}
}

// tell wakes those of a duel's listeners to whom a head is news.
func (a *audience) tell(duel string, head ledger.Head) {
	a.lock.Lock()
	defer a.lock.Unlock()
	for _, l := range a.byDuel[duel] {
		if l.head.Join(head) == l.head {
			continue
		}
		l.head = l.head.Join(head)
		select {
		case l.woken <- struct{}{}:
		default:
		}
	}
}

func (a *audience) headFor(l *listener) ledger.Head {
	a.lock.Lock()
	defer a.lock.Unlock()
	return l.head
}

func (a *audience) duels() []string {
	a.lock.Lock()
	defer a.lock.Unlock()
	return slices.Collect(maps.Keys(a.byDuel))
}

// count adds a socket under a name, unless there are as many as there may be. Call uncount when it closes.
func (a *audience) count(name string, most int) bool {
	a.lock.Lock()
	defer a.lock.Unlock()
	if a.sockets[name] >= most {
		return false
	}
	if a.sockets == nil {
		a.sockets = map[string]int{}
	}
	a.sockets[name]++
	return true
}

func (a *audience) uncount(name string) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.sockets[name]--
	if a.sockets[name] == 0 {
		delete(a.sockets, name)
	}
}

// tellAudienceOfEverything makes up for any word from other servers that has been missed.
func (s *Server) tellAudienceOfEverything() {
	for _, duel := range s.audience.duels() {
		if head, err := s.ledger.Head(s.running, duel); err == nil {
			s.audience.tell(duel, head)
		}
	}
}
