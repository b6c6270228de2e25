package rules

import (
	"fmt"
	"slices"
	"strconv"

	"mechduel/maps/names"
)

var munitionNames = names.Of[Munition]{"standard", "cluster", "inferno", "narc"}

func (mu Munition) String() string { return munitionNames.Name(mu) }

// UnmarshalText reads the munition's word.
func (mu *Munition) UnmarshalText(text []byte) error { return munitionNames.Parse(mu, text) }

// Munitions lists what a bin for the weapon can be filled with, the standard first.
func (w *Weapon) Munitions() []Munition {
	switch w.Family {
	case LBX:
		return []Munition{Standard, Cluster}
	case SRM:
		return []Munition{Standard, Inferno, NarcCapable}
	case LRM:
		return []Munition{Standard, NarcCapable}
	default:
		return []Munition{Standard}
	}
}

// Reloaded is the 'Mech with one bin filled with another munition. All else about it is kept.
func (m *Mech) Reloaded(bin int, munition Munition) (Mech, error) {
	d := m.Design.Stock()
	if bin < 0 || bin >= len(d.Bins) || d.IsTroops() {
		return Mech{}, Refusal("it has no such bin")
	}
	b := d.Bins[bin]
	if !slices.Contains(b.Weapon.Munitions(), munition) {
		return Mech{}, Refusal(fmt.Sprintf("the %s fires no %s rounds", b.Weapon.Name, munition))
	}
	entry := b.Weapon.Name + " Ammo"
	if b.Weapon.Tech != d.Tech {
		entry = b.Weapon.Tech.String() + " " + entry
	}
	if munition != Standard {
		entry += " (" + munition.String() + ")"
	}
	if b.Shots < b.Weapon.Shots {
		entry += " (half)"
	}
	design, err := Build(d.withSlot(b.Location, b.Slot, entry), d.weapons)
	if err != nil {
		return Mech{}, err
	}
	reloaded := m.Clone()
	reloaded.Design = design
	for i := range reloaded.Weapons {
		if other, _ := design.OtherSetting(i); reloaded.Weapons[i].Setting != other {
			reloaded.Weapons[i].Setting = Normal
		}
	}
	return reloaded, nil
}

// withSlot is the blueprint with another entry in one slot.
func (b Blueprint) withSlot(at Location, slot int, entry string) Blueprint {
	slots := map[string][]string{}
	for key, entries := range b.Slots {
		slots[key] = entries
		if named, _ := b.LocationNamed(key); named != at {
			continue
		}
		var each []string
		for _, written := range entries {
			name, count := cutSlotCount(written)
			each = append(each, slices.Repeat([]string{name}, count)...)
		}
		each[slot] = entry
		slots[key] = CompactSlots(each)
	}
	b.Slots = slots
	return b
}

// CompactSlots writes runs as "Engine x3", and leaves off the empty slots at the end.
func CompactSlots(entries []string) []string {
	for len(entries) > 0 && entries[len(entries)-1] == Empty.String() {
		entries = entries[:len(entries)-1]
	}
	runs := []string{}
	for len(entries) > 0 {
		length := 1
		for length < len(entries) && entries[length] == entries[0] {
			length++
		}
		run := entries[0]
		if length > 1 {
			run += " x" + strconv.Itoa(length)
		}
		runs = append(runs, run)
		entries = entries[length:]
	}
	return runs
}

// Unfed lists the weapons that need ammunition and have no bin, each kind once.
func (d *Design) Unfed() (weapons []string) {
	for _, w := range d.Mounts {
		fed := slices.ContainsFunc(d.Bins, func(b Bin) bool { return b.Weapon == w.Weapon })
		if w.Shots > 0 && !w.OneShot && !fed && !slices.Contains(weapons, w.Name) {
			weapons = append(weapons, w.Name)
		}
	}
	return weapons
}
