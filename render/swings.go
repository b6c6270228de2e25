package render

import (
	"fmt"
	"math"

	"mechduel/game"
	"mechduel/game/review"
	"mechduel/render/canvas"
)

// The colours of what the dice did, and of what the choices did. The first is also drawn hollow.
var (
	diceInk    = canvas.RGB(0x8fd0e8)
	choicesInk = Amber
)

// Swings is the graph of a review: the chance of winning by turn, over bars for what moved it.
type Swings struct {
	Review review.Review
	// Other is the team that gains what the review's loses.
	Other game.Team
	// Turn, if it is not 0, is marked.
	Turn int
}

const swingsScaleWidth = 34

// TurnAt is the turn under a point of a graph that fills r.
func (g Swings) TurnAt(r rect, p pt) int {
	r.CutLeft(swingsScaleWidth)
	turns := max(1, len(g.Review.Turns))
	return max(1, min(turns, 1+int((p.X-r.X)/r.W*float64(turns))))
}

// Draw draws the graph in r.
func (g Swings) Draw(c *canvas.Canvas, r rect) {
	const axisHeight, gap, barsShare = 16, 10, 0.36
	style := canvas.Style{Size: 11.5, Color: canvas.RGB(0x9ca5b5)}
	turns := max(1, len(g.Review.Turns))
	r.CutTop(gap / 2)
	scale := r.CutLeft(swingsScaleWidth)
	axis := r.CutBottom(axisHeight)
	column := func(in rect, index int) rect {
		in.W /= float64(turns)
		in.X += in.W * float64(index)
		return in
	}
	if g.Turn > 0 && g.Turn <= turns {
		c.Fill(column(r, g.Turn-1), 0, canvas.Fade(canvas.White, 0.16))
	}
	turnsPerLabel := int(float64(turns)*26/r.W) + 1
	for turn := turnsPerLabel; turn <= turns; turn += turnsPerLabel {
		c.Text(canvas.Around(column(axis, turn-1).Center(), 30, axis.H).Within(axis), fmt.Sprint(turn), style.Centered())
	}
	rule := func(across rect, share float64, label string) {
		y := across.At(0, share).Y
		c.Fill(rect{X: across.X, Y: y, W: across.W, H: 1}, 0, canvas.RGB(0x414a5c))
		c.Text(rect{X: scale.X, Y: y - 7, W: scale.W - 4, H: 14}, label, style.Right())
	}
	bars := r.CutBottom(r.H * barsShare)
	r.CutBottom(gap + gap/2)
	for i, label := range []string{"100%", "50%", "0%"} {
		rule(r, float64(i)/2, label)
	}
	g.drawChances(c, r)

	reach := g.reach()
	rule(bars, 0, review.Points(reach))
	rule(bars, 0.5, "")
	rule(bars, 1, review.Points(-reach))
	for i, turn := range g.Review.Turns {
		slot := column(bars, i)
		halves := slot.Inset(min(2, slot.W/8), 0).Split(0, 2)
		drawSwing(c, halves[0], turn.Dice/reach, diceInk, true)
		drawSwing(c, halves[1], turn.Choices/reach, choicesInk, false)
	}
}

// reach is the largest swing, rounded up to a tenth.
func (g Swings) reach() float64 {
	largest := 0.1
	for _, turn := range g.Review.Turns {
		largest = max(largest, math.Abs(turn.Dice), math.Abs(turn.Choices))
	}
	return math.Ceil(largest*10) / 10
}

// drawChances draws the line, and tints the room between it and evens for whoever leads.
func (g Swings) drawChances(c *canvas.Canvas, r rect) {
	const stripWidth = 2
	turns := max(1, len(g.Review.Turns))
	at := func(done float64) pt {
		before := int(done)
		chance := g.Review.ChanceAt(before)
		chance += (g.Review.ChanceAt(before+1) - chance) * (done - float64(before))
		return r.At(done/float64(turns), 1-chance)
	}
	evens := r.Center().Y
	for x := 0.0; x < r.W; x += stripWidth {
		y := at(x / r.W * float64(turns)).Y
		leader := g.Review.Team
		if y > evens {
			leader = g.Other
		}
		strip := rect{X: r.X + x, Y: min(y, evens), W: stripWidth, H: math.Abs(y - evens)}
		c.Fill(strip, 0, canvas.Fade(TeamColor(leader), 0.45))
	}
	for done := range turns {
		c.Line(at(float64(done)), at(float64(done+1)), 2, canvas.White)
	}
	Badge(c, r.At(0, 0).Add(pt{X: 9, Y: 10}), 11, g.Review.Team, TeamText(g.Review.Team))
	Badge(c, r.At(0, 1).Add(pt{X: 9, Y: -9}), 11, g.Other, TeamText(g.Other))
}

// drawSwing draws a bar up or down from the middle of a slot, for a share from -1 to 1.
func drawSwing(c *canvas.Canvas, slot rect, share float64, ink canvas.Color, hollow bool) {
	const leastHollow = 4
	bar := slot
	bar.H = math.Abs(share) * slot.H / 2
	bar.Y = slot.Center().Y
	if share > 0 {
		bar.Y -= bar.H
	}
	if hollow && min(bar.W, bar.H) >= leastHollow {
		c.Fill(bar, 0, canvas.Fade(ink, 0.25))
		c.Stroke(bar, 0, 1, ink)
	} else {
		c.Fill(bar, 0, ink)
	}
}

// SwingsKey says what the graph's bars are, with their totals, at the left of r.
func SwingsKey(c *canvas.Canvas, r rect, reviewed review.Review, style canvas.Style) {
	dice, choices := reviewed.Totals()
	entry := func(label string, total float64, ink canvas.Color, hollow bool) {
		swatch := canvas.Around(r.CutLeft(14).At(0.3, 0.5).Add(pt{Y: 6}), 8, 24)
		drawSwing(c, swatch, 1, ink, hollow)
		c.Flow(&r, label+" "+review.Points(total)+"     ", style.In(ink))
	}
	entry("Dice", dice, diceInk, true)
	entry("Choices", choices, choicesInk, false)
}
