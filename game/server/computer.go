package server

import (
	"sync"
	"time"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/online"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
)

// thinkers shares the server's cores among the duels in which the computer must decide.
type thinkers struct {
	// turns holds a token for each decision that is being worked on.
	turns chan struct{}
	lock  sync.Mutex
	// busy has the revision that each duel is being thought about at.
	busy map[string]online.Revision
}

// claim reports whether nobody is yet thinking about that revision of a duel.
func (th *thinkers) claim(duel string, revision online.Revision) bool {
	th.lock.Lock()
	defer th.lock.Unlock()
	if at, isBusy := th.busy[duel]; isBusy && at >= revision {
		return false
	}
	if th.busy == nil {
		th.busy = map[string]online.Revision{}
	}
	th.busy[duel] = revision
	return true
}

// wanted reports whether a duel is still at the revision that was claimed.
func (th *thinkers) wanted(duel string, revision online.Revision) bool {
	th.lock.Lock()
	defer th.lock.Unlock()
	return th.busy[duel] == revision
}

func (th *thinkers) release(duel string, revision online.Revision) {
	th.lock.Lock()
	defer th.lock.Unlock()
	if th.busy[duel] == revision {
		delete(th.busy, duel)
	}
}

func (th *thinkers) backlog() int {
	th.lock.Lock()
	defer th.lock.Unlock()
	return len(th.busy)
}

// wakeComputer sets it thinking, if the pending decision is its to make. It runs whenever a duel is looked at, so
// play goes on after a server has been lost in mid-thought.
func (s *Server) wakeComputer(t *table) {
	if !t.loaded || !t.playing() || t.asked() != online.Nobody || s.running.Err() != nil {
		return
	}
	state := t.duel.State()
	seen := state.SeenBy(game.PlayerOf(state.Pending.Unit))
	duel, revision := t.id, t.revision
	if !s.thinkers.claim(duel, revision) {
		return
	}
	s.background.Go(func() {
		defer s.thinkers.release(duel, revision)
		if err := s.playComputer(duel, revision, seen); err != nil {
			s.logFault(s.running, "the computer's move", duel, err)
		}
	})
}

func (s *Server) playComputer(duel string, revision online.Revision, seen *game.State) error {
	select {
	case s.thinkers.turns <- struct{}{}:
	case <-s.running.Done():
		return nil
	}
	began := time.Now()
	var advice bot.Advice
	fault := task.Try(func() error {
		if s.thinkers.wanted(duel, revision) {
			advice = bot.Advise(seen, seen.Seat().Level)
		}
		return nil
	})
	thought := time.Since(began)
	<-s.thinkers.turns
	if fault != nil {
		s.logFault(s.running, "the computer's thinking", duel, fault)
	}
	return s.atTable(s.running, duel, ledger.Head{Revision: revision}, func(t *table) error {
		if t.revision != revision {
			return nil
		}
		unit := seen.Pending.Unit
		next := t.draft()
		next.room.Thought += thought
		switch {
		case next.room.Thought > s.limits.Thinking, int(t.revision) >= s.limits.Commands:
			next.forfeit([]game.UnitID{unit})
		case len(advice.Commands) == 0, next.play(game.PlayerOf(unit), advice.Commands) != nil:
			next.doNothing()
		}
		return s.store(t, next)
	})
}
