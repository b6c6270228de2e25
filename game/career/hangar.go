package career

import (
	"fmt"

	"mechduel/game/force"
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
	kept.CollarLost = after.CollarLost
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
func Price(d *rules.Design) rules.CBills { return force.Price(d) }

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
	c.LoanBan = max(0, c.LoanBan-1)
	c.Grudge = max(0, c.Grudge-1)
	if c.Grudge > 0 && len(c.Hangar) > 0 && c.Dice.Roll(1, "a grudge")[0] == 1 {
		const text = "Your former patron's people pay it a visit, with cutting torches."
		c.headline(frontPage, "Break-in at "+c.surname()+"'s hangar", text)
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
