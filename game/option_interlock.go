package game

import (
	"slices"

	"mechduel/rules"
)

// interlockedStreaks gives a TIC's Streaks one roll: the hardest of theirs, +1
// for each launcher after the first.
var interlockedStreaks = hooks{planVolley: func(c Fire, v *rules.Volley) {
	var streaks []*rules.Shot
	for i := range v.Shots {
		if shot := &v.Shots[i]; c.Interlock && shot.Held == "" && shot.Weapon.Family == rules.Streak {
			streaks = append(streaks, shot)
		}
	}
	if len(streaks) < 2 {
		return
	}
	target := slices.MaxFunc(streaks, func(a, b *rules.Shot) int { return a.Target.Need() - b.Target.Need() }).Target
	target.Modifiers = slices.Clip(target.Modifiers).With("interlocked Streaks", len(streaks)-1)
	for _, shot := range streaks {
		if shot.Target, shot.Interlocked = target, true; target.Need() > 12 && !shot.Automatic {
			*shot = rules.Shot{Mount: shot.Mount, Weapon: shot.Weapon, Target: target, Held: "needs more than 12"}
		}
	}
}}
