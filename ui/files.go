package ui

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/scenario"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// OnDisk is the file at a path.
func OnDisk(path string) File {
	return File{path, func() (io.ReadCloser, error) { return os.Open(path) }}
}

// pick asks the player for files, and opens them.
func (a *App) pick(title string, extensions ...string) {
	if a.platform.PickFiles == nil {
		a.showBrowser(title, extensions)
		return
	}
	a.platform.PickFiles(title, extensions, a.receive)
}

// receive opens files. It may be called from any goroutine.
func (a *App) receive(files []File) { a.errands <- func() { a.Open(files...) } }

func (a *App) importDesigns() { a.pick("Import a 'Mech", ".mtf", ".toml") }

// Open takes in files, each as what it is: a saved duel or career, a scenario or map, a design, or a table of delays.
func (a *App) Open(files ...File) {
	var problems []error
	var imported []*rules.Design
	for _, f := range files {
		design, err := a.open(f)
		if problems = append(problems, err); design != nil {
			imported = append(imported, design)
		}
	}
	if a.stale = true; len(imported) > 0 {
		a.announce(imported)
	}
	a.report("Not everything could be opened", problems...)
}

func (a *App) open(f File) (*rules.Design, error) {
	in, err := f.Open()
	if err != nil {
		return nil, &textfile.Error{File: f.Name, Cause: textfile.Cause(err)}
	}
	defer func() { _ = in.Close() }()
	if strings.EqualFold(filepath.Ext(f.Name), shelf.Extension) {
		d, err := game.Load(f.Name, in)
		if err == nil {
			a.play(d)
		}
		return nil, err
	}
	limit, extension := textfile.Small, strings.ToLower(filepath.Ext(f.Name))
	if slices.Contains(mapExtensions, extension) {
		limit = textfile.Large
	}
	if extension == career.Extension {
		limit = career.Limit
	}
	text, err := limit.Read(f.Name, in)
	if err != nil {
		return nil, err
	}
	if extension == career.Extension {
		return nil, a.importCareer(text)
	}
	if extension == scenario.Extension || scenario.Is(text) {
		return nil, a.openScenario(text)
	}
	design, err := a.roster.Import(text)
	if design == nil && err == nil {
		a.rearm()
		a.Say("The weapon delays in " + filepath.Base(f.Name) + " now apply to new duels.")
	}
	return design, err
}

// openScenario puts it on the table or, while a duel is being set up, takes its map.
func (a *App) openScenario(f textfile.File) error {
	s, err := scenario.Read(f, a.roster)
	switch _, settingUp := a.screen.(*setupScreen); {
	case err != nil:
	case settingUp:
		if a.useSheet(s.Sheet); len(s.Sheet.Unmodelled) > 0 {
			a.Say("Not modelled: " + strings.Join(s.Sheet.Unmodelled, ", ") + ".")
		}
	default:
		a.openTable(s, "")
	}
	return err
}

// where is a stored file's place, for a person.
func (a *App) where(name string) string {
	return filepath.Join(a.platform.Files.Where(), filepath.FromSlash(name))
}

// export hands the player a file that has just been made, unless making it failed.
func (a *App) export(title, extension string, data []byte, err error) {
	if err == nil && a.platform.Download != nil {
		a.platform.Download(store.SafeName(title)+extension, data)
		return
	}
	var name string
	if err == nil {
		name, err = store.FreeName(a.platform.Files, "exports", title, extension)
	}
	if err == nil {
		err = a.platform.Files.Write(name, data)
	}
	if a.report("The file was not written", err); err == nil {
		a.Say("Written to " + a.where(name) + ".")
	}
}

// rearm gives the set-up's 'Mechs the roster's new weapons table.
func (a *App) rearm() {
	for i := range a.draft.Entrants {
		m := &a.draft.Entrants[i].Mech
		if design, err := rules.Build(m.Design.Blueprint, a.roster.Armory); err == nil {
			m.Design = design
		}
	}
	if p, picking := a.screen.(*pickerScreen); picking {
		p.filter()
	}
}

func (a *App) announce(imported []*rules.Design) {
	last := imported[len(imported)-1]
	text := fmt.Sprintf("The %s is now in your roster.", last.Name())
	if len(imported) > 1 {
		text = narrate.Count(len(imported), "design is", "designs are") + " now in your roster, under Yours."
	} else if len(last.Unsupported) > 0 {
		text += " Not modelled: " + strings.Join(last.Unsupported, ", ") + "."
	}
	if p, picking := a.screen.(*pickerScreen); picking {
		p.reveal(last)
	}
	a.Say(text)
}
