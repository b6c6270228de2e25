package maps

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
)

// Board is a mapsheet as a duel has left it. It is a value: a copy shares the
// sheet and the rows of changes, and neither is ever written in place.
type Board struct {
	Sheet *Sheet
	// rows holds the changed hexes by row number, each row in order of column.
	// A change copies one row, so it costs the same however much of the map has changed.
	rows [][]Change
}

// Change is a hex that no longer holds what its mapsheet prints.
type Change struct {
	Hex  Hex  `json:"hex"`
	Cell Cell `json:"cell"`
}

func (b *Board) row(number int16) []Change {
	if number < 0 || int(number) >= len(b.rows) {
		return nil
	}
	return b.rows[number]
}

func findColumn(row []Change, col int16) (index int, found bool) {
	return slices.BinarySearchFunc(row, col, func(c Change, col int16) int { return cmp.Compare(c.Hex.Col, col) })
}

// At is what a hex holds now.
func (b *Board) At(h Hex) Cell { return *b.cell(h) }

// offMap is what lies beyond a sheet's edge. It is never written.
var offMap Cell

// cell is a pointer, so that At is small enough to inline and a Cell is copied only once.
func (b *Board) cell(h Hex) *Cell {
	if row := b.row(h.Row); len(row) > 0 {
		if i, found := findColumn(row, h.Col); found {
			return &row[i].Cell
		}
	}
	if !b.Sheet.Contains(h) {
		return &offMap
	}
	return &b.Sheet.cells[b.Sheet.cellIndex(h)]
}

// Set changes a hex, leaving other copies of the board as they were.
func (b *Board) Set(h Hex, c Cell) {
	if b.At(h) == c || h.Row < 0 {
		return
	}
	old := b.row(h.Row)
	i, found := findColumn(old, h.Col)
	before, after := old[:i], old[i:]
	if found {
		after = after[1:]
	}
	var changed []Change
	if c != b.Sheet.At(h) {
		changed = []Change{{Hex: h, Cell: c}}
	}
	rows := make([][]Change, max(len(b.rows), int(h.Row)+1))
	copy(rows, b.rows)
	rows[h.Row] = slices.Concat(before, changed, after)
	b.rows = rows
}

// changed yields the changed hexes, row by row.
func (b *Board) changed(yield func(Change) bool) {
	for _, row := range b.rows {
		for _, c := range row {
			if !yield(c) {
				return
			}
		}
	}
}

// Changes lists the changed hexes, row by row.
func (b *Board) Changes() []Change { return slices.Concat(b.rows...) }

// Delta is how one board differs from an earlier one.
type Delta struct {
	// Set lists the hexes that hold something new, and Reset those that are as printed again.
	Set   []Change `json:"set,omitempty"`
	Reset []Hex    `json:"reset,omitempty"`
}

// Since is how the board differs from an earlier one. Rows that the two share cost nothing to compare.
func (b *Board) Since(earlier *Board) (delta Delta) {
	for number := range int16(max(len(b.rows), len(earlier.rows))) {
		now := b.row(number)
		was := earlier.row(number)
		if sameRow(now, was) {
			continue
		}
		for _, c := range now {
			if i, found := findColumn(was, c.Hex.Col); !found || was[i] != c {
				delta.Set = append(delta.Set, c)
			}
		}
		for _, c := range was {
			if _, found := findColumn(now, c.Hex.Col); !found {
				delta.Reset = append(delta.Reset, c.Hex)
			}
		}
	}
	return delta
}

// With is the board after a delta. It needs no sheet, so a save can be read before its map is laid out.
func (b *Board) With(delta Delta) Board {
	if len(delta.Set)+len(delta.Reset) == 0 {
		return *b
	}
	next := Board{Sheet: b.Sheet, rows: slices.Clone(b.rows)}
	copied := map[int16]bool{}
	ownRow := func(number int16) *[]Change {
		for int(number) >= len(next.rows) {
			next.rows = append(next.rows, nil)
		}
		if !copied[number] {
			copied[number] = true
			next.rows[number] = slices.Clone(next.rows[number])
		}
		return &next.rows[number]
	}
	for _, h := range delta.Reset {
		row := ownRow(h.Row)
		if i, found := findColumn(*row, h.Col); found {
			*row = slices.Delete(*row, i, i+1)
		}
	}
	for _, c := range delta.Set {
		row := ownRow(c.Hex.Row)
		if i, found := findColumn(*row, c.Hex.Col); found {
			(*row)[i] = c
		} else {
			*row = slices.Insert(*row, i, c)
		}
	}
	return next
}

func sameRow(a, b []Change) bool {
	shared := len(a) == len(b) && len(a) > 0 && &a[0] == &b[0]
	return shared || slices.Equal(a, b)
}

// Same reports whether two boards hold the same things.
func (b *Board) Same(other *Board) bool {
	for number := range int16(max(len(b.rows), len(other.rows))) {
		if !sameRow(b.row(number), other.row(number)) {
			return false
		}
	}
	return b.Sheet == other.Sheet
}

// MarshalJSON writes the changes alone; the sheet is stored elsewhere, once.
func (b Board) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]Change{}, b.Changes()...))
}

// UnmarshalJSON reads the changes. The caller then sets Sheet.
func (b *Board) UnmarshalJSON(data []byte) error {
	var changes []Change
	if err := json.Unmarshal(data, &changes); err != nil {
		return err
	}
	*b = (&Board{Sheet: b.Sheet}).With(Delta{Set: changes})
	return nil
}

// matching lists the hexes that pass a test now: of those printed so, and of those changed.
func (b *Board) matching(printed []Hex, test func(Cell) bool) (hexes []Hex) {
	for _, h := range printed {
		if test(b.At(h)) {
			hexes = append(hexes, h)
		}
	}
	for c := range b.changed {
		if test(c.Cell) && !test(b.Sheet.At(c.Hex)) {
			hexes = append(hexes, c.Hex)
		}
	}
	return hexes
}

// Group lists the hexes of one wall section, pylon group or building.
func (b *Board) Group(kind Terrain, group int16) []Hex {
	return b.matching(b.Sheet.index.groups[groupKey{kind, group}], func(c Cell) bool {
		return c.Terrain == kind && c.Group == group
	})
}

// Burning lists the hexes on fire.
func (b *Board) Burning() []Hex {
	return b.matching(b.Sheet.index.burning, func(c Cell) bool { return c.Fire })
}

// Symbols lists the hexes that may yet prove obstructed.
func (b *Board) Symbols() []Hex {
	return b.matching(b.Sheet.index.symbols, func(c Cell) bool { return c.Mark == Symbol })
}

// Vibrabombs lists the hexes of the arena that hold one.
func (b *Board) Vibrabombs() []Hex {
	return b.matching(b.Sheet.index.vibrabombs, func(c Cell) bool { return c.Vibrabomb > 0 && c.InArena() })
}

// Elevators lists the hexes of the arena that hold one.
func (b *Board) Elevators() []Hex {
	return b.matching(b.Sheet.index.elevators, func(c Cell) bool { return c.Terrain == Elevator && c.InArena() })
}

// Flatten is a sheet that prints the board as it now is, with the plan's name, starts and so on.
func (b *Board) Flatten(plan Sheet) *Sheet {
	plan.Width = b.Sheet.Width
	plan.Height = b.Sheet.Height
	return NewSheet(plan, b.At)
}

// On is the board on another sheet, without the changes to hexes that the sheet prints differently.
func (b *Board) On(s *Sheet) Board {
	kept := slices.DeleteFunc(b.Changes(), func(c Change) bool { return s.At(c.Hex) != b.Sheet.At(c.Hex) })
	return (&Board{Sheet: s}).With(Delta{Set: kept})
}

// Public is a sheet that prints the board as the players now know it.
func (b *Board) Public() *Sheet {
	return NewSheet(*b.Sheet, func(h Hex) Cell { return b.At(h).Public() })
}

// ChangesWithin yields the changed hexes between a top left one and a bottom right one.
func (b *Board) ChangesWithin(first, last Hex) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		for number := first.Row; number <= last.Row; number++ {
			for _, c := range b.row(number) {
				if c.Hex.Col >= first.Col && c.Hex.Col <= last.Col && !yield(c) {
					return
				}
			}
		}
	}
}
