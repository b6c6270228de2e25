package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// StandUp is one attempt to get up, with any facing.
type StandUp struct {
	Facing maps.Facing `json:"facing"`
}

func (StandUp) commandName() string { return "stand" }

func (c StandUp) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	switch {
	case !s.Actor().Prone || !c.Facing.Valid():
		return nil, rules.Refusal("it is already on its feet")
	case s.Rules().PaysInMP && !s.Actor().hasMPToStand():
		return nil, rules.Refusal("standing up takes 2 MP")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		r.payToStand(u)
		u.Facing = c.Facing
		attempt := r.moved(id, u.At.Hex, nil)
		attempt.Mode = rules.Stand
		r.emit(attempt)
		u.Prone = slices.ContainsFunc(r.match.hooks, func(h *hooks) bool { return h.rises != nil && !h.rises(r, id) })
		if !u.Prone && (u.StandsFreely() || r.keepFooting(id, rules.StandingUp.Check())) {
			r.note(id, StoodUp, "")
		}
		r.Unsettled = true
		canGoOn := u.Prone && u.hasMPToStand() || !u.Prone && u.mpLeft() > 0
		if !r.Rules().PaysInMP || !canGoOn {
			r.done(id)
		}
	}, s.Actor().CanStand()
}

// hasMPToStand lets a unit with any MP at all make one attempt.
func (u *Unit) hasMPToStand() bool {
	return u.mpLeft() >= rules.StandingMP || u.Moved.Spent == 0 && u.WalkMP() > 0
}

func (s *State) payToStand(u *Unit) {
	if s.Rules().PaysInMP {
		u.spend(rules.StandingMP)
		u.Orders.Heat += s.Rules().Scales.FromDuel(rules.StandingHeat)
		return
	}
	u.Orders.Actions--
	u.start(rules.Gait{Mode: rules.Stand})
}

// pausesAfterFall keeps the move open for a unit that has fallen on the way, if it may get up and go on.
func (r *referee) pausesAfterFall(id UnitID) bool {
	u := &r.Units[id]
	fell := u.Prone && u.Moved.Hexes > 0 && !u.Moved.Skidded
	if !r.Rules().PaysInMP || !fell || u.CanStand() != nil || u.mpLeft()-u.Moved.MP < rules.StandingMP {
		return false
	}
	u.Moved.Spent += u.Moved.MP
	u.Moved.MP = 0
	u.Moved.Earlier = u.Moved.Hexes
	r.Unsettled = true
	return true
}
