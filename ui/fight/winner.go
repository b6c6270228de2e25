package fight

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// star is the winner that landed most hits, or NoUnit in a draw.
func (res result) star() game.UnitID {
	winner := res.state.Result.Winner
	star := game.NoUnit
	for id := range game.UnitID(len(res.state.Units)) {
		won := winner != nil && res.state.Units[id].Team == *winner
		if won && (star == game.NoUnit || res.courses[id].Hits > res.courses[star].Hits) {
			star = id
		}
	}
	return star
}

// drawWinner is the winner's card. A draw has none, and goes straight to the statistics.
func (res result) drawWinner(u *widget.UI, r *rect) {
	id := res.star()
	if id == game.NoUnit {
		res.draw(u, r)
		return
	}
	// The result's own reason is left out, since beside the winner it would read as the winner's fate.
	s := res.state
	when := fmt.Sprintf("After %s in %s.", narrate.Count(max(1, s.Turn), "turn", "turns"), s.Setup().Sheet.Name)
	switch {
	case s.Result.Why == rules.TimeLimit:
		when += " The judges decided it."
	case s.Result.Why >= rules.BrokeThrough:
		when += fmt.Sprintf(" %s %s.", *s.Result.Winner, s.Result.Reason)
	}
	u.Paragraph(r, when, widget.Body.In(widget.Dim))
	r.CutTop(widget.Margin)
	portrait := widget.Column{Weight: 2, Draw: func(r *rect) { res.drawSpotlit(u, r, id) }}
	words := widget.Column{Weight: 3, Draw: func(r *rect) { res.drawHonors(u, r, id) }}
	u.Columns(r, 2*widget.Margin, portrait, words)
}

func (res result) drawSpotlit(u *widget.UI, r *rect, id game.UnitID) {
	unit := &res.state.Units[id]
	height := 340.0
	if u.Compact() {
		height = 170
	}
	stage := r.CutTop(height)
	u.Fill(stage, widget.Corner, widget.Backdrop)
	u.Clipped(stage, func() {
		render.Glow(u.Canvas, stage.Center(), 1.5*height, canvas.Fade(render.TeamColor(unit.Team), 0.5))
	})
	render.PortraitOf(&unit.Mech, unit.Team).Draw(u.Canvas, stage)
}

func (res result) drawHonors(u *widget.UI, r *rect, id game.UnitID) {
	unit := &res.state.Units[id]
	name := canvas.Style{Size: 48, Bold: true, Color: render.TeamText(unit.Team)}
	if u.Compact() || u.Measure(res.state.Name(id), name)+render.BadgeWidth(name) > r.W {
		name.Size = 26
	}
	honor := "THE WINNER"
	if res.state.Rules().Battle {
		honor = "THE WINNERS' BEST SHOT"
	}
	u.Text(r.CutTop(widget.Row), honor, widget.Caption.In(widget.Accent))
	render.FlowName(u.Canvas, new(r.CutTop(name.Leading())), unit.Team, res.state.Name(id), name)
	u.Text(r.CutTop(widget.Row), unit.Design.Name(), widget.Label)
	r.CutTop(widget.Margin)
	all := res.statistics(id)
	for i, cell := range r.CutTop(76).Split(widget.Gap, 3) {
		headline := []statistic{all[0], all[2], all[len(all)-1]}[i]
		headline.remark = ""
		u.Fill(cell, widget.Corner, widget.Raised)
		cell = cell.Inset(0, widget.Margin)
		u.Text(cell.CutTop(widget.Caption.Leading()), headline.heading, widget.Caption.Centered())
		headline.draw(u, cell)
	}
	r.CutTop(widget.Margin)
	if res.state.Rules().Battle {
		res.drawLosses(u, r)
		return
	}
	res.crowd.Draw(u, r.CutTop(56))
	u.Paragraph(r, res.beaten(unit.Team), widget.Body.In(widget.Dim))
}

// drawLosses has a line for each side of a battle.
func (res result) drawLosses(u *widget.UI, r *rect) {
	for _, team := range res.state.Setup().Teams() {
		lost, left := 0, 0
		for _, unit := range res.state.Units {
			switch {
			case unit.Team != team || unit.Out == "":
			case unit.Escaped() || unit.Why == rules.Conceded:
				left++
			default:
				lost++
			}
		}
		text := fmt.Sprintf("%s lost %d of %d", team, lost, res.state.Setup().SideSize(team))
		if left > 0 {
			text += fmt.Sprintf(", and %d left the field", left)
		}
		render.FlowName(u.Canvas, new(r.CutTop(widget.Row)), team, text+".", widget.Label.In(render.TeamText(team)))
	}
}

// beaten says what became of a team's enemies.
func (res result) beaten(winner game.Team) string {
	var fates []string
	for id := range game.UnitID(len(res.state.Units)) {
		if unit := &res.state.Units[id]; unit.Team != winner {
			fate := cmp.Or(unit.Out, "still fighting")
			fates = append(fates, fmt.Sprintf("%s's %s: %s.", res.state.Name(id), unit.Design.Chassis, fate))
		}
	}
	return strings.Join(fates, " ")
}
