package duel

import (
	"fmt"
	"math"
	"time"

	"mechduel/game/advice"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const threatLegend = "While you plan a move, each hex in reach shows the damage to expect there " +
	"if the enemy stays put: green for next to none, then yellow, red at 15, and nearly black at 30."

// threatShade darkens steadily as the damage grows, so that the scale reads without its colours too.
func threatShade(damage float64) canvas.Color {
	const redAt, darkestAt = 15, 30
	yellow := canvas.RGB(0xffe066)
	red := canvas.RGB(0xe02b20)
	switch {
	case math.Round(damage) == 0:
		return canvas.RGB(0xb4ffc0)
	case damage < redAt:
		return canvas.Mix(yellow, red, damage/redAt)
	}
	return canvas.Mix(red, canvas.RGB(0x30041c), min(1, (damage-redAt)/(darkestAt-redAt)))
}

// dangersInReach is worked out once for each way of moving that the player asks for, a little in each frame.
func (m *movePlanner) dangersInReach(u *widget.UI) []advice.Danger {
	const slice = 10 * time.Millisecond
	switch {
	case m.dangers != nil:
	case m.pinned == rules.Jump:
		m.dangers = m.planner.JumpSurvey()
	default:
		m.dangers = m.planner.Survey(m.gaits())
	}
	for began := time.Now(); !m.dangers.Done() && time.Since(began) < slice; {
		m.dangers.Step()
	}
	u.Unsettled = u.Unsettled || !m.dangers.Done()
	return m.dangers.Dangers
}

// drawThreat shades each hex in reach by its danger and, if there is room, writes the figure in it.
func (m *movePlanner) drawThreat(u *widget.UI) {
	const smallestLabelled, wash = 12, 0.6
	radius := m.arena.Radius()
	for _, danger := range m.dangersInReach(u) {
		shade := threatShade(danger.Damage)
		m.arena.Shade(u.Canvas, danger.Hex, canvas.Fade(shade, wash))
		if radius >= smallestLabelled {
			ink := canvas.White
			if danger.Damage < 10 {
				ink = widget.OnAccent
			}
			style := canvas.Style{Size: 11, Bold: true, Color: ink, Align: canvas.Middle}
			u.Text(canvas.Around(m.arena.Center(danger.Hex), 2*radius, radius), fmt.Sprintf("%.0f", danger.Damage), style)
		}
	}
}
