package career

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/game/world"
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
	work := force.ToOverhaul(&m.Mech)
	e.after = force.Overhauled(&m.Mech)
	if job == Patch {
		work = force.ToPatch(&m.Mech)
		e.after = force.Patched(&m.Mech)
	}
	for _, line := range work.Bill(d) {
		e.add(Item(line))
	}
	quirks := c.quirks(m)
	if m.Neglect > 0 && slices.ContainsFunc(quirks, func(q rules.Quirk) bool { return q.NeglectPercent > 0 }) {
		e.add(Item{What: "Routine service", Price: rules.CBills(d.Tons)})
	}
	if saving := percentOf(e.Price, c.repairDiscount()); saving != 0 {
		e.add(Item{What: fmt.Sprintf("%d%% off, from your tech and friends", c.repairDiscount()), Price: -saving})
	}
	e.Days = c.daysFor(work.Days())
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
	percent := c.Favors.Repair + techDiscount*int(c.TechGrade())
	if c.inCooperative() || c.hasPerk(world.Techs) {
		percent += cooperativeDiscount
	}
	return min(mostRepairDiscount, percent)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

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
