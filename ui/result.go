package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// Finished shows the result.
func (a *App) Finished() {
	const width, chartHeight = 1060, 220
	d := a.fight.Duel()
	s := d.State()
	tallies, courses := narrate.Tallies(len(s.Units), d.Log()), narrate.Courses(s, d.Log())
	var damage, heat []render.Series
	for i, c := range courses {
		damage = append(damage, render.Series{Team: s.Units[i].Team, Values: c.Damage})
		heat = append(heat, render.Series{Team: s.Units[i].Team, Values: c.Heat})
	}
	summary := fmt.Sprintf("%s, after %s in %s.", narrate.Capital(s.Result.Reason), narrate.Count(max(1, s.Turn), "turn", "turns"), s.Setup().Sheet.Name)
	buttons := append([]widget.Action{action("See the arena", widget.Escape, a.closeDialog), action("Replay", "R", a.replay)}, a.stakes.sequels(d)...)
	a.openDialog(viewFunc(func(u *widget.UI) {
		row := max(42, min(100, 330/float64(len(s.Units))))
		r := u.Modal(verdict(s), width, 3*widget.Row+widget.Margin+row*float64(len(s.Units))+chartHeight)
		footer := r.CutBottom(widget.Row + widget.Gap)
		u.Text(r.CutTop(widget.Body.Leading()), summary, widget.Body.In(widget.Dim))
		for i, cell := range resultColumns(r.CutTop(widget.Row), row)[2:] {
			u.Text(cell, []string{"ATTACKS HIT", "ROLLS PASSED", "DAMAGE TAKEN", "CRITICALS TAKEN", "PEAK HEAT", "INTACT"}[i], widget.Caption.Centered())
		}
		for i := range s.Units {
			resultRow(u, r.CutTop(row).Inset(0, 2), s, game.UnitID(i), tallies[i], courses[i])
		}
		for i, chart := range r.Inset(0, widget.Gap).Split(2*widget.Margin, 2) {
			u.Text(chart.CutTop(widget.Row-widget.Gap), []string{"DAMAGE TAKEN, BY TURN", "HEAT, BY TURN"}[i], widget.Caption)
			render.Chart(u.Canvas, chart, [][]render.Series{damage, heat}[i])
		}
		u.Trailing(&footer, buttons...)
	}))
}

func resultColumns(r rect, portrait float64) []rect {
	return append([]rect{r.CutLeft(portrait + widget.Gap)}, r.Columns(widget.Gap, 32, 14, 14, 11, 12, 9, 7)...)
}

// luck sets some successes against what their odds promised.
func luck(got int, expected float64) string {
	word := ""
	switch gap := (float64(got) - expected) / max(1, math.Sqrt(expected/2)); {
	case gap > 1:
		word = ": lucky"
	case gap < -1:
		word = ": unlucky"
	}
	return fmt.Sprintf("%.1f expected%s", expected, word)
}

func resultRow(u *widget.UI, r rect, s *game.State, id game.UnitID, t narrate.Tally, c narrate.Course) {
	unit, cells := &s.Units[id], resultColumns(r, r.H+4)
	if u.Fill(r, widget.Corner, widget.Raised); s.Result.Winner != nil && *s.Result.Winner == unit.Team {
		u.Stroke(r, widget.Corner, 1.5, widget.Accent)
	}
	render.Figure{Design: unit.Design, Team: unit.Team, At: cells[0].Center(), Size: r.H - widget.Gap, Lost: unit.Lost, Wrecked: unit.Wrecked() != ""}.Draw(u.Canvas)
	twoLines := func(cell rect) rect {
		return canvas.Around(cell.Center(), cell.W, widget.Label.Leading()+widget.Small.Leading())
	}
	who := twoLines(cells[1])
	u.Text(who.CutBottom(widget.Small.Leading()), unit.Design.Name()+" · "+cmp.Or(unit.Out, "still fighting"), widget.Small)
	render.FlowName(u.Canvas, &who, unit.Team, s.Name(id), widget.Label.In(render.TeamText(unit.Team)))
	lost, of := s.UnitLosses(id)
	left := fmt.Sprint(100*(of-lost)/max(1, of), "%")
	if unit.Wrecked() != "" {
		left = "wreck"
	}
	for i, figure := range [][2]string{
		{fmt.Sprintf("%d of %d", c.Hits, c.Attacks), luck(c.Hits, c.Expected)}, {fmt.Sprintf("%d of %d", c.Passed, c.Rolls), luck(c.Passed, c.ExpectedPasses)},
		{fmt.Sprint(t.Taken)}, {fmt.Sprint(t.Criticals)}, {fmt.Sprint(t.PeakHeat)}, {left},
	} {
		cell := cells[2+i]
		if figure[1] != "" {
			cell = twoLines(cell)
			u.Text(cell.CutBottom(widget.Small.Leading()), figure[1], widget.Small.Centered())
		}
		u.Text(cell, figure[0], canvas.Style{Size: 18, Bold: true, Color: widget.Bright, Align: canvas.Middle})
	}
}

// verdict speaks to the player, where there is only one.
func verdict(s *game.State) string {
	people := slices.DeleteFunc(slices.Clone(s.Setup().Entrants), func(e game.Entrant) bool { return e.Computer.Taken() })
	switch r := s.Result; {
	case len(people) != 1 || r.Winner == nil || people[0].Team != *r.Winner:
		return narrate.Verdict(s.Setup(), *r)
	case r.Margin == "":
		return "You win!"
	default:
		return "You win a " + r.Margin + " victory!"
	}
}
