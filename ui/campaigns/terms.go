package campaigns

import (
	"slices"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/game/library"
	"mechduel/game/narrate"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// termsDialog sets a new campaign up.
type termsDialog struct {
	*Host
	terms campaign.Terms
	seats []campaign.Seat
}

func (h *Host) showTerms() {
	d := &termsDialog{Host: h}
	d.chooseKind(false)
	h.shell.Dialog(d.describe)
}

func (d *termsDialog) chooseKind(short bool) {
	renamed := d.terms.Name != "" && d.terms.Name != campaign.UsualTerms(d.terms.Short).Name
	terms := campaign.UsualTerms(short)
	if renamed {
		terms.Name = d.terms.Name
	}
	d.terms = terms
	d.seats = campaign.UsualSeats(short)
	d.seats[0] = campaign.AtScreen
}

func (d *termsDialog) describe(u *widget.UI) widget.Dialog {
	begin := widget.NewAction("Begin", widget.Enter, func() { d.begin(d.terms, d.seats, false) })
	return widget.Dialog{
		Title: "A new campaign",
		Width: 900,
		Body: func(r *rect) {
			u.Columns(r, 2*widget.Margin,
				widget.Column{Weight: 1, Draw: func(r *rect) { d.drawTerms(u, r) }},
				widget.Column{Weight: 1, Draw: func(r *rect) { d.drawSeats(u, r) }})
		},
		Buttons: []widget.Action{d.shell.Dismiss("Cancel"), begin.AsPrimary().Unless(d.terms.Validate(d.seats))},
	}
}

func (d *termsDialog) drawTerms(u *widget.UI, r *rect) {
	t := &d.terms
	u.TextField("campaign name", u.Captioned(r.CutTop(u.CaptionedHeight()), "NAME"), &t.Name, "Name", campaign.LongestName)
	r.CutTop(widget.Gap)
	kind := func(label, detail string, short bool) widget.Action {
		return selected(widget.NewAction(label, "", func() { d.chooseKind(short) }).WithDetail(detail), t.Short == short)
	}
	u.Grid(r, 2, widget.Tall, kind("Five Houses", "Sixty worlds", false), kind("Companies", "Short and bloody", true))
	inspect.Figure(u, r, "Turns", &t.Turns, 1, campaign.MostTurns, 1)
	if !t.Short {
		inspect.Figure(u, r, "Turns built beforehand", &t.Buildup, 1, campaign.FullBuildup, 1)
	}
	heading(u, r, "THE COMPUTER, AGAINST YOU IN BATTLE")
	var levels []widget.Action
	for level := game.Rookie; level <= game.Champion; level++ {
		levels = append(levels, choice(narrate.Capital(level.String()), &t.Level, level))
	}
	u.Toolbars(r, widget.Row, levels...)
	r.CutTop(widget.Gap)
	u.Option(r, "Campaign clarifications", "The club's readings of punches, explosions and Piloting Rolls.", &t.Clarified)
	u.Option(r, "The judge approves designs", "A modified unit is not built until then.", &t.Judged)
	u.Option(r, "Miniatures count", "A unit with a miniature gets a point of skill for nothing.", &t.Miniatures)
}

func (d *termsDialog) drawSeats(u *widget.UI, r *rect) {
	count := len(d.seats)
	if inspect.Figure(u, r, "Sides", &count, d.terms.FewestSides(), campaign.MostSides, 1) {
		d.seats = slices.Concat(d.seats, make([]campaign.Seat, campaign.MostSides))[:count]
	}
	r.CutTop(widget.Gap)
	for i, name := range d.terms.SideNames()[:len(d.seats)] {
		const buttonWidth = 150
		row := r.CutTop(u.Row())
		r.CutTop(widget.Gap)
		next := func() { d.seats[i] = (d.seats[i] + 1) % (campaign.ByFile + 1) }
		seat := selected(widget.NewAction(narrate.Capital(d.seats[i].String()), "", next), d.seats[i] != campaign.Computer)
		seat.Repeats = true
		seat.Centered = true
		u.Act(row.CutRight(buttonWidth), seat.Named("seat of "+name))
		flowSide(u, &row, campaign.SideID(i), name, widget.Label)
		if !d.terms.Short && i >= campaign.Houses {
			u.Text(row, "  for hire", widget.Small)
		}
	}
	u.Paragraph(r, "Press a seat to change it. People at this screen take turns behind a curtain. "+
		"Those who play by file get a briefing from you, and send their orders back.", widget.Small)
}

func (h *Host) quickStart() {
	seats := campaign.UsualSeats(true)
	seats[0] = campaign.AtScreen
	h.begin(campaign.UsualTerms(true), seats, true)
}

// begin leaves production and contracts to each person's staff, until they say otherwise.
func (h *Host) begin(terms campaign.Terms, seats []campaign.Seat, skipMuster bool) {
	c, err := staff.Begin(terms, seats, h.shell.Platform.Seed())
	var stored library.StoredCampaign
	if err == nil {
		for _, side := range people(c, campaign.AtScreen, campaign.ByFile) {
			c.Sides[side].Delegated[campaign.ProductionDuty] = true
			c.Sides[side].Delegated[campaign.ContractsDuty] = c.Sides[side].Kind != campaign.Mercenary
			c.Sides[side].Ready = skipMuster
		}
		stored, err = h.files.Library.AddCampaign(c)
	}
	if err != nil {
		h.shell.Report("The campaign could not be begun", err)
		return
	}
	h.show(c, stored)
}
