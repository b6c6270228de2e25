package game

import (
	"fmt"

	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// crates are kicked aside by a walking 'Mech, crushed by any other, and can be carried, on any map that has them.
var crates = hooks{
	entered: func(r *referee, id UnitID, landing bool) {
		u := &r.Units[id]
		stack := r.Board.At(u.At.Hex)
		if stack.Terrain != maps.Crates || u.At.Level != stack.Level {
			return
		}
		side := 1
		if u.Orders.KicksLeft {
			side = -1
		}
		for _, turn := range []int{side, 2 * side, -side, -2 * side} {
			to := u.At.Hex.Neighbor(u.Facing.Turn(turn))
			if !landing && !u.Prone && u.Moved.Mode == rules.Walk && r.Phase == MovementPhase &&
				r.roomForCrates(to, u.At.Level) {
				r.Board.Set(u.At.Hex, stack.Bare(maps.Clear))
				r.stack(to, stack.CF)
				r.note(id, MovedCrate, "kicks the crates aside, to "+to.String())
				return
			}
		}
		r.collapse(u.At.Hex)
	},
	fell: func(r *referee, id UnitID) {
		u := &r.Units[id]
		if c := r.Board.At(u.At.Hex); c.Terrain == maps.Crates && u.At.Level == c.Level {
			r.collapse(u.At.Hex)
		}
		if u.Crate > 0 {
			u.Crate = 0
			r.note(id, MovedCrate, "drops the crate")
		}
	},
	shields: func(r *referee, hit impact, at rules.Location, points int) int {
		u := &r.Units[hit.id]
		stopped := min(points, int(u.Crate))
		if stopped == 0 || !at.Torso() || hit.side == rules.Rear {
			return points
		}
		u.Crate -= int8(stopped)
		r.note(hit.id, MovedCrate, fmt.Sprintf("takes %d on the crate, which has %d left", stopped, u.Crate))
		return points - stopped
	},
	offers: func(s *State) []Offer {
		u := s.Actor()
		switch {
		case u.Crate > 0:
			return []Offer{
				{"Set the crate down", "1 MP of a walk. It goes in the hex ahead.", Carry{SetDown}},
				{"Drop the crate", "Free. It breaks.", Carry{LetGo}},
			}
		case s.Board.At(u.At.Hex.Neighbor(u.Facing)).Terrain == maps.Crates:
			return []Offer{
				{"Pick up a crate", "1 MP and a Piloting Roll. " +
					"It shields your chest, and blocks your guns.", Carry{PickUp}},
			}
		}
		return nil
	},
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
	case s.asking(HowToMove) != nil:
		return nil, s.asking(HowToMove)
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
			u.Moved.Handling = u.Moved.Handling + 1
			u.Crate = 0
			r.note(id, MovedCrate, "sets the crate down")
		default:
			u.Crate = 0
			r.note(id, MovedCrate, "drops the crate")
		}
	}, nil
}
