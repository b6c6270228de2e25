package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// wildfire is fire and smoke, on any map that has something to burn.
var wildfire = hooks{endPhase: func(r *referee) {
	burning := r.Board.Burning()
	wind := r.Board.Sheet.Wind
	if to, blows := wind.Direction(); blows && len(burning) > 0 {
		r.Wind = &to
	} else if len(burning) > 0 && r.Wind == nil && wind != maps.Calm {
		dice := r.dice.Roll(1, "the wind")
		r.Wind = new(maps.Facing(dice.Total() - 1))
		r.emit(Counted{Of: Of{NoUnit}, What: "The wind blows " + r.Wind.String(), Dice: dice})
	}
	var charred []int16
	for _, h := range burning {
		if r.Wind != nil {
			r.spread(h)
		}
		cell := r.Board.At(h)
		if cell.Terrain == maps.Building && !slices.Contains(charred, cell.Group) {
			charred = append(charred, cell.Group)
			r.damageStructure(h, rules.BurnDamage)
		}
	}
	if r.Wind != nil {
		r.driftSmoke()
	}
}}

func (r *referee) spread(h maps.Hex) {
	downwind := h.Neighbor(*r.Wind)
	r.rollToIgnite(NoUnit, downwind, rules.SpreadDownwind)
	r.rollToIgnite(NoUnit, h.Neighbor(r.Wind.Turn(-1)), rules.SpreadAslant)
	r.rollToIgnite(NoUnit, h.Neighbor(r.Wind.Turn(1)), rules.SpreadAslant)
	if !r.Board.At(downwind).Fire {
		r.rollToIgnite(NoUnit, downwind.Neighbor(*r.Wind), rules.SpreadAcross)
	}
}

// driftSmoke leaves smoke in the three hexes downwind of each fire, and nowhere else.
func (r *referee) driftSmoke() {
	smoky := map[maps.Hex]bool{}
	for _, h := range r.Board.Burning() {
		for turn := -1; turn <= 1; turn++ {
			to := h.Neighbor(r.Wind.Turn(turn))
			smoky[to] = true
			if cell := r.Board.At(to); cell.InArena() {
				cell.Smoke = true
				r.Board.Set(to, cell)
			}
		}
	}
	for _, c := range r.Board.Changes() {
		if c.Cell.Smoke && !smoky[c.Hex] && !r.Board.Sheet.At(c.Hex).Smoke {
			c.Cell.Smoke = false
			r.Board.Set(c.Hex, c.Cell)
		}
	}
}

// rollToIgnite rolls for a hex to catch fire, if it can.
func (r *referee) rollToIgnite(id UnitID, h maps.Hex, need int) {
	cell := r.Board.At(h)
	if !cell.InArena() || !cell.Flammable() || cell.Fire {
		return
	}
	need += rules.IgnitionModifier(&r.Board, h)
	if id == NoUnit && need >= noChance {
		return // or the log would say so every turn
	}
	if r.rollAgainstFor(id, need, ToIgnite, fireIn+h.String()) {
		r.ignite(h)
	}
}

func (r *referee) ignite(h maps.Hex) {
	cell := r.Board.At(h)
	cell.Fire = true
	r.Board.Set(h, cell)
	r.emit(TerrainChanged{Hex: h, What: cell.Terrain.String(), Terrain: cell.Terrain, Ignited: true})
}

func (r *referee) tryIgnite(id UnitID, h maps.Hex, shot *rules.Shot) {
	if need, can := shot.IgnitionNeed(); can {
		r.rollToIgnite(id, h, need)
	}
}

// strayShot may light the woods round a target that was missed.
func (r *referee) strayShot(id UnitID, target *rules.Mech, shot *rules.Shot) {
	cell := r.Board.At(target.At.Hex)
	_, can := shot.IgnitionNeed()
	if can && cell.Wooded() && !cell.Fire && !target.Airborne() &&
		!r.rollAgainst(id, rules.AccidentalFire+1, ToSpareWoods) {
		r.ignite(target.At.Hex)
	}
}
