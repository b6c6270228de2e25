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
	// refit changes each design, once, before the duel.
	refit func(*rules.Design) *rules.Design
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
	// asides lists what a unit with no shot and an action to spare might want to do under this rule.
	asides func(*State, UnitID) []Offer
	// attacks lists the attacks of this rule's own that a unit could make in the present phase.
	attacks func(*State, UnitID) []Offer
	// attacked runs when the attacks of the Weapon or the Physical Attack Phase have been resolved.
	attacked func(*referee)
	// dropped runs when a unit has thrown itself prone.
	dropped func(*referee, UnitID)
	// planVolley adjusts a volley, for previews and for the real thing alike.
	planVolley func(Fire, *rules.Volley)
	// fired runs after a weapon's shot, before its delay starts again.
	fired func(*referee, UnitID, *rules.Volley, *rules.Shot)
	// harmed runs when a shot, a leg attack or a swarm has done its damage.
	harmed func(r *referee, attacker, target UnitID)
	// weaponHit runs when a working weapon takes a critical hit.
	weaponHit func(r *referee, id UnitID, mount int)
	// offers lists the commands of this rule's that suit the acting unit as it stands.
	offers func(*State) []Offer
	// menu lists those that a player should see in any case, if only to learn why they cannot be given.
	menu func(*State) []Offer
	// weaponMenu is this rule's command for one weapon.
	weaponMenu *weaponMenu
	// fireSwitch is a way to change an attack that this rule gives a unit, if it gives one.
	fireSwitch func(*Unit) *FireSwitch
	// shields returns what is left of a hit after anything that stands in its way.
	shields func(r *referee, hit impact, at rules.Location, points int) int
	// hit runs when a hit has landed on a location, struck when a blow has, and exploded after an explosion.
	hit      func(r *referee, hit impact, at rules.Location)
	struck   func(*referee, swing)
	exploded func(r *referee, id UnitID, at rules.Location)
	// fell runs after a fall. rises runs as a unit tries to stand, and reports whether it may.
	fell  func(*referee, UnitID)
	rises func(*referee, UnitID) bool
	// collapsed runs when a structure has come down.
	collapsed func(r *referee, h maps.Hex, was maps.Cell)
	// heated runs after a unit's Heat Phase.
	heated func(*referee, UnitID)
	// unitOut runs when a unit has left the fight.
	unitOut func(*referee, UnitID)
	// endPhase runs in the End Phase.
	endPhase func(*referee)
}

// arenas holds each arena's special rules, by the name that its mapsheet gives.
var arenas = map[string]*hooks{
	"": {}, "open": {}, "city": {}, "davion": {}, "steiner": {},
	"factory": &theFactory, "ishiyama": &ishiyama, "olympiad": &olympiad,
	"jungle": &theJungle,
}
