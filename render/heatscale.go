package render

import (
	"fmt"
	"slices"

	"mechduel/render/canvas"
	"mechduel/rules"
)

// HeatScale draws the heat scale, filled to the present heat, with the forecast
// for the end of the turn marked on it.
func HeatScale(c *canvas.Canvas, r rect, heat, forecast rules.Heat) {
	HeatScaleOf(c, r, rules.DuelScales(), heat, forecast)
}

// HeatScaleOf is HeatScale for any rule set's scale.
func HeatScaleOf(c *canvas.Canvas, r rect, scales *rules.Scales, heat, forecast rules.Heat) {
	r = r.Inset(0, heatLineHeight/2)
	t := thermometer{c: c, scales: scales}
	t.margin = r.CutLeft(24)
	t.tube = r.CutLeft(18)
	t.drawTube(heat, forecast)
	t.drawBenchmarks(r, forecast)

	t.drawReading(heat, t.y(heat), Ink)
	// The forecast's figure keeps a line clear of the present one's.
	lineAbove := t.y(heat) - heatLineHeight
	lineBelow := lineAbove + 2*heatLineHeight
	switch {
	case forecast > heat:
		t.drawReading(forecast, min(t.y(forecast), lineAbove), RedInk)
	case forecast < heat:
		t.drawReading(forecast, max(t.y(forecast), lineBelow), GreenInk)
	}
}

const heatLineHeight = 12.5

// thermometer is a heat scale being drawn: a tube, with a margin on its left for readings.
type thermometer struct {
	c            *canvas.Canvas
	scales       *rules.Scales
	margin, tube rect
}

// y is how far up the tube some heat reaches.
func (t thermometer) y(heat rules.Heat) float64 {
	return t.tube.Bottom() - t.tube.H*t.scales.HeatShare(heat)
}

func (t thermometer) color(heat rules.Heat) canvas.Color {
	return canvas.Mix(canvas.RGB(0xd6921c), RedInk, (duelHeat(t.scales, heat)-20)/50)
}

// drawTube fills the tube, faintly between the present heat and the forecast.
func (t thermometer) drawTube(heat, forecast rules.Heat) {
	higher := max(heat, forecast)
	t.c.Fill(t.tube, 4, Blank)
	t.fillTo(higher, canvas.Fade(t.color(higher), 0.35))
	t.fillTo(min(heat, forecast), t.color(heat))
	t.c.Stroke(t.tube, 4, 1, Ink)
}

func (t thermometer) fillTo(heat rules.Heat, color canvas.Color) {
	filled := t.tube
	filled.Y = t.y(heat)
	t.c.Clipped(filled, func() { t.c.Fill(t.tube, 4, color) })
}

// labelYs puts each benchmark's label by its mark, pushed down where the marks crowd.
func (t thermometer) labelYs() []float64 {
	benchmarks := t.scales.Heat
	spacing := min(heatLineHeight, t.tube.H/float64(len(benchmarks)))
	ys := make([]float64, len(benchmarks))
	firstFree := t.tube.Y
	for i, benchmark := range slices.Backward(benchmarks) {
		ys[i] = max(t.y(benchmark.Heat), firstFree)
		firstFree = ys[i] + spacing
	}
	return ys
}

// drawBenchmarks marks each benchmark on the tube and labels it in r, in red if the forecast puts it in force.
func (t thermometer) drawBenchmarks(r rect, forecast rules.Heat) {
	c, tube := t.c, t.tube
	ys := t.labelYs()
	effects := t.scales.HeatEffects(forecast)
	for i, benchmark := range t.scales.Heat {
		style := canvas.Style{Size: 11.5, Color: FaintInk}
		figure := style.Strong().In(Ink).Right()
		if benchmark.InForce(effects) {
			style = style.Strong().In(RedInk)
			figure = figure.In(RedInk)
		}
		mark := t.y(benchmark.Heat)
		c.Fill(rect{X: tube.X, Y: mark - 0.5, W: tube.W, H: 1}, 0, canvas.Fade(Ink, 0.3))
		c.Line(pt{X: tube.Right(), Y: mark}, pt{X: tube.Right() + 7, Y: ys[i]}, 1, canvas.Fade(Ink, 0.35))
		row := rect{X: r.X + 5, Y: ys[i] - heatLineHeight/2, W: r.W - 5, H: heatLineHeight}
		c.Text(row.CutLeft(20), fmt.Sprint(benchmark.Heat), figure)
		row.CutLeft(4)
		c.Text(row, benchmark.String(), style)
	}
}

// drawReading rules a line across the tube at some heat, and writes the figure in the margin at y.
func (t thermometer) drawReading(heat rules.Heat, y float64, color canvas.Color) {
	t.c.Fill(rect{X: t.tube.X - 3, Y: t.y(heat) - 1, W: t.tube.W + 3, H: 2}, 0, color)
	box := rect{X: t.margin.X - 8, Y: y - 7, W: t.margin.W + 3, H: 14}
	t.c.Text(box, fmt.Sprint(heat), canvas.Style{Size: 12.5, Bold: true, Color: color, Align: canvas.End})
}
