package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// theJungle is fought in two of its three areas, between beacons that warn a 'Mech about to stray.
var theJungle = hooks{
	layouts: func(s *State) (by UnitID, choices []Lay) {
		if s.Phase != SetUpPhase || !s.Board.Sheet.Divided() || s.match.placesAny() {
			return NoUnit, nil
		}
		for area := range int8(maps.Thirds) {
			choices = append(choices, Lay{Without: maps.Thirds - area})
		}
		return s.Order[0], choices
	},
	starts: edgeStarts,
	moved: func(r *referee, id UnitID) {
		u := &r.Units[id]
		if u.Moved.Mode != rules.Still && u.onGround() && rules.AtTheEdge(&r.Board, u.At.Hex) {
			r.note(id, Warned, "")
		}
	},
}
