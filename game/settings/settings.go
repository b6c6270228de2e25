// Package settings is what the game remembers of a player's choices.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game"
	"mechduel/game/store"
	"mechduel/maps/names"
	"mechduel/maps/textfile"
)

const (
	// File is the settings' name in a store.
	File = "settings.toml"
	// format is the newest. The second adds the choice of view, and the folded record sheet.
	format = 2
)

// Speed is how fast a duel's events are shown.
type Speed uint8

// The speeds.
const (
	Slow Speed = iota
	Normal
	Fast
	Instant
)

var speedNames = names.Of[Speed]{"slow", "normal", "fast", "instant"}

// MarshalText writes the speed's word.
func (s Speed) MarshalText() ([]byte, error) { return speedNames.Text(s) }

// UnmarshalText reads the speed's word.
func (s *Speed) UnmarshalText(text []byte) error { return speedNames.Parse(s, text) }

// The range of the interface's scale, in percent.
const (
	LeastScale = 70
	MostScale  = 200
)

// Settings is all of a player's choices, as the file holds them.
type Settings struct {
	Format        int    `toml:"format"`
	Scale         int    `toml:"scale"`
	FullScreen    bool   `toml:"full_screen"`
	Volume        int    `toml:"volume"`
	Speed         Speed  `toml:"speed"`
	ReducedMotion bool   `toml:"reduced_motion"`
	Announcer     bool   `toml:"announcer"`
	Hints         bool   `toml:"hints"`
	Paper         string `toml:"paper"`
	// Mapsheet shows a duel from above, and not in the Broadcast view. SheetFolded puts the record sheet away.
	Mapsheet    bool `toml:"mapsheet_view,omitempty"`
	SheetFolded bool `toml:"record_sheet_folded,omitempty"`
	// SeenHints and Lessons hold the keys of those that are behind the player.
	SeenHints []string `toml:"seen_hints"`
	Lessons   []string `toml:"lessons"`
	// Keys gives the letter that stands in for each of a duel's usual letters that has been changed.
	Keys map[string]string `toml:"keys"`
	// Sets are the group's own named sets of optional rules.
	Sets map[string][]string `toml:"sets"`
}

// Default is the settings of a new player.
func Default() Settings {
	return Settings{Format: 1, Scale: 100, Volume: 60, Speed: Normal, Announcer: true, Hints: true, Paper: "A4"}
}

// Read reads a settings file. What it leaves out has its default.
func Read(f textfile.File) (Settings, error) {
	s := Default()
	if err := textfile.FillTOML(f, format, &s); err != nil {
		return Default(), err
	}
	blame := func(table, key, cause string) (Settings, error) {
		return Default(), f.Fault(f.KeyLine(table, key), cause)
	}
	switch {
	case s.Scale < LeastScale || s.Scale > MostScale:
		return blame("", "scale", fmt.Sprintf("the scale is from %d to %d", LeastScale, MostScale))
	case s.Volume < 0 || s.Volume > 100:
		return blame("", "volume", "the volume is from 0 to 100")
	case !strings.EqualFold(s.Paper, "A4") && !strings.EqualFold(s.Paper, "Letter"):
		return blame("", "paper", "the paper is A4 or Letter")
	}
	written := s.Keys
	s.Keys = nil
	for _, usual := range slices.Sorted(maps.Keys(written)) {
		if err := s.Bind(strings.ToUpper(usual), strings.ToUpper(written[usual])); err != nil {
			return blame("keys", usual, err.Error())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Sets)) {
		if _, err := game.ExpandOptions(s.Sets[name]); err != nil {
			return blame("sets", name, err.Error())
		}
	}
	return s, nil
}

// Key is the letter that does what some letter usually does.
func (s *Settings) Key(usual string) string {
	if bound, changed := s.Keys[usual]; changed {
		return bound
	}
	return usual
}

// Bind gives a usual letter's job to another, whose own job goes to the letter set free.
func (s *Settings) Bind(usual, to string) error {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if len(usual) != 1 || len(to) != 1 || !strings.Contains(letters, usual) || !strings.Contains(letters, to) {
		return errors.New("a key is a letter from A to Z")
	}
	keys := map[string]string{}
	freed := s.Key(usual)
	for _, each := range strings.Split(letters, "") {
		keys[each] = s.Key(each)
		switch {
		case each == usual:
			keys[each] = to
		case keys[each] == to:
			keys[each] = freed
		}
	}
	maps.DeleteFunc(keys, func(usual, bound string) bool { return usual == bound })
	s.Keys = keys
	return nil
}

// Load reads the stored settings. With none, or on a fault, they are the defaults.
func Load(files store.Store) (Settings, error) {
	f, err := store.ReadText(files, File, textfile.Small)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	} else if err != nil {
		return Default(), err
	}
	return Read(f)
}

// Save stores the settings. A file that cannot be read is first moved aside, and so is never lost.
func (s *Settings) Save(files store.Store) error {
	if _, err := Load(files); err != nil {
		aside, err := store.AsideName(files, "settings", ".toml")
		if err == nil {
			err = files.Rename(File, aside)
		}
		if err != nil {
			return err
		}
	}
	// Format 1 is written where it is enough, so that older releases can open the file.
	s.Format = 1
	if s.Mapsheet || s.SheetFolded {
		s.Format = format
	}
	data, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	return files.Write(File, data)
}
