package campaign

import (
	"cmp"
	"slices"
)

// Income is what a side's resource centers yield in a turn.
func (c *Campaign) Income(side SideID) (tons Tons) {
	for i := range c.Worlds {
		if c.Worlds[i].Holds(side, ResourceCenter) {
			tons += c.Worlds[i].Yield
		}
	}
	return tons
}

// mine has each resource center yield. What it yields lies there until shipping, where raiders can get at it.
func (c *Campaign) mine() {
	for i := range c.Worlds {
		if center := c.Worlds[i].Site(ResourceCenter); center != nil && center.Works(c.Turn) {
			center.Stock += c.Worlds[i].Yield
		}
	}
}

// stockpiles lists all of a side's, the largest first.
func (c *Campaign) stockpiles(side SideID) []*Tons {
	piles := []*Tons{&c.Sides[side].Treasury}
	for i := range c.Worlds {
		for j := range c.Worlds[i].Sites {
			if site := &c.Worlds[i].Sites[j]; site.Holder == side {
				piles = append(piles, &site.Stock)
			}
		}
	}
	slices.SortStableFunc(piles, func(a, b *Tons) int { return cmp.Compare(*b, *a) })
	return piles
}

// Wealth is all the resources that a side has.
func (c *Campaign) Wealth(side SideID) (tons Tons) {
	for _, pile := range c.stockpiles(side) {
		tons += *pile
	}
	return tons
}

func (c *Campaign) canAfford(side SideID, tons Tons) error {
	if !tons.Valid() || tons > c.Wealth(side) {
		return breach(Resources, "you have %s in all", c.Wealth(side))
	}
	return nil
}

// pay moves resources that one side can afford to another.
func (c *Campaign) pay(from, to SideID, tons Tons) {
	owed := tons
	for _, pile := range c.stockpiles(from) {
		taken := min(owed, *pile)
		*pile -= taken
		owed -= taken
	}
	c.receive(to, tons)
}

// receive puts resources in a side's depot.
func (c *Campaign) receive(side SideID, tons Tons) {
	s := &c.Sides[side]
	for _, at := range [...]WorldID{s.Depot, s.Capital} {
		if c.Worlds[at].Holds(side, FactoryCity) {
			c.Worlds[at].Site(FactoryCity).Stock += tons
			return
		}
	}
	s.Treasury += tons
}

func (c *Campaign) ship() {
	for _, side := range c.Standing() {
		if c.Sides[side].Kind == Mercenary {
			continue
		}
		stuck := c.shipFor(side, 1)
		c.tell(setOf(side), NoWorld, "Your factories are supplied. You have %s of resources in all.", c.Wealth(side))
		if stuck > 0 {
			c.tell(setOf(side), NoWorld, "%s cannot be shipped, for want of a spaceport.", stuck)
		}
	}
}

// shipFor gives each factory what it is allotted for so many turns, DropShip factories last, and sends the rest to the
// depot. It returns the tons that could not leave their resource centers.
func (c *Campaign) shipFor(side SideID, turns Tons) (stuck Tons) {
	// A factory that was captured this turn can take nothing in until the next.
	receives := func(w *World) bool {
		return w.Holds(side, FactoryCity) && (c.Mustering() || w.Site(FactoryCity).Taken != c.Turn)
	}
	ports := c.WorldsWhere(func(at WorldID) bool { return receives(&c.Worlds[at]) && c.Friendly(side, at) })
	var cargo Tons
	for i := range c.Worlds {
		w := &c.Worlds[i]
		for j := range w.Sites {
			site := &w.Sites[j]
			var tons Tons
			if site.Holder == side {
				tons, site.Stock = site.Stock, 0
			}
			switch {
			case len(ports) > 0 && w.Holds(side, Spaceport):
				cargo += tons
			case receives(w):
				w.Site(FactoryCity).Stock += tons
			default:
				site.Stock += tons
				stuck += tons
			}
		}
	}
	for _, id := range c.FactoriesOf(side) {
		if f := &c.Factories[id]; slices.Contains(ports, f.World) {
			load := min(cargo, turns*f.Allotted())
			*c.stockpile(f) += load
			cargo -= load
		}
	}
	if len(ports) > 0 {
		depot := ports[max(0, slices.Index(ports, c.Sides[side].Depot))]
		c.Worlds[depot].Site(FactoryCity).Stock += cargo
	}
	return stuck
}

// SetDepot names the factory world where spare resources are stockpiled.
type SetDepot struct {
	World WorldID `json:"world"`
}

func (o SetDepot) plan(c *Campaign, side SideID) (func(), error) {
	if !inRange(o.World, c.Worlds) || !c.Worlds[o.World].Holds(side, FactoryCity) {
		return nil, breach(Resources, "a stockpile must be at one of your factories")
	}
	return func() { c.Sides[side].Depot = o.World }, nil
}

// Gift hands another side some resources, a unit, or the plans of a House's own chassis.
type Gift struct {
	To      SideID `json:"to"`
	Tons    Tons   `json:"tons,omitempty"`
	Unit    UnitID `json:"unit,omitempty"`
	Chassis string `json:"chassis,omitempty"`
}

func (o Gift) plan(c *Campaign, side SideID) (func(), error) {
	if err := c.mayDealWith(side, o.To); err != nil {
		return nil, err
	}
	handing := func(what string, do func()) func() {
		return func() {
			do()
			c.tell(setOf(side, o.To), NoWorld, "%s gives %s %s.", c.Name(side), c.Name(o.To), what)
		}
	}
	switch {
	case o.Chassis != "":
		return handing("the plans of the "+o.Chassis, func() { c.teach(o.To, o.Chassis) }), c.maySell(side, o.To, o.Chassis)
	case o.Unit == 0 && o.Tons == 0:
		return nil, breach(Resources, "there is nothing in that gift")
	case o.Unit == 0:
		return handing(o.Tons.String(), func() { c.pay(side, o.To, o.Tons) }), c.canAfford(side, o.Tons)
	}
	u, err := c.spareUnit(side, o.Unit)
	switch {
	case err != nil:
		return nil, err
	case c.Sides[o.To].Contract == nil || c.Banner(o.To) != side || !c.Mobile(u) || u.Prize != NotAPrize:
		return nil, breach(Contracts, "a House may pay only its own mercenaries in units, and only those that it can move")
	}
	return handing("a unit: "+u.Model, func() { u.Side = o.To }), nil
}

func (c *Campaign) mayDealWith(side, other SideID) error {
	switch {
	case c.Mustering():
		return breach(StartingForces, "there are no dealings before the first turn")
	case !inRange(other, c.Sides) || other == side || c.Fallen(other):
		return breach(Contracts, "there is no such other side")
	}
	return nil
}
