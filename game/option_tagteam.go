package game

import "mechduel/rules"

// tagTeam keeps one 'Mech of each team in the fight, while the rest wait and cool.
var tagTeam = hooks{
	menu: func(*State) []Offer {
		return []Offer{
			{Label: "Tag your partner", Detail: "A Simple Action. You change places in the End Phase.", Command: Tag{}},
		}
	},
	setUp: func(r *referee) {
		var entered [MaxTeams]bool
		for i := range r.Units {
			u := &r.Units[i]
			u.Waiting = entered[u.Team]
			entered[u.Team] = true
		}
	},
	asks: func(s *State, id UnitID) bool {
		return s.Units[id].Moved.Mode != rules.Still && s.canTag(id) == nil
	},
	unitOut: func(r *referee, id UnitID) {
		if r.Units[id].Waiting {
			return
		}
		for i := range r.Units {
			if u := &r.Units[i]; u.Team == r.Units[id].Team && u.Waiting && u.Out == "" {
				r.bringIn(UnitID(i))
				return
			}
		}
	},
	endPhase: func(r *referee) {
		for i := range r.Units {
			u := &r.Units[i]
			partner := r.partnerBeside(UnitID(i))
			if u.Orders.Tagging && u.Fighting() && partner != NoUnit {
				u.Waiting, u.Aim = true, CarefulAim{}
				r.bringIn(partner)
			}
		}
	},
}

func (r *referee) bringIn(id UnitID) {
	r.Units[id].Waiting = false
	if r.Phase == SetUpPhase {
		r.Order = appended(r.Order, id)
	}
	r.note(id, TaggedIn, "")
}

func (s *State) partnerBeside(id UnitID) UnitID {
	u := &s.Units[id]
	for i := range s.Units {
		p := &s.Units[i]
		if p.Team == u.Team && p.Waiting && p.Out == "" && !u.Airborne() && p.At.Hex.Distance(u.At.Hex) == 1 {
			return UnitID(i)
		}
	}
	return NoUnit
}

func (s *State) canTag(id UnitID) error {
	switch {
	case s.Units[id].Orders.Tagging:
		return rules.Refusal("it has already tagged")
	case s.partnerBeside(id) == NoUnit:
		return rules.Refusal("no waiting partner is in the next hex")
	}
	return nil
}

// Tag is a Simple Action beside a waiting partner, who takes over in the End
// Phase if the two are still side by side.
type Tag struct{}

func (Tag) commandName() string { return "tag" }

func (Tag) plan(s *State) (func(*referee), error) {
	id := s.Pending.Unit
	if err := s.canTag(id); err != nil {
		return nil, err
	}
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		r.Units[id].Orders.Tagging = true
		r.note(id, Declared, "a tag")
	}, s.needsSimpleAction()
}
