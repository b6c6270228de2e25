package render

import (
	"fmt"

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
	const lineHeight = 12.5
	r = r.Inset(0, lineHeight/2)
	margin := r.CutLeft(24)
	tube := r.CutLeft(18)
	level := func(h rules.Heat) float64 {
		return tube.Bottom() - tube.H*min(1, float64(h)/float64(scales.Hottest()))
	}
	fillTo := func(h rules.Heat, color canvas.Color) {
		c.Clipped(rect{X: tube.X, Y: level(h), W: tube.W, H: tube.H}, func() { c.Fill(tube, 4, color) })
	}
	warmth := func(h rules.Heat) canvas.Color { return canvas.Mix(canvas.RGB(0xd6921c), RedInk, float64(h-20)/50) }
	c.Fill(tube, 4, Blank)
	fillTo(max(heat, forecast), canvas.Fade(warmth(max(heat, forecast)), 0.35))
	fillTo(min(heat, forecast), warmth(heat))
	c.Stroke(tube, 4, 1, Ink)

	// Labels sit by their marks, pushed apart where the marks crowd.
	scale := scales.Heat
	ys := make([]float64, len(scale))
	for i, floor := len(scale)-1, tube.Y; i >= 0; i-- {
		ys[i] = max(level(scale[i].Heat), floor)
		floor = ys[i] + min(lineHeight, tube.H/float64(len(scale)))
	}
	effects := scales.HeatEffects(forecast)
	for i, b := range scale {
		style := canvas.Style{Size: 11.5, Color: FaintInk}
		figure := style.Strong().In(Ink).Right()
		if b.InForce(effects) {
			style = style.Strong().In(RedInk)
			figure = figure.In(RedInk)
		}
		mark := level(b.Heat)
		c.Fill(rect{X: tube.X, Y: mark - 0.5, W: tube.W, H: 1}, 0, canvas.Fade(Ink, 0.3))
		c.Line(pt{X: tube.Right(), Y: mark}, pt{X: tube.Right() + 7, Y: ys[i]}, 1, canvas.Fade(Ink, 0.35))
		row := rect{X: r.X + 5, Y: ys[i] - lineHeight/2, W: r.W - 5, H: lineHeight}
		c.Text(row.CutLeft(20), fmt.Sprint(b.Heat), figure)
		row.CutLeft(4)
		c.Text(row, b.String(), style)
	}

	reading := func(h rules.Heat, y float64, color canvas.Color) {
		c.Fill(rect{X: tube.X - 3, Y: level(h) - 1, W: tube.W + 3, H: 2}, 0, color)
		c.Text(
			rect{X: margin.X - 8, Y: y - 7, W: margin.W + 3, H: 14},
			fmt.Sprint(h),
			canvas.Style{Size: 12.5, Bold: true, Color: color, Align: canvas.End},
		)
	}
	reading(heat, level(heat), Ink)
	apart := level(heat) - lineHeight
	switch {
	case forecast > heat:
		reading(forecast, min(level(forecast), apart), RedInk)
	case forecast < heat:
		reading(forecast, max(level(forecast), apart+2*lineHeight), GreenInk)
	}
}
