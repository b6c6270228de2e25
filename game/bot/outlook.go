package bot

import (
	"mechduel/game"
	"mechduel/game/chance"
	"mechduel/rules"
)

// Outlook is how the rest of a turn goes for the unit that decides, on average over the enemy's replies and the dice.
type Outlook struct {
	// Chance is that of winning the duel, from 0 to 1.
	Chance float64
	// Dealt and Taken are points of damage, and Heat is what it ends the turn with.
	Dealt, Taken, Heat float64
	// The rest are chances. Finishes is that of putting an enemy out, and Lost that of being put out.
	Finishes, Lost float64
	// Topples is that of leaving an enemy on the ground, and Falls and ShutsDown those of its own mishaps.
	Topples, Falls, ShutsDown float64
	// Behind is that of ending in an enemy's rear arc, and BackShown that of having one in its own.
	Behind, BackShown float64
}

// add adds a multiple of another outlook.
func (o *Outlook) add(other Outlook, times float64) {
	o.Chance += times * other.Chance
	o.Dealt += times * other.Dealt
	o.Taken += times * other.Taken
	o.Heat += times * other.Heat
	o.Finishes += times * other.Finishes
	o.Lost += times * other.Lost
	o.Topples += times * other.Topples
	o.Falls += times * other.Falls
	o.ShutsDown += times * other.ShutsDown
	o.Behind += times * other.Behind
	o.BackShown += times * other.BackShown
}

// outlookOf is one sample: how things went between a decision and the end of its turn.
func outlookOf(before, after *game.State) Outlook {
	was := before.Actor()
	me := &after.Units[before.Pending.Unit]
	o := Outlook{Chance: chance.Of(after, me.Team), Taken: float64(was.Points() - me.Points()), Heat: float64(me.Heat)}
	note := func(odds *float64, happened bool) {
		if happened {
			*odds = 1
		}
	}
	note(&o.Lost, me.Out != "")
	note(&o.Falls, me.Prone && !was.Prone)
	note(&o.ShutsDown, me.Shutdown && !was.Shutdown)
	for i := range after.Units {
		enemy, enemyWas := &after.Units[i], &before.Units[i]
		if enemy.Team == me.Team || !enemyWas.Fighting() {
			continue
		}
		o.Dealt += float64(enemyWas.Points() - enemy.Points())
		note(&o.Finishes, enemy.Out != "")
		note(&o.Topples, enemy.Prone && !enemyWas.Prone)
		note(&o.Behind, isBehind(me, enemy))
		note(&o.BackShown, isBehind(enemy, me))
	}
	return o
}

// isBehind reports whether one unit is near another, in its rear arc.
func isBehind(u, other *game.Unit) bool {
	const near = 12
	hexes := u.At.Hex.Distance(other.At.Hex)
	return hexes > 0 && hexes <= near && rules.AttackSide(other.At.Hex, other.Facing, u.At.Hex) == rules.Rear
}
