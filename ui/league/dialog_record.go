package league

import (
	"fmt"

	"mechduel/game/league"
	"mechduel/game/league/bulletin"
	"mechduel/ui/widget"
)

// showRecord lists a member's fixtures, each of which opens.
func (s *screen) showRecord(id league.MemberID) {
	s.shell.Dialog(func(u *widget.UI) widget.Dialog {
		v := view{screen: s, snapshot: s.now, u: u}
		standing := v.standingOf(id)
		if standing.ID == league.Nobody {
			return s.goneDialog()
		}
		profile := widget.Column{Weight: 2, Draw: func(r *rect) { v.drawProfile(r, standing) }}
		fixtures := widget.Column{Weight: 3, Draw: func(r *rect) { v.drawOwnFixtures(r, id) }}
		return widget.Dialog{
			Title:   standing.Name,
			Width:   820,
			Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, profile, fixtures) },
			Buttons: []widget.Action{s.shell.Dismiss("Close")},
		}
	})
}

func (v view) drawProfile(r *rect, s league.Standing) {
	drawPortrait(v.u, r.CutTop(v.contenderHeight()), s.Member, league.Red)
	v.u.Paragraph(r, describeMech(s.Member), widget.Label.Centered())
	v.u.Paragraph(r, describeWarrior(s.Member, "\n"), widget.Small.Centered())
	r.CutTop(widget.Gap)
	lines := []string{
		fmt.Sprintf("Place %d · won %d, drawn %d, lost %d", s.Place, s.Wins, s.Draws, s.Losses),
		fmt.Sprintf("Rating %d · margin %s", s.Rating, bulletin.Signed(s.Margin)),
		fmt.Sprintf("Reputation %d: %s", s.Reputation, s.Reputation.Standing()),
	}
	if v.Format == league.Swiss {
		lines[1] += fmt.Sprint(" · opposition ", s.Opposition)
	}
	for _, line := range lines {
		v.u.Paragraph(r, line, widget.Body.Centered())
	}
}

func (v view) drawOwnFixtures(r *rect, member league.MemberID) {
	if !v.Begun() {
		v.u.Paragraph(r, widget.Sentence(errNotDrawn.Error()), widget.Body.In(widget.Dim))
	}
	for id := range league.FixtureID(len(v.Fixtures)) {
		f := v.Fixtures[id]
		side, plays := f.SideOf(member)
		if !plays {
			continue
		}
		billing := v.Billing(id)
		own, opponent := billing.Corners[side], billing.Corners[league.Other(side)]
		label := v.RoundName(f.Round)
		switch {
		case own.Won:
			label += ": won"
		case own.Lost:
			label += ": lost"
		}
		detail := billing.Status
		if f.Paired() {
			detail = "Against " + opponent.Name + " · " + detail
		}
		open := widget.NewAction(label, "", func() { v.showFixture(id) })
		v.u.Grid(r, 1, widget.Tall, open.Named(fixtureName(id)).WithDetail(detail))
	}
}
