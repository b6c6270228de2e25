package construct

import (
	"math"

	"mechduel/rules"
)

// Cost is the price in C-bills, with ammunition.
func (d *Draft) Cost() int {
	tons := float64(d.Tons)
	parts, ammunition := d.priceWithItems(d.chassisCost())
	parts *= 1 + tons/100
	if d.Omni {
		parts *= 1.25
	}
	return int(math.Round(parts + ammunition))
}

// either is one figure if the draft has a part, and otherwise another.
func (d *Draft) either(part rules.Part, with, without float64) float64 {
	if d.Has(part) {
		return with
	}
	return without
}

// chassisCost is the price of all that is not bought item by item.
func (d *Draft) chassisCost() float64 {
	tons := float64(d.Tons)
	load := d.Load()
	engine := 5000 * float64(d.Rating()) * tons / 75
	if d.XL() {
		engine *= 4
	}
	sinks := 2000 * load.Sinks
	if d.DoubleSinks {
		sinks = 6000 * float64(d.HeatSinks)
	}
	cost := 250_000 + 2000*tons + 300_000*load.Gyro + engine + sinks
	cost += tons * d.either(rules.EndoSteel, 1600, 400)
	cost += tons * d.either(rules.TripleStrength, 16_000, 2000)
	cost += load.Armor * d.either(rules.FerroFibrous, 20_000, 10_000)
	cost += 200 * tons * float64(d.Jump*d.Jump)
	for at := range rules.Locations {
		if d.cased(at) {
			cost += 50_000
		}
	}
	return cost
}

// actuatorCosts is for each ton of the 'Mech. A leg's are all priced with its hip.
var actuatorCosts = map[rules.Part]float64{rules.UpperArm: 100, rules.LowerArm: 50, rules.Hand: 80, rules.Hip: 350}

func (d *Draft) priceOf(it Item) (price float64, isAmmo bool) {
	switch it.Part {
	case rules.WeaponPart:
		if it.OneShot {
			return listingOf(it.Weapon).cost / 2, false
		}
		return listingOf(it.Weapon).cost, false
	case rules.AmmoPart:
		return d.ammoPrice(it) * it.tonsOfAmmo(), true
	case rules.MASC:
		return 1000 * float64(d.Rating()) * d.TonsOf(it), false
	case rules.HatchetPart, rules.Turret:
		return 5000 * d.TonsOf(it), false
	case rules.TargetingComputer:
		return 10_000 * d.TonsOf(it), false
	case rules.Artemis:
		return 100_000, false
	case rules.ECM, rules.ActiveProbe:
		return 200_000, false
	case rules.Unmodelled:
		key, isAmmo := gearKey(it.Name)
		g, _ := gearNamed(key, d.Tech)
		if isAmmo {
			return g.ammoCost, true
		}
		return g.cost, false
	default:
		return actuatorCosts[it.Part] * float64(d.Tons), false
	}
}

// ammoPrice is for a ton. The standard missiles of a 'Mech with Artemis are taken to be made for it.
func (d *Draft) ammoPrice(it Item) float64 {
	const infernoPrice = 13_500
	listed := listingOf(it.Weapon)
	isMissile := it.Weapon.Family == rules.LRM || it.Weapon.Family == rules.SRM
	switch {
	case it.Munition == rules.Cluster:
		return listed.clusterCost
	case it.Munition == rules.Inferno:
		return infernoPrice
	case it.Munition == rules.NarcCapable, isMissile && d.Has(rules.Artemis):
		return 2 * listed.ammoCost
	default:
		return listed.ammoCost
	}
}

// explosive reports whether the item can blow up: ammunition but a Gauss rifle's, or that rifle itself.
func (it Item) explosive() bool {
	if it.Part == rules.Unmodelled {
		_, isAmmo := gearKey(it.Name)
		return isAmmo
	}
	return it.Weapon != nil && (it.Part == rules.AmmoPart) != (it.Weapon.Family == rules.Gauss)
}

// cased reports whether a location has CASE. A Clan 'Mech has it wherever anything can blow up.
func (d *Draft) cased(at rules.Location) bool {
	for _, it := range d.Items {
		if it.In(at) && (it.Part == rules.CASE || d.Tech == rules.Clan && it.explosive()) {
			return true
		}
	}
	return false
}

// priceWithItems adds the items' prices to a chassis's. Ammunition is kept apart, since no multiplier applies to it.
func (d *Draft) priceWithItems(chassis float64) (parts, ammunition float64) {
	parts = chassis
	for _, it := range d.Items {
		if price, isAmmo := d.priceOf(it); isAmmo {
			ammunition += price
		} else {
			parts += price
		}
	}
	return parts, ammunition
}
