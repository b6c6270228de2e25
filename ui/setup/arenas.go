package setup

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/scenario"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// arenaDialog chooses the draft's arena, and the options that go with it.
type arenaDialog struct {
	lobby *Lobby
	// enlarged is set while the player points at a map of their own, or at a button that makes one.
	enlarged bool
}

func (l *Lobby) showArenas() { l.shell.Dialog((&arenaDialog{lobby: l}).describe) }

func (d *arenaDialog) describe(u *widget.UI) widget.Dialog {
	l := d.lobby
	// The buttons are drawn after the body, so it learns of their being pointed at a frame later.
	enlarged := d.enlarged
	d.enlarged = false
	buttons := l.GenerateActions(l.UseSheet)
	for i := range buttons {
		buttons[i].Hover = func() {
			d.enlarged = true
			u.Unsettled = u.Unsettled || !enlarged
		}
	}
	buttons = append(buttons,
		l.smallArenaAction(),
		widget.NewAction("Your maps…", "Y", l.showOwnMaps),
		l.files.PickMapAction("Open a map…", "Open a map"),
	)
	done := l.shell.Dismiss("Done").AsPrimary()
	dialog := widget.Dialog{
		Title:   "Choose the arena",
		Width:   1160,
		Body:    func(r *rect) { d.draw(u, r, enlarged) },
		Buttons: append(buttons, done),
		Note:    "Chosen: " + l.Draft.Venue(),
	}
	// So many buttons at its foot would leave the gallery little room.
	if u.Compact() {
		dialog.Buttons = []widget.Action{done}
		dialog.Body = func(r *rect) {
			u.Toolbars(r, widget.Row, widget.Centered(buttons)...)
			r.CutTop(widget.Gap)
			d.draw(u, r, false)
		}
	}
	return dialog
}

// smallArenaAction steps through the arenas for Class One bouts.
func (l *Lobby) smallArenaAction() widget.Action {
	keys := maps.SmallKeys()
	now := slices.IndexFunc(keys, func(key string) bool { return maps.BuiltIn(key) == l.Draft.Sheet })
	next := widget.NewAction("Class One", "O", func() { l.UseSheet(maps.BuiltIn(keys[(now+1)%len(keys)])) })
	next.Repeats = true
	next.Selected = now >= 0
	return next.WithTip("A small arena, for exoskeletons. Press again for another.")
}

func (d *arenaDialog) draw(u *widget.UI, r *rect, enlarged bool) {
	const previewHeight = 104
	draft := &d.lobby.Draft
	ownMap := !slices.ContainsFunc(maps.Keys(), func(key string) bool { return maps.BuiltIn(key) == draft.Sheet })
	if ownMap && u.Compact() {
		drawPreview(u, r.CutTop(2*previewHeight), draft.Sheet)
	}
	gallery := *r
	Gallery(u, r, draft.Sheet, d.lobby.UseSheet)
	gallery.H = r.Y - gallery.Y
	r.CutTop(widget.Gap)

	options := widget.Column{Weight: 8, Draw: func(r *rect) { drawArenaOptions(u, r, draft) }}
	cold := widget.Column{Weight: 3, Draw: func(r *rect) { drawCold(u, r, draft) }}
	if u.Compact() {
		u.Columns(r, widget.Margin, options, cold)
		return
	}
	preview := widget.Column{Weight: 2, Draw: func(r *rect) {
		small := r.CutTop(previewHeight)
		if !ownMap {
			return
		}
		drawPreview(u, small, draft.Sheet)
		if enlarged || u.Hovered(small) {
			u.Fill(gallery, widget.Corner, widget.Panel)
			render.Thumbnail(u.Canvas, gallery, draft.Sheet)
		}
	}}
	u.Columns(r, widget.Margin, options, cold, preview)
}

func drawPreview(u *widget.UI, r rect, sheet *maps.Sheet) {
	render.Thumbnail(u.Canvas, r, sheet)
	u.Stroke(r, widget.Corner, 1.5, widget.Accent)
}

func drawArenaOptions(u *widget.UI, r *rect, d *game.Setup) {
	for _, o := range game.Options() {
		if o.Arena() != "" && o.AppliesTo(d.Sheet) {
			drawOption(u, r, d, o)
			r.CutTop(widget.Gap)
		}
	}
	if game.TraitsOf(d.Sheet).UsualCold != 0 {
		return
	}
	const about = "The Davion Arena can copy any map, and chill it."
	toggled := u.Option(r, "Simulated in the Davion Arena", about, &d.Simulated)
	if toggled && !d.Simulated {
		d.Celsius = 0
	}
}

// drawCold sets the temperature, where the arena can be chilled.
func drawCold(u *widget.UI, r *rect, d *game.Setup) {
	if game.TraitsOf(d.Sheet).UsualCold == 0 && !d.Simulated {
		return
	}
	cold := d.Temperature()
	if cold == 0 {
		cold = game.WarmestCold
	}
	if inspect.Figure(u, r, "Degrees Celsius", &cold, game.ColdestCold, game.WarmestCold, 10) {
		d.Celsius = cold
	}
	u.Paragraph(r, fmt.Sprintf("Each 'Mech sheds %d more heat a turn.", rules.Chill(cold)), widget.Small)
}

// showOwnMaps offers the maps that the player has drawn or imported, as arenas.
func (l *Lobby) showOwnMaps() {
	own := l.files.NewList(library.Scenarios, "map", "you have drawn or imported no map yet")
	read := map[string]*maps.Sheet{}
	use := func(item library.Item) {
		if l.UseMapOf(item) {
			l.shell.CloseDialog()
		}
	}
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		height := 396.0
		if u.Compact() {
			height = 240
		}
		list := widget.Column{Weight: 2, Draw: func(r *rect) { own.Draw(u, r.CutTop(height), use) }}
		preview := widget.Column{Weight: 3, Draw: func(r *rect) {
			room := r.CutTop(height)
			if item, none := own.Selected(); none == nil {
				l.previewMap(u, room, item, read)
			}
		}}
		return widget.Dialog{
			Title:   "Your maps",
			Width:   1000,
			Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, list, preview) },
			Buttons: []widget.Action{l.shell.Dismiss("Back"), own.Action("Fight here", widget.Enter, use).AsPrimary()},
		}
	})
	own.Refresh()
}

// previewMap draws a stored map, which it reads only if it is not among those already read.
func (l *Lobby) previewMap(u *widget.UI, r rect, item library.Item, read map[string]*maps.Sheet) {
	sheet, tried := read[item.File]
	if !tried {
		if s, err := scenario.Load(l.shell.Platform.Files, item.File, l.files.Roster); err == nil {
			sheet = s.Sheet.Usual()
		}
		read[item.File] = sheet
	}
	if sheet != nil {
		render.Thumbnail(u.Canvas, r, sheet)
	}
}
