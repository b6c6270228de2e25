package game

import (
	"slices"

	"mechduel/rules"
)

// turrets swing a quad's guns all round, at the price of a second roll for every hit that it takes.
var turrets = hooks{
	fired: func(r *referee, id UnitID, v *rules.Volley, shot *rules.Shot) {
		if u := &r.Units[id]; u.Design.Mounts[shot.Mount].InTurret {
			u.Traverse(&u.Design.Mounts[shot.Mount], v.Mark.Hex)
		}
	},
	hit: func(r *referee, hit impact, _ rules.Location) {
		guns := r.turretGuns(hit.id)
		if len(guns) == 0 || hit.table == rules.KickTable {
			return
		}
		throw, struck := r.throw(rules.Target{Base: rules.TurretHit}, ForTurret)
		r.emit(rolled(hit.id, ToHitTurret, throw, struck))
		if struck {
			r.strikeTurret(hit.id, guns, throw.Roll)
		}
	},
	// An explosion takes all the torsos' ammunition with it, but for the far side of a turret that is not central.
	exploded: func(r *referee, id UnitID, at rules.Location) {
		u := &r.Units[id]
		for i, bin := range u.Design.Bins {
			sheltered := u.Design.HasIn(rules.Turret, bin.Location) && bin.Location != rules.CT && at != rules.CT &&
				at != bin.Location
			if u.Design.Has(rules.Turret) && at.Torso() && bin.Location.Torso() && !sheltered && u.Ammo[i].Shots > 0 {
				u.Ammo[i] = rules.BinState{}
				r.note(id, WeaponLost, bin.Weapon.Name+" ammunition is destroyed")
			}
		}
	},
}

func (s *State) turretGuns(id UnitID) (mounts []int) {
	u := &s.Units[id]
	for i := range u.Design.Mounts {
		if u.Design.Mounts[i].InTurret && !u.WeaponOut(i) && u.Wrecked() == "" {
			mounts = append(mounts, i)
		}
	}
	return mounts
}

// strikeTurret resolves a hit on a turret: of twins, the one that holds a weapon picked by lot.
func (r *referee) strikeTurret(id UnitID, guns []int, roll int) {
	u, count := &r.Units[id], 1
	first := r.pick(id, len(guns), "the turret weapon")
	at := u.Design.TurretOf(&u.Design.Mounts[guns[first]])
	guns = slices.DeleteFunc(slices.Concat(guns[first:], guns[:first]), func(i int) bool {
		return u.Design.TurretOf(&u.Design.Mounts[i]) != at
	})
	if state := &u.Turrets[at-rules.CT]; roll == rules.TurretLocks && !state.Locked {
		state.Locked = true
		r.note(id, WeaponLost, "turret locks")
	}
	if roll != rules.TurretCritical {
		var blownOff bool
		dice := r.dice.Roll(2, "critical hits")
		count, blownOff = rules.Criticals(rules.HD, dice.Total())
		if blownOff {
			count = len(guns)
		}
		r.emit(CriticalRoll{Of: Of{id}, Location: at, Dice: dice, Count: count, BlownOff: blownOff})
	}
	for _, mount := range guns[:min(count, len(guns))] {
		r.disable(id, mount, "is wrecked in the turret")
	}
}

// pick chooses one of some things by lot, and logs any dice.
func (r *referee) pick(id UnitID, count int, what string) int {
	if count == 1 {
		return 0
	}
	index, dice := r.drawLot(count, what)
	r.emit(Counted{Of: Of{id}, What: "for " + what, Dice: dice, Count: index + 1, OutOf: count})
	return index
}
