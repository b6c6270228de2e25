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

// The distances between the centres of neighbouring hexes, in hex radii.
const columnWidth = 1.5

var rowHeight = math.Sqrt(3)

// Center is a hex's centre on the map, in hex radii.
func Center(h maps.Hex) (x, y float64) {
	row := float64(h.Row)
	if h.Col%2 == 0 {
		row += 0.5 // even columns sit half a hex lower
	}
	return columnWidth * float64(h.Col), rowHeight * row
}

// Extent is the box round all of a sheet that is not stands, in hex radii.
func Extent(s *maps.Sheet) (x, y, w, h float64) {
	first, last := s.Bounds()
	x = columnWidth*float64(first.Col) - 1
	y = rowHeight * (float64(first.Row) - 0.5)
	w = columnWidth*float64(last.Col-first.Col) + 2
	h = rowHeight * (float64(last.Row-first.Row) + 1.5)
	return x, y, w, h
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

// variant picks one of a tile's looks by a hash of the hex, so that neighbours differ.
func variant(h maps.Hex) int {
	const variants = 6
	hash := uint32(h.Col)*2654435761 + uint32(h.Row)*40503*40503
	return int((hash >> 16) % variants)
}

// sides has a bit for each neighbour that passes a test.
func (s scene) sides(h maps.Hex, test func(maps.Cell) bool) (mask uint8) {
	for f := range maps.Facings {
		if test(s.at(h.Neighbor(f))) {
			mask |= 1 << f
		}
	}
	return mask
}

func (s scene) overlay(h maps.Hex, f sprites.Feature) {
	s.put(h, art{kind: overlayArt, feature: f, variant: variant(h)})
}

// passes are drawn in turn, each over the whole map.
func (s scene) passes() []func(maps.Hex, maps.Cell) {
	return []func(maps.Hex, maps.Cell){s.tile, s.edges, s.structure, s.cover, s.shading, s.deck, s.counters}
}

func (s scene) tile(h maps.Hex, c maps.Cell) {
	if c.Terrain != maps.Rock {
		ground, level := s.groundOf(c)
		s.put(h, art{kind: tileArt, ground: ground, level: level, variant: variant(h)})
	}
}

// GroundOf is what a hex of some sheet is floored with, and the level or depth that gives that its colour.
func GroundOf(s *maps.Sheet, c maps.Cell) (ground sprites.Ground, level int) {
	return themeOf(s).groundOf(c)
}

func (t theme) groundOf(c maps.Cell) (ground sprites.Ground, level int) {
	const deepest, highest = 3, 6 // the last depth and level that have a colour of their own
	ground = t.clear
	level = int(c.Level)
	arctic := t.clear == sprites.Snow
	switch {
	case c.Frozen():
		ground = sprites.FrozenWater
		level = int(min(c.Depth, deepest))
	case c.Terrain == maps.Water:
		ground = t.water
		level = int(min(c.Depth, deepest))
	case c.Ice:
		ground = sprites.Snow
	case c.Terrain == maps.Rough && arctic && level < 0:
		ground = sprites.Chasm
	case c.Terrain == maps.Rubble && arctic:
		ground = sprites.Outcrop
	case c.Terrain == maps.Rough && t.clear != sprites.JungleFloor:
		ground = sprites.Rough
	case c.Terrain == maps.Pavement:
		ground = t.paved
	case c.Terrain == maps.Rubble && t.clear == sprites.Grass:
		ground = sprites.Rubble
	}
	lowest := -3
	if ground == sprites.Snow || ground == sprites.Chasm {
		lowest = -6
	}
	return ground, max(lowest, min(highest, level))
}

// edges draws ledges and the arena's barrier, and then whatever lies flat on the ground.
func (s scene) edges(h maps.Hex, c maps.Cell) {
	lower := s.sides(h, func(n maps.Cell) bool {
		return n.Terrain != maps.Stands && n.Level < c.Level
	})
	if lower != 0 {
		s.put(h, art{kind: ledgeArt, sides: lower})
	}
	outside := s.sides(h, func(n maps.Cell) bool { return !n.InArena() })
	if outside != 0 && c.InArena() && s.board.Sheet.Walled {
		s.put(h, art{kind: barrierArt, sides: outside})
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
	const neonVariants, rockVariants = 5, 3
	if c.Terrain < maps.Building {
		return
	}
	joins := s.sides(h, func(n maps.Cell) bool { return n.Terrain == c.Terrain && n.Group == c.Group })
	switch c.Terrain {
	case maps.Wall:
		s.put(h, art{kind: wallArt, sides: joins, raised: c.Raised})
	case maps.Pylon:
		s.put(h, art{kind: pylonArt, raised: c.Raised})
	case maps.Building:
		class := int(rules.ClassOfBuilding(s.board, h))
		if s.clear == sprites.Plaza {
			s.put(h, art{kind: neonArt, sides: joins, class: class, variant: int(c.Group) % neonVariants})
		} else {
			s.put(h, art{kind: buildingArt, sides: joins, class: class})
		}
	case maps.Rock:
		open := s.sides(h, func(n maps.Cell) bool { return n.InArena() && n.Terrain != maps.Rock })
		s.put(h, art{kind: rockArt, sides: open, variant: variant(h) % rockVariants})
	case maps.Masonry:
		s.put(h, art{kind: masonryArt, sides: joins})
	case maps.Tank:
		s.put(h, art{kind: tankArt, sides: joins})
	case maps.Silo:
		roofed := c.Decks != 0 || c.Height > 0 && !c.Impassable
		s.put(h, art{kind: siloArt, sides: joins, roofed: roofed})
	case maps.Warehouse:
		s.put(h, art{kind: warehouseArt, sides: joins, rounded: c.Impassable})
	case maps.PressureTank:
		s.put(h, art{kind: pressureTankArt})
	case maps.Crates:
		s.put(h, art{kind: cratesArt, crates: rules.CratesIn(c, c.Level)})
	case maps.Girders:
		s.put(h, art{kind: girdersArt})
	default:
	}
}

// cover draws what grows, lies or burns on the ground.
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
		s.put(h, art{kind: roadArt, sides: uint8(c.Road)})
	}
	if c.Falls {
		s.overlay(h, sprites.Falls)
	}
	if c.Limbs > 0 {
		s.overlay(h, sprites.Limb)
	}
	if c.Fire {
		s.overlay(h, sprites.Fire)
	}
	if c.Smoke {
		s.overlay(h, sprites.Smoke)
	}
}

// How dark shading is, in percent.
const (
	outOfBoundsShade = 68
	outOfReachShade  = 45
	underRoofShade   = 26
)

// shading darkens what is out of bounds, under a roof, or far below the floor in view.
func (s scene) shading(h maps.Hex, c maps.Cell) {
	_, roofed := c.Ceiling(s.Showing(c))
	switch {
	case c.Terrain == maps.Silo, c.Terrain == maps.Warehouse:
	case c.Beyond:
		s.put(h, art{kind: shadeArt, darkness: outOfBoundsShade})
	case s.Floor >= maps.HighDeck && s.Showing(c) < s.Floor-1, c.Impassable:
		s.put(h, art{kind: shadeArt, darkness: outOfReachShade})
	case roofed:
		s.put(h, art{kind: shadeArt, darkness: underRoofShade})
	}
}

// deck draws the bridge or upper floor that the view shows in a hex, if there is one.
func (s scene) deck(h maps.Hex, c maps.Cell) {
	level := s.Showing(c)
	if !c.OnDeck(level) || c.Terrain == maps.Silo {
		return
	}
	drops := s.sides(h, func(n maps.Cell) bool {
		return s.Showing(n) < level-1 || n.Terrain == maps.Water && !s.onDeck(n)
	})
	if level-c.Level < maps.HighDeck {
		s.put(h, art{kind: spanArt, sides: drops})
		return
	}
	s.put(h, art{kind: tileArt, ground: sprites.Decking, level: int(max(4, min(8, level))), variant: variant(h)})
	if drops != 0 {
		s.put(h, art{kind: ledgeArt, sides: drops})
	}
	if c.Holed(level) {
		s.overlay(h, sprites.Hole)
	}
	if level < s.Floor {
		s.put(h, art{kind: shadeArt, darkness: outOfReachShade})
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
		s.put(h, art{kind: counterArt, counter: k})
	}
	if HasBeacon(s.board, h) {
		s.overlay(h, sprites.Beacon)
	}
}

// HasBeacon reports whether one stands in a hex. They do in every other hex of an area's boundary.
func HasBeacon(b *maps.Board, h maps.Hex) bool {
	return (h.Col+h.Row)%2 == 0 && scene{board: b}.onAreaBoundary(h, b.At(h))
}

// onAreaBoundary reports whether a hex of an area is next to the outside, or to a later area that is divided from it.
func (s scene) onAreaBoundary(h maps.Hex, c maps.Cell) bool {
	if !c.InArena() || c.Area == 0 {
		return false
	}
	beyond := func(n maps.Cell) bool { return !n.InArena() || n.Area > c.Area && s.board.Sheet.Divided() }
	return s.sides(h, beyond) != 0
}
