package maps

import "iter"

// MaxSide is the most columns or rows that a mapsheet may have.
const MaxSide = 200

// Sheet is a mapsheet as printed. It is shared, and never changes.
type Sheet struct {
	Name string
	// Arena names the special rules that apply on the sheet.
	Arena string
	// Theme names its look.
	Theme string
	// Walled is set when nobody can leave by the edge.
	Walled        bool
	Width, Height int
	// Starts come in opposite pairs, the two ends first.
	Starts []Hex

	cells    []Cell
	fixtures []Hex
	burning  []Hex
}

// NewSheet makes a sheet of the size in plan, asking cell what each hex holds.
func NewSheet(plan Sheet, cell func(Hex) Cell) *Sheet {
	s := &plan
	s.cells, s.fixtures, s.burning = make([]Cell, 0, s.Width*s.Height), nil, nil
	for h := range s.Hexes() {
		c := cell(h)
		s.cells = append(s.cells, c)
		if c.Group != 0 {
			s.fixtures = append(s.fixtures, h)
		}
		if c.Fire {
			s.burning = append(s.burning, h)
		}
	}
	return s
}

// Contains reports whether a hex is printed on the sheet.
func (s *Sheet) Contains(h Hex) bool {
	return h.Col >= 1 && h.Row >= 1 && int(h.Col) <= s.Width && int(h.Row) <= s.Height
}

// At is what the sheet prints in a hex.
func (s *Sheet) At(h Hex) Cell {
	if !s.Contains(h) {
		return Cell{}
	}
	return s.cells[int(h.Row-1)*s.Width+int(h.Col-1)]
}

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

// Group yields the hexes of one wall section, pylon group or building.
func (s *Sheet) Group(kind Terrain, group int16) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		for _, h := range s.fixtures {
			if c := s.At(h); c.Terrain == kind && c.Group == group && !yield(h) {
				return
			}
		}
	}
}

// Burning lists the hexes printed as on fire. The caller must not alter it.
func (s *Sheet) Burning() []Hex { return s.burning }
