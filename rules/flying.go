package rules

import "mechduel/maps"

// MostAltitude is the highest level that a VTOL can climb to.
const MostAltitude maps.Level = 40

// Clearance is the lowest level at which a VTOL can fly over a hex: above its ground, water, buildings and woods.
func Clearance(c maps.Cell) maps.Level {
	if c.Wooded() {
		return c.Level + woodsHeight + 1
	}
	return max(c.Top(), c.Level) + 1
}

// canLand reports whether a level of a hex is clear ground, pavement or a roof.
func canLand(c maps.Cell, level maps.Level) bool {
	open := c.Terrain == maps.Clear || c.Terrain == maps.Pavement || c.Terrain == maps.Building || c.Hydraulic()
	return (c.OnDeck(level) || open && level == c.Top()) && !c.Holed(level) && Barred(c, level) == ""
}

// InTheAir reports whether a VTOL at a level of a hex is off the ground.
func InTheAir(c maps.Cell, level maps.Level) bool { return level >= Clearance(c) && !c.OnDeck(level) }

// fly finishes a VTOL's leg into the next hex. It climbs as far as it must, and pays for that.
func (f Field) fly(mode Mode, from *Leg, leg Leg, direction maps.Facing) (Leg, Refusal) {
	to := from.At.Hex.Neighbor(direction)
	there := f.Board.At(to)
	leg.At = maps.Position{Hex: to, Level: max(from.At.Level, Clearance(there))}
	for there.OnDeck(leg.At.Level) || crowded(f.Occupied, leg.At) {
		leg.At.Level++
	}
	ceiling, roofed := f.Board.At(from.At.Hex).Ceiling(from.At.Level)
	switch {
	case !there.InArena():
		return leg, "that is outside the arena"
	case leg.At.Level > MostAltitude:
		return leg, "it cannot fly over that"
	case roofed && leg.At.Level >= ceiling:
		return leg, "the roof leaves it no room to climb"
	}
	if mode.Running() && from.Facing != from.Heading {
		leg.owe(Sideslipping, 0)
	}
	leg.MP += int16(leg.At.Level - from.At.Level)
	leg.Aloft = true
	f.countHex(&leg, from, direction)
	return leg, ""
}

// changeAltitude finishes a VTOL's leg one level up or down, which may be a take-off or a landing.
func (f Field) changeAltitude(m *Mech, leg Leg, levels maps.Level) (Leg, Refusal) {
	c := f.Board.At(leg.At.Hex)
	wasAloft := leg.Aloft
	leg.At.Level += levels
	leg.Aloft = InTheAir(c, leg.At.Level)
	switch {
	case !m.Design.Motive().Flies:
		return leg, "only a VTOL can climb and descend"
	case levels < 0 && !wasAloft:
		return leg, "it is on the ground"
	case levels > 0 && (c.OnDeck(leg.At.Level) || leg.At.Level > MostAltitude):
		return leg, "it can go no higher here"
	case levels < 0 && !leg.Aloft && !canLand(c, leg.At.Level):
		return leg, "it can land only on clear ground, pavement or a roof"
	case crowded(f.Occupied, leg.At):
		return leg, f.occupied()
	}
	// One that has come down in woods must clear them to be in the air again.
	if lift := Clearance(c) - leg.At.Level; levels > 0 && lift > 0 {
		leg.At.Level += lift
		leg.MP += int16(lift)
		leg.Aloft = true
	}
	leg.Squeezing = crowded(f.Full, leg.At)
	return leg, ""
}

// Flew reports whether the unit is a VTOL that has been in the air this turn.
func (m *Mech) Flew() bool {
	return m.Aloft || m.Moved.MP > 0 && m.Moved.Hexes > 0 && m.Design.Motive().Flies
}
