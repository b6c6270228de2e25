package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/scenario"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Snapshot is all that a seat has heard from the server, at some moment. It never changes.
type Snapshot struct {
	// Heard is false until the server has said anything.
	Heard  bool
	Status online.Status
	// Deadline is on this machine's clock, and zero if none is running.
	Deadline time.Time
	// Lobby is the set-up, until the duel begins.
	Lobby *game.Setup
	Chat  []online.Line
	// Trouble is why there is no connection, if there is none. With Final, no more is being tried.
	Trouble error
	Final   bool

	duel       *game.Duel
	settled    *game.Progress
	noTakeback string
	// serial differs from one snapshot to the next.
	serial int
}

// line is a WebSocket that is dialled again whenever it drops. It is safe for several goroutines.
type line struct {
	link online.Link
	lock sync.Mutex
	now  Snapshot
	// hangUp ends the present connection, so that another is made.
	hangUp context.CancelFunc
}

func newLine(link online.Link) *line { return &line{link: link, hangUp: func() {}} }

func (l *line) snapshot() Snapshot {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.now
}

func (l *line) publish(next Snapshot) {
	l.lock.Lock()
	defer l.lock.Unlock()
	next.serial = l.now.serial + 1
	l.now = next
}

// expect hangs up unless a revision soon comes. A line can be dead for a long time before it shows.
func (l *line) expect(open context.Context, revision online.Revision) {
	const patience = 3 * time.Second
	time.AfterFunc(patience, func() {
		l.lock.Lock()
		defer l.lock.Unlock()
		if open.Err() == nil && l.now.Status.Revision < revision && l.now.Trouble == nil {
			l.hangUp()
		}
	})
}

// pause waits before another try, for longer as more have failed. It reports whether one is still wanted.
func pause(open context.Context, failures int) bool {
	const first, longest = 100 * time.Millisecond, 4 * time.Second
	wait := min(longest, first<<min(failures, 10))
	select {
	case <-time.After(wait/2 + rand.N(wait/2)):
		return true
	case <-open.Done():
		return false
	}
}

func (l *line) keepUp(open context.Context) {
	for failures := 0; ; failures++ {
		before := l.snapshot().serial
		err := task.Try(func() error { return l.listen(open) })
		now := l.snapshot()
		if now.serial != before {
			failures = 0
		}
		now.Trouble = err
		now.Final = !worthRetrying(err) && online.StatusOf(err) != online.StatusServerFailed
		l.publish(now)
		if now.Final || !pause(open, failures) {
			return
		}
	}
}

// listen follows one connection to its end.
func (l *line) listen(open context.Context) error {
	const dialling = 20 * time.Second
	connected, hangUp := context.WithCancel(open)
	defer hangUp()
	l.lock.Lock()
	l.hangUp = hangUp
	l.lock.Unlock()
	silence := time.AfterFunc(dialling, hangUp)
	defer silence.Stop()

	connection, err := l.dial(connected)
	if err != nil {
		return online.ErrUnreachable
	}
	for {
		data, err := connection.Read()
		if err != nil {
			return online.ErrUnreachable
		}
		silence.Reset(2 * online.Heartbeat)
		if err := l.take(data); err != nil {
			return err
		}
	}
}

func (l *line) dial(ctx context.Context) (*online.Socket, error) {
	had := l.snapshot()
	greeting := online.Hello{Protocol: online.Protocol, Secret: l.link.Secret, Had: had.settled, Lines: len(had.Chat)}
	hello, err := json.Marshal(greeting)
	if err != nil {
		return nil, err
	}
	return online.Dial(ctx, "ws"+strings.TrimPrefix(l.link.Route("/socket"), "http"), hello)
}

// take adds an update to what has been heard.
func (l *line) take(data []byte) error {
	var news online.Update
	err := json.Unmarshal(data, &news)
	if news.Refusal != nil {
		return *news.Refusal
	}
	if err == nil && news.Status == nil && len(news.Chat) == 0 {
		return nil
	}
	next := l.snapshot()
	next.Trouble = nil
	next.Chat = slices.Concat(next.Chat, news.Chat)
	if err == nil && news.Status != nil {
		err = next.advance(news)
	}
	if err != nil {
		return fmt.Errorf("the server has sent something that this game cannot read: %w", err)
	}
	l.publish(next)
	return nil
}

func (s *Snapshot) advance(news online.Update) (err error) {
	unbegun := s.duel != nil && !news.Status.Room.Begun
	if unbegun || s.Heard && news.Status.Revision < s.Status.Revision {
		return errors.New("the duel has gone back, as after a backup is restored. Open its link again")
	}
	s.Heard = true
	s.Status = *news.Status
	s.noTakeback = news.NoTakeback
	s.Deadline = time.Time{}
	if left := news.Status.SecondsLeft; left != nil {
		s.Deadline = time.Now().Add(time.Duration(*left * float64(time.Second)))
	}
	if news.Status.Room.Begun {
		s.Lobby = nil
		s.settled = news.Settled
		if s.duel, err = game.Follow(s.duel, news.News); err != nil {
			return err
		}
		return s.Status.Room.Fits(s.duel.State().Setup())
	}
	// Its designs are all written out, so it needs no roster but for the weapons.
	weapons := &roster.Roster{Armory: rules.StandardArmory()}
	setup, err := scenario.Read(textfile.File{Name: "the set-up", Text: news.Scenario}, weapons)
	if err != nil {
		return err
	}
	s.Lobby = &setup
	return s.Status.Room.Fits(s.Lobby)
}
