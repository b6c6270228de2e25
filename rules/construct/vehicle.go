package construct

import (
	"fmt"
	"math"
	"slices"

	"mechduel/rules"
)

// chassisType is what the tables say of one way of getting about.
type chassisType struct {
	mostTons int
	// suspension has a factor for each ten tons, or one for all.
	suspension []int
	// liftCost is for a ton of fans or rotor, and priceTons what the tonnage is divided by in the price.
	liftCost, priceTons float64
	// toughness multiplies the defensive half of the Battle Value.
	toughness float64
}

var chassisTypes = map[rules.Motion]chassisType{
	rules.Tracked: {mostTons: 100, suspension: []int{0}, priceTons: 100, toughness: 0.9},
	rules.Wheeled: {mostTons: 80, suspension: []int{20}, priceTons: 200, toughness: 0.8},
	rules.Hover: {mostTons: 50, suspension: []int{40, 85, 130, 175, 235}, liftCost: 20_000, priceTons: 50,
		toughness: 0.7},
	rules.VTOL: {mostTons: 30, suspension: []int{50, 95, 140}, liftCost: 40_000, priceTons: 30, toughness: 0.7},
}

// MostVehicleTons is the heaviest legal vehicle of a motion.
func MostVehicleTons(motion rules.Motion) int { return chassisTypes[motion].mostTons }

// VehicleRating is the engine that a vehicle needs.
func VehicleRating(b *rules.Blueprint) int {
	factors := chassisTypes[b.Motion].suspension
	rating := b.Tons*b.Walk - factors[min(len(factors), rules.Tenth(b.Tons))-1]
	return max(10, 5*divideUp(rating, 5))
}

// VehicleLoad is the weight of each kind of thing on a vehicle, in tons.
type VehicleLoad struct {
	Structure, Engine, Controls, Lift, Turret, Amplifiers, Sinks, Armor, Weapons, Ammunition, Equipment, Bay float64
}

// Total is the sum.
func (l VehicleLoad) Total() float64 {
	return l.Structure + l.Engine + l.Controls + l.Lift + l.Turret + l.Amplifiers + l.Sinks + l.Armor +
		l.Weapons + l.Ammunition + l.Equipment + l.Bay
}

// carriedBy is a design's items as a draft, for their weights and prices. Each has its location as its one place.
func carriedBy(design *rules.Design) *Draft {
	d := &Draft{Blueprint: design.Blueprint}
	for at, slots := range design.Carried {
		for _, slot := range slots {
			it := Item{Places: []Place{{At: rules.Location(at)}}}
			it.Part = slot.Part
			it.Name = slot.Name
			switch slot.Part {
			case rules.WeaponPart:
				it.Weapon = design.Mounts[slot.Index].Weapon
				it.OneShot = design.Mounts[slot.Index].OneShot
			case rules.AmmoPart:
				bin := design.Bins[slot.Index]
				it.Weapon = bin.Weapon
				it.Munition = bin.Munition
				it.Half = bin.Shots < bin.Weapon.Shots
			default:
			}
			it.Size = 1
			d.Items = append(d.Items, it)
		}
	}
	return d
}

func plating(design *rules.Design) (points int) {
	for _, plate := range design.Plate {
		points += plate
	}
	return points
}

// WeighVehicle works out a vehicle's load. It has as many heat sinks as its energy weapons need.
func WeighVehicle(design *rules.Design) VehicleLoad {
	design = design.Stock()
	d := carriedBy(design)
	tons := float64(design.Tons)

	l := VehicleLoad{
		Structure: halfTonsUp(tons / 10),
		Engine:    vehicleEngineTons(&design.Blueprint),
		Controls:  halfTonsUp(tons / 20),
		Armor:     halfTonsUp(float64(plating(design)) / d.pointsPerTon()),
		Bay:       float64(design.Bay),
	}
	if chassisTypes[design.Motion].liftCost > 0 {
		l.Lift = halfTonsUp(tons / 10)
	}
	var inTurret, energyTons, heat float64
	for _, it := range d.Items {
		switch it.Part {
		case rules.WeaponPart:
			l.Weapons += d.TonsOf(it)
		case rules.AmmoPart:
			l.Ammunition += d.TonsOf(it)
		default:
			l.Equipment += d.TonsOf(it)
		}
		if it.In(rules.HullTurret) && it.Part != rules.AmmoPart {
			inTurret += d.TonsOf(it)
		}
		if it.Part == rules.WeaponPart && it.Weapon.Shots == 0 {
			energyTons += d.TonsOf(it)
			heat += float64(it.Weapon.Heat) / rules.Scale
		}
	}
	l.Turret = halfTonsUp(inTurret / 10)
	l.Sinks = max(0, heat-freeSinks)
	if design.Power == rules.Combustion {
		l.Sinks = heat
		l.Amplifiers = halfTonsUp(energyTons / 10)
	}
	return l
}

func vehicleEngineTons(b *rules.Blueprint) float64 {
	if b.Walk == 0 {
		return 0
	}
	fusion := engineTons[min(VehicleRating(b), MaxRating)/5-2]
	tons := halfTonsUp(1.5 * fusion)
	switch b.Power {
	case rules.Combustion:
		tons = 2 * fusion
	case rules.ExtraLight:
		tons = halfTonsUp(1.5 * halfTonsUp(fusion/2))
	default:
	}
	if b.Motion == rules.Hover {
		return max(tons, halfTonsUp(float64(b.Tons)/5))
	}
	return tons
}

func appraiseVehicle(design *rules.Design) Appraisal {
	design = design.Stock()
	d := carriedBy(design)
	load := WeighVehicle(design)
	return Appraisal{
		Weight: load.Total(),
		BV:     vehicleValue(design, d),
		Cost:   vehicleCost(d, load),
		Flaws:  vehicleFlaws(design, d, load),
		Doubts: d.doubts(),
	}
}

func vehicleCost(d *Draft, l VehicleLoad) int {
	chassis := chassisTypes[d.Motion]
	tons := float64(d.Tons)
	enginePrices := [...]float64{rules.Fusion: 5000, rules.Combustion: 1250, rules.ExtraLight: 20_000}
	parts := enginePrices[d.Power] * float64(VehicleRating(&d.Blueprint)) * tons / 75
	parts += 10_000*(l.Controls+l.Structure) + chassis.liftCost*l.Lift + 5000*l.Turret + 20_000*l.Amplifiers + 2000*l.Sinks
	parts += l.Armor*d.either(rules.FerroFibrous, 20_000, 10_000) + d.either(rules.CASE, 50_000, 0)
	parts, ammunition := d.priceWithItems(parts)
	return int(math.Round(parts*(1+tons/chassis.priceTons) + ammunition))
}

// VehicleItems is how many items a vehicle has, with each kind of ammunition as one, and how many it may have.
func VehicleItems(design *rules.Design) (count, most int) {
	var bins []string
	for _, it := range carriedBy(design).Items {
		_, isGearAmmo := gearKey(it.Name)
		switch {
		case it.Part == rules.AmmoPart:
			bins = append(bins, it.Weapon.Name)
		case isGearAmmo:
			bins = append(bins, it.Name)
		case it.Part != rules.FerroFibrous:
			count++
		}
	}
	slices.Sort(bins)
	return count + len(slices.Compact(bins)), 5 + design.Tons/5
}

func vehicleFlaws(design *rules.Design, d *Draft, load VehicleLoad) (flaws []Flaw) {
	note := func(applies bool, fault, mend string) {
		if applies {
			flaws = append(flaws, Flaw{Fault: fault, Mend: mend})
		}
	}
	over := load.Total() - float64(d.Tons)
	most := MostVehicleTons(d.Motion)
	items, mostItems := VehicleItems(design)
	note(over > 0, "It is "+Tons(over)+" overweight.", "Take off armor or equipment, or slow it down.")
	note(d.Tons > most, fmt.Sprintf("A %s vehicle weighs at most %d tons.", d.Motion, most), "Make it lighter.")
	note(VehicleRating(&d.Blueprint) > MaxRating, "No engine is big enough.", "Slow it down, or make it lighter.")
	note(items > mostItems, fmt.Sprintf("It has %d items, and room for %d.", items, mostItems), "Take some off.")
	note(design.Plate[rules.Rotor] > rules.MostRotorArmor, "A rotor holds at most 2 points of armor.", "Take some off.")
	for _, weapon := range design.Unfed() {
		note(true, "Its "+weapon+" has no ammunition.", "Add some.")
	}
	return flaws
}
