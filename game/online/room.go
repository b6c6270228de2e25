package online

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"mechduel/game"
)

// Terms is what is agreed for a duel online, beyond its set-up.
type Terms struct {
	// ClockSeconds is the time for each decision, or else Days is. With neither there is no clock.
	ClockSeconds int `json:"clock_seconds,omitempty"`
	Days         int `json:"days,omitempty"`
	// NoSuggestions greys the game's Suggest button.
	NoSuggestions bool `json:"no_suggestions,omitempty"`
	// FixedMechs keeps the players from bringing designs of their own.
	FixedMechs bool `json:"fixed_mechs,omitempty"`
}

// The clocks that may be asked for.
const (
	LeastClockSeconds = 10
	MostClockSeconds  = 3600
	MostDays          = 14
)

// Validate says why the terms cannot be played, if they cannot.
func (t Terms) Validate() error {
	clockFits := t.ClockSeconds == 0 || t.ClockSeconds >= LeastClockSeconds && t.ClockSeconds <= MostClockSeconds
	if !clockFits || t.Days < 0 || t.Days > MostDays || t.Days > 0 && t.ClockSeconds > 0 {
		return fmt.Errorf("a clock is %d to %d seconds, or else 1 to %d days", LeastClockSeconds, MostClockSeconds, MostDays)
	}
	return nil
}

// Allowance is the time for a decision, and 0 if there is no clock.
func (t Terms) Allowance() time.Duration {
	return time.Duration(t.ClockSeconds)*time.Second + time.Duration(t.Days)*24*time.Hour
}

// MostLapses is how many times in a row a clock must run out for the duel to be forfeited.
func (t Terms) MostLapses() int {
	if t.Days > 0 {
		return 1
	}
	return 3
}

// SeatID is a player's place in Room.Seats, or one of two that have no units.
type SeatID int

// The seats that have no units. Nobody is for a decision that is the computer's, or no one's.
const (
	Watcher    SeatID = -1
	Gamemaster SeatID = -2
	Nobody     SeatID = -3
)

// Seat is one player's.
type Seat struct {
	Name  string        `json:"name"`
	Units []game.UnitID `json:"units"`
	Ready bool          `json:"ready,omitempty"`
	// Lapses counts the times in a row that its clock has run out.
	Lapses int `json:"lapses,omitempty"`
}

// SeatsOf has one for each person in a set-up. Entrants of one team that have the same Player share it.
func SeatsOf(setup *game.Setup) (seats []Seat) {
	for i, e := range setup.Entrants {
		if e.Computer.Taken() {
			continue
		}
		shared := slices.IndexFunc(seats, func(seat Seat) bool {
			first := setup.Entrants[seat.Units[0]]
			return first.Team == e.Team && first.Player == e.Player
		})
		if shared < 0 {
			seats = append(seats, Seat{Units: []game.UnitID{game.UnitID(i)}})
		} else {
			seats[shared].Units = append(seats[shared].Units, game.UnitID(i))
		}
	}
	for i := range seats {
		seats[i].Name = SeatName(setup, seats[i].Units)
	}
	return seats
}

// SeatName is that of the MechWarriors of some units.
func SeatName(setup *game.Setup, units []game.UnitID) string {
	var names []string
	for _, id := range units {
		names = append(names, setup.Entrants[id].Name)
	}
	return strings.Join(names, " and ")
}

// Room is all that there is to know of a duel online, beyond the duel itself.
type Room struct {
	Terms  Terms       `json:"terms"`
	Limits game.Limits `json:"limits,omitzero"`
	Seats  []Seat      `json:"seats"`
	// Begun is set once every seat has been ready.
	Begun    bool      `json:"begun"`
	Takeback *Takeback `json:"takeback,omitempty"`
	Rematch  *Rematch  `json:"rematch,omitempty"`
}

// Takeback is a player's request to take back their last decision. The next command ends it.
type Takeback struct {
	By SeatID `json:"by"`
	// Awaits lists those who have yet to agree.
	Awaits   []SeatID `json:"awaits,omitempty"`
	Declined bool     `json:"declined,omitempty"`
}

// Rematch is the duel that follows. Every secret of this one is good for the same seat there.
type Rematch struct {
	ID string `json:"id"`
	By SeatID `json:"by"`
}

// Fits checks a room that has come from a server against its set-up.
func (r *Room) Fits(setup *game.Setup) error {
	missing := func(id game.UnitID) bool { return id < 0 || int(id) >= len(setup.Entrants) }
	for _, seat := range r.Seats {
		if len(seat.Units) == 0 || slices.ContainsFunc(seat.Units, missing) {
			return errors.New("a seat has a 'Mech that is not in the duel")
		}
	}
	return nil
}

// Plays reports whether a seat is a player's.
func (r *Room) Plays(seat SeatID) bool { return seat >= 0 && int(seat) < len(r.Seats) }

// Actor is who a seat is to the engine.
func (r *Room) Actor(seat SeatID) game.Actor {
	if r.Plays(seat) {
		return game.PlayerOf(r.Seats[seat].Units...)
	}
	return game.Actor{Gamemaster: seat == Gamemaster}
}

// SeatOf is the one that plays a unit, or Nobody.
func (r *Room) SeatOf(unit game.UnitID) SeatID {
	for i, seat := range r.Seats {
		if slices.Contains(seat.Units, unit) {
			return SeatID(i)
		}
	}
	return Nobody
}

// Name is what to call whoever has a seat.
func (r *Room) Name(seat SeatID) string {
	switch {
	case r.Plays(seat):
		return r.Seats[seat].Name
	case seat == Gamemaster:
		return "The gamemaster"
	}
	return "A watcher"
}

// The most letters in a name, and in a line of chat.
const (
	LongestName = 40
	LongestLine = 200
)

// OneLine is a person's text with nothing in it that would break a line, or turn the words after it round.
func OneLine(text string) string {
	unwanted := func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	return strings.Join(strings.FieldsFunc(text, unwanted), " ")
}
