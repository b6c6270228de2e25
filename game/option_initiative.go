package game

import "slices"

// expandedInitiative rolls as each phase opens. Its loser still moves first, but
// its winner attacks first. Where only one could attack, no roll is needed.
var expandedInitiative = hooks{
	sequential: true,
	openPhase: func(r *referee) {
		ids := r.fighters()
		switch r.Phase {
		case MovementPhase:
			r.rollInitiative(ids)
		case WeaponPhase, PhysicalPhase:
			idle := func(id UnitID) bool {
				return r.question(id) == Nothing && (r.Phase == WeaponPhase || r.Units[id].Orders.Strike == nil)
			}
			r.Order = ids
			if len(slices.DeleteFunc(slices.Clone(ids), idle)) > 1 {
				r.Order = r.rank(ids, 0)
				slices.Reverse(r.Order)
				r.note(r.Order[0], AttacksFirst, "")
			}
		default:
		}
	},
}
