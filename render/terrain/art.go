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
	pieceArt
	shadeArt
	roadArt
)

// art names one hex-sized picture. What its numbers mean depends on its kind.
type art struct {
	kind    artKind
	a, b, c int
}

func (k art) paint(radius float64) *image.RGBA {
	sides := uint8(k.a)
	switch k.kind {
	case tileArt:
		return sprites.Tile(sprites.Ground(k.a), k.b, k.c, radius)
	case overlayArt:
		return sprites.Overlay(sprites.Feature(k.a), k.b, radius)
	case counterArt:
		return CounterArt(maps.Counter(k.a), radius)
	case roadArt:
		return sprites.Road(sides, radius)
	case ledgeArt:
		return sprites.Ledge(sides, radius)
	case barrierArt:
		return sprites.Barrier(sides, radius)
	case wallArt:
		return sprites.Wall(sides, k.b == 1, radius)
	case pylonArt:
		return sprites.Pylon(k.a == 1, radius)
	case buildingArt:
		return sprites.Building(sides, k.b, radius)
	case neonArt:
		return sprites.CityBuilding(sides, k.b, k.c, radius)
	case rockArt:
		return sprites.Rock(sides, k.b, radius)
	case masonryArt:
		return sprites.Masonry(sides, radius)
	case tankArt:
		return sprites.Tank(sides, radius)
	case spanArt:
		return sprites.Span(sides, radius)
	case pieceArt:
		return piece(maps.Terrain(k.c), sides, k.b, radius)
	default:
		return shade(k.a, radius)
	}
}

// piece draws one of the Olympiad's. Its figure is a count of crates, or 1 for a roof that is whole or rounded.
func piece(t maps.Terrain, joins uint8, figure int, radius float64) *image.RGBA {
	switch t {
	case maps.PressureTank:
		return sprites.PressureTank(radius)
	case maps.Silo:
		return sprites.Silo(joins, figure == 1, radius)
	case maps.Warehouse:
		return sprites.Warehouse(joins, figure == 1, radius)
	case maps.Crates:
		return sprites.Crates(figure, radius)
	default:
		return sprites.Girders(radius)
	}
}

// shade is a hex of darkness, so many percent opaque.
func shade(percent int, radius float64) *image.RGBA {
	img := sprites.Tile(sprites.Sand, 0, 0, radius)
	for i := 0; i < len(img.Pix); i += 4 {
		alpha := int(img.Pix[i+3]) * percent / 100
		copy(img.Pix[i:], []uint8{uint8(alpha / 24), uint8(alpha / 20), uint8(alpha / 12), uint8(alpha)})
	}
	return img
}

// CounterArt draws a counter for a hex of some radius.
func CounterArt(k maps.Counter, radius float64) *image.RGBA {
	return sprites.Counter([maps.Counters]sprites.CounterKind{
		sprites.ClearCounter, sprites.FloorCounter, sprites.MachineryCounter, sprites.MinesCounter, sprites.ObstructionCounter,
		sprites.PitCounter, sprites.PylonCounter, sprites.WallCounter, sprites.WreckageCounter,
	}[k], radius)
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
		dark:   false,
	},
	"stadium": {
		clear:  sprites.Sand,
		paved:  sprites.Pavement,
		water:  sprites.Water,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Country,
		dark:   false,
	},
	"davion": {
		clear:  sprites.Snow,
		paved:  sprites.Pavement,
		water:  sprites.Water,
		light:  sprites.LightWoods,
		heavy:  sprites.HeavyWoods,
		around: sprites.Arctic,
		dark:   false,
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
