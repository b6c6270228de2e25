package rules

import "mechduel/maps"

// arcOf is the firing arc, for some facing, that a hex lies in.
func arcOf(from maps.Hex, facing maps.Facing, to maps.Hex) Side {
	b := from.Bearing(facing, to).Degrees()
	switch {
	case b <= 60 || b >= 300:
		return Front
	case b <= 120:
		return Right
	case b >= 240:
		return Left
	}
	return Rear
}

// Arc is the firing arc, by the torso's facing, that a hex lies in.
func (m *Mech) Arc(h maps.Hex) Side { return arcOf(m.At.Hex, m.TorsoFacing(), h) }

// covers reports whether something at a location bears on a hex. Legs do not twist.
func (m *Mech) covers(at Location, rear bool, h maps.Hex) bool {
	facing := m.TorsoFacing()
	isLeg := m.Design.Legs().Has(at)
	if isLeg {
		facing = m.Facing
	}
	arc := arcOf(m.At.Hex, facing, h)
	if rear {
		return arc == Rear
	}
	return arc == Front || !isLeg && (at == LA && arc == Left || at == RA && arc == Right)
}
