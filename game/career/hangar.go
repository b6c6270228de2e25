package career

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/rules"
)

// Machine is a 'Mech between bouts.
type Machine struct {
	Design rules.Blueprint `json:"design"`
	Mech   rules.Mech      `json:"mech"`
	// Days is the work still to be done on it, and Neglect the months since it had any.
	Days    int `json:"days,omitempty"`
	Neglect int `json:"neglect,omitempty"`
}

const (
	daysInMonth = 30
	// FightNight is the day of the month on which its bout is fought.
	FightNight = 10
	mostMechs  = 4
	// slowestRepair is the most by which a quirk multiplies the days.
	slowestRepair = 4
	// These are percentages off the price of a repair.
	cooperativeDiscount = 25
	mostRepairDiscount  = 90
)

// The values of a quirk's RepairTime, which multiply or divide the days by 1D4.
const (
	slowRepair = "slow"
	fastRepair = "fast"
)

func newMachine(d *rules.Design) Machine {
	return Machine{Design: d.Blueprint, Mech: rules.NewMech(d, rules.DefaultPilot())}
}

// worn is a 'Mech that has lost a fifth of its armor.
func worn(d *rules.Design) Machine {
	m := newMachine(d)
	for at := rules.CT; at < rules.Locations; at++ {
		m.Mech.Armor[at] -= m.Mech.Armor[at] / 5
	}
	return m
}

// Unfit says why the 'Mech cannot fight this month, if it cannot.
func (m *Machine) Unfit() error {
	switch {
	case m.Days > FightNight:
		return rules.Refusal(fmt.Sprintf("it is in the repair bay for %d more days", m.Days))
	case m.Mech.Wrecked() != "":
		return rules.Refusal("it is a wreck: " + m.Mech.Wrecked())
	case m.Mech.Helpless() || m.Mech.CanStand() != nil || m.Mech.LegsLost() > 0:
		return rules.Refusal("it cannot stand and fight until it is repaired")
	}
	return nil
}

// Soundness is the percentage of its armor and structure that it has.
func (m *Machine) Soundness() int { return 100 * m.Mech.Points() / m.Mech.Design.Points() }

// keepDamage keeps what lasts of how a bout left a 'Mech: not its heat, its pilot or its place.
func (m *Machine) keepDamage(entered, after *rules.Mech) {
	kept := &m.Mech
	// Differences, since an optional rule may have fielded it with less than it has.
	for at := range rules.Locations {
		kept.Armor[at] -= entered.Armor[at] - after.Armor[at]
		kept.Structure[at] -= entered.Structure[at] - after.Structure[at]
		if after.Lost.Has(at) {
			kept.Sever(at)
		}
	}
	kept.RearArmor = after.RearArmor
	kept.Hits = after.Hits
	kept.AfterHip = after.AfterHip
	kept.Seized = after.Seized
	kept.Turrets = after.Turrets
	kept.Pilot = rules.DefaultPilot()
	for i, w := range after.Weapons {
		kept.Weapons[i] = rules.WeaponState{
			TICs:      kept.Weapons[i].TICs,
			Spent:     w.Spent,
			Disabled:  w.Disabled,
			Jammed:    w.Jammed,
			ExtraHeat: w.ExtraHeat,
		}
	}
	for i, bin := range after.Ammo {
		kept.Ammo[i].Shots = bin.Shots
	}
}

// Price is what a design fetches on Solaris, where the Inner Sphere dumps its surplus.
func Price(d *rules.Design) rules.CBills {
	price := rules.CBills(50 * d.Tons * d.Tons)
	switch {
	case d.Tech == rules.Clan:
		return 3 * price
	case (roster.Entry{Design: d}).Advanced():
		return price * 3 / 2
	}
	return price
}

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
	if m.Turrets[0].Locked || m.Turrets[1].Locked || m.Turrets[2].Locked {
		work.parts++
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

// Link ticks or clears a TIC box of a 'Mech that could be ridden. Between bouts that is free.
func (c *Career) Link(ride Ride, mount int, tic rules.TIC) {
	if m := c.Machine(ride); m != nil && c.Booked == nil {
		links := &m.Mech.Weapons[mount].TICs
		*links = links.With(tic, !links.Has(tic))
	}
}

// Reload replaces a 'Mech that could be ridden with what its Reloaded gave. Between bouts that is free.
func (c *Career) Reload(ride Ride, reloaded rules.Mech) error {
	m := c.Machine(ride)
	if m == nil || m.Mech.Design.Name() != reloaded.Design.Name() {
		return rules.Refusal("there is no such 'Mech")
	}
	if err := c.checkIdle(); err != nil {
		return err
	}
	m.Mech = reloaded
	m.Design = reloaded.Design.Blueprint
	return nil
}

// tendHangar passes a month in the hangar: repairs go on, neglected weapons may fail, and a grudge may bring saboteurs.
func (c *Career) tendHangar() {
	for i := range c.Hangar {
		m := &c.Hangar[i]
		c.rollForNeglect(m)
		m.Days = max(0, m.Days-daysInMonth)
		m.Neglect++
	}
	c.Grudge = max(0, c.Grudge-1)
	if c.Grudge > 0 && len(c.Hangar) > 0 && c.Dice.Roll(1, "a grudge")[0] == 1 {
		c.write("Your former patron's people pay the hangar a visit, with cutting torches.")
		c.sabotage(c.Hangar[0].Mech.Design.Tons / 3)
	}
}

// rollForNeglect may disable each weapon that a quirk makes needy. The odds grow with each month since its service.
func (c *Career) rollForNeglect(m *Machine) {
	const lots = 108 // divides the 216 rolls of three dice evenly
	for _, q := range c.quirks(m) {
		for mount, w := range m.Mech.Design.Mounts {
			state := &m.Mech.Weapons[mount]
			if q.NeglectPercent <= 0 || !q.Covers(w.Weapon) || state.Disabled {
				continue
			}
			percentile := c.office().lot(lots) * 100 / lots
			if percentile < q.NeglectPercent*m.Neglect {
				state.Disabled = true
				c.writef("The %s's %s has failed from neglect.", m.Mech.Design.Chassis, w.Name)
			}
		}
	}
}

// sabotage strips armor from the first 'Mech in the hangar, a point at a time from each location but the head.
// It returns how much it found to strip.
func (c *Career) sabotage(points int) (stripped int) {
	if len(c.Hangar) == 0 {
		return 0
	}
	for i := range points {
		armor := &c.Hangar[0].Mech.Armor[1+i%int(rules.Locations-1)]
		if *armor > 0 {
			*armor--
			stripped++
		}
	}
	return stripped
}

// stockMarket lists a 'Mech of each weight class and two more, newer ones as the buyer's name grows.
func (c *Career) stockMarket() (models []string) {
	leastExtraTons := min(85, 20+5*int(c.Reputation))
	for i := range rules.Classes + 2 {
		isExtra := i >= rules.Classes
		d := c.office().draw(func(e roster.Entry) bool {
			weightFits := e.Class() == i || isExtra && e.Tons >= leastExtraTons
			eraAllowed := !e.Advanced() || c.Reputation >= stateOfTheArt/2
			techAllowed := e.Tech != rules.Clan || c.Reputation >= RankedReputation
			return weightFits && eraAllowed && techAllowed && !slices.Contains(models, e.Model)
		})
		models = append(models, d.Model)
	}
	slices.SortStableFunc(models, func(a, b string) int { return int(Price(c.Design(a)) - Price(c.Design(b))) })
	return models
}

// Design is that of a model in an offer or the market.
func (c *Career) Design(model string) *rules.Design {
	if d := c.named[model]; d != nil {
		return d
	}
	return c.designs.Find(model)
}

// CanBuy says why a 'Mech in the market cannot be bought, if it cannot.
func (c *Career) CanBuy(index int) error {
	if len(c.Hangar) >= mostMechs {
		return rules.Refusal("the hangar holds four: sell one first")
	}
	return c.checkPurchase(Price(c.Design(c.Now.Market[index])))
}

// Buy buys a 'Mech from the market.
func (c *Career) Buy(index int) error {
	if err := c.CanBuy(index); err != nil {
		return err
	}
	d := c.Design(c.Now.Market[index])
	c.Hangar = append(c.Hangar, newMachine(d))
	c.CBills -= Price(d)
	c.Now.Market = slices.Delete(c.Now.Market, index, index+1)
	c.writef("Bought the %s, for %s.", d.Name(), Price(d))
	return nil
}

// Resale is what a dealer pays: half the price, less the repairs, but at least a tenth for scrap.
func (c *Career) Resale(m *Machine) rules.CBills {
	return max(Price(m.Mech.Design)/10, Price(m.Mech.Design)/2-c.Estimate(m, Overhaul).Price)
}

// CanSell says why a 'Mech in the hangar cannot be sold, if it cannot.
func (c *Career) CanSell(index int) error {
	if c.Now.Offers != nil && c.Now.Ride == Ride(index) {
		return rules.Refusal("this month's matches are booked for it")
	}
	return c.checkIdle()
}

// Sell sells a 'Mech from the hangar.
func (c *Career) Sell(index int) error {
	if err := c.CanSell(index); err != nil {
		return err
	}
	m := c.Hangar[index]
	c.CBills += c.Resale(&m)
	c.Hangar = slices.Delete(c.Hangar, index, index+1)
	if c.Now.Ride > Ride(index) {
		c.Now.Ride--
	}
	c.writef("Sold the %s, for %s.", m.Mech.Design.Name(), c.Resale(&m))
	return nil
}
