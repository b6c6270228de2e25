package terrain

import (
	"image"

	"mechduel/maps"
	"mechduel/sprites"
)

type artKind uint8

const (
	tileArt artKind = iota
	overlayArt
	counterArt
	ledgeArt
	barrierArt
	wallArt
	pylonArt
	buildingArt
	neonArt
	rockArt
	masonryArt
	tankArt
	spanArt
	pressureTankArt
	siloArt
	warehouseArt
	cratesArt
	girdersArt
	shadeArt
	roadArt
)

// art names one hex-sized picture. Each kind uses only some of the fields.
type art struct {
	kind    artKind
	ground  sprites.Ground
	feature sprites.Feature
	counter maps.Counter
	// sides is the hexsides that it joins across, or has an edge along.
	sides   uint8
	level   int
	variant int
	// class is a building's, crates how many there are, and darkness a percentage.
	class, crates, darkness int
	// A wall or a pylon may be raised, a silo roofed, and a warehouse's roof rounded.
	raised, roofed, rounded bool
}

func (a art) paint(radius float64) *image.RGBA {
	switch a.kind {
	case tileArt:
		return sprites.Tile(a.ground, a.level, a.variant, radius)
	case overlayArt:
		return sprites.Overlay(a.feature, a.variant, radius)
	case counterArt:
		return CounterArt(a.counter, radius)
	case roadArt:
		return sprites.Road(a.sides, radius)
	case ledgeArt:
		return sprites.Ledge(a.sides, radius)
	case barrierArt:
		return sprites.Barrier(a.sides, radius)
	case wallArt:
		return sprites.Wall(a.sides, a.raised, radius)
	case pylonArt:
		return sprites.Pylon(a.raised, radius)
	case buildingArt:
		return sprites.Building(a.sides, a.class, radius)
	case neonArt:
		return sprites.CityBuilding(a.sides, a.class, a.variant, radius)
	case rockArt:
		return sprites.Rock(a.sides, a.variant, radius)
	case masonryArt:
		return sprites.Masonry(a.sides, radius)
	case tankArt:
		return sprites.Tank(a.sides, radius)
	case spanArt:
		return sprites.Span(a.sides, radius)
	case pressureTankArt:
		return sprites.PressureTank(radius)
	case siloArt:
		return sprites.Silo(a.sides, a.roofed, radius)
	case warehouseArt:
		return sprites.Warehouse(a.sides, a.rounded, radius)
	case cratesArt:
		return sprites.Crates(a.crates, radius)
	case girdersArt:
		return sprites.Girders(radius)
	default:
		return shade(a.darkness, radius)
	}
}

// shade is a hex of darkness, so many percent opaque.
func shade(percent int, radius float64) *image.RGBA {
	img := sprites.Tile(sprites.Sand, 0, 0, radius) // for its shape alone
	for i := 0; i < len(img.Pix); i += 4 {
		alpha := int(img.Pix[i+3]) * percent / 100
		copy(img.Pix[i:], []uint8{uint8(alpha / 24), uint8(alpha / 20), uint8(alpha / 12), uint8(alpha)})
	}
	return img
}

var counterKinds = [maps.AllCounters]sprites.CounterKind{
	maps.ClearTunnelCounter: sprites.ClearCounter,
	maps.FloorCounter:       sprites.FloorCounter,
	maps.MachineryCounter:   sprites.MachineryCounter,
	maps.MinesCounter:       sprites.MinesCounter,
	maps.ObstructionCounter: sprites.ObstructionCounter,
	maps.PitCounter:         sprites.PitCounter,
	maps.PylonCounter:       sprites.PylonCounter,
	maps.WallCounter:        sprites.WallCounter,
	maps.WreckageCounter:    sprites.WreckageCounter,
	maps.VibrabombCounter:   sprites.VibrabombCounter,
	maps.OilCounter:         sprites.OilCounter,
	maps.RampCounter:        sprites.RampCounter,
}

// CounterArt draws a counter for a hex of some radius.
func CounterArt(k maps.Counter, radius float64) *image.RGBA {
	return sprites.Counter(counterKinds[k], radius)
}

// theme is an arena's palette.
type theme struct {
	clear, paved, water sprites.Ground
	light, heavy        sprites.Feature
	around              sprites.Theme
	// dark is set where print must be light to be read.
	dark bool
}

var themes = map[string]theme{
	"country": {
		clear:  sprites.Grass,
		paved:  sprites.Pavement,
		water:  sprites.Water,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Country,
	},
	"stadium": {
		clear:  sprites.Sand,
		paved:  sprites.Pavement,
		water:  sprites.Water,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Country,
	},
	"davion": {
		clear:  sprites.Snow,
		paved:  sprites.Pavement,
		water:  sprites.Water,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Arctic,
	},
	"factory": {
		clear:  sprites.Concrete,
		paved:  sprites.Asphalt,
		water:  sprites.Canal,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Industrial,
		dark:   true,
	},
	"ishiyama": {
		clear:  sprites.TunnelFloor,
		paved:  sprites.Concrete,
		water:  sprites.Canal,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Mountain,
		dark:   true,
	},
	"jungle": {
		clear:  sprites.JungleFloor,
		paved:  sprites.Pavement,
		water:  sprites.JungleWater,
		light:  sprites.LightJungle,
		heavy:  sprites.HeavyJungle,
		around: sprites.Jungle,
		dark:   true,
	},
	"city": {
		clear:  sprites.Plaza,
		paved:  sprites.Asphalt,
		water:  sprites.Canal,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.City,
		dark:   true,
	},
}

// Themes names the looks that a map can have.
func Themes() []string {
	return []string{"country", "stadium", "davion", "factory", "ishiyama", "jungle", "city"}
}

func themeOf(s *maps.Sheet) theme {
	if t, known := themes[s.Theme]; known {
		return t
	}
	return themes["country"]
}

// SurroundingsSpread is how many times the map's width and height its surroundings take.
const SurroundingsSpread = 1.5

// Surroundings draws what lies round a map of some theme, on an image that size.
func Surroundings(s *maps.Sheet, w, h int) *image.RGBA {
	rx := float64(w) / SurroundingsSpread / 2
	ry := float64(h) / SurroundingsSpread / 2
	if s.Theme == "stadium" {
		return sprites.Stands(w, h, rx, ry)
	}
	return sprites.Surroundings(themeOf(s).around, w, h, rx, ry)
}
