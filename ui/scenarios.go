package ui

import (
	"bytes"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/record"
	"mechduel/game/scenario"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/render/terrain"
	"mechduel/ui/table"
	"mechduel/ui/widget"
)

var mapExtensions = []string{scenario.Extension, ".board", ".toml"}

// tableHost is the program, as the gamemaster's table sees it.
type tableHost struct {
	*App
	folder *scenario.Folder
}

// openTable puts a scenario on the table. It came from the stored file named, if from any.
func (a *App) openTable(s game.Setup, from string) {
	a.show(table.New(s, tableHost{a, scenario.WorkOn(a.platform.Files, from)}))
}

// withScenario reads a stored one, and calls back with it and its file's name.
func (a *App) withScenario(item library.Item, do func(s game.Setup, name string)) {
	s, err := scenario.Load(a.platform.Files, item.File, a.roster)
	if err != nil {
		a.report("The scenario could not be opened, and is left as it is", err)
		return
	}
	do(s, item.File)
}

func (h tableHost) Recruit(others []game.Entrant) game.Entrant {
	return h.stockEntrant(unusedSeat(others), game.Team(len(others)%2))
}

func (h tableHost) PickMech(e game.Entrant, picked func(game.Entrant)) {
	h.showPicker(e, e.Mech.Design, picked)
}

func (h tableHost) PickRules(s game.Setup, picked func(game.Setup)) {
	h.showOptions(&s, func() { picked(s) })
}

func (h tableHost) Keep(s game.Setup) {
	if err := h.folder.Keep(&s); err != nil {
		h.Say("Your work could not be kept: " + err.Error())
	}
}

func (h tableHost) SaveScenario(s game.Setup) {
	name, data, err := h.folder.Save(&s)
	// A browser with no room can still download it.
	downloads := h.platform.Download != nil && data != nil
	if downloads {
		h.platform.Download(store.SafeName(s.Sheet.Name)+scenario.Extension, data)
	}
	switch {
	case err != nil && downloads:
		h.report("The scenario was downloaded, but not kept here", err)
	case err != nil:
		h.report("The scenario was not saved", err)
	case downloads:
		h.Say("Saved, and downloaded.")
	default:
		h.Say("Saved as " + h.where(name) + ".")
	}
}

func (h tableHost) ExportPicture(b *maps.Board, v terrain.View) {
	var picture bytes.Buffer
	err := terrain.WritePNG(&picture, b, v)
	h.export(b.Sheet.Name, ".png", picture.Bytes(), err)
}

func (h tableHost) Print(s game.Setup) { h.showPrint(record.Before(&s), s.Preview()) }

func (h tableHost) PickSeat(e game.Entrant, picked func(game.Entrant)) {
	h.showSeat(&e, func() { picked(e) })
}

func (h tableHost) Leave() { h.showTitle() }

// PlayScenario starts it or, if it has not two sides, sets a duel up on its map.
func (a *App) PlayScenario(s game.Setup) {
	bare := len(s.Teams()) < 2
	for s.Entrants = slices.Clone(s.Entrants); len(s.Teams()) < 2 && len(s.Entrants) < game.MaxUnits; {
		team := game.Team(0)
		if slices.Contains(s.Teams(), team) {
			team++
		}
		s.Entrants = append(s.Entrants, a.stockEntrant(unusedSeat(s.Entrants), team))
	}
	switch err := s.Validate(); {
	case err != nil:
		a.message("It cannot be played yet", widget.Sentence(err.Error()), a.dismiss("Close"))
	case bare:
		a.draft = s
		a.showSetup()
	default:
		a.start(s)
	}
}

// tableDoor offers what the table can start from.
type tableDoor struct {
	*App
	saved         *fileList
	width, height int
}

func (a *App) showTableDoor() {
	d := &tableDoor{App: a, width: 32, height: 18, saved: a.newFileList(library.Scenarios, "scenario", "none has been made yet")}
	a.openDialog(d)
	d.saved.refresh()
}

func (d *tableDoor) Frame(u *widget.UI) {
	const width, height = 1160, 560
	r := u.Modal("The gamemaster's table", width, height)
	footer := r.CutBottom(widget.Row)
	r.CutBottom(widget.Margin)
	columns := r.Columns(2*widget.Margin, 7, 3)
	left, right := columns[0], columns[1]
	u.Text(left.CutTop(widget.Row-widget.Gap), "START FROM A MAPSHEET", widget.Caption)
	blank := left.CutBottom(widget.Row)
	left.CutBottom(widget.Margin)
	if sheet := sheetGallery(u, left, nil); sheet != nil {
		d.openTable(scenario.On(sheet), "")
	}
	cells := blank.Columns(widget.Gap, 3, 3, 1, 3, 4, 5)
	u.Text(cells[0], "Or a blank map", widget.Body)
	u.Stepper("width", cells[1], &d.width, 4, maps.MaxSide, 4)
	u.Text(cells[2], "by", widget.Body.Centered())
	u.Stepper("height", cells[3], &d.height, 2, maps.MaxSide, 2)
	if u.Button(cells[4], widget.Button{Label: "Blank map", Key: "B", Centered: true}) {
		d.openTable(scenario.On(maps.Blank(fmt.Sprintf("Open ground, %d by %d", d.width, d.height), d.width, d.height)), "")
	}

	u.Toolbar(footer.CutLeft(320), d.generators(func(s *maps.Sheet) { d.openTable(scenario.On(s), "") })...)
	u.Text(right.CutTop(widget.Row-widget.Gap), "OR ONE OF YOURS", widget.Caption)
	opened := d.saved.draw(u, right)
	edit := d.saved.action("Edit", "E", d.openItem)
	if opened {
		edit.Do()
	}
	play := d.saved.action("Play", "P", func(item library.Item) {
		d.withScenario(item, func(s game.Setup, _ string) { d.PlayScenario(s) })
	})
	u.Trailing(&footer,
		widget.Action{Button: widget.Button{Label: "Open a file…", Key: "Ctrl+O", Tip: "A scenario, a map or a MegaMek .board."}, Do: func() { d.pick("Open a scenario or map", mapExtensions...) }},
		action("Generators", "G", func() { d.showGenerators(d.showTableDoor) }),
		d.dismiss("Cancel"),
		d.saved.deleteAction(), edit, foremost(play),
	)
}
