package game

import (
	"slices"

	"mechduel/rules"
)

// Command is an answer to the pending decision, made by the unit that it is asked of.
type Command interface {
	commandName() string
	// plan checks the command against s, changing nothing, and returns how to carry it out.
	plan(s *State) (func(*referee), error)
}

// commandKinds has one of each, for reading saves.
var commandKinds = kinds[Command]{
	kind[Command, Pass](), kind[Command, Concede](), kind[Command, Deploy](), kind[Command, Move](),
	kind[Command, StandUp](), kind[Command, Jump](), kind[Command, Twist](), kind[Command, Fire](),
	kind[Command, TakeAim](), kind[Command, Strike](), kind[Command, Step](), kind[Command, Reconfigure](),
	kind[Command, SetWeapon](), kind[Command, Eject](), kind[Command, PickUpClub](), kind[Command, WatchTerrain](),
	kind[Command, Tag](), kind[Command, Override](), kind[Command, Inhibitor](), kind[Command, HotLoad](),
	kind[Command, Lay](), kind[Command, SetUpForMe](), kind[Command, Extend](), kind[Command, Elevate](),
	kind[Command, Pause](), kind[Command, Work](), kind[Command, Rework](), kind[Command, Correct](),
	kind[Command, ChangeHeight](), kind[Command, Carry](),
	kind[Command, Choose](), kind[Command, HandOver](), kind[Command, Embark](), kind[Command, Disembark](),
	kind[Command, ChangeAltitude](), kind[Command, AntiMech](), kind[Command, BrushOff](), kind[Command, Thrash](),
	kind[Command, ClearMines](), kind[Command, Leave](), kind[Command, CallFire](), kind[Command, RightItself](),
}

// NameOf is a command's word, as a save has it.
func NameOf(c Command) string { return c.commandName() }

// Check says why a command would be refused, if it would.
func (s *State) Check(c Command) error {
	_, err := s.plan(c)
	return err
}

func (s *State) plan(c Command) (func(*referee), error) {
	if s.Result != nil {
		return nil, rules.Refusal("the duel is over")
	}
	return c.plan(s)
}

// Apply carries a command out, and runs the duel on to its next decision. It
// appends what happened to log. A refused command changes nothing.
func (s *State) Apply(c Command, dice rules.Dice, log []Record) ([]Record, error) {
	r := &referee{State: s, dice: dice, log: log}
	err := r.apply(c)
	return r.log, err
}

// onlyWhenAsked refuses a command unless the pending question is one of those given.
func (s *State) onlyWhenAsked(questions ...Question) error {
	if slices.Contains(questions, s.Pending.Question) {
		return nil
	}
	return rules.Refusal("not now: " + s.Name(s.Pending.Unit) + " must " + [...]string{
		WhereToStart: "choose a start", HowToMove: "move or stand still", WhetherToTwist: "twist or not",
		WhatToFire: "fire or hold", WhetherToStrike: "strike or hold", WhereToStep: "choose a hex to step to",
		HowToLayOut: "lay the arena out",
	}[s.Pending.Question])
}

// needsSimpleAction refuses a Simple Action that the acting unit cannot fit into its turn.
func (s *State) needsSimpleAction() error {
	if err := s.onlyWhenAsked(HowToMove, WhatToFire, WhetherToStrike); err != nil {
		return err
	}
	u := s.Actor()
	reserved := 0
	if u.Airborne() && s.Pending.Question == HowToMove {
		reserved = 1 // to guide the jump
	}
	return u.afford(1 + reserved)
}

func (u *Unit) afford(actions int) error {
	switch {
	case u.Orders.Actions >= actions:
		return nil
	case u.Orders.Actions > 0:
		return rules.Refusal("that takes both of the turn's actions, and one is spoken for")
	}
	return rules.Refusal("both of the turn's actions are spent")
}

// mount refuses a weapon that the acting unit does not have in working order.
func (s *State) mount(index int) (*rules.Mount, error) {
	u := s.Actor()
	if index < 0 || index >= len(u.Weapons) {
		return nil, rules.Refusal("it has no such weapon")
	}
	if u.WeaponOut(index) {
		return nil, rules.Refusal("that weapon is out of action")
	}
	return &u.Design.Mounts[index], nil
}

// Pass does nothing with a decision: stand still, fly on, keep the torso
// straight, hold fire, or stay in the hex.
type Pass struct{}

func (Pass) commandName() string { return "pass" }

func (Pass) plan(s *State) (func(*referee), error) {
	p := s.Pending
	switch {
	case p.Question == WhereToStart, p.Question == HowToLayOut, p.Question == WhereToStep && !p.Optional:
		return nil, s.onlyWhenAsked()
	case p.Question == WhereToStep:
		return func(r *referee) { r.markAsked(p.Unit) }, nil
	case p.Question == HowToMove && s.Actor().Airborne():
		return Jump{To: s.Actor().Flight.To, Facing: s.Actor().Facing}.plan(s)
	default:
		return func(r *referee) { r.pass(p.Unit) }, nil
	}
}

// Concede takes a unit out of the fight. Its player may give it at any decision, anyone's.
type Concede struct {
	Unit UnitID `json:"unit"`
	// All takes out every unit that the same player has on its side.
	All bool `json:"all,omitempty"`
}

func (Concede) commandName() string { return "concede" }

func (c Concede) plan(s *State) (func(*referee), error) {
	if !s.exists(c.Unit) || s.Units[c.Unit].Out != "" {
		return nil, rules.Refusal("that 'Mech is not in the fight")
	}
	return func(r *referee) {
		r.retire(c.Unit, rules.Conceded)
		own := &r.match.Entrants[c.Unit]
		for i := range r.match.Entrants {
			other := &r.match.Entrants[i]
			if c.All && other.Team == own.Team && other.Player == own.Player {
				r.retire(UnitID(i), rules.Conceded)
			}
		}
		r.judgeLosses()
	}, nil
}
