package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// sharingCF lists the hexes that stand or fall with h: a whole building, or one hex of wall.
func (s *State) sharingCF(h maps.Hex) []maps.Hex {
	if cell := s.Board.At(h); cell.Terrain == maps.Building {
		return s.Board.Group(maps.Building, cell.Group)
	}
	return []maps.Hex{h}
}

// damageStructure takes CF off whatever stands in a hex. Bare ground takes no harm.
func (r *referee) damageStructure(h maps.Hex, damage int) {
	cell := r.Board.At(h)
	if cell.Bridge > 0 && !cell.Structure() && damage > 0 {
		r.damageBridge(h, damage)
	}
	if !cell.Structure() || damage <= 0 {
		return
	}
	left := max(0, int(cell.CF)-damage)
	r.emit(TerrainChanged{Hex: h, What: cell.Terrain.String(), Terrain: cell.Terrain, Damage: damage, CF: left})
	r.hurtTroopsInside(h, damage)
	if left == 0 {
		r.collapse(h)
		return
	}
	for _, part := range r.sharingCF(h) {
		c := r.Board.At(part)
		c.CF = int16(left)
		r.Board.Set(part, c)
	}
	for i := range r.Units {
		r.collapseIfOverloaded(UnitID(i))
	}
}

// collapseIfOverloaded brings down a building that cannot carry all that stands on a unit's floor.
func (r *referee) collapseIfOverloaded(id UnitID) {
	u := &r.Units[id]
	cell := r.Board.At(u.At.Hex)
	tons := 0
	if u.onGround() && rules.BreaksBridge(cell, u.At.Level, u.Design.Tons) {
		r.collapseBridge(u.At.Hex)
		return
	}
	if !u.onGround() || cell.Terrain != maps.Building {
		return
	}
	for i := range r.Units {
		o := &r.Units[i]
		c := r.Board.At(o.At.Hex)
		if o.onGround() && c.Terrain == maps.Building && c.Group == cell.Group && o.At.Level == u.At.Level {
			tons += o.Design.Tons
		}
	}
	if rules.Overloads(cell, u.At.Level, tons) {
		r.collapse(u.At.Hex)
	}
}

// collapse turns a structure to rubble, on top of anyone inside and under anyone on it.
func (r *referee) collapse(h maps.Hex) {
	fallen := r.Board.At(h)
	if !fallen.Structure() {
		return
	}
	weight := rules.Tenth(int(max(r.before.At(h).CF, fallen.CF)))
	r.emit(TerrainChanged{Hex: h, What: fallen.Terrain.String(), Terrain: fallen.Terrain, Destroyed: true})
	parts := r.sharingCF(h)
	standing := r.Board
	for _, part := range parts {
		c := standing.At(part).Bare(maps.Rubble)
		c.Fire = false
		switch fallen.Terrain {
		case maps.Machinery:
			c.Terrain = maps.Wreckage
		case maps.Crates:
			c.Terrain = maps.Clear
		default:
		}
		r.Board.Set(part, c)
	}
	// Those lowest first, so that whoever falls from above finds them there.
	caught := slices.DeleteFunc(r.inPlay(), func(id UnitID) bool {
		u := &r.Units[id]
		return !u.onGround() || u.Aloft || !slices.Contains(parts, u.At.Hex) || standing.At(u.At.Hex).OnDeck(u.At.Level)
	})
	slices.SortStableFunc(caught, func(a, b UnitID) int { return int(r.Units[a].At.Level - r.Units[b].At.Level) })
	for _, id := range caught {
		u := &r.Units[id]
		c := standing.At(u.At.Hex)
		from := u.At
		r.damageInGroups(id, rules.PunchTable, rules.Front, weight*int(max(0, c.Top()-from.Level)))
		if u.Out == "" && u.At == from && from.Level > c.Level {
			r.fallInto(id, from.Hex, from.Level)
		}
	}
	for _, each := range r.match.hooks {
		if each.collapsed != nil {
			each.collapsed(r, h, fallen)
		}
	}
}

// crossWall takes a unit through a building's wall. A failed roll hurts but does not topple it.
func (r *referee) crossWall(id UnitID, h maps.Hex, check rules.Check, backward bool) {
	cell := r.Board.At(h)
	side := rules.Front
	if !cell.Structure() {
		return
	}
	if backward {
		side = rules.Rear
	}
	if !r.pilotingRoll(id, check, []rules.Check{check}) {
		r.damageInGroups(id, rules.BodyTable, side, rules.Tenth(int(cell.CF)))
	}
	r.damageStructure(h, rules.Tenth(r.Units[id].Design.Tons))
}

// afterBuildingShields lets a building soak up its share of an attack from outside on a unit
// within, and returns the rest.
func (r *referee) afterBuildingShields(id, attacker UnitID, damage int) int {
	u, a := &r.Units[id], &r.Units[attacker]
	cell := r.before.At(u.At.Hex)
	if !u.Inside(&r.before) || a.Inside(&r.before) && r.before.At(a.At.Hex).Group == cell.Group {
		return damage
	}
	soaked := min(damage, rules.Tenth(int(cell.CF)))
	r.damageStructure(u.At.Hex, soaked)
	return damage - soaked
}
