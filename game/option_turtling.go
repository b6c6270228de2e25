package game

import "mechduel/rules"

// turtling may leave a fallen quad on its back.
var turtling = hooks{
	fell: func(r *referee, id UnitID) {
		u := &r.Units[id]
		if u.Design.Follows(rules.Turtling) && u.Wrecked() == "" && !u.Turtled &&
			!r.pilotingRoll(id, rules.NotTurtling.Check(), nil) {
			u.Turtled = true
			r.note(id, Turtled, "")
		}
	},
	rises: func(r *referee, id UnitID) bool {
		u := &r.Units[id]
		if !u.Turtled {
			return true
		}
		if r.pilotingRoll(id, rules.RollingOver.Check(), nil) {
			u.Turtled = false
			r.note(id, RolledOver, "")
		}
		return false
	},
}
