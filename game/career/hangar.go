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

// The calendar of the repair bay: a bout is so many days into its month.
const (
	daysInMonth = 30
	fightNight  = 10
	mostMechs   = 4
	// slowestRepair is the most by which a quirk multiplies the days.
	slowestRepair = 4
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
	case m.Days > fightNight:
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

// comeHome keeps what lasts of how a bout left a 'Mech: not its heat, its pilot or its place.
func (m *Machine) comeHome(entered, after *rules.Mech) {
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

// Estimate works a job out.
func (c *Career) Estimate(m *Machine, job Job) (e Estimate) {
	was, d := &m.Mech, m.Mech.Design
	e.after = rules.NewMech(d, rules.DefaultPilot())
	armor := 0
	structure := 0
	parts := int(was.Seized)
	ammo := 0
	for at := range rules.Locations {
		if job == Overhaul || !was.Lost.Has(at) {
			armor += d.Plate[at] + d.RearPlate[at] - int(was.Armor[at]+was.RearArmor[at])
		}
		structure += d.Structure[at] - int(was.Structure[at])
		for i, slot := range d.Layout[at] {
			if slot.Part != rules.Empty && was.SlotOut(at, i) {
				parts++
			}
		}
	}
	for i, w := range was.Weapons {
		e.after.Weapons[i].TICs = w.TICs
		if w.Disabled || w.Jammed || w.ExtraHeat > 0 {
			parts++
		} else if w.Spent {
			ammo += 50
		}
	}
	for i, bin := range d.Bins {
		ammo += 200 * (bin.Shots - int(was.Ammo[i].Shots)) / max(1, bin.Shots)
	}
	if was.Turrets[0].Locked || was.Turrets[1].Locked || was.Turrets[2].Locked {
		parts++
	}
	if job == Patch {
		structure = 0
		parts = 0
		e.after = patched(was, &e.after)
	}
	for _, item := range []Item{
		{fmt.Sprint(armor, " points of armor"), rules.CBills(armor * d.Tons / 4)}, {"Ammunition", rules.CBills(ammo)},
		{fmt.Sprint(structure, " points of structure"), rules.CBills(structure * d.Tons * 2)}, {narrate.Count(parts, "part", "parts"), rules.CBills(parts) * Price(d) / 200},
	} {
		if item.Price > 0 {
			e.Items = append(e.Items, item)
			e.Price = e.Price + item.Price
		}
	}
	if m.Neglect > 0 && slices.ContainsFunc(c.quirks(m), func(q rules.Quirk) bool { return q.NeglectPercent > 0 }) {
		service := Item{"Routine service", rules.CBills(d.Tons)}
		e.Items = append(e.Items, service)
		e.Price = e.Price + service.Price
	}
	discount := c.Favors.Repair
	if c.inCooperative() {
		discount += 25
	}
	if off := e.Price.Less(min(90, discount)) - e.Price; off != 0 {
		e.Items = append(e.Items, Item{"Help from friends", off})
		e.Price = e.Price + off
	}
	e.Days = (armor+39)/40 + (structure+3)/4 + parts
	e.LeastDays, e.MostDays = e.Days, e.Days
	for _, q := range c.quirks(m) {
		switch q.RepairTime {
		case "slow":
			e.MostDays *= slowestRepair
		case "fast":
			e.LeastDays = (e.LeastDays + slowestRepair - 1) / slowestRepair
		}
	}
	return e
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
	if len(c.Now.Offers) > 0 && c.Now.Ride == Ride(index) && m.Days+e.MostDays > fightNight {
		return rules.Refusal("it is booked for this month, and might not be ready on the night")
	}
	return c.afford(e.Price)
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
		d4 := 1 + c.office().lot(slowestRepair)
		factor, applies := map[string][2]int{"slow": {d4, 1}, "fast": {1, d4}}[q.RepairTime]
		if applies {
			e.Days, because = (e.Days*factor[0]+factor[1]-1)/factor[1], fmt.Sprintf(" (%s: %d on 1D4)", q.Name, d4)
		}
	}
	m.Mech = e.after
	m.Days = m.Days + e.Days
	m.Neglect = 0
	c.CBills = c.CBills - e.Price
	c.Favors.Repair = 0
	c.write(
		fmt.Sprintf(
			"Work on the %s costs %s, and takes %s%s.",
			m.Mech.Design.Name(),
			e.Price,
			narrate.Count(e.Days, "day", "days"),
			because,
		),
	)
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
	if err := c.atLeisure(); err != nil {
		return err
	}
	m.Mech = reloaded
	m.Design = reloaded.Design.Blueprint
	return nil
}

func (c *Career) tendHangar() {
	for i := range c.Hangar {
		m := &c.Hangar[i]
		for _, q := range c.quirks(m) {
			for mount, w := range m.Mech.Design.Mounts {
				state := &m.Mech.Weapons[mount]
				if q.NeglectPercent > 0 && q.Covers(w.Weapon) && !state.Disabled &&
					c.office().lot(108)*100/108 < q.NeglectPercent*m.Neglect {
					state.Disabled = true
					c.write(fmt.Sprintf("The %s's %s has failed from neglect.", m.Mech.Design.Chassis, w.Name))
				}
			}
		}
		m.Days = max(0, m.Days-daysInMonth)
		m.Neglect = m.Neglect + 1
	}
	c.Grudge = max(0, c.Grudge-1)
	if c.Grudge > 0 && len(c.Hangar) > 0 && c.Dice.Roll(1, "a grudge")[0] == 1 {
		c.write("Your former patron's people pay the hangar a visit, with cutting torches.")
		c.sabotage(c.Hangar[0].Mech.Design.Tons / 3)
	}
}

// sabotage strips armor from the first 'Mech in the hangar, a point at a time all over. It returns how much it found to strip.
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
	for i := range rules.Classes + 2 {
		d := c.office().draw(func(e roster.Entry) bool {
			return (e.Class() == i || i >= rules.Classes && e.Tons >= min(85, 20+5*int(c.Reputation))) &&
				!slices.Contains(models, e.Model) &&
				(!e.Advanced() || c.Reputation >= stateOfTheArt/2) &&
				(e.Tech != rules.Clan || c.Reputation >= rankedReputation)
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
	return c.afford(Price(c.Design(c.Now.Market[index])))
}

// Buy buys a 'Mech from the market.
func (c *Career) Buy(index int) error {
	if err := c.CanBuy(index); err != nil {
		return err
	}
	d := c.Design(c.Now.Market[index])
	c.Hangar, c.CBills, c.Now.Market = append(
		c.Hangar,
		newMachine(d),
	), c.CBills-Price(
		d,
	), slices.Delete(
		c.Now.Market,
		index,
		index+1,
	)
	c.write(fmt.Sprintf("Bought the %s, for %s.", d.Name(), Price(d)))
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
	return c.atLeisure()
}

// Sell sells a 'Mech from the hangar.
func (c *Career) Sell(index int) error {
	if err := c.CanSell(index); err != nil {
		return err
	}
	m := c.Hangar[index]
	c.CBills, c.Hangar = c.CBills+c.Resale(&m), slices.Delete(c.Hangar, index, index+1)
	if c.Now.Ride > Ride(index) {
		c.Now.Ride--
	}
	c.write(fmt.Sprintf("Sold the %s, for %s.", m.Mech.Design.Name(), c.Resale(&m)))
	return nil
}
