package league

import (
	"bytes"
	"image/png"
	"math"
	"strings"

	"mechduel/game/league"
	"mechduel/game/league/bulletin"
	"mechduel/game/library"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/render/looks"
	"mechduel/sprites"
	"mechduel/sprites/model"
	"mechduel/ui/widget"
)

func (s *screen) showSharing() {
	export := func(label, detail string, do func()) widget.Action {
		return widget.NewAction(label, "", do).WithDetail(detail)
	}
	exports := []widget.Action{
		export("A page to post", "Standings and results, in one HTML file", s.exportPage),
		export("Standings as CSV", "For a spreadsheet", s.exportStandings),
		export("Fixtures as CSV", "Every fixture, with its result", s.exportFixtures),
		export("Everything, as a zip", "The league to import, its replays, and the page", s.exportZip),
	}
	s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		column := func(caption string, actions []widget.Action) widget.Column {
			return widget.Column{Weight: 1, Draw: func(r *rect) {
				u.Text(r.CutTop(widget.Caption.Leading()), strings.ToUpper(caption), widget.Caption)
				u.Grid(r, 1, widget.Tall, actions...)
			}}
		}
		onServer := column("On a server", s.serverActions())
		return widget.Dialog{
			Title:   "Share the league",
			Width:   760,
			Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, onServer, column(s.shell.ExportWord(), exports)) },
			Buttons: []widget.Action{s.shell.Dismiss("Close")},
		}
	})
}

// onlineReplay is the link of a duel that was fought on a server.
func (s *screen) onlineReplay(duel league.Duel) string {
	if !duel.Online() {
		return ""
	}
	return s.watchLink(duel).String()
}

func (s *screen) exportStandings() {
	s.shell.Export(s.now.Name+" standings", ".csv", bulletin.StandingsCSV(s.now.League), nil)
}

func (s *screen) exportFixtures() {
	s.shell.Export(s.now.Name+" fixtures", ".csv", bulletin.FixturesCSV(s.now.League, s.onlineReplay), nil)
}

func (s *screen) exportPage() {
	l := s.now.League
	s.withPortraits(func(portraits map[league.MemberID][]byte) {
		page, err := bulletin.Page(l, bulletin.Extras{Replay: s.onlineReplay, Portraits: portraits})
		s.shell.Export(l.Name, ".html", page, err)
	})
}

// exportZip has a page that links to the other files in it.
func (s *screen) exportZip() {
	const standings, fixtures = "standings.csv", "fixtures.csv"
	file := s.stored.Detached(s.server.link.Server)
	replay := func(duel league.Duel) string {
		if link := s.onlineReplay(duel); link != "" || !s.files.Library.HasFixture(duel.File) {
			return link
		}
		return library.FixturePath(duel.File)
	}
	s.withPortraits(func(portraits map[league.MemberID][]byte) {
		extras := bulletin.Extras{Replay: replay, Portraits: portraits, StandingsCSV: standings, FixturesCSV: fixtures}
		page, err := bulletin.Page(file.League, extras)
		var packed []byte
		if err == nil {
			packed, err = s.files.Library.PackLeague(file,
				store.File{Name: "index.html", Data: page},
				store.File{Name: standings, Data: bulletin.StandingsCSV(file.League)},
				store.File{Name: fixtures, Data: bulletin.FixturesCSV(file.League, replay)},
			)
		}
		s.shell.Export(file.Name, ".zip", packed, err)
	})
}

// withPortraits draws each member's 'Mech as a PNG off the window's goroutine, and then calls back.
func (s *screen) withPortraits(then func(map[league.MemberID][]byte)) {
	members := s.now.Members
	stopped := false
	dialog := s.showWait("The members are sitting for their portraits…", &stopped)
	s.shell.Background(func() func() {
		portraits := map[league.MemberID][]byte{}
		for _, m := range members {
			task.Yield()
			portraits[m.ID] = portraitPNG(m)
		}
		return func() {
			s.shell.RemoveDialog(dialog)
			if !stopped {
				then(portraits)
			}
		}
	})
}

func portraitPNG(m league.Member) []byte {
	const pixels, heading = 144, math.Pi - sprites.PortraitTurn
	picture := sprites.Portrait(looks.Of(m.Design), looks.Paint(m.Livery()), model.Pose{}, heading, pixels)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // a buffer cannot fail
	return encoded.Bytes()
}
