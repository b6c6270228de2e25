package render

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/render/canvas"
)

// Series is one unit's figure for each turn, from turn 0.
type Series struct {
	Team   game.Team
	Values []int
}

// Chart plots figures by turn. Each line carries its team's badge, so colour is not needed.
func Chart(c *canvas.Canvas, r rect, series []Series) {
	const gridLines = 4
	style := canvas.Style{Size: 11, Color: canvas.RGB(0x9ca5b5)}
	highest := 1
	turns := 1
	for _, s := range series {
		highest = max(highest, slices.Max(s.Values))
		turns = max(turns, len(s.Values)-1)
	}
	step := (highest/gridLines/5 + 1) * 5 // between grid lines, in fives
	turnsPerLabel := turns/8 + 1
	turnsPerBadge := turns/4 + 1
	r.CutTop(6)
	r.CutRight(10)
	axis := r.CutBottom(18)
	figures := r.CutLeft(28)
	at := func(turn, value int) pt {
		return r.At(float64(turn)/float64(turns), 1-float64(value)/float64(step*gridLines))
	}
	for i := range gridLines + 1 {
		y := at(0, i*step).Y
		c.Fill(rect{X: r.X, Y: y, W: r.W, H: 1}, 0, canvas.RGB(0x333b4a))
		c.Text(rect{X: figures.X, Y: y - 7, W: figures.W - 5, H: 14}, fmt.Sprint(i*step), style.Right())
	}
	for turn := 0; turn <= turns; turn += turnsPerLabel {
		under := pt{X: at(turn, 0).X, Y: axis.Center().Y + 2}
		c.Text(canvas.Around(under, 30, axis.H), fmt.Sprint(turn), style.Centered())
	}
	for _, s := range series {
		for turn := 1; turn < len(s.Values); turn++ {
			c.Line(at(turn-1, s.Values[turn-1]), at(turn, s.Values[turn]), 2, TeamColor(s.Team))
			turnsFromEnd := len(s.Values) - 1 - turn
			if turnsFromEnd%turnsPerBadge == 0 {
				Badge(c, at(turn, s.Values[turn]), 10, s.Team, TeamText(s.Team))
			}
		}
	}
}
