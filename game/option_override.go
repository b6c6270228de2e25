package game

import "mechduel/rules"

// overridingDelay lets a weapon fire early, hotter and at the risk of ruining it.
var overridingDelay = hooks{
	weaponMenu: &weaponMenu{
		label:  "Override a delay",
		detail: "A Simple Action. The weapon may then fire early, at a price.",
		command: func(u *Unit, mount int) Command {
			if u.Design.Mounts[mount].Delay == 0 {
				return nil
			}
			return Override{Mount: mount}
		},
	},
	asks: func(s *State, id UnitID) bool {
		u := &s.Units[id]
		for i, w := range u.Weapons {
			// Worth stopping for only if the weapon could then fire this turn.
			if w.Delay > 0 && !w.Overridden && !u.WeaponOut(i) && u.Loaded(i) && u.Orders.Actions >= ComplexAction {
				return s.seesEnemy(id)
			}
		}
		return false
	},
	asides: func(s *State, id UnitID) (offers []Offer) {
		u := &s.Units[id]
		for i, w := range u.Weapons {
			if w.Delay > 0 && !w.Overridden && !u.WeaponOut(i) && u.Loaded(i) {
				offers = append(offers, weaponOffer(u, i, "Override", "to fire it early next turn", Override{Mount: i}))
			}
		}
		return offers
	},
	planVolley: func(_ Fire, v *rules.Volley) {
		for i := range v.Shots {
			shot := &v.Shots[i]
			shot.Heat = rules.OverrideHeat(shot.Heat, v.Attacker.Weapons[shot.Mount])
		}
	},
	fired: func(r *referee, id UnitID, _ *rules.Volley, shot *rules.Shot) {
		u := &r.Units[id]
		state := &u.Weapons[shot.Mount]
		if state.Delay == 0 {
			return
		}
		need := rules.OverrideNeed(*state)
		state.Premature = min(state.Premature+1, 12)
		if !r.rollAgainst(id, need, ToOverride) {
			r.disable(id, shot.Mount, "burns out")
			r.cookOff(id, shot.Mount)
		}
	},
}

func (s *State) seesEnemy(id UnitID) bool {
	for _, enemy := range s.Enemies(id) {
		if s.Sees(id, Target{Unit: enemy}) {
			return true
		}
	}
	return false
}

// cookOff rolls for a ruined weapon to set off its ammunition.
func (r *referee) cookOff(id UnitID, mount int) {
	bin := r.Units[id].FeedingBin(mount)
	if bin >= 0 && !r.rollAgainst(id, rules.CookOffNeed, ToAvoidExplosion) {
		r.explodeBin(id, bin)
	}
}

// Override is a Simple Action that lets one weapon fire at any time from now on.
type Override struct {
	Mount int `json:"mount"`
}

func (Override) commandName() string { return "override" }

func (c Override) plan(s *State) (func(*referee), error) {
	w, err := s.optionalSwitch(OptionOverride, c.Mount, WhatToFire)
	if err != nil {
		return nil, err
	}
	if w.Delay == 0 || s.Actor().Weapons[c.Mount].Overridden {
		return nil, rules.Refusal("that weapon has no delay left to override")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		r.Units[id].Weapons[c.Mount].Overridden = true
		r.note(id, Overrode, w.Name)
	}, nil
}

// optionalSwitch checks what every optional action on a weapon needs.
func (s *State) optionalSwitch(option string, mount int, when ...Question) (*rules.Mount, error) {
	for _, err := range []error{s.needs(option), s.onlyWhenAsked(when...), s.needsSimpleAction()} {
		if err != nil {
			return nil, err
		}
	}
	return s.mount(mount)
}
