package game

import "mechduel/maps"

// The Davion Arena's temperatures, in degrees Celsius.
const (
	UsualCold   = -40
	WarmestCold = -20
	ColdestCold = -60
)

// Temperature is how cold the arena is kept, or 0 where it is mild.
func (s *Setup) Temperature() int {
	if s.Celsius == 0 {
		return TraitsOf(s.Sheet).UsualCold
	}
	return s.Celsius
}

// Venue names where the duel is fought.
func (s *Setup) Venue() string {
	if s.Simulated {
		return "Davion Arena, as " + s.Sheet.Name
	}
	return s.Sheet.Name
}

// drainedCrevasse leaves rough ground twice as far down as the water went: level -6 under Depth 3.
var drainedCrevasse = hooks{arena: "davion", prepare: func(_ *Setup, c maps.Cell) maps.Cell {
	if c.Frozen() {
		c.Level -= 2 * min(c.Depth, 3)
		c = c.Bare(maps.Rough)
		c.Ice = false
	}
	return c
}}
