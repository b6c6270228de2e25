package maps

import "slices"

// HasSecrets reports whether the sheet holds anything that is hidden from the players.
func (s *Sheet) HasSecrets() bool { return s.index.secrets }

// Public is the sheet as the players know it. It is the same sheet, if that has no secrets.
func (s *Sheet) Public() *Sheet {
	if !s.HasSecrets() {
		return s
	}
	return NewSheet(*s, func(h Hex) Cell { return s.At(h).Public() })
}

// HasSecrets reports whether the board, or its sheet, holds anything that is hidden from the players.
func (b *Board) HasSecrets() bool {
	hidden := func(c Change) bool { return c.Cell.Hidden }
	inRow := func(row []Change) bool { return slices.ContainsFunc(row, hidden) }
	return b.Sheet.HasSecrets() || slices.ContainsFunc(b.rows, inRow)
}

// WithoutSecrets is the board as the players know it, on the public copy of its sheet.
// A hex that has changed only in secret is not listed as changed.
func (b *Board) WithoutSecrets(public *Sheet) Board {
	seen := Board{Sheet: public, rows: slices.Clone(b.rows)}
	unchanged := func(c Change) bool { return c.Cell == public.At(c.Hex) }
	givesAway := func(c Change) bool { return c.Cell.Hidden || unchanged(c) }
	for i, row := range seen.rows {
		if !slices.ContainsFunc(row, givesAway) {
			continue
		}
		row = slices.Clone(row)
		for j := range row {
			row[j].Cell = row[j].Cell.Public()
		}
		seen.rows[i] = slices.DeleteFunc(row, unchanged)
	}
	return seen
}
