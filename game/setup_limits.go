package game

import (
	"fmt"
	"mechduel/maps/names"
	"strings"
)

// Era is the newest technology that a match allows.
type Era uint8

// The eras. The Inner Sphere's of 3050 has all but the Clans'.
const (
	AnyEra Era = iota
	Era3050
	Era3025
)

var eraNames = names.Of[Era]{"any", "3050", "3025"}

func (e Era) String() string { return eraNames.Name(e) }

// MarshalText writes the era's word.
func (e Era) MarshalText() ([]byte, error) { return eraNames.Text(e) }

// UnmarshalText reads the era's word.
func (e *Era) UnmarshalText(text []byte) error { return eraNames.Parse(e, text) }

// Limits is what a match asks of each design. A cap of 0 is none. The roster checks them before a duel, and the engine
// never looks at them.
type Limits struct {
	Legal  bool `toml:"legal,omitempty" json:"legal,omitempty"`
	Era    Era  `toml:"era,omitempty" json:"era,omitempty"`
	Tons   int  `toml:"tons,omitempty" json:"tons,omitempty"`
	BV     int  `toml:"bv,omitempty" json:"bv,omitempty"`
	Rating int  `toml:"rating,omitempty" json:"rating,omitempty"`
}

// String sums them up in a few words.
func (l Limits) String() string {
	var words []string
	note := func(applies bool, text string) {
		if applies {
			words = append(words, text)
		}
	}
	note(l.Legal, "legal")
	note(l.Era != AnyEra, l.Era.String())
	note(l.Tons > 0, fmt.Sprint(l.Tons, " t"))
	note(l.BV > 0, fmt.Sprint("BV ", l.BV))
	note(l.Rating > 0, fmt.Sprint("rating ", l.Rating))
	note(len(words) == 0, "none")
	return strings.Join(words, ", ")
}
