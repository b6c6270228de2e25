package campaign

import (
	"cmp"
	"fmt"
	"slices"
)

// How far a side can strike, in parsecs. Within its own territory there is no limit.
const (
	AttackRange = 48
	RaidRange   = 128
)

// Move sends units, DropShips or both to another world: as a transfer, an invasion or a raid.
type Move struct {
	From  WorldID  `json:"from"`
	To    WorldID  `json:"to"`
	Units []UnitID `json:"units,omitempty"`
	Ships []ShipID `json:"ships,omitempty"`
	// Booty is what a raid is after. Any other move has none.
	Booty Booty `json:"booty,omitzero"`
}

// IsTransfer reports whether a move stays within a side's own territory.
func (c *Campaign) IsTransfer(side SideID, m *Move) bool {
	return m.Booty == NoRaid && c.Friendly(side, m.From) && c.Friendly(side, m.To)
}

// IsInvasion reports whether a move goes where a side has no spaceport, to take the world.
func (c *Campaign) IsInvasion(side SideID, m *Move) bool {
	return m.Booty == NoRaid && !c.Friendly(side, m.To) && c.Worlds[m.To].Owner() != side
}

// DescribeMove says what a move is, in a few words.
func (c *Campaign) DescribeMove(side SideID, m *Move) string {
	verb := "Move to"
	if m.Booty != NoRaid {
		verb = "Raid"
	} else if c.IsInvasion(side, m) {
		verb = "Invade"
	}
	return fmt.Sprintf("%s %s from %s", verb, c.Worlds[m.To].Name, c.Worlds[m.From].Name)
}

// hasOrders reports whether a side has told a unit to move.
func (c *Campaign) hasOrders(side SideID, id UnitID) bool {
	return slices.ContainsFunc(c.Sides[side].Moves, func(m Move) bool { return slices.Contains(m.Units, id) })
}

func (c *Campaign) shipHasOrders(side SideID, id ShipID) bool {
	return slices.ContainsFunc(c.Sides[side].Moves, func(m Move) bool { return slices.Contains(m.Ships, id) })
}

// FreeUnits lists those that could join a move, the strongest first.
func (c *Campaign) FreeUnits(side SideID, m *Move) []UnitID {
	return c.UnitsWhere(func(u *Unit) bool { return u.World == m.From && c.mayBoard(side, m, u) == nil })
}

// FreeShips lists those that could make a move, the largest first.
func (c *Campaign) FreeShips(side SideID, m *Move) []ShipID {
	return c.ShipsWhere(func(s *Ship) bool { return s.Side == side && c.maySail(side, m, s) == nil })
}

// PickShips is few enough of the free ships to carry a move's units, or all of them if they cannot.
// It keeps those that are already at the move's start.
func (c *Campaign) PickShips(side SideID, m *Move) []ShipID {
	ships := c.FreeShips(side, m)
	enough := func(ships []ShipID) bool {
		return len(c.Load(ships, m.Units)) == len(m.Units) && (m.Booty == NoRaid || c.Cubicles(ships) >= c.raidCubicles(side))
	}
	if !enough(ships) {
		return ships
	}
	for _, local := range [...]bool{false, true} {
		for _, id := range slices.Clone(ships) {
			without := slices.DeleteFunc(slices.Clone(ships), func(other ShipID) bool { return other == id })
			if (c.Ship(id).World == m.From) == local && enough(without) {
				ships = without
			}
		}
	}
	return ships
}

func (m Move) plan(c *Campaign, side SideID) (func(), error) {
	if err := c.MayTravel(side, &m); err != nil {
		return nil, err
	}
	for i, id := range m.Units {
		u := c.Unit(id)
		if u == nil || slices.Index(m.Units, id) < i {
			return nil, breach(Movement, "you have no such unit to move")
		}
		if err := c.mayBoard(side, &m, u); err != nil {
			return nil, err
		}
	}
	for i, id := range m.Ships {
		s := c.Ship(id)
		if s == nil || s.Side != side || slices.Index(m.Ships, id) < i {
			return nil, breach(DropShips, "you have no such DropShip")
		}
		if err := c.maySail(side, &m, s); err != nil {
			return nil, err
		}
	}
	m.Units = slices.Clone(m.Units)
	m.Ships = slices.Clone(m.Ships)
	return func() { c.Sides[side].Moves = append(c.Sides[side].Moves, m) }, c.checkLoad(side, &m)
}

// MayTravel says why a side may not make a move, whatever it sent, if it may not.
func (c *Campaign) MayTravel(side SideID, m *Move) error {
	switch {
	case c.Mustering():
		return breach(StartingForces, "nothing moves before the first turn")
	case !inRange(m.From, c.Worlds) || !inRange(m.To, c.Worlds) || m.From == m.To || m.Booty > SpareParts:
		return breach(Movement, "a move goes from one world to another")
	case c.Sides[side].Contract != nil:
		return breach(Contracts, "while you are under contract, %s plots your moves", c.Name(c.Banner(side)))
	case len(c.Worlds[m.To].Sites) == 0:
		return breach(Invasions, "nobody may land on %s", c.Worlds[m.To].Name)
	case m.Booty != NoRaid:
		return c.mayRaid(side, m)
	case c.Sides[side].Kind == Mercenary:
		return breach(Contracts, "mercenaries with no contract may raid, but take no worlds")
	case !c.IsTransfer(side, m) && c.Distance(m.From, m.To) > AttackRange:
		const wording = "%s is %d parsecs from %s, and a jump outside your own spaceports reaches %d"
		return breach(Movement, wording, c.Worlds[m.To].Name, c.Distance(m.From, m.To), c.Worlds[m.From].Name, AttackRange)
	}
	return nil
}

func (c *Campaign) mayBoard(side SideID, m *Move, u *Unit) error {
	attacks := m.Booty != NoRaid || c.IsInvasion(side, m)
	switch {
	case c.Banner(u.Side) != side || u.World != m.From:
		return breach(Movement, "you have no such unit on %s", c.Worlds[m.From].Name)
	case u.Guard:
		return breach(HomeGuard, "it never leaves the capital")
	case !c.Mobile(u):
		return breach(FixedDefenses, "they cannot be moved")
	case c.hasOrders(side, u.ID):
		return breach(Movement, "the %s already has orders", u.Model)
	case attacks && c.Unfit(u) != "":
		return breach(Invasions, "the %s cannot fight: %s", u.Model, c.Unfit(u))
	}
	return nil
}

func (c *Campaign) maySail(side SideID, m *Move, s *Ship) error {
	canFetch := c.IsTransfer(side, m) && c.Friendly(side, s.World)
	switch {
	case c.shipHasOrders(side, s.ID):
		return breach(DropShips, "each carries one load a turn, and that %s has its own", s.Class)
	case s.World != m.From && !canFetch:
		return breach(Movement, "a ship that leaves your territory must begin the turn on %s", c.Worlds[m.From].Name)
	case m.Booty != NoRaid && s.Class == Overlord:
		return breach(Raids, "an Overlord is too large for a raid")
	}
	return nil
}

func (c *Campaign) checkLoad(side SideID, m *Move) error {
	aboard := len(c.Load(m.Ships, m.Units))
	onlyGuns := !slices.ContainsFunc(m.Units, func(id UnitID) bool { return !c.Model(c.Unit(id).Model).IsArtillery })
	switch {
	case m.Booty != NoRaid && c.Cubicles(m.Ships) < c.raidCubicles(side):
		const wording = "a raid needs Unions and Leopards with %d cubicles in all, and these have %d"
		return breach(Raids, wording, c.raidCubicles(side), c.Cubicles(m.Ships))
	case aboard < len(m.Units) && len(m.Ships) == 0:
		return breach(DropShips, "no DropShip is free to carry them")
	case aboard < len(m.Units):
		return breach(DropShips, "these ships have room for %d of the %d units", aboard, len(m.Units))
	case len(m.Units)+len(m.Ships) == 0, onlyGuns && (m.Booty != NoRaid || c.IsInvasion(side, m)):
		return breach(Movement, "choose some units that can take the field")
	}
	return nil
}

// Recall takes a move back.
type Recall struct {
	Place int `json:"place"`
}

func (o Recall) plan(c *Campaign, side SideID) (func(), error) {
	s := &c.Sides[side]
	if !inRange(o.Place, s.Moves) {
		return nil, breach(Movement, "you have plotted no such move")
	}
	return func() { s.Moves = slices.Delete(s.Moves, o.Place, o.Place+1) }, nil
}

// DigIn is a standing order for a contested world: to hold what is held there, or else to attack each turn.
type DigIn struct {
	World WorldID `json:"world"`
	On    bool    `json:"on"`
}

func (o DigIn) plan(c *Campaign, side SideID) (func(), error) {
	if !inRange(o.World, c.Worlds) || !c.Worlds[o.World].HasFoothold(side) || !c.Worlds[o.World].Contested() {
		return nil, breach(Invasions, "you can dig in only on a world that you share with an enemy")
	}
	s := &c.Sides[side]
	return func() {
		s.DugIn = slices.DeleteFunc(s.DugIn, func(at WorldID) bool { return at == o.World })
		if o.On {
			s.DugIn = append(s.DugIn, o.World)
		}
	}, nil
}

// move carries out every side's moves at once. Raiders stay on the books of the world that they left.
func (c *Campaign) move() {
	c.sendRecruits()
	for _, side := range c.SideIDs() {
		for _, m := range c.Sides[side].Moves {
			m = c.asItNowStands(side, m)
			switch {
			case len(m.Units) == 0 && !c.IsTransfer(side, &m) && (m.Booty != NoRaid || c.IsInvasion(side, &m)):
				c.tell(setOf(side), m.From, "“%s” is called off: its units are no longer yours to send.", c.DescribeMove(side, &m))
			case m.Booty != NoRaid:
				c.launchRaid(side, m)
			default:
				c.land(side, m)
			}
		}
		c.Sides[side].Moves = nil
	}
}

// asItNowStands is a move without what has gone since it was plotted, as mercenaries do who break their contract.
func (c *Campaign) asItNowStands(side SideID, m Move) Move {
	m.Ships = slices.DeleteFunc(slices.Clone(m.Ships), func(id ShipID) bool { return c.Ship(id) == nil })
	m.Units = c.Load(m.Ships, slices.DeleteFunc(slices.Clone(m.Units), func(id UnitID) bool {
		u := c.Unit(id)
		return u == nil || u.World != m.From || c.Banner(u.Side) != side
	}))
	return m
}

func (c *Campaign) land(side SideID, m Move) {
	from, to := c.Worlds[m.From].Name, c.Worlds[m.To].Name
	for _, id := range m.Units {
		u := c.Unit(id)
		u.World = m.To
		u.Travelled = c.Distance(m.From, m.To) > AttackRange
	}
	for _, id := range m.Ships {
		c.Ship(id).World = m.To
	}
	ships := cmp.Or(c.DescribeShips(m.Ships), "their own transports")
	switch {
	case c.IsInvasion(side, &m):
		c.announce(m.To, "%s invades %s with %s.", c.Name(side), to, CountUnits(len(m.Units)))
	case len(m.Units) == 0:
		c.tell(setOf(side), m.To, "To %s, empty: %s.", to, ships)
	default:
		c.tell(setOf(side), m.To, "From %s to %s: %s, in %s.", from, to, CountUnits(len(m.Units)), ships)
	}
}

// EmptyFlight is the move that would send all of a side's idle ships on one world to another.
func (c *Campaign) EmptyFlight(side SideID, from, to WorldID) Move {
	m := Move{From: from, To: to}
	m.Ships = slices.DeleteFunc(c.FreeShips(side, &m), func(id ShipID) bool { return c.Ship(id).World != from })
	return m
}
