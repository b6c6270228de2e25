package game

import (
	"fmt"

	"mechduel/rules"
)

// sappers lets troops clear the mines in their own hex.
var sappers = hooks{attacks: func(s *State, id UnitID) []Offer {
	if s.Phase != WeaponPhase || s.canClearMines(id) != nil {
		return nil
	}
	detail := fmt.Sprintf("%d or more clears them; %d or less sets them off", rules.MinesCleared, rules.MinesBotched)
	return []Offer{{Label: "Clear the mines", Detail: detail, Command: ClearMines{}}}
}}

// ClearMines is the attack of troops that have stayed in a minefield all turn.
type ClearMines struct{}

func (ClearMines) commandName() string { return "clear mines" }

func (s *State) canClearMines(id UnitID) error {
	u := &s.Units[id]
	cell := s.Board.At(u.At.Hex)
	switch {
	case !u.Design.IsTroops():
		return rules.Refusal("only troops can clear mines")
	case !cell.Mines || cell.Hidden || cell.OnDeck(u.At.Level):
		return rules.Refusal("they know of no mines in their hex")
	case u.Moved.Hexes > 0 || u.Orders.Halted:
		return rules.Refusal("that takes a whole turn in the hex")
	}
	return nil
}

func (ClearMines) plan(s *State) (func(*referee), error) {
	if err := s.beginsAttack(WhatToFire); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		u.spendAttack()
		throw, cleared := r.throw(rules.Target{Base: rules.MinesCleared}, ToClearMines.String())
		r.emit(rolled(id, ToClearMines, throw, cleared))
		switch {
		case cleared:
			r.Board.Set(u.At.Hex, r.Board.At(u.At.Hex).Without())
		case throw.Roll <= rules.MinesBotched:
			r.blastFromBelow(id, rules.MinesDamage)
		}
		r.Unsettled = true
		r.done(id)
	}, s.canClearMines(id)
}
