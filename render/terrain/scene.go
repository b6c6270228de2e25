// Package terrain draws maps on plain Go images, for the window, for pictures and for print alike.
package terrain

import (
	"math"

	"mechduel/maps"
	"mechduel/rules"
	"mechduel/sprites"
)

// View is how a map is to be shown.
type View struct {
	// Floor is the highest deck that is not cut away.
	Floor maps.Level
	// Numbered prints each hex's label, Starts marks the starts, and Secrets shows hidden mines.
	Numbered, Starts, Secrets bool
}

// Center is a hex's centre on the map, in hex radii.
func Center(h maps.Hex) (x, y float64) {
	return 1.5 * float64(h.Col), math.Sqrt(3) * (float64(h.Row) + 0.5*float64(^h.Col&1))
}

// Extent is the box round all of a sheet that is not stands, in hex radii.
func Extent(s *maps.Sheet) (x, y, w, h float64) {
	first, last := s.Bounds()
	return 1.5*float64(first.Col) - 1, math.Sqrt(3) * (float64(first.Row) - 0.5),
		1.5*float64(last.Col-first.Col) + 2, math.Sqrt(3) * (float64(last.Row-first.Row) + 1.5)
}

// FloorOf is the floor to show so that something at a level is seen.
func FloorOf(s *maps.Sheet, level maps.Level) (floor maps.Level) {
	for _, each := range s.Floors() {
		if each <= level {
			floor = each
		}
	}
	return floor
}

// Showing is the level of the surface that a view shows in a hex.
func (v View) Showing(c maps.Cell) maps.Level {
	return c.Under(max(v.Floor, c.Level+maps.HighDeck-1))
}

// scene says which art goes where.
type scene struct {
	View
	theme
	board *maps.Board
	put   func(maps.Hex, art)
}

func (s scene) at(h maps.Hex) maps.Cell {
	if s.Secrets {
		return s.board.At(h)
	}
	return s.board.At(h).Public()
}

func (s scene) onDeck(c maps.Cell) bool { return c.OnDeck(s.Showing(c)) }

func variant(h maps.Hex) int {
	return int((uint32(h.Col)*2654435761 + uint32(h.Row)*40503*40503) >> 16 % 6)
}

func flag(on bool) int {
	if on {
		return 1
	}
	return 0
}

// sides has a bit for each neighbour that passes a test.
func (s scene) sides(h maps.Hex, test func(maps.Cell) bool) (mask int) {
	for f := range maps.Facings {
		mask |= flag(test(s.at(h.Neighbor(f)))) << f
	}
	return mask
}

func (s scene) overlay(h maps.Hex, f sprites.Feature) {
	s.put(h, art{kind: overlayArt, a: int(f), b: variant(h), c: 0})
}

// passes are drawn in turn, each over the whole map.
func (s scene) passes() []func(maps.Hex, maps.Cell) {
	return []func(maps.Hex, maps.Cell){s.tile, s.edges, s.structure, s.cover, s.gloom, s.deck, s.counters}
}

func (s scene) tile(h maps.Hex, c maps.Cell) {
	ground, level := s.clear, int(c.Level)
	arctic := s.clear == sprites.Snow
	switch {
	case c.Frozen():
		ground = sprites.FrozenWater
		level = int(min(c.Depth, 3))
	case c.Terrain == maps.Water:
		ground = s.water
		level = int(min(c.Depth, 3))
	case c.Ice:
		ground = sprites.Snow
	case c.Terrain == maps.Rough && arctic && level < 0:
		ground = sprites.Chasm
	case c.Terrain == maps.Rubble && arctic:
		ground = sprites.Outcrop
	case c.Terrain == maps.Rough && s.clear != sprites.JungleFloor:
		ground = sprites.Rough
	case c.Terrain == maps.Pavement:
		ground = s.paved
	case c.Terrain == maps.Rubble && s.clear == sprites.Grass:
		ground = sprites.Rubble
	case c.Terrain == maps.Rock:
		return
	}
	lowest := -3
	if ground == sprites.Snow || ground == sprites.Chasm {
		lowest = -6
	}
	s.put(h, art{kind: tileArt, a: int(ground), b: max(lowest, min(6, level)), c: variant(h)})
}

func (s scene) edges(h maps.Hex, c maps.Cell) {
	lower := s.sides(h, func(n maps.Cell) bool {
		return n.Terrain != maps.Stands && n.Level < c.Level
	})
	if lower != 0 {
		s.put(h, art{kind: ledgeArt, a: lower, b: 0, c: 0})
	}
	outside := s.sides(h, func(n maps.Cell) bool { return !n.InArena() })
	if outside != 0 && c.InArena() && s.board.Sheet.Walled {
		s.put(h, art{kind: barrierArt, a: outside, b: 0, c: 0})
	}
	switch {
	case c.Ramp:
		s.overlay(h, sprites.Ramp)
	case c.Terrain == maps.Elevator:
		s.overlay(h, sprites.Lift)
	case c.Terrain == maps.Pit:
		s.overlay(h, sprites.Hole)
	case c.Mark == maps.Symbol:
		s.overlay(h, sprites.Symbol)
	case c.Mark == maps.Dragon:
		s.overlay(h, sprites.Dragon)
	}
}

func (s scene) structure(h maps.Hex, c maps.Cell) {
	if c.Terrain < maps.Building {
		return
	}
	joins := s.sides(h, func(n maps.Cell) bool { return n.Terrain == c.Terrain && n.Group == c.Group })
	switch c.Terrain {
	case maps.Wall:
		s.put(h, art{kind: wallArt, a: joins, b: flag(c.Raised), c: 0})
	case maps.Pylon:
		s.put(h, art{kind: pylonArt, a: flag(c.Raised), b: 0, c: 0})
	case maps.Building:
		class := int(rules.ClassOfBuilding(s.board, h))
		if s.clear == sprites.Plaza {
			s.put(h, art{kind: neonArt, a: joins, b: class, c: int(c.Group) % 5})
		} else {
			s.put(h, art{kind: buildingArt, a: joins, b: class, c: 0})
		}
	case maps.Rock:
		s.put(h, art{kind: rockArt, a: s.sides(h, func(n maps.Cell) bool {
			return n.InArena() && n.Terrain != maps.Rock
		}), b: variant(h) % 3, c: 0})
	case maps.Masonry:
		s.put(h, art{kind: masonryArt, a: joins, b: 0, c: 0})
	case maps.Tank:
		s.put(h, art{kind: tankArt, a: joins, b: 0, c: 0})
	case maps.Silo:
		s.put(h, art{kind: pieceArt, a: joins, b: flag(c.Decks != 0 || c.Height > 0 && !c.Impassable), c: int(c.Terrain)})
	case maps.Warehouse:
		s.put(h, art{kind: pieceArt, a: joins, b: flag(c.Impassable), c: int(c.Terrain)})
	case maps.PressureTank, maps.Crates, maps.Girders:
		s.put(h, art{kind: pieceArt, a: 0, b: rules.CratesIn(c, c.Level), c: int(c.Terrain)})
	default:
	}
}

func (s scene) cover(h maps.Hex, c maps.Cell) {
	switch {
	case c.Terrain == maps.LightWoods:
		s.overlay(h, s.light)
	case c.Terrain == maps.HeavyWoods:
		s.overlay(h, s.heavy)
	case c.Terrain == maps.Rubble && s.clear != sprites.Grass && s.clear != sprites.Snow,
		c.Terrain == maps.Rough && s.clear == sprites.JungleFloor:
		s.overlay(h, sprites.Debris)
	}
	if c.Road != 0 && c.Terrain != maps.Pavement {
		s.put(h, art{kind: roadArt, a: int(c.Road)})
	}
	for i, present := range [...]bool{c.Falls, c.Limbs > 0, c.Fire, c.Smoke} {
		if present {
			s.overlay(h, [...]sprites.Feature{sprites.Falls, sprites.Limb, sprites.Fire, sprites.Smoke}[i])
		}
	}
}

// gloom darkens what is out of bounds, under a roof, or far below the floor in view.
func (s scene) gloom(h maps.Hex, c maps.Cell) {
	_, roofed := c.Ceiling(s.Showing(c))
	switch {
	case c.Terrain == maps.Silo, c.Terrain == maps.Warehouse:
	case c.Beyond:
		s.put(h, art{kind: shadeArt, a: 68, b: 0, c: 0})
	case s.Floor >= maps.HighDeck && s.Showing(c) < s.Floor-1, c.Impassable:
		s.put(h, art{kind: shadeArt, a: 45, b: 0, c: 0})
	case roofed:
		s.put(h, art{kind: shadeArt, a: 26, b: 0, c: 0})
	}
}

func (s scene) deck(h maps.Hex, c maps.Cell) {
	level := s.Showing(c)
	if !c.OnDeck(level) || c.Terrain == maps.Silo {
		return
	}
	drops := s.sides(h, func(n maps.Cell) bool {
		return s.Showing(n) < level-1 || n.Terrain == maps.Water && !s.onDeck(n)
	})
	if level-c.Level < maps.HighDeck {
		s.put(h, art{kind: spanArt, a: drops, b: 0, c: 0})
		return
	}
	s.put(h, art{kind: tileArt, a: int(sprites.Decking), b: int(max(4, min(8, level))), c: variant(h)})
	if drops != 0 {
		s.put(h, art{kind: ledgeArt, a: drops, b: 0, c: 0})
	}
	if c.Holed(level) {
		s.overlay(h, sprites.Hole)
	}
	if level < s.Floor {
		s.put(h, art{kind: shadeArt, a: 45, b: 0, c: 0})
	}
}

// counter is the one drawn in a hex. The stadium's own walls and pylons stand for theirs.
func (s scene) counter(c maps.Cell) (maps.Counter, bool) {
	k, has := c.Counter()
	if k == maps.WallCounter || k == maps.PylonCounter {
		has = c.Raised && s.clear != sprites.Sand
	}
	return k, has && !s.onDeck(c)
}

func (s scene) counters(h maps.Hex, c maps.Cell) {
	if k, has := s.counter(c); has {
		s.put(h, art{kind: counterArt, a: int(k), b: 0, c: 0})
	}
	// A beacon stands at every other hex of the boundary.
	if c.InArena() && c.Area != 0 && (h.Col+h.Row)%2 == 0 && s.sides(h, func(n maps.Cell) bool {
		return !n.InArena() || n.Area > c.Area && s.board.Sheet.Divided()
	}) != 0 {
		s.overlay(h, sprites.Beacon)
	}
}
