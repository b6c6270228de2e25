package ui

import (
	"cmp"
	"fmt"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// Finished shows the result.
func (a *App) Finished() {
	d := a.fight.Duel()
	s, tallies := d.State(), narrate.Tallies(len(d.State().Units), d.Log())
	summary := fmt.Sprintf("%s, after %s in %s.", narrate.Capital(s.Result.Reason), narrate.Count(max(1, s.Turn), "turn", "turns"), s.Setup().Sheet.Name)
	a.openDialog(viewFunc(func(u *widget.UI) {
		const width = 860
		row := max(54, min(130, 440/float64(len(s.Units))))
		r := u.Modal(narrate.Verdict(s.Setup(), *s.Result), width, 3*widget.Row+widget.Margin+row*float64(len(s.Units)))
		footer := r.CutBottom(widget.Row + widget.Gap)
		u.Text(r.CutTop(widget.Body.Leading()), summary, widget.Body.In(widget.Dim))
		for i, cell := range resultColumns(r.CutTop(widget.Row), row)[2:] {
			u.Text(cell, []string{"HITS", "DAMAGE TAKEN", "CRITICALS TAKEN", "PEAK HEAT", "LEFT"}[i], widget.Caption.Centered())
		}
		for i := range s.Units {
			resultRow(u, r.CutTop(row).Inset(0, 2), s, game.UnitID(i), tallies[i])
		}
		u.Trailing(&footer,
			widget.Action{Button: widget.Button{Label: "See the arena", Key: widget.Escape}, Do: a.closeDialog},
			widget.Action{Button: widget.Button{Label: "Title screen", Key: "T"}, Do: a.showTitle},
			widget.Action{Button: widget.Button{Label: "New duel", Key: "N"}, Do: a.showSetup},
			widget.Action{Button: widget.Button{Label: "Rematch", Key: "R", Look: widget.Primary}, Do: func() { a.start(*s.Setup()) }},
		)
	}))
}

func resultColumns(r rect, portrait float64) []rect {
	return append([]rect{r.CutLeft(portrait + widget.Gap)}, r.Columns(widget.Gap, 30, 9, 11, 12, 9, 9)...)
}

func resultRow(u *widget.UI, r rect, s *game.State, id game.UnitID, t narrate.Tally) {
	unit, cells := &s.Units[id], resultColumns(r, r.H+4)
	if u.Fill(r, widget.Corner, widget.Raised); s.Result.Winner != nil && *s.Result.Winner == unit.Team {
		u.Stroke(r, widget.Corner, 1.5, widget.Accent)
	}
	render.Figure{Design: unit.Design, Team: unit.Team, At: cells[0].Center(), Size: r.H - widget.Gap, Lost: unit.Lost, Wrecked: unit.Wrecked() != ""}.Draw(u.Canvas)
	who := canvas.Around(cells[1].Center(), cells[1].W, widget.Label.Leading()+widget.Small.Leading())
	u.Text(who.CutBottom(widget.Small.Leading()), unit.Design.Name()+" · "+cmp.Or(unit.Out, "still fighting"), widget.Small)
	render.FlowName(u.Canvas, &who, unit.Team, s.Name(id), widget.Label.In(render.TeamText(unit.Team)))
	left := 100 * unit.Points() / max(1, s.Setup().Entrants[id].Mech.Points())
	for i, text := range []string{fmt.Sprintf("%d of %d", t.Hits, t.Attacks), fmt.Sprint(t.Taken), fmt.Sprint(t.Criticals), fmt.Sprint(t.PeakHeat), fmt.Sprint(left, "%")} {
		u.Text(cells[2+i], text, canvas.Style{Size: 18, Bold: true, Color: widget.Bright, Align: canvas.Middle})
	}
}
