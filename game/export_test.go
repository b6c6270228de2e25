package game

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
