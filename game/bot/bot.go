// Package bot holds the computer players. They see a state, never its dice.
//
// A duelist puts a worth on everything, in hundredths of a win, and picks the
// command that is worth most. It keeps nothing between decisions and its work is
// bounded by counts, so the same state always gets the same answer.
package bot

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/way"
	"mechduel/rules"
)

// Bot answers the pending decision with a legal command.
type Bot interface {
	Choose(s *game.State) game.Command
}

// Names lists the bots, weakest first.
func Names() []string {
	return []string{"random", game.Rookie.String(), game.Veteran.String(), game.Champion.String()}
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
func At(level game.Level) Bot { return duelist{level, &tuned} }

// duelist is the bot that plays to win.
type duelist struct {
	level   game.Level
	weights *weights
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
func Advise(s *game.State, level game.Level) Advice { return duelist{level, &tuned}.advise(s) }

func (d duelist) advise(s *game.State) Advice {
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
	case s.Seat().Concedes && pending.Question == game.HowToMove && Hopeless(s, pending.Unit):
		return advise("the fight is lost", game.Concede{Unit: pending.Unit})
	}
	p := d.newPlanner(s)
	if chore, ok := p.chore(); ok {
		return chore
	}
	if twist, guards := guardingTwist(s); guards {
		return advise("it brings its AMS to bear", twist)
	}
	switch s.Pending.Question {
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
	foes  []*fighter
	lines map[[2]viewpoint]*line
	way   *way.Way
	// goal is where a battle's goal wants the unit, if anywhere.
	goal      *objective
	wayToGoal *way.Way
}

func (d duelist) newPlanner(s *game.State) *planner {
	p := &planner{s: s, level: d.level, style: s.Seat().Style, lines: map[[2]viewpoint]*line{}}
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
	return p
}

// impatience rises from 0 to 1 as the turns outrun the damage done. It ends standoffs.
func impatience(s *game.State) float64 {
	const (
		graceTurns    = 10 // before it starts to rise, for each pair of units
		rampTurns     = 40 // from 0 to 1
		turnsPerWreck = 70 // of further grace, for a whole team's worth of damage
	)
	worn := 0.0
	for team := range game.Team(game.MaxTeams) {
		if lost, of := s.Losses(team); of > 0 {
			worn += float64(lost) / float64(of)
		}
	}
	overdue := float64(s.Turn) - graceTurns*float64(len(s.Units))/2 - turnsPerWreck*worn
	if s.Rules().Battle {
		duelTurns := float64(s.Turn*rules.Scale) / float64(s.Rules().Scales.Hexes)
		overdue = duelTurns - 2*graceTurns - turnsPerWreck*worn/2
	}
	return max(0, min(1, overdue/rampTurns))
}

// route is the way to the nearest enemy, found when it is first wanted.
func (p *planner) route() *way.Way {
	if p.way == nil {
		p.way = way.Find(&p.s.Board, &p.me.Mech, &p.foes[0].Mech, true)
	}
	return p.way
}
