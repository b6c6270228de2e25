package diorama

import (
	"image/color"

	"mechduel/maps"
	"mechduel/sprites/prop"
)

// style is how a theme looks in relief.
type style struct {
	// cliff is the colour of a drop, brink that of its edge, and stone that of loose rock.
	cliff, brink, stone uint32
	trees               prop.Kind
	leaves              uint32
	// neon lights the edges of roofs.
	neon bool
	// outskirts is what stands outside the map, so many hexes from it, where a die of 100 faces gave some roll.
	outskirts func(distance, roll int) maps.Cell
}

var styles = map[string]*style{
	"country": {
		cliff: 0x8a6d48, brink: 0xb7c07a, stone: 0x9c9482,
		trees: prop.Broadleaves, leaves: 0x4f8c3c, outskirts: wooded(40),
	},
	"stadium": {
		cliff: 0x8a7350, brink: 0xd2bd92, stone: 0x9c9482,
		trees: prop.Broadleaves, leaves: 0x4f8c3c, outskirts: stands,
	},
	"davion": {
		cliff: 0x86a4c8, brink: 0xffffff, stone: 0x666d80,
		trees: prop.Conifers, leaves: 0x2f5f50, outskirts: wooded(22),
	},
	"factory": {
		cliff: 0x85817a, brink: 0xd9a93a, stone: 0x8a8883,
		trees: prop.Broadleaves, leaves: 0x5b7a3c, outskirts: works,
	},
	"ishiyama": {
		cliff: 0x75665a, brink: 0xb09a80, stone: 0x8d8078,
		trees: prop.Broadleaves, leaves: 0x4f8c3c, outskirts: mountain,
	},
	"jungle": {
		cliff: 0x7d5c3a, brink: 0xa9bd68, stone: 0x80866c,
		trees: prop.Palms, leaves: 0x437a38, outskirts: wooded(85),
	},
	"city": {
		cliff: 0x6c6c7c, brink: 0xa4a4b4, stone: 0x8a8883,
		trees: prop.Broadleaves, leaves: 0x3f7a4c, neon: true, outskirts: skyline,
	},
}

func styleOf(s *maps.Sheet) *style {
	if known := styles[s.Theme]; known != nil {
		return known
	}
	return styles["country"]
}

// wooded has woods in some percentage of its hexes.
func wooded(percent int) func(distance, roll int) maps.Cell {
	return func(_, roll int) maps.Cell {
		if roll < percent {
			return maps.Cell{Terrain: maps.HeavyWoods}
		}
		return maps.Cell{Terrain: maps.Clear}
	}
}

// stands rise in tiers behind a wall that is two hexes thick.
func stands(distance, _ int) maps.Cell {
	return maps.Cell{Terrain: maps.Stands, Height: maps.Level(max(2, distance))}
}

func works(distance, roll int) maps.Cell {
	switch {
	case distance > 1 && roll < 8:
		return maps.Cell{Terrain: maps.Tank, Height: 3}
	case distance > 1 && roll < 16:
		return maps.Cell{Terrain: maps.Crates, CF: 3 * maps.CrateCF}
	case distance > 3 && roll < 50:
		return maps.Cell{Terrain: maps.Warehouse, Height: 3}
	}
	return maps.Cell{Terrain: maps.Pavement}
}

func mountain(int, int) maps.Cell { return maps.Cell{Terrain: maps.Rock} }

func skyline(distance, roll int) maps.Cell {
	if distance > 1 && roll < 45 {
		return maps.Cell{Terrain: maps.Building, Height: maps.Level(2 + roll%5), Group: int16(roll)}
	}
	return maps.Cell{Terrain: maps.Pavement}
}

// The colours of buildings: their walls by class, from light to hardened, and their neon.
var (
	buildingWalls = [...]uint32{0xc2a27c, 0xa9705a, 0x8791a3, 0x5f6878}
	neonLights    = [...]uint32{0xff4fa3, 0x3fe0ff, 0xb07cff, 0x5a8cff} // none like the outlines of a move's reach
)

// dimmed is a colour at a share of its brightness.
func dimmed(hex uint32, share float64) color.RGBA {
	c := prop.RGB(hex)
	dim := func(level uint8) uint8 { return uint8(min(255, float64(level)*share)) }
	return color.RGBA{R: dim(c.R), G: dim(c.G), B: dim(c.B), A: 0xff}
}
