package campaign

import (
	"cmp"
	"slices"

	"mechduel/game/force"
	"mechduel/rules"
)

// UnitID tells a unit from all others.
type UnitID int

// Unit is a 'Mech, a vehicle, a platoon or a lot of fixed defenses.
type Unit struct {
	ID    UnitID  `json:"id"`
	Side  SideID  `json:"side"`
	World WorldID `json:"world"`
	Model string  `json:"model"`
	// Pilot is zero for a platoon, for defenses and for a wreck that has lost its own.
	Pilot Pilot `json:"pilot,omitzero"`
	// Guard is set for one of a Home Guard.
	Guard bool `json:"guard,omitempty"`

	// Damage is its record sheet, or nil if it is whole. It is never written in place.
	Damage *rules.Mech `json:"damage,omitempty"`
	// Rolled is set once repairs have been tried. Bill is then what must be replaced.
	Rolled bool             `json:"rolled,omitempty"`
	Bill   []force.Breakage `json:"bill,omitempty"`
	// Prize is what is to become of one that has been captured. One that is kept is a prize until its bill is paid.
	Prize Fate `json:"prize,omitempty"`

	// Away keeps it out of this turn's fighting for its world, and Travelled out of the attack.
	Away      bool `json:"away,omitempty"`
	Travelled bool `json:"travelled,omitempty"`
}

// Unit finds one. It is nil if there is none such, and good only until a unit is added or removed.
func (c *Campaign) Unit(id UnitID) *Unit {
	i, found := slices.BinarySearchFunc(c.Units, id, func(u Unit, id UnitID) int { return cmp.Compare(u.ID, id) })
	if !found {
		return nil
	}
	return &c.Units[i]
}

// UnitsWhere lists those that pass a test, the strongest first.
func (c *Campaign) UnitsWhere(test func(*Unit) bool) (ids []UnitID) {
	strengths := map[UnitID]int{}
	for i := range c.Units {
		if u := &c.Units[i]; test(u) {
			ids = append(ids, u.ID)
			strengths[u.ID] = c.Strength(u)
		}
	}
	slices.SortStableFunc(ids, func(a, b UnitID) int { return strengths[b] - strengths[a] })
	return ids
}

// Garrison lists the units on a world that fight for a side, the strongest first.
func (c *Campaign) Garrison(side SideID, at WorldID) []UnitID {
	return c.UnitsWhere(func(u *Unit) bool { return u.World == at && c.Banner(u.Side) == side })
}

func (c *Campaign) addUnit(side SideID, at WorldID, model string, p Pilot) *Unit {
	c.Units = append(c.Units, Unit{ID: UnitID(c.nextSerial()), Side: side, World: at, Model: model, Pilot: p})
	return &c.Units[len(c.Units)-1]
}

func (c *Campaign) removeUnits(ids ...UnitID) {
	gone := func(id UnitID) bool { return slices.Contains(ids, id) }
	c.Units = slices.DeleteFunc(c.Units, func(u Unit) bool { return gone(u.ID) })
	// Mercenaries may scrap a unit that their employer has given orders to.
	for _, s := range c.Sides {
		for i, m := range s.Moves {
			s.Moves[i].Units = slices.DeleteFunc(slices.Clone(m.Units), gone)
		}
	}
}

// renew leaves a unit whole, and its side's own.
func (u *Unit) renew() {
	*u = Unit{ID: u.ID, Side: u.Side, World: u.World, Model: u.Model, Pilot: u.Pilot, Guard: u.Guard, Away: u.Away}
}

// Skills is those of its pilot, or of the troops that have none.
func (u *Unit) Skills() Skills {
	if u.Pilot.ID == 0 {
		return Recruit()
	}
	return u.Pilot.Skills
}

// Sheet is a unit's record sheet as it now stands.
func (c *Campaign) Sheet(u *Unit) rules.Mech {
	if u.Damage == nil {
		return rules.NewMech(c.Model(u.Model).Design, u.Skills().crew())
	}
	m := u.Damage.Clone()
	m.Pilot = u.Skills().crew()
	m.Pilot.Hits = u.Damage.Pilot.Hits
	return m
}

// Unfit says why a unit cannot fight, or is empty.
func (c *Campaign) Unfit(u *Unit) string {
	m := c.Model(u.Model)
	switch {
	case u.Prize != NotAPrize:
		return "captured, and not yet ours"
	case u.Pilot.ID == 0 && m.NeedsPilot():
		return "no pilot"
	case u.Damage == nil:
		return ""
	case u.Damage.WreckedBy() != rules.NoReason:
		return "a wreck"
	case !m.IsDefense() && !canMove(u.Damage):
		return "cannot move"
	case !m.IsArtillery && u.Damage.Helpless():
		return "cannot attack"
	}
	return ""
}

func canMove(m *rules.Mech) bool { return m.WalkMP() > 0 && m.CanStand() == nil }

// Mobile reports whether a unit may ever leave its post.
func (c *Campaign) Mobile(u *Unit) bool { return !u.Guard && !c.Model(u.Model).IsDefense() }

// Intact is the percentage of a unit's armor and structure that it has left.
func (u *Unit) Intact() int {
	if u.Damage == nil {
		return 100
	}
	return 100 * u.Damage.Points() / u.Damage.Design.Points()
}

// Strength is a unit's Battle Value with its pilot, less its damage. It is 0 for one that cannot fight.
func (c *Campaign) Strength(u *Unit) int {
	if c.Unfit(u) != "" {
		return 0
	}
	return c.Model(u.Model).Value(u.Skills()) * u.Intact() / 100
}

// StrengthOf is that of some units together.
func (c *Campaign) StrengthOf(ids []UnitID) (total int) {
	for _, id := range ids {
		total += c.Strength(c.Unit(id))
	}
	return total
}

// ownUnit is one that a side may refit, give away or break up.
func (c *Campaign) ownUnit(side SideID, id UnitID) (*Unit, error) {
	u := c.Unit(id)
	if u == nil || u.Side != side {
		return nil, breach(TurnSequence, "that is not one of your own units")
	}
	return u, nil
}

// spareUnit is an ownUnit that can be done without.
func (c *Campaign) spareUnit(side SideID, id UnitID) (*Unit, error) {
	u, err := c.ownUnit(side, id)
	switch {
	case err != nil:
		return nil, err
	case u.Guard:
		return nil, breach(HomeGuard, "it stays as it is, at the capital")
	case c.hasOrders(side, id):
		return nil, breach(Movement, "the %s has orders to move: recall it first", u.Model)
	}
	return u, nil
}

// Combine brings a platoon up to strength from another of its type, which is disbanded if that takes all it has.
type Combine struct {
	Into UnitID `json:"into"`
	From UnitID `json:"from"`
}

func (o Combine) plan(c *Campaign, side SideID) (func(), error) {
	into, err := c.ownUnit(side, o.Into)
	if err != nil {
		return nil, err
	}
	from, err := c.spareUnit(side, o.From)
	switch {
	case err != nil:
		return nil, err
	case c.Model(into.Model).Kind != rules.InfantryKind || into.Model != from.Model || into == from:
		return nil, breach(Infantry, "only two platoons of the same type can be combined")
	case into.World != from.World || into.Damage == nil || from.Damage == nil:
		return nil, breach(Infantry, "both must be under strength, and on the same world")
	}
	return func() {
		filled, drained := c.Sheet(into), c.Sheet(from)
		joining := int16(min(filled.Design.Troopers-filled.Strength(), drained.Strength()))
		filled.Structure[rules.Troopers] += joining
		drained.Structure[rules.Troopers] -= joining
		c.keepDamage(into, &filled)
		c.keepDamage(from, &drained)
		if drained.Strength() == 0 {
			c.removeUnits(o.From)
		}
	}, nil
}

// keepDamage gives a unit the lasting part of what a record sheet shows. Its repairs must then be rolled for afresh.
func (c *Campaign) keepDamage(u *Unit, after *rules.Mech) {
	m := rules.NewMech(c.Model(u.Model).Design, rules.DefaultPilot())
	m.Pilot.Hits = min(after.Pilot.Hits, rules.PilotDead-1)
	m.Armor = after.Armor
	m.RearArmor = after.RearArmor
	m.Structure = after.Structure
	m.Hits = after.Hits
	m.AfterHip = after.AfterHip
	m.Lost = after.Lost
	m.Flooded = after.Flooded
	m.Hull = after.Hull
	m.Hull.Stunned = 0
	m.Hull.Overturned = false
	for i := range m.Weapons {
		m.Weapons[i].Disabled = after.Weapons[i].Disabled
	}
	for i := range m.Ammo {
		m.Ammo[i].Shots = after.Ammo[i].Shots
	}
	u.Damage = &m
	u.Rolled = false
	u.Bill = nil
	if isWhole(&m) {
		u.Damage = nil
	}
}

func isWhole(m *rules.Mech) bool {
	work := force.ToOverhaul(m)
	unharmed := work.Armor+work.Structure+work.Parts == 0 && m.Hull == rules.Hull{}
	return unharmed && force.ToReload(m) == 0 && m.Pilot.Hits == 0
}

// DescribeUnits sums some up: "Atlas AS7-D, 2 Locust LCT-1V".
func (c *Campaign) DescribeUnits(ids []UnitID) string {
	var models []string
	for _, id := range ids {
		models = append(models, c.Unit(id).Model)
	}
	return listed(models)
}
