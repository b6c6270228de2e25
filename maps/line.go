package maps

import "cmp"

// Hand is a side of a line, looking along it.
type Hand int8

// The sides of a line. OnLine is neither.
const (
	LeftHand  Hand = -1
	OnLine    Hand = 0
	RightHand Hand = 1
)

// Line is a straight line from one hex to another.
type Line struct {
	from, to Hex
	a, b     point
}

// CenterLine runs between two hex centres.
func CenterLine(from, to Hex) Line { return Line{from: from, to: to, a: from.center(), b: to.center()} }

// ShoulderLine runs from one centre to the point halfway between another hex's
// centre and its corner (0-5). It passes that centre on the hand returned.
func ShoulderLine(from, to Hex, corner int) (Line, Hand) {
	l := CenterLine(from, to)
	hand := Hand(cmp.Compare(l.b.minus(l.a).cross(halfCorners[corner]), 0))
	l.b = l.b.plus(halfCorners[corner])
	return l, hand
}

// Touch is a hex that a line meets.
type Touch struct {
	Hex Hex
	// Graze is OnLine when the line crosses the hex. Otherwise the line only
	// runs along a side or through a corner, and the hex lies on that hand.
	Graze Hand
}

// Touches yields every hex that the line meets but its two ends, roughly
// nearest first. It allocates nothing.
func (l Line) Touches(yield func(Touch) bool) {
	d := l.b.minus(l.a)
	if d == (point{}) {
		return
	}
	// A cross product with d is a distance from the line. This is that of a hex's farthest corner from its centre.
	reach := max(4*abs(d.y), 2*abs(d.x)+2*abs(d.y))
	colStep := int16(cmp.Or(cmp.Compare(d.x, 0), 1))
	rowStep := cmp.Or(cmp.Compare(d.y, 0), 1)
	for col := l.from.Col - colStep; col != l.to.Col+2*colStep; col += colStep {
		first, last, ok := l.rows(col)
		if !ok {
			continue
		}
		for row := first; row != last+rowStep; row += rowStep {
			h := Hex{col, int16(row)}
			c := h.center()
			offset := d.cross(c.minus(l.a))
			if abs(offset) > reach || h == l.from || h == l.to || !l.spans(c) {
				continue
			}
			touch := Touch{Hex: h}
			if abs(offset) == reach {
				touch.Graze = Hand(cmp.Compare(offset, 0))
			}
			if !yield(touch) {
				return
			}
		}
	}
}

// rows brackets the rows that the line can touch in a column, in its own direction.
func (l Line) rows(col int16) (first, last int, ok bool) {
	left := max(6*int(col)-4, min(l.a.x, l.b.x))
	right := min(6*int(col)+4, max(l.a.x, l.b.x))
	if left > right {
		return 0, 0, false
	}
	y0, y1 := l.a.y, l.b.y
	if d := l.b.minus(l.a); d.x != 0 {
		y0 = l.a.y + (left-l.a.x)*d.y/d.x
		y1 = l.a.y + (right-l.a.x)*d.y/d.x
	}
	first = (min(y0, y1) - 4) >> 2
	last = (max(y0, y1) + 3) >> 2
	if l.b.y < l.a.y {
		first, last = last, first
	}
	return first, last, true
}

// spans reports whether the hex centred on c is within the line's length, by
// trying each of the hex's three axes.
func (l Line) spans(c point) bool {
	a := l.a.minus(c)
	b := l.b.minus(c)
	overlaps := func(p, q, half int) bool { return min(p, q) <= half && max(p, q) >= -half }
	return overlaps(a.y, b.y, 2) && overlaps(a.x+a.y, b.x+b.y, 4) && overlaps(a.x-a.y, b.x-b.y, 4)
}
