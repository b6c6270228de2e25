package game

import "mechduel/rules"

// hooks are the points at which an arena, a match format or an optional rule
// joins the engine. Any may be nil.
type hooks struct {
	// vary changes figures, once, before the duel.
	vary func(*rules.Variant)
	// sequential has each attack resolved as it is declared, and leaves Initiative to openPhase.
	sequential bool
	// setUp runs before the 'Mechs are placed.
	setUp func(*referee)
	// openPhase runs as each phase begins.
	openPhase func(*referee)
	// asks reports whether a unit has something of this rule's to decide in the Weapon Attack Phase.
	asks func(*State, UnitID) bool
	// planVolley adjusts a volley, for previews and for the real thing alike.
	planVolley func(Fire, *rules.Volley)
	// fired runs after a weapon's shot, before its delay starts again.
	fired func(*referee, UnitID, *rules.Volley, *rules.Shot)
	// weaponHit runs when a working weapon takes a critical hit.
	weaponHit func(r *referee, id UnitID, mount int)
	// unitOut runs when a unit has left the fight.
	unitOut func(*referee, UnitID)
	// endPhase runs in the End Phase.
	endPhase func(*referee)
}

// arenas holds each arena's special rules, by the name that its mapsheet gives.
var arenas = map[string]*hooks{"": {}, "open": {}, "steiner": &steinerStadium}
