package league

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/game/online"
	"mechduel/ui/bylink"
	"mechduel/ui/widget"
)

// playByLink opens a fixture's duel on the league's server or, if it has none, on one that the organiser chooses.
func (s *screen) playByLink(id league.FixtureID) {
	if !s.onServer() {
		const about = "Each player gets a link to their seat. The result and the replay come in by themselves."
		s.serverDialog("Play it by link", about, "Make the links", func(choice bylink.ServerChoice) { s.invite(id, choice) })
		return
	}
	open := func(ctx context.Context, link remote.Link, revision remote.Revision) (remote.View, error) {
		return remote.Open(ctx, link, revision, id)
	}
	s.send(open, func() {
		f, _ := s.now.Fixture(id)
		if side, plays := f.SideOf(s.stored.You); plays && f.Duel.Online() {
			s.join(s.seatLink(f, side))
		}
	})
}

func (s *screen) invite(id league.FixtureID, choice bylink.ServerChoice) {
	setup, refusal := s.now.Setup(id)
	makeDuel := func(ctx context.Context) (league.Duel, error) {
		server, err := choice.Resolve(ctx)
		if err := cmp.Or(refusal, err); err != nil {
			return league.Duel{}, err
		}
		made, err := client.Invite(ctx, server, setup, remote.DuelTerms())
		if err != nil {
			return league.Duel{}, err
		}
		return duelOf(made, &setup, league.Duel{Server: server, Hosted: choice.Hosted()})
	}
	await(s.Host, "Asking the server…", makeDuel, func(duel league.Duel, err error) {
		if err != nil {
			s.shell.Message("The links were not made", widget.Sentence(err.Error()))
			return
		}
		s.change(league.Start{Fixture: id, Duel: duel}, func() {
			s.shell.CloseDialog()
			s.showDuelLinks(s.now.Fixtures[id])
		})
	})
}

// duelOf fills in a duel from its invitation. The computer's side has no seat.
func duelOf(made online.Invitation, setup *game.Setup, duel league.Duel) (league.Duel, error) {
	seats := online.SeatsOf(setup)
	if len(made.Seats) != len(seats) {
		return duel, errors.New("the server has made the wrong number of seats")
	}
	duel.ID = made.ID
	duel.Watch = made.Watch
	for i, seat := range seats {
		if setup.Entrants[seat.Units[0]].Team == league.Red {
			duel.RedSeat = made.Seats[i]
		} else {
			duel.BlueSeat = made.Seats[i]
		}
	}
	return duel, nil
}

func (s *screen) watchLink(duel league.Duel) online.Link {
	link := remote.WatchLink(duel, s.server.link.Server)
	if duel.Hosted && s.ownServer != "" {
		link.Server = s.ownServer
	}
	return link
}

// hostOwnDuels starts this computer's server if a fixture's duel is under way there, since its players need it.
func (s *screen) hostOwnDuels() {
	if !slices.ContainsFunc(s.now.Fixtures, func(f league.Fixture) bool { return f.UnderWay() && f.Duel.Hosted }) {
		return
	}
	var err error
	s.ownServer, err = s.ownAddress(true, "")
	s.shell.Report("The fixtures that are kept on this computer cannot go on", err)
}

// seatLink has no secret unless this player holds that side's seat, or hands it out.
func (s *screen) seatLink(f league.Fixture, side game.Team) online.Link {
	link := s.watchLink(f.Duel)
	m, _ := s.now.Member(f.Members[side])
	switch {
	case f.Duel.Server != "":
		// A league's secrets go to no server but its own.
		link.Secret = f.Duel.Seat(side)
	case m.Level != game.Human:
		link.Secret = ""
	case m.ID == s.stored.You:
		link.Secret = s.server.link.Secret
	default:
		link.Secret = s.server.secrets[m.ID]
	}
	return link
}

func (s *screen) join(link online.Link) { s.byLink.JoinFrom(link, s.enter, "The league") }

func (s *screen) showDuelLinks(f league.Fixture) {
	var shares []bylink.Share
	for _, side := range league.Sides {
		m, _ := s.now.Member(f.Members[side])
		if link := s.seatLink(f, side); link.Secret != "" && !s.onServer() {
			use := "Send this to " + m.Name + ", or let them scan it. It holds their seat."
			shares = append(shares, bylink.Share{For: m.Name, Use: use, Link: link.String()})
		}
	}
	const forWatchers = "Anybody with this link can watch. Once the duel is over, it is the replay."
	shares = append(shares, bylink.Share{For: "Watchers", Use: forWatchers, Link: s.watchLink(f.Duel).String()})
	bylink.ShowLinks(s.shell, "Links to this fixture", s.byLink.ReachNote(f.Duel.Hosted || s.stored.Hosted), shares)
}

// showSeats lets an organiser who is also a member take their own seat.
func (s *screen) showSeats(f league.Fixture) {
	var places []widget.Action
	for _, side := range league.Sides {
		m, _ := s.now.Member(f.Members[side])
		if link := s.seatLink(f, side); link.Secret != "" {
			sit := widget.NewAction("Take the seat", widget.NumberKey(int(side)), func() { s.join(link) })
			places = append(places, sit.Named("seat of "+m.Name).WithDetail("If you are "+m.Name))
		}
	}
	watch := widget.NewAction("Watch", "W", func() { s.join(s.watchLink(f.Duel)) })
	places = append(places, watch.WithDetail("From the stands"))
	s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title:   "Join the duel",
			Width:   380,
			Body:    func(r *rect) { u.Grid(r, 1, widget.Tall, places...) },
			Buttons: []widget.Action{s.shell.Dismiss("Cancel")},
		}
	})
}

// duelNews is a server's word on a fixture's duel.
type duelNews struct {
	fixture league.FixtureID
	link    online.Link
	// whole is set once the duel is over.
	whole   *game.Duel
	trouble error
}

// askAboutDuels is nil if no fixture is under way by link.
func (s *screen) askAboutDuels() question {
	var asked []duelNews
	for id, f := range s.now.Fixtures {
		if f.UnderWay() && f.Duel.Online() {
			asked = append(asked, duelNews{fixture: league.FixtureID(id), link: s.watchLink(f.Duel)})
		}
	}
	if len(asked) == 0 {
		return nil
	}
	return func() func() {
		const atOnce = 4
		var asking errgroup.Group
		asking.SetLimit(atOnce)
		for i := range asked {
			asking.Go(asked[i].fetch)
		}
		_ = asking.Wait() // each keeps its own trouble
		return func() {
			for _, news := range asked {
				s.takeDuelNews(news)
			}
		}
	}
}

func (n *duelNews) fetch() error {
	status, err := client.Glance(context.Background(), n.link)
	if err == nil && status.Verdict != "" {
		n.whole, _, err = client.FetchSave(context.Background(), n.link)
	}
	n.trouble = err
	return err
}

// takeDuelNews keeps a finished duel on this device, so that its replay outlasts its server.
func (s *screen) takeDuelNews(news duelNews) {
	s.duelTroubles[news.link.ID] = news.trouble
	f, _ := s.now.Fixture(news.fixture)
	if news.whole == nil || !f.UnderWay() || f.Duel.ID != news.link.ID {
		return
	}
	file, err := s.files.Library.AddFixture(news.whole, s.now.Occasion(news.fixture))
	if err != nil {
		s.shell.Warn(widget.Sentence(err.Error()))
	}
	s.conclude(news.fixture, news.whole, file, stay)
}
