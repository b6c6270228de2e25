package rules

import "fmt"

// Spare is an item that a design has been given, but that has no slots yet. It does nothing in a duel.
type Spare struct {
	Part Part
	// Weapon is set for a weapon and for its ammunition, and Name for what is not modelled.
	Weapon *Weapon
	Name   string
	Size   int

	Rear, OneShot, Half bool
	Munition            Munition
}

// mostSpares is more than a 'Mech has slots, several times over.
const mostSpares = 300

func (d *Design) readSpares(armory Armory) *Flaw {
	if len(d.Unplaced) > mostSpares {
		return &Flaw{Key: "unplaced", Cause: fmt.Sprintf("at most %d items may be unplaced", mostSpares)}
	}
	for _, entry := range d.Unplaced {
		it, count, err := parseItem(entry, d.Tech, armory)
		if err != nil {
			return &Flaw{Key: "unplaced", Cause: err.Error()}
		}
		spare := Spare{Part: it.part, Weapon: it.weapon, Size: max(1, count), Munition: it.munition}
		spare.Rear, spare.OneShot, spare.Half = it.rear, it.oneShot, it.half
		switch it.part {
		case Empty:
			continue
		case WeaponPart:
			spare.Size = it.weapon.Slots
		case AmmoPart:
			spare.Size = 1
		case Unmodelled:
			spare.Name = it.name
		}
		d.listWeapon(it.weapon)
		d.Spares = append(d.Spares, spare)
	}
	return nil
}
