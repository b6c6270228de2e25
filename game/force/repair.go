package force

import (
	"fmt"

	"mechduel/game/narrate"
	"mechduel/rules"
)

// Line is a line of a bill.
type Line struct {
	What  string       `json:"what"`
	Price rules.CBills `json:"price"`
}

// Bill is some sums, each with its reason.
type Bill []Line

// With is the bill and one more line, unless that is for nothing.
func (b Bill) With(what string, price rules.CBills) Bill {
	if price == 0 {
		return b
	}
	return append(b, Line{What: what, Price: price})
}

// Total is the sum.
func (b Bill) Total() (total rules.CBills) {
	for _, line := range b {
		total += line.Price
	}
	return total
}

// Work is what a repair replaces: points of armor and structure, whole parts, and C-bills' worth of ammunition.
type Work struct {
	Armor, Structure, Parts int
	Ammunition              rules.CBills
}

// Days is how long it usually takes.
func (w Work) Days() int {
	const armorPerDay, structurePerDay = 40, 4
	return (w.Armor+armorPerDay-1)/armorPerDay + (w.Structure+structurePerDay-1)/structurePerDay + w.Parts
}

// Bill is what the work costs on a design.
func (w Work) Bill(d *rules.Design) Bill {
	const leastTons = 10 // an exoskeleton's plates cost as much as if it were so heavy
	tons := max(leastTons, d.Tons)
	return Bill(nil).
		With(fmt.Sprint(w.Armor, " points of armor"), rules.CBills(w.Armor*tons/4)).
		With("Ammunition", w.Ammunition).
		With(fmt.Sprint(w.Structure, " points of structure"), rules.CBills(w.Structure*tons*2)).
		With(narrate.Count(w.Parts, "part", "parts"), rules.CBills(w.Parts)*Price(d)/200)
}

// ToOverhaul is the work that would make a 'Mech as good as new.
func ToOverhaul(m *rules.Mech) (work Work) {
	const oneShotPrice, fullBinPrice = 50, 200
	d := m.Design
	work.Parts = int(m.Seized)
	work.Armor = int(m.CollarLost)
	for at := range rules.Locations {
		work.Armor += armorLost(m, at)
		work.Structure += d.Structure[at] - int(m.Structure[at])
		for i, slot := range d.Layout[at] {
			if slot.Part != rules.Empty && m.SlotOut(at, i) {
				work.Parts++
			}
		}
	}
	for _, w := range m.Weapons {
		if w.Disabled || w.Jammed || w.ExtraHeat > 0 {
			work.Parts++
		} else if w.Spent {
			work.Ammunition += oneShotPrice
		}
	}
	for i, bin := range d.Bins {
		fired := bin.Shots - int(m.Ammo[i].Shots)
		work.Ammunition += rules.CBills(fullBinPrice * fired / max(1, bin.Shots))
	}
	for _, turret := range m.Turrets {
		if turret.Locked {
			work.Parts++
		}
	}
	return work
}

func armorLost(m *rules.Mech, at rules.Location) int {
	return m.Design.Plate[at] + m.Design.RearPlate[at] - int(m.Armor[at]+m.RearArmor[at])
}

// ToPatch is the work of replacing only armor and ammunition.
func ToPatch(m *rules.Mech) Work {
	all := ToOverhaul(m)
	work := Work{Armor: all.Armor, Ammunition: all.Ammunition}
	for at := range rules.Locations {
		if m.Lost.Has(at) {
			work.Armor -= armorLost(m, at)
		}
	}
	return work
}

// Overhauled is a 'Mech as good as new. Its TICs stay as they are.
func Overhauled(m *rules.Mech) rules.Mech {
	whole := rules.NewMech(m.Design, rules.DefaultPilot())
	for i, w := range m.Weapons {
		whole.Weapons[i].TICs = w.TICs
	}
	return whole
}

// Patched is a 'Mech with the armor and ammunition of a new one, where it has anywhere to put them.
func Patched(was *rules.Mech) rules.Mech {
	whole := rules.NewMech(was.Design, rules.DefaultPilot())
	m := was.Clone()
	for at := range rules.Locations {
		if !m.Lost.Has(at) {
			m.Armor[at] = whole.Armor[at]
			m.RearArmor[at] = whole.RearArmor[at]
		}
	}
	for i := range m.Weapons {
		m.Weapons[i].Spent = m.Weapons[i].Spent && m.Weapons[i].Jammed
	}
	copy(m.Ammo, whole.Ammo)
	m.CollarLost = 0
	return m
}
