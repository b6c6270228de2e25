package campaign

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mechduel/game"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Seat is who plays a side.
type Seat uint8

// The seats. A person ByFile is sent a briefing, and sends orders back.
const (
	Computer Seat = iota
	AtScreen
	ByFile
)

var seatNames = names.Of[Seat]{"computer", "at this screen", "by file"}

func (s Seat) String() string { return seatNames.Name(s) }

// MarshalText writes the seat's words.
func (s Seat) MarshalText() ([]byte, error) { return seatNames.Text(s) }

// UnmarshalText reads the seat's words.
func (s *Seat) UnmarshalText(text []byte) error { return seatNames.Parse(s, text) }

// Terms is what is agreed before a campaign.
type Terms struct {
	Name string `json:"name"`
	// Short makes it the campaign between mercenaries.
	Short bool `json:"short,omitempty"`
	// Turns is the last turn.
	Turns int `json:"turns"`
	// Buildup is how many turns of production a House starts with.
	Buildup int `json:"buildup"`
	// Level is the computer's, in a battle that a person fights.
	Level game.Level `json:"level"`
	// Clarified has battles use the campaign's Rules Clarifications.
	Clarified bool `json:"clarified,omitempty"`
	// Judged holds each modified design back until the judge approves it.
	Judged bool `json:"judged,omitempty"`
	// Miniatures gives a pilot a point of skill for a unit whose miniature is on the table.
	Miniatures bool `json:"miniatures,omitempty"`
}

// The limits on terms.
const (
	MostTurns   = 200
	FullBuildup = 15
	LongestName = 40
	Houses      = 5
	// MostSides is for either kind of campaign. In the Houses', the rest are mercenaries for hire.
	MostSides = game.MaxTeams
)

// UsualTerms is those of a House campaign, or of a short one.
func UsualTerms(short bool) Terms {
	t := Terms{Name: "The Succession War", Turns: 20, Buildup: FullBuildup, Level: game.Veteran, Clarified: true}
	if short {
		t.Name = "The Company War"
		t.Short = true
		t.Turns = 10
	}
	return t
}

// UsualSeats has the computer play every side of such a campaign.
func UsualSeats(short bool) []Seat {
	const companies = 4
	if short {
		return make([]Seat, companies)
	}
	return make([]Seat, MostSides)
}

// FewestSides is how many a campaign of these terms needs.
func (t Terms) FewestSides() int {
	if t.Short {
		return 2
	}
	return Houses
}

// Validate says why a campaign cannot be played on these terms, if it cannot.
func (t Terms) Validate(seats []Seat) error {
	switch {
	case strings.TrimSpace(t.Name) == "" || utf8.RuneCountInString(t.Name) > LongestName:
		return refusal("a campaign needs a name, of up to %d letters", LongestName)
	case t.Turns < 1 || t.Turns > MostTurns:
		return refusal("a campaign lasts from 1 to %d turns", MostTurns)
	case t.Buildup < 1 || t.Buildup > FullBuildup:
		return refusal("a House starts with 1 to %d turns of production", FullBuildup)
	case t.Level < game.Rookie || t.Level > game.Champion:
		return refusal("the computer fights as a rookie, a veteran or a champion")
	case len(seats) < t.FewestSides() || len(seats) > MostSides:
		return refusal("this campaign has from %d to %d sides", t.FewestSides(), MostSides)
	case slices.Max(seats) > ByFile:
		return refusal("a side has no such seat")
	}
	return nil
}

func refusal(format string, values ...any) error {
	return rules.Refusal(fmt.Sprintf(format, values...))
}
