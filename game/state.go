package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// UnitID is a unit's place in the set-up, from 0.
type UnitID int

// NoUnit stands where an event concerns no unit.
const NoUnit UnitID = -1

// Team is a side, from 0.
type Team int

// String is the team's colour.
func (t Team) String() string {
	colors := [MaxTeams]string{"Red", "Blue", "Green", "Gold", "Violet", "Teal", "Pink", "White"}
	return colors[uint(t)%MaxTeams]
}

// Phase is a part of the turn.
type Phase uint8

// The phases, in order.
const (
	SetUpPhase Phase = iota
	InitiativePhase
	MovementPhase
	ReactionPhase
	WeaponPhase
	PhysicalPhase
	HeatPhase
	EndPhase
)

var phaseNames = names.Of[Phase]{"set-up", "initiative", "movement", "reaction", "weapons", "physical", "heat", "end"}

func (p Phase) String() string { return phaseNames.Name(p) }

// MarshalText writes the phase's word.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Text(p) }

// UnmarshalText reads the phase's word.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Parse(p, text) }

// Question is a kind of decision.
type Question uint8

// The questions. A duel that is over asks Nothing.
const (
	Nothing Question = iota
	WhereToStart
	HowToMove
	WhetherToTwist
	WhatToFire
	WhetherToStrike
	WhereToStep
	HowToLayOut
)

var questionNames = names.Of[Question]{"nothing", "start", "move", "twist", "fire", "strike", "step", "lay out"}

func (q Question) String() string { return questionNames.Name(q) }

// MarshalText writes the question's word.
func (q Question) MarshalText() ([]byte, error) { return questionNames.Text(q) }

// UnmarshalText reads the question's word.
func (q *Question) UnmarshalText(text []byte) error { return questionNames.Parse(q, text) }

// Decision is what the duel waits for, and from whom.
type Decision struct {
	Question Question `json:"question"`
	Unit     UnitID   `json:"unit"`
	// Hexes are the choices, where the answer is a hex.
	Hexes []maps.Hex `json:"hexes,omitempty"`
	// Layouts are the choices, where the answer is a way to lay the arena out.
	Layouts []Lay `json:"layouts,omitempty"`
	// Optional is set when a unit asked where to step may stay.
	Optional bool `json:"optional,omitempty"`
	// Aside is set when the unit has no attack, and is asked only about what State.Asides lists.
	Aside bool `json:"aside,omitempty"`
}

// Target is a unit, or else what stands in a hex.
type Target struct {
	Unit UnitID   `json:"unit"`
	Hex  maps.Hex `json:"hex,omitzero"`
}

// AtHex targets the wall, pylon, building or woods in a hex.
func AtHex(h maps.Hex) Target { return Target{NoUnit, h} }

// Terrain reports whether the target is a hex.
func (t Target) Terrain() bool { return t.Hex != maps.Hex{} }

// HexOf is where a target is.
func (s *State) HexOf(t Target) maps.Hex {
	if t.Terrain() {
		return t.Hex
	}
	return s.Units[t.Unit].At.Hex
}

// CarefulAim is the aim that a pilot has built up.
type CarefulAim struct {
	Target Target `json:"target"`
	Turns  int    `json:"turns"`
}

// ActionsPerTurn is the Simple Actions in a duel's turn. Ruleset.Actions has the figure in force.
const ActionsPerTurn = 2

// ComplexAction is how many Simple Actions a Complex Action takes the place of.
const ComplexAction = 2

// Orders is what a unit has done or declared this turn. What its pointers point
// to never changes, so copies may share it.
type Orders struct {
	Actions  int  `json:"actions"` // left
	Attacked bool `json:"attacked,omitempty"`
	// Heat is what the turn's actions have built so far.
	Heat        rules.Heat   `json:"heat,omitempty"`
	Fire        *Fire        `json:"fire,omitempty"`
	Strike      *Strike      `json:"strike,omitempty"`
	Reconfigure *Reconfigure `json:"reconfigure,omitempty"`
	Lifts       []Elevate    `json:"lifts,omitempty"`
	// HotLoads lists the hot-loaded launchers that are to be hot-loaded again once they have fired.
	HotLoads []int `json:"hot_loads,omitempty"`
	Tagging  bool  `json:"tagging,omitempty"`
	// AtTerrain keeps the attack phases from passing by themselves.
	AtTerrain  bool `json:"at_terrain,omitempty"`
	BlackedOut bool `json:"blacked_out,omitempty"`
	Tallied    bool `json:"tallied,omitempty"` // its heat has been counted
	// KicksLeft sends any crates in its path to the left, and not the right.
	KicksLeft bool `json:"kicks_left,omitempty"`
	// Tumbling is set when a failed Piloting Roll has spoiled its Death From Above.
	Tumbling bool `json:"tumbling,omitempty"`
	// AlsoFire is its fire at further targets, and Spotting is set once it has spotted for a friend's.
	AlsoFire []Fire `json:"also_fire,omitempty"`
	Spotting bool   `json:"spotting,omitempty"`
	// Assault is an anti-'Mech attack that has been declared.
	Assault *Assault `json:"assault,omitempty"`
	// Unloading is the troops that get out when its move ends, and Halted is set for those that have.
	Unloading UnitSet `json:"unloading,omitempty"`
	Halted    bool    `json:"halted,omitempty"`
}

// Unit is a 'Mech, or a unit of another kind, in a duel.
type Unit struct {
	rules.Mech
	Team Team `json:"team"`
	// Out is Why in words. It is empty while the unit is in the fight.
	Out string       `json:"out,omitempty"`
	Why rules.Reason `json:"-"`
	// Waiting is set for a tag team partner outside the fight.
	Waiting bool       `json:"waiting,omitempty"`
	Aim     CarefulAim `json:"aim,omitzero"`
	Orders  Orders     `json:"orders"`
	// Stood counts the turns in a row, before this one, in which it has not left its hex. No rule depends on it.
	Stood int `json:"stood,omitempty"`
	// Ride is set for troops that are in a carrier, or on an enemy's 'Mech.
	Ride Ride `json:"ride,omitzero"`
	// HandedTo is the level of the computer that its player has handed it to, if they have.
	HandedTo Level `json:"handed_to,omitempty"`
	// Owed is the Piloting Rolls due when the phase ends, or on landing.
	Owed []rules.Check `json:"owed,omitempty"`
	// Taken is the damage of this phase, and Struck the locations with critical hits in it.
	Taken  int               `json:"taken,omitempty"`
	Struck rules.LocationSet `json:"struck,omitempty"`
}

// Placed reports whether the unit is on the map.
func (u *Unit) Placed() bool { return u.At.Hex != maps.Hex{} }

// Fighting reports whether the unit can attack and be attacked.
func (u *Unit) Fighting() bool { return u.Out == "" && !u.Waiting && !u.Riding() }

// State is a duel at one moment. Clone it before applying a command that you
// may want to take back; nothing else about it is costly to copy.
type State struct {
	match *match

	Turn    int        `json:"turn"`
	Phase   Phase      `json:"phase"`
	Pending Decision   `json:"pending"`
	Result  *Result    `json:"result,omitempty"`
	Board   maps.Board `json:"board"`
	Layout  Layout     `json:"layout,omitzero"`
	Units   []Unit     `json:"units"`

	// Order is who acts when: the loser of the Initiative first. Next is an index into it.
	Order []UnitID `json:"order"`
	Next  int      `json:"next"`
	// Resolved is set once the phase's declarations have been carried out, and
	// Unsettled until the Piloting Rolls and losses that follow have been.
	Resolved  bool `json:"resolved,omitempty"`
	Unsettled bool `json:"unsettled,omitempty"`
	// Reacting is set in a turn whose twists are declared in a Reaction Phase.
	Reacting bool `json:"reacting,omitempty"`
	// Shoves is the displacements still to be made.
	Shoves []Shove `json:"shoves,omitempty"`
	// Wind is the hexside that smoke drifts to, once there has been a fire.
	Wind *maps.Facing `json:"wind,omitempty"`
	// Sides is the teams in order of Initiative, the loser first, where whole sides roll for it.
	Sides []Team `json:"sides,omitempty"`
	// Score is how far the sides have come toward a battle's goal.
	Score Score `json:"score,omitzero"`
	// Guns has the state of each of the set-up's batteries, and Shells what they have in the air.
	// Neither slice is written in place.
	Guns   []Gun   `json:"guns,omitempty"`
	Shells []Shell `json:"shells,omitempty"`
}

// Clone is a copy that can change without changing s.
func (s *State) Clone() *State {
	c := *s
	c.Units = slices.Clone(s.Units)
	for i := range c.Units {
		c.Units[i].Mech = s.Units[i].Clone()
	}
	return &c
}

// Setup is what was agreed before the duel. The caller must not alter it.
func (s *State) Setup() *Setup { return &s.match.Setup }

// Variant is the figures in force.
func (s *State) Variant() rules.Variant { return s.match.variant }

// Name is a unit's MechWarrior.
func (s *State) Name(id UnitID) string { return s.match.Entrants[id].Name }

// Actor is the unit that must decide.
func (s *State) Actor() *Unit { return &s.Units[s.Pending.Unit] }

func (s *State) exists(id UnitID) bool { return id >= 0 && int(id) < len(s.Units) }

// Enemies lists the units that a unit may attack, nearest first.
func (s *State) Enemies(id UnitID) []UnitID {
	u := &s.Units[id]
	enemies := make([]UnitID, 0, MaxTeams)
	for i := range s.Units {
		if other := &s.Units[i]; other.Team != u.Team && other.Fighting() && other.Placed() {
			enemies = append(enemies, UnitID(i))
		}
	}
	slices.SortStableFunc(enemies, func(a, b UnitID) int {
		return u.At.Hex.Distance(s.Units[a].At.Hex) - u.At.Hex.Distance(s.Units[b].At.Hex)
	})
	return enemies
}

// HasMoved reports whether a unit's movement for this turn is over.
func (s *State) HasMoved(id UnitID) bool {
	return s.Phase != MovementPhase || s.Units[id].Immobile() || slices.Index(s.Order, id) < s.Next
}

// Sees reports whether a unit has a line of sight to a target.
func (s *State) Sees(id UnitID, t Target) bool {
	a, err := s.attack(id, t)
	return err == nil && a.Look().Blocked == ""
}

// attack gathers the circumstances of an attack on a target.
func (s *State) attack(id UnitID, t Target) (rules.Attack, error) {
	u := &s.Units[id]
	a := rules.Attack{Board: &s.Board, Variant: s.match.variant, Attacker: &u.Mech, Mark: rules.Mark{Hex: t.Hex}}
	if u.Orders.Fire != nil && s.Rules().FreeFire {
		a.Secondary = u.Orders.Fire.Target != t
		a.Promised = u.Orders.promised()
	}
	if t.Terrain() {
		return a, nil
	}
	switch {
	case !s.exists(t.Unit) || s.Units[t.Unit].Team == u.Team:
		return a, rules.Refusal("that is not an enemy")
	case s.Units[t.Unit].Waiting:
		return a, rules.Refusal("a waiting partner cannot be attacked")
	case s.Units[t.Unit].Out != "":
		return a, rules.Refusal("that " + s.Units[t.Unit].Design.Kind.Noun() + " is out of the fight")
	case s.Units[t.Unit].Riding():
		return a, rules.Refusal("troops cannot be attacked while they ride")
	}
	a.Mark = rules.MarkOn(&s.Units[t.Unit].Mech)
	return a, nil
}

// HeatForecast is a unit's heat after this turn, if it builds so much more.
func (s *State) HeatForecast(id UnitID, more rules.Heat) rules.Heat {
	u := &s.Units[id]
	if u.Orders.Tallied || !u.Design.IsMech() {
		return u.Heat
	}
	if u.Orders.Fire != nil && s.Rules().FreeFire {
		for _, volley := range s.DeclaredFire(id) {
			more += volley.Heat()
		}
	}
	built := u.Orders.Heat + more + u.StandingCharge(&s.Board, s.match.variant)
	return u.Heat.After(built, u.Sinking(&s.Board, s.match.variant))
}
