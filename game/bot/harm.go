package bot

import (
	"mechduel/game"
	"mechduel/rules"
)

// win is what putting a 'Mech out is worth.
const win = 100

// locationValue is what losing a location would cost, and what one critical hit on it would on average.
type locationValue struct {
	loss, critical float64
	known          bool
}

// criticalWorth is the worth of a critical hit on each of the parts that matter most.
var criticalWorth = map[rules.Part]float64{
	rules.Cockpit:    win,
	rules.Sensors:    15,
	rules.Gyro:       30,
	rules.Hip:        15,
	rules.UpperLeg:   7,
	rules.LowerLeg:   7,
	rules.Foot:       6,
	rules.WeaponPart: 5,
}

func (f *fighter) locationValue(at rules.Location) locationValue {
	if !f.locationValues[at].known {
		loss := f.lossCost(at)
		f.locationValues[at] = locationValue{loss: loss, critical: f.criticalCost(at, loss), known: true}
	}
	return f.locationValues[at]
}

// lossCost is the cost of having a location destroyed.
func (f *fighter) lossCost(at rules.Location) float64 {
	const sideTorso, arm = 28, 10
	d := f.Design
	switch {
	case at == rules.HD, at == rules.CT, d.Tech == rules.InnerSphere && d.HasIn(rules.Engine, at):
		return win
	case at.Torso():
		return sideTorso
	case d.Legs().Has(at) && (d.Motive().SpareLegs > 0 || f.CanStand() != nil):
		return f.w.leg / 2
	case d.Legs().Has(at):
		return f.w.leg
	}
	return arm
}

// criticalCost is the average cost of a critical hit on a location, given the cost of its loss.
func (f *fighter) criticalCost(at rules.Location, loss float64) float64 {
	const enginePart, minorPart = 12, 1.5
	var total, slots float64
	for i, slot := range f.Design.Layout[at] {
		if !f.Hittable(at, i) {
			continue
		}
		slots++
		blast := f.SlotBlast(at, i)
		switch {
		case blast > 0 && f.Design.Cased(at):
			total += loss
		case blast > 0:
			total += min(win, 2*float64(blast))
		case slot.Part == rules.Engine:
			total += enginePart + float64(f.s.Variant().EngineHeat)
		default:
			total += max(minorPart, criticalWorth[slot.Part])
		}
	}
	return total / max(1, slots)
}

// damageWorth is the worth of some damage to one location. Later points count for more than the first.
func (f *fighter) damageWorth(at rules.Location, rear bool, points int) float64 {
	const criticalsPerRoll, pilotHit = 22.0 / 36, 3
	worth := 0.0
	// What a location cannot absorb transfers inward.
	for exists := true; exists && points > 0; at, exists = at.Inward() {
		if f.Lost.Has(at) {
			continue
		}
		armor := int(f.Armor[at])
		whole := f.Design.Plate[at] + f.Design.Structure[at]
		if rear && at.Torso() {
			armor = int(f.RearArmor[at])
			whole = f.Design.RearPlate[at] + f.Design.Structure[at]
		}
		left := armor + int(f.Structure[at])
		// Of a location's value, this much is spread evenly over its points. The rest lies mostly in the last ones.
		even := 0.5
		if at == rules.HD || rear && at.Torso() {
			even = 0.2 // the next hit is unlikely to find the same place
		}
		worn := func(left int) float64 {
			share := 1 - float64(max(0, left))/float64(whole)
			return share * (even + (1-even)*share)
		}
		value := f.locationValue(at)
		worth += value.loss * (worn(left-points) - worn(left))
		if points > armor {
			worth += criticalsPerRoll * value.critical
		}
		if at == rules.HD {
			worth += pilotHit * float64(1+f.Pilot.Hits)
		}
		points -= left
	}
	return min(win, worth)
}

// hitWorth is the average worth of one hit on the fighter.
func (f *fighter) hitWorth(table rules.Table, side rules.Side, points int) float64 {
	known := &f.hitWorths[table][side][min(largestHit, points)]
	if known.known {
		return known.value
	}
	if f.uniformDamage {
		return known.set(float64(points) * 2 * win / float64(f.Design.Points()))
	}
	if !f.Design.IsMech() {
		return known.set(f.value * f.hullHitWorth(side, points))
	}
	var chances [rules.Locations]float64
	for roll := table.Dice(); roll <= 6*table.Dice(); roll++ {
		at, _ := table.Location(side, roll)
		if table.Dice() == 1 {
			chances[at] += 1.0 / 6
		} else {
			chances[at] += rules.Odds(roll) - rules.Odds(roll+1)
		}
	}
	worth := 0.0
	for at, chance := range chances {
		if chance > 0 {
			worth += chance * f.damageWorth(rules.Location(at), side == rules.Rear, points)
		}
	}
	return known.set(f.value * worth)
}

// groupedDamageWorth is the worth of damage that lands in groups.
func (f *fighter) groupedDamageWorth(table rules.Table, side rules.Side, points int) float64 {
	return f.hitWorth(table, side, rules.GroupSize) * float64(points) / rules.GroupSize
}

// worthPerPoint is the worth of a point of ordinary damage.
func (f *fighter) worthPerPoint() float64 {
	return f.groupedDamageWorth(rules.BodyTable, rules.Front, 1)
}

// fallCost is the cost of a fall: its damage, and the turns spent getting up.
func (f *fighter) fallCost() float64 {
	if f.fall.known {
		return f.fall.value
	}
	if !f.Design.IsMech() {
		return f.fall.set(f.w.fall / 2) // a skid, or a suit's tumble
	}
	standingOdds := max(0.25, f.PilotingTarget(rules.Stand).Odds())
	damage := rules.FallDamage(f.Design.Tons, 0, false)
	return f.fall.set(f.groupedDamageWorth(rules.BodyTable, rules.Front, damage) + f.w.fall/standingOdds)
}

// pilotingRollCost is the average cost of a Piloting Roll.
func (f *fighter) pilotingRollCost(cause rules.Cause) float64 {
	if !f.Design.IsMech() {
		return 0
	}
	return (1 - f.PilotingTarget(rules.Still, cause.Check()).Odds()) * f.fallCost()
}

// fitness is a rough share of what a 'Mech could do when whole.
func fitness(u *game.Unit, v rules.Variant) float64 {
	share := float64(u.Points()) / float64(u.Design.Points())
	if !u.Design.IsMech() {
		return share
	}
	centerLeft := float64(u.Armor[rules.CT] + u.Structure[rules.CT])
	centerWhole := float64(u.Design.Plate[rules.CT] + u.Design.Structure[rules.CT])
	share *= min(1, 0.35+1.3*centerLeft/centerWhole)
	crippled := u.CanStand() != nil || u.LegsLost() > 0 && u.Design.Motive().SpareLegs == 0
	if crippled {
		share *= 0.3
	}
	engineHeat := rules.Heat(u.PartHits(rules.Engine)) * v.EngineHeat
	if engineHeat > u.DrySinking() {
		share *= 0.4
	}
	lostToWounds := float64(u.Pilot.Hits*u.Pilot.Hits) / 30
	return share * (1 - lostToWounds)
}

// Hopeless reports whether a unit is so much worse off than its enemies that conceding is wise.
func Hopeless(s *game.State, id game.UnitID) bool {
	own := fitness(&s.Units[id], s.Variant())
	theirs := 0.0
	for _, enemy := range s.Enemies(id) {
		theirs = max(theirs, fitness(&s.Units[enemy], s.Variant()))
	}
	return own < 0.3 && own < 0.42*theirs
}
