package ui

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/shelf"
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
	a.platform.PickFiles(title, extensions, func(files []File) { a.picked <- files })
}

func (a *App) importDesigns() { a.pick("Import a 'Mech", ".mtf", ".toml") }

// Open takes in files, each as what it is: a saved duel, a design, or a table of delays.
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
	text, err := textfile.Read(f.Name, in)
	if err != nil {
		return nil, err
	}
	design, err := a.roster.Import(text)
	if design == nil && err == nil {
		a.rearm()
		a.Say("The weapon delays in " + filepath.Base(f.Name) + " now apply to new duels.")
	}
	return design, err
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
