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
		if len(r.turretGuns(hit.id)) == 0 || hit.table == rules.KickTable {
			return
		}
		throw, struck := r.throw(rules.Target{Base: rules.TurretHit}, ForTurret)
		r.emit(rolled(hit.id, ToHitTurret, throw, struck))
		if struck {
			r.strikeTurret(hit.id, r.turretStruck(hit), throw.Roll)
		}
	},
	exploded: (*referee).loseTorsoAmmunition,
}

// loseTorsoAmmunition has an explosion in a turreted 'Mech's torso ruin what the torsos hold.
// A side turret is sealed from the other side torso.
func (r *referee) loseTorsoAmmunition(id UnitID, blast rules.Location) {
	u := &r.Units[id]
	torsos := u.Design.Turrets()
	if len(torsos) == 0 || !blast.Torso() {
		return
	}
	for i, bin := range u.Design.Bins {
		acrossTheBody := bin.Location != rules.CT && blast != rules.CT && blast != bin.Location
		sealed := acrossTheBody && slices.Contains(torsos, bin.Location)
		if bin.Location.Torso() && !sealed && u.Ammo[i].Shots > 0 {
			u.Ammo[i] = rules.BinState{}
			r.note(id, WeaponLost, bin.Weapon.Name+" ammunition is destroyed")
		}
	}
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

// turretStruck is the torso whose turret takes a hit. Of twins it is the nearer, or else one picked by lot.
func (r *referee) turretStruck(hit impact) rules.Location {
	design := r.Units[hit.id].Design
	switch {
	case design.TwinTurrets() && hit.side == rules.Left:
		return rules.LT
	case design.TwinTurrets() && hit.side == rules.Right:
		return rules.RT
	}
	torsos := design.Turrets()
	return torsos[r.pick(hit.id, len(torsos), "the turret, left or right")]
}

// strikeTurret resolves a hit on one turret. Its criticals go to its weapons in turn, from one picked by lot.
func (r *referee) strikeTurret(id UnitID, at rules.Location, roll int) {
	u := &r.Units[id]
	guns := slices.DeleteFunc(r.turretGuns(id), func(i int) bool { return u.Design.TurretOf(&u.Design.Mounts[i]) != at })
	name := u.Design.TurretName(at)
	if len(guns) == 0 {
		r.note(id, WeaponLost, name+" has nothing left to lose")
		return
	}
	first := r.pick(id, len(guns), "the turret weapon")
	guns = slices.Concat(guns[first:], guns[:first])
	if state := &u.Turrets[at-rules.CT]; roll == rules.TurretLocks && !state.Locked {
		state.Locked = true
		r.note(id, WeaponLost, name+" locks")
	}
	count := 1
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
		r.disable(id, mount, "is wrecked in the "+name)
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
