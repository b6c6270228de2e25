package campaign

import (
	"slices"

	"mechduel/game/force"
	"mechduel/rules"
)

// The figures for repairs.
const (
	// guardAllowance is what a Home Guard gets each turn, over and above all production.
	guardAllowance Tons = 40
	// noMaintenance is added to the rolls of mercenaries who may not use a House's workshops.
	noMaintenance = 2
)

// workshop is one side's repairs in one turn.
type workshop struct {
	c    *Campaign
	side SideID
	// salvage is what was stripped this turn, which only units on the same world may use.
	salvage   map[WorldID]*Stores
	allowance Tons

	rolls, mended, spares int
	whole, waiting        int
	used                  Tons
}

func (c *Campaign) repair() {
	for _, side := range c.Standing() {
		w := &workshop{c: c, side: side, salvage: c.disposeOfPrizes(side), allowance: guardAllowance}
		for _, id := range c.UnitsWhere(func(u *Unit) bool { return u.Side == side }) {
			w.repair(c.Unit(id))
		}
		w.rebuildGuard()
		for _, pile := range w.salvage {
			c.Sides[side].Stores.add(pile)
		}
		if w.whole+w.waiting > 0 {
			const wording = "Repairs: %d made whole, and %d waiting for parts. " +
				"The techs mend %d of %d broken parts on the roll, fit %d from salvage, and use %s."
			c.tell(setOf(side), NoWorld, wording, w.whole, w.waiting, w.mended, w.rolls, w.spares, w.used)
		}
	}
}

func (w *workshop) sources(u *Unit) []*Stores {
	own := &w.c.Sides[w.side].Stores
	if pile := w.salvage[u.World]; pile != nil {
		return []*Stores{pile, own}
	}
	return []*Stores{own}
}

// pay reports whether there was enough for some work on a unit, and uses it up.
func (w *workshop) pay(u *Unit, needed Stores) bool {
	tons := needed.Weight()
	if u.Guard && tons <= w.allowance {
		w.allowance -= tons
	} else if !drawFrom(w.sources(u), needed) {
		return false
	}
	w.used += tons
	return true
}

func (w *workshop) repair(u *Unit) {
	c := w.c
	if u.Damage != nil || u.Prize != NotAPrize {
		w.rollForRepairs(u)
		u.Bill = slices.DeleteFunc(slices.Clone(u.Bill), func(b force.Breakage) bool {
			fitted := takeSpare(w.sources(u), b.Spare)
			if fitted {
				w.spares++
			}
			return fitted
		})
		if w.pay(u, c.Needs(u)) {
			w.whole++
			u.renew()
		} else {
			w.waiting++
			w.patch(u)
		}
	}
	switch {
	case u.Pilot.ID != 0 || u.Prize != NotAPrize || !c.Model(u.Model).NeedsPilot():
	case u.Guard:
		u.Pilot = c.newPilot(guardSkills, u.Model)
	default:
		u.Pilot = c.findPilot(w.side, u.Model)
	}
}

// rollForRepairs tries each broken part once. Those that fail must be replaced.
func (w *workshop) rollForRepairs(u *Unit) {
	if u.Rolled || u.Damage == nil || u.Damage.Design.IsTroops() {
		return
	}
	u.Rolled = true
	u.Bill = nil
	for _, b := range force.Breakages(u.Damage) {
		if b.Need > 0 {
			w.rolls++
		}
		if b.Need > 0 && w.c.Dice.Roll(2, "a repair").Total() >= b.Need+w.c.RepairPenalty(w.side) {
			w.mended++
			continue
		}
		b.Need = 0
		u.Bill = append(u.Bill, b)
	}
}

// RepairPenalty is what is added to each of a side's rolls to repair.
func (c *Campaign) RepairPenalty(side SideID) int {
	if s := &c.Sides[side]; s.Kind == Mercenary && (s.Contract == nil || !s.Contract.Maintenance) {
		return noMaintenance
	}
	return 0
}

// patch gives a unit that must wait for parts what armor and ammunition there is, and lets its pilot heal.
func (w *workshop) patch(u *Unit) {
	if u.Damage == nil {
		return
	}
	was := u.Damage
	m := force.Patched(was)
	m.Pilot.Hits = 0
	if was.Design.IsTroops() || u.Prize != NotAPrize || !w.pay(u, Stores{Parts: force.ToPatch(was).ArmorTons()}) {
		m.Armor, m.RearArmor = was.Armor, was.RearArmor
	}
	if u.Prize != NotAPrize || !w.pay(u, Stores{Ammunition: force.ToReload(was)}) {
		m.Ammo = was.Ammo
	}
	u.Damage = &m
}

// reload fills a unit's bins between one board and the next, if the stores can.
func (c *Campaign) reload(u *Unit, stores *Stores) {
	if u.Damage == nil || !drawFrom([]*Stores{stores}, Stores{Ammunition: force.ToReload(u.Damage)}) {
		return
	}
	m := u.Damage.Clone()
	m.Ammo = force.Overhauled(&m).Ammo
	c.keepDamage(u, &m)
}

// Needs is what would make a unit whole and its side's own. Before its repairs are rolled for, that is the most that
// they could come to.
func (c *Campaign) Needs(u *Unit) (needs Stores) {
	model := c.Model(u.Model)
	m := u.Damage
	switch {
	case m == nil:
	case model.Kind == rules.InfantryKind:
		needs.Parts = force.HalfTonsUp(float64(model.Cost) * float64(model.Troopers-m.Strength()) / float64(model.Troopers))
	default:
		needs.Parts = force.ToOverhaul(m).ArmorTons()
		needs.Ammunition = force.ToReload(m)
		for _, b := range c.Broken(u) {
			what := Parts
			if b.Specific {
				what = Limbs
			}
			*needs.of(what, model.Maker) += b.Tons
		}
	}
	if !c.Knows(u.Side, model) {
		needs.Parts = needs.Parts.Percent(110)
		needs.Limbs[model.Maker] = needs.Limbs[model.Maker].Percent(110)
	}
	if u.Prize != NotAPrize {
		needs.Parts += c.Fee(u.Side, model)
	}
	return needs
}

// Broken lists what a unit must have replaced or, before the rolls, all that is broken.
func (c *Campaign) Broken(u *Unit) []force.Breakage {
	if u.Rolled || u.Damage == nil || u.Damage.Design.IsTroops() {
		return u.Bill
	}
	return force.Breakages(u.Damage)
}

// Backlog is what all of a side's units need.
func (c *Campaign) Backlog(side SideID) (needs Stores) {
	for i := range c.Units {
		if u := &c.Units[i]; u.Side == side {
			needs.add(new(c.Needs(u)))
		}
	}
	return needs
}

// rebuildGuard puts what is left of the allowance into the 'Mechs that a Home Guard has lost.
func (w *workshop) rebuildGuard() {
	c := w.c
	s := &c.Sides[w.side]
	missing := slices.Clone(s.Guard)
	for i := range c.Units {
		u := &c.Units[i]
		if place := slices.Index(missing, u.Model); u.Side == w.side && u.Guard && place >= 0 {
			missing = slices.Delete(missing, place, place+1)
		}
	}
	s.Rebuilt += w.allowance
	for _, model := range missing {
		if s.Rebuilt < c.Model(model).Cost {
			return
		}
		s.Rebuilt -= c.Model(model).Cost
		c.addUnit(w.side, s.Capital, model, c.newPilot(guardSkills, model)).Guard = true
		c.tell(setOf(w.side), s.Capital, "The Home Guard replaces its %s.", model)
	}
	s.Rebuilt = 0
}
