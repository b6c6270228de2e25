package game

import "mechduel/rules"

// fieldInhibitor lets a PPC fire inside its minimum range, at the risk of feedback.
var fieldInhibitor = hooks{
	weaponMenu: &weaponMenu{
		label:  "Switch a field inhibitor",
		detail: "A Simple Action. Off, a PPC has no minimum range, but may explode.",
		command: func(u *Unit, mount int) Command {
			if u.Design.Mounts[mount].Family != rules.PPC {
				return nil
			}
			return Inhibitor{Mount: mount}
		},
	},
	asks: func(s *State, id UnitID) bool {
		u := &s.Units[id]
		enemies := s.Enemies(id)
		for i := range u.Design.Mounts {
			// Worth stopping for only if the inhibitor is what stands in the way.
			w := &u.Design.Mounts[i]
			if w.Family == rules.PPC && !u.Weapons[i].Uninhibited && u.Ready(i) == "" && u.Orders.Actions >= ComplexAction &&
				len(enemies) > 0 && w.MinimumPenalty(u.At.Hex.Distance(s.Units[enemies[0]].At.Hex)) > 0 {
				return s.seesEnemy(id)
			}
		}
		return false
	},
	asides: func(s *State, id UnitID) (offers []Offer) {
		u := &s.Units[id]
		for i, w := range u.Design.Mounts {
			if w.Family != rules.PPC || u.WeaponOut(i) || w.MinimumPenalty(s.rangeToNearest(id)) == 0 {
				continue
			}
			verb := "Uninhibit"
			detail := "no minimum range, but it may explode"
			if u.Weapons[i].Uninhibited {
				verb = "Inhibit"
				detail = "safe again, with its minimum range"
			}
			offers = append(offers, weaponOffer(u, i, verb, detail, Inhibitor{Mount: i}))
		}
		return offers
	},
	fired: func(r *referee, id UnitID, v *rules.Volley, shot *rules.Shot) {
		u := &r.Units[id]
		need := rules.FeedbackNeed(shot.Weapon, v.Sight.Range)
		if !u.Weapons[shot.Mount].Uninhibited || need <= 0 || r.rollAgainst(id, need, ToAvoidFeedback) {
			return
		}
		r.explodeWeapon(id, shot.Mount, rules.FeedbackDamage)
	},
}

// explodeWeapon blows a weapon apart, with one hit on the location that holds it.
func (r *referee) explodeWeapon(id UnitID, mount, damage int) {
	u := &r.Units[id]
	w := &u.Design.Mounts[mount]
	u.RuinWeapon(mount)
	r.emit(Exploded{Of: Of{id}, What: w.Name, Location: w.Location, Damage: damage})
	r.damage(id, w.Location, damagePacket{points: damage, rear: w.Rear})
}

// Inhibitor is a Simple Action that disengages a PPC's field inhibitor, or engages it again.
type Inhibitor struct {
	Mount int `json:"mount"`
}

func (Inhibitor) commandName() string { return "inhibitor" }

func (c Inhibitor) plan(s *State) (func(*referee), error) {
	w, err := s.optionalSwitch(OptionInhibitor, c.Mount, WhatToFire)
	if err != nil {
		return nil, err
	}
	if w.Family != rules.PPC || w.Min == 0 {
		return nil, rules.Refusal("only a PPC with a minimum range has a field inhibitor")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		state := &r.Units[id].Weapons[c.Mount]
		detail := "on"
		state.Uninhibited = !state.Uninhibited
		if state.Uninhibited {
			detail = "off"
		}
		r.note(id, InhibitorSet, detail)
	}, nil
}
