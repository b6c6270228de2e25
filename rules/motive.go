package rules

import (
	"slices"

	"mechduel/maps"
)

// Motive is the figures by which one kind of unit moves.
type Motive struct {
	// ExtraMP is what each terrain adds to the 1 MP for a hex, and Barring the terrain that it cannot enter.
	ExtraMP []int
	Barring []maps.Terrain
	// MaxStep is the most levels that it can climb or descend in one hex, and LevelMP the cost of each.
	MaxStep, LevelMP int
	// Height is how many levels it fills when it stands.
	Height maps.Level
	// RoadBonus is the MP that it gains by keeping to pavement and roads.
	RoadBonus int
	// Strides is set for a 'Mech, which wades, can drop prone, and must roll to keep its feet on bad ground.
	Strides bool
	// Floats is set for a unit that crosses water on its surface, and Flies for one that keeps above everything.
	Floats, Flies bool
	// Runs is set for a unit that has a faster gait, and Skids for one that can lose its grip in a turn.
	Runs, Skids bool
	// Swarms is set for troops that have no facing, walk into buildings, and add nothing to hit for moving.
	Swarms bool
	// SpareLegs is how many legs it can lose and still run.
	SpareLegs int
	// SureFooted units, while they have every leg, side-step, stand up with no roll and fire prone with no penalty.
	SureFooted bool
	// KicksBehind is the legs that kick straight back, and not forward.
	KicksBehind LocationSet
}

// extraMP is what a terrain adds to the cost of a hex.
func (m *Motive) extraMP(t maps.Terrain) int {
	if int(t) >= len(m.ExtraMP) {
		return 0
	}
	return m.ExtraMP[t]
}

// Footing is the level at which such a unit, coming from some level, stands in a hex.
func (m *Motive) Footing(c maps.Cell, from maps.Level) maps.Level {
	level := Footing(c, from)
	switch {
	case m.Flies && (from >= Clearance(c) || !canLand(c, level)):
		return max(from, Clearance(c))
	case m.Floats && c.Wet(level):
		return c.Level
	}
	return level
}

// Barred says why such a unit cannot stand in a hex at a level, if it cannot.
func (m *Motive) Barred(c maps.Cell, level maps.Level) Refusal {
	if m.Flies && c.InArena() && level >= Clearance(c) {
		return ""
	}
	barred := Barred(c, level)
	switch {
	case barred != "" || m.Strides:
		return barred
	case c.Wet(level):
		return "it cannot enter water"
	case c.Holed(level):
		return "it cannot cross a pit"
	case level == c.Level && slices.Contains(m.Barring, c.Terrain):
		return Refusal("it cannot enter " + c.Terrain.String())
	}
	return ""
}

// hexMP is the cost of entering a hex, before any change of level.
func (m *Motive) hexMP(b *maps.Board, c maps.Cell, at maps.Position) int {
	switch {
	case indoors(c, at.Level) && !m.Swarms:
		return 2 + int(ClassOfBuilding(b, at.Hex))
	case c.Wet(at.Level):
		return 2 * int(min(c.Depth, 2))
	case at.Level != c.Level:
		return 1
	}
	return 1 + m.extraMP(c.Terrain)
}

// Shove is where such a unit ends up when it is displaced into a hex; ok is false when the hex is barred or too high.
func (m *Motive) Shove(b *maps.Board, from maps.Position, to maps.Hex) (at maps.Position, ok bool) {
	c := b.At(to)
	at = maps.Position{Hex: to, Level: m.Footing(c, from.Level)}
	return at, m.MaxStep > 0 && m.Barred(c, at.Level) == "" && int(at.Level-from.Level) <= m.MaxStep
}
