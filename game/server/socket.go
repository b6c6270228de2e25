package server

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/scenario"
	"mechduel/game/server/ledger"
	"mechduel/game/task"
)

const (
	helloBytes = 1 << 10
	// compressedBytes is more than a move's news, and less than a whole duel's.
	compressedBytes = 16 << 10
	helloPatience   = 10 * time.Second
	writePatience   = 30 * time.Second
)

var errTooManySockets = refuse(http.StatusTooManyRequests, "there are too many connections: close a tab, or try later")

// socket tells a visitor of each change to a duel. What they do comes by the other routes.
func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	for name, most := range map[string]int{"": s.limits.Sockets, s.addressOf(r): s.limits.AddressSockets} {
		if !s.audience.count(name, most) {
			http.Error(w, errTooManySockets.Reason, errTooManySockets.Status)
			return
		}
		defer s.audience.uncount(name)
	}
	// Until it is upgraded, an http.Server's Shutdown waits for it. After that, Close must.
	s.background.Add(1)
	defer s.background.Done()
	// Any page may connect, as allowAnyPage explains.
	connection, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify:   true,
		CompressionMode:      websocket.CompressionNoContextTakeover,
		CompressionThreshold: compressedBytes,
	})
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = connection.CloseNow() }() // it may be closed already
	connection.SetReadLimit(helloBytes)
	f := &feed{server: s, connection: connection}
	if err := task.Try(func() error { return f.run(r.PathValue("id")) }); err != nil {
		f.send(s.running, online.Update{Refusal: new(s.refusalFor(r, err))})
	}
}

// feed is one WebSocket, and what it has been told.
type feed struct {
	server     *Server
	connection *websocket.Conn
	visitor    visitor
	// told is the revision last sent, and -1 before any.
	told   online.Revision
	teller game.Teller
	lines  int
}

// run goes on until the line is closed. Its error is for the client to be told.
func (f *feed) run(duel string) error {
	s := f.server
	if err := f.greet(duel); err != nil {
		return err
	}
	most := s.limits.SeatSockets
	if f.visitor.seat == online.Watcher {
		most = s.limits.Watchers
	}
	seat := duel + string(f.visitor.secretHash[:])
	if !s.audience.count(seat, most) {
		return errTooManySockets
	}
	defer s.audience.uncount(seat)
	l := s.audience.join(duel)
	defer s.audience.leave(duel, l)
	// Asked again after joining, so that no change falls between the two.
	joinedAt, err := s.ledger.Head(s.running, duel)
	if err != nil {
		return err
	}
	open := f.connection.CloseRead(s.running)
	for open.Err() == nil {
		deadline, err := f.update(open, joinedAt.Join(s.audience.headFor(l)))
		if err != nil && open.Err() == nil {
			return err
		}
		f.rest(open, l, deadline)
	}
	return nil
}

func (f *feed) greet(duel string) (err error) {
	ctx, giveUp := context.WithTimeout(f.server.running, helloPatience)
	defer giveUp()
	var hello online.Hello
	if wsjson.Read(ctx, f.connection, &hello) != nil {
		return refuse(http.StatusBadRequest, "a WebSocket begins with a hello")
	}
	if hello.Protocol != online.Protocol {
		return errOtherProtocol
	}
	f.told = -1
	f.teller.Had = hello.Had
	f.lines = max(0, hello.Lines)
	f.visitor, err = f.server.admit(ctx, duel, hello.Secret)
	return err
}

// rest waits for a change or a deadline, which may be zero, with heartbeats meanwhile.
func (f *feed) rest(open context.Context, l *listener, deadline time.Time) {
	var timeUp <-chan time.Time
	if !deadline.IsZero() {
		timeUp = time.After(time.Until(deadline))
	}
	for {
		select {
		case <-time.After(online.Heartbeat):
			f.send(open, online.Update{})
			continue
		case <-open.Done():
		case <-l.woken:
		case <-timeUp:
		}
		return
	}
}

// update sends whatever is news, and gives the deadline of any clock.
func (f *feed) update(open context.Context, head ledger.Head) (deadline time.Time, err error) {
	var news online.Update
	var now standing
	err = f.server.atTable(open, f.visitor.duel, head, func(t *table) error {
		now = t.standing
		news = online.Update{Chat: t.chat[min(f.lines, len(t.chat)):]}
		if t.revision != f.told {
			news.Status = new(t.statusFor(f.visitor.seat))
		}
		return nil
	})
	if err != nil {
		return deadline, err
	}
	if news.Status != nil {
		// A standing never changes, so this needs no lock.
		if err := now.describe(&news, f.visitor.seat, &f.teller); err != nil {
			return deadline, err
		}
		f.told = news.Status.Revision

	}
	if news.Status != nil || len(news.Chat) > 0 {
		f.lines += len(news.Chat)
		f.send(open, news)
	}
	return now.room.Deadline, nil
}

// describe adds the duel, or else its set-up, as a seat may know it.
func (st *standing) describe(news *online.Update, seat online.SeatID, teller *game.Teller) (err error) {
	if why := st.mayAskForTakeback(seat); why != nil {
		news.NoTakeback = why.Error()
	}
	if st.duel != nil {
		teller.Viewer = st.room.Actor(seat)
		news.News, err = teller.Next(st.duel)
		news.Settled = teller.Had
		return err
	}
	seen := *st.lobby
	seen.Sheet = seen.Sheet.Public()
	text, err := scenario.Write(&seen)
	news.Scenario = string(text)
	return err
}

// send closes the line if it fails, and the client then connects again.
func (f *feed) send(ctx context.Context, news online.Update) {
	ctx, giveUp := context.WithTimeout(ctx, writePatience)
	defer giveUp()
	data, err := json.Marshal(news)
	if err != nil || f.connection.Write(ctx, websocket.MessageText, data) != nil {
		_ = f.connection.CloseNow() // there is nobody left to tell
	}
}
