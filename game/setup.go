// Package game runs a duel: who acts when, what they may do, and what comes of it.
//
// A State says which Decision it waits for. A Command answers it, and is either
// refused, changing nothing, or applied, giving Events. A Duel adds the dice,
// the history, undo and saving.
package game

import (
	"errors"
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Limits on a set-up.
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
}

// Setup is everything agreed before a duel.
type Setup struct {
	Sheet    *maps.Sheet
	Entrants []Entrant
	// Options names the optional rules in use.
	Options []string
	// TimeLimit is the last turn.
	TimeLimit int
	// TagTeam puts one 'Mech of each team in the fight at a time.
	TagTeam bool
	// PickStarts lets the players choose their starts and facings.
	PickStarts bool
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
	switch teams := len(s.Teams()); {
	case s.Sheet == nil:
		return errors.New("a duel needs a map")
	case len(s.Entrants) > MaxUnits:
		return fmt.Errorf("a duel holds at most %d 'Mechs", MaxUnits)
	case teams < 2:
		return errors.New("a duel needs at least two sides")
	case teams > len(s.Sheet.Starts):
		return fmt.Errorf("%s has starts for only %d sides", s.Sheet.Name, len(s.Sheet.Starts))
	case s.TimeLimit < 1 || s.TimeLimit > MaxTimeLimit:
		return fmt.Errorf("the time limit must be from 1 to %d turns", MaxTimeLimit)
	}
	var taken []maps.Hex
	for i := range s.Entrants {
		e := &s.Entrants[i]
		if e.Team < 0 || e.Team >= MaxUnits {
			return fmt.Errorf("%s is on no team", e.Name)
		}
		if err := validMech(&e.Mech); err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
		if h := e.Mech.At.Hex; h != (maps.Hex{}) {
			if rules.Barred(s.Sheet.At(h)) != "" || slices.Contains(taken, h) {
				return fmt.Errorf("%s cannot start in hex %s", e.Name, h)
			}
			taken = append(taken, h)
		}
	}
	return nil
}

// match is a set-up made ready to play. Every state of a duel shares it.
type match struct {
	Setup
	variant rules.Variant
	hooks   []*hooks
	// sequential is set when each attack is resolved as it is declared.
	sequential bool
}

func newMatch(setup Setup) (*match, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	m := &match{Setup: setup, variant: rules.ByTheBook()}
	var err error
	if m.Options, err = ExpandOptions(setup.Options); err != nil {
		return nil, err
	}
	m.Entrants = slices.Clone(setup.Entrants)
	for i := range m.Entrants {
		m.Entrants[i].Mech = m.Entrants[i].Mech.Clone()
	}
	arena, known := arenas[setup.Sheet.Arena]
	if !known {
		return nil, fmt.Errorf("%s uses the arena rules %q, which this version does not have", setup.Sheet.Name, setup.Sheet.Arena)
	}
	m.hooks = []*hooks{arena, &wildfire}
	if setup.TagTeam {
		m.hooks = append(m.hooks, &tagTeam)
	}
	for _, o := range Options() {
		if slices.Contains(m.Options, o.Name) {
			m.hooks = append(m.hooks, o.hooks)
		}
	}
	for _, h := range m.hooks {
		if h.vary != nil {
			h.vary(&m.variant)
		}
		m.sequential = m.sequential || h.sequential
	}
	return m, nil
}
