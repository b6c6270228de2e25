package roster

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// importIndex lets a design be imported without a look at each of the others.
type importIndex struct {
	// byContent finds a stored design by the checksum of its file.
	byContent map[[sha256.Size]byte]*rules.Design
	names     *store.Names
}

func (r *Roster) makeIndex() error {
	if r.index != nil {
		return nil
	}
	names, err := store.NamesIn(r.files, designsFolder)
	if err != nil {
		return err
	}
	r.index = &importIndex{byContent: map[[sha256.Size]byte]*rules.Design{}, names: names}
	for e := range r.All() {
		if e.File == "" {
			continue
		}
		task.Yield()
		if data, err := WriteDesign(e.Design); err == nil {
			r.index.byContent[sha256.Sum256(data)] = e.Design
		}
	}
	return nil
}

// Clone is a roster to import into on another goroutine, while this one is in use.
func (r *Roster) Clone() *Roster {
	clone := *r
	clone.Entries = slices.Clone(r.Entries)
	clone.Others = slices.Clone(r.Others)
	clone.index = nil
	return &clone
}

// IsDelays reports whether a file looks like a table of delays, and not a design.
func IsDelays(f textfile.File) bool { return delayTable.MatchString(f.Text) }

// Import stores a user's design, or their file of delays, in which case the
// design returned is nil. Nothing already stored is written over, but delays.
func (r *Roster) Import(f textfile.File) (*rules.Design, error) {
	if IsDelays(f) {
		return nil, r.importDelays(f)
	}
	d, err := ReadDesign(f, r.Armory)
	if err != nil {
		return nil, err
	}
	added, err := r.Add(d)
	if err != nil {
		return nil, fmt.Errorf("%s could not be stored: %w", d.Name(), err)
	}
	return added[0], nil
}

func (r *Roster) importDelays(f textfile.File) error {
	if _, err := ReadDelays(f); err != nil {
		return err
	}
	if err := r.files.Write(DelaysFile, []byte(f.Text)); err != nil {
		return err
	}
	return r.UseDelays(f)
}

// Add stores designs: all of them, or none. It returns the roster's own for each,
// which is an earlier one where the very same design is stored already.
func (r *Roster) Add(designs ...*rules.Design) (added []*rules.Design, err error) {
	if err := r.makeIndex(); err != nil {
		return nil, err
	}
	// The index is changed before the files are written, so it is dropped unless all goes well.
	index := r.index
	r.index = nil
	var files []store.File
	var entries []Entry
	for _, d := range designs {
		task.Yield()
		data, err := WriteDesign(d)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(data)
		if index.byContent[sum] == nil {
			index.byContent[sum] = d
			name := index.names.Take(d.Name(), ".toml")
			// Between one import and the next, another copy of the game may have taken the name.
			for len(designs) == 1 && store.Exists(r.files, name) {
				name = index.names.Take(d.Name(), ".toml")
			}
			files = append(files, store.File{Name: name, Data: data})
			entries = append(entries, Entry{Design: d, File: name})
		}
		added = append(added, index.byContent[sum])
	}
	if err := store.WriteAll(r.files, files); err != nil {
		return nil, err
	}
	for _, e := range entries {
		list := r.listFor(e.Kind)
		at, _ := slices.BinarySearchFunc(*list, e, lightestFirst)
		*list = slices.Insert(*list, at, e)
	}
	r.index = index
	return added, nil
}

// Remove deletes an imported design.
func (r *Roster) Remove(e Entry) error {
	if e.File == "" {
		return rules.Refusal("only an imported design can be removed")
	}
	if err := r.files.Remove(e.File); err != nil {
		return err
	}
	list := r.listFor(e.Kind)
	*list = slices.DeleteFunc(slices.Clone(*list), func(other Entry) bool { return other == e })
	r.index = nil
	return nil
}

// Remarks lists, in sentences, what a player should know of a design that they have brought in.
func Remarks(d *rules.Design) (remarks []string) {
	if len(d.Unsupported) > 0 {
		remarks = append(remarks, "Not modelled: "+strings.Join(d.Unsupported, ", ")+".")
	}
	if unfed := d.Unfed(); len(unfed) > 0 {
		remarks = append(remarks, "No usable ammunition for: "+strings.Join(unfed, ", ")+".")
	}
	if flaws := construct.Appraise(d).Flaws; len(flaws) > 0 {
		remarks = append(remarks, "It is not legal, but can still be played. "+flaws[0].Fault)
	}
	return remarks
}
