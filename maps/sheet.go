package maps

import (
	"iter"
	"slices"

	"mechduel/maps/names"
)

// MaxSide is the most columns or rows that a mapsheet may have.
const MaxSide = 200

// Sheet is a mapsheet as printed. It is shared, and never changes.
type Sheet struct {
	Name string
	// Arena names the special rules that apply on the sheet.
	Arena string
	// Theme names its look.
	Theme string
	// Walled is set when nobody can leave by the edge, and Roofed when it is all tunnels.
	Walled, Roofed bool
	// Walls says whether dice work the walls and pylons, where that is not as the arena has it.
	Walls         Walls
	Wind          Wind
	Width, Height int
	// Starts come in opposite pairs, the two ends first.
	Starts []Hex
	// Unmodelled names what an imported board had that plays no part, or not the same one.
	Unmodelled []string

	cells []Cell
	index index
}

// index finds things without a search of the whole sheet.
type index struct {
	groups                      map[groupKey][]Hex
	burning, symbols, elevators []Hex
	vibrabombs                  []Hex
	floors                      []Level
	first, last                 Hex
	areas, beyond               bool
	secrets                     bool
}

type groupKey struct {
	kind  Terrain
	group int16
}

// NewSheet makes a sheet of the size in plan, asking cell what each hex holds.
func NewSheet(plan Sheet, cell func(Hex) Cell) *Sheet {
	s := &plan
	s.cells = make([]Cell, 0, s.Width*s.Height)
	s.index = index{groups: map[groupKey][]Hex{}}
	for h := range s.Hexes() {
		c := cell(h)
		s.cells = append(s.cells, c)
		s.index.add(h, c)
	}
	slices.Sort(s.index.floors)
	if s.index.first == (Hex{}) {
		s.index.first = Hex{1, 1}
		s.index.last = Hex{int16(s.Width), int16(s.Height)}
	}
	return s
}

// Blank is a sheet of clear ground, with a start at each end.
func Blank(name string, width, height int) *Sheet {
	right := int16(width)
	bottom := int16(height)
	west := Hex{min(3, right/4+1), (bottom + 1) / 2}
	north := Hex{(right + 1) / 2, min(2, bottom/4+1)}
	opposite := func(h Hex) Hex { return Hex{right + 1 - h.Col, bottom + 1 - h.Row} }
	plan := Sheet{Name: name, Width: width, Height: height, Starts: []Hex{west, opposite(west), north, opposite(north)}}
	return NewSheet(plan, func(Hex) Cell { return Cell{Terrain: Clear} })
}

// add notes a hex. They must come row by row.
func (x *index) add(h Hex, c Cell) {
	x.secrets = x.secrets || c.Hidden
	if c.Vibrabomb > 0 {
		x.vibrabombs = append(x.vibrabombs, h)
	}
	if c.Terrain == Stands {
		return
	}
	if x.first == (Hex{}) {
		x.first, x.last = h, h
	}
	x.first.Col = min(x.first.Col, h.Col)
	x.last = Hex{max(x.last.Col, h.Col), h.Row}
	x.areas = x.areas || c.Area != 0
	x.beyond = x.beyond || c.Beyond
	if c.Group != 0 {
		key := groupKey{c.Terrain, c.Group}
		x.groups[key] = append(x.groups[key], h)
	}
	if c.Fire {
		x.burning = append(x.burning, h)
	}
	if c.Mark == Symbol {
		x.symbols = append(x.symbols, h)
	}
	if c.Terrain == Elevator {
		x.elevators = append(x.elevators, h)
	}
	for above := range c.Decks.All {
		if above >= HighDeck && !slices.Contains(x.floors, c.Level+above) {
			x.floors = append(x.floors, c.Level+above)
		}
	}
}

// HighDeck is the least height at which a deck is a floor of its own, and not just a low bridge.
const HighDeck = 3

// Contains reports whether a hex is printed on the sheet.
func (s *Sheet) Contains(h Hex) bool {
	return h.Col >= 1 && h.Row >= 1 && int(h.Col) <= s.Width && int(h.Row) <= s.Height
}

// At is what the sheet prints in a hex.
func (s *Sheet) At(h Hex) Cell {
	if !s.Contains(h) {
		return Cell{}
	}
	return s.cells[s.cellIndex(h)]
}

func (s *Sheet) cellIndex(h Hex) int { return int(h.Row-1)*s.Width + int(h.Col-1) }

// Hexes yields every hex, row by row.
func (s *Sheet) Hexes() iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		for row := range int16(s.Height) {
			for col := range int16(s.Width) {
				if !yield(Hex{col + 1, row + 1}) {
					return
				}
			}
		}
	}
}

// Bounds is the top left and bottom right of all that is not stands.
func (s *Sheet) Bounds() (first, last Hex) { return s.index.first, s.index.last }

// Middle is the hex halfway between the Bounds.
func (s *Sheet) Middle() Hex {
	first, last := s.Bounds()
	return Hex{Col: (first.Col + last.Col) / 2, Row: (first.Row + last.Row) / 2}
}

// HasVibrabombs reports whether the sheet prints any, hidden or not.
func (s *Sheet) HasVibrabombs() bool { return len(s.index.vibrabombs) > 0 }

// Floors lists the levels of the upper floors, lowest first. The caller must not alter it.
func (s *Sheet) Floors() []Level { return s.index.floors }

// Walls is who works a mapsheet's walls and pylons.
type Walls uint8

// The ways. As the arena has it, dice work them in Steiner Stadium alone.
const (
	WallsAsTheArena Walls = iota
	WallsByDice
	WallsStill
)

var wallsNames = names.Of[Walls]{"", "dice", "still"}

// DiceWorkWalls reports whether the arena master rolls for the walls and pylons each turn.
func (s *Sheet) DiceWorkWalls() bool {
	return s.Walls == WallsByDice || s.Walls == WallsAsTheArena && s.Arena == "steiner"
}

// HasOwnStarts reports whether somebody has put starts on the sheet that its arena does not print.
func (s *Sheet) HasOwnStarts() bool {
	printed := BuiltIn(s.Arena)
	return len(s.Starts) > 0 && (printed == nil || !slices.Equal(printed.Starts, s.Starts))
}

// Equal reports whether two sheets print the same.
func (s *Sheet) Equal(other *Sheet) bool {
	sameRules := s.Arena == other.Arena && s.Walled == other.Walled && s.Roofed == other.Roofed &&
		s.Walls == other.Walls && s.Wind == other.Wind
	sameLook := s.Name == other.Name && s.Theme == other.Theme && s.Width == other.Width
	return sameRules && sameLook && slices.Equal(s.Starts, other.Starts) && slices.Equal(s.cells, other.cells)
}

// WorkWallsByDice says whether the arena master rolls for the walls. The arena's other rules stay as they are.
func (s *Sheet) WorkWallsByDice(byDice bool) {
	s.Walls = WallsAsTheArena
	switch {
	case s.DiceWorkWalls() == byDice:
	case byDice:
		s.Walls = WallsByDice
	default:
		s.Walls = WallsStill
	}
}
