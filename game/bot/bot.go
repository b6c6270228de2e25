// Package bot holds the computer players. They see a state, never its dice.
//
// A duelist puts a worth on everything, in hundredths of a win, and picks the
// command that is worth most. A master goes on to play the best few out on the engine,
// and picks by the chance of winning. Each keeps nothing between decisions and its work is
// bounded by counts, so the same state always gets the same answer.
package bot

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/way"
	"mechduel/maps"
	"mechduel/rules"
)

// Bot answers the pending decision with a legal command.
type Bot interface {
	Choose(s *game.State) game.Command
}

// Names lists the bots, weakest first.
func Names() []string {
	return []string{"random", game.Rookie.String(), game.Veteran.String(), game.Champion.String(), game.Master.String()}
}

// New makes a bot by name. The same seed and stream always give the same play.
// A duelist takes its style from the seat of the unit that it is asked about.
func New(name string, seed, stream uint64) (Bot, error) {
	var level game.Level
	err := level.UnmarshalText([]byte(name))
	switch {
	case strings.EqualFold(name, "random"):
		return newRandom(seed, stream), nil
	case err != nil || level == game.Human:
		return nil, fmt.Errorf("%q is not a bot; the bots are: %s", name, strings.Join(Names(), ", "))
	}
	return At(level), nil
}

// At is the duelist of a level.
func At(level game.Level) Bot { return duelist{level: level, weights: &tuned} }

// duelist is the bot that plays to win.
type duelist struct {
	level   game.Level
	weights *weights
	// imagined is set for one that plays in a search. It has no style, and no time for chores or for finding the way
	// to an enemy that it can see.
	imagined bool
	// styleless has it ignore the style of the seat.
	styleless bool
	// sights, if set, is kept from one decision to the next.
	sights *sights
}

func (d duelist) Choose(s *game.State) game.Command { return d.advise(s).Commands[0] }

// Advice is what a duelist would do with a decision, and why in a phrase.
type Advice struct {
	// Commands is one command, or a twist and then the attack that needs it.
	Commands []game.Command
	Why      string
}

func advise(why string, commands ...game.Command) Advice { return Advice{commands, why} }

// Advise is what the computer would do at a level.
func Advise(s *game.State, level game.Level) Advice {
	return duelist{level: level, weights: &tuned}.advise(s)
}

func (d duelist) advise(s *game.State) Advice {
	id := s.Pending.Unit
	mayConcede := s.Seat().Concedes && s.Pending.Question == game.HowToMove
	if mayConcede && s.Rules().BreaksOff && routed(s, s.Actor().Team) {
		return advise("its side is beaten", game.Concede{Unit: id, All: true})
	}
	if mayConcede && !s.Rules().BreaksOff && Hopeless(s, id) {
		return advise("the fight is lost", game.Concede{Unit: id})
	}
	return d.adviseToFight(s)
}

// adviseToFight is advice that is never to concede.
func (d duelist) adviseToFight(s *game.State) Advice {
	pending := s.Pending
	switch {
	case pending.Question == game.HowToLayOut:
		// Any layout is fair to both, so the Initiative order only has to vary it.
		arbitrary := s.Turn + s.Actor().Design.Points() + 3*int(s.Order[0])
		return advise("any will do", pending.Layouts[arbitrary%len(pending.Layouts)])
	case pending.Question == game.WhereToStart:
		return advise("it faces the middle", s.SuggestStart())
	case pending.Question == game.WhereToStep:
		return stepAside(s)
	case len(s.Enemies(pending.Unit)) == 0:
		return advise("nobody is left to fight", game.Pass{})
	}
	p := d.newPlanner(s)
	if chore, ok := p.chore(); ok {
		return chore
	}
	if twist, guards := guardingTwist(s); guards {
		return advise("it brings its AMS to bear", twist)
	}
	if d.level == game.Master && searchable(s) {
		return p.masterAdvice()
	}
	return p.decide()
}

// decide answers a question of moving or attacking by the planner's own estimates.
func (p *planner) decide() Advice {
	switch p.s.Pending.Question {
	case game.HowToMove:
		return p.move()
	case game.WhetherToTwist:
		return p.twist()
	case game.WhatToFire:
		return p.fire()
	default:
		return p.strike()
	}
}

// planner works out one decision for the acting unit.
type planner struct {
	s     *game.State
	level game.Level
	w     weights
	style game.Style
	me    *fighter
	// foes are nearest first.
	foes []*fighter
	// goesStraight is set for an imagined unit that can see its enemy.
	imagined, goesStraight bool
	// trustsFoeToStay has it plan as if the enemy had already stood still.
	trustsFoeToStay bool
	// reaches, if set, has where the unit can go in each mode, as was worked out for a state much like this.
	reaches map[rules.Mode]*rules.Reach
	sights  *sights
	lines   map[lineKey]*line
	way     *way.Way
	// goal is where a battle's goal wants the unit, if anywhere.
	goal      *objective
	wayToGoal *way.Way
}

func (d duelist) newPlanner(s *game.State) *planner {
	p := &planner{s: s, level: d.level, imagined: d.imagined, sights: cmp.Or(d.sights, &sights{})}
	if !d.styleless && !d.imagined {
		p.style = s.Seat().Style
	}
	p.lines = p.sights.on(&s.Board)
	p.w = d.weights.adjusted(p.style, d.level, impatience(s))
	if s.Rules().Battle {
		p.w.forBattle(s.Rules().Scales)
	}
	p.me = newFighter(s, s.Pending.Unit, &p.w)
	for _, id := range foesToWeigh(s) {
		foe := newFighter(s, id, d.weights)
		foe.uniformDamage = d.level == game.Rookie
		foe.priceHeat(p.me)
		p.foes = append(p.foes, foe)
	}
	p.me.priceHeat(p.foes[0])
	p.goal = objectiveOf(p.me)
	p.goesStraight = p.imagined && s.Pending.Question == game.HowToMove && p.inSight()
	p.trustsFoeToStay = p.imagined && parked(p.foes[0].Unit)
	return p
}

// impatience rises from 0 to 1 as the turns outrun the damage done. It ends standoffs.
func impatience(s *game.State) float64 {
	const (
		graceTurns = 10 // before it starts to rise, for each pair of units
		rampTurns  = 40 // from 0 to 1
	)
	overdue := float64(s.Turn) - graceTurns*float64(len(s.Units))/2 - turnsEarned(s)
	if s.Rules().Battle {
		duelTurns := float64(s.Turn*rules.Scale) / float64(s.Rules().Scales.Hexes)
		overdue = duelTurns - 2*graceTurns - turnsEarned(s)/2
	}
	return max(0, min(1, overdue/rampTurns))
}

// turnsEarned is how long a fight can have gone on, with the damage that it has done, and not be dull.
func turnsEarned(s *game.State) float64 {
	const turnsPerWreck = 70 // for a whole team's worth of damage
	worn := 0.0
	for team := range game.Team(game.MaxTeams) {
		if lost, of := s.Losses(team); of > 0 {
			worn += float64(lost) / float64(of)
		}
	}
	return turnsPerWreck * worn
}

// route is the way to the nearest enemy, found when it is first wanted.
func (p *planner) route() *way.Way {
	if p.way == nil {
		p.way = way.Find(&p.s.Board, &p.me.Mech, &p.foes[0].Mech, true)
	}
	return p.way
}

// mpToEnemy is how far the nearest enemy is from a place, by the way that the unit would have to go.
func (p *planner) mpToEnemy(at maps.Position, facing maps.Facing) float64 {
	if p.goesStraight {
		enemy := p.foes[0].At.Hex
		return float64(at.Hex.Distance(enemy)) + way.OffAxis(at.Hex.Bearing(0, enemy), facing)
	}
	return p.route().From(at, facing)
}

// hasMoved reports whether an enemy is where it will be for this turn's attacks.
func (p *planner) hasMoved(id game.UnitID) bool { return p.trustsFoeToStay || p.s.HasMoved(id) }
