package bot

import (
	"slices"

	"mechduel/game"
	"mechduel/game/way"
	"mechduel/maps"
	"mechduel/rules"
)

// What the computer adds in a battle: it picks its targets with its side, and goes for the goal.

// How many of the nearest enemies one decision of a battle weighs.
const (
	foesToMoveBy = 4
	foesToFireAt = 10
)

// foesToWeigh lists the enemies that a decision takes account of, nearest first.
func foesToWeigh(s *game.State) []game.UnitID {
	enemies := s.Enemies(s.Pending.Unit)
	switch {
	case !s.Rules().Battle:
		return enemies
	case s.Pending.Question == game.HowToMove:
		return enemies[:min(len(enemies), foesToMoveBy)]
	}
	return enemies[:min(len(enemies), foesToFireAt)]
}

// focus multiplies the worth of fire at an enemy: more if its side is already firing at it, or if it is the danger to
// the goal. A rookie picks its targets alone.
func (p *planner) focus(foe *fighter) float64 {
	const perFriend, mostFriends, forPrize = 0.2, 3, 2
	if !p.s.Rules().Battle || p.level == game.Rookie {
		return 1
	}
	friends := 0
	for i := range p.s.Units {
		u := &p.s.Units[i]
		if u.Team == p.me.Team && u.Orders.Fire != nil && u.Orders.Fire.Target == (game.Target{Unit: foe.id}) {
			friends++
		}
	}
	focus := 1 + perFriend*float64(min(mostFriends, friends))
	if p.s.HasPrize(foe.id) {
		focus *= forPrize
	}
	return focus
}

// objective is a place that the goal sends a unit to.
type objective struct {
	maps.Position
	// within is how near is near enough, and urgency the worth of an MP nearer.
	within  int
	urgency float64
	// leaves is set if the unit is to leave the map there.
	leaves bool
}

// objectiveOf is where the battle's goal wants the acting unit, or nil if it is only to fight.
func objectiveOf(me *fighter) *objective {
	const steady, urgent = 1.2, 6
	s := me.s
	mission := s.Setup().Mission
	attacks := me.Team == mission.Attacker
	at := func(h maps.Hex) maps.Position { return game.Ground(&s.Board, h) }
	unarmed := len(me.guns) == 0 && !me.Design.IsMech() && len(s.Passengers(me.id)) == 0
	switch {
	case !s.Rules().Battle || s.Pending.Question != game.HowToMove:
		return nil
	case s.HasPrize(me.id):
		return exitBy(me, s.HomeEdge(me.Team), urgent)
	case mission.Goal == game.BreakThrough && attacks:
		return exitBy(me, s.HomeEdge(me.Team).Opposite(), urgent)
	case mission.Goal == game.CarryOff && attacks && s.Score.Bearer == 0 && !me.Design.Motive().Flies:
		return &objective{Position: at(s.GoalHex()), urgency: urgent / 2}
	case mission.Goal == game.CarryOff && !attacks:
		return &objective{Position: at(s.GoalHex()), within: 3, urgency: steady}
	case mission.Goal == game.Hold && !me.Design.Motive().Flies:
		return &objective{Position: at(mission.Hex), within: game.HoldRadius, urgency: 2 * steady}
	case unarmed:
		return exitBy(me, s.HomeEdge(me.Team), urgent)
	}
	return nil
}

// exitBy is the nearest hex of an edge from which a unit could leave.
func exitBy(me *fighter, edge game.Edge, urgency float64) *objective {
	s := me.s
	var exit *objective
	for h := range s.Board.Sheet.Hexes() {
		if !s.AtEdge(h, edge) || exit != nil && me.At.Hex.Distance(h) >= me.At.Hex.Distance(exit.Hex) {
			continue
		}
		at := game.Ground(&s.Board, h)
		if me.Design.Motive().Barred(s.Board.At(h), at.Level) == "" {
			exit = &objective{Position: at, urgency: urgency, leaves: true}
		}
	}
	return exit
}

// goalWorth is what the battle's goal adds to the worth of ending a move somewhere.
func (p *planner) goalWorth(o *option) float64 {
	const arrival = 4
	goal := p.goal
	if p.wayToGoal == nil {
		p.wayToGoal = way.Find(&p.s.Board, &p.me.Mech, &rules.Mech{At: goal.Position}, true)
	}
	arrived := o.destination.Hex.Distance(goal.Hex) <= goal.within
	if goal.leaves {
		home := p.s.HomeEdge(p.me.Team)
		for _, edge := range []game.Edge{home, home.Opposite()} {
			arrived = arrived || p.s.AtEdge(goal.Hex, edge) && p.s.AtEdge(o.destination.Hex, edge)
		}
	}
	if arrived {
		return arrival * goal.urgency
	}
	return -goal.urgency * p.wayToGoal.From(o.destination, o.facing)
}

// leaveMap takes a unit off the map, once it has come to the edge that it was making for.
func (p *planner) leaveMap() (game.Command, string) {
	if p.goal == nil || !p.goal.leaves || p.goal.Hex != p.me.At.Hex {
		return nil, ""
	}
	return game.Leave{}, "that is what it came this way for"
}

// callArtillery shells the place where the enemy is thickest and slowest, well clear of its own side.
func (p *planner) callArtillery() (game.Command, string) {
	var best game.CallFire
	mostWorth := 0.0
	for _, battery := range p.s.ReadyBatteries() {
		sure := slices.Concat(p.s.Setup().Batteries[battery].Plotted, p.s.Guns[battery].Ranged)
		hexes := slices.Clone(sure)
		for _, enemy := range p.s.Enemies(p.me.id) {
			hexes = append(hexes, p.s.Units[enemy].At.Hex)
		}
		for _, h := range hexes {
			worth := p.shellWorth(h, slices.Contains(sure, h))
			if worth > mostWorth {
				best = game.CallFire{Battery: battery, Hex: h}
				mostWorth = worth
			}
		}
	}
	if mostWorth == 0 {
		return nil, ""
	}
	return best, "the enemy is thickest there"
}

// shellWorth counts the enemies that a shell may catch, less twice the friends. Each counts as its chance of
// being there.
func (p *planner) shellWorth(h maps.Hex, sure bool) (worth float64) {
	scatter := 4
	if sure {
		scatter = 1
	}
	for i := range p.s.Units {
		u := &p.s.Units[i]
		spread := scatter + u.WalkMP()/2
		if !u.Fighting() || u.Aloft || u.At.Hex.Distance(h) > spread {
			continue
		}
		chance := 1 / float64(spread*spread)
		if u.Team == p.me.Team {
			chance *= -2
		}
		worth += chance
	}
	return worth
}
