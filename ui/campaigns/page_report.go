package campaigns

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (v view) drawReport(r *rect) {
	if v.Over() {
		panel(v.u, r, v.drawEnding)
	}
	if v.playing() && v.Fallen(v.side) {
		v.u.Paragraph(r, "Your capital has fallen", widget.Heading.In(widget.Bad))
		note(v.u, r, "You can watch the others fight on, or take another seat as the judge, from the menu.")
	}
	if len(v.dangers) > 0 && v.IsCapital(v.dangers[0].World) {
		v.drawDangers(r, v.dangers[:1])
	}
	panel(v.u, r, v.drawStandings)
	row := r.CutTop(v.u.Row())
	turn := func(label string, by int, refusal rules.Refusal) widget.Action {
		action := widget.NewAction(label, "", func() { v.reportTurn += by })
		action.Repeats = true
		if to := v.reportTurn + by; to < 0 || to > v.Turn {
			action.Refusal = refusal
		}
		return action
	}
	v.u.Trailing(&row, turn("Earlier", -1, "that was the beginning"), turn("Later", 1, "this is the present turn"))
	title := fmt.Sprint("Turn ", v.reportTurn)
	if v.reportTurn == 0 {
		title = "The muster"
	}
	v.u.Text(row, title, widget.Heading)
	v.drawNews(r, v.Report(v.reportTurn))
}

func (v view) drawEnding(r *rect) {
	title := r.CutTop(widget.Row + widget.Gap)
	words := v.Name(v.Winner) + " wins"
	if v.Winner == v.side {
		words = "You win!"
	}
	flowSide(v.u, &title, v.Winner, words, widget.Heading)
	if len(v.Ranking()) > 1 && v.whole.Viewer == campaign.Nobody {
		const further = 5
		buttons(v.u, r, widget.NewAction("Play five more turns", "", func() {
			if v.correct(campaign.SetLength{Turns: min(campaign.MostTurns, v.Turn-1+further)}) {
				v.change(staff.FollowStandingOrders)
			}
			v.seat()
		}))
	}
}

func (v view) drawStandings(r *rect) {
	weights := []float64{3, 1.4, 2, 1.2}
	draw := func(side campaign.SideID, style canvas.Style, texts ...string) {
		cells := r.CutTop(widget.Body.Leading()).Columns(widget.Gap, weights...)
		flowSide(v.u, &cells[0], side, texts[0], style)
		for i, text := range texts[1:] {
			v.u.Text(cells[i+1], text, style.Right())
		}
	}
	draw(campaign.Nobody, widget.Caption, "SIDE", "WORLDS", "PRODUCTION", "UNITS")
	ranked := v.Ranking()
	for _, side := range v.SideIDs() {
		if !slices.Contains(ranked, side) && (v.Fallen(side) || side == v.side) {
			ranked = append(ranked, side)
		}
	}
	for _, side := range ranked {
		output := v.Output(side).String()
		if v.Fallen(side) {
			output = "fallen"
		}
		draw(side, widget.Body, v.Name(side), fmt.Sprint(len(v.WorldsOf(side))), output, fmt.Sprint(v.CensusOf(side).Units))
	}
	if v.Over() {
		v.drawHistory(r)
	}
}

func (v view) drawHistory(r *rect) {
	const height = 150
	var lines []render.Series
	for _, side := range v.SideIDs() {
		series := render.Series{Team: side.Team()}
		for _, tons := range v.Sides[side].History {
			series.Values = append(series.Values, int(tons))
		}
		if v.Sides[side].Kind != campaign.Mercenary {
			lines = append(lines, series)
		}
	}
	heading(v.u, r, "PRODUCTION, BY TURN")
	render.Chart(v.u.Canvas, r.CutTop(height), lines)
}

// drawNews has the fighting first, since that matters most, and then the other steps in order.
func (v view) drawNews(r *rect, entries []campaign.Entry) {
	if len(entries) == 0 {
		note(v.u, r, "Nothing has happened in it yet.")
	}
	for _, step := range []campaign.Step{
		campaign.Planning, campaign.Fighting, campaign.Moving, campaign.Hiring,
		campaign.Repairing, campaign.Producing, campaign.Shipping,
	} {
		ofStep := slices.DeleteFunc(slices.Clone(entries), func(e campaign.Entry) bool { return e.Step != step })
		if len(ofStep) > 0 {
			heading(v.u, r, strings.ToUpper(step.String()))
		}
		for _, e := range ofStep {
			v.drawEntry(r, e)
		}
	}
}

// drawEntry dims the news that is only of others.
func (v view) drawEntry(r *rect, e campaign.Entry) {
	style := widget.Body
	switch {
	case e.Judge:
		style.Color = widget.Accent
	case v.playing() && e.For == 0 && !strings.Contains(e.Text, v.own().Name):
		style.Color = widget.Dim
	}
	v.u.Paragraph(r, e.Text, style)
	r.CutTop(widget.Gap / 2)
}
