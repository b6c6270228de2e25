package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// unslottedBody is a Body with no critical slots. Its blueprint lists each item once, by the place that holds it.
type unslottedBody interface {
	Body
	checkFigures(b *Blueprint) *Flaw
	// fitPoints sets the armor and structure, from the figures that the blueprint gives for some locations.
	fitPoints(d *Design, points map[Location]int) *Flaw
	// fitItem puts an item in a location.
	fitItem(d *Design, it item, at Location) *Flaw
}

// The limits on an unslotted design.
const (
	// MostWeapons is how many a WeaponSet can hold.
	MostWeapons = 64
	mostItems   = 200
	mostPoints  = 999
)

func buildUnslotted(b Blueprint, body unslottedBody, armory Armory) (*Design, error) {
	if flaw := cmp.Or(b.checkOtherKindsKeys(), body.checkFigures(&b)); flaw != nil {
		return nil, flaw
	}
	d := &Design{Blueprint: b, Unsupported: slices.Clone(b.Ignored)}
	points, flaw := d.readPoints()
	if flaw == nil {
		flaw = body.fitPoints(d, points)
	}
	if flaw == nil {
		flaw = d.fitUnslottedItems(body, slices.Concat(armory, TroopArmory()))
	}
	if flaw != nil {
		return nil, flaw
	}
	return d, nil
}

func (d *Design) readPoints() (map[Location]int, *Flaw) {
	points := map[Location]int{}
	for _, key := range slices.Sorted(maps.Keys(d.Armor)) {
		at, known := d.LocationNamed(key)
		_, repeated := points[at]
		switch {
		case !known || repeated || d.Section(at).Bare:
			return nil, &Flaw{Table: "armor", Key: key, Cause: fmt.Sprintf("%q is not an armor location", key)}
		case d.Armor[key] < 0 || d.Armor[key] > mostPoints:
			cause := fmt.Sprintf("%s armor must be from 0 to %d, not %d", key, mostPoints, d.Armor[key])
			return nil, &Flaw{Table: "armor", Key: key, Cause: cause}
		}
		points[at] = d.Armor[key]
	}
	return points, nil
}

func (d *Design) fitUnslottedItems(body unslottedBody, armory Armory) *Flaw {
	var keys [Locations]string
	for _, key := range slices.Sorted(maps.Keys(d.Slots)) {
		at, known := d.LocationNamed(key)
		if !known || keys[at] != "" {
			return &Flaw{Table: "slots", Key: key, Cause: fmt.Sprintf("%q is not a location, or is given twice", key)}
		}
		keys[at] = key
	}
	for at, key := range keys {
		if flaw := d.fitEntries(body, d.Slots[key], Location(at), armory); flaw != nil {
			flaw.Table, flaw.Key = "slots", key
			return flaw
		}
	}
	d.linkArtemis()
	return d.checkTICs()
}

func (d *Design) fitEntries(body unslottedBody, entries []string, at Location, armory Armory) *Flaw {
	for _, entry := range entries {
		it, count, err := parseItem(entry, d.Tech, armory)
		switch {
		case err != nil:
			return &Flaw{Cause: err.Error()}
		case it.rear || it.turret:
			return &Flaw{Cause: "only a 'Mech's weapons are marked (rear) or (turret): put it in that location"}
		case it.part.onlyOnMechs():
			return &Flaw{Cause: "only a 'Mech has a slot for " + it.name}
		}
		for range count {
			if flaw := body.fitItem(d, it, at); flaw != nil {
				return flaw
			}
			if len(d.Mounts) > MostWeapons || len(d.Carried[at]) > mostItems {
				return &Flaw{Cause: fmt.Sprintf("it may have %d weapons, and %d items in a place", MostWeapons, mostItems)}
			}
		}
	}
	return nil
}

func (p Part) onlyOnMechs() bool {
	return p < FerroFibrous || p == MASC || p == TripleStrength || p == HatchetPart || p == Turret
}

// carry adds an item. It fills no slot, but works only for as long as its location lasts.
func (d *Design) carry(it item, at Location) {
	const whole = 1
	carried := Slot{Part: it.part, Name: it.name}
	d.listWeapon(it.weapon)
	switch it.part {
	case WeaponPart:
		mount := Mount{Weapon: it.weapon, Location: at, OneShot: it.oneShot, arc: at}
		mount.slots[at] = whole
		carried.Index = len(d.Mounts)
		d.Mounts = append(d.Mounts, mount)
	case AmmoPart:
		carried.Index = len(d.Bins)
		d.Bins = append(d.Bins, it.bin(at, len(d.Carried[at])))
	case Unmodelled:
		d.listUnsupported(it.name)
	default:
	}
	d.partSlots[it.part][at] = whole
	d.Carried[at] = append(d.Carried[at], carried)
}

// isTroopArm reports whether an item is a platoon's weapon or an exoskeleton's tool.
func (it item) isTroopArm() bool {
	return it.weapon != nil && (it.weapon.Family == SmallArms || it.weapon.Family == Tool)
}
