package generate

import (
	"math"
	"slices"

	"mechduel/maps"
)

// feature is a result of the Terrain Generation Table. They are laid in this order, so that the map makes sense.
type feature uint8

const (
	mountains feature = iota
	hills
	oneHill
	water
	woods
	lightWoods
	road
	buildings
	open
)

// terrainTable is the Terrain Generation Table, by a roll of two dice.
var terrainTable = [13]feature{
	2:  mountains,
	3:  hills,
	4:  oneHill,
	5:  lightWoods,
	6:  road,
	7:  open,
	8:  buildings,
	9:  water,
	10: oneHill,
	11: lightWoods,
	12: woods,
}

// The heights of the peaks that a roll of one die raises, from 1 to 6.
var (
	mountainTable = [6][]maps.Level{{5}, {4}, {3}, {3}, {2, 2}, {2, 2}}
	hillTable     = [6][]maps.Level{{3}, {3}, {2}, {2}, {1, 1}, {1, 1}}
)

// woodsTable is how many woods a roll of one die plants, from 1 to 6.
var woodsTable = [6]int{2, 2, 1, 1, 2, 2}

// block is a building, in standard hexes.
type block struct {
	hexes  int
	levels maps.Level
	cf     int16
}

// buildingTable is by a roll of two dice. The rolls that are left out build nothing.
var buildingTable = [13]block{
	2:  {hexes: 3, levels: 2, cf: 50},
	3:  {hexes: 2, levels: 1, cf: 50},
	4:  {hexes: 1, levels: 2, cf: 50},
	9:  {hexes: 2, levels: 1, cf: 50},
	10: {hexes: 2, levels: 3, cf: 50},
	11: {hexes: 2, levels: 1, cf: 50},
	12: {hexes: 4, levels: 2, cf: 25},
}

// landscape rolls on the table: for each of two players, 2 to 7 times in the country and 1 to 3 in a town.
func (f *field) landscape() {
	rolls := f.roll(2) + 2
	if f.town {
		rolls = 2 + f.IntN(3) + f.IntN(3)
	}
	results := make([]feature, rolls)
	for i := range results {
		results[i] = terrainTable[f.roll(2)]
	}
	slices.Sort(results)
	for _, each := range results {
		f.lay(each)
	}
}

func (f *field) lay(what feature) {
	switch what {
	case mountains:
		for _, top := range mountainTable[f.roll(1)-1] {
			f.hill(top)
		}
	case hills:
		for _, top := range hillTable[f.roll(1)-1] {
			f.hill(top)
		}
	case oneHill:
		f.hill(1)
	case water:
		f.water(f.roll(1))
	case woods:
		roll := f.roll(1)
		for range woodsTable[roll-1] {
			f.wood(roll <= 4)
		}
	case lightWoods:
		f.wood(false)
	case road:
		if roll := f.roll(1); roll <= 2 {
			f.ribbon(band{through: f.somewhere(), eastWest: f.roll(1) <= 3, halfWidth: 2 / float64(roll), sway: 2.5}, pave)
		}
	case buildings:
		if b := buildingTable[f.roll(2)]; b.hexes > 0 && !f.town {
			f.build(b, f.somewhere)
		}
	default:
	}
}

func (f *field) hill(top maps.Level) {
	f.blob(f.somewhere(), 2.5+float64(top)+f.Float64(), func(c *maps.Cell, depth float64) {
		c.Level = max(c.Level, min(top, maps.Level(math.Ceil(depth*1.2*float64(top)))))
		if c.Level > 2 && f.IntN(3) == 0 {
			c.Terrain = maps.Rough
		}
	})
}

func (f *field) wood(heavy bool) {
	f.blob(f.somewhere(), 3+1.5*f.Float64(), func(c *maps.Cell, depth float64) {
		switch {
		case c.Terrain != maps.Clear || f.Float64() > 0.55+depth:
		case heavy && depth > 0.25:
			c.Terrain = maps.HeavyWoods
		default:
			c.Terrain = maps.LightWoods
		}
	})
}

// water cuts its bed to the valley floor, since no river runs over a hill. A deep river gets a bridge.
func (f *field) water(roll int) {
	flood := func(deep bool) func(*maps.Cell, float64) {
		return func(c *maps.Cell, depth float64) {
			*c = maps.Cell{Terrain: maps.Water, Depth: max(c.Depth, 1), Decks: c.Decks}
			if deep && depth > 0.4 {
				c.Depth = 2
			}
		}
	}
	at := slices.MinFunc([]maps.Hex{f.somewhere(), f.somewhere(), f.somewhere()}, func(a, b maps.Hex) int {
		return int(f.cells[a].Level - f.cells[b].Level)
	})
	switch roll {
	case 1, 2: // a river, and a road across it
		f.ribbon(band{through: at, halfWidth: 2.4, sway: 4}, flood(true))
		f.ribbon(band{through: at, eastWest: true, halfWidth: 0.95, sway: 1}, pave)
	case 3, 4: // a stream
		f.ribbon(band{through: at, eastWest: f.roll(1) <= 2, halfWidth: 1.2, sway: 4}, flood(false))
	default: // a lake, with a stream to the north or the south
		f.blob(at, 3.5, flood(true))
		stream := band{through: at, halfWidth: 1.1, sway: 3, side: 1}
		if f.IntN(2) == 1 {
			stream.side = -1
		}
		f.ribbon(stream, flood(false))
	}
}

// pave lays a road, or over water a bridge.
func pave(c *maps.Cell, _ float64) {
	if c.Terrain == maps.Water {
		c.Decks = 1
	} else if c.Terrain != maps.Building && !c.Impassable {
		c.Terrain = maps.Pavement
	}
}

// footprint is how many columns and rows a building covers.
func (f *field) footprint(b block) (across, down int) {
	if f.standard {
		return 1, b.hexes
	}
	across = 2 + b.hexes
	down = 2 + b.hexes/3
	if f.IntN(2) == 0 {
		return down + 1, across - 1
	}
	return across, down
}

// build tries some sites for a building, and reports whether one was level, clear and apart from the rest.
func (f *field) build(b block, site func() maps.Hex) bool {
	const tries = 30
	for range tries {
		corner := site()
		across, down := f.footprint(b)
		var plot []maps.Hex
		for i := range across * down {
			plot = append(plot, maps.Hex{Col: corner.Col + int16(i%across), Row: corner.Row + int16(i/across)})
		}
		unfit := func(h maps.Hex) bool {
			crowded := false
			for next := range h.Ring(1) {
				crowded = crowded || f.cells[next].Terrain == maps.Building
			}
			return crowded || f.cells[h].Terrain != maps.Clear || f.cells[h].Level != f.cells[corner].Level
		}
		if slices.ContainsFunc(plot, unfit) {
			continue
		}
		f.buildings++
		for _, h := range plot {
			f.cells[h] = maps.Cell{
				Terrain: maps.Building,
				Level:   f.cells[h].Level,
				Height:  b.levels,
				CF:      b.cf,
				Group:   f.buildings,
			}
		}
		return true
	}
	return false
}

// TownCF is what a town's buildings may cost in all: each its CF, times its standard hexes, times its levels.
const TownCF = 2000

// mostCF is the Building CF Costs Table, by levels and then hexes. 0 is not allowed.
var mostCF = [3][4]int16{{100, 75, 50, 25}, {75, 50, 25, 0}, {50, 25, 0, 0}}

// settle lays streets, and spends the town's CF on buildings that front them.
func (f *field) settle(site func() maps.Hex) {
	const lot, tries = 25, 60
	width, height := f.outline.Width, f.outline.Height
	for col := 6 + f.IntN(3); col < width-3; col += 8 + f.IntN(3) {
		f.ribbon(band{through: maps.Hex{Col: int16(col), Row: 1}, halfWidth: 0.5}, pave)
	}
	for row := 5 + f.IntN(2); row < height-2; row += 6 + f.IntN(2) {
		for col := range int16(width) {
			h := maps.Hex{Col: col + 1, Row: int16(row)}
			c := f.cells[h]
			pave(&c, 1)
			f.cells[h] = c
		}
	}
	left := TownCF
	for try := 0; left >= lot && try < tries; try++ {
		b := block{hexes: 1 + f.IntN(4), levels: maps.Level(1 + f.IntN(3))}
		if most := mostCF[b.levels-1][b.hexes-1]; most > 0 {
			b.cf = lot * int16(1+f.IntN(int(most/lot)))
			if cost := int(b.cf) * b.hexes * int(b.levels); cost <= left && f.build(b, site) {
				left -= cost
			}
		}
	}
}
