package library

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/scenario"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Work that is not a file of the player's own, but should still be there after a restart.
const (
	setupFile  = "state/set-up.scenario"
	battleFile = "state/battle.scenario"
	notesFile  = "notes/generators.txt"
	// unfinishedFile is the design on the workshop's bench.
	unfinishedFile        = "notes/workshop.toml"
	unfinishedVehicleFile = "notes/workshop-vehicle.toml"
)

// KeepSetup stores the duel that is being set up.
func (l *Library) KeepSetup(s *game.Setup) error { return l.keepDraft(setupFile, s) }

// KeepBattle stores the battle that is being set up.
func (l *Library) KeepBattle(s *game.Setup) error { return l.keepDraft(battleFile, s) }

func (l *Library) keepDraft(name string, s *game.Setup) error {
	data, err := scenario.Write(s)
	if err != nil {
		return err
	}
	return l.files.Write(name, data)
}

// LastSetup is the set-up that was last kept, with the built-in map and the roster's designs where it used those.
func (l *Library) LastSetup() (s game.Setup, found bool) { return l.lastDraft(setupFile) }

// LastBattle is LastSetup for a battle.
func (l *Library) LastBattle() (s game.Setup, found bool) { return l.lastDraft(battleFile) }

func (l *Library) lastDraft(name string) (s game.Setup, found bool) {
	s, err := scenario.Load(l.files, name, l.designs)
	if err != nil || len(s.Entrants) < 2 {
		return s, false
	}
	for _, key := range append(maps.Keys(), maps.SmallKeys()...) {
		if sheet := maps.BuiltIn(key); sheet.Equal(s.Sheet) {
			s.Sheet = sheet
		}
	}
	for i := range s.Entrants {
		m := &s.Entrants[i].Mech
		if own := l.designs.Find(m.Design.Name()); own != nil && roster.Same(own, m.Design) {
			m.Design = own
		}
	}
	return s, true
}

// KeepUnfinished stores the 'Mech that is being worked on.
func (l *Library) KeepUnfinished(d *rules.Design) error { return l.keepOnBench(unfinishedFile, d) }

// KeepUnfinishedVehicle stores the vehicle that is being worked on or, with nil, forgets it.
func (l *Library) KeepUnfinishedVehicle(d *rules.Design) error {
	return l.keepOnBench(unfinishedVehicleFile, d)
}

func (l *Library) keepOnBench(name string, d *rules.Design) error {
	if d == nil {
		if err := l.files.Remove(name); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	data, err := roster.WriteDesign(d)
	if err != nil {
		return err
	}
	return l.files.Write(name, data)
}

// DropUnfinished forgets the 'Mech.
func (l *Library) DropUnfinished() error { return l.keepOnBench(unfinishedFile, nil) }

// Unfinished is the design that was being worked on, or nil. A file that cannot be read is moved aside, and not lost.
func (l *Library) Unfinished() (*rules.Design, error) { return l.onBench(unfinishedFile) }

// UnfinishedVehicle is Unfinished for a vehicle.
func (l *Library) UnfinishedVehicle() (*rules.Design, error) { return l.onBench(unfinishedVehicleFile) }

func (l *Library) onBench(name string) (*rules.Design, error) {
	f, err := store.ReadText(l.files, name, textfile.Small)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var d *rules.Design
	if err == nil {
		d, err = roster.ReadDesign(f, l.designs.Armory)
	}
	if err != nil {
		aside, noName := store.AsideName(l.files, "workshop", ".toml")
		return nil, errors.Join(err, cmp.Or(noName, l.files.Rename(name, aside)))
	}
	return d, nil
}

// Notes is what a gamemaster has kept of the generators' results.
func (l *Library) Notes() (string, error) {
	f, err := store.ReadText(l.files, notesFile, textfile.Large)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(f.Text), err
}

// AddNote puts some text at the end of the notes, and returns them all.
func (l *Library) AddNote(note string) (string, error) {
	notes, err := l.Notes()
	if err != nil {
		return notes, err
	}
	longer := strings.TrimSpace(notes + "\n\n" + note)
	if err := l.files.Write(notesFile, []byte(longer+"\n")); err != nil {
		return notes, err
	}
	return longer, nil
}

// ClearNotes deletes them.
func (l *Library) ClearNotes() error { return l.files.Remove(notesFile) }
