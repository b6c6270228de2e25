package game

import (
	"fmt"
	"slices"

	"mechduel/rules"
)

// Ruleset is all that differs between one way of playing and another. It is shared, and never changes.
type Ruleset struct {
	// Name is what a save calls it.
	Name   string
	Scales *rules.Scales
	// Actions is how many Simple Actions a turn holds.
	Actions int
	// Phases is a turn's, in order, from the Initiative Phase to the End Phase.
	Phases []Phase
	// MostUnits is how many units a fight may hold, up to UnitLimit.
	MostUnits int
	// Victory says how the fight has ended, or is nil while it goes on.
	// It is asked whenever losses have been counted. Once time is up it must give a result.
	Victory func(s *State, recent []Record, timeIsUp bool) *Result
}

// The engine's own limits, whatever the rule set.
const (
	// MaxTeams is how many sides there can be. Each has a colour and a shape.
	MaxTeams = 8
	// UnitLimit is how many units a UnitSet can hold.
	UnitLimit = 64
)

var arenaDuel = Ruleset{
	Name:      "duel",
	Scales:    rules.DuelScales(),
	Actions:   ActionsPerTurn,
	Phases:    []Phase{InitiativePhase, MovementPhase, ReactionPhase, WeaponPhase, PhysicalPhase, HeatPhase, EndPhase},
	MostUnits: MaxUnits,
	Victory:   LastTeamStanding,
}

// rulesets lists those that a save can name.
var rulesets = []*Ruleset{&arenaDuel}

// ArenaDuel is the Solaris VII duel. The caller must not alter it.
func ArenaDuel() *Ruleset { return &arenaDuel }

// Rules is the rule set that the set-up is for.
func (s *Setup) Rules() *Ruleset {
	if s.Ruleset == nil {
		return &arenaDuel
	}
	return s.Ruleset
}

// Rules is the rule set in force.
func (s *State) Rules() *Ruleset { return s.match.Rules() }

// PhasesThisTurn lists the turn's phases. There is a Reaction Phase only when more than two are fighting.
func (s *State) PhasesThisTurn() []Phase {
	return slices.DeleteFunc(slices.Clone(s.Rules().Phases), s.skips)
}

func (s *State) skips(phase Phase) bool { return phase == ReactionPhase && !s.Reacting }

// nextPhase is the one after the present phase, which must not be the last of the turn.
func (s *State) nextPhase() Phase {
	phases := s.Rules().Phases
	next := slices.Index(phases, s.Phase) + 1
	for s.skips(phases[next]) {
		next++
	}
	return phases[next]
}

// rulesetNamed finds the rule set of a save. One that names none is a duel.
func rulesetNamed(name string) (*Ruleset, error) {
	if name == "" {
		return nil, nil
	}
	for _, known := range rulesets {
		if known.Name == name {
			return known, nil
		}
	}
	return nil, fmt.Errorf("it is played by the rule set %q, which this version does not have", name)
}
