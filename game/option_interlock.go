package game

import (
	"slices"

	"mechduel/rules"
)

// interlockedStreaks gives a TIC's Streaks one roll: the hardest of theirs, +1 for each launcher after the first.
var interlockedStreaks = hooks{planVolley: interlock, fireSwitch: interlockSwitch}

func interlockSwitch(u *Unit) *FireSwitch {
	if !u.carries(rules.Streak) {
		return nil
	}
	return &FireSwitch{
		Label:  "Interlock Streaks",
		Detail: "One roll for them all, at +1 for each after the first.",
		In:     func(c *Fire) *bool { return &c.Interlock },
	}
}

func interlock(c Fire, v *rules.Volley) {
	if !c.Interlock {
		return
	}
	var streaks []*rules.Shot
	for i := range v.Shots {
		if shot := &v.Shots[i]; shot.Held == "" && shot.Weapon.Family == rules.Streak {
			streaks = append(streaks, shot)
		}
	}
	if len(streaks) < 2 {
		return
	}
	byNeed := func(a, b *rules.Shot) int { return a.Target.Need() - b.Target.Need() }
	target := slices.MaxFunc(streaks, byNeed).Target
	target.Modifiers = slices.Clip(target.Modifiers).Add(rules.ModInterlockedStreaks, len(streaks)-1)
	for _, shot := range streaks {
		shot.Target = target
		shot.Interlocked = true
		if target.Need() > 12 && !shot.Automatic {
			*shot = rules.Shot{Mount: shot.Mount, Weapon: shot.Weapon, Target: target, Held: "needs more than 12"}
		}
	}
}
