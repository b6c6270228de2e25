package gamemaster

import (
	"fmt"

	"mechduel/game/library"
	"mechduel/game/scenario"
	"mechduel/maps"
	"mechduel/ui/files"
	"mechduel/ui/setup"
	"mechduel/ui/widget"
)

// chooser is the dialog that offers what the table can start from.
type chooser struct {
	tools *Tools
	saved *files.List
	// width and height are those of a blank map.
	width, height int
}

// ShowChooser asks what to put on the table.
func (t *Tools) ShowChooser() {
	saved := t.files.NewList(library.Scenarios, "scenario", "none has been made yet")
	c := &chooser{tools: t, saved: saved, width: 32, height: 18}
	t.shell.Dialog(c.describe)
	saved.Refresh()
}

func (c *chooser) startFrom(sheet *maps.Sheet) { c.tools.openTable(scenario.On(sheet), "") }

func (c *chooser) play(item library.Item) {
	if s, ok := c.tools.files.LoadScenario(item); ok {
		c.tools.PlayScenario(s)
	}
}

func (c *chooser) describe(u *widget.UI) widget.Dialog {
	t := c.tools
	fresh := widget.Column{Weight: 7, Draw: func(r *rect) {
		u.Text(r.CutTop(widget.Row-widget.Gap), "START FROM A MAPSHEET", widget.Caption)
		setup.Gallery(u, r, nil, c.startFrom)
		r.CutTop(widget.Gap)
		c.drawBlank(u, r)
	}}
	own := widget.Column{Weight: 3, Draw: func(r *rect) {
		height := 478.0
		if u.Compact() {
			height = 200
		}
		u.Text(r.CutTop(widget.Row-widget.Gap), "OR ONE OF YOURS", widget.Caption)
		c.saved.Draw(u, r.CutTop(height), t.Edit)
	}}
	buttons := append(t.lobby.GenerateActions(c.startFrom),
		t.files.PickMapAction("Open a file…", "Open a scenario or map"),
		widget.NewAction("Generators", "G", func() { t.ShowGenerators(t.ShowChooser) }),
		t.shell.Dismiss("Cancel"),
		c.saved.DeleteAction(),
		c.saved.Action("Edit", "E", t.Edit),
		c.saved.Action("Play", "P", c.play).AsPrimary(),
	)
	body := func(r *rect) { u.Columns(r, 2*widget.Margin, fresh, own) }
	return widget.Dialog{Title: "The gamemaster's table", Width: 1160, Body: body, Buttons: buttons}
}

func (c *chooser) drawBlank(u *widget.UI, r *rect) {
	const widest = 560
	row := r.CutTop(u.Row())
	row.W = min(row.W, widest)
	var button rect
	if u.Compact() {
		r.CutTop(widget.Gap)
		button = r.CutTop(u.Row())
	} else {
		u.Flow(&row, "Or a blank map    ", widget.Body)
		button = row.CutRight(row.W / 3)
		row.CutRight(widget.Gap)
	}
	cells := row.Columns(0, 6, 1, 6)
	u.Stepper("width", cells[0], &c.width, 4, maps.MaxSide, 4)
	u.Text(cells[1], "by", widget.Body.Centered())
	u.Stepper("height", cells[2], &c.height, 2, maps.MaxSide, 2)
	if u.Button(button, widget.Button{Label: "Blank map", Key: "B", Centered: true}) {
		name := fmt.Sprintf("Open ground, %d by %d", c.width, c.height)
		c.startFrom(maps.Blank(name, c.width, c.height))
	}
}
