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
	u := s.Actor()
	enemy := &s.Units[enemies[0]]
	moving := s.Pending.Question == game.HowToMove
	firing := s.Pending.Question == game.WhatToFire
	hexes := u.At.Hex.Distance(enemy.At.Hex)
	sight := rules.Look(&s.Board, u.Viewpoint(), enemy.Viewpoint(), s.Variant())
	enemyNear := hexes <= 2*enemy.Design.Walk
	hasCritical := slices.ContainsFunc(u.Hits[:], func(hits uint16) bool { return hits != 0 })

	anyWeapon := func(test func(mount int) bool) bool {
		for mount := range u.Weapons {
			if test(mount) {
				return true
			}
		}
		return false
	}
	recycling := func(mount int) bool { return u.Weapons[mount].Delay > 0 }
	tooClose := func(mount int) bool { return u.Design.Mounts[mount].MinimumPenalty(hexes) > 0 }
	lowOnAmmo := func(mount int) bool {
		w := u.Design.Mounts[mount].Weapon
		return w.Shots > 0 && u.ShotsLeft(w) <= 2
	}

	hint := func(key string, matters bool) {
		if matters {
			keys = append(keys, key)
		}
	}
	hint("battle", moving && s.Rules().Battle)
	hint("free-fire", firing && s.Rules().FreeFire)
	// The rest speak of a 'Mech, with the duel's figures.
	if s.Rules().FreeFire || !u.Design.IsMech() {
		return keys
	}
	hint("move", moving)
	hint("fire", firing)
	hint("prone", moving && u.Prone)
	hint("melee", hexes == 1 && !moving)
	hint("heat", u.Heat > 0)
	hint("shutdown", u.HeatEffects().Shutdown > 0)
	hint("hot", u.Heat >= nearShutdown)
	hint("delay", anyWeapon(recycling))
	hint("concede", moving && !s.Rules().Battle && bot.Hopeless(s, s.Pending.Unit))
	hint("rear", moving && enemyNear && rules.AttackSide(u.At.Hex, u.Facing, enemy.At.Hex) == rules.Rear)
	hint("minimum-range", firing && anyWeapon(tooClose))
	hint("critical", hasCritical)
	hint("wounded", u.Pilot.Hits > 0)
	hint("cover", firing && sight.PartialCover())
	hint("aim", firing && u.Moved.Mode == rules.Still)
	hint("tic", firing)
	hint("ammunition", anyWeapon(lowOnAmmo))
	hint("ice", moving && s.Board.At(u.At.Hex).Ice)
	hint("floors", moving && len(s.Board.Sheet.Floors()) > 0)
	hint("tunnels", moving && s.Board.Sheet.Roofed)
	hint("walls", moving && s.Board.Sheet.DiceWorkWalls())
	hint("boundary", moving && s.Turn > 1 && rules.AtTheEdge(&s.Board, u.At.Hex))
	hint("jump", moving && s.Turn > 3 && u.CanJump(&s.Board) == nil)
	return keys
}
