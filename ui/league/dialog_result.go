package league

import (
	"strings"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// resultDialog types a result in, or corrects one.
type resultDialog struct {
	*screen
	record league.Record
	// chosen is set once a winner or a draw has been, so that a careless Enter records nothing.
	chosen bool
	// opened is the fixture as it was when the dialog opened. A result may come in by itself meanwhile.
	opened league.Fixture
}

func (s *screen) showResultEntry(id league.FixtureID) {
	f := s.now.Fixtures[id]
	d := &resultDialog{screen: s, record: s.now.Correction(id), chosen: f.Result != nil, opened: f}
	s.shell.Dialog(d.describe)
}

func (d *resultDialog) describe(u *widget.UI) widget.Dialog {
	f, found := d.now.Fixture(d.record.Fixture)
	if !found || f.Members != d.opened.Members || (f.Result == nil) != (d.opened.Result == nil) {
		return d.goneDialog()
	}
	billing := d.now.Billing(d.record.Fixture)
	save := d.changeAction("Record it", widget.Enter, d.record, d.shell.CloseDialog).AsPrimary()
	if !d.chosen {
		save = save.Unless(rules.Refusal("choose who won"))
	}
	dialog := widget.Dialog{
		Title:   "The result",
		Width:   720,
		Body:    func(r *rect) { d.draw(u, r, billing) },
		Buttons: []widget.Action{d.shell.Dismiss("Cancel"), save},
	}
	switch {
	case f.UnderWay():
		dialog.Note = "This gives up the duel that is under way."
	case f.Result != nil && d.now.Format == league.Swiss && f.Round < d.now.RoundsDrawn():
		dialog.Note = "The next round is drawn again, unless it has begun."
	}
	return dialog
}

func (d *resultDialog) draw(u *widget.UI, r *rect, billing league.Billing) {
	d.drawWinners(u, r, billing)
	r.CutTop(widget.Margin)
	drawChoices(u, r, "BY HOW MUCH", d.marginChoices()...)
	r.CutTop(widget.Gap)
	const aboutMargins = "Decisive: the winner lost under a quarter of their armor and structure. Marginal: over half. " +
		"A walkover moves neither rating nor Reputation."
	u.Paragraph(r, aboutMargins, widget.Small)
	r.CutTop(widget.Margin)
	var columns []widget.Column
	for _, side := range league.Sides {
		draw := func(r *rect) { d.drawShowing(u, r, billing.Corners[side].Name, side) }
		columns = append(columns, widget.Column{Weight: 1, Draw: draw})
	}
	u.Columns(r, 2*widget.Margin, columns...)
	r.CutTop(widget.Gap)
	u.Paragraph(r, "These bear only on the roll for Reputation. "+
		"Performance is below 0 for daring or mercy, and above it for cowardice or brutality.", widget.Small)
}

func (d *resultDialog) drawWinners(u *widget.UI, r *rect, billing league.Billing) {
	const height = 96
	choice := func(name string, winner *game.Team) widget.Action {
		action := widget.NewAction("", "", func() {
			d.chosen = true
			d.record.Winner = winner
			d.record.Walkover = d.record.Walkover && winner != nil
		})
		now := d.record.Winner
		action.Selected = d.chosen && (now == winner || now != nil && winner != nil && *now == *winner)
		action.Centered = true
		return action.Named(name)
	}
	u.Text(r.CutTop(widget.Caption.Leading()), "WHO WON", widget.Caption)
	cells := r.CutTop(height).Columns(widget.Gap, 5, 2, 5)
	draw := choice("Draw", nil)
	draw.Label = "Draw"
	if d.now.Format == league.Knockout {
		draw = draw.Unless(rules.Refusal("a knockout has no draws: fight it again"))
	}
	u.Act(cells[1], draw)
	for _, side := range league.Sides {
		corner := billing.Corners[side]
		cell := cells[2*side]
		u.Act(cell, choice(corner.Name+" won", &side))
		cell = cell.Inset(widget.Gap, widget.Gap/2)
		u.Text(cell.CutBottom(widget.Label.Leading()), corner.Name, widget.Label.Centered())
		drawPortrait(u, cell, corner.Member, side)
	}
}

func (d *resultDialog) marginChoices() []widget.Action {
	choice := func(label string, margin game.Margin, walkover bool) widget.Action {
		action := widget.NewAction(label, "", func() {
			d.record.Margin = margin
			d.record.Walkover = walkover
		})
		if d.chosen && d.record.Winner == nil {
			return action.Unless(rules.Refusal("a draw has no margin"))
		}
		action.Selected = d.record.Walkover == walkover && (walkover || d.record.Margin == margin)
		return action
	}
	return widget.Centered([]widget.Action{
		choice("Decisive", game.Decisive, false),
		choice("Ordinary", game.Ordinary, false),
		choice("Marginal", game.Marginal, false),
		choice("Walkover", game.Ordinary, true),
	})
}

func (d *resultDialog) drawShowing(u *widget.UI, r *rect, name string, side game.Team) {
	row := r.CutTop(u.CaptionedHeight())
	const most = league.MostPerformance
	performance := u.Captioned(row.CutRight(widget.StepperWidth), "PERFORMANCE")
	row.CutRight(widget.Gap)
	wear := &d.record.Wear[side]
	choose := widget.NewAction(narrate.Capital(wear.String()), "", func() { d.showConditions(name, wear) })
	u.Act(u.Captioned(row, strings.ToUpper(name+"'s 'Mech")), choose.Named("condition of "+name))
	u.Stepper("performance of "+name, performance, &d.record.Performance[side], -most, most, 1)
}

func (d *resultDialog) showConditions(name string, wear *rules.Wear) {
	var choices []widget.Action
	for each := rules.NoDamage; each <= rules.Destroyed; each++ {
		choose := widget.NewAction(narrate.Capital(each.String()), "", func() {
			*wear = each
			d.shell.CloseDialog()
		})
		choose.Selected = each == *wear
		choices = append(choices, choose)
	}
	d.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title:   "How " + name + " ended",
			Width:   340,
			Body:    func(r *rect) { u.Grid(r, 1, widget.Row, choices...) },
			Buttons: []widget.Action{d.shell.Dismiss("Cancel")},
		}
	})
}
