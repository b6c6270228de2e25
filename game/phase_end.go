package game

import (
	"fmt"
	"slices"

	"mechduel/rules"
)

func (r *referee) resolveEnd() {
	for i := range r.Units {
		if r.Units[i].Out == "" {
			r.upkeep(UnitID(i))
		}
	}
	for _, h := range r.match.hooks {
		if h.endPhase != nil {
			h.endPhase(r)
		}
	}
}

func (r *referee) upkeep(id UnitID) {
	u := &r.Units[id]
	if u.Design.IsMech() {
		u.Twist = 0 // a turret stays as it is
	}
	if u.Hull.Stunned == 1 {
		r.note(id, Woke, "")
	}
	u.Hull.Stunned = max(0, u.Hull.Stunned-1)
	u.Recovering = max(0, u.Recovering-1)
	for i := range u.Weapons {
		w := &u.Weapons[i]
		if !w.Fired {
			w.Delay = max(0, w.Delay-1)
		}
		w.Fired = false
		w.Stuck = max(0, w.Stuck-1)
	}
	u.TallyMASC()
	if c := u.Orders.Reconfigure; c != nil && !u.Immobile() {
		u.Link(c.TIC, c.Mounts)
		r.note(id, Reconfigured, fmt.Sprintf("TIC %s, with %d linked", c.TIC, len(u.Linked(c.TIC))))
	}
	r.eject(id)
	p := &u.Pilot
	if p.Unconscious && !u.Orders.BlackedOut && r.rollAgainst(id, rules.ConsciousnessNeed(p.Hits), ToWake) {
		p.Unconscious = false
		r.note(id, Woke, "")
	}
}

// Reconfigure spends the whole turn linking just these weapons into a TIC.
type Reconfigure struct {
	TIC    rules.TIC `json:"tic"`
	Mounts []int     `json:"mounts"`
}

func (Reconfigure) commandName() string { return "reconfigure" }

func (c Reconfigure) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	u := s.Actor()
	if s.Rules().FreeFire {
		return nil, errNoTICs
	}
	if u.Airborne() {
		return nil, rules.Refusal("it needs an action to guide its jump")
	}
	if c.TIC >= rules.TICs || slices.ContainsFunc(c.Mounts, func(i int) bool { return i < 0 || i >= len(u.Weapons) }) {
		return nil, rules.Refusal("it has no such weapon or TIC")
	}
	c.Mounts = slices.Clone(c.Mounts)
	return func(r *referee) {
		r.Units[id].Orders.Actions = 0
		r.Units[id].Orders.Reconfigure = &c
		r.pass(id)
	}, u.afford(ComplexAction)
}
