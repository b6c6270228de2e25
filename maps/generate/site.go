package generate

import (
	"math/rand/v2"
	"slices"

	"mechduel/maps"
)

// Installation is what a campaign's battle is fought over.
type Installation uint8

// The installations. A factory stands in its city.
const (
	OpenCountry Installation = iota
	Spaceport
	ResourceCenter
	Factory
)

// The size of a site's whole board, in standard hexes: three mapsheets by two.
const siteWidth, siteHeight = 48, 34

// siteHex is where an installation stands: near the middle of the east edge, which is its defender's.
var siteHex = maps.Hex{Col: siteWidth - 6, Row: siteHeight / 2}

// Site is the ground round an installation, at the standard scale. A seed always gives the same.
type Site struct {
	cells map[maps.Hex]maps.Cell
	// lot is where raiders find their booty.
	lot maps.Hex
}

// NewSite rolls one on the terrain tables. A 'Mech can walk to its installation from any window's west edge.
func NewSite(what Installation, seed uint64) *Site {
	for attempt := uint64(0); ; attempt++ {
		f := newField(rand.NewPCG(seed, attempt), siteWidth, siteHeight)
		f.standard = true
		f.town = what == Factory
		// The table is rolled once for each mapsheet of the board's width.
		for range 3 {
			f.landscape()
		}
		lot := f.install(what)
		if f.town {
			f.settle(f.inCity)
		}
		if f.reachesEveryWindow(lot) {
			return &Site{cells: f.cells, lot: lot}
		}
	}
}

// inCity is a place for a building, between the factory and the middle of the board.
func (f *field) inCity() maps.Hex {
	const columns, rows = 18, 16
	return maps.Hex{Col: siteHex.Col - 2 - int16(f.IntN(columns)), Row: siteHex.Row - rows/2 + int16(f.IntN(rows))}
}

// install levels the ground, builds the installation with its concrete and its road, and returns its lot.
func (f *field) install(what Installation) (lot maps.Hex) {
	lot = maps.Hex{Col: siteHex.Col - 1, Row: siteHex.Row}
	concrete := maps.Cell{Terrain: maps.Pavement}
	// Nothing may enter an installation, stand on it or shoot at it.
	hall := func(levels maps.Level) maps.Cell {
		return maps.Cell{Terrain: maps.Warehouse, Height: levels, Impassable: true}
	}
	if what == OpenCountry {
		f.cells[lot] = maps.Cell{Terrain: maps.Clear, Level: f.cells[lot].Level}
		return lot
	}
	f.fill(-5, -3, siteWidth, 7, maps.Cell{Terrain: maps.Clear})
	f.fill(0, 0, siteWidth, 2, concrete)
	switch what {
	case Spaceport:
		f.fill(-4, -1, 4, 4, concrete)
		f.fill(0, 0, 1, 2, hall(3))
	case ResourceCenter:
		f.cells[lot] = concrete
		f.fill(0, 0, 2, 2, hall(2))
	default:
		f.fill(-1, -2, 4, 5, concrete)
		f.fill(0, -1, 2, 3, hall(3))
	}
	return lot
}

// fill puts a cell in a block of hexes, whose corner is so many columns and rows from the installation.
func (f *field) fill(col, row, across, down int16, c maps.Cell) {
	for i := range across * down {
		h := maps.Hex{Col: siteHex.Col + col + i%across, Row: siteHex.Row + row + i/across}
		if f.cells[h].InArena() {
			f.cells[h] = c
		}
	}
}

// window is a part of a board that suits so many units. It runs to the east edge.
type window struct{ units, columns, rows int }

// windows are about one mapsheet, two, four and six.
var windows = []window{{8, 18, 17}, {30, 32, 17}, {50, 36, 34}, {99, siteWidth, siteHeight}}

// corner is what to add to a hex of the window, to find it on the board. Its column is even, to keep the hexes' lie.
func (w window) corner() (col, row int16) {
	return int16(siteWidth - w.columns), int16(siteHeight-w.rows) / 2
}

func (f *field) reachesEveryWindow(lot maps.Hex) bool {
	reached := f.walkableFrom(lot)
	return !slices.ContainsFunc(windows, func(w window) bool {
		col, _ := w.corner()
		start, found := f.openGroundNear(maps.Hex{Col: col + 2, Row: siteHex.Row})
		return !found || !reached[start]
	})
}

// Occasion is what differs between one battle at a site and the next.
type Occasion struct {
	Name  string
	Units int
	// Weather is the seed that the wind is rolled from.
	Weather uint64
	// TurnedRound has the installation in the west, and not the east.
	TurnedRound bool
}

// Battlefield is as much of the site as suits a battle's units, and where on it the lot is.
func (s *Site) Battlefield(o Occasion) (sheet *maps.Sheet, lot maps.Hex) {
	w := windows[len(windows)-1]
	if fits := slices.IndexFunc(windows, func(w window) bool { return o.Units <= w.units }); fits >= 0 {
		w = windows[fits]
	}
	// With an even number of columns, a half turn keeps every hex's neighbours.
	turned := func(h maps.Hex) maps.Hex {
		if o.TurnedRound {
			return maps.Hex{Col: int16(w.columns) + 1 - h.Col, Row: int16(w.rows) + 1 - h.Row}
		}
		return h
	}
	col, row := w.corner()
	weather := field{Rand: rand.New(rand.NewPCG(o.Weather, 0))}
	plan := maps.Sheet{Name: o.Name, Theme: "country", Width: w.columns, Height: w.rows, Wind: weather.wind()}
	sheet = maps.NewSheet(plan, func(h maps.Hex) maps.Cell {
		h = turned(h)
		return s.cells[maps.Hex{Col: h.Col + col, Row: h.Row + row}]
	})
	return sheet, turned(maps.Hex{Col: s.lot.Col - col, Row: s.lot.Row - row})
}
