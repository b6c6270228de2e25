// Package game runs a duel: who acts when, what they may do, and what comes of it.
//
// A State says which Decision it waits for. A Command answers it, and is either
// refused, changing nothing, or applied, giving Events. A Duel adds the dice,
// the history, undo and saving.
package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Limits on a set-up. MaxUnits is an arena duel's: see Ruleset.MostUnits.
const (
	MaxUnits         = 8
	DefaultTimeLimit = 240
	MaxTimeLimit     = 2400
	MaxSkill         = 8
)

// Entrant is one 'Mech and its MechWarrior, as they come into the arena.
type Entrant struct {
	Name   string
	Player string
	Team   Team
	// Mech carries the skills, the TICs and any damage. If it has a position,
	// it starts there, and not at one of the mapsheet's starts.
	Mech rules.Mech
	// Computer says how the computer plays the seat. It is zero for a person.
	Computer Seat
	// Mounted has troops start in a carrier of their side, if one has room.
	Mounted bool
}

// Validate checks an entrant's team and record sheet.
func (e *Entrant) Validate() error {
	if e.Team < 0 || e.Team >= MaxTeams {
		return fmt.Errorf("%s is on no team", e.Name)
	}
	if err := cmp.Or(validMech(&e.Mech), e.Computer.Style.Validate()); err != nil {
		return fmt.Errorf("%s: %w", e.Name, err)
	}
	return nil
}

// Setup is everything agreed before a duel.
type Setup struct {
	// Ruleset is nil for an arena duel.
	Ruleset  *Ruleset
	Sheet    *maps.Sheet
	Entrants []Entrant
	// Options names the optional rules in use.
	Options []string
	// TimeLimit is the last turn.
	TimeLimit int
	// TagTeam puts one 'Mech of each team in the fight at a time.
	TagTeam bool
	// PickStarts lets the players set the arena up, and choose their starts and facings.
	PickStarts bool
	// Celsius is the temperature, if it is not the arena's usual one.
	Celsius int
	// Simulated is set when the Davion Arena stands in for the map.
	Simulated bool
	// Gamemaster allows a gamemaster's commands.
	Gamemaster bool
	// OwnDice is set when the players roll real dice. The engine only keeps it.
	OwnDice bool
	Limits  Limits
	// Mission and Batteries are for a battle.
	Mission   Mission
	Batteries []Battery
}

// OneOnOne sets two regular MechWarriors against each other, by the book.
func OneOnOne(sheet *maps.Sheet, a, b *rules.Design) Setup {
	s := Setup{Sheet: sheet, TimeLimit: DefaultTimeLimit}
	for i, d := range []*rules.Design{a, b} {
		team := Team(i)
		s.Entrants = append(s.Entrants, Entrant{
			Name: team.String(), Player: team.String(), Team: team, Mech: rules.NewMech(d, rules.DefaultPilot()),
		})
	}
	return s
}

// Teams lists the teams that have entrants, in order.
func (s *Setup) Teams() (teams []Team) {
	for _, e := range s.Entrants {
		teams = append(teams, e.Team)
	}
	slices.Sort(teams)
	return slices.Compact(teams)
}

// Validate says why the duel cannot be fought, if it cannot.
func (s *Setup) Validate() error {
	teams := len(s.Teams())
	switch {
	case s.Sheet == nil:
		return errors.New("a duel needs a map")
	case len(s.Entrants) > min(s.Rules().MostUnits, UnitLimit):
		return fmt.Errorf("a duel holds at most %d 'Mechs", min(s.Rules().MostUnits, UnitLimit))
	case teams < 2:
		return errors.New("a duel needs at least two sides")
	case arenas[s.Sheet.Arena] == nil:
		return fmt.Errorf("%s uses the arena rules %q, which this version does not have", s.Sheet.Name, s.Sheet.Arena)
	case s.Celsius != 0 && (s.Celsius > WarmestCold || s.Celsius < ColdestCold):
		return fmt.Errorf("the cold is from %d to %d degrees", WarmestCold, ColdestCold)
	case s.TimeLimit < 1 || s.TimeLimit > MaxTimeLimit:
		return fmt.Errorf("the time limit must be from 1 to %d turns", MaxTimeLimit)
	}
	for i := range s.Entrants {
		if err := s.Entrants[i].Validate(); err != nil {
			return err
		}
	}
	return cmp.Or(s.validSides(), s.validMission(), s.validBatteries(), s.validPlaces())
}

func (s *Setup) validSides() error {
	most := s.Rules().MostPerSide
	tooMany := func(team Team) bool { return most > 0 && s.SideSize(team) > most }
	switch {
	case slices.ContainsFunc(s.Teams(), tooMany):
		return fmt.Errorf("a side has at most %d units", most)
	case s.Rules().Battle && len(s.Teams()) > MostSides:
		return fmt.Errorf("a battle has at most %d sides", MostSides)
	case s.Rules().Battle && s.TagTeam:
		return errors.New("a battle has no tag teams")
	}
	return nil
}

// Mixed reports whether any entrant is not a 'Mech.
func (s *Setup) Mixed() bool {
	return slices.ContainsFunc(s.Entrants, func(e Entrant) bool { return !e.Mech.Design.IsMech() })
}

// validPlaces names the hex of any 'Mech or start that nobody could stand in.
func (s *Setup) validPlaces() error {
	field := rules.Field{Board: &maps.Board{Sheet: s.prepared()}}
	placed := State{match: &match{Setup: *s, ruleset: s.Rules()}, Board: *field.Board}
	var waiting []Team
	for i := range s.Entrants {
		e := &s.Entrants[i]
		at := e.Mech.At
		cell := field.Board.At(e.Mech.At.Hex)
		if at.Hex == (maps.Hex{}) {
			if !slices.Contains(waiting, e.Team) {
				waiting = append(waiting, e.Team)
			}
			continue
		}
		motive := e.Mech.Design.Motive()
		at.Level = motive.Footing(cell, at.Level)
		why := motive.Barred(cell, at.Level)
		if cell.Road != 0 && !cell.Wet(at.Level) && !cell.Holed(at.Level) && !motive.Flies {
			why = rules.Barred(cell, at.Level)
		}
		id := UnitID(len(placed.Units))
		placed.Units = append(placed.Units, Unit{Mech: e.Mech, Team: e.Team})
		placed.Units[id].At = at
		if why == "" && placed.Field(id).Crowded(at) {
			why = rules.Refusal("another " + placed.Units[placed.UnitAt(at)].Design.Kind.Noun() + " stands there")
		}
		if why != "" {
			return fmt.Errorf("%s cannot start in hex %s: %w", e.Name, at.Hex, why)
		}
	}
	if len(waiting) == 0 || s.Rules().Battle || TraitsOf(s.Sheet).StartsOnEdges && !s.usesOwnStarts() {
		return nil
	}
	for _, h := range s.Sheet.Starts {
		if barred := rules.Barred(field.Board.At(h), Ground(field.Board, h).Level); barred != "" {
			return fmt.Errorf("no 'Mech can use the start in hex %s: %w", h, barred)
		}
	}
	if len(waiting) > len(s.Sheet.Starts) {
		const wording = "%s needs a start for each side that is not on the map: it has %d, for %d"
		return fmt.Errorf(wording, s.Sheet.Name, len(s.Sheet.Starts), len(waiting))
	}
	return nil
}

// usesOwnStarts reports whether a gamemaster has placed starts, which then outrank any edges that the arena would use.
func (s *Setup) usesOwnStarts() bool {
	startsOnEdges := s.Sheet.Modular() || TraitsOf(s.Sheet).FoughtInThirds
	return startsOnEdges && s.Sheet.HasOwnStarts() && len(s.Sheet.Starts) >= 2
}

// placesAny reports whether some 'Mech or start comes with its hex, so that the arena cannot be laid out afresh.
func (s *Setup) placesAny() bool {
	return s.usesOwnStarts() ||
		slices.ContainsFunc(s.Entrants, func(e Entrant) bool { return e.Mech.At.Hex != maps.Hex{} })
}

// prepared is the mapsheet before any layout, as the options leave it.
func (s *Setup) prepared() *maps.Sheet {
	sheet := s.Sheet
	if s.placesAny() {
		sheet = sheet.Usual()
	}
	for _, h := range s.optionHooks() {
		printed := sheet
		if h.prepare != nil {
			sheet = maps.NewSheet(*printed, func(at maps.Hex) maps.Cell { return h.prepare(s, printed.At(at)) })
		}
	}
	return sheet
}

// Fitted is a 'Mech as the options would have it in the duel.
func (s *Setup) Fitted(m *rules.Mech) rules.Mech {
	fitted := m.Clone()
	d := m.Design.Stock()
	for _, h := range s.optionHooks() {
		if h.refit != nil {
			d = h.refit(d)
		}
	}
	fitted.Refit(d.OnScales(s.Rules().Scales))
	return fitted
}

// Variant is the figures that the options and the cold would put in force.
func (s *Setup) Variant() rules.Variant {
	v := rules.ByTheBook()
	v.Chill = rules.Chill(s.Temperature())
	if s.Rules().vary != nil {
		s.Rules().vary(&v)
	}
	for _, h := range append(s.optionHooks(), arenas[s.Sheet.Arena]) {
		if h != nil && h.vary != nil {
			h.vary(&v)
		}
	}
	return v
}

// Preview is the map as the duel would open on it, for showing.
func (s *Setup) Preview() *maps.Sheet { return s.prepared().Usual() }

// optionHooks lists the hooks of the options that are on and apply to the arena.
func (s *Setup) optionHooks() (all []*hooks) {
	for _, o := range allOptions {
		if slices.Contains(s.Options, o.Name) && o.AppliesTo(s.Sheet) && o.Suits(s.Rules()) {
			all = append(all, o.hooks)
		}
	}
	return all
}

// match is a set-up made ready to play. Every state of a duel shares it.
type match struct {
	Setup
	// ruleset is Setup.Rules.
	ruleset *Ruleset
	variant rules.Variant
	// ground is the mapsheet as the options leave it.
	ground *maps.Sheet
	arena  *hooks
	hooks  []*hooks
	// sequential is set when each attack is resolved as it is declared.
	sequential bool
	// mixed is Setup.Mixed, and homes each team's HomeEdge.
	mixed  bool
	homes  [MaxTeams]Edge
	public *publicCopies
}

func newMatch(setup Setup) (*match, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	m := &match{Setup: setup, ruleset: setup.Rules(), public: &publicCopies{}}
	var err error
	if m.Options, err = ExpandOptions(setup.Options); err != nil {
		return nil, err
	}
	for _, o := range allOptions {
		if !o.Suits(m.Rules()) {
			m.Options = slices.DeleteFunc(m.Options, func(name string) bool { return name == o.Name })
		}
	}
	m.Entrants = slices.Clone(setup.Entrants)
	for i := range m.Entrants {
		e := &m.Entrants[i]
		e.Mech = m.Fitted(&e.Mech)
		e.Mounted = e.Mounted && e.Mech.Design.IsTroops()
		if e.Mech.Design.Robotic {
			e.Computer.Level = cmp.Or(e.Computer.Level, Veteran)
		}
	}
	m.mixed = m.Mixed()
	m.ground = m.prepared()
	m.arena = arenas[setup.Sheet.Arena]
	m.variant = m.Variant()
	if setup.Sheet.DiceWorkWalls() {
		m.hooks = append(m.hooks, &steinerStadium)
	}
	m.hooks = append(m.hooks, m.arena, &hazards, &crates, &olympiadPieces, &elevators, &wildfire)
	if m.mixed {
		m.hooks = append(m.hooks, &transport, &flight, &closeQuarters, &sappers)
	}
	if m.Rules().Battle {
		m.hooks = append(m.hooks, &battleGoals, &artillery)
		for _, team := range m.Teams() {
			m.homes[team] = m.HomeEdge(team)
		}
	}
	if setup.TagTeam {
		m.hooks = append(m.hooks, &tagTeam)
	}
	m.hooks = append(m.hooks, m.optionHooks()...)
	for _, h := range m.hooks {
		m.sequential = m.sequential || h.sequential
	}
	return m, nil
}
