package render

import (
	"fmt"
	"math"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
)

// DieFace draws a die in a square, with a number on it.
func DieFace(c *canvas.Canvas, face rect, number string, opacity float64) {
	c.Fill(face, 3, canvas.Fade(Paper, opacity))
	c.Text(face, number, canvas.Style{Size: 12, Bold: true, Color: canvas.Fade(Ink, opacity), Align: canvas.Middle})
}

// showDice puts a shot's roll under the unit that fired, as the shot lands. Past a few, only the log has them.
func (st *stager) showDice(e game.Shot, to maps.Hex) {
	const (
		mostRows  = 5
		rowHeight = 24
		diceTicks = 100
	)
	at := st.where[e.Unit]
	team := st.before.Units[e.Unit].Team
	row := st.diceRows[at]
	if row >= mostRows {
		return
	}
	st.diceRows[at]++
	draw := func(c *canvas.Canvas, a *Arena, t float64) {
		const halfWidth = 100
		underNamePlate := a.Radius()*1.55*a.squash() + namePlateHeight + 0.6*rowHeight
		center := a.Center(at).Add(pt{Y: underNamePlate + float64(row)*rowHeight})
		// At close quarters each side's dice keep to its own side.
		if apart := a.Center(at).Sub(a.Center(to)); apart.Len() < 2*halfWidth {
			center.X += math.Copysign(halfWidth-math.Abs(apart.X)/2, apart.X+apart.Y/1000)
		}
		center.X = max(a.view.X+halfWidth, min(a.view.Right()-halfWidth, center.X))
		drawRoll(c, center, team, e, min(1, 6*(1-t)))
	}
	st.effects = append(st.effects, effect{st.reserve(st.impact, diceTicks), draw})
}

// drawRoll says what a shot needed, what the dice gave, and whether it hit.
func drawRoll(c *canvas.Canvas, center pt, team game.Team, e game.Shot, opacity float64) {
	const dieSize, spacing, height = 16, 4, 22
	words := canvas.Style{Size: 13, Color: canvas.Fade(chalk, opacity)}
	needs := fmt.Sprintf("%s needs %d", e.Weapon, e.Need)
	verdict := "MISS"
	verdictStyle := words.Strong().In(canvas.Fade(Alarm, opacity))
	if e.Hit {
		verdict = "HIT"
		verdictStyle.Color = canvas.Fade(canvas.RGB(0x7be495), opacity)
	}
	var faces []string
	for _, die := range e.Dice {
		if die > 0 {
			faces = append(faces, fmt.Sprint(die))
		}
	}
	needsWidth := BadgeWidth(words) + c.Measure(needs, words) + spacing
	diceWidth := float64(len(faces)) * (dieSize + spacing)
	strip := canvas.Around(center, needsWidth+diceWidth+c.Measure(verdict, verdictStyle)+4*spacing+1, height)
	c.Fill(strip, 4, canvas.Fade(plateColor, opacity))
	strip = strip.Inset(2*spacing, 0)
	FlowName(c, new(strip.CutLeft(needsWidth)), team, needs, words.In(canvas.Fade(TeamText(team), opacity)))
	for _, number := range faces {
		DieFace(c, canvas.Around(strip.CutLeft(dieSize).Center(), dieSize, dieSize), number, opacity)
		strip.CutLeft(spacing)
	}
	c.Text(strip, verdict, verdictStyle)
}
