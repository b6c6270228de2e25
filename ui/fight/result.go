package fight

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/crowd"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/plate"
	"mechduel/ui/widget"
)

// result is a duel that is over, summed up.
type result struct {
	state   *game.State
	tallies []narrate.Tally
	courses []narrate.Course
	crowd   plate.Crowd
}

// Finished shows the result.
func (h *Host) Finished() {
	d := h.screen.Duel()
	s := d.State()
	summed := result{state: s, tallies: narrate.Tallies(len(s.Units), d.Log()), courses: narrate.Courses(s, d.Log())}
	summed.crowd = plate.Crowd{Meter: crowd.Watch(s.Setup(), d.Log()), Setup: s.Setup()}
	inDetail := false
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		statistics := widget.NewAction("Statistics", "I", func() { inDetail = !inDetail })
		statistics.Selected = inDetail
		buttons := []widget.Action{statistics, h.shell.Dismiss("See the arena"), h.replayAction(), h.reviewAction()}
		if s.Turn > 0 {
			buttons = append(buttons, h.shareAction())
		}
		buttons = append(buttons, h.stakes.Sequels(d)...)
		body := func(r *rect) { summed.drawWinner(u, r) }
		if inDetail {
			body = func(r *rect) { summed.draw(u, r) }
		}
		return widget.Dialog{Title: verdict(s), Width: 1060, Body: body, Buttons: buttons}
	})
}

// verdict speaks to the player, where there is only one.
func verdict(s *game.State) string {
	var people []game.Entrant
	for _, e := range s.Setup().Entrants {
		samePlayer := func(other game.Entrant) bool { return other.Team == e.Team && other.Player == e.Player }
		if !e.Computer.Taken() && (!s.Rules().Battle || !slices.ContainsFunc(people, samePlayer)) {
			people = append(people, e)
		}
	}
	r := s.Result
	switch {
	case len(people) != 1 || r.Winner == nil || people[0].Team != *r.Winner:
		return narrate.Verdict(s.Setup(), *r)
	case r.By == game.Ordinary:
		return "You win!"
	default:
		return "You win a " + r.Margin + " victory!"
	}
}

func (res result) drawSummary(u *widget.UI, r *rect) {
	s := res.state
	turns := narrate.Count(max(1, s.Turn), "turn", "turns")
	summary := fmt.Sprintf("%s, after %s in %s.", narrate.Capital(s.Result.Reason), turns, s.Setup().Sheet.Name)
	u.Paragraph(r, summary, widget.Body.In(widget.Dim))
}

func (res result) draw(u *widget.UI, r *rect) {
	res.drawSummary(u, r)
	if u.Compact() {
		res.drawCards(u, r)
	} else {
		res.drawTable(u, r)
	}
	r.CutTop(widget.Gap)
	damage := res.chart(u, "DAMAGE TAKEN, BY TURN", func(c narrate.Course) []int { return c.Damage })
	heat := res.chart(u, "HEAT, BY TURN", func(c narrate.Course) []int { return c.Heat })
	u.Columns(r, 2*widget.Margin, damage, heat)
}

func (res result) chart(u *widget.UI, caption string, values func(narrate.Course) []int) widget.Column {
	const height = 180
	var lines []render.Series
	for i, course := range res.courses {
		lines = append(lines, render.Series{Team: res.state.Units[i].Team, Values: values(course)})
	}
	return widget.Column{Weight: 1, Draw: func(r *rect) {
		u.Text(r.CutTop(widget.Row-widget.Gap), caption, widget.Caption)
		render.Chart(u.Canvas, r.CutTop(height), lines)
	}}
}

// statistic is one figure of a unit's showing.
type statistic struct {
	heading string
	// weight is its share of a table's width.
	weight        float64
	value, remark string
}

func (res result) statistics(id game.UnitID) []statistic {
	tally := res.tallies[id]
	course := res.courses[id]
	lost, of := res.state.UnitLosses(id)
	intact := fmt.Sprint(100*(of-lost)/max(1, of), "%")
	if res.state.Units[id].Wrecked() != "" {
		intact = "wreck"
	}
	outOf := func(some, all int) string { return fmt.Sprintf("%d of %d", some, all) }
	return []statistic{
		{
			heading: "ATTACKS HIT",
			weight:  14,
			value:   outOf(course.Hits, course.Attacks),
			remark:  luck(course.Hits, course.Expected),
		},
		{
			heading: "ROLLS PASSED",
			weight:  14,
			value:   outOf(course.Passed, course.Rolls),
			remark:  luck(course.Passed, course.ExpectedPasses),
		},
		{heading: "DAMAGE TAKEN", weight: 11, value: fmt.Sprint(tally.Taken)},
		{heading: "CRITICALS TAKEN", weight: 12, value: fmt.Sprint(tally.Criticals)},
		{heading: "PEAK HEAT", weight: 9, value: fmt.Sprint(slices.Max(append([]int{tally.PeakHeat}, course.Heat...)))},
		{heading: "INTACT", weight: 7, value: intact},
	}
}

// luck sets some successes against what their odds promised.
func luck(got int, expected float64) string {
	spread := max(1, math.Sqrt(expected/2))
	word := ""
	surplus := float64(got) - expected
	switch {
	case surplus > spread:
		word = ": lucky"
	case surplus < -spread:
		word = ": unlucky"
	}
	return fmt.Sprintf("%.1f expected%s", expected, word)
}

// drawTable has a row for each unit.
func (res result) drawTable(u *widget.UI, r *rect) {
	const nameWeight = 46
	rowHeight := max(42, min(100, 330/float64(len(res.state.Units))))
	columns := res.statistics(0)
	weights := []float64{nameWeight}
	for _, column := range columns {
		weights = append(weights, column.weight)
	}
	heading := r.CutTop(widget.Row)
	for i, cell := range heading.Columns(widget.Gap, weights...)[1:] {
		u.Text(cell, columns[i].heading, widget.Caption.Centered())
	}
	for id := range game.UnitID(len(res.state.Units)) {
		row := r.CutTop(rowHeight).Inset(0, 2)
		cells := row.Columns(widget.Gap, weights...)
		res.drawPlate(u, row, id)
		res.drawName(u, cells[0], id)
		for i, each := range res.statistics(id) {
			each.draw(u, cells[i+1])
		}
	}
}

// drawCards has a card for each unit, with its statistics under its name.
func (res result) drawCards(u *widget.UI, r *rect) {
	const across, rows = 3, 2
	cellHeight := widget.Caption.Leading() + widget.Tall - widget.Gap
	for id := range game.UnitID(len(res.state.Units)) {
		r.CutTop(widget.Gap)
		card := r.CutTop(widget.Tall + widget.Gap + rows*cellHeight)
		res.drawPlate(u, card, id)
		res.drawName(u, card.CutTop(widget.Tall+widget.Gap), id)
		nextCell := widget.Cells(&card, across, cellHeight, 0)
		for _, each := range res.statistics(id) {
			cell := nextCell()
			u.Text(cell.CutTop(widget.Caption.Leading()), each.heading, widget.Caption.Centered())
			each.draw(u, cell)
		}
	}
}

// drawPlate is the ground behind a unit's statistics. A winner's is outlined.
func (res result) drawPlate(u *widget.UI, r rect, id game.UnitID) {
	u.Fill(r, widget.Corner, widget.Raised)
	if winner := res.state.Result.Winner; winner != nil && *winner == res.state.Units[id].Team {
		u.Stroke(r, widget.Corner, 1.5, widget.Accent)
	}
}

func (res result) drawName(u *widget.UI, r rect, id game.UnitID) {
	unit := &res.state.Units[id]
	portrait := r.CutLeft(r.H + widget.Gap)
	render.PortraitOf(&unit.Mech, unit.Team).Draw(u.Canvas, portrait)
	words := twoLines(r)
	fate := cmp.Or(unit.Out, "still fighting")
	u.Text(words.CutBottom(widget.Small.Leading()), unit.Design.Name()+" · "+fate, widget.Small)
	render.FlowName(u.Canvas, &words, unit.Team, res.state.Name(id), widget.Label.In(render.TeamText(unit.Team)))
}

func (s statistic) draw(u *widget.UI, cell rect) {
	if s.remark != "" {
		cell = twoLines(cell)
		u.Text(cell.CutBottom(widget.Small.Leading()), s.remark, widget.Small.Centered())
	}
	u.Text(cell, s.value, canvas.Style{Size: 18, Bold: true, Color: widget.Bright, Align: canvas.Middle})
}

// twoLines is the middle of a cell, as tall as a label over a line of small text.
func twoLines(cell rect) rect {
	return canvas.Around(cell.Center(), cell.W, widget.Label.Leading()+widget.Small.Leading())
}
