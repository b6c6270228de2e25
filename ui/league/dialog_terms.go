package league

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

var formatBlurbs = [...]string{
	league.RoundRobin: fmt.Sprintf("Everybody meets everybody, in any order. For up to %d members.", league.MaxRoundRobin),
	league.Swiss: fmt.Sprintf("Each round pairs members who are level, and avoids rematches. For up to %d.",
		league.MaxMembers),
	league.Knockout: fmt.Sprintf("Lose and you are out. The top seeds have any byes. For up to %d members.",
		league.MaxMembers),
}

const leagueNameField = "league's name"

// termsDialog edits a copy of a league's terms.
type termsDialog struct {
	title, confirm string
	// league is zero for a new one.
	league league.League
	terms  league.Terms
	save   func(league.Terms)

	host *Host
	// preview is the map of arena, as it is shown.
	arena, preview *maps.Sheet
	verdict        remembered
}

// remembered is a change's refusal, kept until the change is another. Checking designs is too slow for every frame.
type remembered struct {
	of      string
	refusal error
}

func (r *remembered) check(l league.League, c league.Change) error {
	if described := fmt.Sprintf("%#v", c); described != r.of {
		r.of = described
		r.refusal = l.Check(c)
	}
	return r.refusal
}

func (h *Host) showTerms(d termsDialog) {
	d.host = h
	// The dialog for limits then says whose 'Mechs they would bar.
	for _, m := range d.league.Members {
		if !m.Withdrawn {
			d.terms.Match.Entrants = append(d.terms.Match.Entrants, m.Entrant(league.Red))
		}
	}
	h.shell.Dialog(d.describe)
	if d.terms.Name == "" {
		h.shell.UI.Focus(leagueNameField)
	}
}

func (d *termsDialog) describe(u *widget.UI) widget.Dialog {
	save := widget.NewAction(d.confirm, widget.Enter, func() { d.save(d.terms) }).AsPrimary()
	save = save.Unless(d.verdict.check(d.league, league.SetTerms{Terms: d.terms}))
	format := widget.Column{Weight: 1, Draw: func(r *rect) { d.drawFormat(u, r) }}
	match := widget.Column{Weight: 1, Draw: func(r *rect) { d.drawMatch(u, r) }}
	return widget.Dialog{
		Title:   d.title,
		Width:   900,
		Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, format, match) },
		Buttons: []widget.Action{d.host.shell.Dismiss("Cancel"), save},
	}
}

func (d *termsDialog) drawFormat(u *widget.UI, r *rect) {
	t := &d.terms
	u.TextField(leagueNameField, field(u, r, "NAME"), &t.Name, "The league's name", league.MaxName)
	formats := widget.Choices("format", &t.Format, "Round robin", "Swiss", "Knockout")
	for i := range formats {
		if d.league.Begun() && !formats[i].Selected {
			formats[i].Refusal = rules.Refusal("the fixtures have been drawn")
		}
	}
	drawChoices(u, r, "FORMAT", formats...)
	r.CutTop(widget.Gap)
	u.Paragraph(r, formatBlurbs[t.Format], widget.Body.In(widget.Dim))
	r.CutTop(widget.Margin)
	switch {
	case d.league.Begun():
		u.Paragraph(r, "A new arena, rule or limit applies to the fixtures that have not begun.", widget.Body)
	case t.Format == league.RoundRobin:
		u.Option(r, "Twice round", "Each pair meets again, with the sides exchanged.", &t.Twice)
	case t.Format == league.Swiss:
		room := field(u, r, "ROUNDS, OR 0 FOR AS MANY AS A KNOCKOUT")
		u.Stepper("rounds", room.CutLeft(widget.StepperWidth), &t.SwissRounds, 0, league.MaxSwissRounds, 1)
	}
}

func (d *termsDialog) drawMatch(u *widget.UI, r *rect) {
	const previewHeight = 150
	lobby := d.host.lobby
	match := &d.terms.Match
	if !u.Compact() {
		render.Thumbnail(u.Canvas, r.CutTop(previewHeight), d.previewOf(match))
		r.CutTop(widget.Gap)
	}
	pickRules := func() { lobby.PickRules(match, stay) }
	u.Grid(r, 1, widget.Tall,
		widget.NewAction("Arena", "", func() { lobby.PickArena(match) }).WithDetail(match.Venue()),
		widget.NewAction("Optional rules", "", pickRules).WithDetail(d.terms.DescribeRules()),
		widget.NewAction("Limits", "", func() { lobby.PickLimits(match) }).WithDetail(d.terms.DescribeLimits()),
	)
}

func (d *termsDialog) previewOf(match *game.Setup) *maps.Sheet {
	if d.arena != match.Sheet {
		d.arena = match.Sheet
		d.preview = match.Sheet.Usual()
	}
	return d.preview
}
