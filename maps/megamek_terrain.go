package maps

import (
	"cmp"
	"fmt"
	"strings"
)

// boardTerrain is the terrain list of one hex of a .board, by name.
type boardTerrain map[string]boardFeature

// boardFeature is one item of that list.
type boardFeature struct {
	level int
	// exits is the sides on which it goes on. Without hasExits, it joins its like.
	exits    Sides
	hasExits bool
}

// knownTerrain is what we read, and what is only artwork or detail of something that we read.
var knownTerrain = strings.Fields(`woods jungle water ice rough rubble pavement road building bldg_cf bldg_elev
	bridge bridge_elev bridge_cf fuel_tank fuel_tank_elev impassable fire smoke arms legs
	foliage_elev fuel_tank_cf fuel_tank_magn fluff bldg_fluff road_fluff bldg_class`)

func (t boardTerrain) has(name string) bool {
	_, found := t[name]
	return found
}

func (t boardTerrain) level(name string) int { return t[name].level }

func (t boardTerrain) clamped(name string, low, high int) int {
	return max(low, min(high, t.level(name)))
}

func (t boardTerrain) foliage() int { return max(t.level("woods"), t.level("jungle")) }

// usualCF is that of a light, medium, heavy and hardened structure: classes 1 to 4.
var usualCF = [...]int{15, 40, 90, 120}

// constructionFactor is the CF that a hex gives a building or bridge, or else the usual one for its class.
func (t boardTerrain) constructionFactor(kind, figure string) int16 {
	usual := usualCF[t.clamped(kind, 1, len(usualCF))-1]
	return int16(cmp.Or(t.clamped(figure, 0, MaxCF), usual))
}

// cell is the hex as we model it. A hex has one kind of terrain, so the one that matters most wins.
func (t boardTerrain) cell(level Level) Cell {
	c := Cell{
		Terrain:    Clear,
		Level:      level,
		Ice:        t.has("ice"),
		Fire:       t.has("fire"),
		Smoke:      t.has("smoke"),
		Impassable: t.has("impassable"),
	}
	c.Limbs = int8(t.clamped("arms", 0, 9) + t.clamped("legs", 0, 9))
	switch {
	case t.has("building"):
		c.Terrain = Building
		c.Height = Level(t.clamped("bldg_elev", 1, MaxLevel))
		c.CF = t.constructionFactor("building", "bldg_cf")
	case t.has("fuel_tank"):
		c.Terrain = Tank
		c.Height = Level(t.clamped("fuel_tank_elev", 0, MaxLevel))
	case t.level("water") > 0, t.has("water") && t.foliage() < 1:
		c.Terrain = Water
		c.Depth = Level(t.clamped("water", 0, MaxLevel))
	case t.foliage() > 1:
		c.Terrain = HeavyWoods
	case t.foliage() == 1:
		c.Terrain = LightWoods
	case t.has("rubble"):
		c.Terrain = Rubble
	case t.has("rough"):
		c.Terrain = Rough
	case t.has("pavement") || t.has("road"):
		c.Terrain = Pavement
	}
	if t.has("bridge") {
		c.Decks = 1 << t.clamped("bridge_elev", 0, MaxDeck)
		c.Bridge = t.constructionFactor("bridge", "bridge_cf")
	}
	return c
}

// changes lists every way in which a cell plays differently from the hex that it was made of.
func (t boardTerrain) changes(c Cell) (notes []string) {
	note := func(applies bool, what string) {
		if applies {
			notes = append(notes, what)
		}
	}
	const woodsHeight, wallClass, ultraRubble = 2, 5, 6
	note(t.level("woods") > 2, "ultra woods (played as heavy woods)")
	note(t.has("jungle"), "jungle (played as woods)")
	unusualFoliage := t.has("foliage_elev") && t.level("foliage_elev") != woodsHeight
	note(c.Wooded() && unusualFoliage, "the height of foliage (always 2 levels)")
	note(t.level("rough") > 1, "ultra rough (played as rough)")
	note(t.level("rubble") >= ultraRubble, "ultra rubble (played as rubble)")
	note(t.level("smoke") == 1, "light smoke (played as heavy)")
	note(t.level("building") >= wallClass, "walls (played as buildings)")
	note(t.level("bldg_class") > 0, "hangars, fortresses and gun emplacements (played as buildings)")
	note(c.Terrain == Tank, "fuel tanks' explosions (they only block)")

	strayFigures := func(kind, cf, height string) bool { return !t.has(kind) && (t.has(cf) || t.has(height)) }
	note(strayFigures("building", "bldg_cf", "bldg_elev"), "a building's figures with no building (left out)")
	note(strayFigures("bridge", "bridge_cf", "bridge_elev"), "a bridge's figures with no bridge (left out)")
	note(strayFigures("fuel_tank", "fuel_tank_cf", "fuel_tank_elev"), "a fuel tank's figures with no tank (left out)")

	leftOut := func(name string) string { return fmt.Sprintf("%s in a hex of %s (left out)", name, c.Terrain) }
	note(t.has("fuel_tank") && c.Terrain != Tank, leftOut("fuel tank"))
	note(t.level("water") > 0 && c.Terrain != Water, leftOut("water"))
	note(t.foliage() > 0 && !c.Wooded(), leftOut("woods"))
	note(t.has("rubble") && c.Terrain != Rubble, leftOut("rubble"))
	note(t.has("rough") && c.Terrain != Rough, leftOut("rough"))
	note(t.has("road") && c.Depth > 0 && !t.has("bridge"), leftOut("road"))

	tooHigh := max(t.level("bldg_elev"), t.level("bridge_elev"), t.level("fuel_tank_elev"), t.level("water")) > MaxLevel
	note(tooHigh, fmt.Sprintf("heights and depths over %d (cut to that)", MaxLevel))
	note(t.has("building") && t.level("bldg_elev") < 1, "buildings with no height (played as 1 level)")
	note(t.level("bridge_elev") < 0, "bridges below their hex (raised to it)")
	note(max(t.level("bldg_cf"), t.level("bridge_cf")) > MaxCF, fmt.Sprintf("a CF over %d (cut to that)", MaxCF))
	return notes
}

// oneBuilding reports whether a building goes on across a hexside:
// by its exits if it lists them, and otherwise into a building of the same class.
func oneBuilding(here, there boardTerrain, side Facing) bool {
	if !there.has("building") {
		return false
	}
	if building := here["building"]; building.hasExits {
		return building.exits.Has(side)
	}
	return here.level("building") == there.level("building")
}

// roadExits is the sides by which a road leaves a hex:
// those listed, or else all that have a road, bridge or pavement beyond.
func roadExits(placed map[Hex]boardHex, h Hex) (exits Sides) {
	terrain := placed[h].terrain
	switch {
	case terrain.has("pavement"):
		return AllSides
	case !terrain.has("road"):
		return 0
	case terrain["road"].hasExits:
		return terrain["road"].exits
	}
	for side := range Facings {
		beyond := placed[h.Neighbor(side)].terrain
		if beyond.has("road") || beyond.has("bridge") || beyond.has("pavement") {
			exits |= 1 << side
		}
	}
	return exits
}
