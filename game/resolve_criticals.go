package game

import "mechduel/rules"

// rollCriticals rolls once on the critical hit table for a location.
func (r *referee) rollCriticals(id UnitID, at rules.Location) {
	u := &r.Units[id]
	if u.Lost.Has(rules.CT) {
		return
	}
	dice := r.dice.Roll(2, "critical hits")
	count, blownOff := rules.Criticals(at, dice.Total())
	r.emit(CriticalRoll{Of: Of{id}, Location: at, Dice: dice, Count: count, BlownOff: blownOff})
	if blownOff {
		r.sever(id, at)
		if cell := r.Board.At(u.At.Hex); at != rules.HD && cell.InArena() && cell.Limbs < 100 {
			cell.Limbs++
			r.Board.Set(u.At.Hex, cell)
		}
		return
	}
	// A location that had nothing left to hit when the phase began passes its criticals inward.
	for !u.AnyHittable(at) && !u.Struck.Has(at) {
		var more bool
		at, more = u.Design.Inward(at)
		if !more {
			return
		}
	}
	for ; count > 0 && u.AnyHittable(at) && !u.Lost.Has(at); count-- {
		r.criticalHit(id, at, r.pickSlot(id, at))
	}
}

// pickSlot rolls for a slot until it finds one that can be hit.
func (r *referee) pickSlot(id UnitID, at rules.Location) int {
	u := &r.Units[id]
	slots := u.Design.Layout[at]
	for {
		dice := r.dice.Roll(len(slots)/6, "the critical slot")
		event := Critical{Of: Of{id}, Location: at, Dice: dice, Slot: rules.CriticalSlot(dice)}
		found := u.Hittable(at, event.Slot)
		if found {
			event.Part = slots[event.Slot].Name
		}
		r.emit(event)
		if found {
			return event.Slot
		}
	}
}

func (r *referee) criticalHit(id UnitID, at rules.Location, index int) {
	u := &r.Units[id]
	slot := u.Design.Layout[at][index]
	blast := u.SlotBlast(at, index)
	wasWorking := !u.SlotOut(at, index) && (slot.Part != rules.WeaponPart || !u.WeaponOut(slot.Index))
	u.MarkCritical(at, index)
	u.Struck |= rules.SetOf(at)
	if !wasWorking {
		return
	}
	switch slot.Part {
	case rules.Cockpit:
		u.Pilot.Hits = rules.PilotDead
	case rules.Gyro:
		if u.PartHits(rules.Gyro) == 1 {
			u.owe(rules.GyroHit.Check())
		} else {
			u.owe(rules.GyroDestroyed.Check())
		}
	case rules.Hip, rules.UpperLeg, rules.LowerLeg, rules.Foot:
		if r.rollsForLegDamage() {
			u.owe(rules.ActuatorHit.Check())
		}
	case rules.AmmoPart:
		u.Ammo[slot.Index] = rules.BinState{}
	case rules.WeaponPart:
		for _, h := range r.match.hooks {
			if h.weaponHit != nil {
				h.weaponHit(r, id, slot.Index)
			}
		}
	default:
	}
	if blast > 0 {
		r.explode(id, at, slot.Name, blast)
	}
}

func (r *referee) explode(id UnitID, at rules.Location, what string, blast int) {
	r.emit(Exploded{Of: Of{id}, What: what, Location: at, Damage: blast})
	r.damage(id, at, damagePacket{points: blast, inside: true})
	r.hurtPilot(id, 2, "the explosion")
	for _, h := range r.match.hooks {
		if h.exploded != nil {
			h.exploded(r, id, at)
		}
	}
}

// explodeBin sets off a bin other than by a critical hit on it.
func (r *referee) explodeBin(id UnitID, bin int) {
	switch u := &r.Units[id]; {
	case bin < 0 || u.Blast(bin) == 0:
	case u.Design.IsMech():
		r.criticalHit(id, u.Design.Bins[bin].Location, u.Design.Bins[bin].Slot)
	default:
		r.suffer(id, rules.HitsAmmunition, rules.Roll{})
	}
}
