package campaign

import (
	"slices"

	"mechduel/maps/names"
	"mechduel/rules"
)

// ShipClass is a class of DropShip.
type ShipClass uint8

// The classes. The Oreship is the short campaign's converted Leopard, which cannot carry 'Mechs.
const (
	Leopard ShipClass = iota
	Union
	Overlord
	Oreship
	shipClasses
)

var shipNames = names.Of[ShipClass]{"Leopard", "Union", "Overlord", "Oreship"}

func (k ShipClass) String() string { return shipNames.Name(k) }

// MarshalText writes the class's name.
func (k ShipClass) MarshalText() ([]byte, error) { return shipNames.Text(k) }

// UnmarshalText reads the class's name.
func (k *ShipClass) UnmarshalText(text []byte) error { return shipNames.Parse(k, text) }

// Cost is the tons that it takes to build.
func (k ShipClass) Cost() Tons { return [shipClasses]Tons{1700, 3500, 9700, 1700}[k] }

// Cubicles is how many 'Mechs or heavy vehicles it carries.
func (k ShipClass) Cubicles() int { return [shipClasses]int{4, 12, 36, 4}[k] }

// fighterBays is how many VTOLs it carries besides.
func (k ShipClass) fighterBays() int { return [shipClasses]int{2, 2, 6, 0}[k] }

// ShipID tells a DropShip from all others.
type ShipID int

// Ship is a DropShip. It carries, and does not fight.
type Ship struct {
	ID    ShipID    `json:"id"`
	Class ShipClass `json:"class"`
	Side  SideID    `json:"side"`
	World WorldID   `json:"world"`
}

// Ship finds one. It is nil if there is none such, and good only until a ship is added or removed.
func (c *Campaign) Ship(id ShipID) *Ship {
	if i := slices.IndexFunc(c.Ships, func(s Ship) bool { return s.ID == id }); i >= 0 {
		return &c.Ships[i]
	}
	return nil
}

// ShipsWhere lists those that pass a test, the largest first.
func (c *Campaign) ShipsWhere(test func(*Ship) bool) (ids []ShipID) {
	for i := range c.Ships {
		if test(&c.Ships[i]) {
			ids = append(ids, c.Ships[i].ID)
		}
	}
	slices.SortStableFunc(ids, func(a, b ShipID) int { return c.Ship(b).Class.Cubicles() - c.Ship(a).Class.Cubicles() })
	return ids
}

func (c *Campaign) addShips(side SideID, at WorldID, classes ...ShipClass) {
	for _, class := range classes {
		c.Ships = append(c.Ships, Ship{ID: ShipID(c.nextSerial()), Class: class, Side: side, World: at})
	}
}

func (c *Campaign) removeShips(ids ...ShipID) {
	c.Ships = slices.DeleteFunc(c.Ships, func(s Ship) bool { return slices.Contains(ids, s.ID) })
}

// Cubicles is how many some ships have together.
func (c *Campaign) Cubicles(ships []ShipID) (count int) {
	for _, id := range ships {
		count += c.Ship(id).Class.Cubicles()
	}
	return count
}

// DescribeShips sums some up: "Overlord, 2 Leopard".
func (c *Campaign) DescribeShips(ships []ShipID) string {
	var classes []string
	for _, id := range ships {
		classes = append(classes, c.Ship(id).Class.String())
	}
	return listed(classes)
}

// hold is the room left in some ships. Two light vehicles share a cubicle, so it is counted in halves.
type hold struct{ halves, mechs, fighterBays int }

func (c *Campaign) holdOf(ships []ShipID) (h hold) {
	for _, id := range ships {
		class := c.Ship(id).Class
		h.halves += 2 * class.Cubicles()
		h.fighterBays += class.fighterBays()
		if class != Oreship {
			h.mechs += class.Cubicles()
		}
	}
	return h
}

// stow reports whether a unit fits, and takes its room if it does.
func (h *hold) stow(m *Model) bool {
	const heaviestToShare = 50
	halves := 2
	if !m.IsMech() && m.Tons <= heaviestToShare {
		halves = 1
	}
	switch {
	case m.Motion == rules.VTOL && h.fighterBays > 0:
		h.fighterBays--
		return true
	case halves > h.halves || m.IsMech() && h.mechs == 0:
		return false
	case m.IsMech():
		h.mechs--
	}
	h.halves -= halves
	return true
}

// Load is as many of some units as some ships can carry, taken in order. Mercenaries have transports of their own.
func (c *Campaign) Load(ships []ShipID, units []UnitID) (aboard []UnitID) {
	h := c.holdOf(ships)
	for _, id := range units {
		if u := c.Unit(id); c.Sides[u.Side].Kind == Mercenary || h.stow(c.Model(u.Model)) {
			aboard = append(aboard, id)
		}
	}
	return aboard
}
