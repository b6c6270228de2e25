package game

import (
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// vehicleRules are for tracked, wheeled and hover vehicles, and VTOLs.
type vehicleRules struct{ heatless }

func (vehicleRules) takeHits(r *referee, hit impact, damage, group int) {
	u := &r.Units[hit.id]
	for ; damage > 0 && u.WreckedBy() == rules.NoReason; damage -= group {
		row := r.rollHullHit(hit)
		if u.Lost.Has(row.At) {
			continue // a rotor that has gone
		}
		struck, _ := r.markOff(hit.id, row.At, min(damage, group), true)
		r.suffer(hit.id, row.Effect, rules.Roll{})
		if struck.Structure > 0 {
			r.rollHullCriticals(hit.id, row.At)
		}
		if row.Critical {
			r.rollHullCriticals(hit.id, row.At)
		}
	}
}

// rollHullHit rolls on a vehicle's or an emplacement's hit location table.
func (r *referee) rollHullHit(hit impact) rules.HullHit {
	u := &r.Units[hit.id]
	dice := r.dice.Roll(2, "hit location")
	row := u.Design.HullHit(hit.side, dice.Total())
	r.emit(HitLocation{
		Of:       Of{hit.id},
		Table:    rules.BodyTable.Name(hit.side),
		Roll:     dice.Total(),
		Dice:     dice,
		Location: row.At,
		Section:  u.section(row.At),
	})
	return row
}

func (r *referee) rollHullCriticals(id UnitID, at rules.Location) {
	u := &r.Units[id]
	if u.WreckedBy() != rules.NoReason {
		return
	}
	dice := r.dice.Roll(2, "critical hits")
	count := rules.HullCriticals(dice.Total())
	r.emit(CriticalRoll{Of: Of{id}, Location: at, Section: u.section(at), Dice: dice, Count: count})
	for ; count > 0 && u.WreckedBy() == rules.NoReason; count-- {
		die := r.dice.Roll(1, "the critical hit")
		r.suffer(id, u.Design.HullCritical(die.Total()), die)
	}
}

// suffer applies an effect from a hit location table or, with the die for it, from the critical hit table.
func (r *referee) suffer(id UnitID, effect rules.Effect, die rules.Roll) {
	u := &r.Units[id]
	if effect == rules.NoEffect || u.WreckedBy() != rules.NoReason {
		return
	}
	needsCrew := effect == rules.StunsCrew || effect == rules.KillsCrew
	spared := needsCrew && u.Design.Robotic
	r.emit(Afflicted{Of: Of{id}, Effect: effect, Dice: die, Spared: spared})
	if !spared {
		r.afflict(id, effect)
	}
}

func (r *referee) afflict(id UnitID, effect rules.Effect) {
	u := &r.Units[id]
	// The End Phase of this turn takes the first off.
	lasting := func(standardTurns int) int8 { return int8(r.Rules().Scales.Turns(standardTurns) + 1) }
	mainWeapon := u.MainWeapon(construct.WeaponValue)
	switch effect {
	case rules.LosesMP:
		u.Hull.MPLost = min(u.Hull.MPLost+1, int8(u.Design.Walk))
	case rules.Immobilizes, rules.HitsEngine:
		u.Hull.Immobilized = true
	case rules.LocksTurret:
		u.Hull.TurretLocked = true
	case rules.DestroysRotor:
		r.sever(id, rules.Rotor)
	case rules.DestroysMainWeapon:
		if mainWeapon >= 0 {
			r.disable(id, mainWeapon, "is destroyed")
		}
	case rules.DestroysAllWeapons:
		for i := range u.Weapons {
			u.Weapons[i].Disabled = true
		}
	case rules.StunsCrew:
		u.Hull.Stunned = lasting(rules.StunnedTurns)
	case rules.JamsMainWeapon:
		if mainWeapon >= 0 {
			u.Weapons[mainWeapon].Stuck = lasting(rules.JammedTurns)
			r.note(id, WeaponLost, u.Design.Mounts[mainWeapon].Name+" is jammed")
		}
	case rules.KillsCrew:
		r.doom(id, rules.CrewKilled)
	case rules.HitsFuel:
		r.doom(id, rules.FuelExploded)
	case rules.HitsAmmunition:
		r.doom(id, u.explosionFate())
	default:
	}
}

func (u *Unit) explosionFate() rules.Reason {
	if u.Design.IsGroundVehicle() && (u.Design.Has(rules.CASE) || u.Design.Tech == rules.Clan) {
		return rules.Gutted
	}
	return rules.AmmunitionExploded
}

func (vehicleRules) fall(r *referee, id UnitID, f tumble) rules.Side {
	r.Units[id].Aloft = false
	return r.dropUpright(id, f.levels)
}

// skid slides a vehicle on its wheels, with no harm but what it runs into.
func (vehicleRules) skid(r *referee, id UnitID, last rules.Leg, check rules.Check) {
	if check.Cause == rules.Sideslipping {
		r.sideslip(id, last)
		return
	}
	r.Units[id].Moved.Skidded = true
	r.slideOn(id, last.Course, int(last.Entered), "skids")
}

// sideslip carries a VTOL one hex along its old heading, and into anything that stands that high.
func (r *referee) sideslip(id UnitID, last rules.Leg) {
	u := &r.Units[id]
	to := maps.Position{Hex: u.At.Hex.Neighbor(last.Course), Level: u.At.Level}
	cell := r.Board.At(to.Hex)
	switch {
	case !cell.InArena() && !r.match.Sheet.Walled:
		r.retire(id, rules.SkiddedOut)
	case !cell.InArena() || !rules.InTheAir(cell, to.Level):
		side := u.SideFacing(to.Hex)
		damage := rules.CrashDamage(u.Design.Tons, int(last.Entered))
		r.note(id, FlewInto, to.Hex.String())
		r.crash(id, func(int) { r.applyHits(impact{id: id, side: side}, damage, rules.GroupSize) })
	case !r.Field(id).Crowded(to):
		r.relocate(id, to, "slips sideways")
	}
}

// crash brings a VTOL down, and then has the harm dealt for the levels that it fell.
func (r *referee) crash(id UnitID, harm func(levels int)) {
	u := &r.Units[id]
	from := u.At
	cell := r.Board.At(from.Hex)
	floor := cell.Under(from.Level)
	u.Aloft = false
	if cell.Wet(floor) {
		u.At.Level = floor
		r.doom(id, rules.Sank)
		return
	}
	u.At = r.Field(id).NearestFree(from.Hex, from.Hex, floor)
	if u.At.Hex != from.Hex {
		r.emit(Displaced{Of: Of{id}, How: "comes down", From: from.Hex, To: u.At.Hex})
	}
	before := u.Structure
	harm(max(0, int(from.Level-u.At.Level)))
	before[rules.Rotor] = u.Structure[rules.Rotor]
	if u.Structure != before {
		u.Hull.Fate = rules.Fate(rules.Crashed)
	}
	r.Unsettled = true
}

func (vehicleRules) settle(r *referee, id UnitID) {
	u := &r.Units[id]
	cell := r.Board.At(u.At.Hex)
	overWater := !cell.Frozen() && !cell.OnDeck(u.At.Level) && cell.Wet(u.At.Level-1)
	switch {
	case u.Aloft && (u.Lost.Has(rules.Rotor) || u.Hull.Immobilized):
		r.crash(id, func(levels int) { r.rollFall(id, levels, rules.CrashDamage(u.Design.Tons, levels)) })
	case u.Aloft:
		u.At.Level = max(u.At.Level, min(rules.Clearance(cell), rules.MostAltitude)) // a wall may have risen
	case cell.Wet(u.At.Level), overWater && u.WalkMP() == 0:
		u.Doom(rules.Sank)
	}
}
