package construct

import (
	"cmp"
	"math"
	"slices"

	"mechduel/rules"
)

// BattleValue is the figure that standard play matches forces by, for a regular pilot.
func (d *Draft) BattleValue() int { return int(math.Round(d.defense() + d.offense())) }

// topSpeed is the running MP that Battle Value goes by.
func (d *Draft) topSpeed() int {
	switch {
	case d.Has(rules.MASC):
		return 2 * d.Walk
	case d.Has(rules.TripleStrength):
		return divideUp(3*(d.Walk+1), 2)
	default:
		return divideUp(3*d.Walk, 2)
	}
}

// movementModifier is the target modifier for covering so many standard hexes.
func movementModifier(hexes int) int {
	modifier, _ := slices.BinarySearch([]int{2, 4, 6, 9, 17, 24}, hexes)
	return modifier
}

// fragileEngine reports whether losing a side torso loses the 'Mech, as it does with an Inner Sphere XL engine.
func (d *Draft) fragileEngine() bool { return d.slotsOf(rules.Engine, rules.LT) >= 3 }

func (d *Draft) defense() float64 {
	engineFactor := 1.0
	if d.fragileEngine() {
		engineFactor = 0.5
	} else if d.XL() {
		engineFactor = 0.75
	}
	structure := 0
	for _, points := range d.Body().Structure(d.Tons) {
		structure += points
	}
	armor, _ := d.ArmorPoints()
	value := 2.5*float64(armor) + 1.5*float64(structure)*engineFactor + float64(d.Tons)/2
	value = max(1, value+d.defensiveGear()-d.explosionRisk())
	modifier := movementModifier(d.topSpeed())
	if d.Jump > 0 {
		modifier = max(modifier, movementModifier(d.Jump)+1)
	}
	return value * (1 + float64(modifier)/10)
}

func (it Item) isAMS() bool { return it.Weapon != nil && it.Weapon.Family == rules.AMS }

func (d *Draft) defensiveGear() float64 {
	var systems, ammunition, other float64
	for _, it := range d.Items {
		switch {
		case it.isAMS() && it.Part == rules.WeaponPart:
			systems += listingOf(it.Weapon).bv
		case it.isAMS():
			ammunition += listingOf(it.Weapon).ammoBV
		case it.Part == rules.ECM:
			other += 61
		case it.Part == rules.ActiveProbe:
			other += byTech(d.Tech, 10.0, 12)
		case it.Part == rules.Unmodelled:
			key, _ := gearKey(it.Name)
			if g, _ := gearNamed(key, d.Tech); g.defensive {
				other += g.bv
			}
		}
	}
	return systems + min(systems, ammunition) + other
}

func (d *Draft) explosionRisk() (penalty float64) {
	for _, it := range d.Items {
		perSlot := 15.0
		if it.Part == rules.WeaponPart {
			perSlot = 1
		}
		for _, p := range it.Places {
			if it.explosive() && d.exposed(p.At) {
				penalty += perSlot
			}
		}
	}
	return penalty
}

// exposed reports whether an explosion in a location could finish the 'Mech.
func (d *Draft) exposed(at rules.Location) bool {
	inward, _ := at.Inward()
	switch {
	case at == rules.HD, at == rules.CT, d.isLeg(at), d.fragileEngine():
		return true
	case d.isArm(at):
		return !d.cased(at) && !d.cased(inward)
	default:
		return !d.cased(at)
	}
}

// gun is a weapon as Battle Value sees it.
type gun struct {
	// kind is what its ammunition goes by. Plain is its value without a targeting computer.
	kind               listingKey
	plain, value, heat float64
	rear, inArm        bool
}

func (d *Draft) guns() (guns []gun) {
	artemisLeft := map[rules.Location]int{}
	for at := range rules.Locations {
		artemisLeft[at] = d.slotsOf(rules.Artemis, at)
	}
	for _, it := range d.Items {
		g, isGun := d.gunOf(it)
		if !isGun {
			continue
		}
		if it.takesArtemis() && it.Placed() && artemisLeft[it.Places[0].At] > 0 {
			artemisLeft[it.Places[0].At]--
			g.plain *= 1.2
		}
		g.value = g.plain
		if it.directFire() && d.Has(rules.TargetingComputer) {
			g.value *= 1.25
		}
		g.rear = it.Rear
		g.inArm = it.Placed() && d.isArm(it.Places[0].At)
		guns = append(guns, g)
	}
	return guns
}

func (d *Draft) gunOf(it Item) (gun, bool) {
	if it.Part == rules.Unmodelled {
		key, isAmmo := gearKey(it.Name)
		g, _ := gearNamed(key, d.Tech)
		return gun{kind: listingKey{name: key}, plain: g.bv, heat: g.heat}, g.heat > 0 && !isAmmo
	}
	if it.Part != rules.WeaponPart || it.isAMS() {
		return gun{}, false
	}
	w := it.Weapon
	g := gun{kind: listingKey{w.Name, w.Tech}, plain: listingOf(w).bv, heat: float64(w.Heat) / rules.Scale}
	switch w.Family {
	case rules.Ultra:
		g.heat *= 2
	case rules.Streak:
		g.heat /= 2
	default:
	}
	if it.OneShot {
		g.plain /= 5
		g.heat /= 4
	}
	return g, true
}

// halveTheWeakerSide halves the rear weapons or, if they outweigh the forward ones outside the arms, those.
func halveTheWeakerSide(guns []gun) {
	rearLead := 0.0
	for _, g := range guns {
		if g.rear {
			rearLead += g.value
		} else if !g.inArm {
			rearLead -= g.value
		}
	}
	for i, g := range guns {
		if rearLead > 0 && !g.rear && !g.inArm || rearLead <= 0 && g.rear {
			guns[i].value /= 2
		}
	}
}

func (d *Draft) heatBudget() float64 {
	shed := d.HeatSinks
	if d.DoubleSinks {
		shed *= 2
	}
	moving := 2
	if d.Jump > 0 {
		moving = max(3, d.Jump)
	}
	return float64(6 + shed - moving)
}

func (d *Draft) offense() float64 {
	guns := d.guns()
	halveTheWeakerSide(guns)
	bestFirst := func(a, b gun) int { return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.heat, b.heat)) }
	slices.SortStableFunc(guns, bestFirst)
	var value, heat float64
	for _, g := range guns {
		if g.heat == 0 || heat < d.heatBudget() {
			value += g.value
		} else {
			value += g.value / 2
		}
		heat += g.heat
	}
	tons := float64(d.Tons)
	value += float64(d.count(rules.HatchetPart)) * 1.5 * tons / 5 * d.either(rules.TripleStrength, 2, 1)
	value += d.ammunitionValue(guns) + tons*d.either(rules.TripleStrength, 1.5, 1)
	return value * speedFactor(d.topSpeed()+divideUp(d.Jump, 2))
}

// ammunitionValue counts each kind for no more than the weapons that fire it.
func (d *Draft) ammunitionValue(guns []gun) (total float64) {
	room := map[listingKey]float64{}
	for _, g := range guns {
		room[g.kind] += g.plain
	}
	for _, it := range d.Items {
		var kind listingKey
		var value float64
		key, isAmmo := gearKey(it.Name)
		if it.Part == rules.AmmoPart {
			kind, value = listingKey{it.Weapon.Name, it.Weapon.Tech}, listingOf(it.Weapon).ammoBV*it.tonsOfAmmo()
		} else if isAmmo {
			kind, value = listingKey{name: key}, knownGear[key].ammoBV
		}
		value = min(value, room[kind])
		room[kind] -= value
		total += value
	}
	return total
}

// WeaponValue is one weapon's own Battle Value, or 0 if the tables do not list it.
func WeaponValue(w *rules.Weapon) int { return int(listingOf(w).bv) }
