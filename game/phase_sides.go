package game

import (
	"slices"

	"mechduel/rules"
)

// In a battle, whole sides roll for Initiative. They then take turns, and each picks which of its units acts.

// rollForSides has each side's first unit roll for it.
func (r *referee) rollForSides() {
	ranked := r.rank(r.leaders(), 0)
	r.Sides = nil
	for _, id := range ranked {
		r.Sides = append(r.Sides, r.Units[id].Team)
	}
	if r.Phase != SetUpPhase {
		r.note(ranked[0], MovesFirst, "")
	}
	r.orderBySides()
}

// leaders lists the first unit that each side has left.
func (s *State) leaders() (ids []UnitID) {
	var led [MaxTeams]bool
	for _, id := range s.inPlay() {
		team := s.Units[id].Team
		if !led[team] {
			led[team] = true
			ids = append(ids, id)
		}
	}
	return ids
}

// orderBySides has the sides alternate through the phase. One with twice as many units left acts with two at a time,
// and so on. A unit that cannot move takes none of its side's turns to.
func (r *referee) orderBySides() {
	waiting := make([][]UnitID, len(r.Sides))
	for _, id := range r.fighters() {
		u := &r.Units[id]
		side := slices.Index(r.Sides, u.Team)
		if side >= 0 && (r.Phase != MovementPhase || r.canMove(id) && !u.Immobile() || u.Coasts()) {
			waiting[side] = append(waiting[side], id)
		}
	}
	r.Order = nil
	for {
		waiting = slices.DeleteFunc(waiting, func(ids []UnitID) bool { return len(ids) == 0 })
		if len(waiting) == 0 {
			return
		}
		fewest := len(slices.MinFunc(waiting, func(a, b []UnitID) int { return len(a) - len(b) }))
		for side, ids := range waiting {
			share := len(ids) / fewest
			r.Order = append(r.Order, ids[:share]...)
			waiting[side] = ids[share:]
		}
	}
}

// Choose has another unit of the acting one's side act in its place. It is free.
type Choose struct {
	Unit UnitID `json:"unit"`
}

func (Choose) commandName() string { return "choose" }

func (c Choose) plan(s *State) (func(*referee), error) {
	err := s.onlyWhenAsked(WhereToStart, HowToMove, WhatToFire, WhetherToStrike)
	if err != nil {
		return nil, err
	}
	place := slices.Index(s.Order, c.Unit)
	acting := s.Actor()
	switch {
	case !s.Rules().Battle:
		return nil, rules.Refusal("in a duel, each acts in its own order of Initiative")
	case !s.exists(c.Unit) || s.Units[c.Unit].Team != acting.Team:
		return nil, rules.Refusal("that unit is not on the side whose turn it is")
	case c.Unit == s.Pending.Unit:
		return nil, rules.Refusal("it is already that unit's turn")
	case acting.Moved.Spent > 0 || acting.Orders.Fire != nil && s.Phase == WeaponPhase:
		return nil, rules.Refusal(s.Name(s.Pending.Unit) + " has begun, and must finish first")
	case place < s.Next || s.question(c.Unit) == Nothing:
		return nil, rules.Refusal(s.Name(c.Unit) + " has nothing left to do in this phase")
	}
	return func(r *referee) {
		r.Order = slices.Clone(r.Order)
		r.Order[r.Next], r.Order[place] = r.Order[place], r.Order[r.Next]
	}, nil
}

// Choices lists the units that could act in the acting one's place.
func (s *State) Choices() (ids []UnitID) {
	if !s.Rules().Battle {
		return nil
	}
	for _, id := range s.Order {
		if s.Check(Choose{Unit: id}) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// HandOver has the computer play a unit at some level or, with Human, gives it back. Its player may give it
// at any time.
type HandOver struct {
	Unit  UnitID `json:"unit"`
	Level Level  `json:"level"`
}

func (HandOver) commandName() string { return "hand over" }

func (c HandOver) plan(s *State) (func(*referee), error) {
	switch {
	case !s.Rules().Battle:
		return nil, rules.Refusal("only in a battle can a unit be handed to the computer")
	case !s.exists(c.Unit) || s.Units[c.Unit].Out != "":
		return nil, rules.Refusal("that unit is not in the fight")
	case s.match.Entrants[c.Unit].Computer.Taken():
		return nil, rules.Refusal("the computer always plays that unit")
	case c.Level >= LevelCount || c.Level == s.Units[c.Unit].HandedTo:
		return nil, rules.Refusal("that changes nothing")
	}
	return func(r *referee) { r.Units[c.Unit].HandedTo = c.Level }, nil
}
