package league

import (
	"strings"

	"mechduel/game/league"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// drawBracket shows a whole knockout, a round to a column.
func (v view) drawBracket(r rect) {
	const columnGap, widestColumn, leastSlot = 4 * widget.Gap, 420, 66
	if actions := v.roundActions(v.CurrentRound()); len(actions) > 0 {
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Gap)
		v.u.Trailing(&footer, actions...)
	}
	rounds := v.RoundsDrawn()
	r = canvas.Around(r.Center(), min(r.W, float64(rounds)*widestColumn), r.H)
	for i, heading := range r.CutTop(widget.Row).Split(columnGap, rounds) {
		v.u.Text(heading, strings.ToUpper(v.RoundName(i+1)), widget.Caption.Centered())
	}
	firstRound := float64(len(v.Round(1)))
	height := max(r.H, firstRound*leastSlot)
	v.u.Scroll("bracket", r, height, func(r rect) {
		places := v.placeBracket(r.Split(columnGap, rounds))
		for id := range league.FixtureID(len(places)) {
			v.drawFeeders(id, places)
			v.drawBracketCard(places[id], id)
		}
	})
}

// placeBracket finds each fixture's card, in the middle of its share of its round's column.
func (v view) placeBracket(columns []rect) (places []rect) {
	const tallestCard = 150
	for i, column := range columns {
		count := len(v.Round(i + 1))
		slot := column.H / float64(count)
		height := min(slot-widget.Gap, tallestCard, column.W/2)
		for range count {
			places = append(places, canvas.Around(column.CutTop(slot).Center(), column.W, height))
		}
	}
	return places
}

// drawFeeders joins a fixture to the two whose winners meet in it. A line is lit once its winner is known.
func (v view) drawFeeders(id league.FixtureID, places []rect) {
	const width = 2
	feeders, found := v.Feeders(id)
	if !found {
		return
	}
	for side, feeder := range feeders {
		color := widget.Edge
		if v.Fixtures[feeder].Winner() != league.Nobody {
			color = canvas.Mix(widget.Edge, widget.Accent, 0.6)
		}
		from := places[feeder].At(1, 0.5)
		to := places[id].At(0, 0.3+0.4*float64(side))
		turn := (from.X + to.X) / 2
		v.u.Fill(rect{X: from.X, Y: from.Y, W: turn - from.X + width, H: width}, 0, color)
		v.u.Fill(rect{X: turn, Y: min(from.Y, to.Y), W: width, H: max(from.Y-to.Y, to.Y-from.Y)}, 0, color)
		v.u.Fill(rect{X: turn, Y: to.Y, W: to.X - turn, H: width}, 0, color)
	}
}

func (v view) drawBracketCard(r rect, id league.FixtureID) {
	const roomyHeight = 100
	f := v.Fixtures[id]
	if card(v.u, fixtureName(id), r, f.Result == nil && f.Paired()) {
		v.showFixture(id)
	}
	billing := v.Billing(id)
	roomy := r.H >= roomyHeight
	r = r.Inset(widget.Gap, widget.Gap/2)
	if roomy {
		v.u.Text(r.CutBottom(widget.Small.Leading()).Inset(widget.Gap, 0), billing.Status, statusStyle(f))
	}
	rowHeight := r.H / 2
	for _, corner := range billing.Corners {
		row := r.CutTop(rowHeight)
		drawPortrait(v.u, row.CutLeft(rowHeight), corner.Member, league.Red)
		row.CutLeft(widget.Gap)
		if corner.Won {
			v.u.Tick(row.CutRight(widget.Row-widget.Gap).Center(), widget.Margin, widget.Accent)
		}
		style := cornerStyle(corner, widget.Label)
		if roomy && corner.Mech != "" {
			drawTwoLines(v.u, row, corner.Name, style, corner.Mech, widget.Small)
		} else {
			v.u.Text(row, corner.Name, style)
		}
	}
}
