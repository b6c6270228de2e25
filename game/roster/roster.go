// Package roster holds the designs that a player can pick: ours, and their own.
package roster

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

//go:embed designs/*.toml
var builtIn embed.FS

const (
	designsFolder = "designs"
	// DelaysFile is the user's own corrections to the weapons' delays.
	DelaysFile = "delays.toml"
)

// Entry is a design in the roster.
type Entry struct {
	*rules.Design
	// File is where an imported design is stored. It is empty for ours.
	File string
}

// Roster is the designs on offer, lightest first, and the weapons table that they use.
type Roster struct {
	Armory  rules.Armory
	Entries []Entry
	// Problems lists the user's files that could not be read, and were left alone.
	Problems []error
	files    store.Store
}

// Open loads our designs and, if files is not nil, the user's designs and delays.
func Open(files store.Store) *Roster {
	r := &Roster{Armory: rules.StandardArmory(), files: files}
	if files != nil {
		f, err := r.read(DelaysFile)
		if err == nil {
			err = r.UseDelays(f)
		}
		if err == nil {
			return r
		}
		if !errors.Is(err, fs.ErrNotExist) {
			r.Problems = append(r.Problems, err)
		}
	}
	r.load()
	return r
}

// UseDelays rebuilds the roster with a file of corrected delays.
func (r *Roster) UseDelays(f textfile.File) error {
	armory, err := ReadDelays(f)
	if err == nil {
		r.Armory, r.Problems = armory, nil
		r.load()
	}
	return err
}

func (r *Roster) read(name string) (textfile.File, error) {
	return store.ReadText(r.files, name, textfile.Small)
}

func (r *Roster) load() {
	r.Entries = nil
	ours, _ := builtIn.ReadDir(designsFolder)
	for _, file := range ours {
		data, _ := builtIn.ReadFile(path.Join(designsFolder, file.Name()))
		r.add(textfile.File{Name: file.Name(), Text: textfile.Clean(data)}, "", nil)
	}
	if r.files != nil {
		theirs, err := r.files.List(designsFolder)
		if err != nil {
			r.Problems = append(r.Problems, err)
		}
		for _, file := range theirs {
			f, err := r.read(file.Name)
			r.add(f, file.Name, err)
		}
	}
	r.sort()
}

func (r *Roster) add(f textfile.File, stored string, err error) {
	var d *rules.Design
	if err == nil {
		d, err = ReadDesign(f, r.Armory)
	}
	if err != nil {
		r.Problems = append(r.Problems, err)
		return
	}
	r.Entries = append(r.Entries, Entry{d, stored})
}

func (r *Roster) sort() {
	slices.SortStableFunc(r.Entries, func(a, b Entry) int {
		return cmp.Or(a.Tons-b.Tons, strings.Compare(a.Name(), b.Name()), strings.Compare(a.File, b.File))
	})
}

// Find looks a design up by its model or its whole name, in any letter case.
// Ours come before an imported one of the same name.
func (r *Roster) Find(name string) *rules.Design {
	var found *rules.Design
	for _, e := range r.Entries {
		if name != "" && (strings.EqualFold(e.Model, name) || strings.EqualFold(e.Name(), name)) && (found == nil || e.File == "") {
			found = e.Design
		}
	}
	return found
}

// Resolve finds a design in the roster, or else reads the file at that path.
func (r *Roster) Resolve(nameOrPath string) (*rules.Design, error) {
	if d := r.Find(nameOrPath); d != nil {
		return d, nil
	}
	if _, err := os.Stat(nameOrPath); err != nil && path.Ext(nameOrPath) == "" {
		hint := ""
		if near := r.Search(nameOrPath); len(near) > 0 && nameOrPath != "" {
			hint = "; did you mean " + near[0].Model + "?"
		}
		return nil, fmt.Errorf("%s: no such model in the roster, and no such file%s", nameOrPath, hint)
	}
	f, err := textfile.Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	return ReadDesign(f, r.Armory)
}

// Search lists the designs whose name or weapons hold every word of a query.
func (r *Roster) Search(query string) (found []Entry) {
	words := strings.Fields(strings.ToLower(query))
	for _, e := range r.Entries {
		text := e.Name() + " " + e.Tech.String()
		for _, w := range e.Weapons() {
			text += " " + w.Name
		}
		if e.Quad {
			text += " quad"
		}
		text = strings.ToLower(text)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, e)
		}
	}
	return found
}

// Import stores a user's design, or their file of delays, in which case the
// design returned is nil. Nothing already stored is written over, but delays.
func (r *Roster) Import(f textfile.File) (*rules.Design, error) {
	if delayTable.MatchString(f.Text) {
		if _, err := ReadDelays(f); err != nil {
			return nil, err
		}
		if err := r.files.Write(DelaysFile, []byte(f.Text)); err != nil {
			return nil, err
		}
		return nil, r.UseDelays(f)
	}
	d, err := ReadDesign(f, r.Armory)
	if err != nil {
		return nil, err
	}
	data, err := WriteDesign(d)
	if err != nil {
		return nil, err
	}
	for _, e := range r.Entries {
		if e.File == "" || e.Name() != d.Name() {
			continue
		}
		if same, _ := WriteDesign(e.Design); slices.Equal(same, data) {
			return e.Design, nil
		}
	}
	name, err := store.FreeName(r.files, designsFolder, d.Name(), ".toml")
	if err == nil {
		err = r.files.Write(name, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s could not be stored: %w", d.Name(), err)
	}
	r.Entries = append(r.Entries, Entry{d, name})
	r.sort()
	return d, nil
}

// Remove deletes an imported design.
func (r *Roster) Remove(e Entry) error {
	if e.File == "" {
		return rules.Refusal("only an imported design can be removed")
	}
	if err := r.files.Remove(e.File); err != nil {
		return err
	}
	r.Entries = slices.DeleteFunc(slices.Clone(r.Entries), func(other Entry) bool { return other == e })
	return nil
}

// Advanced reports whether a design belongs with those of 3050, not 3025. Files
// disagree about what their year means, so this goes by equipment as well.
func (e Entry) Advanced() bool {
	const helmCore = 3040
	return e.Era >= helmCore || e.Tech == rules.Clan || e.DoubleSinks
}
