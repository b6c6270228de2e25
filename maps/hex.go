// Package maps holds hex geometry, terrain and the mapsheets.
package maps

import (
	"fmt"
	"strconv"
	"strings"
)

// Hex is a column and a row, both from 1. Hexes are flat-topped, and even
// columns sit half a hex lower. The zero Hex stands for "no hex".
type Hex struct{ Col, Row int16 }

// Level is a height, in the book's levels.
type Level int8

// Position is where something is: a hex, and the level of its feet.
type Position struct {
	Hex   Hex   `json:"hex"`
	Level Level `json:"level"`
}

// Facing is a hexside: 0 is north, counting clockwise.
type Facing int8

// Facings is the number of hexsides.
const Facings Facing = 6

// Turn is the facing so many hexsides to the right; negative turns left.
func (f Facing) Turn(hexsides int) Facing { return Facing(((int(f)+hexsides)%6 + 6) % 6) }

// Reverse is the opposite facing.
func (f Facing) Reverse() Facing { return f.Turn(3) }

// Valid reports whether f is one of the six hexsides.
func (f Facing) Valid() bool { return f >= 0 && f < Facings }

var facingNames = [Facings]string{"north", "north-east", "south-east", "south", "south-west", "north-west"}

func (f Facing) String() string { return facingNames[f.Turn(0)] }

// String is the label printed on mapsheets. Beyond 99, both halves take three digits.
func (h Hex) String() string {
	if h.Col > 99 || h.Row > 99 {
		return fmt.Sprintf("%03d%03d", h.Col, h.Row)
	}
	return fmt.Sprintf("%02d%02d", h.Col, h.Row)
}

// ParseHex reads a label such as 0512.
func ParseHex(label string) (Hex, error) {
	if (len(label) != 4 && len(label) != 6) || strings.Trim(label, "0123456789") != "" {
		return Hex{}, fmt.Errorf("%q is not a hex: write column then row, such as 0512", label)
	}
	col, _ := strconv.Atoi(label[:len(label)/2])
	row, _ := strconv.Atoi(label[len(label)/2:])
	return Hex{int16(col), int16(row)}, nil
}

// MarshalText writes the label.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads the label.
func (h *Hex) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHex(string(text))
	return err
}

// point is on a whole-number lattice where a hex is 8 wide and 4 high. That is
// the true picture squashed, so lines touch the same hexes with no rounding.
type point struct{ x, y int }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }

// cross is positive when q lies to the right of p.
func (p point) cross(q point) int { return p.x*q.y - p.y*q.x }

// dot undoes the squash, so that its sign is that of the true angle's cosine.
func (p point) dot(q point) int { return p.x*q.x + 3*p.y*q.y }

// From a hex's centre, clockwise: the way to each neighbour's, and half of the way to each corner.
var (
	sideSteps   = [6]point{{0, -4}, {6, -2}, {6, 2}, {0, 4}, {-6, 2}, {-6, -2}}
	halfCorners = [6]point{{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}
)

func (h Hex) center() point {
	p := point{6 * int(h.Col), 4 * int(h.Row)}
	if h.Col%2 == 0 {
		p.y += 2
	}
	return p
}

// Neighbor is the hex across side f.
func (h Hex) Neighbor(f Facing) Hex {
	p := h.center().plus(sideSteps[f])
	return Hex{int16(p.x / 6), int16(p.y >> 2)}
}

// Distance is the range in hexes.
func (h Hex) Distance(to Hex) int {
	d := to.center().minus(h.center())
	cols := abs(d.x) / 6
	return cols + max(0, (abs(d.y)-2*cols)/4)
}

// Bearing is a clockwise direction in 24ths of a circle. An even value is
// exact; an odd one means strictly between its neighbours. That is all that
// arcs and attack directions need.
type Bearing int8

// Degrees is the exact angle, or the middle of the range that b stands for.
func (b Bearing) Degrees() int { return 15 * int(b) }

// From is a bearing from north, as measured from a facing.
func (b Bearing) From(f Facing) Bearing { return (b - 4*Bearing(f) + 24) % 24 }

// Bearing is the direction of another hex, measured from facing f.
func (h Hex) Bearing(f Facing, to Hex) Bearing {
	d := to.center().minus(h.center())
	// The twelve spokes run through the hexsides and the corners by turns. The hex is on one, or between two.
	spoke := func(i int) point {
		if i%2 == 0 {
			return sideSteps[i/2%6]
		}
		return halfCorners[i/2]
	}
	for i := range 12 {
		side := spoke(i).cross(d)
		if side == 0 && spoke(i).dot(d) > 0 {
			return Bearing(2 * i).From(f)
		}
		if side > 0 && spoke(i+1).cross(d) < 0 {
			return Bearing(2*i + 1).From(f)
		}
	}
	return 0
}

// Toward is the facing that points most nearly at another hex.
func (h Hex) Toward(to Hex) Facing { return Facing((h.Bearing(0, to) + 1) / 4 % 6) }

// Step is the neighbour that keeps closest to the straight line from origin to
// goal, while getting a hex nearer to goal.
func (h Hex) Step(origin, goal Hex) Hex {
	first, _ := h.Steps(origin, goal)
	return first
}

// Steps is Step, and any other neighbour that is just as direct. If there is none, both are the same.
func (h Hex) Steps(origin, goal Hex) (first, second Hex) {
	line := goal.center().minus(origin.center())
	first, second = h, h
	leastDrift := -1
	for f := range Facings {
		next := h.Neighbor(f)
		if next.Distance(goal) >= h.Distance(goal) {
			continue
		}
		drift := abs(line.cross(next.center().minus(origin.center())))
		if leastDrift < 0 || drift < leastDrift {
			first = next
			second = next
			leastDrift = drift
		} else if drift == leastDrift {
			second = next
		}
	}
	return first, second
}

// Ring calls visit for each hex exactly radius away, clockwise from north,
// until it returns false.
func (h Hex) Ring(radius int) func(visit func(Hex) bool) {
	return func(visit func(Hex) bool) {
		if radius == 0 {
			visit(h)
			return
		}
		at := Hex{h.Col, h.Row - int16(radius)}
		for side := range Facings {
			for range radius {
				if !visit(at) {
					return
				}
				at = at.Neighbor(side.Turn(2))
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }
