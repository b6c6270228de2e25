package scenario

import (
	"path"
	"strings"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/maps/textfile"
)

const (
	folder        = "scenarios"
	unsavedPrefix = "Unsaved - "
)

// List gives the stored scenarios, newest first.
func List(files store.Store) ([]store.Entry, error) { return files.List(folder) }

// Title is a stored scenario's name, as a player sees it.
func Title(name string) string { return strings.TrimSuffix(path.Base(name), Extension) }

// Load reads a stored scenario.
func Load(files store.Store, name string, designs *roster.Roster) (game.Setup, error) {
	f, err := store.ReadText(files, name, textfile.Large)
	if err != nil {
		return game.Setup{}, err
	}
	return Read(f, designs)
}

// Folder stores one piece of work. It writes over no file but those that hold that work.
type Folder struct {
	files store.Store
	// saved and unsaved name its files, where it has them.
	saved, unsaved string
}

// WorkOn goes on with the work in a stored file, or begins some if the name is empty.
func WorkOn(files store.Store, name string) *Folder {
	if Unsaved(name) {
		return &Folder{files: files, unsaved: name}
	}
	return &Folder{files: files, saved: name}
}

// write stores the work in the file named. If the name is empty, it makes one from the title and fills it in.
// It returns the file's contents even if they could not be stored.
func (f *Folder) write(name *string, title string, s *game.Setup) (data []byte, err error) {
	data, err = Write(s)
	if err != nil {
		return nil, err
	}
	target := *name
	if target == "" {
		target, err = store.FreeName(f.files, folder, title, Extension)
	}
	if err == nil {
		err = f.files.Write(target, data)
	}
	if err == nil {
		*name = target
	}
	return data, err
}

// Keep stores work in progress, apart from its last save.
func (f *Folder) Keep(s *game.Setup) error {
	_, err := f.write(&f.unsaved, unsavedPrefix+s.Sheet.Name, s)
	return err
}

// Save stores the work under its name, and returns the file and what is in it.
func (f *Folder) Save(s *game.Setup) (name string, data []byte, err error) {
	if f.saved != "" && f.savedName() != s.Sheet.Name {
		f.saved = "" // renamed, so the old one stays
	}
	data, err = f.write(&f.saved, s.Sheet.Name, s)
	if err == nil && f.unsaved != "" {
		_ = f.files.Remove(f.unsaved) // at worst an older copy is left beside it
		f.unsaved = ""
	}
	return f.saved, data, err
}

// savedName is the name that the last save has inside it, or empty if that cannot be read.
func (f *Folder) savedName() string {
	text, err := store.ReadText(f.files, f.saved, textfile.Large)
	if err != nil {
		return ""
	}
	written, _ := textfile.DecodeTOML[file](text, format)
	return written.Name
}

// Unsaved reports whether a stored file is work in progress.
func Unsaved(name string) bool { return strings.HasPrefix(Title(name), unsavedPrefix) }
