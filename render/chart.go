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
	plots := make([]Plot, len(series))
	for i, s := range series {
		plots[i].Team = s.Team
		for _, value := range s.Values {
			plots[i].Values = append(plots[i].Values, float64(value))
		}
	}
	drawPlots(c, r, 0, plots)
}

// Plot is a named line, in some team's colour and with its badge.
type Plot struct {
	Name   string
	Team   game.Team
	Values []float64
}

// Plots is Chart for lines that begin at some index, with a key to them on top.
func Plots(c *canvas.Canvas, r rect, first int, plots []Plot) {
	key := r.CutTop(22)
	for _, p := range plots {
		FlowName(c, &key, p.Team, p.Name+"     ", canvas.Style{Size: 12.5, Bold: true, Color: TeamText(p.Team)})
	}
	drawPlots(c, r, first, plots)
}

func drawPlots(c *canvas.Canvas, r rect, first int, plots []Plot) {
	const gridLines = 4
	style := canvas.Style{Size: 11, Color: canvas.RGB(0x9ca5b5)}
	highest := 1.0
	last := 1
	for _, p := range plots {
		highest = max(highest, slices.Max(p.Values))
		last = max(last, len(p.Values)-1)
	}
	step := (int(highest)/gridLines/5 + 1) * 5 // between grid lines, in fives
	stepsPerLabel := last/8 + 1
	stepsPerBadge := last/4 + 1
	r.CutTop(6)
	r.CutRight(10)
	axis := r.CutBottom(18)
	figures := r.CutLeft(28)
	at := func(index int, value float64) pt {
		return r.At(float64(index)/float64(last), 1-value/float64(step*gridLines))
	}
	for i := range gridLines + 1 {
		y := at(0, float64(i*step)).Y
		c.Fill(rect{X: r.X, Y: y, W: r.W, H: 1}, 0, canvas.RGB(0x333b4a))
		c.Text(rect{X: figures.X, Y: y - 7, W: figures.W - 5, H: 14}, fmt.Sprint(i*step), style.Right())
	}
	for index := 0; index <= last; index += stepsPerLabel {
		under := pt{X: at(index, 0).X, Y: axis.Center().Y + 2}
		c.Text(canvas.Around(under, 30, axis.H), fmt.Sprint(index), style.Centered())
	}
	for n, p := range plots {
		for i := first + 1; i < len(p.Values); i++ {
			c.Line(at(i-1, p.Values[i-1]), at(i, p.Values[i]), 2, TeamColor(p.Team))
			// Each line has its badges at other steps, so that two that coincide both show.
			if fromEnd := len(p.Values) - 1 - i; fromEnd%stepsPerBadge == n%stepsPerBadge {
				Badge(c, at(i, p.Values[i]), 10, p.Team, TeamText(p.Team))
			}
		}
	}
}
