package game

import "mechduel/rules"

// changingHeight lets a quad rise or duck, until it runs, jumps or falls.

// changingHeight lets a quad rise or duck, until it runs, jumps or falls.
var changingHeight = hooks{
	offers: postureOffers,
	asides: duckingAside,
	moved:  func(r *referee, id UnitID) { r.Units[id].Posture = r.Units[id].Holding() },
	fell:   func(r *referee, id UnitID) { r.Units[id].Posture = rules.Level },
}

// postureOffers has one for each posture that the acting unit is not holding.
func postureOffers(s *State) []Offer {
	u := s.Actor()
	if !u.Design.Follows(rules.ChangingHeight) {
		return nil
	}
	var offers []Offer
	offer := func(posture rules.Posture, label, detail string) {
		if posture != u.Holding() {
			offers = append(offers, Offer{Label: label, Detail: detail, Command: ChangeHeight{Posture: posture}})
		}
	}
	offer(rules.Ducked, "Duck", "A Simple Action. +1 to be hit, and only one level tall.")
	offer(rules.Level, "Stand level", "A Simple Action.")
	offer(rules.Raised, "Rise", "A Simple Action. A hex more range, but −1 to be hit.")
	return offers
}

// duckingAside offers to duck after a walk that ends in an enemy's sight.
func duckingAside(s *State, id UnitID) []Offer {
	u := &s.Units[id]
	canDuck := u.Design.Follows(rules.ChangingHeight) && u.Holding() != rules.Ducked && !u.Prone
	if !canDuck || u.Moved.Mode != rules.Walk || !s.seesEnemy(id) {
		return nil
	}
	duck := ChangeHeight{Posture: rules.Ducked}
	return []Offer{{Label: "Duck", Detail: "+1 to be hit, and one level tall", Command: duck}}
}

// ChangeHeight is a Simple Action that raises or lowers a quad's body.
type ChangeHeight struct {
	Posture rules.Posture `json:"posture"`
}

func (ChangeHeight) commandName() string { return "height" }

func (c ChangeHeight) plan(s *State) (func(*referee), error) {
	u := s.Actor()
	switch {
	case !u.Design.Follows(rules.ChangingHeight):
		return nil, rules.Refusal("that takes four legs, and the house rule for changing height")
	case u.Prone || u.Moved.Mode.Running() || u.Moved.Mode == rules.Jump || u.Airborne():
		return nil, rules.Refusal("it must be standing or walking")
	case c.Posture == u.Holding() || !within(c.Posture, -1, 1):
		return nil, rules.Refusal("it is at that height already")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		r.Units[id].Posture = c.Posture
		r.note(id, ChangedHeight, c.Posture.String())
		r.floodBare(id)
	}, s.needsSimpleAction()
}
