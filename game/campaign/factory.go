package campaign

import (
	"fmt"
	"math"

	"mechduel/maps/names"
)

// FactoryKind is what a factory builds.
type FactoryKind uint8

// The kinds. The vehicle factory also raises infantry and makes fixed defenses.
const (
	AssaultFactory FactoryKind = iota
	HeavyFactory
	MediumFactory
	LightFactory
	VehicleFactory
	Shipyard
	FactoryKinds
)

var factoryKindNames = names.Of[FactoryKind]{
	"assault 'Mech", "heavy 'Mech", "medium 'Mech", "light 'Mech", "vehicle", "DropShip",
}

func (k FactoryKind) String() string { return factoryKindNames.Name(k) }

// MarshalText writes the kind's words.
func (k FactoryKind) MarshalText() ([]byte, error) { return factoryKindNames.Text(k) }

// UnmarshalText reads the kind's words.
func (k *FactoryKind) UnmarshalText(text []byte) error { return factoryKindNames.Parse(k, text) }

// UsualCapacity is that of one that has not been expanded.
func (k FactoryKind) UsualCapacity() Tons {
	return [FactoryKinds]Tons{100, 100, 120, 100, 125, 1000}[k]
}

// FactoryID is a factory's place among a campaign's.
type FactoryID int

// Factory is a production facility.
type Factory struct {
	Kind  FactoryKind `json:"kind"`
	World WorldID     `json:"world"`
	Owner SideID      `json:"owner"`
	// Capacity is the tons that it can work in a turn, and Idle how many of those it is not to be given.
	Capacity Tons  `json:"capacity"`
	Idle     Tons  `json:"idle,omitempty"`
	Queue    []Job `json:"queue,omitempty"`
}

// The shares of a factory's capacity, in percent, that some kinds of work may take.
const (
	modifiedShare  = 10
	expansionShare = 10
	exoticShare    = 40
)

// Allotted is the most resources that it may use in a turn.
func (f *Factory) Allotted() Tons { return max(0, f.Capacity-f.Idle) }

// MostInvestment is the most that it may put into expansion in a turn.
func (f *Factory) MostInvestment() Tons { return f.Capacity.Percent(expansionShare) }

// mostVehicles is one for each 25 tons of capacity, or part of that.
func (f *Factory) mostVehicles() int {
	const tonsForEach = 25
	return int(math.Ceil(float64(f.Capacity) / tonsForEach))
}

// Limits says in words what, besides its capacity, holds a factory back.
func (f *Factory) Limits() string {
	modified := fmt.Sprintf("%s a turn on modified units.", f.Capacity.Percent(modifiedShare))
	switch f.Kind {
	case Shipyard:
		return "A ship takes several turns. Spare capacity can make parts and ammunition."
	case LightFactory:
		return "At most two of a model, and " + modified
	case VehicleFactory:
		const wording = "At most %d vehicles, %s on fusion engines, hovercraft and VTOLs, and %s"
		return fmt.Sprintf(wording, f.mostVehicles(), f.Capacity.Percent(exoticShare), modified)
	}
	return "At most " + modified
}

// FactoriesOf lists a side's, in the order that they draw on resources.
func (c *Campaign) FactoriesOf(side SideID) (ids []FactoryID) {
	for _, yards := range [...]bool{false, true} {
		for i := range c.Factories {
			if f := &c.Factories[i]; f.Owner == side && (f.Kind == Shipyard) == yards {
				ids = append(ids, FactoryID(i))
			}
		}
	}
	return ids
}

// factoryAt is a world's of some kind, or nil.
func (c *Campaign) factoryAt(at WorldID, kind FactoryKind) *Factory {
	for i := range c.Factories {
		if f := &c.Factories[i]; f.World == at && f.Kind == kind {
			return f
		}
	}
	return nil
}

func (c *Campaign) addFactory(side SideID, at WorldID, kind FactoryKind, capacity Tons) {
	c.Worlds[at].industrialise(side)
	c.Factories = append(c.Factories, Factory{Kind: kind, World: at, Owner: side, Capacity: capacity})
}

// stockpile is the resources that a factory draws on.
func (c *Campaign) stockpile(f *Factory) *Tons {
	if city := c.Worlds[f.World].Site(FactoryCity); city != nil {
		return &city.Stock
	}
	return &c.Sides[f.Owner].Treasury
}

// Stockpile is the resources that a factory shares with the others on its world.
func (c *Campaign) Stockpile(f *Factory) Tons { return *c.stockpile(f) }

// Working reports whether a factory builds this turn. One that has just been captured does not.
func (c *Campaign) Working(f *Factory) bool {
	city := c.Worlds[f.World].Site(FactoryCity)
	return city == nil || city.Works(c.Turn)
}

// Room is the most that a factory may work this turn, if it has the resources.
func (c *Campaign) Room(f *Factory) Tons {
	switch {
	case !c.Working(f):
		return 0
	case c.Mustering():
		return f.Allotted() * Tons(c.buildup(f.Owner))
	}
	return f.Allotted()
}

func (c *Campaign) ownFactory(side SideID, id FactoryID) (*Factory, error) {
	if !inRange(id, c.Factories) || c.Factories[id].Owner != side {
		return nil, breach(Production, "that is not one of your factories")
	}
	return &c.Factories[id], nil
}

// Allot says how many tons of resources a factory is given each turn.
type Allot struct {
	Factory FactoryID `json:"factory"`
	Tons    Tons      `json:"tons"`
}

func (o Allot) plan(c *Campaign, side SideID) (func(), error) {
	f, err := c.ownFactory(side, o.Factory)
	if err != nil {
		return nil, err
	}
	if !o.Tons.Valid() || o.Tons > f.Capacity {
		return nil, breach(Production, "this factory can work up to %s a turn", f.Capacity)
	}
	return func() { f.Idle = f.Capacity - o.Tons }, nil
}
