package maps

import (
	"math/bits"
	"slices"

	"mechduel/maps/names"
)

// Terrain is what fills a hex.
type Terrain uint8

// The kinds of terrain. Stands is everything outside the arena.
const (
	Stands Terrain = iota
	Clear
	Rough
	Rubble
	Pavement
	LightWoods
	HeavyWoods
	Water
	Building
	Wall
	Pylon
	Rock
	Masonry
	Tank
	Machinery
	Obstruction
	Wreckage
	Pit
	Elevator
	PressureTank
	Silo
	Warehouse
	Crates
	Girders
)

// CrateCF is the damage that one crate takes. A stack's CF is that of all its crates.
const CrateCF = 5

var terrainNames = names.Of[Terrain]{
	"stands", "clear", "rough", "rubble", "pavement", "light woods", "heavy woods", "water", "building", "wall", "pylon",
	"rock", "masonry", "tank", "machinery", "obstruction", "wreckage", "pit", "elevator",
	"pressure tank", "silo", "warehouse", "crates", "girders",
}

func (t Terrain) String() string { return terrainNames.Name(t) }

// Mark is what is printed or laid on a tunnel's floor.
type Mark uint8

// A Symbol may prove obstructed, and a Dragon mined or a pit. Either is Cleared once it has not.
const (
	Unmarked Mark = iota
	Symbol
	Dragon
	Cleared
	// Oil is a slick, and Launch a ramp for stunt drivers to jump from.
	Oil
	Launch
)

// IsStuntPiece reports whether the hex has an oil slick or a ramp to jump from.
func (c Cell) IsStuntPiece() bool { return c.Mark == Oil || c.Mark == Launch }

// HasStuntPieces reports whether any hex has one.
func (s *Sheet) HasStuntPieces() bool { return slices.ContainsFunc(s.cells, Cell.IsStuntPiece) }

// Levels is a set of heights above a hex's own level, from 0 to MaxDeck.
type Levels uint32

// MaxDeck is the highest that a deck can be above its hex.
const MaxDeck = 30

// Storey is the levels from one floor of The Factory to the next.
const Storey Level = 4

// Has reports whether a height is in the set.
func (s Levels) Has(above Level) bool { return above >= 0 && above <= MaxDeck && s>>above&1 != 0 }

// All yields the heights, lowest first.
func (s Levels) All(yield func(Level) bool) {
	for s != 0 {
		lowest := bits.TrailingZeros32(uint32(s))
		if !yield(Level(lowest)) {
			return
		}
		s &= s - 1 // clears the lowest
	}
}

// Sides is a set of hexsides, north lowest.
type Sides uint8

// AllSides is all six.
const AllSides Sides = 1<<Facings - 1

// Has reports whether a hexside is in the set.
func (s Sides) Has(f Facing) bool { return s>>f&1 != 0 }

// Cell is everything that one hex holds. The zero Cell is outside the arena.
type Cell struct {
	Terrain Terrain
	Level   Level // of the ground, or of the surface of water or the rim of a pit
	Depth   Level // of water or a pit
	Height  Level // of anything solid; for an elevator, its top stop
	Lift    Level // where an elevator is now
	Mark    Mark
	Area    int8  // the third of The Jungle
	Limbs   int8  // severed limbs lying here
	CF      int16 // Construction Factor left
	Group   int16 // the wall section, pylon group or building that the hex belongs to
	// Bridge is the CF of the deck over the hex, and the tons that it bears. At 0, a deck bears anything.
	Bridge int16
	// Road is the hexsides by which a road leaves woods, rough ground or rubble.
	Road Sides
	// Vibrabomb, if set, makes the hex's Mines one bomb that so many tons set off.
	Vibrabomb int8
	// Decks is the floors and bridges overhead, and Holes those of them that have a pit.
	Decks, Holes Levels

	Raised      bool
	Fire, Smoke bool
	Ice         bool
	Ramp, Falls bool
	// Hidden keeps Mines from the players until they go off.
	Mines, Hidden bool
	Impassable    bool
	// Beyond is set outside the beacons: it is drawn, but is not in the arena.
	Beyond bool
}

// InArena reports whether the hex is part of the playing area.
func (c Cell) InArena() bool { return c.Terrain != Stands && !c.Beyond }

// Floor is the lowest level that a 'Mech's feet reach: the ground, or the bottom of water or a pit.
func (c Cell) Floor() Level { return c.Level - c.Depth }

// Hydraulic reports whether the hex holds a wall or pylon, up or down.
func (c Cell) Hydraulic() bool { return c.Terrain == Wall || c.Terrain == Pylon }

// Structure reports whether something with a CF stands in the hex.
func (c Cell) Structure() bool {
	return c.Terrain == Building || c.Raised || c.Terrain == Machinery || c.Terrain == Obstruction ||
		c.Terrain == PressureTank || c.Terrain == Crates
}

// Targetable reports whether the hex holds anything that a weapon can be fired at.
func (c Cell) Targetable() bool { return c.Structure() || c.Wooded() || c.Bridge > 0 }

// BridgeLevel is the level of the deck that has the Bridge figure: the lowest.
func (c Cell) BridgeLevel() Level {
	return c.Level + Level(bits.TrailingZeros32(uint32(c.Decks)))
}

// rockTop is higher than anything can see or jump.
const rockTop Level = 100

// Top is the level of the solid column that rises from the ground. Decks are not part of it.
func (c Cell) Top() Level {
	switch c.Terrain {
	case Building, Masonry, Tank, Machinery, PressureTank, Silo, Warehouse:
		return c.Level + c.Height
	case Elevator:
		return c.Level + c.Lift
	case Rock, Obstruction:
		return rockTop
	default:
		if c.Raised {
			return c.Level + c.Height
		}
		return c.Floor()
	}
}

// Frozen reports whether the hex is water with ice over it.
func (c Cell) Frozen() bool { return c.Ice && c.Terrain == Water && c.Depth > 0 }

// Surfaces yields each level above Top that a 'Mech can stand on, lowest first:
// the rim of a pit, ice over water, and decks.
func (c Cell) Surfaces(yield func(Level) bool) {
	set := c.Decks
	if c.Terrain == Pit || c.Frozen() {
		set |= 1
	}
	for above := range set.All {
		if level := c.Level + above; level > c.Top() && !yield(level) {
			return
		}
	}
}

// Under is the highest place to stand that is no higher than a level, or else Top.
func (c Cell) Under(level Level) Level {
	found := c.Top()
	for surface := range c.Surfaces {
		if surface <= level {
			found = surface
		}
	}
	return found
}

// Ceiling is the lowest deck above a level, if there is one.
func (c Cell) Ceiling(level Level) (Level, bool) {
	for above := range (c.Decks &^ c.Holes).All {
		if c.Level+above > level {
			return c.Level + above, true
		}
	}
	return 0, false
}

// OnDeck reports whether a level is that of a floor or bridge, clear of the terrain below.
func (c Cell) OnDeck(level Level) bool { return level > c.Top() && c.Decks.Has(level-c.Level) }

// Holed reports whether the surface at a level has a pit in it.
func (c Cell) Holed(level Level) bool {
	return c.Holes.Has(level-c.Level) || c.Terrain == Pit && level == c.Level && c.Depth > 0
}

// Wet reports whether a level is under water.
func (c Cell) Wet(level Level) bool { return c.Terrain == Water && level < c.Level }

// Icy reports whether the surface at a level is ice.
func (c Cell) Icy(level Level) bool { return c.Ice && level == c.Level && !c.OnDeck(level) }

// Wooded reports whether the hex holds woods of either kind.
func (c Cell) Wooded() bool { return c.Terrain == LightWoods || c.Terrain == HeavyWoods }

// Flammable reports whether the hex can burn.
func (c Cell) Flammable() bool { return c.Wooded() || c.Terrain == Building }

// Bare is the hex with other terrain, and without the figures that belonged to the old.
func (c Cell) Bare(t Terrain) Cell {
	c.Terrain = t
	c.Depth = 0
	c.Height = 0
	c.Lift = 0
	c.CF = 0
	c.Group = 0
	c.Raised = false
	c.Falls = false
	c.Road = 0
	return c
}

// TerrainNamed finds a terrain by its word.
func TerrainNamed(word string) (Terrain, bool) { return terrainNames.Find(word) }
