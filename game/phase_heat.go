package game

import "mechduel/rules"

func (r *referee) resolveHeat() {
	for i := range r.Units {
		if r.Units[i].Out == "" {
			r.Units[i].kindRules().heatPhase(r, UnitID(i))
		}
	}
}

// tallyHeat counts a unit's heat for the turn.
func (r *referee) tallyHeat(id UnitID) {
	u := &r.Units[id]
	built := u.Orders.Heat + u.StandingCharge(&r.Board, r.match.variant)
	sunk := u.Sinking(&r.Board, r.match.variant)
	after := u.Heat.After(built, sunk)
	r.emit(Heated{Of: Of{id}, Before: u.Heat, Built: built, Sunk: sunk, After: after})
	u.Heat = after
	u.Orders.Tallied = true
	u.Burning = max(0, u.Burning-1)
}

func (r *referee) applyHeatEffects(id UnitID) {
	u := &r.Units[id]
	effects := u.HeatEffects()
	r.hurtPilot(id, u.LifeSupportHits(&r.Board), "failed life support")
	switch {
	case u.Shutdown && (effects.Shutdown == 0 || r.reactorRoll(id, effects.Shutdown, ToRestart)):
		u.Shutdown = false
		r.note(id, Restarted, "")
	case !u.Shutdown && effects.Shutdown > 0 && !r.reactorRoll(id, effects.Shutdown, ToAvoidShutdown):
		u.Shutdown = true
		r.note(id, ShutDown, "")
		u.owe(rules.ShuttingDown.Check())
	}
	if bin := u.WorstBin(); effects.Ammo > 0 && bin >= 0 && !r.rollAgainst(id, effects.Ammo, ToAvoidExplosion) {
		r.explodeBin(id, bin)
	}
	for _, h := range r.match.hooks {
		if h.heated != nil {
			h.heated(r, id)
		}
	}
}

// reactorRoll is a roll that takes the pilot's hand, and so fails if the pilot is unconscious.
func (r *referee) reactorRoll(id UnitID, need int, purpose Purpose) bool {
	if r.Units[id].Pilot.Unconscious {
		need = noChance
	}
	return r.rollAgainst(id, need, purpose)
}
