package construct

import (
	"math"

	"mechduel/rules"
)

const (
	freeSinks   = 10
	cockpitTons = 3
)

// Load is the weight of each kind of thing on a 'Mech, in tons.
type Load struct {
	Structure, Engine, Gyro, Cockpit, Armor, Sinks, Jets, Weapons, Ammunition, Equipment float64
}

// Total is the sum.
func (l Load) Total() float64 {
	return l.Structure + l.Engine + l.Gyro + l.Cockpit + l.Armor + l.Sinks + l.Jets + l.Weapons + l.Ammunition +
		l.Equipment
}

// Load weighs the draft, with the items that have no place yet.
func (d *Draft) Load() Load {
	tons := float64(d.Tons)
	l := Load{
		Structure: tons / 10,
		Engine:    engineTons[min(d.Rating(), MaxRating)/5-2],
		Gyro:      float64(divideUp(d.Rating(), 100)),
		Cockpit:   cockpitTons,
		Armor:     d.armorTons(),
		Sinks:     float64(max(0, d.HeatSinks-freeSinks)),
	}
	if d.Has(rules.EndoSteel) {
		l.Structure = halfTonsUp(tons / 20)
	}
	if d.XL() {
		l.Engine = halfTonsUp(l.Engine / 2)
	}
	for _, it := range d.Items {
		switch it.Part {
		case rules.JumpJet:
			l.Jets += d.TonsOf(it)
		case rules.WeaponPart, rules.HatchetPart:
			l.Weapons += d.TonsOf(it)
		case rules.AmmoPart:
			l.Ammunition += d.TonsOf(it)
		default:
			l.Equipment += d.TonsOf(it)
		}
	}
	return l
}

// Spare is the tons left, which are negative if it is overweight.
func (d *Draft) Spare() float64 { return float64(d.Tons) - d.Load().Total() }

// TonsOf is an item's own weight. Sinks, and the slots of the frame and the armor, are weighed with the chassis.
func (d *Draft) TonsOf(it Item) float64 {
	switch it.Part {
	case rules.WeaponPart:
		if it.OneShot {
			return listingOf(it.Weapon).tons + 0.5
		}
		return listingOf(it.Weapon).tons
	case rules.AmmoPart:
		return it.tonsOfAmmo()
	case rules.JumpJet:
		return d.jetTons()
	case rules.MASC, rules.HatchetPart, rules.TargetingComputer:
		return float64(d.sizeOf(it.Part))
	case rules.Artemis:
		return 1
	case rules.CASE:
		return byTech(d.Tech, 0.5, 0)
	case rules.ECM, rules.ActiveProbe:
		return byTech(d.Tech, 1.5, 1)
	case rules.Turret:
		return d.turretTons(it)
	case rules.Unmodelled:
		key, isAmmo := gearKey(it.Name)
		if isAmmo {
			return 1
		}
		g, _ := gearNamed(key, d.Tech)
		return g.tons
	default:
		return 0
	}
}

func (it Item) tonsOfAmmo() float64 {
	if it.Half {
		return 0.5
	}
	return 1
}

func (d *Draft) jetTons() float64 {
	switch {
	case d.Tons <= 55:
		return 0.5
	case d.Tons <= 85:
		return 1
	default:
		return 2
	}
}

// turretTons is a tenth of what a turret carries. One in the center torso carries both sides' weapons.
func (d *Draft) turretTons(turret Item) float64 {
	carried := 0.0
	for _, it := range d.Items {
		if it.InTurret && (turret.In(rules.CT) || turret.In(it.Places[0].At)) {
			carried += d.TonsOf(it)
		}
	}
	return halfTonsUp(carried / 10)
}

// sizeOf is the slots that one of a part fills on this draft.
func (d *Draft) sizeOf(part rules.Part) int {
	switch part {
	case rules.DoubleHeatSink:
		return doubleSinkSlots(d.Tech)
	case rules.ECM, rules.ActiveProbe:
		return byTech(d.Tech, 2, 1)
	case rules.Turret:
		return 2
	case rules.MASC:
		return int(math.Round(float64(d.Tons) / byTech(d.Tech, 20.0, 25)))
	case rules.HatchetPart:
		return divideUp(d.Tons, 15)
	case rules.TargetingComputer:
		guided := 0.0
		for _, it := range d.Items {
			if it.directFire() {
				guided += d.TonsOf(it)
			}
		}
		return max(1, int(math.Ceil(guided/byTech(d.Tech, 4.0, 5))))
	default:
		return 1
	}
}

// directFire reports whether the item is a weapon that a targeting computer guides.
func (it Item) directFire() bool {
	if it.Part != rules.WeaponPart {
		return false
	}
	switch it.Weapon.Family {
	case rules.Laser, rules.PulseLaser, rules.PPC, rules.Autocannon, rules.Ultra, rules.LBX, rules.Gauss:
		return true
	default:
		return false
	}
}

// takesArtemis reports whether the item is a standard missile launcher.
func (it Item) takesArtemis() bool {
	return it.Part == rules.WeaponPart && (it.Weapon.Family == rules.LRM || it.Weapon.Family == rules.SRM)
}

// SlotsNeeded is how many critical slots the items need, placed or not, and how many there are.
func (d *Draft) SlotsNeeded() (needed, all int) {
	for _, it := range d.Items {
		needed += it.Size
	}
	for at := range rules.Locations {
		all += d.SlotCount(at)
	}
	return needed, all
}
