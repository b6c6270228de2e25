package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// impact is how an attack arrives at a unit.
type impact struct {
	id           UnitID
	table        rules.Table
	column, side rules.Side
	// hidden is the locations behind the cover in that hex.
	hidden rules.LocationSet
	cover  maps.Hex
	// reroll has a hidden location rolled again for as long as it takes.
	reroll   bool
	aim      rules.AimedShot
	pinpoint rules.Pinpoint
	// landed is, for the hit hooks, the damage of the group that has just struck.
	landed int
	// unaimed is set for harm that no cover could lessen, such as a fall's. topples is set for a ram's blow.
	unaimed, topples bool
}

// damageInGroups deals damage in the five-point groups of falls and collisions.
func (r *referee) damageInGroups(id UnitID, table rules.Table, side rules.Side, damage int) {
	r.applyHits(impact{id: id, table: table, column: side, side: side}, damage, rules.GroupSize)
}

// hitMech is applyHits for a 'Mech.
func (r *referee) hitMech(hit impact, damage, group int) {
	for ; damage > 0; damage -= group {
		points := min(damage, group)
		at, floating, ok := r.locate(hit)
		if !ok {
			r.damageStructure(hit.cover, points)
			continue
		}
		r.shootAwayAimedPart(hit, at)
		w := damagePacket{
			points:   points,
			rear:     hit.side == rules.Rear,
			floating: floating,
			rolled:   hit.pinpoint == rules.Scattered,
		}
		for _, h := range r.match.hooks {
			if h.shields != nil {
				w.points = h.shields(r, hit, at, w.points)
			}
		}
		r.damage(hit.id, at, w)
		hit.landed = w.points
		for _, h := range r.match.hooks {
			if h.hit != nil && w.points > 0 {
				h.hit(r, hit, at)
			}
		}
	}
}

// shootAwayAimedPart puts out the weapon or part that a shot was aimed at, if the hit has landed where that is.
func (r *referee) shootAwayAimedPart(hit impact, at rules.Location) {
	u := &r.Units[hit.id]
	aim := hit.aim
	if aim.AtWeapon && u.Design.Mounts[aim.Mount].Holds(at) && !u.WeaponOut(aim.Mount) {
		r.disable(hit.id, aim.Mount, "is shot away")
	}
	if aim.AtPart && aim.In == at && !u.SlotOut(at, aim.Slot) {
		r.note(hit.id, WeaponLost, u.Design.Layout[at][aim.Slot].Name+" ("+at.String()+") is shot away")
		r.criticalHit(hit.id, at, aim.Slot)
	}
}

// locate finds where a hit lands; ok is false when it strikes the cover.
func (r *referee) locate(hit impact) (at rules.Location, floating, ok bool) {
	if hit.pinpoint == rules.ByComputer {
		return hit.aim.Location, false, true
	}
	if hit.pinpoint == rules.ByEye {
		dice := r.dice.Roll(2, "the aimed shot")
		found := rules.StrikesByEye(dice.Total())
		event := Counted{Of: Of{hit.id}, What: "on the mark (6 to 8)", Dice: dice, OutOf: 1}
		if found {
			event.Count = 1
		}
		r.emit(event)
		if found {
			return hit.aim.Location, false, true
		}
	}
	for tries := 0; tries < 2 || hit.reroll; tries++ {
		dice := r.dice.Roll(hit.table.Dice(), "hit location")
		at, floating = r.Units[hit.id].Design.Body().Locate(hit.table, hit.column, dice.Total())
		covered := hit.hidden.Has(at)
		r.emit(HitLocation{
			Of:       Of{hit.id},
			Table:    hit.table.Name(hit.column),
			Roll:     dice.Total(),
			Dice:     dice,
			Location: at,
			Covered:  covered,
		})
		if !covered {
			return at, floating, true
		}
	}
	return at, false, false
}

// damagePacket is some damage on its way into a 'Mech.
type damagePacket struct {
	points int
	rear   bool
	// inside is set for an explosion, which skips armor and stops at CASE.
	inside bool
	// floating rolls for a critical hit even if the armor holds.
	floating bool
	// rolled is set when the log has just named the location.
	rolled bool
}

// damage marks damage off a location, and off those inward of it.
func (r *referee) damage(id UnitID, at rules.Location, w damagePacket) {
	u := &r.Units[id]
	for more := true; more && w.points > 0; at, more = u.Design.Inward(at) {
		if !u.Lost.Has(at) {
			w.points = r.damageHere(id, at, w)
			w.floating = false
			if w.inside && r.containsBlast(u, at) {
				return
			}
		}
		w.rolled = false
	}
}

// damageHere marks damage off one location, with all that follows, and returns the excess.
func (r *referee) damageHere(id UnitID, at rules.Location, w damagePacket) int {
	u := &r.Units[id]
	hit, excess := u.Absorb(at, w.rear, w.inside, w.points)
	r.emit(Damaged{Of: Of{id}, Impact: hit, Rolled: w.rolled})
	before := u.Taken
	u.Taken += hit.Armor + hit.Structure
	r.oweForDamage(u, before)
	if hit.StructureLeft == 0 {
		if u.Explosive(at) {
			r.rollCriticals(id, at)
		}
		r.sever(id, at)
	} else if hit.Structure > 0 {
		r.rollCriticals(id, at)
	}
	if w.floating && !u.Lost.Has(at) {
		r.rollCriticals(id, at)
	}
	if at == rules.HD && !w.inside {
		r.hurtPilot(id, 1, "the head hit")
	}
	if hit.Rear {
		r.explodeEjectedAmmo(id)
	}
	if u.Submerged(&r.Board).Has(at) && !u.Gone(at) && (u.Bare(at) || r.rollAgainst(id, rules.FloodNeed, ToBreach)) {
		r.flood(id, at)
	}
	return excess
}

// sever destroys a location, and the limb that hangs from it.
func (r *referee) sever(id UnitID, at rules.Location) {
	u := &r.Units[id]
	if u.Lost.Has(at) {
		return
	}
	if !u.Gone(at) && u.Design.Legs().Has(at) {
		u.owe(rules.LegDestroyed.Check())
	}
	u.Sever(at)
	r.emit(Severed{Of: Of{id}, Location: at, Section: u.section(at)})
	if limb, ok := u.Design.Attached(at); ok {
		r.sever(id, limb)
	}
}

func (r *referee) flood(id UnitID, at rules.Location) {
	u := &r.Units[id]
	u.Flooded |= rules.SetOf(at)
	r.Unsettled = true // whatever the phase, since this may put it out
	r.emit(Severed{Of: Of{id}, Location: at, Flooded: true})
	if u.Design.Legs().Has(at) {
		u.owe(rules.LegDestroyed.Check())
	}
}

// floodBare floods each submerged location that has no armor.
func (r *referee) floodBare(id UnitID) {
	u := &r.Units[id]
	under := u.Submerged(&r.Board)
	for at := range rules.Locations {
		if under.Has(at) && !u.Gone(at) && u.Bare(at) {
			r.flood(id, at)
		}
	}
}

// hurtPilot wounds a MechWarrior, who rolls to stay conscious after each hit.
func (r *referee) hurtPilot(id UnitID, hits int, cause string) {
	u := &r.Units[id]
	for p := &u.Pilot; hits > 0 && p.Hits < rules.PilotDead; hits-- {
		p.Hits++
		r.emit(Wounded{Of: Of{id}, Cause: cause, Hits: p.Hits})
		if !p.Unconscious && u.Wrecked() == "" && !r.rollAgainst(id, rules.ConsciousnessNeed(p.Hits), ToStayConscious) {
			p.Unconscious = true
			u.Orders.BlackedOut = true
			r.note(id, BlackedOut, "")
		}
	}
}
