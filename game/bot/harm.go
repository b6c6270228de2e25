package bot

import (
	"mechduel/game"
	"mechduel/rules"
)

// win is what putting a 'Mech out is worth.
const win = 100

// frailty is what losing a location would cost, and one critical hit on it.
type frailty struct {
	stake, critical float64
	known           bool
}

var partWorth = map[rules.Part]float64{
	rules.Cockpit:    win,
	rules.Sensors:    15,
	rules.Gyro:       30,
	rules.Hip:        15,
	rules.UpperLeg:   7,
	rules.LowerLeg:   7,
	rules.Foot:       6,
	rules.WeaponPart: 5,
}

func (f *fighter) frail(at rules.Location) frailty {
	if f.frailty[at].known {
		return f.frailty[at]
	}
	const sideTorso, arm, minorPart = 28, 10, 1.5
	fr, slots := frailty{known: true}, 0.0
	d := f.Design
	switch {
	case at == rules.HD, at == rules.CT, d.Tech == rules.InnerSphere && d.HasIn(rules.Engine, at):
		fr.stake = win
	case at.Torso():
		fr.stake = sideTorso
	case d.Legs().Has(at) && (d.Motive().SpareLegs > 0 || f.CanStand() != nil):
		fr.stake = f.w.leg / 2
	case d.Legs().Has(at):
		fr.stake = f.w.leg
	default:
		fr.stake = arm
	}
	for i, slot := range f.Design.Layout[at] {
		if !f.Hittable(at, i) {
			continue
		}
		slots++
		switch {
		case f.SlotBlast(at, i) > 0 && f.Design.Cased(at):
			fr.critical += fr.stake
		case f.SlotBlast(at, i) > 0:
			fr.critical += min(win, 2*float64(f.SlotBlast(at, i)))
		case slot.Part == rules.Engine:
			fr.critical += 12 + float64(f.s.Variant().EngineHeat)
		default:
			fr.critical += max(minorPart, partWorth[slot.Part])
		}
	}
	fr.critical /= max(1, slots)
	f.frailty[at] = fr
	return fr
}

// wound is the worth of some damage to one location. Later points count for more than the first.
func (f *fighter) wound(at rules.Location, rear bool, points int) float64 {
	const criticalsPerRoll, pilotHit = 22.0 / 36, 3
	worth, inward := 0.0, true
	for ; inward && points > 0; at, inward = at.Inward() {
		if f.Lost.Has(at) {
			continue
		}
		armor := int(f.Armor[at])
		whole := f.Design.Plate[at] + f.Design.Structure[at]
		if rear && at.Torso() {
			armor = int(f.RearArmor[at])
			whole = f.Design.RearPlate[at] + f.Design.Structure[at]
		}
		even := 0.5
		left := armor + int(f.Structure[at])
		if at == rules.HD || rear && at.Torso() {
			even = 0.2 // the next hit is unlikely to find the same place
		}
		worn := func(left int) float64 {
			share := 1 - float64(max(0, left))/float64(whole)
			return share * (even + (1-even)*share)
		}
		fr := f.frail(at)
		worth += fr.stake * (worn(left-points) - worn(left))
		if points > armor {
			worth += criticalsPerRoll * fr.critical
		}
		if at == rules.HD {
			worth += pilotHit * float64(1+f.Pilot.Hits)
		}
		points -= left
	}
	return min(win, worth)
}

// harm is the average worth of one hit on the fighter.
func (f *fighter) harm(table rules.Table, side rules.Side, points int) float64 {
	known := &f.harms[table][side][min(largestHit, points)]
	if known.known {
		return known.value
	}
	if f.featureless {
		return known.set(float64(points) * 2 * win / float64(f.Design.Points()))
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
			worth += chance * f.wound(rules.Location(at), side == rules.Rear, points)
		}
	}
	return known.set(worth)
}

// battering is the worth of damage that lands in groups.
func (f *fighter) battering(table rules.Table, side rules.Side, points int) float64 {
	return f.harm(table, side, rules.GroupSize) * float64(points) / rules.GroupSize
}

// perPoint is the worth of a point of ordinary damage.
func (f *fighter) perPoint() float64 { return f.battering(rules.BodyTable, rules.Front, 1) }

// falling is the cost of a fall: its damage, and the turns spent getting up.
func (f *fighter) falling() float64 {
	if f.fall.known {
		return f.fall.value
	}
	rising := max(0.25, f.PilotingTarget(rules.Stand).Odds())
	return f.fall.set(
		f.battering(rules.BodyTable, rules.Front, rules.FallDamage(f.Design.Tons, 0, false)) + f.w.fall/rising,
	)
}

// toppling is the average cost of a Piloting Roll.
func (f *fighter) toppling(cause rules.Cause) float64 {
	return (1 - f.PilotingTarget(rules.Still, cause.Check()).Odds()) * f.falling()
}

// fitness is a rough share of what a 'Mech could do when whole.
func fitness(u *game.Unit, v rules.Variant) float64 {
	share := float64(u.Points()) / float64(u.Design.Points())
	share *= min(
		1,
		0.35+1.3*float64(
			u.Armor[rules.CT]+u.Structure[rules.CT],
		)/float64(
			u.Design.Plate[rules.CT]+u.Design.Structure[rules.CT],
		),
	)
	if u.CanStand() != nil || u.LegsLost() > 0 && u.Design.Motive().SpareLegs == 0 {
		share *= 0.3
	}
	if rules.Heat(u.PartHits(rules.Engine))*v.EngineHeat > u.DrySinking() {
		share *= 0.4
	}
	return share * (1 - float64(u.Pilot.Hits*u.Pilot.Hits)/30)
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
