package career

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/rules"
)

// Job is some work on a 'Mech.
type Job uint8

// The jobs: armor and ammunition alone, or everything.
const (
	Patch Job = iota
	Overhaul
)

// Estimate is what a job would take, item by item.
type Estimate struct {
	Items []Item
	Price rules.CBills
	// Days is the usual time. With some quirks a die decides it, from LeastDays to MostDays.
	Days, LeastDays, MostDays int
	after                     rules.Mech
}

// Time is how long the job takes, in words.
func (e Estimate) Time() string {
	if e.LeastDays == e.MostDays {
		return narrate.Count(e.Days, "day", "days")
	}
	return fmt.Sprintf("%d to %d days", e.LeastDays, e.MostDays)
}

// Item is a line of an estimate.
type Item struct {
	What  string
	Price rules.CBills
}

// Estimate works out what a job would cost, and how long it would take.
func (c *Career) Estimate(m *Machine, job Job) (e Estimate) {
	d := m.Mech.Design
	work := workFor(&m.Mech, job)
	e.after = repaired(&m.Mech, job)
	for _, item := range []Item{
		{What: fmt.Sprint(work.armor, " points of armor"), Price: rules.CBills(work.armor * d.Tons / 4)},
		{What: "Ammunition", Price: rules.CBills(work.ammoPrice)},
		{What: fmt.Sprint(work.structure, " points of structure"), Price: rules.CBills(work.structure * d.Tons * 2)},
		{What: narrate.Count(work.parts, "part", "parts"), Price: rules.CBills(work.parts) * Price(d) / 200},
	} {
		if item.Price > 0 {
			e.add(item)
		}
	}
	quirks := c.quirks(m)
	if m.Neglect > 0 && slices.ContainsFunc(quirks, func(q rules.Quirk) bool { return q.NeglectPercent > 0 }) {
		e.add(Item{What: "Routine service", Price: rules.CBills(d.Tons)})
	}
	if saving := e.Price - e.Price.Less(c.repairDiscount()); saving != 0 {
		e.add(Item{What: "Help from friends", Price: -saving})
	}
	e.Days = work.days()
	e.LeastDays, e.MostDays = e.Days, e.Days
	for _, q := range quirks {
		switch q.RepairTime {
		case slowRepair:
			e.MostDays *= slowestRepair
		case fastRepair:
			e.LeastDays = divideUp(e.LeastDays, slowestRepair)
		}
	}
	return e
}

func (e *Estimate) add(item Item) {
	e.Items = append(e.Items, item)
	e.Price += item.Price
}

// repairDiscount is the percentage off the next repair.
func (c *Career) repairDiscount() int {
	percent := c.Favors.Repair
	if c.inCooperative() {
		percent += cooperativeDiscount
	}
	return min(mostRepairDiscount, percent)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// repairWork is what a job replaces: points of armor and structure, whole parts, and C-bills' worth of ammunition.
type repairWork struct{ armor, structure, parts, ammoPrice int }

func (w repairWork) days() int {
	const armorPerDay, structurePerDay = 40, 4
	return divideUp(w.armor, armorPerDay) + divideUp(w.structure, structurePerDay) + w.parts
}

func workFor(m *rules.Mech, job Job) (work repairWork) {
	const oneShotPrice, fullBinPrice = 50, 200
	d := m.Design
	work.parts = int(m.Seized)
	work.armor = int(m.CollarLost)
	for at := range rules.Locations {
		if job == Overhaul || !m.Lost.Has(at) {
			work.armor += d.Plate[at] + d.RearPlate[at] - int(m.Armor[at]+m.RearArmor[at])
		}
		work.structure += d.Structure[at] - int(m.Structure[at])
		for i, slot := range d.Layout[at] {
			if slot.Part != rules.Empty && m.SlotOut(at, i) {
				work.parts++
			}
		}
	}
	for _, w := range m.Weapons {
		if w.Disabled || w.Jammed || w.ExtraHeat > 0 {
			work.parts++
		} else if w.Spent {
			work.ammoPrice += oneShotPrice
		}
	}
	for i, bin := range d.Bins {
		fired := bin.Shots - int(m.Ammo[i].Shots)
		work.ammoPrice += fullBinPrice * fired / max(1, bin.Shots)
	}
	for _, turret := range m.Turrets {
		if turret.Locked {
			work.parts++
		}
	}
	if job == Patch {
		work.structure = 0
		work.parts = 0
	}
	return work
}

// repaired is a 'Mech as a job would leave it. Its TICs stay as they are.
func repaired(m *rules.Mech, job Job) rules.Mech {
	whole := rules.NewMech(m.Design, rules.DefaultPilot())
	if job == Patch {
		return patched(m, &whole)
	}
	for i, w := range m.Weapons {
		whole.Weapons[i].TICs = w.TICs
	}
	return whole
}

// patched is a damaged 'Mech with the armor and ammunition of a new one, where it has anywhere to put them.
func patched(was, whole *rules.Mech) rules.Mech {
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

func (c *Career) quirks(m *Machine) []rules.Quirk {
	if !slices.Contains(c.Options, game.OptionQuirks) {
		return nil
	}
	return m.Mech.Design.Quirky().Quirks
}

// CanRepair says why a job cannot be done on a 'Mech in the hangar, if it cannot.
func (c *Career) CanRepair(index int, job Job) error {
	m := &c.Hangar[index]
	e := c.Estimate(m, job)
	if len(e.Items) == 0 {
		return rules.Refusal("there is nothing of that kind to mend")
	}
	if len(c.Now.Offers) > 0 && c.Now.Ride == Ride(index) && m.Days+e.MostDays > FightNight {
		return rules.Refusal("it is booked for this month, and might not be ready on the night")
	}
	return c.checkPurchase(e.Price)
}

// Repair has a job done.
func (c *Career) Repair(index int, job Job) error {
	if err := c.CanRepair(index, job); err != nil {
		return err
	}
	m := &c.Hangar[index]
	e := c.Estimate(m, job)
	because := ""
	for _, q := range c.quirks(m) {
		d4 := 1 + c.office().lot(slowestRepair) // rolled for every quirk, whether or not it is used
		switch q.RepairTime {
		case slowRepair:
			e.Days *= d4
		case fastRepair:
			e.Days = divideUp(e.Days, d4)
		default:
			continue
		}
		because = fmt.Sprintf(" (%s: %d on 1D4)", q.Name, d4)
	}
	m.Mech = e.after
	m.Days += e.Days
	m.Neglect = 0
	c.CBills -= e.Price
	c.Favors.Repair = 0
	days := narrate.Count(e.Days, "day", "days")
	c.writef("Work on the %s costs %s, and takes %s%s.", m.Mech.Design.Name(), e.Price, days, because)
	return nil
}
