package game

import (
	"fmt"
	"slices"

	"mechduel/rules"
)

// closeQuarters is what troops do to a 'Mech in their own hex, and what it does to them.
var closeQuarters = hooks{
	attacks: func(s *State, id UnitID) []Offer {
		switch s.Phase {
		case WeaponPhase:
			return s.antiMechOffers(id)
		case PhysicalPhase:
			return append(s.brushOffers(id), s.thrashOffers(id)...)
		default:
			return nil
		}
	},
	attacked: (*referee).resolveAssaults,
	fell:     func(r *referee, id UnitID) { r.throwOff(id, rules.ThrownOffDamage) },
	entered: func(r *referee, id UnitID, landing bool) {
		if landing && r.Swarmer(id) != NoUnit && r.rollToShake(id, rules.ShakingOff) {
			r.throwOff(id, rules.ThrownOffDamage)
		}
	},
	dropped: func(r *referee, id UnitID) {
		if r.Swarmer(id) != NoUnit && r.rollToShake(id, rules.DroppingOnThem) {
			r.fall(id, 0, nil)
		}
	},
	moved:   (*referee).washOff,
	unitOut: func(r *referee, id UnitID) { r.throwOff(id, 0) },
}

// Swarmer is the troops that are swarming a unit, or NoUnit.
func (s *State) Swarmer(id UnitID) UnitID {
	for _, troops := range s.riders(Ride{On: id, Swarming: true}) {
		return troops
	}
	return NoUnit
}

// AntiMech has troops attack the legs of a 'Mech in their hex, or swarm it, in place of firing.
type AntiMech struct {
	Target UnitID `json:"target"`
	Swarm  bool   `json:"swarm,omitempty"`
}

// Assault is an AntiMech attack, with the roll that it needed when it was declared.
type Assault struct {
	AntiMech
	Roll rules.Target `json:"roll"`
}

func (AntiMech) commandName() string { return "anti-mech" }

func (c AntiMech) name() string {
	if c.Swarm {
		return "swarm"
	}
	return "leg attack"
}

// PlanAntiMech is the roll for such an attack, or why it cannot be made.
func (s *State) PlanAntiMech(id UnitID, c AntiMech) (rules.Target, error) {
	a, err := s.attack(id, Target{Unit: c.Target})
	if err != nil {
		return rules.Target{}, err
	}
	aboutTo := slices.ContainsFunc(s.Units, func(u Unit) bool {
		return u.Orders.Assault != nil && u.Orders.Assault.AntiMech == c
	})
	if c.Swarm && (aboutTo || s.Swarmer(c.Target) != NoUnit) {
		return rules.Target{}, rules.Refusal("only one unit can swarm a 'Mech")
	}
	return a.AntiMech(c.Swarm)
}

func (s *State) antiMechOffers(id UnitID) (offers []Offer) {
	if !s.Units[id].Design.AntiMech {
		return nil
	}
	for _, enemy := range s.enemiesInHex(id) {
		legs, err := s.PlanAntiMech(id, AntiMech{Target: enemy})
		if err == nil {
			offers = append(offers, Offer{"Leg attack", needs(legs) + ", for a critical roll", AntiMech{Target: enemy}})
		}
		swarm, err := s.PlanAntiMech(id, AntiMech{Target: enemy, Swarm: true})
		if err == nil {
			offers = append(offers, Offer{"Swarm", needs(swarm) + ", to climb on", AntiMech{Target: enemy, Swarm: true}})
		}
	}
	return offers
}

// enemiesInHex lists the enemies that share a unit's place.
func (s *State) enemiesInHex(id UnitID) []UnitID {
	return slices.DeleteFunc(s.Enemies(id), func(enemy UnitID) bool {
		return !rules.Crowds(s.Units[id].At, s.Units[enemy].At)
	})
}

// needs is a roll's number and odds, for an offer.
func needs(t rules.Target) string { return fmt.Sprintf("Needs %d (%.0f%%)", t.Need(), 100*t.Odds()) }

// beginsAttack refuses an attack that takes the place of all others, unless the acting unit is free to make it.
func (s *State) beginsAttack(question Question) error {
	switch {
	case s.onlyWhenAsked(question) != nil:
		return s.onlyWhenAsked(question)
	case s.Actor().Orders.Fire != nil:
		return errAttacked
	}
	return s.Actor().CanAttack()
}

func (c AntiMech) plan(s *State) (func(*referee), error) {
	if err := s.beginsAttack(WhatToFire); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	roll, err := s.PlanAntiMech(id, c)
	return func(r *referee) {
		r.Units[id].spendAttack()
		r.Units[id].Orders.Assault = &Assault{AntiMech: c, Roll: roll}
		r.note(id, Declared, "a "+c.name()+" on "+r.Name(c.Target))
		r.done(id)
	}, err
}

// resolveAssaults has those that are already on a 'Mech do their damage, and then makes the new attacks.
func (r *referee) resolveAssaults() {
	if r.Phase != WeaponPhase {
		return
	}
	for _, id := range r.inPlay() {
		if r.Units[id].Ride.Swarming && !r.Units[id].Orders.Halted {
			r.tearAtArmor(id)
		}
	}
	for _, id := range r.inPlay() {
		assault := r.Units[id].Orders.Assault
		r.Units[id].Orders.Assault = nil
		if assault != nil && r.Units[assault.Target].Out == "" {
			r.assault(id, assault)
		}
	}
}

func (r *referee) assault(id UnitID, a *Assault) {
	u := &r.Units[id]
	purpose := ToAttackLegs
	if a.Swarm {
		purpose = ToSwarm
	}
	throw, hit := r.throw(a.Roll, purpose.String())
	r.emit(rolled(id, purpose, throw, hit))
	switch {
	case !hit:
	case !a.Swarm:
		r.breakLeg(a.Target)
		r.afterHarm(id, a.Target)
	case u.WreckedBy() == rules.NoReason:
		u.Ride = Ride{On: a.Target, Swarming: true}
		u.Aim = CarefulAim{}
		r.note(id, Swarmed, r.Name(a.Target))
	}
}

// breakLeg rolls for a critical hit on a leg, and damages the leg if that gives nothing.
func (r *referee) breakLeg(id UnitID) {
	u := &r.Units[id]
	leg, _, _ := r.locate(impact{id: id, table: rules.KickTable})
	before := u.Mech
	if !u.Lost.Has(leg) {
		r.rollCriticals(id, leg)
	}
	if u.Hits == before.Hits && u.Lost == before.Lost {
		r.damage(id, leg, damagePacket{points: rules.LegAttackDamage})
	}
}

// tearAtArmor is a swarm's damage, which cannot miss and always rolls for a critical hit.
func (r *referee) tearAtArmor(id UnitID) {
	host := r.Units[id].Ride.On
	damage := r.Units[id].SwarmDamage()
	if damage == 0 {
		return
	}
	r.note(id, ToreAt, r.Name(host))
	dice := r.dice.Roll(2, "hit location")
	at, rear := rules.SwarmLocation(dice.Total())
	r.emit(HitLocation{Of: Of{host}, Table: "swarm", Roll: dice.Total(), Dice: dice, Location: at})
	r.damage(host, at, damagePacket{points: damage, rear: rear, floating: true, rolled: true})
	r.afterHarm(id, host)
}

func (r *referee) rollToShake(id UnitID, cause rules.Cause) bool {
	return r.pilotingRoll(id, cause.Check(), []rules.Check{cause.Check()})
}

// throwOff puts any troops that are swarming a unit back on the ground, with some damage.
func (r *referee) throwOff(id UnitID, damage int) {
	troops := r.Swarmer(id)
	if troops != NoUnit {
		r.setDownNear(troops)
		r.applyHits(impact{id: troops, unaimed: true}, damage, damage)
		r.Unsettled = true
	}
}

// washOff is what deep water and fire do to a swarm, where its 'Mech has stopped.
func (r *referee) washOff(id UnitID) {
	u := &r.Units[id]
	troops := r.Swarmer(id)
	switch {
	case troops == NoUnit:
	case r.Board.At(u.At.Hex).Wet(u.At.Level+1) && r.Units[troops].Design.Kind == rules.InfantryKind:
		r.doom(troops, rules.Drowned)
	case r.inFlames(u):
		r.throwOff(id, 0)
	}
}

// BrushOff is a 'Mech's punch, with one arm or both, at the troops that are swarming it. A miss strikes the 'Mech.
type BrushOff struct {
	Arms rules.LocationSet `json:"arms"`
}

func (BrushOff) commandName() string { return "brush off" }

// PlanBrushOff works out each arm's punch, or says why the attack cannot be made.
func (s *State) PlanBrushOff(id UnitID, c BrushOff) (punches []rules.Strike, err error) {
	u := &s.Units[id]
	switch {
	case s.Swarmer(id) == NoUnit:
		return nil, rules.Refusal("no troops are swarming it")
	case u.Prone || u.Airborne():
		return nil, rules.Refusal("it must be standing")
	case c.Arms == 0:
		return nil, rules.Refusal("that takes an arm")
	}
	for arm := range rules.Locations {
		if !c.Arms.Has(arm) {
			continue
		}
		punch, err := u.BrushOff(arm)
		if err != nil {
			return nil, err
		}
		punches = append(punches, punch)
	}
	return punches, nil
}

func (s *State) brushOffers(id UnitID) (offers []Offer) {
	for _, choice := range []struct {
		label string
		arms  rules.LocationSet
	}{
		{"Brush off: left arm", rules.SetOf(rules.LA)},
		{"Brush off: right arm", rules.SetOf(rules.RA)},
		{"Brush off: both arms", rules.SetOf(rules.LA, rules.RA)},
	} {
		punches, err := s.PlanBrushOff(id, BrushOff{choice.arms})
		if err == nil && punches[0].Odds() > 0 {
			offers = append(offers, Offer{choice.label, needs(punches[0].Target) + "; a miss hits you", BrushOff{choice.arms}})
		}
	}
	return offers
}

func (c BrushOff) plan(s *State) (func(*referee), error) {
	if err := s.beginsAttack(WhetherToStrike); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	punches, err := s.PlanBrushOff(id, c)
	return func(r *referee) {
		r.Units[id].spendAttack()
		troops := r.Swarmer(id)
		brushed := false
		for _, punch := range punches {
			throw, hit := r.throw(punch.Target, ToBrushOff.String())
			r.emit(rolled(id, ToBrushOff, throw, hit))
			blow := impact{id: id, table: rules.PunchTable}
			if hit {
				blow = impact{id: troops, unaimed: true}
				brushed = true
			}
			r.applyHits(blow, punch.Damage, punch.Damage)
		}
		if brushed {
			r.throwOff(id, 0)
		}
		r.Unsettled = true
		r.done(id)
	}, err
}

// Thrash has a prone 'Mech roll on troops in its hex. It cannot miss.
type Thrash struct {
	Target UnitID `json:"target"`
}

func (Thrash) commandName() string { return "thrash" }

func (s *State) thrashDamage(id UnitID, c Thrash) (int, error) {
	if !slices.Contains(s.enemiesInHex(id), c.Target) || !s.Units[c.Target].Design.IsTroops() {
		return 0, rules.Refusal("it can thrash only at enemy troops in its own hex")
	}
	return s.Units[id].ThrashDamage(&s.Board)
}

func (s *State) thrashOffers(id UnitID) (offers []Offer) {
	if !s.Units[id].Prone {
		return nil
	}
	for _, enemy := range s.enemiesInHex(id) {
		damage, err := s.thrashDamage(id, Thrash{enemy})
		if err == nil {
			detail := fmt.Sprintf("%d damage, then a Piloting Roll", damage)
			offers = append(offers, Offer{"Thrash at " + s.Name(enemy), detail, Thrash{enemy}})
		}
	}
	return offers
}

func (c Thrash) plan(s *State) (func(*referee), error) {
	if err := s.beginsAttack(WhetherToStrike); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	damage, err := s.thrashDamage(id, c)
	return func(r *referee) {
		r.Units[id].spendAttack()
		r.note(id, Declared, "that it thrashes at "+r.Name(c.Target))
		r.applyHits(impact{id: c.Target}, damage, damage)
		r.keepFooting(id, rules.Thrashing.Check())
		r.Unsettled = true
		r.done(id)
	}, err
}
