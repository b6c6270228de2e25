package game

import (
	"cmp"
	"errors"
	"slices"

	"mechduel/maps/names"
)

// Level is who plays a seat: a person, or the computer at some strength.
type Level uint8

// The levels.
const (
	Human Level = iota
	Rookie
	Veteran
	Champion
	Master
	// LevelCount is how many there are.
	LevelCount
)

// Levels counts the levels up to Champion.
//
// Deprecated: use LevelCount.
const Levels = Champion + 1

var levelNames = names.Of[Level]{"human", "rookie", "veteran", "champion", "master"}

func (l Level) String() string { return levelNames.Name(l) }

// MarshalText writes the level's word.
func (l Level) MarshalText() ([]byte, error) { return levelNames.Text(l) }

// UnmarshalText reads the level's word.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Parse(l, text) }

// Seat is how the computer plays an entrant. The engine only keeps it.
type Seat struct {
	Level Level `json:"level"`
	Style Style `json:"style,omitzero"`
	// Concedes has it give up a lost fight, as one who must pay for the repairs would.
	Concedes bool `json:"concedes,omitempty"`
}

// Taken reports whether the computer plays the seat.
func (s Seat) Taken() bool { return s.Level != Human }

// Style is how a MechWarrior likes to fight. The zero value has no leanings.
// Every field but Range runs from -2 (shuns it) to +2 (lives for it).
type Style struct {
	// Range is the preferred distance in hexes. Zero means whatever suits the 'Mech.
	Range int `toml:"range" json:"range,omitempty"`
	// Aggression is readiness to take damage in order to deal it.
	Aggression int `toml:"aggression" json:"aggression,omitempty"`
	// Heat is readiness to run hot.
	Heat int `toml:"heat" json:"heat,omitempty"`
	// Jumps is fondness for jump jets.
	Jumps int `toml:"jumps" json:"jumps,omitempty"`
	// Melee is fondness for punches, kicks, charges and Death From Above.
	Melee int `toml:"melee" json:"melee,omitempty"`
	// Ambush is fondness for cover, and for letting the enemy come.
	Ambush int `toml:"ambush" json:"ambush,omitempty"`
	// Hoarding is reluctance to spend ammunition on a poor shot.
	Hoarding int `toml:"hoarding" json:"hoarding,omitempty"`
}

// Validate checks a style that came from a file.
func (s Style) Validate() error {
	leanings := []int{s.Aggression, s.Heat, s.Jumps, s.Melee, s.Ambush, s.Hoarding}
	if slices.Min(leanings) < -2 || slices.Max(leanings) > 2 || !within(s.Range, 0, 99) {
		return errors.New("a style's range is from 0 to 99, and its leanings from -2 to 2")
	}
	return nil
}

// Seat is how the unit that must decide is played.
func (s *State) Seat() Seat {
	id := s.Pending.Unit
	seat := s.match.Entrants[id].Computer
	seat.Level = cmp.Or(seat.Level, s.Units[id].HandedTo)
	return seat
}

// HasMaster reports whether any seat is played at that level, which files of the older formats cannot name.
func (s *Setup) HasMaster() bool {
	return slices.ContainsFunc(s.Entrants, func(e Entrant) bool { return e.Computer.Level == Master })
}
