package construct

import (
	"slices"

	"mechduel/rules"
)

// TakeApart makes a draft of a design.
func TakeApart(design *rules.Design) Draft {
	design = design.Stock()
	d := Draft{Blueprint: design.Blueprint, OwnTICs: len(design.TICs) > 0}
	d.Slots, d.TICs, d.Unplaced = nil, nil, nil
	d.Armor = map[string]int{}
	for _, f := range Faces {
		d.Armor[f.key()] = design.Plate[f.At]
		if f.Rear {
			d.Armor[f.key()] = design.RearPlate[f.At]
		}
	}
	fresh := rules.NewMech(design, rules.DefaultPilot())
	for i, m := range design.Mounts {
		gun := Item{Part: rules.WeaponPart, Weapon: m.Weapon, Size: m.Slots, TICs: fresh.Weapons[i].TICs}
		gun.Rear, gun.OneShot, gun.InTurret = m.Rear, m.OneShot, m.InTurret
		d.Items = append(d.Items, gun)
	}
	// Limbs come first, so that what is split begins in the outer location.
	for _, at := range []rules.Location{rules.LA, rules.RA, rules.LL, rules.RL, rules.LT, rules.RT, rules.CT, rules.HD} {
		for slot := range design.Layout[at] {
			d.takeSlot(design, Place{At: at, Slot: slot})
		}
	}
	for _, spare := range design.Spares {
		d.Items = append(d.Items, Item{
			Part: spare.Part, Weapon: spare.Weapon, Name: spare.Name, Size: spare.Size,
			Rear: spare.Rear, OneShot: spare.OneShot, Munition: spare.Munition, Half: spare.Half,
		})
	}
	return d
}

func (d *Draft) takeSlot(design *rules.Design, p Place) {
	slot := design.Layout[p.At][p.Slot]
	it := Item{Part: slot.Part, Size: 1, Places: []Place{p}}
	switch slot.Part {
	case rules.Empty:
		return
	case rules.WeaponPart:
		d.Items[slot.Index].Places = append(d.Items[slot.Index].Places, p)
		return
	case rules.AmmoPart:
		bin := design.Bins[slot.Index]
		it.Weapon, it.Munition, it.Half = bin.Weapon, bin.Munition, bin.Shots < bin.Weapon.Shots
	case rules.Unmodelled:
		it.Name = slot.Name
	default:
	}
	size, splits := d.sizeInFile(design, it)
	unfinished := func(other Item) bool {
		alike := other.Part == it.Part && other.Name == it.Name && other.Weapon == nil
		return alike && other.Size < size && (splits || other.In(p.At))
	}
	if i := slices.IndexFunc(d.Items, unfinished); i >= 0 {
		d.Items[i].Size++
		d.Items[i].Places = append(d.Items[i].Places, p)
		return
	}
	d.Items = append(d.Items, it)
}

// sizeInFile is the most slots that are to be read as one of an item, and whether they may be in two locations.
func (d *Draft) sizeInFile(design *rules.Design, it Item) (size int, splits bool) {
	const wholeLocation = 12
	switch it.Part {
	case rules.DoubleHeatSink:
		slots := 0
		for _, slot := range design.Layout[it.Places[0].At] {
			if slot.Part == it.Part {
				slots++
			}
		}
		if own := doubleSinkSlots(d.Tech); slots%own == 0 {
			return own, false
		}
		return byTech(d.Tech, 2, 3), false
	case rules.ECM, rules.ActiveProbe:
		return byTech(d.Tech, 2, 1), false
	case rules.MASC, rules.TargetingComputer, rules.HatchetPart, rules.Turret:
		return wholeLocation, false
	case rules.Unmodelled:
		key, isAmmo := gearKey(it.Name)
		if g, known := gearNamed(key, d.Tech); known && !isAmmo {
			return g.slots, g.slots >= wholeLocation
		} else if !isAmmo {
			return wholeLocation, false
		}
	default:
	}
	return 1, false
}

// Bare is a chassis with an engine, ten heat sinks and nothing else.
func Bare(tech rules.Tech, tons int, quad bool) Draft {
	const walk = 4
	d := Draft{Blueprint: rules.Blueprint{Tech: tech, Tons: tons, Quad: quad, Walk: walk, HeatSinks: freeSinks}}
	d.Era = byTech(tech, 3025, 3050)
	d.DoubleSinks = tech == rules.Clan
	d.Armor = map[string]int{}
	for _, f := range Faces {
		d.Armor[f.key()] = 0
	}
	for at := range rules.Locations {
		for slot, part := range d.frame(at) {
			if part != rules.Empty {
				d.Items = append(d.Items, Item{Part: part, Size: 1, Places: []Place{{At: at, Slot: slot}}})
			}
		}
	}
	d.settle()
	d.PlaceLeftovers()
	return d
}

// frame is what a location holds on a bare chassis.
func (d *Draft) frame(at rules.Location) []rules.Part {
	const engine, gyro = rules.Engine, rules.Gyro
	switch {
	case at == rules.HD:
		return []rules.Part{rules.LifeSupport, rules.Sensors, rules.Cockpit, rules.Empty, rules.Sensors, rules.LifeSupport}
	case at == rules.CT:
		return []rules.Part{engine, engine, engine, gyro, gyro, gyro, gyro, engine, engine, engine}
	case at.Torso():
		return nil
	case d.isArm(at):
		return []rules.Part{rules.Shoulder, rules.UpperArm, rules.LowerArm, rules.Hand}
	default:
		return []rules.Part{rules.Hip, rules.UpperLeg, rules.LowerLeg, rules.Foot}
	}
}

func (d *Draft) isArm(at rules.Location) bool { return !d.Quad && (at == rules.LA || at == rules.RA) }

func (d *Draft) isLeg(at rules.Location) bool { return at >= rules.LA && !d.isArm(at) }
