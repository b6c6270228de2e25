package bot

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// chore finds something other than a move or an attack that is worth doing first.
func (p *planner) chore() (Advice, bool) {
	if p.imagined {
		return Advice{}, false
	}
	// Each gives a command and the reason for it, or nil. The first that is legal is taken.
	chores := []func() (game.Command, string){
		p.callArtillery, p.leaveMap, p.unloadTroops,
		p.rideElevator, p.tagPartner, p.watchTerrain, p.kickThrough, p.reconfigureTIC, p.hotLoad, p.duck, p.dumpAmmo,
	}
	for _, consider := range chores {
		if c, why := consider(); c != nil && p.s.Check(c) == nil {
			return advise(why, c), true
		}
	}
	return Advice{}, false
}

// moving reports whether the pending decision is how to move.
func (p *planner) moving() bool { return p.s.Pending.Question == game.HowToMove }

// inSight reports whether the nearest enemy can be seen.
func (p *planner) inSight() bool { return p.s.Sees(p.me.id, game.Target{Unit: p.foes[0].id}) }

// rideElevator works the elevator that the way goes by, and waits for it.
func (p *planner) rideElevator() (game.Command, string) {
	me := p.me
	if len(p.s.Board.Elevators()) == 0 || me.Airborne() || me.Prone || p.inSight() && impatience(p.s) < 0.3 {
		return nil, ""
	}
	if len(me.Orders.Lifts) > 0 {
		if p.moving() {
			return game.Pass{}, "it waits for the elevator"
		}
		return nil, ""
	}
	for _, next := range p.route().Ahead(me.At, 1) {
		if c := p.s.Board.At(next.Hex); c.Terrain == maps.Elevator && c.Top() != next.Level {
			return game.Elevate{Hex: next.Hex, Up: next.Level > c.Top()}, "the elevator is the way to them"
		}
	}
	return nil, ""
}

// tagPartner hands the fight to a partner who is in much better shape.
func (p *planner) tagPartner() (game.Command, string) {
	const muchBetter = 1.3
	strength := func(u *game.Unit) float64 {
		lostToHeat := min(0.5, float64(u.Heat)/100)
		return fitness(u, p.s.Variant()) * float64(u.Design.Points()) * (1 - lostToHeat)
	}
	for i := range p.s.Units {
		u := &p.s.Units[i]
		isPartner := u.Waiting && u.Out == "" && u.Team == p.me.Team
		if isPartner && !p.moving() && strength(u) > muchBetter*strength(p.me.Unit) {
			return game.Tag{}, "its partner is fresher"
		}
	}
	return nil, ""
}

// watchTerrain keeps the attack phases open when terrain has to be cleared.
func (p *planner) watchTerrain() (game.Command, string) {
	if !p.moving() || p.me.Orders.AtTerrain {
		return nil, ""
	}
	if _, barred := p.obstacle(); barred {
		return game.WatchTerrain{}, "the way has to be cleared"
	}
	return nil, ""
}

// kickThrough strikes at what bars the way, when no enemy is worth a blow.
func (p *planner) kickThrough() (game.Command, string) {
	if p.s.Pending.Question != game.WhetherToStrike || p.bestStrike().command != nil {
		return nil, ""
	}
	h, barred := p.obstacle()
	for _, blow := range slices.Backward(p.me.Design.Blows()) {
		c := game.Strike{Target: game.AtHex(h), Blow: blow}
		if barred && p.s.Check(c) == nil {
			return c, "that is what bars the way"
		}
	}
	return nil, ""
}

// hasTurnToSpare reports whether the enemy is far off and out of sight. A rookie never takes the chance.
func (p *planner) hasTurnToSpare() bool {
	foe := p.foes[0]
	farOff := p.me.At.Hex.Distance(foe.At.Hex) > 3*foe.Design.Walk
	return p.moving() && p.level > game.Rookie && farOff && !p.inSight()
}

// reconfigureTIC brings a TIC up to date once weapons have been lost.
func (p *planner) reconfigureTIC() (game.Command, string) {
	if !p.s.Seat().Taken() || !p.me.Design.IsMech() || !p.hasTurnToSpare() {
		return nil, ""
	}
	for tic, mounts := range chooseTICs(&p.me.Mech) {
		if slices.ContainsFunc(mounts, func(i int) bool { return !p.me.Weapons[i].TICs.Has(rules.TIC(tic)) }) {
			return game.Reconfigure{TIC: rules.TIC(tic), Mounts: mounts}, "there is time to mend its TICs"
		}
	}
	return nil, ""
}

// hasActionToSpare reports whether the 'Mech has an action that it has no other use for.
func (p *planner) hasActionToSpare() bool {
	if p.hasTurnToSpare() && p.me.Orders.Actions >= game.ComplexAction {
		return true
	}
	if p.s.Pending.Question != game.WhatToFire || p.level <= game.Rookie {
		return false
	}
	return p.bestShot(p.s).command == nil && p.bestStrike().command == nil
}

// hotLoad arms a launcher when the enemy is inside its minimum range.
func (p *planner) hotLoad() (game.Command, string) {
	if !p.s.Uses(game.OptionHotLoad) {
		return nil, ""
	}
	for _, g := range p.me.guns {
		c := game.HotLoad{Mount: g.Mount}
		penalty := g.Weapon.MinimumPenalty(p.me.At.Hex.Distance(p.foes[0].At.Hex))
		if penalty >= 2 && p.s.Check(c) == nil && p.hasActionToSpare() {
			return c, "they are inside its minimum range"
		}
	}
	return nil, ""
}

// duck makes a smaller target of a quad that has nothing better to do with an action.
func (p *planner) duck() (game.Command, string) {
	c := game.ChangeHeight{Posture: rules.Ducked}
	canDuck := !p.moving() && p.s.Check(c) == nil && p.me.Submerged(&p.s.Board) == 0
	if canDuck && impatience(p.s) == 0 && p.hasActionToSpare() {
		return c, "it has no shot, and ducking spoils theirs"
	}
	return nil, ""
}

// dumpAmmo ejects ammunition that has no weapon left to fire it.
func (p *planner) dumpAmmo() (game.Command, string) {
	for mount, w := range p.me.Design.Mounts {
		c := game.Eject{Mount: mount}
		sameWeapon := func(g gun) bool { return g.Weapon == w.Weapon }
		useless := w.Shots > 0 && p.me.WeaponOut(mount) && !slices.ContainsFunc(p.me.guns, sameWeapon)
		if useless && p.s.Check(c) == nil && p.hasTurnToSpare() {
			return c, "that ammunition can only explode now"
		}
	}
	return nil, ""
}

// stepAside picks the safest of the hexes on offer.
func stepAside(s *game.State) Advice {
	danger := func(h maps.Hex) int {
		from := s.Actor().At
		to, _ := rules.Shove(&s.Board, from, h)
		drop := int(from.Level - to.Level)
		points := 2 * max(0, drop-1)
		if _, needsRoll := rules.TerrainCheck(s.Board.At(h), to.Level); needsRoll {
			points++
		}
		if s.Board.At(h).Fire {
			points++
		}
		if rules.AtTheEdge(&s.Board, h) {
			points++
		}
		return points
	}
	safest := slices.MinFunc(s.Pending.Hexes, func(a, b maps.Hex) int { return danger(a) - danger(b) })
	return advise("it is the safest hex", game.Step{Hex: safest})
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
