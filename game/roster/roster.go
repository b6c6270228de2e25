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

//go:embed designs/*.toml refits/*.toml units/*.toml
var builtIn embed.FS

const (
	designsFolder = "designs"
	refitsFolder  = "refits"
	// unitsFolder has our designs of every kind but 'Mechs and platoons.
	unitsFolder = "units"
	// DelaysFile is the user's own corrections to the weapons' delays.
	DelaysFile = "delays.toml"
)

// Entry is a design in the roster.
type Entry struct {
	*rules.Design
	// File is where an imported design is stored. It is empty for ours.
	File string
	// Refit is set for a campaign's variant of a design. It can be picked, but is never drawn, sold or suggested.
	Refit bool
}

// Roster is the designs on offer, lightest first, and the weapons table that they use.
type Roster struct {
	Armory rules.Armory
	// Entries is the 'Mechs, and Others the units of every other kind.
	Entries []Entry
	Others  []Entry
	// Problems lists the user's files that could not be read, and were left alone.
	Problems []error
	files    store.Store
	// index is made when a design is first imported.
	index *importIndex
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
		r.Armory = armory
		r.Problems = nil
		r.load()
	}
	return err
}

func (r *Roster) read(name string) (textfile.File, error) {
	return store.ReadText(r.files, name, textfile.Small)
}

// load reads every design afresh: ours, and then the user's.
func (r *Roster) load() {
	r.Entries = nil
	r.Others = standardPlatoons(r.Armory)
	r.index = nil
	for _, folder := range []string{designsFolder, refitsFolder, unitsFolder} {
		ours, _ := builtIn.ReadDir(folder)
		for _, file := range ours {
			data, _ := builtIn.ReadFile(path.Join(folder, file.Name()))
			r.add(textfile.File{Name: file.Name(), Text: textfile.Clean(data)}, Entry{Refit: folder == refitsFolder})
		}
	}
	if r.files != nil {
		theirs, err := r.files.List(designsFolder)
		if err != nil {
			r.Problems = append(r.Problems, err)
		}
		folder := store.Prefetch(r.files, designsFolder)
		for _, file := range theirs {
			f, err := store.ReadText(folder, file.Name, textfile.Small)
			if err != nil {
				r.Problems = append(r.Problems, err)
				continue
			}
			r.add(f, Entry{File: file.Name})
		}
	}
	r.sort()
}

// add completes an entry with the design in a file and lists it, or notes why it cannot.
func (r *Roster) add(f textfile.File, e Entry) {
	d, err := ReadDesign(f, r.Armory)
	if err != nil {
		r.Problems = append(r.Problems, err)
		return
	}
	e.Design = d
	list := r.listFor(d.Kind)
	*list = append(*list, e)
}

// Stock lists the 'Mechs that may be drawn at random: ours, without the refits.
func (r *Roster) Stock() []Entry {
	return slices.DeleteFunc(slices.Clone(r.Entries), func(e Entry) bool { return e.File != "" || e.Refit })
}

func (r *Roster) sort() {
	slices.SortStableFunc(r.Entries, lightestFirst)
	slices.SortStableFunc(r.Others, lightestFirst)
}

func lightestFirst(a, b Entry) int {
	if a.Tons != b.Tons {
		return a.Tons - b.Tons
	}
	return cmp.Or(strings.Compare(a.Name(), b.Name()), strings.Compare(a.File, b.File))
}

// answersTo reports whether a name is the design's model or its whole name, in any letter case.
func (e Entry) answersTo(name string) bool {
	if name == "" {
		return false
	}
	if !e.IsMech() {
		return e.answersLoosely(name)
	}
	byAlias := e.Alias != "" && strings.EqualFold(strings.TrimSpace(e.Alias+" "+e.Model), name)
	return byAlias || strings.EqualFold(e.Model, name) || strings.EqualFold(e.Name(), name)
}

// Find looks a design of any kind up by its model or its whole name, in any letter case.
// Ours come before an imported one of the same name.
func (r *Roster) Find(name string) *rules.Design {
	var found Entry
	for e := range r.All() {
		isBetter := found.Design == nil || e.File == "" && (found.File != "" || e.IsMech())
		if isBetter && e.answersTo(name) {
			found = e
		}
	}
	return found.Design
}

// sharing lists the whole names of the imported designs that answer to a name, unless one of ours does.
func (r *Roster) sharing(name string) []string {
	var names []string
	for e := range r.All() {
		switch {
		case !e.answersTo(name):
		case e.File == "" || strings.EqualFold(e.Name(), name):
			return nil
		case !slices.Contains(names, e.Name()):
			names = append(names, e.Name())
		}
	}
	return names
}

// Resolve finds a design in the roster, or else reads the file at that path.
func (r *Roster) Resolve(nameOrPath string) (*rules.Design, error) {
	if names := r.sharing(nameOrPath); len(names) > 1 {
		const mostNamed = 5
		some := strings.Join(names[:min(mostNamed, len(names))], ", ")
		return nil, fmt.Errorf("%s: %d designs have that model; give a whole name, such as %s", nameOrPath, len(names), some)
	}
	if d := r.Find(nameOrPath); d != nil {
		return d, nil
	}
	if strings.HasPrefix(nameOrPath, codePrefix) || strings.Contains(nameOrPath, "#"+codePrefix) {
		return ReadCode(nameOrPath, r.Armory)
	}
	if _, err := os.Stat(nameOrPath); err != nil && path.Ext(nameOrPath) == "" {
		hint := ""
		if near := r.SearchAll(nameOrPath); len(near) > 0 && nameOrPath != "" {
			hint = "; did you mean " + near[0].ShortName() + "?"
		}
		return nil, fmt.Errorf("%s: no such model in the roster, and no such file%s", nameOrPath, hint)
	}
	f, err := textfile.Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	return ReadDesign(f, r.Armory)
}

// Search lists the 'Mechs whose name or weapons hold every word of a query.
func (r *Roster) Search(query string) []Entry { return search(r.Entries, query) }

// SearchAll is Search among units of every kind, the 'Mechs first.
func (r *Roster) SearchAll(query string) []Entry { return search(slices.Collect(r.All()), query) }

func search(entries []Entry, query string) (found []Entry) {
	words := strings.Fields(strings.ToLower(query))
	for _, e := range entries {
		text := e.Name() + " " + e.Alias + " " + e.Tech.String()
		for _, w := range e.Weapons() {
			text += " " + w.Name
		}
		if !e.IsMech() {
			text += " " + e.Kind.String() + " " + e.Motion.String()
		}
		if e.Quad {
			text += " quad"
		}
		if e.Refit {
			text += " refit"
		}
		text = strings.ToLower(text)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, e)
		}
	}
	return found
}

// Advanced reports whether a design belongs with those of 3050, not 3025. Files
// disagree about what their year means, so this goes by equipment as well.
func (e Entry) Advanced() bool {
	const firstAdvancedYear = 3040
	return e.Era >= firstAdvancedYear || e.Tech == rules.Clan || e.DoubleSinks
}
