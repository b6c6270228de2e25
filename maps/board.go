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
