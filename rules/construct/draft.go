// Package construct is the rules for building a 'Mech: its weight, slots, cost, Battle Value and legality.
//
// A Draft is a design taken apart into items, any of which may be waiting for a place. Every draft makes a design.
package construct

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mechduel/rules"
)

// Place is one critical slot.
type Place struct {
	At   rules.Location
	Slot int
}

// Item is one thing that fills critical slots.
type Item struct {
	Part rules.Part
	// Weapon is set for a weapon and for its ammunition, and Name for what is not modelled.
	Weapon *rules.Weapon
	Name   string
	Size   int

	Rear, OneShot, InTurret bool
	TICs                    rules.TICSet
	Munition                rules.Munition
	Half                    bool

	// Places is empty until it is placed. It is never changed, only replaced.
	Places []Place
}

// Placed reports whether the item has its slots.
func (it Item) Placed() bool { return len(it.Places) > 0 }

// In reports whether any of the item is in a location.
func (it Item) In(at rules.Location) bool {
	return slices.ContainsFunc(it.Places, func(p Place) bool { return p.At == at })
}

// Fixed reports whether the item is part of the frame, and cannot be moved.
func (it Item) Fixed() bool { return it.Part >= rules.Shoulder && it.Part <= rules.Gyro }

// filler reports whether the item is one of the slots that go singly anywhere.
func (it Item) filler() bool {
	return it.Part == rules.EndoSteel || it.Part == rules.FerroFibrous || it.Part == rules.TripleStrength
}

// Loose reports whether the item is added and removed by itself, and not as one of the draft's figures changes.
func (it Item) Loose() bool {
	bySetting := []rules.Part{rules.HeatSink, rules.DoubleHeatSink, rules.JumpJet, rules.MASC}
	return !it.Fixed() && !it.filler() && !slices.Contains(bySetting, it.Part)
}

// Label is the item's name, with how it is mounted or what it holds.
func (it Item) Label() string {
	switch it.Part {
	case rules.Unmodelled:
		return it.Name
	case rules.WeaponPart:
		return it.Weapon.Name + flag(it.Rear, "rear") + flag(it.InTurret, "turret") + flag(it.OneShot, "one-shot")
	case rules.AmmoPart:
		special := it.Munition != rules.Standard
		return it.Weapon.Name + " Ammo" + flag(special, it.Munition.String()) + flag(it.Half, "half")
	default:
		return it.Part.String()
	}
}

func flag(set bool, word string) string {
	if set {
		return " (" + word + ")"
	}
	return ""
}

// entry is the item as a blueprint of some technology lists it.
func (it Item) entry(tech rules.Tech) string {
	switch {
	case it.Part == rules.Unmodelled:
		return it.Name + rules.NotModelled
	case it.Weapon != nil && it.Weapon.Tech != tech:
		return it.Weapon.Tech.String() + " " + it.Label()
	case it.Part == rules.DoubleHeatSink && it.Size != doubleSinkSlots(tech):
		return byTech(tech, rules.Clan, rules.InnerSphere).String() + " " + it.Label()
	default:
		return it.Label()
	}
}

func doubleSinkSlots(tech rules.Tech) int { return byTech(tech, 3, 2) }

// Draft is a design being worked on. Its blueprint has its names and figures; its slots and TICs are in Items.
type Draft struct {
	rules.Blueprint
	Items []Item
	// OwnTICs is set once the TICs have been chosen. Until then they follow the weapons.
	OwnTICs bool
}

// Clone is a copy that can be edited apart.
func (d Draft) Clone() Draft {
	d.Armor = maps.Clone(d.Armor)
	d.Items = slices.Clone(d.Items)
	return d
}

// count is how many items are of a part, placed or not.
func (d *Draft) count(part rules.Part) (n int) {
	for _, it := range d.Items {
		if it.Part == part {
			n++
		}
	}
	return n
}

// Has reports whether any item is of a part.
func (d *Draft) Has(part rules.Part) bool { return d.count(part) > 0 }

// slotsOf is how many slots of a location hold a part.
func (d *Draft) slotsOf(part rules.Part, at rules.Location) (n int) {
	for _, it := range d.Items {
		for _, p := range it.Places {
			if it.Part == part && p.At == at {
				n++
			}
		}
	}
	return n
}

// XL reports whether the engine reaches into the side torsos.
func (d *Draft) XL() bool {
	return d.slotsOf(rules.Engine, rules.LT)+d.slotsOf(rules.Engine, rules.RT) > 0
}

// Rating is the engine's.
func (d *Draft) Rating() int { return d.Tons * d.Walk }

// NoItem stands for an empty slot.
const NoItem = -1

// Grid is the item in each slot of a location.
func (d *Draft) Grid(at rules.Location) []int {
	grid := slices.Repeat([]int{NoItem}, d.SlotCount(at))
	for i, it := range d.Items {
		for _, p := range it.Places {
			if p.At == at {
				grid[p.Slot] = i
			}
		}
	}
	return grid
}

// PartName is a location's, for this body.
func (d *Draft) PartName(at rules.Location) string {
	return (&rules.Design{Blueprint: d.Blueprint}).PartName(at)
}

// Unnamed is the chassis of a draft that has been given none.
const Unnamed = "Unnamed"

// Design is the draft as a 'Mech that can be saved and fought, legal or not. Items with no place are only listed in it.
func (d *Draft) Design(armory rules.Armory) (*rules.Design, error) {
	b := d.Blueprint
	b.Chassis = cmp.Or(strings.TrimSpace(b.Chassis), Unnamed)
	b.Model = strings.TrimSpace(b.Model)
	b.Collar = d.CollarPoints()
	b.Armor = maps.Clone(b.Armor)
	b.Slots = map[string][]string{}
	for at := range rules.Locations {
		var entries []string
		for _, i := range d.Grid(at) {
			entry := rules.Empty.String()
			if i != NoItem {
				entry = d.Items[i].entry(d.Tech)
			}
			entries = append(entries, entry)
		}
		b.Slots[at.String()] = rules.CompactSlots(entries)
	}
	for _, it := range d.Items {
		if !it.Placed() {
			b.Unplaced = append(b.Unplaced, rules.CompactSlots(slices.Repeat([]string{it.entry(d.Tech)}, it.Size))...)
		}
	}
	design, err := rules.Build(b, armory)
	if err != nil || !d.OwnTICs {
		return design, err
	}
	b.TICs = make([]string, len(design.Mounts))
	for _, it := range d.Items {
		if it.Part == rules.WeaponPart && it.Placed() {
			b.TICs[mountOf(design, it)] = it.TICs.Letters()
		}
	}
	return rules.Build(b, armory)
}

// mountOf is the row of the record sheet that a placed weapon has.
func mountOf(design *rules.Design, it Item) int {
	return design.Layout[it.Places[0].At][it.Places[0].Slot].Index
}
