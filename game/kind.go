package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// kindRules is what the dice do to one kind of unit. Each kind has a kind_ file of its own.
// What needs no dice is in its rules.Body.
type kindRules interface {
	// takeHits deals an attack's damage, which comes in groups of some size.
	takeHits(r *referee, hit impact, damage, group int)
	// topplesFrom reports whether a cause that would unbalance a 'Mech calls for this kind's Piloting Roll too.
	topplesFrom(u *Unit, cause rules.Cause) bool
	// fall resolves a fall into the unit's own hex, and returns the side that it lands on.
	fall(r *referee, id UnitID, f tumble) rules.Side
	// skid resolves the loss of its grip, as it left a hex.
	skid(r *referee, id UnitID, last rules.Leg, check rules.Check)
	// settle applies what follows from its damage and its place, once a phase's attacks have all landed.
	settle(r *referee, id UnitID)
	// heatPhase is its part in that phase.
	heatPhase(r *referee, id UnitID)
}

// tumble is a fall of some levels. Its checks are those whose failure caused it.
type tumble struct {
	levels int
	checks []rules.Check
	onBack bool
}

var rulesByKind = [rules.Kinds]kindRules{
	rules.MechKind:        mechRules{},
	rules.VehicleKind:     vehicleRules{},
	rules.InfantryKind:    platoonRules{},
	rules.ExoskeletonKind: suitRules{},
	rules.EmplacementKind: emplacementRules{},
}

func (u *Unit) kindRules() kindRules { return rulesByKind[u.Design.Kind] }

// applyHits deals damage in groups, each with a location of its own.
func (r *referee) applyHits(hit impact, damage, group int) {
	r.Units[hit.id].kindRules().takeHits(r, hit, damage, group)
}

// fallOn resolves a fall of some levels into the unit's hex, and returns the side that it lands on.
// The checks are those whose failure caused it.
func (r *referee) fallOn(id UnitID, levels int, checks []rules.Check, onBack bool) rules.Side {
	return r.Units[id].kindRules().fall(r, id, tumble{levels: levels, checks: checks, onBack: onBack})
}

// owe has a unit make a Piloting Roll when the phase ends, if its kind makes one for that.
func (u *Unit) owe(c rules.Check) {
	if u.kindRules().topplesFrom(u, c.Cause) {
		u.Owed = appended(u.Owed, c)
	}
}

// section is the code that an event gives for a location. A 'Mech's are told by the location alone.
func (u *Unit) section(at rules.Location) string {
	if u.Design.IsMech() {
		return ""
	}
	return u.Design.Section(at).Code
}

// standAt puts a unit at a position, which for a VTOL may be in the air.
func (u *Unit) standAt(b *maps.Board, at maps.Position) {
	u.At = at
	u.Aloft = u.Design.Motive().Flies && rules.InTheAir(b.At(at.Hex), at.Level)
}

// mechRules are spread over the resolve_ files, since a duel is mostly those.
type mechRules struct{}

func (mechRules) takeHits(r *referee, hit impact, damage, group int) { r.hitMech(hit, damage, group) }
func (mechRules) topplesFrom(*Unit, rules.Cause) bool                { return true }
func (mechRules) fall(r *referee, id UnitID, f tumble) rules.Side    { return r.fellMech(id, f) }
func (mechRules) settle(*referee, UnitID)                            {}

func (mechRules) skid(r *referee, id UnitID, last rules.Leg, check rules.Check) {
	r.skidMech(id, last, check)
}

func (mechRules) heatPhase(r *referee, id UnitID) {
	r.tallyHeat(id)
	r.applyHeatEffects(id)
}

// heatless is what all the other kinds have in common: they keep their feet, track no heat, and fear fire.
type heatless struct{}

func (heatless) topplesFrom(*Unit, rules.Cause) bool           { return false }
func (heatless) skid(*referee, UnitID, rules.Leg, rules.Check) {}

// heatPhase rolls for fire once in each standard turn.
func (heatless) heatPhase(r *referee, id UnitID) {
	u := &r.Units[id]
	interval := r.Rules().Scales.Turns(1)
	gelBurns := u.Burning > 0 && int(u.Burning)%interval == 0
	u.Burning = max(0, u.Burning-1)
	if gelBurns || r.inFlames(u) && r.Turn%interval == 0 {
		r.braveFire(id)
	}
}

func (s *State) inFlames(u *Unit) bool {
	return u.onGround() && rules.InFlames(s.Board.At(u.At.Hex), u.At.Level)
}

func (r *referee) braveFire(id UnitID) {
	u := &r.Units[id]
	if u.WreckedBy() == rules.NoReason && !r.rollAgainst(id, rules.SurvivesFire, ToSurviveFire) {
		r.doom(id, rules.Burned)
	}
}

// doom destroys a unit. It is counted out with any others, when the phase's attacks are over.
func (r *referee) doom(id UnitID, why rules.Reason) {
	r.Units[id].Doom(why)
	r.Unsettled = true
}

// markOff takes points from one location of a unit that has no critical slots, and returns what they did.
func (r *referee) markOff(id UnitID, at rules.Location, points int, rolled bool) (hit rules.Impact, excess int) {
	u := &r.Units[id]
	hit, excess = u.Absorb(at, false, false, points)
	u.Taken += hit.Armor + hit.Structure
	r.emit(Damaged{Of: Of{id}, Impact: hit, Section: u.section(at), Rolled: rolled})
	if hit.StructureLeft == 0 {
		r.sever(id, at)
	}
	return hit, excess
}

// dropUpright resolves the fall of a unit that cannot lie prone. Only a drop of a level or more does harm.
func (r *referee) dropUpright(id UnitID, levels int) rules.Side {
	u := &r.Units[id]
	u.Flight = rules.Flight{}
	r.Unsettled = true
	if levels == 0 {
		return rules.Front
	}
	side := r.rollFall(id, levels, rules.FallDamage(u.Design.Tons, levels, false))
	r.collapseIfOverloaded(id)
	return side
}

// rollFall rolls for the side that strikes the ground, and deals it some damage.
func (r *referee) rollFall(id UnitID, levels, damage int) rules.Side {
	u := &r.Units[id]
	dice := r.dice.Roll(1, "the direction of the fall")
	_, side := rules.FallDirection(dice.Total())
	r.emit(Fell{Of: Of{id}, Hex: u.At.Hex, Levels: levels, Dice: dice, Side: side, Facing: u.Facing, Damage: damage})
	r.applyHits(impact{id: id, column: side, side: side, unaimed: true}, damage, rules.GroupSize)
	return side
}
