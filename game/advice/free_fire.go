package advice

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// EveryWeapon is the trigger for all that a unit has, where any weapons may fire.
func EveryWeapon(u *game.Unit) game.Trigger {
	return game.Trigger{Picked: u.AllWeapons()}
}

// bestFreeShot is the weapons that are worth their heat and ammunition. Out of sight, it tries indirect fire.
func bestFreeShot(s *game.State, id game.UnitID, target game.Target, twists []int8) Shot {
	fire := game.Fire{Target: target, Trigger: EveryWeapon(&s.Units[id])}
	if spotters := s.Spotters(id, target); len(spotters) > 0 {
		fire.Indirect = true
		fire.Spotter = spotters[0]
	}
	whole := PlanShot(s, id, fire, twists)
	if whole.Err != nil {
		return whole
	}
	shots := slices.DeleteFunc(slices.Clone(whole.Volley.Shots), func(shot rules.Shot) bool { return shot.Held != "" })
	with := func(shots ...rules.Shot) Shot {
		part := whole
		part.Volley.Shots = shots
		part.Expected = part.Volley.Expected()
		part.Heat = s.HeatForecast(id, part.Volley.Heat())
		return part
	}
	perHeat := func(shot rules.Shot) float64 { return with(shot).Expected / (0.1 + float64(shot.Heat)) }
	slices.SortStableFunc(shots, func(a, b rules.Shot) int { return cmp.Compare(perHeat(b), perHeat(a)) })

	var kept []rules.Shot
	var picked rules.WeaponSet
	for _, shot := range shots {
		if with(append(slices.Clip(kept), shot)...).worth(s, id) > with(kept...).worth(s, id) {
			kept = append(kept, shot)
			picked = picked.With(shot.Mount, true)
		}
	}
	fire.Trigger.Picked = cmp.Or(picked, rules.WeaponsOf(shots[0].Mount))
	return PlanShot(s, id, fire, []int8{whole.Twist})
}

// BestTarget is the enemy that a unit can expect to harm most, of the nearest few. It is NoUnit if it has no shot.
func BestTarget(s *game.State, id game.UnitID) game.Target {
	const mostWeighed = 12
	best := game.Target{Unit: game.NoUnit}
	most := 0.0
	enemies := s.Enemies(id)
	for _, enemy := range enemies[:min(len(enemies), mostWeighed)] {
		shot := BestShot(s, id, game.Target{Unit: enemy})
		if shot.Err == nil && shot.Expected > most {
			best, most = shot.Fire.Target, shot.Expected
		}
	}
	return best
}
