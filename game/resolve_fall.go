package game

import (
	"cmp"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// pilotingRoll makes the roll for one check, with the modifiers of all those that apply.
func (r *referee) pilotingRoll(id UnitID, check rules.Check, all []rules.Check) bool {
	_, passed := r.pilotingMargin(id, check, all)
	return passed
}

// pilotingMargin is pilotingRoll, with how far the dice were above what they needed. Unthrown, they count as 7.
func (r *referee) pilotingMargin(id UnitID, check rules.Check, all []rules.Check) (margin int, passed bool) {
	const average = 7
	u := &r.Units[id]
	target := u.PilotingTarget(u.Moved.Mode, all...)
	purpose := check.Cause.String()
	// A pilot gets one roll as the reactor dies, and none after.
	if check.Cause.Certain() || u.Pilot.Unconscious || u.Shutdown && !slices.Contains(all, rules.ShuttingDown.Check()) {
		target = rules.Target{Base: noChance}
	}
	throw, passed := r.throwIfUncertain(target, purpose)
	r.emit(Rolled{Of: Of{id}, Purpose: ToPilot, For: purpose, Throw: throw, Passed: passed, Piloting: true})
	if !passed {
		r.loseAim(id)
	}
	return cmp.Or(throw.Roll, average) - throw.Need, passed
}

// noChance is a target number that no roll reaches.
const noChance = 13

// keepFooting makes a Piloting Roll at once, and falls on failing it.
func (r *referee) keepFooting(id UnitID, check rules.Check) bool {
	checks := []rules.Check{check}
	passed := r.pilotingRoll(id, check, checks)
	if !passed {
		r.fall(id, 0, checks)
	}
	return passed
}

// makeOwedRolls makes the Piloting Rolls that a unit owes, and reports whether it had any.
func (r *referee) makeOwedRolls(id UnitID) bool {
	u := &r.Units[id]
	switch {
	case u.Out != "" || u.Wrecked() != "":
		u.Owed = nil
		return false
	case u.Airborne() && u.Immobile():
		r.fallFromAir(id)
		return true
	case u.Airborne() && u.Orders.Strike != nil && len(u.Owed) > 0:
		r.makeOwedRollsInDive(id)
		return true
	case u.Airborne() || len(u.Owed) == 0:
		return false
	}
	owed := slices.Clone(u.Owed)
	u.Owed = nil
	// A fall that no roll can prevent spares the rest.
	if i := slices.IndexFunc(owed, func(c rules.Check) bool { return c.Cause.Certain() }); i >= 0 {
		owed[0], owed[i] = owed[i], owed[0]
	}
	for _, check := range owed {
		if !u.Prone && !r.pilotingRoll(id, check, owed) {
			r.fall(id, 0, owed)
		}
	}
	return true
}

// makeOwedRollsInDive makes the rolls that a unit owes in the middle of Death From Above.
// A failure makes the attack miss.
func (r *referee) makeOwedRollsInDive(id UnitID) {
	u := &r.Units[id]
	owed := u.Owed
	u.Owed = nil
	for _, check := range owed {
		if !u.Orders.Tumbling && !r.pilotingRoll(id, check, owed) {
			u.Orders.Tumbling = true
		}
	}
}

// fallFromAir drops a unit out of the air.
func (r *referee) fallFromAir(id UnitID) {
	u := &r.Units[id]
	if u.Orders.Strike != nil {
		u.Orders.Strike = nil
		r.note(id, CalledOff, "its Death From Above")
	}
	r.fallInto(id, u.At.Hex, u.At.Level)
}

// fall drops a unit where it is, or down any pit there, and returns the side that it lands on.
func (r *referee) fall(id UnitID, levels int, checks []rules.Check) rules.Side {
	if at := r.Units[id].At; r.Board.At(at.Hex).Holed(at.Level) {
		r.fallInto(id, at.Hex, at.Level)
		return rules.Front
	}
	return r.fallOn(id, levels, checks, false)
}

// fellMech is fallOn for a 'Mech.
func (r *referee) fellMech(id UnitID, f tumble) rules.Side {
	levels := f.levels
	u := &r.Units[id]
	cell := r.Board.At(u.At.Hex)
	dice := r.dice.Roll(1, "the direction of the fall")
	turn, side := rules.FallDirection(dice.Total())
	if f.onBack {
		side = rules.Rear
	}
	wet := cell.Wet(u.At.Level)
	if wet {
		levels = max(0, levels-int(cell.Depth))
	}
	u.Prone = true
	u.Twist = 0
	u.Facing = u.Facing.Turn(turn)
	u.Flight = rules.Flight{}
	u.Aim = CarefulAim{}
	wall := r.wallDamage(u)
	damage := rules.FallDamage(u.Design.Tons, levels, wet) + wall
	r.emit(Fell{
		Of:     Of{id},
		Hex:    u.At.Hex,
		Levels: levels,
		Dice:   dice,
		Side:   side,
		Facing: u.Facing,
		Damage: damage,
		Wall:   wall,
	})

	// The pilot's roll has the modifiers that caused the fall, not those that it causes.
	brace := u.PilotingTarget(u.Moved.Mode, f.checks...)
	brace.Modifiers = brace.Modifiers.Add(rules.ModLevelsFallen, levels)
	if u.Immobile() {
		brace = rules.Target{Base: noChance}
	}
	r.damageInGroups(id, rules.BodyTable, side, damage)
	if u.Wrecked() == "" {
		throw, passed := r.throwIfUncertain(brace, ToEscapeInjury.String())
		event := rolled(id, ToEscapeInjury, throw, passed)
		event.Piloting = true
		r.emit(event)
		if !passed {
			r.hurtPilot(id, 1, "the fall")
		}
	}
	for _, h := range r.match.hooks {
		if h.fell != nil {
			h.fell(r, id)
		}
	}
	r.floodBare(id)
	r.collapseIfOverloaded(id)
	return side
}

// fallInto drops a unit from a level into a hex, and onto anyone standing there.
func (r *referee) fallInto(id UnitID, h maps.Hex, from maps.Level) {
	u := &r.Units[id]
	cell := r.Board.At(h)
	onBack := false
	origin := u.At.Hex
	floor := cell.Under(from)
	for cell.Holed(floor) && floor > cell.Top() {
		floor = cell.Under(floor - 1)
	}
	u.Flight.Speed = 1 // in the air for the moment, so that its own hex counts as free
	victim := r.obstacleAt(maps.Position{Hex: h, Level: floor})
	if victim != NoUnit && !r.Units[victim].Waiting && !u.Design.IsTroops() {
		under := &r.Units[victim]
		throw, hit := r.throwIfUncertain(rules.FallFromAbove(&r.Board, &under.Mech), ToLandOnMech.String())
		r.emit(rolled(id, ToLandOnMech, throw, hit))
		if hit {
			onBack = true
			r.damageInGroups(victim, rules.PunchTable, rules.Front, rules.Tenth(u.Design.Tons)*max(1, int(from-under.At.Level)))
			under.owe(rules.WasLandedOn.Check())
			r.displaceAnywhere(victim, u.Facing)
		}
	}
	// Never back up onto the ledge.
	field := r.Field(id)
	if !u.Design.Motive().Floats {
		field.Motive = nil // what cannot drive into water or a pit can still fall in
	}
	u.At = field.NearestFree(h, origin, min(floor, from))
	if u.At.Hex != origin {
		r.emit(Displaced{Of: Of{id}, How: "drops", From: origin, To: u.At.Hex})
	}
	r.fallOn(id, max(0, int(from-u.At.Level)), nil, onBack)
}

// skidMech drops a 'Mech that lost its footing in a turn, and slides it on the way that it was travelling.
func (r *referee) skidMech(id UnitID, last rules.Leg, check rules.Check) {
	u := &r.Units[id]
	side := r.fall(id, 0, []rules.Check{check})
	u.Moved.Skidded = true
	slid := r.slideOn(id, last.Course, int(last.Entered), "skids")
	if u.Out == "" {
		r.damageInGroups(id, rules.BodyTable, side, rules.SkidDamage(u.Design.Tons, slid))
		r.floodBare(id)
	}
}

// slideOn takes a skid as far as the run that led to it, and returns the hexes that it covered before
// anything stopped it.
func (r *referee) slideOn(id UnitID, heading maps.Facing, run int, how string) (slid int) {
	for slid < run && r.Units[id].Wrecked() == "" && r.slide(id, heading, run, how) {
		slid++
	}
	return slid
}

// slide takes a skid one hex further, and reports whether it can go on.
func (r *referee) slide(id UnitID, heading maps.Facing, run int, how string) bool {
	u := &r.Units[id]
	to := u.At.Hex.Neighbor(heading)
	cell := r.Board.At(to)
	force := rules.ChargeDamage(u.Design.Tons, run)
	at := maps.Position{Hex: to, Level: cell.Under(u.At.Level)}
	motive := u.Design.Motive()
	if motive.Floats && cell.Wet(at.Level) {
		at.Level = cell.Level
	}
	victim := r.obstacleAt(at)
	switch {
	case !cell.InArena():
		if !r.match.Sheet.Walled {
			r.retire(id, rules.SkiddedOut)
		}
	case cell.Structure() && cell.Top() > u.At.Level:
		r.damageStructure(to, force)
		r.damageInGroups(id, rules.BodyTable, rules.Front, rules.Tenth(int(cell.CF)))
	case at.Level > u.At.Level, motive.Barred(cell, at.Level) != "":
	case u.At.Level-at.Level >= 2, cell.Holed(at.Level):
		r.fallInto(id, to, u.At.Level)
	case victim != NoUnit:
		r.collide(id, victim, heading, force)
	case r.Field(id).Crowded(at):
	default:
		r.relocate(id, at, how)
		r.enter(id, false)
		return u.At == at
	}
	return false
}

// collide resolves a skid into another unit as a charge.
func (r *referee) collide(id, victim UnitID, heading maps.Facing, force int) {
	u, t := &r.Units[id], &r.Units[victim]
	if t.Waiting {
		return
	}
	throw, hit := r.throw(rules.Collision(&r.Board, &u.Mech, &t.Mech), "the collision")
	r.emit(Struck{Between: Between{id, victim}, Blow: rules.Blow{Kind: rules.Charge}, Throw: throw, Hit: hit})
	if hit {
		side := t.SideFacing(u.At.Hex)
		hidden := rules.HiddenFromBlow(&r.Board, &t.Mech, rules.Charge)
		crash := impact{id: victim, table: rules.BodyTable, column: side, side: side, hidden: hidden}
		r.applyHits(crash, force, rules.GroupSize)
		r.damageInGroups(id, rules.BodyTable, rules.Front, rules.Tenth(t.Bulk()))
		t.owe(rules.WasCharged.Check())
		r.displace(victim, heading)
	}
}
