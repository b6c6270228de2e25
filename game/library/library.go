// Package library lists, names, stores and imports a user's duels, careers, leagues, campaigns, maps and designs.
package library

import (
	"encoding/json"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"mechduel/game/career"
	"mechduel/game/roster"
	"mechduel/game/store"
)

// Kind is a sort of thing that a user keeps.
type Kind uint8

// The kinds. Scenarios include bare maps.
const (
	Duels Kind = iota
	Careers
	Scenarios
	Designs
	Leagues
	Campaigns
)

// The folders of a store. Those of careers, scenarios and designs are also known to their own packages.
const (
	// archiveFolder has every duel fought for its own sake, each as far as it got.
	archiveFolder = "archive"
	// boutsFolder has each finished bout of a career, and savesFolder the moments that a player has saved by name.
	boutsFolder     = "bouts"
	savesFolder     = "saves"
	careersFolder   = "careers"
	scenariosFolder = "scenarios"
	designsFolder   = "designs"
	leaguesFolder   = "leagues"
	campaignsFolder = "campaigns"
	// fixturesFolder has the duels of leagues, finished or not, and any other with stakes that is under way.
	fixturesFolder = "fixtures"
)

// indexFile remembers what each file was found to hold, so that a list need not open them all.
const indexFile = "state/index.json"

// Summary is what a list says of a file.
type Summary struct {
	Title  string `json:"title"`
	Detail string `json:"detail"`
	// When is when it was played or saved.
	When time.Time `json:"when,omitzero"`
}

// Item is a stored thing, as a list shows it.
type Item struct {
	Summary
	// Kind says how to open the file. A bout under way is listed among the duels, but is part of its career.
	Kind Kind
	File string
}

// Matches reports whether every word of a query is in what the list shows.
func (item Item) Matches(query string) bool {
	text := strings.ToLower(item.Title + " " + item.Detail + " " + item.When.Local().Format("2 January 2006"))
	missing := func(word string) bool { return !strings.Contains(text, word) }
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), missing)
}

// indexed is what a file held when it was last changed.
type indexed struct {
	Modified time.Time `json:"modified"`
	Summary  Summary   `json:"summary"`
	// Bout is set for a career that is in the middle of one.
	Bout *Summary `json:"bout,omitempty"`
}

// Library is a user's files.
type Library struct {
	files   store.Store
	designs *roster.Roster
	// sitting is the duel that is being kept in the archive, if any.
	sitting *sitting
	// fixture is the league's duel that was last opened, if any.
	fixture *sitting
	// campaign keeps the one that was last opened, if any.
	campaign *store.Keeper
}

// New opens the library in a store, whose designs are those of a roster.
func New(files store.Store, designs *roster.Roster) *Library {
	return &Library{files: files, designs: designs}
}

// foldersOf is where each kind is listed from. A career may hold a duel: its bout under way.
var foldersOf = map[Kind][]string{
	Duels:     {archiveFolder, boutsFolder, savesFolder, careersFolder},
	Careers:   {careersFolder},
	Scenarios: {scenariosFolder},
	Leagues:   {leaguesFolder},
	Campaigns: {campaignsFolder},
}

// List gives the duels, careers, leagues or campaigns, newest first, or the scenarios by title.
// A file that cannot be read is listed, and says so.
func (l *Library) List(kind Kind) (items []Item, err error) {
	l.Flush()
	index := l.readIndex()
	changed := false
	for _, folder := range foldersOf[kind] {
		entries, listErr := l.files.List(folder)
		err = errors.Join(err, listErr)
		known := index[folder]
		current := map[string]indexed{}
		for _, e := range entries {
			found := known[e.Name]
			sound := true
			if !found.Modified.Equal(e.Modified) {
				found, sound = l.summarize(e)
				changed = changed || sound
			}
			if sound {
				current[e.Name] = found
			}
			items = append(items, found.items(kind, e)...)
		}
		index[folder] = current
	}
	if changed {
		l.writeIndex(index)
	}
	slices.SortStableFunc(items, func(a, b Item) int {
		if kind == Scenarios {
			return strings.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title))
		}
		return b.When.Compare(a.When)
	})
	return items, err
}

// items is the line, if any, that a file has in the list of some kind.
func (found indexed) items(listed Kind, e store.Entry) []Item {
	item := Item{Summary: found.Summary, Kind: listed, File: e.Name}
	if listed == Duels && path.Dir(e.Name) == careersFolder {
		if found.Bout == nil {
			return nil
		}
		item.Summary = *found.Bout
		item.Kind = Careers
	}
	if item.When.IsZero() {
		item.When = e.Modified
	}
	return []Item{item}
}

// folderIndex is by folder, and then by file.
type folderIndex map[string]map[string]indexed

func (l *Library) readIndex() folderIndex {
	var index folderIndex
	data, _ := store.Read(l.files, indexFile)
	if json.Unmarshal(data, &index) != nil || index == nil {
		return folderIndex{} // it is only a short cut, and is made again
	}
	return index
}

func (l *Library) writeIndex(index folderIndex) {
	if data, err := json.Marshal(index); err == nil {
		_ = l.files.Write(indexFile, data) // without it, the next list is only slower
	}
}

// Remove deletes something for good.
func (l *Library) Remove(item Item) error {
	if item.Kind == Careers {
		return career.Remove(l.files, item.File)
	}
	if item.Kind == Campaigns {
		return l.removeCampaign(item.File)
	}
	if item.Kind == Leagues {
		return l.removeLeague(item.File)
	}
	if l.IsPlaying(item) {
		l.Flush()
		l.sitting = nil
	}
	return l.files.Remove(item.File)
}
