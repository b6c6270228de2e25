package bot

import (
	stdmaps "maps"

	"mechduel/maps"
)

// sights keeps the lines that have been traced on a board. Tracing them is much of a decision's work, and the decisions
// of one search look along the same ones.
type sights struct {
	board maps.Board
	lines map[lineKey]*line
}

// lineKey is the two ends of a line, packed so that it is quick to look up.
type lineKey uint64

// on is the lines known on a board. Those of any other are forgotten.
func (s *sights) on(board *maps.Board) map[lineKey]*line {
	if s.lines == nil || !s.board.Same(board) {
		*s = sights{board: *board, lines: map[lineKey]*line{}}
	}
	return s.lines
}

// clone is a copy for another goroutine.
func (s *sights) clone() *sights { return &sights{board: s.board, lines: stdmaps.Clone(s.lines)} }

func keyOf(from, to *stance) lineKey { return from.lineEnd()<<32 | to.lineEnd() }

// lineEnd packs all of a stance that a line of sight depends on into 32 bits.
func (st *stance) lineEnd() lineKey {
	const coordinateBits = 11 // more than any map needs
	end := lineKey(uint8(st.at.Level))
	end = end<<coordinateBits | lineKey(st.at.Hex.Col)%(1<<coordinateBits)
	end = end<<coordinateBits | lineKey(st.at.Hex.Row)%(1<<coordinateBits)
	end <<= 1
	if st.prone || st.low {
		end++
	}
	return end
}
