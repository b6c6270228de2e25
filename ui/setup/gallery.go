package setup

import (
	"fmt"
	"sync"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/render"
	"mechduel/ui/widget"
)

var arenaBlurbs = map[string]string{
	"steiner":  "Open sand, with walls and pylons that rise and sink.",
	"davion":   fmt.Sprintf("Ice, a hill and a frozen crevasse, at %d below.", -game.UsualCold),
	"factory":  "Floors, ramps, elevators and a bridge.",
	"ishiyama": "Tunnels that you lay, with mines, pits and rockfalls.",
	"jungle":   "Woods, a river and the falls. You pick two of its three parts.",
	"city":     "Streets, bridges and buildings to go through.",
	"olympiad": "House rules: gas tanks, a silo, lifts and crates.",
	"practice": "A little of every ordinary terrain.",
}

// usualSheets holds each built-in sheet as it is first shown, so that its thumbnail is drawn once.
var usualSheets = sync.OnceValue(func() []*maps.Sheet {
	var sheets []*maps.Sheet
	for _, key := range maps.Keys() {
		sheets = append(sheets, maps.BuiltIn(key).Usual())
	}
	return sheets
})

// Gallery shows the built-in mapsheets, in rows that it cuts off r. It calls pick with any that the player picks.
func Gallery(u *widget.UI, r *rect, chosen *maps.Sheet, pick func(*maps.Sheet)) {
	const leastWidth, height = 145, 220
	nextCell := widget.Cells(r, widget.Across(*r, leastWidth, 4), height, widget.Gap)
	for i, key := range maps.Keys() {
		sheet := maps.BuiltIn(key)
		card := nextCell().Inset(0, widget.Gap/2)
		if u.Button(card, widget.Button{Name: sheet.Name, Selected: sheet == chosen}) || u.Pressed(widget.NumberKey(i)) {
			pick(sheet)
		}
		card = card.Inset(widget.Gap+2, widget.Gap)
		blurbHeight := max(2*widget.Small.Leading(), u.ParagraphHeight(arenaBlurbs[key], card.W, widget.Small))
		words := card.CutBottom(widget.Label.Leading() + blurbHeight)
		render.Thumbnail(u.Canvas, card.Inset(0, 2), usualSheets()[i])
		title := words.CutTop(widget.Label.Leading())
		if !u.Compact() {
			u.KeyCap(new(title.CutRight(18)), widget.NumberKey(i), widget.Dim)
		}
		u.Text(title, sheet.Name, widget.Label)
		u.Paragraph(&words, arenaBlurbs[key], widget.Small)
	}
}

// GenerateActions are the buttons that make a new battlefield, and call use with it.
func (l *Lobby) GenerateActions(use func(*maps.Sheet)) []widget.Action {
	button := func(kind generate.Kind, key widget.Key) widget.Action {
		const seeds = 100_000
		made := widget.NewAction("Generate "+string(kind), key, func() {
			use(generate.Battlefield(kind, l.shell.Platform.Seed()%seeds))
		})
		made.Repeats = true
		return made.WithTip("A new one each time, from the terrain tables.")
	}
	return []widget.Action{button(generate.Country, "C"), button(generate.Town, "T")}
}
