package bot

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// chore is something other than a move or an attack that is worth doing first.
func (m *mind) chore() (Advice, bool) {
	for _, consider := range []func() (game.Command, string){m.ride, m.tag, m.watch, m.kickThrough, m.rewire, m.hotLoad, m.duck, m.dump} {
		if c, why := consider(); c != nil && m.s.Check(c) == nil {
			return advise(why, c), true
		}
	}
	return Advice{}, false
}

func (m *mind) moving() bool { return m.s.Pending.Question == game.HowToMove }

func (m *mind) inSight() bool { return m.s.Sees(m.me.id, game.Target{Unit: m.foes[0].id}) }

// ride works the elevator that the way goes by, and waits for it.
func (m *mind) ride() (game.Command, string) {
	me := m.me
	if len(m.s.Board.Elevators()) == 0 || me.Airborne() || me.Prone || m.inSight() && impatience(m.s) < 0.3 {
		return nil, ""
	}
	if len(me.Orders.Lifts) > 0 {
		if m.moving() {
			return game.Pass{}, "it waits for the elevator"
		}
		return nil, ""
	}
	for _, next := range m.route().Ahead(me.At, 1) {
		if c := m.s.Board.At(next.Hex); c.Terrain == maps.Elevator && c.Top() != next.Level {
			return game.Elevate{Hex: next.Hex, Up: next.Level > c.Top()}, "the elevator is the way to them"
		}
	}
	return nil, ""
}

// tag hands the fight to a partner who is in much better shape.
func (m *mind) tag() (game.Command, string) {
	shape := func(u *game.Unit) float64 {
		return fitness(u, m.s.Variant()) * float64(u.Design.Points()) * (1 - min(0.5, float64(u.Heat)/100))
	}
	for i := range m.s.Units {
		u := &m.s.Units[i]
		if u.Waiting && u.Out == "" && u.Team == m.me.Team && !m.moving() && shape(u) > 1.3*shape(m.me.Unit) {
			return game.Tag{}, "its partner is fresher"
		}
	}
	return nil, ""
}

// watch keeps the attack phases open when terrain has to be cleared.
func (m *mind) watch() (game.Command, string) {
	if !m.moving() {
		return nil, ""
	}
	if _, barred := m.obstacle(); barred {
		return game.WatchTerrain{}, "the way has to be cleared"
	}
	return nil, ""
}

func (m *mind) kickThrough() (game.Command, string) {
	if m.s.Pending.Question != game.WhetherToStrike || m.bestStrike().command != nil {
		return nil, ""
	}
	h, barred := m.obstacle()
	for _, blow := range slices.Backward(m.me.Design.Blows()) {
		if c := (game.Strike{Target: game.AtHex(h), Blow: blow}); barred && m.s.Check(c) == nil {
			return c, "that is what bars the way"
		}
	}
	return nil, ""
}

// quiet reports whether there is a turn to spare: the enemy is far off and out of sight.
func (m *mind) quiet() bool {
	foe := m.foes[0]
	return m.moving() && m.level > game.Rookie && m.me.At.Hex.Distance(foe.At.Hex) > 3*foe.Design.Walk && !m.inSight()
}

// rewire brings a TIC up to date once weapons have been lost.
func (m *mind) rewire() (game.Command, string) {
	if !m.quiet() || !m.s.Seat().Taken() {
		return nil, ""
	}
	for tic, mounts := range circuits(&m.me.Mech) {
		if slices.ContainsFunc(mounts, func(i int) bool { return !m.me.Weapons[i].TICs.Has(rules.TIC(tic)) }) {
			return game.Reconfigure{TIC: rules.TIC(tic), Mounts: mounts}, "there is time to mend its TICs"
		}
	}
	return nil, ""
}

// spare reports whether the 'Mech has an action that it has no other use for.
func (m *mind) spare() bool {
	return m.quiet() && m.me.Orders.Actions >= game.ComplexAction ||
		m.s.Pending.Question == game.WhatToFire && m.level > game.Rookie && m.bestShot(m.s).command == nil &&
			m.bestStrike().command == nil
}

// hotLoad arms a launcher when the enemy is inside its minimum range.
func (m *mind) hotLoad() (game.Command, string) {
	if !m.s.Uses(game.OptionHotLoad) {
		return nil, ""
	}
	for _, g := range m.me.guns {
		c := game.HotLoad{Mount: g.Mount}
		if g.Weapon.MinimumPenalty(m.me.At.Hex.Distance(m.foes[0].At.Hex)) >= 2 && m.s.Check(c) == nil && m.spare() {
			return c, "they are inside its minimum range"
		}
	}
	return nil, ""
}

// duck makes a smaller target of a quad that has nothing better to do with an action.
func (m *mind) duck() (game.Command, string) {
	c := (game.ChangeHeight{Posture: rules.Ducked})
	if !m.moving() && m.s.Check(c) == nil && m.me.Submerged(&m.s.Board) == 0 && impatience(m.s) == 0 && m.spare() {
		return c, "it has no shot, and ducking spoils theirs"
	}
	return nil, ""
}

// dump ejects ammunition that has no weapon left to fire it.
func (m *mind) dump() (game.Command, string) {
	for mount, w := range m.me.Design.Mounts {
		c := game.Eject{Mount: mount}
		fed := func(g gun) bool { return g.Weapon == w.Weapon }
		if w.Shots > 0 && m.me.WeaponOut(mount) && !slices.ContainsFunc(m.me.guns, fed) && m.s.Check(c) == nil && m.quiet() {
			return c, "that ammunition can only explode now"
		}
	}
	return nil, ""
}

// stepAside picks the safest of the hexes on offer.
func stepAside(s *game.State) Advice {
	danger := func(h maps.Hex) int {
		at, _ := rules.Shove(&s.Board, s.Actor().At, h)
		_, rolls := rules.TerrainCheck(s.Board.At(h), at.Level)
		points := 2 * max(0, int(s.Actor().At.Level-at.Level)-1)
		for _, bad := range []bool{rolls, s.Board.At(h).Fire, rules.AtTheEdge(&s.Board, h)} {
			if bad {
				points++
			}
		}
		return points
	}
	return advise(
		"it is the safest hex",
		game.Step{Hex: slices.MinFunc(s.Pending.Hexes, func(a, b maps.Hex) int { return danger(a) - danger(b) })},
	)
}

// guardingTwist is the twist, if any, that a unit with no attack can make to face missiles with its AMS.
func guardingTwist(s *game.State) (twist game.Twist, guards bool) {
	if !s.Pending.Aside {
		return twist, false
	}
	for _, offer := range s.Asides(s.Pending.Unit) {
		if twist, is := offer.Command.(game.Twist); is && s.Check(twist) == nil {
			return twist, true
		}
	}
	return twist, false
}
