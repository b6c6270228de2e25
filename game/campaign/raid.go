package campaign

import (
	"slices"

	"mechduel/game/force"
	"mechduel/maps/names"
)

// Booty is what a raid is after.
type Booty uint8

// Ore lies at a resource center. A Stockpile and SpareParts, with any unfinished unit, are at a factory.
const (
	NoRaid Booty = iota
	Ore
	Stockpile
	SpareParts
)

var bootyNames = names.Of[Booty]{"nothing", "ore", "stockpile", "parts"}

func (b Booty) String() string { return bootyNames.Name(b) }

// MarshalText writes the booty's word.
func (b Booty) MarshalText() ([]byte, error) { return bootyNames.Text(b) }

// UnmarshalText reads the booty's word.
func (b *Booty) UnmarshalText(text []byte) error { return bootyNames.Parse(b, text) }

func (b Booty) site() SiteKind {
	if b == Ore {
		return ResourceCenter
	}
	return FactoryCity
}

// Raid is one that is under way. It is never written in place.
type Raid struct {
	Move
	// Victim held the site as the raid began.
	Victim SideID `json:"victim"`
	// Noticed is set by a 6 on the Raid Success Table: it may be caught on the way out.
	Noticed bool `json:"noticed,omitempty"`
	// Fought is set once it has had its one battle, and Won if it has got to the booty.
	Fought bool `json:"fought,omitempty"`
	Won    bool `json:"won,omitempty"`
}

func (r Raid) after(winner Role) *Raid {
	r.Fought = true
	r.Won = winner == Attacking
	return &r
}

func (r Raid) succeeded() *Raid { return r.after(Attacking) }

// RaidCaughtOdds is the chance, by the tables, that raiders are caught: a 1, or a 6 and then 4 to 6.
const RaidCaughtOdds = 1.0/6 + 1.0/6/2

// raidCubicles is the least room that a side's raid must have. Those that start with no such fleet need none.
func (c *Campaign) raidCubicles(side SideID) int {
	const forAHouse = 24
	if c.Sides[side].Kind == House {
		return forAHouse
	}
	return 0
}

func (c *Campaign) mayRaid(side SideID, m *Move) error {
	target := &c.Worlds[m.To]
	site := target.Site(m.Booty.site())
	switch {
	case !c.Friendly(side, m.From):
		return breach(Raids, "a raid sets out from a world where you hold the spaceport")
	case c.Distance(m.From, m.To) > RaidRange:
		const wording = "%s is %d parsecs from %s, and a raid reaches %d"
		return breach(Raids, wording, target.Name, c.Distance(m.From, m.To), c.Worlds[m.From].Name, RaidRange)
	case site == nil:
		return breach(Raids, "%s has no %s", target.Name, m.Booty.site())
	case site.Holder == side || site.Holder == Nobody:
		return breach(Raids, "no enemy holds that %s", site.Kind)
	}
	return nil
}

// Carry is what some raiders can take away: a tenth of its weight, for each 'Mech with two hands.
func (c *Campaign) Carry(units []UnitID) (tons Tons) {
	for _, id := range units {
		u := c.Unit(id)
		m := c.Sheet(u)
		if m.Design.IsMech() && c.Unfit(u) == "" && m.CanHoldClub() == "" {
			tons += Tons(m.Design.Tons).Percent(10)
		}
	}
	return tons
}

// launchRaid rolls on the Raid Success Table.
func (c *Campaign) launchRaid(side SideID, m Move) {
	const caughtBefore, noticed = 1, 6
	site := c.Worlds[m.To].Site(m.Booty.site())
	if site.Holder == side || site.Holder == Nobody {
		return // the judge has given it away
	}
	for _, id := range m.Units {
		c.Unit(id).Away = true
	}
	c.Tally.Raids++
	roll := c.Dice.Roll(1, "the Raid Success Table").Total()
	a := Assault{World: m.To, Attacker: side, Raid: &Raid{Move: m, Victim: site.Holder, Noticed: roll == noticed}}
	const wording = "%s raids %s's %s with %s, and rolls %d for success: %s."
	outcome := "it gets through"
	if roll == caughtBefore {
		outcome = "it is caught on the way in"
	}
	c.announce(m.To, wording, c.Name(side), c.Worlds[m.To].Name, site.Kind, CountUnits(len(m.Units)), roll, outcome)
	if roll == caughtBefore {
		c.catchRaiders(&a)
		return
	}
	c.Assaults = append(c.Assaults, a)
}

// raidersLeft lists those that are still their side's.
func (c *Campaign) raidersLeft(a *Assault) []UnitID {
	return slices.DeleteFunc(slices.Clone(a.Raid.Units), func(id UnitID) bool {
		return c.Unit(id) == nil || c.Banner(c.Unit(id).Side) != a.Attacker
	})
}

// catchRaiders rolls on the Combat Subtable, and returns the percentage of any booty that gets away.
// Every other unit and every other ship is lost, beginning with the second, so that somebody always gets home.
func (c *Campaign) catchRaiders(a *Assault) (kept int) {
	const mostForDestruction = 2
	roll := c.Dice.Roll(1, "the Combat Subtable").Total()
	victim := a.Raid.Victim
	destroyed := roll <= mostForDestruction || c.Fallen(victim)
	units := everyOther(c.raidersLeft(a))
	ships := everyOther(c.ShipsWhere(func(s *Ship) bool { return slices.Contains(a.Raid.Ships, s.ID) }))
	lost := CountUnits(len(units))
	if len(ships) > 0 {
		lost += " and " + c.DescribeShips(ships)
	}
	if destroyed {
		c.removeUnits(units...)
		c.removeShips(ships...)
		c.announce(a.World, "%s rolls %d on the Combat Subtable, and has %s destroyed.", c.Name(a.Attacker), roll, lost)
		return 50
	}
	for _, id := range units {
		c.takePrize(c.Unit(id), victim, a.World)
	}
	for _, id := range ships {
		c.Ship(id).Side = victim
		c.Ship(id).World = a.World
	}
	const wording = "%s rolls %d on the Combat Subtable, and surrenders %s to %s."
	c.announce(a.World, wording, c.Name(a.Attacker), roll, lost, c.Name(victim))
	return 0
}

func everyOther[T any](all []T) (some []T) {
	for i := 1; i < len(all); i += 2 {
		some = append(some, all[i])
	}
	return some
}

// finishRaid sees the raiders home, with whatever they can carry.
func (c *Campaign) finishRaid(a *Assault) {
	const mostForEscape = 3
	if c.Fallen(a.Attacker) {
		return
	}
	var room Tons
	if a.Raid.Won {
		room = c.Carry(c.raidersLeft(a))
	}
	kept := 100
	if a.Raid.Noticed {
		roll := c.Dice.Roll(1, "the raiders' escape").Total()
		c.announce(a.World, "%s's raiders are chased out, and roll %d: 1 to 3 escapes.", c.Name(a.Attacker), roll)
		if roll > mostForEscape {
			kept = c.catchRaiders(a)
		}
	}
	if room == 0 || kept == 0 {
		c.announce(a.World, "%s's raid on %s brings nothing home.", c.Name(a.Attacker), c.Worlds[a.World].Name)
		return
	}
	c.plunder(a, room, kept)
}

// plunder takes up to so many tons, of which some percentage gets home.
func (c *Campaign) plunder(a *Assault, room Tons, kept int) {
	site := c.Worlds[a.World].Site(a.Raid.Booty.site())
	var taken Tons
	what := "resources"
	if a.Raid.Booty == SpareParts {
		what = "parts"
		if kept == 100 {
			room -= c.stealUnfinished(a, room)
		}
		// A side's parts are shared evenly among its factory worlds.
		stores := &c.Sides[a.Raid.Victim].Stores
		cities := c.WorldsWhere(func(at WorldID) bool { return c.Worlds[at].Holds(a.Raid.Victim, FactoryCity) })
		taken = min(room, force.HalfTonsUp(float64(stores.Parts)/float64(max(1, len(cities)))))
		stores.Parts -= taken
		c.Sides[a.Attacker].Stores.Parts += taken.Percent(kept)
	} else {
		taken = min(room, site.Stock)
		site.Stock -= taken
		c.receive(a.Attacker, taken.Percent(kept))
	}
	const wording = "%s's raiders take %s of %s from %s, and bring %s home."
	c.announce(a.World, wording, c.Name(a.Attacker), taken, what, c.Worlds[a.World].Name, taken.Percent(kept))
}

// stealUnfinished takes an unfinished unit that the raiders can lift and finish, and returns its weight so far.
func (c *Campaign) stealUnfinished(a *Assault, room Tons) Tons {
	for i := range c.Factories {
		f := &c.Factories[i]
		liftable := func(j Job) bool {
			return j.Product == NewUnit && j.Done > 0 && j.Done <= room && c.Model(j.Model).NeedsPilot()
		}
		place := slices.IndexFunc(f.Queue, liftable)
		home := c.factoryFor(a.Attacker, f.Kind)
		if f.World != a.World || place < 0 || home == nil || home.World == f.World {
			continue
		}
		job := f.Queue[place]
		f.Queue[place].Done = 0
		job.makeSingle()
		home.Queue = slices.Insert(home.Queue, 0, job)
		c.announce(a.World, "%s's raiders carry off an unfinished %s.", c.Name(a.Attacker), job.Model)
		return job.Done
	}
	return 0
}

// factoryFor is a side's first of some kind, or nil.
func (c *Campaign) factoryFor(side SideID, kind FactoryKind) *Factory {
	for i := range c.Factories {
		if f := &c.Factories[i]; f.Owner == side && f.Kind == kind {
			return f
		}
	}
	return nil
}
