package game

import (
	"fmt"
	"slices"

	"mechduel/rules"
)

// quirks gives each chassis its peculiarities. The rules apply their modifiers; the mishaps are rolled here.
var quirks = hooks{
	refit: (*rules.Design).Quirky,
	fell:  func(r *referee, id UnitID) { r.mishaps(impact{id: id}, nil, "falling") },
	hit: func(r *referee, hit impact, at rules.Location) {
		r.mishaps(hit, &at, "hit")
		if hit.side != rules.Front {
			r.mishaps(hit, &at, "hit from side or rear")
		}
	},
	struck: func(r *referee, s swing) {
		if s.Kind == rules.Punch {
			r.mishaps(impact{id: s.id}, &s.Limb, "punch lands")
		}
	},
	harmed:   (*referee).exposeUnderside,
	endPhase: (*referee).rollForJams,
	heated: func(r *referee, id UnitID) {
		u := &r.Units[id]
		for _, q := range u.Design.Quirks {
			guns := u.covered(&q)
			need := u.HeatEffects().Shutdown
			if !q.WeaponShutdown || len(guns) == 0 {
				continue
			}
			cooked := need > 0 && !r.rollAgainstFor(id, need, ToKeepWeaponsCool, q.Name)
			for _, i := range guns {
				u.Weapons[i].Cooked = cooked
			}
		}
	},
}

// covered lists the working weapons that a quirk is about.
func (u *Unit) covered(q *rules.Quirk) (mounts []int) {
	for i, w := range u.Design.Mounts {
		if q.Covers(w.Weapon) && !u.WeaponOut(i) {
			mounts = append(mounts, i)
		}
	}
	return mounts
}

// mishaps rolls for each of a unit's quirks that an occasion sets off. If at is given, only that location's count.
// An occasion that is no hit gives only the unit.
func (r *referee) mishaps(hit impact, at *rules.Location, occasion string) {
	id := hit.id
	u := &r.Units[id]
	for _, q := range u.Design.Quirks {
		elsewhere := at != nil && q.Location != at.String()
		setOff := len(q.Mishaps) > 0 && q.On(occasion) && !elsewhere
		if !setOff || u.Wrecked() != "" {
			continue
		}
		aimedAtIt := q.Ring && hit.aim.AtRing
		if !aimedAtIt && !r.rollForMishap(id, &q) {
			continue
		}
		if !q.Ring || r.breachCollar(id, hit.landed) {
			r.applyMishap(id, &q, q.Mishaps[r.pick(id, len(q.Mishaps), "the mishap")])
		}
	}
}

func (r *referee) rollForMishap(id UnitID, q *rules.Quirk) bool {
	throw, happens := r.throw(rules.Target{Base: rules.MishapNeed}, q.Name)
	r.emit(Rolled{Of: Of{id}, Purpose: ToSufferMishap, For: mishapOf + q.Name, Throw: throw, Passed: happens})
	return happens
}

// breachCollar puts a hit on the torso ring to any collar, and reports whether some of it gets through.
func (r *referee) breachCollar(id UnitID, damage int) bool {
	u := &r.Units[id]
	stopped := u.AbsorbOnCollar(damage)
	switch {
	case stopped == damage:
		r.note(id, CollarHit, fmt.Sprintf("stops %d, and has %d left", stopped, u.CollarLeft()))
	case stopped > 0:
		r.note(id, CollarHit, fmt.Sprintf("stops %d of %d, and is breached", stopped, damage))
	}
	return stopped < damage
}

func (r *referee) applyMishap(id UnitID, q *rules.Quirk, mishap string) {
	u := &r.Units[id]
	if mishap == "seize" {
		u.Seized = min(3, u.Seized+1)
		u.Twist = 0
		r.note(id, WeaponLost, "waist seizes")
		return
	}
	for _, i := range u.covered(q) {
		state := &u.Weapons[i]
		w := &u.Design.Mounts[i]
		switch {
		case mishap == "overheat":
			state.ExtraHeat = min(rules.AutoShutdown, state.ExtraHeat+q.Heat)
			r.note(id, WeaponLost, w.Name+" runs hotter")
		case !state.Jammed:
			state.Jammed = true
			r.note(id, WeaponLost, w.Name+" feed jams, with one shot left")
		case q.JamExplodes && u.ShotsLeft(w.Weapon) > 0:
			dice := r.dice.Roll(1, "rounds that explode")
			rounds := min(dice.Total(), u.ShotsLeft(w.Weapon))
			r.emit(Counted{Of: Of{id}, What: "rounds explode", Dice: dice, Count: rounds})
			bin := u.Design.Bins[slices.IndexFunc(u.Design.Bins, func(b rules.Bin) bool { return b.Weapon == w.Weapon })]
			u.Spend(i, rounds, false)
			r.explode(id, bin.Location, w.Name+" Ammo", rounds*w.Salvo())
		}
	}
}

// rollForJams has each vehicle whose feeds are prone to it roll, every so many turns, for one of its weapons to jam.
func (r *referee) rollForJams() {
	for _, id := range r.fighters() {
		u := &r.Units[id]
		for _, q := range u.Design.Quirks {
			guns := u.covered(&q)
			due := q.JamsEvery > 0 && r.Turn%r.Rules().Scales.Turns(q.JamsEvery) == 0
			if due && len(guns) > 0 && r.rollForMishap(id, &q) {
				r.disable(id, guns[r.pick(id, len(guns), "the weapon")], "jams")
			}
		}
	}
}

// exposeUnderside gives a platoon in a low-slung 'Mech's hex a critical roll on each torso and on the head.
func (r *referee) exposeUnderside(attacker, target UnitID) {
	troops := &r.Units[attacker]
	u := &r.Units[target]
	lowSlung := slices.ContainsFunc(u.Design.Quirks, func(q rules.Quirk) bool { return q.OpenToInfantry })
	if !lowSlung || troops.Design.Kind != rules.InfantryKind || troops.At.Hex != u.At.Hex {
		return
	}
	for _, at := range []rules.Location{rules.LT, rules.CT, rules.RT, rules.HD} {
		if !u.Lost.Has(at) {
			r.rollCriticals(target, at)
		}
	}
}
