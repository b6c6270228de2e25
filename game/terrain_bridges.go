package game

import "mechduel/maps"

// damageBridge takes CF off one hex of a bridge, which then bears that much less.
func (r *referee) damageBridge(h maps.Hex, damage int) {
	cell := r.Board.At(h)
	left := max(0, int(cell.Bridge)-damage)
	r.emit(TerrainChanged{Hex: h, What: "bridge", Damage: damage, CF: left})
	if left == 0 {
		r.collapseBridge(h)
		return
	}
	cell.Bridge = int16(left)
	r.Board.Set(h, cell)
	for i := range r.Units {
		r.collapseIfOverloaded(UnitID(i))
	}
}

// collapseBridge takes one hex of a bridge away, from under anyone on it.
func (r *referee) collapseBridge(h maps.Hex) {
	cell := r.Board.At(h)
	if cell.Bridge == 0 {
		return
	}
	deck := cell.BridgeLevel()
	fallen := maps.Levels(1) << (deck - cell.Level)
	cell.Bridge = 0
	cell.Decks &^= fallen
	cell.Holes &^= fallen
	r.Board.Set(h, cell)
	r.emit(TerrainChanged{Hex: h, What: "bridge", Destroyed: true})
	for _, id := range r.inPlay() {
		u := &r.Units[id]
		if u.onGround() && u.At == (maps.Position{Hex: h, Level: deck}) && cell.Under(deck) < deck {
			r.fallInto(id, h, deck)
		}
	}
}
