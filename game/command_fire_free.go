package game

import (
	"iter"
	"slices"

	"mechduel/rules"
)

// Standard BattleTech's fire: any weapons, at several targets, and LRMs at what only a friend can see.

// suitsRules refuses a way of firing that the rule set does not have.
func (s *State) suitsRules(c Fire) error {
	u := s.Actor()
	free := s.Rules().FreeFire
	switch {
	case !free && (c.Trigger.Picked != 0 || c.More || c.Indirect):
		return rules.Refusal("in a duel it fires one weapon or one TIC, at one target that it can see")
	case !free:
		return nil
	case c.Trigger.Picked == 0 && !c.Trigger.Single:
		return errNoTICs
	case c.Trigger.Picked>>len(u.Weapons) != 0:
		return rules.Refusal("it has no such weapon")
	case c.Indirect && c.Spotter != NoUnit:
		return s.canSpot(c.Spotter, s.Pending.Unit)
	}
	return nil
}

// declareFreeFire records the weapons of a volley that do fire.
func (r *referee) declareFreeFire(id UnitID, c Fire, volley *rules.Volley) {
	u := &r.Units[id]
	c.Trigger = Trigger{}
	for _, shot := range volley.Shots {
		c.Trigger.Picked = c.Trigger.Picked.With(shot.Mount, shot.Held == "")
	}
	if u.Orders.Fire == nil {
		u.Orders.Fire = &c
	} else {
		u.Orders.AlsoFire = appended(u.Orders.AlsoFire, c)
	}
	declaration := c.Trigger.Name(u.Design) + " at " + r.TargetName(c.Target)
	if c.Indirect && c.Spotter != NoUnit {
		spotter := &r.Units[c.Spotter].Orders
		spotter.Spotting = true
		spotter.Attacked = true
		declaration += ", with " + r.Name(c.Spotter) + " spotting"
	}
	r.note(id, Declared, declaration)
	if !c.More {
		r.done(id)
	}
}

// TargetName is a unit's name, or "hex 0512".
func (s *State) TargetName(t Target) string {
	if t.Terrain() {
		return "hex " + t.Hex.String()
	}
	return s.Name(t.Unit)
}

// fires lists all the fire that has been declared, in order.
func (o *Orders) fires() []Fire {
	if o.Fire == nil {
		return nil
	}
	return append([]Fire{*o.Fire}, o.AlsoFire...)
}

// promised is the weapons that have been given a target.
func (o *Orders) promised() rules.WeaponSet {
	set := o.Fire.Trigger.Picked
	for _, c := range o.AlsoFire {
		set |= c.Trigger.Picked
	}
	return set
}

// DeclaredFire yields each attack that a unit has declared and can still make, worked out as things stand.
func (s *State) DeclaredFire(id UnitID) iter.Seq2[Fire, rules.Volley] {
	return func(yield func(Fire, rules.Volley) bool) {
		u := &s.Units[id]
		var earlier rules.WeaponSet
		for _, c := range u.Orders.fires() {
			a, err := s.attack(id, c.Target)
			a.Promised = earlier
			earlier |= c.Trigger.Picked
			if err != nil || u.Out != "" {
				continue
			}
			volley, err := s.volley(id, c, a)
			if err == nil && !yield(c, volley) {
				return
			}
		}
	}
}

// canSpot says why one unit cannot spot for another, whatever it can see.
func (s *State) canSpot(spotter, id UnitID) error {
	if !s.exists(spotter) || spotter == id || s.Units[spotter].Team != s.Units[id].Team {
		return rules.Refusal("a spotter is another unit of its side")
	}
	u := &s.Units[spotter]
	attacking := u.Orders.Fire != nil || u.Orders.Attacked && !u.Orders.Spotting
	switch {
	case !u.Fighting() || u.Immobile():
		return rules.Refusal(s.Name(spotter) + " can do nothing this turn")
	case attacking:
		return rules.Refusal(s.Name(spotter) + " is attacking, and so cannot spot")
	}
	return nil
}

// Spotters lists those who could spot a target for a unit's LRMs. It is NoUnit alone if the design needs nobody.
// Those who would give up no attack of their own for it come first.
func (s *State) Spotters(id UnitID, t Target) (spotters []UnitID) {
	u := &s.Units[id]
	switch {
	case !s.Rules().FreeFire || !u.carries(rules.LRM) || s.Sees(id, t):
		return nil
	case !u.Design.NeedsSpotter():
		return []UnitID{NoUnit}
	}
	var busy []UnitID
	for i := range s.Units {
		friend := UnitID(i)
		switch {
		case s.Units[i].Team != u.Team || s.canSpot(friend, id) != nil || !s.Sees(friend, t):
		case s.SpotsFreely(friend):
			spotters = append(spotters, friend)
		default:
			busy = append(busy, friend)
		}
	}
	return append(spotters, busy...)
}

// SpotsFreely reports whether spotting would cost a unit no fire: it is spotting already, has held its fire, or has
// nothing in range.
func (s *State) SpotsFreely(id UnitID) bool {
	if id == NoUnit {
		return true
	}
	u := &s.Units[id]
	nearest := s.rangeToNearest(id)
	reaches := func(w rules.Mount) bool { return w.Harmful() && w.Bands[len(w.Bands)-1] >= nearest }
	held := s.Phase == WeaponPhase && slices.Index(s.Order, id) < s.Next
	return u.Orders.Spotting || held || !slices.ContainsFunc(u.Design.Mounts, reaches)
}

// canLob reports whether a unit could fire any LRM at a target indirectly, with any twist open to it.
func (s *State) canLob(id UnitID, t Target) bool {
	spotters := s.Spotters(id, t)
	if len(spotters) == 0 {
		return false
	}
	a, _ := s.attack(id, t)
	a.Attacker = new(s.Units[id].Mech)
	lob := Fire{Target: t, Trigger: Trigger{Picked: ^rules.WeaponSet(0)}, Indirect: true, Spotter: spotters[0]}
	for _, a.Attacker.Twist = range s.Twists(id) {
		volley, err := s.volley(id, lob, a)
		if err == nil && volley.Firing() > 0 {
			return true
		}
	}
	return false
}
