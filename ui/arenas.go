package ui

import (
	"fmt"
	"slices"
	"sync"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/scenario"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

var arenaBlurbs = map[string]string{
	"steiner":  "Open sand, with walls and pylons that rise and sink.",
	"davion":   "Ice, a hill and a frozen crevasse, at 40 below.",
	"factory":  "Floors, ramps, elevators and a bridge.",
	"ishiyama": "Tunnels that you lay, with mines, pits and rockfalls.",
	"jungle":   "Woods, a river and the falls. You pick two of its three parts.",
	"city":     "Streets, bridges and buildings to go through.",
	"olympiad": "House rules: gas tanks, a silo, lifts and crates.",
	"practice": "A little of every ordinary terrain.",
}

// usualSheets holds each built-in sheet as it is first shown, so that its thumbnail is drawn once.
var usualSheets = sync.OnceValue(func() (sheets []*maps.Sheet) {
	for _, key := range maps.Keys() {
		sheets = append(sheets, maps.BuiltIn(key).Usual())
	}
	return sheets
})

// sheetGallery shows the built-in mapsheets, and returns the one just picked, if any.
func sheetGallery(u *widget.UI, r rect, chosen *maps.Sheet) (picked *maps.Sheet) {
	const across = 4
	keys := maps.Keys()
	height := r.H / float64((len(keys)+across-1)/across)
	var cells []rect
	for i, key := range keys {
		if i%across == 0 {
			cells = r.CutTop(height).Inset(0, widget.Gap/2).Split(widget.Gap, across)
		}
		sheet, card := maps.BuiltIn(key), cells[i%across]
		if u.Button(card, widget.Button{Name: sheet.Name, Selected: sheet == chosen}) || u.Pressed(widget.Key(fmt.Sprint(i+1))) {
			picked = sheet
		}
		card = card.Inset(widget.Gap+2, widget.Gap)
		words := card.CutBottom(widget.Label.Leading() + 2*widget.Small.Leading())
		render.Thumbnail(u.Canvas, card.Inset(0, 2), usualSheets()[i])
		title := words.CutTop(widget.Label.Leading())
		hint := title.CutRight(18)
		u.KeyCap(&hint, widget.Key(fmt.Sprint(i+1)), widget.Dim)
		u.Text(title, sheet.Name, widget.Label)
		u.Paragraph(&words, arenaBlurbs[key], widget.Small)
	}
	return picked
}

// useSheet moves the set-up to another map, where nobody has a hex yet.
func (a *App) useSheet(sheet *maps.Sheet) {
	d := &a.draft
	d.Sheet, d.Celsius, d.Simulated = sheet, 0, d.Simulated && sheet.Arena != "davion"
	d.PickStarts = slices.Contains([]string{"factory", "ishiyama", "jungle"}, sheet.Arena)
	d.Entrants = slices.Clone(d.Entrants)
	for i := range d.Entrants {
		d.Entrants[i].Mech.At = maps.Position{}
	}
}

func (a *App) arenaDialog(u *widget.UI) {
	const width, height = 1160, 590
	d := &a.draft
	r := u.Modal("Choose the arena", width, height)
	footer, settings := r.CutBottom(widget.Row), r.CutBottom(2*widget.Tall+widget.Gap)
	if sheet := sheetGallery(u, r, d.Sheet); sheet != nil {
		a.useSheet(sheet)
	}
	top := settings.CutTop(widget.Tall+widget.Gap).Inset(0, widget.Gap).Columns(widget.Margin, 2, 1)
	for _, o := range game.Options() {
		if o.Arena() != "" && o.AppliesTo(d.Sheet) {
			optionBox(u, top[0], d, o)
		}
	}
	if d.Sheet.Arena != "davion" {
		if u.Checkbox(settings.Columns(widget.Margin, 2, 1)[0], "Simulated in the Davion Arena", "The Davion Arena can copy any map, and chill it.", &d.Simulated) && !d.Simulated {
			d.Celsius = 0
		}
	}
	if d.Sheet.Arena == "davion" || d.Simulated {
		top[1].CutRight(160)
		coldRow(u, top[1], d)
	}
	buttons := footer
	u.Trailing(&footer, append(a.generators(a.useSheet),
		action("Your maps…", "Y", a.showOwnMaps),
		widget.Action{Button: widget.Button{Label: "Open a map…", Key: "Ctrl+O", Tip: "A scenario, a map or a MegaMek .board."}, Do: func() { a.pick("Open a map", mapExtensions...) }},
		widget.Action{Button: widget.Button{Label: "Done", Key: widget.Escape, Look: widget.Primary}, Do: a.closeDialog},
	)...)
	if !slices.ContainsFunc(maps.Keys(), func(key string) bool { return maps.BuiltIn(key) == d.Sheet }) {
		preview := settings.CutRight(150)
		preview.Y, preview.H = preview.Y-widget.Tall+widget.Gap, preview.H+widget.Tall-2*widget.Gap
		render.Thumbnail(u.Canvas, preview, d.Sheet)
		u.Stroke(preview, widget.Corner, 1.5, widget.Accent)
		if u.Hovered(preview) || u.Hovered(buttons) {
			large := r.Inset(0, widget.Gap/2)
			u.Fill(large, widget.Corner, widget.Panel)
			render.Thumbnail(u.Canvas, large, d.Sheet)
		}
	}
	u.Text(footer, "Chosen: "+d.Venue(), widget.Label)
}

// generators are the buttons that make a new battlefield.
func (a *App) generators(use func(*maps.Sheet)) []widget.Action {
	button := func(kind generate.Kind, key widget.Key) widget.Action {
		const seeds = 100_000
		made := action("Generate "+string(kind), key, func() { use(generate.Battlefield(kind, a.platform.Seed()%seeds)) })
		made.Repeats = true
		made.Tip = "A new one each time, from the terrain tables."
		return made
	}
	return []widget.Action{button(generate.Country, "C"), button(generate.Town, "T")}
}

func coldRow(u *widget.UI, r rect, d *game.Setup) {
	cold := d.Temperature()
	if cold == 0 {
		cold = game.WarmestCold
	}
	if inspect.Figure(u, &r, "Degrees Celsius", &cold, game.ColdestCold, game.WarmestCold, 10) {
		d.Celsius = cold
	}
	u.Text(r.CutTop(widget.Small.Leading()), fmt.Sprintf("Each 'Mech sheds %d more heat a turn.", rules.Chill(cold)), widget.Small)
}

// showOwnMaps offers the maps that the player has drawn or imported, as arenas.
func (a *App) showOwnMaps() {
	const width, height = 1000, 440
	own := a.newFileList(library.Scenarios, "map", "you have drawn or imported no map yet")
	sheets := map[string]*maps.Sheet{}
	use := func(item library.Item) {
		a.withScenario(item, func(s game.Setup, _ string) {
			a.useSheet(s.Sheet)
			a.closeDialog()
		})
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Your maps", width, height)
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Margin)
		columns := r.Columns(2*widget.Margin, 2, 3)
		opened := own.draw(u, columns[0])
		choose := foremost(own.action("Fight here", widget.Enter, use))
		if choose.Refusal == nil {
			a.previewMap(u, columns[1], own.shown[own.selected], sheets)
		}
		if opened {
			choose.Do()
		}
		u.Trailing(&footer, a.dismiss("Back"), choose)
	}))
	own.refresh()
}

// previewMap draws a stored map, which it reads only if it is not among those already read.
func (a *App) previewMap(u *widget.UI, r rect, item library.Item, read map[string]*maps.Sheet) {
	sheet, tried := read[item.File]
	if !tried {
		if s, err := scenario.Load(a.platform.Files, item.File, a.roster); err == nil {
			sheet = s.Sheet.Usual()
		}
		read[item.File] = sheet
	}
	if sheet != nil {
		render.Thumbnail(u.Canvas, r, sheet)
	}
}
