// Package paintshop is the dialog in which a 'Mech is given two colours and a pattern.
package paintshop

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/livery"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

var tins = []livery.Color{
	0xe8552d, 0xa82020, 0xf08a24, 0xe3bd2e, 0xc9b384, 0x7a5634, 0x45b35a, 0x4d6238, 0x27bdb5,
	0x8cc4f0, 0x2f8fe8, 0x24407e, 0xa070e8, 0x5a2a78, 0xf07ab8, 0xe6e2d8, 0x8a919e, 0x2a2d35,
}

type shop struct {
	design *rules.Design
	team   game.Team
	paint  *livery.Livery
}

// Show opens the dialog. It changes the paint as the player works.
func Show(sh *shell.Shell, design *rules.Design, team game.Team, paint *livery.Livery) {
	s := shop{design: design, team: team, paint: paint}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		plain := widget.NewAction("Side's colors", "", func() { *paint = livery.Livery{} })
		preview := widget.Column{Weight: 2, Draw: func(r *rect) { s.drawPreview(u, r) }}
		choices := widget.Column{Weight: 3, Draw: func(r *rect) { s.drawChoices(u, r) }}
		return widget.Dialog{
			Title:   "Paint the " + design.Chassis,
			Width:   860,
			Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, preview, choices) },
			Buttons: []widget.Action{plain, sh.Dismiss("Done").AsPrimary()},
			Note:    "If two sides would look alike, the second's paint is changed for that duel.",
		}
	})
}

func (s shop) drawPreview(u *widget.UI, r *rect) {
	height := r.W
	if u.Compact() {
		height = 170
	}
	render.Portrait{Design: s.design, Team: s.team, Paint: *s.paint}.Draw(u.Canvas, r.CutTop(height))
}

func (s shop) drawChoices(u *widget.UI, r *rect) {
	before := s.paint.OrSide(int(s.team))
	chosen := before
	drawTins(u, r, "main", &chosen.Main)
	drawTins(u, r, "second", &chosen.Trim)
	var patterns []string
	for pattern := range livery.Patterns {
		patterns = append(patterns, narrate.Capital(pattern.String()))
	}
	u.Text(r.CutTop(widget.Row), "PATTERN", widget.Caption)
	u.Toolbars(r, widget.Row, widget.Choices("pattern", &chosen.Pattern, patterns...)...)
	u.Text(r.CutTop(widget.Row), "OR A STABLE'S LIVERY", widget.Caption)
	outfits := slices.Concat(world.Stables(), world.Cooperatives())
	next := swatchCells(u, r, len(outfits))
	for _, outfit := range outfits {
		cell := next()
		u.Explain(cell, func() widget.Card { return widget.Card{Text: outfit.Name} })
		if swatch(u, outfit.Name, cell, outfit.Livery(), chosen == outfit.Livery()) {
			chosen = outfit.Livery()
		}
	}
	if chosen != before {
		*s.paint = chosen
	}
}

// swatchCells gives the room for one swatch at each call, in rows of at most so many that it cuts off r.
func swatchCells(u *widget.UI, r *rect, most int) (next func() rect) {
	const between = 2
	size := u.AtLeastTarget(38) + between
	return widget.Cells(r, widget.Across(*r, size, most), size, 0)
}

func drawTins(u *widget.UI, r *rect, which string, chosen *livery.Color) {
	u.Text(r.CutTop(widget.Row), strings.ToUpper(which)+" COLOR", widget.Caption)
	next := swatchCells(u, r, len(tins)/2)
	for _, tin := range tins {
		if swatch(u, fmt.Sprint(which, " ", tin), next(), livery.Livery{Main: tin, Trim: tin}, tin == *chosen) {
			*chosen = tin
		}
	}
}

// swatch is a button that shows two colours. It reports whether it was used.
func swatch(u *widget.UI, name string, r rect, paint livery.Livery, selected bool) bool {
	used := u.Button(r.Inset(1, 1), widget.Button{Name: name, Selected: selected, Repeats: true})
	face := r.Inset(5, 5)
	u.Fill(face, 2, canvas.RGB(uint32(paint.Main)))
	u.Fill(face.CutBottom(face.H/3), 0, canvas.RGB(uint32(paint.Trim)))
	return used
}
