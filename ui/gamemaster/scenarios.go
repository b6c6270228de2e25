// Package gamemaster is the way in to the gamemaster's tools: the table, which is in package table, and the generators.
package gamemaster

import (
	"bytes"
	"slices"

	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/record"
	"mechduel/game/scenario"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/ui/files"
	"mechduel/ui/printing"
	"mechduel/ui/setup"
	"mechduel/ui/shell"
	"mechduel/ui/table"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Links is where the tools can lead.
type Links struct {
	Title func()
	Start func(game.Setup)
}

// Tools opens the table and the generators.
type Tools struct {
	Links Links

	shell *shell.Shell
	files *files.Manager
	lobby *setup.Lobby
}

// New has nothing open. Set its Links before showing anything.
func New(sh *shell.Shell, userFiles *files.Manager, lobby *setup.Lobby) *Tools {
	return &Tools{shell: sh, files: userFiles, lobby: lobby}
}

// Edit puts a stored scenario on the table.
func (t *Tools) Edit(item library.Item) {
	if s, ok := t.files.LoadScenario(item); ok {
		t.openTable(s, item.File)
	}
}

// openTable puts a scenario on the table. It came from the stored file named, if from any.
func (t *Tools) openTable(s game.Setup, from string) {
	host := tableHost{Tools: t, folder: scenario.WorkOn(t.shell.Platform.Files, from)}
	t.shell.Show(table.New(s, host))
}

// PlayScenario starts it or, if it has not two sides, sets a duel up on its map.
func (t *Tools) PlayScenario(s game.Setup) {
	lacksSides := len(s.Teams()) < 2
	s.Entrants = slices.Clone(s.Entrants)
	for len(s.Teams()) < 2 && len(s.Entrants) < s.Rules().MostUnits {
		team := game.Team(0)
		if slices.Contains(s.Teams(), team) {
			team++
		}
		s.Entrants = append(s.Entrants, t.lobby.Recruit(s.Entrants, team))
	}
	err := s.Validate()
	switch {
	case err != nil:
		t.shell.Message("It cannot be played yet", widget.Sentence(err.Error()))
	case lacksSides:
		t.lobby.Draft = s
		t.lobby.Show()
	default:
		t.Links.Start(s)
	}
}

// tableHost is the program, as the table sees it.
type tableHost struct {
	*Tools
	folder *scenario.Folder
}

func (h tableHost) Say(message string) { h.shell.Say(message) }

func (h tableHost) Leave() { h.Links.Title() }

func (h tableHost) Print(s game.Setup) { printing.Show(h.shell, record.Before(&s), s.Preview()) }

func (h tableHost) Recruit(others []game.Entrant) game.Entrant {
	return h.lobby.Recruit(others, game.Team(len(others)%2))
}

func (h tableHost) PickMech(e game.Entrant, picked func(game.Entrant)) {
	h.lobby.PickMech(e, e.Mech.Design, picked)
}

func (h tableHost) PickSeat(e game.Entrant, picked func(game.Entrant)) {
	h.lobby.PickSeat(&e, func() { picked(e) })
}

func (h tableHost) PickRules(s game.Setup, picked func(game.Setup)) {
	h.lobby.PickRules(&s, func() { picked(s) })
}

func (h tableHost) Keep(s game.Setup) {
	if err := h.folder.Keep(&s); err != nil {
		h.Say("Your work could not be kept: " + err.Error())
	}
}

func (h tableHost) SaveScenario(s game.Setup) {
	sh := h.shell
	name, data, err := h.folder.Save(&s)
	// A browser with no room can still download it.
	downloads := sh.Platform.Download != nil && data != nil
	if downloads {
		sh.Platform.Download(store.SafeName(s.Sheet.Name)+scenario.Extension, data)
	}
	switch {
	case err != nil && downloads:
		sh.Report("The scenario was downloaded, but not kept here", err)
	case err != nil:
		sh.Report("The scenario was not saved", err)
	case downloads:
		sh.Say("Saved, and downloaded.")
	default:
		sh.Say("Saved as " + sh.Where(name) + ".")
	}
}

func (h tableHost) ExportPicture(b *maps.Board, v terrain.View) {
	var picture bytes.Buffer
	err := terrain.WritePNG(&picture, b, v)
	h.shell.Export(b.Sheet.Name, ".png", picture.Bytes(), err)
}
