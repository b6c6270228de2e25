package game

import (
	"fmt"
	"slices"
	"strings"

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
	// MostPerSide is how many of those one side may have. Zero leaves only the limit on all.
	MostPerSide int
	// Battle is set where a player commands many units. Whole sides roll for Initiative, and take turns to act with
	// a unit of their choice. They deploy in zones, may withdraw, and may have a goal and artillery.
	Battle bool
	// FreeFire lets a unit fire any weapons at any targets, directly or not, and still strike with its other limbs.
	// There are no TICs, and there is no careful aim.
	FreeFire bool
	// PaysInMP has standing up cost MP and not an action, so that a unit can move on after it.
	PaysInMP bool
	// Stacks lets units share a hex, and cross their friends'.
	Stacks bool
	// BreaksOff lets the computer concede for its whole side once that is routed, in a seat that Concedes.
	BreaksOff bool
	// Victory says how the fight has ended, or is nil while it goes on.
	// It is asked whenever losses have been counted. Once time is up it must give a result.
	Victory func(s *State, recent []Record, timeIsUp bool) *Result
	// vary changes the duel's figures into its own.
	vary func(*rules.Variant)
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

// MostPerSide is the limit on a side of a battle, and MostSides on how many sides it has: one to an edge of the map.
const (
	MostPerSide = 24
	MostSides   = 4
)

// battlePhases has no Reaction Phase. A torso or a turret turns as its unit declares its attack.
var battlePhases = []Phase{InitiativePhase, MovementPhase, WeaponPhase, PhysicalPhase, HeatPhase, EndPhase}

var duelBattle = Ruleset{
	Name:        "duel-battle",
	Scales:      rules.DuelScales(),
	Actions:     ActionsPerTurn,
	Phases:      battlePhases,
	MostUnits:   UnitLimit,
	MostPerSide: MostPerSide,
	Battle:      true,
	Victory:     goalReached,
}

// uncountedActions is more than a turn could use, for rules that count none.
const uncountedActions = 99

var standardBattle = Ruleset{
	Name:        "standard",
	Scales:      rules.StandardScales(),
	Actions:     uncountedActions,
	Phases:      battlePhases,
	MostUnits:   UnitLimit,
	MostPerSide: MostPerSide,
	Battle:      true,
	FreeFire:    true,
	PaysInMP:    true,
	Stacks:      true,
	Victory:     goalReached,
	vary: func(v *rules.Variant) {
		v.StandardCover = true
		v.EngineHeat = rules.StandardScales().FromDuel(v.EngineHeat)
	},
}

// campaignBattle leaves stacking to the campaign, where Home Guards and fixed defenses do not count toward it.
var campaignBattle = func() Ruleset {
	r := standardBattle
	r.Name = "campaign"
	r.MostPerSide = 0
	r.BreaksOff = true
	return r
}()

// rulesets lists those that a save can name.
var rulesets = []*Ruleset{&arenaDuel, &duelBattle, &standardBattle, &campaignBattle}

// CampaignBattle is standard BattleTech, as the House campaign fights it. The caller must not alter it.
func CampaignBattle() *Ruleset { return &campaignBattle }

// DuelBattle is a battle of many units at the duel's scale. The caller must not alter it.
func DuelBattle() *Ruleset { return &duelBattle }

// StandardBattle is standard BattleTech. The caller must not alter it.
func StandardBattle() *Ruleset { return &standardBattle }

// RulesetNamed finds a rule set by its name, in any letter case.
func RulesetNamed(name string) (*Ruleset, error) {
	var known []string
	for _, each := range rulesets {
		if strings.EqualFold(each.Name, name) {
			return each, nil
		}
		known = append(known, each.Name)
	}
	return nil, fmt.Errorf("%q is not a rule set; they are %s", name, strings.Join(known, ", "))
}

// CountsActions reports whether a turn has only so many actions.
func (r *Ruleset) CountsActions() bool { return r.Actions != uncountedActions }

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
func (s *State) Rules() *Ruleset { return s.match.ruleset }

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
