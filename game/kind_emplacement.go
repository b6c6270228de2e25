package game

import "mechduel/rules"

// emplacementRules are for a one-hex building with guns.
type emplacementRules struct{ heatless }

func (emplacementRules) takeHits(r *referee, hit impact, damage, group int) {
	u := &r.Units[hit.id]
	for ; damage > 0 && u.WreckedBy() == rules.NoReason; damage -= group {
		row := r.rollHullHit(hit)
		points := min(damage, group)
		if row.At == rules.BunkerTurret && !u.Lost.Has(row.At) {
			_, points = r.markOff(hit.id, row.At, points, true)
		}
		if points > 0 {
			r.markOff(hit.id, rules.Bunker, points, row.At == rules.Bunker)
		}
		if !u.Lost.Has(row.At) {
			r.suffer(hit.id, row.Effect, rules.Roll{})
		}
	}
}

func (emplacementRules) fall(r *referee, id UnitID, _ tumble) rules.Side {
	r.doom(id, rules.Demolished)
	return rules.Front
}

func (emplacementRules) settle(*referee, UnitID) {}

// heatPhase has it burn as any building does.
func (emplacementRules) heatPhase(r *referee, id UnitID) {
	u := &r.Units[id]
	burning := u.Burning > 0 || r.inFlames(u)
	u.Burning = max(0, u.Burning-1)
	if burning && r.Turn%r.Rules().Scales.Turns(1) == 0 && u.WreckedBy() == rules.NoReason {
		r.markOff(id, rules.Bunker, rules.BurnDamage, false)
	}
}
