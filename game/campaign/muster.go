package campaign

import (
	"math/rand/v2"
	"slices"
)

// What the sides start with.

// mercenaryTons is the weight of a mercenary's starting forces.
const mercenaryTons Tons = 1600

// mercenaryBuildup is how many turns a mercenary's starting forces are built over.
const mercenaryBuildup = 4

// buildup is how many turns of work a side's factories do for its starting forces.
func (c *Campaign) buildup(side SideID) int {
	if c.Sides[side].Kind == House {
		return c.Terms.Buildup
	}
	return mercenaryBuildup
}

// ModifiedAllowance is how many modified units a factory may build for a side's starting forces.
func (c *Campaign) ModifiedAllowance(side SideID, kind FactoryKind) int {
	allowances := [FactoryKinds]struct{ house, mercenary int }{
		AssaultFactory: {house: 2, mercenary: 1},
		HeavyFactory:   {house: 2, mercenary: 1},
		MediumFactory:  {house: 4, mercenary: 1},
		LightFactory:   {house: 8, mercenary: 2},
		VehicleFactory: {house: 8, mercenary: 2},
	}
	if c.Sides[side].Kind == House {
		return allowances[kind].house
	}
	return allowances[kind].mercenary
}

// endow gives a side the resources for its starting forces, and all that it gets for nothing.
func (c *Campaign) endow(side SideID) {
	s := &c.Sides[side]
	switch s.Kind {
	case Mercenary:
		s.Treasury = mercenaryTons
	case Company:
		c.receive(side, mercenaryTons)
		c.addShips(side, s.Capital, Leopard, Leopard, Oreship)
	default:
		turns := Tons(c.buildup(side))
		c.receive(side, turns*c.Income(side))
		c.shipFor(side, turns)
		c.addShips(side, s.Capital, Overlord, Union, Leopard, Leopard)
		c.raiseGuard(side)
		c.fortify(side)
	}
}

// freeDefensesOn is how many lots of fixed defenses a world starts with. So many never count toward stacking.
func (c *Campaign) freeDefensesOn(at WorldID) int {
	switch {
	case c.Terms.Short:
		return 0
	case c.IsCapital(at):
		return 2
	}
	return 1
}

func (c *Campaign) fortify(side SideID) {
	posts := [...]string{"Gun Post", "Missile Post"}
	for _, at := range c.WorldsOf(side) {
		for _, post := range posts[:c.freeDefensesOn(at)] {
			c.addUnit(side, at, post, Pilot{})
		}
	}
}

// guardWeights is those of a Home Guard's twelve 'Mechs, which come to 400 tons. The first is its commander's.
var guardWeights = [...]int{50, 50, 45, 45, 35, 35, 30, 30, 20, 20, 20, 20}

func (c *Campaign) raiseGuard(side SideID) {
	lots := rand.New(rand.NewPCG(c.ID, uint64(side)))
	choices := slices.Concat(c.Catalog(side, MediumFactory), c.Catalog(side, LightFactory))
	s := &c.Sides[side]
	for i, tons := range guardWeights {
		unsuited := func(m *Model) bool { return m.Tons != tons || !c.Knows(side, m) }
		fitting := slices.DeleteFunc(slices.Clone(choices), unsuited)
		model := fitting[lots.IntN(len(fitting))].Name()
		s.Guard = append(s.Guard, model)
		skills := guardSkills
		if i == 0 {
			skills = Skills{Gunnery: EliteSkill, Piloting: EliteSkill}
		}
		c.addUnit(side, s.Capital, model, c.newPilot(skills, model)).Guard = true
	}
}

var guardSkills = Skills{Gunnery: 3, Piloting: 3}

// deploy seats each side's leaders, spreads its starting forces over its worlds, and stocks it for the first turn.
func (c *Campaign) deploy() {
	for _, side := range c.SideIDs() {
		field := c.UnitsWhere(func(u *Unit) bool { return u.Side == side && c.Mobile(u) })
		c.seatLeaders(side, field)
		if c.Sides[side].Kind == House {
			c.spread(side, field)
		}
		// The first turn's factories work on what was mined in the last turn before it.
		c.receive(side, c.Income(side))
		c.shipFor(side, 1)
	}
}

// seatLeaders puts them in the side's strongest 'Mechs.
func (c *Campaign) seatLeaders(side SideID, field []UnitID) {
	mechs := slices.DeleteFunc(slices.Clone(field), func(id UnitID) bool { return !c.Model(c.Unit(id).Model).IsMech() })
	leaders := []int{1, 2}
	if c.Sides[side].Kind == House {
		leaders = []int{0, 1, 2}
	}
	for i, skill := range leaders {
		leader := c.newPilot(Skills{Gunnery: skill, Piloting: skill}, "")
		if i >= len(mechs) {
			c.Sides[side].Reserve = append(c.Sides[side].Reserve, leader)
			continue
		}
		u := c.Unit(mechs[i])
		c.dismount(u, Nobody)
		u.Pilot = c.Seated(leader, u.Model)
	}
}

// spread deals units out: most to the borders, and most of all to the richest world there, where the fleet waits.
func (c *Campaign) spread(side SideID, field []UnitID) {
	const borderShare, stagingShare = 3, 4
	var posts, border []WorldID
	for _, at := range c.WorldsOf(side) {
		posts = append(posts, at)
		if len(c.Targets(side, at)) > 0 {
			border = append(border, at)
		}
	}
	if len(border) == 0 {
		return
	}
	staging := slices.MaxFunc(border, func(a, b WorldID) int { return int(c.Worlds[a].Yield - c.Worlds[b].Yield) })
	posts = slices.Concat(posts, slices.Repeat(border, borderShare-1))
	for i := range stagingShare {
		posts = slices.Insert(posts, i*len(posts)/stagingShare, staging)
	}
	for i, id := range field {
		c.Unit(id).World = posts[i%len(posts)]
	}
	for i := range c.Ships {
		if c.Ships[i].Side == side {
			c.Ships[i].World = staging
		}
	}
}
