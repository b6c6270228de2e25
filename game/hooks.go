package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// hooks are the points at which an arena, a match format or an optional rule
// joins the engine. Any may be nil.
type hooks struct {
	// arena, if set, is the only arena in which an option applies.
	arena string
	// vary changes figures, once, before the duel.
	vary func(*rules.Variant)
	// prepare changes each hex of the mapsheet, once, before the duel.
	prepare func(*Setup, maps.Cell) maps.Cell
	// sequential has each attack resolved as it is declared, and leaves Initiative to openPhase.
	sequential bool
	// setUp runs before the 'Mechs are placed.
	setUp func(*referee)
	// layouts, for an arena, lists the ways to lay it out if a choice is due, and whose it is.
	layouts func(*State) (UnitID, []Lay)
	// starts, for an arena, lists where the next team may start, the best first. If empty, the printed starts serve.
	starts func(*State) []maps.Hex
	// bars, for an arena, says why a move may not end in a hex.
	bars func(*State, UnitID, maps.Hex) rules.Refusal
	// openPhase runs as each phase begins.
	openPhase func(*referee)
	// entered runs when a unit has come into a hex by any means but falling.
	entered func(r *referee, id UnitID, landing bool)
	// moved runs when a unit's movement is over.
	moved func(*referee, UnitID)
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
var arenas = map[string]*hooks{
	"": {}, "open": {}, "city": {}, "davion": {},
	"steiner": &steinerStadium, "factory": &theFactory, "ishiyama": &ishiyama, "jungle": &theJungle,
}
