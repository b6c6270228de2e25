package league

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// drawFixtures shows a round at a time, with the standings beside it where there is room.
func (v view) drawFixtures(r rect) {
	const standingsWidth = 340
	if !v.u.Compact() {
		v.drawShortStandings(r.CutRight(standingsWidth))
		r.CutRight(widget.Margin)
	}
	round := v.round
	if sideways(v.u) {
		v.u.Page("fixtures", r, func(r *rect) {
			v.drawRoundBar(r, round)
			v.drawRound(r, round)
		})
		return
	}
	v.drawRoundBar(&r, round)
	v.u.Page(fmt.Sprint("round ", round), r, func(r *rect) { v.drawRound(r, round) })
}

func (v view) drawRoundBar(r *rect, round int) {
	const titleWidth = 220
	turn := func(label, name string, key widget.Key, to int, refusal rules.Refusal) widget.Action {
		action := widget.NewAction(label, "", func() { v.round = to }).Named(name)
		action.Repeats = true
		action.Centered = true
		if to < 1 || to > v.RoundsDrawn() {
			return action.Unless(refusal)
		}
		if v.u.Pressed(key) {
			action.Do()
		}
		return action
	}
	noLater := rules.Refusal("this is the last round")
	if v.RoundsDrawn() < v.Rounds() {
		noLater = "the next round is drawn when this one is decided"
	}
	bar := r.CutTop(v.u.Row())
	r.CutTop(widget.Gap)
	if !v.u.Compact() {
		v.u.Trailing(&bar, v.roundActions(round)...)
		bar = bar.CutLeft(titleWidth + 2*bar.H)
	}
	v.u.Act(bar.CutLeft(bar.H), turn("‹", "earlier round", widget.Left, round-1, "this is the first round"))
	v.u.Act(bar.CutRight(bar.H), turn("›", "later round", widget.Right, round+1, noLater))
	title := v.RoundName(round)
	if v.Format != league.Knockout {
		title += fmt.Sprint(" of ", v.Rounds())
	}
	v.u.Text(bar, title, widget.Heading.Centered())
}

// roundActions are what can be done for a whole round.
func (v view) roundActions(round int) (actions []widget.Action) {
	if !v.organises() {
		return v.ownFixtureActions()
	}
	if waiting := v.computersFixtures(round); len(waiting) > 0 {
		playOut := widget.NewAction("Fight the computer's fixtures", "C", func() { v.playOut(waiting) })
		actions = append(actions, playOut.WithTip("Those of this round with no person in them. Each keeps its replay."))
	}
	if v.Check(league.Undraw{}) == nil {
		undraw := v.changeAction("Undo the draw", "", league.Undraw{}, stay)
		actions = append(actions, undraw.WithTip("Go back to adding members and changing their seeds."))
	}
	return actions
}

// ownFixtureActions lead a member to their first fixture that can be played, if they have one.
func (v view) ownFixtureActions() []widget.Action {
	for id, f := range v.Fixtures {
		if _, plays := f.SideOf(v.stored.You); plays && f.Paired() && f.Result == nil {
			show := func() { v.showFixture(league.FixtureID(id)) }
			return []widget.Action{widget.NewAction("Your next fixture", widget.Enter, show).AsPrimary()}
		}
	}
	return nil
}

func (v view) drawRound(r *rect, round int) {
	const leastWidth, fewest, roomyHeight, usualHeight, compactHeight = 290, 3, 164, 128, 112
	ids := v.Round(round)
	across, height := widget.Across(*r, leastWidth, 2), float64(usualHeight)
	switch {
	case v.u.Compact():
		height = compactHeight
	case len(ids) <= fewest:
		across, height = 1, roomyHeight
	}
	actions := widget.Centered(v.roundActions(round))
	if v.u.Compact() && !v.organises() {
		v.u.Grid(r, 1, widget.Row, actions...)
	}
	nextCell := widget.Cells(r, across, height+widget.Gap, widget.Gap)
	for _, id := range ids {
		cell := nextCell()
		v.drawFixtureCard(cell.CutTop(height), id)
	}
	if v.u.Compact() && v.organises() {
		v.u.Grid(r, 1, widget.Row, actions...)
	}
}

func fixtureName(id league.FixtureID) string { return fmt.Sprint("fixture ", id+1) }

func (v view) drawFixtureCard(r rect, id league.FixtureID) {
	f := v.Fixtures[id]
	if card(v.u, fixtureName(id), r, f.UnderWay()) {
		v.showFixture(id)
	}
	billing := v.Billing(id)
	r = r.Inset(widget.Gap, widget.Gap)
	v.u.Text(r.CutBottom(widget.Small.Leading()), billing.Status, statusStyle(f).Centered())
	const versusWidth = 22
	halves := r.Split(versusWidth, len(league.Sides))
	v.u.Text(r, "v", widget.Label.In(widget.Faint).Centered())
	for _, side := range league.Sides {
		drawCorner(v.u, halves[side], billing.Corners[side], side)
	}
}

func statusStyle(f league.Fixture) canvas.Style {
	switch {
	case f.UnderWay():
		return widget.Small.In(widget.Accent)
	case f.Result == nil && f.Paired():
		return widget.Small.In(widget.Good)
	}
	return widget.Small
}

// drawCorner has the portrait at the card's outer edge, and the name toward its middle.
func drawCorner(u *widget.UI, r rect, corner league.Corner, side game.Team) {
	const roomyWidth, mostShare = 320, 0.42
	size := min(r.H, r.W*mostShare)
	nameStyle, mechStyle := cornerStyle(corner, widget.Label), widget.Small
	if r.W > roomyWidth {
		nameStyle, mechStyle = cornerStyle(corner, widget.Heading), widget.Body.In(widget.Dim)
	}
	var portrait rect
	if side == league.Red {
		portrait = r.CutLeft(size)
	} else {
		portrait = r.CutRight(size)
		nameStyle, mechStyle = nameStyle.Right(), mechStyle.Right()
	}
	drawCornerPortrait(u, portrait, corner, side)
	nameStyle = fitted(u, corner.Name, r.W, nameStyle)
	drawWrappedPair(u, r, corner.Name, nameStyle, corner.Mech, mechStyle)
}

func drawCornerPortrait(u *widget.UI, r rect, corner league.Corner, side game.Team) {
	if corner.Won {
		render.Glow(u.Canvas, r.Center(), 1.3*min(r.W, r.H), canvas.Fade(widget.Accent, 0.4))
	}
	drawPortrait(u, r, corner.Member, side)
}

// drawWrappedPair is drawTwoLines for a narrow place: each may take a second line.
func drawWrappedPair(u *widget.UI, r rect, title string, titleStyle canvas.Style, detail string, style canvas.Style) {
	titleHeight := min(u.ParagraphHeight(title, r.W, titleStyle), 2*titleStyle.Leading())
	detailHeight := min(u.ParagraphHeight(detail, r.W, style), 2*style.Leading())
	r = canvas.Around(r.Center(), r.W, titleHeight+detailHeight)
	drawWithin(u, r.CutTop(titleHeight), title, titleStyle)
	drawWithin(u, r, detail, style)
}

// drawWithin wraps text if all of it then fits, and otherwise cuts it short on one line.
func drawWithin(u *widget.UI, r rect, text string, style canvas.Style) {
	const rounding = 0.5
	if u.ParagraphHeight(text, r.W, style) > r.H+rounding {
		u.Text(r, text, style)
		return
	}
	u.Paragraph(&r, text, style)
}
