package game

import (
	"fmt"

	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// crates are kicked aside by a walking 'Mech, crushed by any other, and can be carried, on any map that has them.
var crates = hooks{
	entered: (*referee).meetCrates,
	fell:    (*referee).fallWithCrates,
	shields: (*referee).takeOnCrate,
	offers:  crateOffers,
}

func (s *State) standsInCrates(u *Unit) bool {
	cell := s.Board.At(u.At.Hex)
	return cell.Terrain == maps.Crates && u.At.Level == cell.Level
}

// meetCrates clears any out of the hex that a unit has entered.
func (r *referee) meetCrates(id UnitID, landing bool) {
	u := &r.Units[id]
	if !r.standsInCrates(u) {
		return
	}
	walking := !landing && !u.Prone && u.Moved.Mode == rules.Walk && r.Phase == MovementPhase
	if !walking || !r.kickCratesAside(id) {
		r.collapse(u.At.Hex)
	}
}

// kickCratesAside tries the side that the player chose, and then the other. It reports whether there was room.
func (r *referee) kickCratesAside(id UnitID) bool {
	u := &r.Units[id]
	pile := r.Board.At(u.At.Hex)
	side := 1
	if u.Orders.KicksLeft {
		side = -1
	}
	for _, turn := range []int{side, 2 * side, -side, -2 * side} {
		to := u.At.Hex.Neighbor(u.Facing.Turn(turn))
		if r.roomForCrates(to, u.At.Level) {
			r.Board.Set(u.At.Hex, pile.Bare(maps.Clear))
			r.stack(to, pile.CF)
			r.note(id, MovedCrate, "kicks the crates aside, to "+to.String())
			return true
		}
	}
	return false
}

// fallWithCrates smashes any that a unit falls on, and any that it carries.
func (r *referee) fallWithCrates(id UnitID) {
	u := &r.Units[id]
	if r.standsInCrates(u) {
		r.collapse(u.At.Hex)
	}
	if u.Crate > 0 {
		u.Crate = 0
		r.note(id, MovedCrate, "drops the crate")
	}
}

// takeOnCrate lets a carried crate stop a hit on the chest, and returns the points that get through.
func (r *referee) takeOnCrate(hit impact, at rules.Location, points int) int {
	u := &r.Units[hit.id]
	stopped := min(points, int(u.Crate))
	if stopped == 0 || !at.Torso() || hit.side == rules.Rear {
		return points
	}
	u.Crate -= int8(stopped)
	r.note(hit.id, MovedCrate, fmt.Sprintf("takes %d on the crate, which has %d left", stopped, u.Crate))
	return points - stopped
}

func crateOffers(s *State) []Offer {
	u := s.Actor()
	switch {
	case u.Crate > 0:
		return []Offer{
			{Label: "Set the crate down", Detail: "1 MP of a walk. It goes in the hex ahead.", Command: Carry{SetDown}},
			{Label: "Drop the crate", Detail: "Free. It breaks.", Command: Carry{LetGo}},
		}
	case s.Board.At(u.At.Hex.Neighbor(u.Facing)).Terrain == maps.Crates && u.Design.IsMech():
		const detail = "1 MP and a Piloting Roll. It shields your chest, and blocks your guns."
		return []Offer{{Label: "Pick up a crate", Detail: detail, Command: Carry{PickUp}}}
	}
	return nil
}

func (s *State) roomForCrates(h maps.Hex, level maps.Level) bool {
	c := s.Board.At(h)
	return c.Terrain == maps.Clear && c.InArena() && c.Level <= level &&
		s.UnitAt(maps.Position{Hex: h, Level: c.Level}) == NoUnit
}

func (r *referee) stack(h maps.Hex, cf int16) {
	c := r.Board.At(h).Bare(maps.Clear)
	if cf > 0 {
		c.Terrain, c.CF = maps.Crates, cf
	}
	r.Board.Set(h, c)
}

// Handling is something to do with a crate.
type Handling uint8

// The handlings.
const (
	PickUp Handling = iota
	SetDown
	LetGo
)

var handlingNames = names.Of[Handling]{"lift", "set", "drop"}

// MarshalText writes the handling's word.
func (h Handling) MarshalText() ([]byte, error) { return handlingNames.Text(h) }

// UnmarshalText reads the handling's word.
func (h *Handling) UnmarshalText(text []byte) error { return handlingNames.Parse(h, text) }

// Carry handles a crate in the hex ahead, before moving.
type Carry struct {
	Do Handling `json:"do"`
}

func (Carry) commandName() string { return "crate" }

func (c Carry) plan(s *State) (func(*referee), error) {
	id := s.Pending.Unit
	u := s.Actor()
	ahead := u.At.Hex.Neighbor(u.Facing)
	pile := s.Board.At(ahead)
	mp, _ := u.Allowance(rules.Gait{Mode: rules.Walk})
	switch {
	case s.onlyWhenAsked(HowToMove) != nil:
		return nil, s.onlyWhenAsked(HowToMove)
	case (c.Do == PickUp) != (u.Crate == 0):
		return nil, rules.Refusal("it carries one crate at a time, and must have one to put down")
	case c.Do == LetGo:
	case mp < 1 || u.Prone || u.Airborne():
		return nil, rules.Refusal("that takes 1 MP of a walk")
	case c.Do == PickUp && (u.CanHoldClub() != "" || u.Club != rules.NoClub):
		return nil, rules.Refusal("that takes two working hands, both free")
	case c.Do == PickUp && (pile.Terrain != maps.Crates || pile.Level != u.At.Level):
		return nil, rules.Refusal("no crate is in the hex ahead")
	case c.Do == SetDown && !s.roomForCrates(ahead, u.At.Level):
		return nil, rules.Refusal("the hex ahead is not clear")
	}
	return func(r *referee) {
		u := &r.Units[id]
		switch c.Do {
		case PickUp:
			u.Moved.Handling++
			if r.pilotingRoll(id, rules.LiftingCrate.Check(), nil) {
				u.Crate = int8(min(pile.CF, maps.CrateCF))
				r.stack(ahead, pile.CF-int16(u.Crate))
				r.note(id, MovedCrate, "picks up a crate")
			}
		case SetDown:
			r.stack(ahead, int16(u.Crate))
			u.Moved.Handling++
			u.Crate = 0
			r.note(id, MovedCrate, "sets the crate down")
		default:
			u.Crate = 0
			r.note(id, MovedCrate, "drops the crate")
		}
	}, nil
}
