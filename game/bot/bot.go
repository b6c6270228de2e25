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
	p := s.Pending
	switch {
	case p.Question == game.HowToLayOut:
		// Any layout is fair to both, so the Initiative order only has to vary it.
		return advise("any will do", p.Layouts[(s.Turn+s.Actor().Design.Points()+3*int(s.Order[0]))%len(p.Layouts)])
	case p.Question == game.WhereToStart:
		return advise("it faces the middle", s.SuggestStart())
	case p.Question == game.WhereToStep:
		return stepAside(s)
	case len(s.Enemies(p.Unit)) == 0:
		return advise("nobody is left to fight", game.Pass{})
	case s.Seat().Concedes && p.Question == game.HowToMove && Hopeless(s, p.Unit):
		return advise("the fight is lost", game.Concede{Unit: p.Unit})
	}
	m := d.newMind(s)
	if chore, ok := m.chore(); ok {
		return chore
	}
	if twist, guards := guardingTwist(s); guards {
		return advise("it brings its AMS to bear", twist)
	}
	switch s.Pending.Question {
	case game.HowToMove:
		return m.move()
	case game.WhetherToTwist:
		return m.twist()
	case game.WhatToFire:
		return m.fire()
	default:
		return m.strike()
	}
}

// mind is one decision being thought about.
type mind struct {
	s     *game.State
	level game.Level
	w     weights
	style game.Style
	me    *fighter
	// foes are nearest first.
	foes  []*fighter
	lines map[[2]viewpoint]*line
	way   *way.Way
}

func (d duelist) newMind(s *game.State) *mind {
	m := &mind{s: s, level: d.level, style: s.Seat().Style, lines: map[[2]viewpoint]*line{}}
	m.w = d.weights.leaning(m.style, d.level, impatience(s))
	m.me = newFighter(s, s.Pending.Unit, &m.w)
	for _, id := range s.Enemies(m.me.id) {
		foe := newFighter(s, id, d.weights)
		foe.featureless = d.level == game.Rookie
		foe.arm(m.me)
		m.foes = append(m.foes, foe)
	}
	m.me.arm(m.foes[0])
	return m
}

// impatience rises from 0 to 1 as the turns outrun the damage done. It ends standoffs.
func impatience(s *game.State) float64 {
	const grace, ramp, turnsPerWreck = 10, 40, 70
	worn := 0.0
	for team := range game.Team(game.MaxTeams) {
		if lost, of := s.Losses(team); of > 0 {
			worn += float64(lost) / float64(of)
		}
	}
	return max(0, min(1, (float64(s.Turn)-grace*float64(len(s.Units))/2-turnsPerWreck*worn)/ramp))
}

// route is the way to the nearest enemy, found when it is first wanted.
func (m *mind) route() *way.Way {
	if m.way == nil {
		m.way = way.Find(&m.s.Board, &m.me.Mech, &m.foes[0].Mech, true)
	}
	return m.way
}
