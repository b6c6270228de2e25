package canvas

import (
	"image"
	"image/color"
	"testing"
)

func TestARasterizerPaintsEachKindOfOp(t *testing.T) {
	c := New()
	c.Reset(image.Pt(100, 100), 1)
	var ground Layer
	c.Cached(&ground, c.Bounds(), true, func() { c.Fill(c.Bounds(), 0, RGB(0x000064)) })
	c.Clipped(Rect{0, 0, 10, 100}, func() { c.Fill(Rect{0, 0, 20, 20}, 0, Fade(RGB(0xff0000), 0.4)) })
	c.Line(Pt{30, 10}, Pt{70, 50}, 5, RGB(0x00ff00))
	c.Polygon([]Pt{{80, 0}, {100, 0}, {100, 20}}, White)
	c.Text(Rect{0, 60, 100, 40}, "I", Style{Size: 40, Bold: true, Color: White})
	frame := new(Rasterizer).Paint(c)

	blue, white := color.RGBA{B: 100, A: 255}, color.RGBA{255, 255, 255, 255}
	for at, want := range map[image.Point]color.RGBA{
		{5, 5}:   {R: 102, B: 60, A: 255}, // four tenths of the red, over six of the blue
		{15, 5}:  blue,
		{50, 30}: {G: 255, A: 255},
		{65, 15}: blue,
		{96, 4}:  white,
		{84, 16}: blue,
		{5, 80}:  white,
	} {
		if got := frame.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, not %v", at, got, want)
		}
	}
}
