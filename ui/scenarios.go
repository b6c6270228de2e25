package ui

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/scenario"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/render/terrain"
	"mechduel/rules"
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
	if len(s.Sheet.Unmodelled) > 0 {
		a.message("Some terrain is not modelled", "These play no part, and their hexes keep the rest of what they have: "+strings.Join(s.Sheet.Unmodelled, ", ")+".", a.dismiss("Close"))
	}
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
	if h.report("The scenario was not saved", err); err != nil {
		return
	}
	h.Say("Saved as " + h.where(name) + ".")
	if h.platform.Download != nil {
		h.platform.Download(store.SafeName(s.Sheet.Name)+scenario.Extension, data)
	}
}

func (h tableHost) ExportPicture(b *maps.Board, v terrain.View) {
	var picture bytes.Buffer
	err := terrain.WritePNG(&picture, b, v)
	h.export(b.Sheet.Name, ".png", picture.Bytes(), err)
}

func (h tableHost) Print(s game.Setup) { h.showPrint(s.Entrants, s.Sheet) }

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
	saved         []store.Entry
	selected      int
	width, height int
}

func (a *App) showTableDoor() {
	d := &tableDoor{App: a, width: 32, height: 18}
	a.openDialog(d)
	d.list()
}

func (d *tableDoor) list() {
	var err error
	d.saved, err = scenario.List(d.platform.Files)
	d.report("Your scenarios could not be listed", err)
}

func (d *tableDoor) withSelected(do func(s game.Setup, name string)) func() {
	return func() {
		name := d.saved[d.selected].Name
		s, err := scenario.Load(d.platform.Files, name, d.roster)
		if d.report("The scenario could not be opened, and is left as it is", err); err == nil {
			do(s, name)
		}
	}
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
	var none error
	if len(d.saved) == 0 {
		none = rules.Refusal("no scenario has been made yet")
		u.Text(right, "None yet.", widget.Body.In(widget.Dim).Centered())
	}
	edit := d.withSelected(d.openTable)
	if u.List("scenario", right, len(d.saved), widget.Row, &d.selected, func(i int, row rect) { u.Text(row, scenario.Title(d.saved[i].Name), widget.Body) }) {
		edit()
	}
	u.Trailing(&footer,
		widget.Action{Button: widget.Button{Label: "Open a file…", Key: "Ctrl+O", Tip: "A scenario, a map or a MegaMek .board."}, Do: func() { d.pick("Open a scenario or map", mapExtensions...) }},
		action("Generators", "G", func() { d.showGenerators(d.showTableDoor) }),
		d.dismiss("Cancel"),
		widget.Action{Button: widget.Button{Label: "Delete", Key: widget.Delete, Refusal: none}, Do: func() {
			name := d.saved[d.selected].Name
			d.confirmRemoval(scenario.Title(name), func() {
				d.report("The scenario could not be deleted", d.platform.Files.Remove(name))
				d.list()
			})
		}},
		widget.Action{Button: widget.Button{Label: "Edit", Key: "E", Refusal: none}, Do: edit},
		widget.Action{Button: widget.Button{Label: "Play", Key: "P", Look: widget.Primary, Refusal: none}, Do: d.withSelected(func(s game.Setup, _ string) { d.PlayScenario(s) })},
	)
}
