// Package scenario reads and writes a map with the 'Mechs and rules of a duel on it.
package scenario

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/maps/textfile"
)

const (
	// Extension ends the name of a scenario file.
	Extension = ".scenario"
	// format is the newest. The second adds real dice, part-used ammunition, paint, and what a map's second does.
	// The third adds what a map's and a design's third do.
	// The fourth adds battles, and what a design's fourth does. The fifth adds the computer's master level.
	// The sixth adds the House campaign's rules.
	format        = 6
	masterFormat  = 5
	battlesFormat = 4
)

// file is a map file with more in it, so that every map is also a scenario.
type file struct {
	maps.SheetFile
	Match     match          `toml:"match"`
	Goal      *game.Mission  `toml:"goal,omitempty"`
	Batteries []game.Battery `toml:"battery,omitempty"`
	Mechs     []mech         `toml:"mech,omitempty"`
}

type match struct {
	// Rules names a rule set, unless it is the arena duel.
	Rules      string   `toml:"rules,omitempty"`
	Options    []string `toml:"options"`
	TimeLimit  int      `toml:"time_limit,omitempty"`
	TagTeam    bool     `toml:"tag_team,omitempty"`
	PickStarts bool     `toml:"pick_starts,omitempty"`
	Celsius    int      `toml:"celsius,omitempty"`
	Simulated  bool     `toml:"simulated,omitempty"`
	Gamemaster bool     `toml:"gamemaster,omitempty"`
	OwnDice    bool     `toml:"own_dice,omitempty"`

	Limits *game.Limits `toml:"limits,omitempty"`
}

// On is a set-up with a map and nobody on it.
func On(sheet *maps.Sheet) game.Setup {
	return game.Setup{Sheet: sheet, TimeLimit: game.DefaultTimeLimit}
}

// Open finds a built-in mapsheet, or else reads the file at that path.
func Open(keyOrPath string, designs *roster.Roster) (game.Setup, error) {
	if sheet := cmp.Or(maps.BuiltIn(keyOrPath), generate.Named(keyOrPath)); sheet != nil {
		return On(sheet), nil
	}
	if _, err := os.Stat(keyOrPath); err != nil && path.Ext(keyOrPath) == "" {
		builtIn := strings.Join(maps.Keys(), ", ") + ", country-SEED and town-SEED"
		return game.Setup{}, fmt.Errorf("%s: no such file, and the built-in maps are %s", keyOrPath, builtIn)
	}
	f, err := textfile.Large.Open(keyOrPath)
	if err != nil {
		return game.Setup{}, err
	}
	return Read(f, designs)
}

var gridKey = regexp.MustCompile(`(?im)^\s*grid\s*=`)

// Is reports whether a file looks like a scenario, a map or a .board.
func Is(f textfile.File) bool { return maps.IsBoard(f) || gridKey.MatchString(f.Text) }

// Read reads a scenario, a map or a MegaMek .board. It may not yet be fit to play: Validate says.
func Read(f textfile.File, designs *roster.Roster) (game.Setup, error) {
	if maps.IsBoard(f) {
		sheet, err := maps.ParseBoard(f)
		return On(sheet), err
	}
	written, err := textfile.DecodeTOML[file](f, format)
	if err != nil {
		return game.Setup{}, err
	}
	sheet, err := written.Build(f)
	if err != nil {
		return game.Setup{}, err
	}
	s := On(sheet)
	m := written.Match
	if s.Options, err = game.ExpandOptions(m.Options); err != nil {
		return s, f.Fault(f.KeyLine("match", "options"), err.Error())
	}
	if m.Rules != "" {
		if s.Ruleset, err = game.RulesetNamed(m.Rules); err != nil {
			return s, f.Fault(f.KeyLine("match", "rules"), err.Error())
		}
	}
	s.Mission = *cmp.Or(written.Goal, &game.Mission{})
	s.Batteries = written.Batteries
	if m.TimeLimit != 0 {
		s.TimeLimit = m.TimeLimit
	}
	s.TagTeam = m.TagTeam
	s.PickStarts = m.PickStarts
	s.Celsius = m.Celsius
	s.Simulated = m.Simulated
	s.Gamemaster = m.Gamemaster
	s.OwnDice = m.OwnDice
	s.Limits = *cmp.Or(m.Limits, &game.Limits{})
	for i, each := range written.Mechs {
		if i == s.Rules().MostUnits {
			return s, f.Fault(mechLine(f, i), fmt.Sprintf("a duel holds at most %d 'Mechs", s.Rules().MostUnits))
		}
		e, err := each.entrant(designs, sheet)
		if err != nil {
			return s, f.Fault(mechLine(f, i), err.Error())
		}
		s.Entrants = append(s.Entrants, e)
	}
	return s, nil
}

// mechLine is where the table of the 'Mech with some index begins.
func mechLine(f textfile.File, index int) int {
	for i, line := range f.Lines() {
		if strings.HasPrefix(strings.ToLower(strings.ReplaceAll(line, " ", "")), "[[mech]]") {
			index--
			if index < 0 {
				return i + 1
			}
		}
	}
	return 1
}

// Write writes a scenario whole, designs included, so that it needs no other file.
func Write(s *game.Setup) ([]byte, error) {
	written := file{SheetFile: s.Sheet.File(), Match: match{
		Options:    append([]string{}, s.Options...),
		TimeLimit:  s.TimeLimit,
		TagTeam:    s.TagTeam,
		PickStarts: s.PickStarts,
		Celsius:    s.Celsius,
		Simulated:  s.Simulated,
		Gamemaster: s.Gamemaster,
		OwnDice:    s.OwnDice,
	}}
	if s.Limits != (game.Limits{}) {
		written.Match.Limits = &s.Limits
	}
	if s.HasStunts() {
		written.Format = battlesFormat
	}
	if s.Rules().Battle {
		written.Format = battlesFormat
		written.Match.Rules = s.Rules().Name
		written.Goal = &s.Mission
		written.Batteries = s.Batteries
	}
	// The oldest format that is enough is written, so that older releases can open the file.
	needsSecond := s.OwnDice || written.Match.Limits != nil
	for i := range s.Entrants {
		m := describe(&s.Entrants[i])
		written.Mechs = append(written.Mechs, m)
		needsSecond = needsSecond || m.Ammo != nil || m.Paint != ""
		written.Format = max(written.Format, min(m.Design.Format, format))
	}
	if s.HasMaster() {
		written.Format = masterFormat
	}
	if s.NeedsCampaignRules() {
		written.Format = format
	}
	if needsSecond {
		written.Format = max(written.Format, 2)
	}
	return toml.Marshal(written)
}
