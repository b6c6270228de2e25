// Package render draws a duel and animates its events. It changes nothing.
package render

import (
	"math"

	"mechduel/game"
	"mechduel/render/canvas"
	"mechduel/rules/livery"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// The colours of the arena's markings.
var (
	Night = canvas.RGB(0x0e1116)
	Amber = canvas.RGB(0xf2a833)
	Alarm = canvas.RGB(0xff5a45)
	chalk = canvas.RGB(0xf4f1e8)
	// plateColor lies behind names and captions.
	plateColor = canvas.Fade(canvas.RGB(0x12151b), 0.9)
)

// The colours of the record sheet.
var (
	Paper     = canvas.RGB(0xefe9da)
	PaperEdge = canvas.RGB(0xdcd4c0)
	Blank     = canvas.RGB(0xfdfbf4)
	Ink       = canvas.RGB(0x1d2026)
	FaintInk  = canvas.RGB(0x6b675c)
	RedInk    = canvas.RGB(0xb8231a)
	GreenInk  = canvas.RGB(0x2f7a36)
	Marker    = canvas.RGB(0xf4d9a4)
)

// TeamColor is a team's paint.
func TeamColor(t game.Team) canvas.Color { return canvas.RGB(uint32(livery.SideColor(int(t)))) }

// TeamText is a team's colour, light enough to read on the dark chrome.
func TeamText(t game.Team) canvas.Color { return canvas.Mix(TeamColor(t), canvas.White, 0.28) }

// TeamInk is a team's colour, dark enough to read on paper.
func TeamInk(t game.Team) canvas.Color { return canvas.Mix(TeamColor(t), Ink, 0.35) }

// Badge draws a team's shape, which tells the sides apart without colour.
func Badge(c *canvas.Canvas, at pt, size float64, t game.Team, color canvas.Color) {
	r := size / 2
	switch t {
	case 0: // a triangle
		c.Polygon(canvas.Regular(at.Add(pt{Y: r * 0.27}), r*1.15, 3, 0), color)
	case 1: // a diamond
		c.Polygon(canvas.Regular(at, r*1.08, 4, 0), color)
	case 2: // a square
		c.Fill(canvas.Around(at, size*0.82, size*0.82), 0, color)
	case 3:
		c.Disc(at, r*0.92, color)
	case 4: // a triangle, point down
		c.Polygon(canvas.Regular(at.Sub(pt{Y: r * 0.27}), r*1.15, 3, math.Pi), color)
	case 5: // a cross
		c.Fill(canvas.Around(at, size, size/3), 0, color)
		c.Fill(canvas.Around(at, size/3, size), 0, color)
	case 6:
		star := canvas.Regular(at, r*1.2, 10, 0)
		for i := 1; i < len(star); i += 2 {
			star[i] = at.Lerp(star[i], 0.45)
		}
		c.Polygon(star, color)
	default:
		c.Ring(at, r, size/4.5, color)
	}
}

// BadgeWidth is the room that FlowName gives a badge, for text of some size.
func BadgeWidth(style canvas.Style) float64 { return style.Size * 1.05 }

// FlowName draws a team's badge and some text at the left of r, and cuts them off r.
func FlowName(c *canvas.Canvas, r *rect, t game.Team, text string, style canvas.Style) {
	Badge(c, r.CutLeft(BadgeWidth(style)).At(0.38, 0.5), style.Size*0.72, t, style.Color)
	c.Flow(r, text, style)
}
