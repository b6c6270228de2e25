package game

import "mechduel/rules"

// Register lets a save name a rule set that only the tests have.
func Register(r *Ruleset) *Ruleset {
	rulesets = append(rulesets, r)
	return r
}

// Ask notes that a unit has had its chance to dodge, and gives all that have.
func (s *Shove) Ask(id UnitID) UnitSet {
	s.ask(id)
	return s.asked()
}

// ExplodeIn is a unit after an explosion of some size in one of its locations.
func ExplodeIn(s *State, id UnitID, at rules.Location, blast int) *Unit {
	r := &referee{State: s.Clone(), dice: new(Seeded(1, 1))}
	r.explode(id, at, "Ammunition", blast)
	return &r.Units[id]
}
