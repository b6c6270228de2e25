// Package shelf keeps a user's saved duels, and the autosave.
package shelf

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/store"
)

const (
	folder = "saves"
	// Extension ends the name of a saved duel.
	Extension = ".duel"
	// Autosave is the file that always holds the duel last played.
	Autosave = folder + "/Autosave" + Extension
)

// Shelf is the saved duels in a store. Nothing is ever written over but the
// autosave, and that only by a later moment of the same duel.
type Shelf struct {
	files store.Store

	// autosave is nil while that file holds some other duel.
	autosave *store.Keeper
}

// New opens the shelf in a store.
func New(files store.Store) *Shelf { return &Shelf{files: files} }

// Title is a saved duel's name, as a player sees it.
func Title(name string) string { return strings.TrimSuffix(path.Base(name), Extension) }

// Describe names a duel by who is fighting and how far it has got.
func Describe(d *game.Duel) string {
	const longestSide = 16
	s := d.State()
	var sides []string
	for _, team := range s.Setup().Teams() {
		name := []rune(narrate.Side(s.Setup(), team))
		sides = append(sides, strings.TrimSpace(string(name[:min(len(name), longestSide)])))
	}
	if len(sides) > 2 {
		sides = []string{fmt.Sprint(len(sides), " sides")}
	}
	return fmt.Sprintf("%s, turn %d", strings.Join(sides, " v "), max(1, s.Turn))
}

// List gives the saved duels, newest first.
func (sh *Shelf) List() ([]store.Entry, error) {
	sh.Flush()
	return sh.files.List(folder)
}

// Load reads a saved duel.
func (sh *Shelf) Load(name string) (*game.Duel, error) {
	sh.Flush()
	in, err := sh.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	return game.Load(path.Join(sh.files.Where(), name), in)
}

// Save stores a duel under a title, numbered if need be, and returns the title that it got.
func (sh *Shelf) Save(title string, d *game.Duel) (string, error) {
	if strings.EqualFold(strings.TrimSpace(title), Title(Autosave)) {
		title += " copy"
	}
	name, err := store.FreeName(sh.files, folder, title, Extension)
	if err == nil {
		err = sh.write(name, d)
	}
	return Title(name), err
}

// Remove deletes a saved duel.
func (sh *Shelf) Remove(name string) error { return sh.files.Remove(name) }

func (sh *Shelf) write(name string, d *game.Duel) error {
	data, err := d.Save()
	if err != nil {
		return err
	}
	return sh.files.Write(name, data)
}

// MakeWay clears the autosave for another duel. What it held is kept under a new
// title, which is returned, unless that duel was over or had not begun.
func (sh *Shelf) MakeWay() (keptAs string, err error) {
	old, err := sh.Load(Autosave)
	title := "Unreadable autosave"
	overOrNotBegun := err == nil && (old.State().Result != nil || len(old.Commands()) == 0)
	switch {
	case errors.Is(err, fs.ErrNotExist), overOrNotBegun:
		sh.Resume()
		return "", nil
	case err == nil:
		title = "Unfinished - " + Describe(old)
	}
	name, err := store.FreeName(sh.files, folder, title, Extension)
	if err == nil {
		err = sh.files.Rename(Autosave, name)
	}
	if err != nil {
		sh.autosave = nil
		return "", err
	}
	sh.Resume()
	return Title(name), nil
}

// Resume lets the autosave be written, for going on with the duel that it holds.
func (sh *Shelf) Resume() {
	sh.Flush()
	sh.autosave = store.Keep(sh.files, Autosave, false)
}

// Keep autosaves a duel in the background.
func (sh *Shelf) Keep(d *game.Duel) {
	snapshot := *d
	sh.autosave.Put(snapshot.Save)
}

// Flush waits until the autosave is up to date.
func (sh *Shelf) Flush() { sh.autosave.Flush() }

// Trouble reports, once, what went wrong with the last autosave.
func (sh *Shelf) Trouble() error { return sh.autosave.Trouble() }
