package rules

import "mechduel/maps"

// VibrabombDamage is dealt, as one hit, to each 'Mech on the ground in the bomb's own hex.
const VibrabombDamage = 10

// VibrabombTonsPerHex is the weight over a bomb's setting that it feels from each hex farther off.
const VibrabombTonsPerHex = 10

// Tread is the tons that a vibrabomb takes the 'Mech for. Under the house rule,
// four legs spread the load: two thirds, to the nearest 5 tons.
func (m *Mech) Tread() int {
	if !m.Design.Follows(TrippingMines) {
		return m.Design.Tons
	}
	fives := (2*m.Design.Tons/5 + 1) / 3
	return 5 * fives
}

// SetsOff reports whether the 'Mech sets a hex's vibrabomb off by coming to so many hexes from it.
func (m *Mech) SetsOff(c maps.Cell, hexes int) bool {
	return c.Vibrabomb > 0 && m.Design.IsMech() && m.Tread() >= int(c.Vibrabomb)+VibrabombTonsPerHex*hexes
}

// meetsVibrabomb reports whether a known bomb would go off under the 'Mech as it enters the hex.
// One that has just walked up to it may have set it off from next door, and come to no harm.
func (m *Mech) meetsVibrabomb(c maps.Cell, level maps.Level, walkedUp bool) bool {
	if c.Hidden || c.OnDeck(level) || !m.SetsOff(c, 0) {
		return false
	}
	return !walkedUp || !m.SetsOff(c, 1)
}
