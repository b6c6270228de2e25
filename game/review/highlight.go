package review

import (
	"math"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/rules"
)

// Highlight is the turn that is best worth seeing again, counting from 1. It is 0 if there was none.
// That is the one that moved the chance of winning most, with something added for damage and for the last blow.
func Highlight(d *game.Duel) (turn int) {
	const perPoint, forPuttingOut = 0.003, 0.15
	r := Begin(d)
	best := math.Inf(-1)
	for i := range r.Turns {
		events := Events(d, i+1)
		taken := 0
		for _, tally := range narrate.Tallies(len(d.State().Units), events) {
			taken += tally.Taken
		}
		drama := perPoint * float64(taken)
		if taken > 0 {
			drama += math.Abs(r.ChanceAt(i+1) - r.ChanceAt(i))
			if i == len(r.Turns)-1 && d.State().Result != nil && d.State().Result.Why != rules.TimeLimit {
				drama += forPuttingOut
			}
		}
		if drama > best {
			turn, best = i+1, drama
		}
	}
	return turn
}

// Events is the log of one turn, counting from 1.
func Events(d *game.Duel, turn int) []game.Record {
	return d.Until(turn + 1).Log()[len(d.Until(turn).Log()):]
}
