package maps

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Board is a mapsheet as a duel has left it. It is a value: a copy shares the
// sheet and the list of changes, and neither is ever written in place.
type Board struct {
	Sheet   *Sheet
	changes []Change
	// touched has a bit for each changed hex's hash, to skip most searches.
	touched [4]uint64
}

// Change is a hex that no longer holds what its mapsheet prints.
type Change struct {
	Hex  Hex  `json:"hex"`
	Cell Cell `json:"cell"`
}

func hashBit(h Hex) (word int, bit uint64) {
	n := uint(h.Col)&15<<4 | uint(h.Row)&15
	return int(n >> 6), 1 << (n & 63)
}

func (b *Board) find(h Hex) (int, bool) {
	return slices.BinarySearchFunc(b.changes, h, func(c Change, h Hex) int {
		return cmp.Or(cmp.Compare(c.Hex.Row, h.Row), cmp.Compare(c.Hex.Col, h.Col))
	})
}

// At is what a hex holds now.
func (b *Board) At(h Hex) Cell {
	if word, bit := hashBit(h); b.touched[word]&bit != 0 {
		if i, ok := b.find(h); ok {
			return b.changes[i].Cell
		}
	}
	return b.Sheet.At(h)
}

// Set changes a hex, leaving other copies of the board as they were.
func (b *Board) Set(h Hex, c Cell) {
	if b.At(h) == c {
		return
	}
	i, found := b.find(h)
	rest := b.changes[i:]
	if found {
		rest = rest[1:]
	}
	changes := append(make([]Change, 0, len(b.changes)+1), b.changes[:i]...)
	if c != b.Sheet.At(h) {
		changes = append(changes, Change{h, c})
	}
	b.setChanges(append(changes, rest...))
}

func (b *Board) setChanges(changes []Change) {
	b.changes, b.touched = changes, [4]uint64{}
	for _, c := range changes {
		word, bit := hashBit(c.Hex)
		b.touched[word] |= bit
	}
}

// Changes lists the changed hexes, row by row. The caller must not alter it.
func (b *Board) Changes() []Change { return b.changes }

// Same reports whether two boards hold the same things.
func (b *Board) Same(other *Board) bool {
	return b.Sheet == other.Sheet && slices.Equal(b.changes, other.changes)
}

// MarshalJSON writes the changes alone; the sheet is stored elsewhere, once.
func (b Board) MarshalJSON() ([]byte, error) { return json.Marshal(append([]Change{}, b.changes...)) }

// UnmarshalJSON reads the changes. The caller then sets Sheet.
func (b *Board) UnmarshalJSON(data []byte) error {
	var changes []Change
	if err := json.Unmarshal(data, &changes); err != nil {
		return err
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Hex.Row, b.Hex.Row), cmp.Compare(a.Hex.Col, b.Hex.Col))
	})
	b.setChanges(changes)
	return nil
}

// matching lists the hexes that pass a test now: of those printed so, and of those changed.
func (b *Board) matching(printed []Hex, test func(Cell) bool) (hexes []Hex) {
	for _, h := range printed {
		if test(b.At(h)) {
			hexes = append(hexes, h)
		}
	}
	for _, c := range b.changes {
		if test(c.Cell) && !test(b.Sheet.At(c.Hex)) {
			hexes = append(hexes, c.Hex)
		}
	}
	return hexes
}

// Group lists the hexes of one wall section, pylon group or building.
func (b *Board) Group(kind Terrain, group int16) []Hex {
	return b.matching(b.Sheet.index.groups[groupKey{kind, group}], func(c Cell) bool { return c.Terrain == kind && c.Group == group })
}

// Burning lists the hexes on fire.
func (b *Board) Burning() []Hex {
	return b.matching(b.Sheet.index.burning, func(c Cell) bool { return c.Fire })
}

// Symbols lists the hexes that may yet prove obstructed.
func (b *Board) Symbols() []Hex {
	return b.matching(b.Sheet.index.symbols, func(c Cell) bool { return c.Mark == Symbol })
}

// Elevators lists the hexes that hold one.
func (b *Board) Elevators() []Hex {
	return b.matching(b.Sheet.index.elevators, func(c Cell) bool { return c.Terrain == Elevator })
}

// Flatten is a sheet that prints the board as it now is, with the plan's name, starts and so on.
func (b *Board) Flatten(plan Sheet) *Sheet {
	plan.Width, plan.Height = b.Sheet.Width, b.Sheet.Height
	return NewSheet(plan, b.At)
}

// On is the board on another sheet, without the changes to hexes that the sheet prints differently.
func (b *Board) On(s *Sheet) Board {
	next := Board{Sheet: s}
	next.setChanges(slices.DeleteFunc(slices.Clone(b.changes), func(c Change) bool { return s.At(c.Hex) != b.Sheet.At(c.Hex) }))
	return next
}
