package advice

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// surveyRadius bounds an overlay, so that a huge map costs no more than a usual one.
const surveyRadius = 40

// around visits the hexes within reach of a center, but for that one, rock and those outside the arena.
func around(b *maps.Board, center maps.Hex, reach int, visit func(maps.Hex)) {
	for radius := range reach {
		for h := range center.Ring(radius + 1) {
			if c := b.At(h); c.InArena() && c.Terrain != maps.Rock {
				visit(h)
			}
		}
	}
}

// Threat is what a unit could do next.
type Threat struct {
	// Walk and Run are where it could move and still attack, and Kick the hexes beside those.
	Walk, Run, Kick []maps.Hex
	// Front is the hexes in its forward arc as it stands, and Rear those from which a hit strikes its back.
	Front, Rear []maps.Hex
}

// Threatens works a unit's threat out.
func Threatens(s *game.State, id game.UnitID) (t Threat) {
	const arcRadius = 7
	u := &s.Units[id]
	taken := map[maps.Hex]bool{}
	claim := func(list *[]maps.Hex, h maps.Hex) {
		if !taken[h] && s.Board.At(h).InArena() {
			*list = append(*list, h)
			taken[h] = true
		}
	}
	claimReach := func(list *[]maps.Hex, mode rules.Mode) {
		reach := s.Field(id).Reach(&u.Mech, rules.Gait{Mode: mode})
		for _, h := range reach.Hexes() {
			claim(list, h)
		}
	}
	claimReach(&t.Walk, rules.Walk)
	claimReach(&t.Run, rules.Run)
	for _, h := range slices.Concat(t.Walk, t.Run) {
		for next := range h.Ring(1) {
			claim(&t.Kick, next)
		}
	}
	around(&s.Board, u.At.Hex, arcRadius, func(h maps.Hex) {
		switch {
		case u.Arc(h) == rules.Front:
			t.Front = append(t.Front, h)
		case rules.AttackSide(u.At.Hex, u.Facing, h) == rules.Rear:
			t.Rear = append(t.Rear, h)
		}
	})
	return t
}

// SeenFrom lists the hexes from which a standing 'Mech sees all of a viewpoint, and those with partial cover between.
func SeenFrom(s *game.State, seen rules.Viewpoint) (clear, partly []maps.Hex) {
	around(&s.Board, seen.Hex, surveyRadius, func(h maps.Hex) {
		eye := rules.StandingAt(&s.Board, h)
		if c := s.Board.At(h); c.Decks != 0 {
			eye.Feet = c.Under(seen.Feet)
			eye.Top = eye.Feet + 1
		}
		sight := rules.Look(&s.Board, eye, seen, s.Variant())
		switch {
		case sight.Blocked != "":
		case sight.PartialCover():
			partly = append(partly, h)
		default:
			clear = append(clear, h)
		}
	})
	return clear, partly
}

// Wait is a unit standing still and holding its fire, until something changes.
type Wait struct {
	since *game.State
	id    game.UnitID
}

// BeginWait starts the acting unit waiting.
func BeginWait(s *game.State) Wait { return Wait{s, s.Pending.Unit} }

// Over says why the wait has ended, or is empty.
func (w Wait) Over(s *game.State) string {
	const longest = 12 // turns
	was := &w.since.Units[w.id]
	u := &s.Units[w.id]
	for i := range u.Weapons {
		if was.Weapons[i].Delay > 0 && u.Ready(i) == "" {
			return "the " + u.Design.Mounts[i].Name + " is ready"
		}
	}
	q := s.Pending.Question
	wasHot := was.HeatEffects() != rules.HeatEffects{}
	isHot := u.HeatEffects() != rules.HeatEffects{}
	recycling := slices.ContainsFunc(u.Weapons, func(w rules.WeaponState) bool { return w.Delay > 0 })
	switch {
	case q != game.HowToMove && q != game.WhatToFire && q != game.WhetherToTwist, u.Airborne():
		return "there is something to decide"
	case u.Points() < was.Points():
		return "you have been hit"
	case wasHot && !isHot && !recycling:
		return "you have cooled off"
	case s.Turn >= w.since.Turn+longest:
		return "half a minute has gone by"
	}
	for _, enemy := range s.Enemies(w.id) {
		t := game.Target{Unit: enemy}
		runMP, _ := s.Units[enemy].Allowance(rules.Gait{Mode: rules.Run})
		near := s.Units[enemy].At.Hex.Distance(u.At.Hex) <= runMP+1
		sees := s.Sees(w.id, t)
		switch {
		case sees && !w.since.Sees(w.id, t):
			return s.Name(enemy) + " has come into sight"
		case !sees && w.since.Sees(w.id, t):
			return s.Name(enemy) + " has gone out of sight"
		case near && s.Units[enemy].At != w.since.Units[enemy].At:
			return s.Name(enemy) + " is close, and on the move"
		}
	}
	return ""
}
