package league

import (
	"context"
	"errors"
	"strings"
	"time"

	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/library"
	"mechduel/game/online"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// connection is what is known of the server that keeps a league. It is zero for one that is kept only here.
type connection struct {
	link     remote.Link
	revision remote.Revision
	// secrets is each member's, for the organiser.
	secrets map[league.MemberID]string
	// trouble is why the server was last not heard from.
	trouble error
}

func (s *screen) onServer() bool { return s.stored.Link != "" }

func (s *screen) organises() bool { return s.stored.You == league.Nobody }

// OpenLink opens the league whose link is in some text, and lists it with the player's others.
func (h *Host) OpenLink(text string) {
	const failed = "The league could not be opened"
	link, err := remote.ParseLink(text)
	if err != nil {
		h.shell.Message(failed, widget.Sentence(err.Error()))
		return
	}
	samePlace := func(kept string) bool { return strings.HasSuffix(kept, link.ID+"."+link.Secret) }
	stored := h.files.Library.FindLeague(samePlace)
	if stored != nil && stored.Hosted {
		h.show(stored)
		return
	}
	look := func(ctx context.Context) (remote.View, error) { return remote.Look(ctx, link, 0) }
	await(h, "Asking "+link.Server+"…", look, func(seen remote.View, err error) {
		if err == nil {
			stored, err = h.keepView(stored, league.Place{Link: link.String()}, seen)
		}
		if err != nil {
			h.shell.Message(failed, widget.Sentence(err.Error()))
			return
		}
		h.show(stored).hear(seen, nil)
	})
}

// keepView stores a league as its server has it, in a new file unless it has one.
func (h *Host) keepView(
	stored *library.StoredLeague, place league.Place, seen remote.View,
) (*library.StoredLeague, error) {
	l, err := seen.Read(h.files.Roster)
	if err != nil {
		return nil, err
	}
	place.You = seen.You
	file := league.File{League: l, Place: place}
	if stored == nil {
		return h.files.Library.AddLeague(file)
	}
	return stored, stored.Mirror(file)
}

// await covers the screen while a request is made, and then calls back, unless the player has stopped waiting.
func await[Answer any](h *Host, doing string, ask func(context.Context) (Answer, error), then func(Answer, error)) {
	stopped := false
	screen := h.shell.Screen()
	dialog := h.showWait(doing, &stopped)
	h.shell.Background(func() func() {
		answer, err := ask(context.Background())
		return func() {
			h.shell.RemoveDialog(dialog)
			if !stopped && h.shell.Screen() == screen {
				then(answer, err)
			}
		}
	})
}

// ownAddress starts this computer's server, and gives the address that it now has. Where there can be no such server,
// or it is not the one wanted, it gives the address that was known.
func (h *Host) ownAddress(hosted bool, known string) (string, error) {
	hosting := h.shell.Platform.Hosting
	if !hosted || hosting == nil {
		return known, nil
	}
	address, err := hosting.Start(context.Background())
	if err != nil {
		return known, err
	}
	return address, nil
}

// connect works out where the league's server is.
func (s *screen) connect() {
	s.server = connection{}
	if !s.onServer() {
		return
	}
	link, err := remote.ParseLink(s.stored.Link)
	if err == nil {
		link.Server, err = s.ownAddress(s.stored.Hosted, link.Server)
	}
	s.server = connection{link: link, trouble: err}
}

// hear takes in a server's answer about the league. One that has been overtaken is passed over.
func (s *screen) hear(seen remote.View, err error) {
	s.server.trouble = err
	s.shell.Redraw()
	if err != nil || seen.Revision <= s.server.revision || seen.League == "" {
		return
	}
	if _, err := s.keepView(s.stored, s.stored.Place, seen); err != nil {
		s.shell.Warn(widget.Sentence(err.Error()))
	}
	s.server.revision = seen.Revision
	s.server.secrets = seen.Secrets
	s.refresh()
}

// request is something asked of a league's server, at the revision that the screen has.
type request func(context.Context, remote.Link, remote.Revision) (remote.View, error)

// send makes a request that changes the league, and then calls done. If it is refused, it says why instead.
func (s *screen) send(ask request, done func()) {
	link, revision := s.server.link, s.server.revision
	askNow := func(ctx context.Context) (remote.View, error) { return ask(ctx, link, revision) }
	await(s.Host, "Telling the server…", askNow, func(seen remote.View, err error) {
		switch {
		case err == nil:
			s.hear(seen, nil)
			done()
		case online.StatusOf(err) == online.StatusStaleRevision:
			s.catchUp()
		case errors.Is(err, online.ErrUnreachable):
			s.server.trouble = err
			s.shell.Warn("The server does not answer. If the change reached it, it will show when it does.")
		default:
			s.shell.Warn(widget.Sentence(err.Error()))
		}
	})
}

// catchUp is for a change that was made to a league that had moved on.
func (s *screen) catchUp() {
	link := s.server.link
	look := func(ctx context.Context) (remote.View, error) { return remote.Look(ctx, link, 0) }
	await(s.Host, "Asking the server…", look, func(seen remote.View, err error) {
		// A server that has been put back from a backup is at an earlier revision.
		s.server.revision = 0
		s.hear(seen, err)
		s.shell.Warn("The league had changed, so nothing was done. Look at it, and try again.")
	})
}

// poll asks now and then how the league stands, or else how its duels by link do.
func (s *screen) poll() {
	const between = 5 * time.Second
	if s.polling || time.Now().Before(s.nextPoll) {
		return
	}
	ask := s.askAboutDuels()
	if s.onServer() {
		ask = s.askAboutLeague()
	}
	if ask == nil {
		return
	}
	s.polling = true
	s.shell.Background(func() func() {
		takeIn := ask()
		return func() {
			s.polling = false
			// The league may have been left, and even deleted.
			if s.shell.Screen() == shell.View(s) {
				s.nextPoll = time.Now().Add(between)
				takeIn()
			}
		}
	})
}

// question is asked off the window's goroutine, and gives what is to be done on it with the answer.
type question func() (takeIn func())

func (s *screen) askAboutLeague() question {
	link, revision := s.server.link, s.server.revision
	if link.ID == "" {
		return nil
	}
	return func() func() {
		seen, err := remote.Look(context.Background(), link, revision)
		return func() {
			if s.server.link == link {
				s.hear(seen, err)
			}
		}
	}
}

// whereKept says in a few words how things stand with the league's server, and whether that is bad.
func (s *screen) whereKept() (words string, bad bool) {
	you, _ := s.now.Member(s.stored.You)
	switch {
	case !s.onServer():
		return "", false
	case online.StatusOf(s.server.trouble) == online.StatusUnknownSecret:
		return "No longer on its server, or not for you", true
	case online.StatusOf(s.server.trouble) == online.StatusOtherProtocol:
		return "Its server is of another release", true
	case s.server.trouble != nil:
		return "As last seen: no answer from its server", true
	case s.organises():
		return "On a server: you organise it", false
	}
	return "You are " + you.Name, false
}
