package bot

import (
	"cmp"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/way"
	"mechduel/maps"
	"mechduel/rules"
)

// trick is a cheap way to play, which a good opponent must not fall for.
type trick string

const (
	// A rusher runs in and kicks, and a stander stays where it starts and aims.
	rusher  trick = "rusher"
	stander trick = "stander"
	// A camper first finds cover or a corner, and then stands. A kiter keeps as far off as it can shoot well from.
	camper trick = "camper"
	kiter  trick = "kiter"
)

func playerNamed(name string, seed uint64) Bot {
	if b, err := New(name, seed, 0); err == nil {
		return b
	}
	return trick(name)
}

func (t trick) Choose(s *game.State) game.Command {
	id := s.Pending.Unit
	u := s.Actor()
	if !Appraisable(s) {
		return At(game.Rookie).Choose(s)
	}
	enemy := game.Target{Unit: s.Enemies(id)[0]}
	planner := advice.NewPlanner(s, enemy.Unit)
	blows := advice.Blows(s, id, enemy)
	kick := blows[slices.IndexFunc(blows, func(b advice.Blow) bool { return b.Command.Kind == rules.Kick })]
	gaits := []rules.Gait{{Mode: rules.Walk}, {Mode: rules.Run}}
	toward := planner.FacingEnemy(u.At.Hex)
	var c game.Command = game.Pass{}
	shot := advice.BestShot(s, id, enemy)
	// Those that run stay cool enough to keep their speed, and a rusher fires only when it cannot kick.
	hottest := map[trick]rules.Heat{rusher: 20, kiter: 32, stander: 52, camper: 52}[t]
	wantsShot := shot.Err == nil && shot.Heat < hottest && (t != rusher || kick.Err != nil)
	const turnsToPitchCamp = 5
	switch q := s.Pending.Question; {
	case q == game.WhetherToStrike && t != stander:
		c = kick.Command
	case q == game.WhatToFire && wantsShot:
		c = shot.Fire
		if shot.Twist != u.Twist {
			c = game.Twist{Hexsides: shot.Twist}
		}
	case q != game.HowToMove:
	case u.Prone:
		c = game.StandUp{Facing: toward}
	case (t == rusher || t == kiter) && !s.Sees(id, enemy):
		return At(game.Rookie).Choose(s)
	case t == rusher && kick.Err != nil:
		c, _ = planner.CloseIn(gaits)
	case t == kiter:
		c = bestMoveBy(s, kitingWorth)
	case t == camper && s.Turn <= turnsToPitchCamp:
		c = bestMoveBy(s, campingWorth)
	case t != rusher && u.Arc(s.HexOf(enemy)) != rules.Front:
		c, _ = planner.Facing(u.At.Hex, toward, gaits)
	}
	if s.Check(c) != nil {
		return game.Pass{}
	}
	return c
}

// bestMoveBy is the move on the ground that is worth most by some measure, less its risks. Ties go to standing still.
func bestMoveBy(s *game.State, worth func(*planner, *option) float64) game.Command {
	p := duelist{level: game.Rookie, weights: &tuned}.newPlanner(s)
	options := p.options(p.me, p.foes[0], false)
	best := slices.MaxFunc(options, func(a, b option) int {
		return cmp.Compare(worth(p, &a)-a.cost, worth(p, &b)-b.cost)
	})
	return best.commands(p.foes[0].id)[0]
}

func kitingWorth(p *planner, o *option) float64 {
	enemy := p.foes[0].currentStance()
	sight := p.line(&o.stance, &enemy)
	// It likes the farthest range at which it still does half of its best damage.
	liked, most := 1, 0.0
	for hexes := 1; hexes < farthest; hexes++ {
		most = max(most, p.me.sustainedDamage(hexes))
		if most > 0 && p.me.sustainedDamage(hexes) >= most/2 {
			liked = hexes
		}
	}
	worth := -math.Abs(float64(sight.hexes-liked)) - 3*max(0, way.OffAxis(sight.out, o.facing)-1.5)
	if !sight.open {
		worth -= 5
	}
	return worth
}

func campingWorth(p *planner, o *option) float64 {
	enemy := p.foes[0].currentStance()
	worth := 2*float64(p.line(&enemy, &o.stance).cover) - way.OffAxis(o.at.Hex.Bearing(0, enemy.at.Hex), o.facing)
	for side := range maps.Facings {
		if _, open := rules.Shove(&p.s.Board, o.at, o.at.Hex.Neighbor(side)); !open {
			worth++
		}
	}
	return worth - p.hazardCost(o.at)
}
