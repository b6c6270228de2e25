package lesson

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/rules"
)

// nearShutdown is the heat at which the next volley may risk one.
const nearShutdown = 40

// Matters lists the keys of the hints that bear on the pending decision, the most pressing first.
func Matters(s *game.State) (keys []string) {
	enemies := s.Enemies(s.Pending.Unit)
	if s.Phase == game.SetUpPhase || s.Result != nil || len(enemies) == 0 {
		return nil
	}
	id := s.Pending.Unit
	u := s.Actor()
	enemy := &s.Units[enemies[0]]
	moving := s.Pending.Question == game.HowToMove
	firing := s.Pending.Question == game.WhatToFire
	hexes := u.At.Hex.Distance(enemy.At.Hex)
	sight := rules.Look(&s.Board, u.Viewpoint(), enemy.Viewpoint(), s.Variant())
	anyGun := func(test func(int) bool) bool {
		for i := range u.Weapons {
			if test(i) {
				return true
			}
		}
		return false
	}
	for _, each := range []struct {
		key     string
		matters bool
	}{
		{"move", moving}, {"fire", firing},
		{"prone", moving && u.Prone}, {"melee", hexes == 1 && !moving},
		{"heat", u.Heat > 0}, {"shutdown", u.HeatEffects().Shutdown > 0}, {"hot", u.Heat >= nearShutdown},
		{"delay", anyGun(func(i int) bool { return u.Weapons[i].Delay > 0 })},
		{"concede", moving && bot.Hopeless(s, id)},
		{"rear", moving && hexes <= 2*enemy.Design.Walk && rules.AttackSide(u.At.Hex, u.Facing, enemy.At.Hex) == rules.Rear},
		{"minimum-range", firing && anyGun(func(i int) bool { return u.Design.Mounts[i].MinimumPenalty(hexes) > 0 })},
		{"critical", slices.ContainsFunc(u.Hits[:], func(hits uint16) bool { return hits != 0 })}, {"wounded", u.Pilot.Hits > 0},
		{"cover", firing && sight.PartialCover()}, {"aim", firing && u.Moved.Mode == rules.Still}, {"tic", firing},
		{"ammunition", anyGun(func(i int) bool {
			w := u.Design.Mounts[i].Weapon
			return w.Shots > 0 && u.ShotsLeft(w) <= 2
		})},
		{"ice", moving && s.Board.At(u.At.Hex).Ice}, {"floors", moving && len(s.Board.Sheet.Floors()) > 0},
		{"tunnels", moving && s.Board.Sheet.Roofed}, {"walls", moving && s.Board.Sheet.DiceWorkWalls()},
		{"boundary", moving && s.Turn > 1 && rules.AtTheEdge(&s.Board, u.At.Hex)}, {"jump", moving && s.Turn > 3 && u.CanJump(&s.Board) == nil},
	} {
		if each.matters {
			keys = append(keys, each.key)
		}
	}
	return keys
}
