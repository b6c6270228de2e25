package narrate

import (
	"mechduel/game"
	"mechduel/rules"
)

// Course is how a duel went for one unit.
type Course struct {
	// Damage is the total taken, and Heat the level, at the end of each turn from turn 0.
	Damage, Heat []int
	// Hits is how many attacks hit, and Expected how many should have at their odds.
	Attacks, Hits int
	Expected      float64
	// Passed and ExpectedPasses are the same for its Rolls: Piloting, heat and consciousness.
	Rolls, Passed  int
	ExpectedPasses float64
}

// Courses sums a duel's log up for each unit.
func Courses(s *game.State, log []game.Record) []Course {
	all := make([]Course, len(s.Units))
	for i := range all {
		all[i].Damage = make([]int, s.Turn+2)
		all[i].Heat = make([]int, s.Turn+2)
		all[i].Heat[0] = int(s.Setup().Entrants[i].Mech.Heat)
	}
	attack := func(id game.UnitID, t game.Throw, hit bool) {
		c := &all[id]
		c.Attacks++
		if hit {
			c.Hits++
		}
		if t.Dice != (rules.Roll{}) {
			c.Expected += rules.Odds(t.Need)
		} else if hit {
			c.Expected++
		}
	}
	for _, r := range log {
		turn := max(0, min(r.Turn, s.Turn+1))
		switch e := r.Event.(type) {
		case game.Shot:
			attack(e.Unit, e.Throw, e.Hit)
		case game.TerrainShot:
			attack(e.Unit, e.Throw, e.Hit)
		case game.Struck:
			attack(e.Unit, e.Throw, e.Hit)
		case game.Rolled:
			if e.Unit != game.NoUnit && !e.Unwelcome() && e.Dice != (rules.Roll{}) {
				c := &all[e.Unit]
				c.Rolls++
				c.ExpectedPasses += rules.Odds(e.Need)
				if e.Passed {
					c.Passed++
				}
			}
		case game.Damaged:
			all[e.Unit].Damage[turn] += e.Armor + e.Structure
		case game.Heated:
			all[e.Unit].Heat[turn] = int(e.After)
		}
	}
	for i := range all {
		c := &all[i]
		for turn := 1; turn < len(c.Damage); turn++ {
			c.Damage[turn] += c.Damage[turn-1]
		}
		c.Damage = c.Damage[:max(1, s.Turn)+1]
		c.Heat = c.Heat[:max(1, s.Turn)+1]
		if s.Units[i].Out != "" && s.Turn > 0 && c.Heat[s.Turn] == 0 {
			c.Heat[s.Turn] = int(s.Units[i].Heat) // it was out before the Heat Phase
		}
	}
	return all
}
