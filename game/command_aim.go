package game

import (
	"slices"
	"strconv"

	"mechduel/rules"
)

// Twist turns the torso one hexside left (-1) or right (+1), or straightens it. A turret turns from -2 to 3.
// It is free.
type Twist struct {
	Hexsides int8 `json:"hexsides"`
}

func (Twist) commandName() string { return "twist" }

func (c Twist) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhetherToTwist, WhatToFire, WhetherToStrike); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	declaring := s.Pending.Question == WhetherToTwist
	switch {
	case s.Reacting && !declaring:
		return nil, rules.Refusal("with more than two in the fight, twists are declared in the Reaction Phase")
	case s.twistIsMade(id):
		return nil, rules.Refusal("the torso is twisted once a turn, as the Weapon Attack Phase opens")
	case s.Actor().Orders.Fire != nil:
		return nil, rules.Refusal("it has already begun to declare its fire")
	case s.Actor().Design.IsMech() && !within(c.Hexsides, -1, 1):
		return nil, rules.Refusal("a torso twists one hexside")
	case !within(c.Hexsides, -2, 3):
		return nil, rules.Refusal("a turret turns from 2 hexsides left to 3 right")
	}
	return func(r *referee) {
		if u := &r.Units[id]; u.Twist != c.Hexsides {
			u.Twist = c.Hexsides
			r.note(id, u.twistHappening(), TwistWord(c.Hexsides))
		}
		if declaring {
			r.done(id)
		}
	}, s.Actor().CanTwist()
}

// TwistWord is the way that a torso or a turret points, in words.
func TwistWord(hexsides int8) string {
	return [...]string{"rear left", "left", "forward", "right", "rear right", "rear"}[hexsides+2]
}

func (u *Unit) twistHappening() Happening {
	if u.Design.IsMech() {
		return Twisted
	}
	return Traversed
}

// twistIsMade reports whether a unit has had its one twist of the turn. One that has
// kept straight and fired nothing, not even an AMS, may still name the twist for its blow.
func (s *State) twistIsMade(id UnitID) bool {
	u := &s.Units[id]
	if s.Phase <= WeaponPhase {
		return false
	}
	return u.Twist != 0 || slices.ContainsFunc(u.Weapons, func(w rules.WeaponState) bool { return w.Fired })
}

// Twists lists the twists still open to a unit this turn, its present one first.
func (s *State) Twists(id UnitID) []int8 {
	u := &s.Units[id]
	begun := u.Orders.Fire != nil && s.Rules().FreeFire
	if u.CanTwist() != nil || s.Reacting && s.Phase > ReactionPhase || s.twistIsMade(id) || begun {
		return []int8{u.Twist}
	}
	all := u.Twists()
	present := slices.Index(all, u.Twist)
	if present == 0 {
		return slices.Clip(all)
	}
	return slices.Concat(all[present:present+1], all[:present], all[present+1:])
}

// TakeAim holds fire, and spends the turn aiming at a chosen target.
type TakeAim struct {
	Target Target `json:"target"`
}

func (TakeAim) commandName() string { return "aim" }

func (c TakeAim) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhatToFire); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.aim(id, c.Target)
		r.done(id)
	}, s.canAim(id, c.Target, 1)
}

func (s *State) canAim(id UnitID, t Target, actions int) error {
	u := &s.Units[id]
	switch {
	case s.Rules().FreeFire:
		return rules.Refusal("careful aim belongs to the duel")
	case u.Moved.Mode != rules.Still:
		return rules.Refusal("it has moved")
	case u.Orders.Actions < actions:
		return rules.Refusal("it has no action to spare")
	case !s.Sees(id, t):
		return rules.Refusal("the target is not in sight")
	}
	return nil
}

// AimIfTaken is the careful aim that a unit would have after one more turn of it.
func (s *State) AimIfTaken(id UnitID, t Target) int {
	if s.Rules().FreeFire {
		return 0
	}
	return min(rules.MaxCarefulAim, s.aimHeld(id, t)+1)
}

func (s *State) aimHeld(id UnitID, t Target) int {
	if aim := s.Units[id].Aim; aim.Target == t {
		return aim.Turns
	}
	return 0
}

func (r *referee) aim(id UnitID, t Target) {
	u := &r.Units[id]
	u.Aim = CarefulAim{t, r.AimIfTaken(id, t)}
	u.Orders.Actions--
	r.note(id, Aimed, strconv.Itoa(u.Aim.Turns))
}

// aimByDefault gives careful aim to a unit that stood still and holds its fire:
// at its present target, or else the nearest in sight. The last action is kept
// for a physical attack if there could be one.
func (r *referee) aimByDefault(id UnitID) {
	u := &r.Units[id]
	if u.Moved.Mode != rules.Still || u.Orders.Actions < ComplexAction && !u.Orders.Attacked && r.hasStrike(id) {
		return
	}
	if u.Aim.Turns > 0 && r.canAim(id, u.Aim.Target, 1) == nil {
		r.aim(id, u.Aim.Target)
		return
	}
	for _, enemy := range r.Enemies(id) {
		if t := (Target{Unit: enemy}); r.canAim(id, t, 1) == nil {
			r.aim(id, t)
			return
		}
	}
}

func (r *referee) loseAim(id UnitID) {
	if u := &r.Units[id]; u.Aim.Turns > 0 {
		u.Aim = CarefulAim{}
		r.note(id, LostAim, "")
	}
}

// twistMatters reports whether a twist could bring anything to bear that does not already.
func (s *State) twistMatters(id UnitID) bool {
	u := &s.Units[id]
	return u.Orders.AtTerrain || slices.ContainsFunc(s.Enemies(id), func(enemy UnitID) bool {
		return u.Arc(s.Units[enemy].At.Hex) != rules.Front && s.Sees(id, Target{Unit: enemy})
	})
}
