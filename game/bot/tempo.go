package bot

import "mechduel/game"

// The chance of winning is the same next turn as this, so by itself it gives a master no reason to go in.

// oddsOfStaying is how likely a unit is to stand where it is once more, going by how long it has.
func oddsOfStaying(u *game.Unit) float64 {
	const surest = 0.85
	if u.Stood < 2 || u.Prone {
		return 0
	}
	return min(surest, 1-1/float64(u.Stood))
}

// parked reports whether a unit is more likely than not to stand where it is.
func parked(u *game.Unit) bool { return oddsOfStaying(u) > 0.5 }

// urgency rises from 0 as the turns outrun the damage done: quickly against an enemy that is parked, and slowly
// against any other. At 1 it is enough to walk into an aimed volley.
func urgency(s *game.State, foe *game.Unit) float64 {
	const graceTurns, rampTurns, most = 2, 3, 3
	overdue := float64(s.Turn) - graceTurns - turnsEarned(s)
	stillness := min(1, float64(foe.Stood-1)/rampTurns)
	return max(0, most*impatience(s), min(most, overdue/rampTurns)*max(0, stillness))
}

// haste is what a trial is worth for getting on with the fight, at an urgency of 1, in hundredths of a win.
func haste(t *trial) float64 {
	const (
		forDrawingBlood = 3
		enoughDamage    = 6
		perMP           = 0.3
	)
	return forDrawingBlood*min(1, t.outlook().Dealt/enoughDamage) - perMP*t.mpToEnemy
}
