package setup

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// showGoal edits the particulars of the battle's goal.
func (b *battleScreen) showGoal() {
	d := b.draft
	m := &d.Mission
	b.lobby.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) {
			if m.Goal != game.Hold {
				row := u.Captioned(r.CutTop(u.CaptionedHeight()), "THE ATTACKER")
				widget.Choice(u, "attacker", row, &m.Attacker, game.Team(0).String(), game.Team(1).String())
				r.CutTop(widget.Gap)
			}
			if m.Goal.HasHex() {
				inspect.Figure(u, r, "Column", &m.Hex.Col, 1, d.Sheet.Width, 1)
				inspect.Figure(u, r, "Row", &m.Hex.Row, 1, d.Sheet.Height, 1)
			}
			if label := countLabels[m.Goal]; label != "" {
				inspect.Figure(u, r, label, &m.Count, 1, b.mostCount(), 1)
			}
			r.CutTop(widget.Gap)
			u.Paragraph(r, d.DescribeMission(), widget.Body)
			if m.Goal.HasHex() {
				u.Paragraph(r, "That hex is "+narrate.Hex(d.Sheet.At(m.Hex).Public())+".", widget.Small)
			}
		}
		done := b.lobby.shell.Dismiss("Done").AsPrimary()
		return widget.Dialog{Title: narrate.Capital(m.Goal.String()), Width: 480, Body: body, Buttons: []widget.Action{done}}
	})
}

var countLabels = map[game.Goal]string{game.Hold: "Turns to hold it", game.BreakThrough: "Units to get through"}

// showArtillery sets how many of each piece each side has.
func (b *battleScreen) showArtillery() {
	b.lobby.shell.Dialog(func(u *widget.UI) widget.Dialog {
		var columns []widget.Column
		for team := range battleSides {
			columns = append(columns, widget.Column{Weight: 1, Draw: func(r *rect) { b.drawBatteries(u, r, team) }})
		}
		usual := game.NewBattery(0, 0)
		return widget.Dialog{
			Title: "Artillery, off the map",
			Width: 680,
			Body: func(r *rect) {
				u.Columns(r, 2*widget.Margin, columns...)
				r.CutTop(widget.Gap)
				const wording = "Each has %d rounds, and its shells land a turn after they are fired. None counts in the budget."
				u.Paragraph(r, fmt.Sprintf(wording, usual.Rounds), widget.Small)
			},
			Buttons: []widget.Action{b.lobby.shell.Dismiss("Done").AsPrimary()},
		}
	})
}

func (b *battleScreen) drawBatteries(u *widget.UI, r *rect, team game.Team) {
	d := b.draft
	render.FlowName(u.Canvas, new(r.CutTop(widget.Row)), team, team.String(), widget.Label.In(render.TeamText(team)))
	for piece := range rules.Pieces {
		alike := func(other game.Battery) bool { return other.Team == team && other.Piece == piece }
		others := slices.DeleteFunc(slices.Clone(d.Batteries), alike)
		count := len(d.Batteries) - len(others)
		label := fmt.Sprintf("%s %s, %d/%d", team, piece, piece.Damage(0), piece.Damage(1))
		if inspect.Figure(u, r, label, &count, 0, game.MostBatteries-len(others), 1) {
			d.Batteries = append(others, slices.Repeat([]game.Battery{game.NewBattery(team, piece)}, count)...)
		}
	}
}
