package puzzle

import (
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/bot"
	"mechduel/game/chance"
	"mechduel/maps"
	"mechduel/rules"
)

// leastMargin is how much more often a solution must win than any answer unlike it.
const leastMargin = 0.03

// realRisk is a difference in the chance of being put out that is worth a puzzle.
const realRisk = 0.08

// Mine has veterans fight a duel, and lists the puzzles that come up in it.
func Mine(source Source) (found []Puzzle, err error) {
	const lastTurn = 35
	d, err := source.Begin()
	for err == nil && d.State().Result == nil && d.State().Turn <= lastTurn {
		s := d.State()
		commands := bot.Advise(s, game.Veteran).Commands
		if p, is := puzzleIn(s); is {
			p.Source = source
			p.History = slices.Clip(d.Commands())
			found = append(found, p)
		}
		for _, c := range commands {
			if err == nil {
				_, err = d.Do(c)
			}
		}
	}
	return found, err
}

// promising is a quick look: the fight is close and open, and nothing is left to guess about the enemy's move.
func promising(s *game.State) bool {
	const nearEnough, lopsided = 8, 0.42
	if !bot.Appraisable(s) {
		return false
	}
	me := s.Actor()
	enemy := s.Enemies(s.Pending.Unit)[0]
	open := math.Abs(chance.Of(s, me.Team)-0.5) < lopsided
	near := me.At.Hex.Distance(s.Units[enemy].At.Hex) <= nearEnough
	plain := !me.Prone && !me.Airborne() && me.Twist == 0 && !s.Pending.Aside
	return open && near && plain && s.HasMoved(enemy)
}

// puzzleIn checks by search that a decision has one clear answer, that a master finds it, and that it has a theme.
// The cheap checks come first.
func puzzleIn(s *game.State) (p Puzzle, is bool) {
	if !promising(s) {
		return p, false
	}
	glance := bot.Glance(s)
	best := glance[0]
	rival, isClear := rivalIn(s, glance)
	if !isClear {
		return p, false
	}
	temptations := bot.Temptations(s)
	first := slices.IndexFunc(temptations, func(plan []game.Command) bool { return !alike(s, plan, best.Commands) })
	if first < 0 {
		return p, false
	}
	tempting := temptations[first]
	_, hasTheme := themeOf(s, best, rival.Outlook)
	if !hasTheme {
		return p, false
	}
	survey := bot.Survey(s)
	rival, isClear = rivalIn(s, survey)
	if !isClear || !alike(s, survey[0].Commands, best.Commands) {
		return p, false
	}
	solution := survey[0].Commands

	// The margin is taken on fresh dice, since those that picked the best also flatter it.
	const solutionAt, rivalAt, temptingAt, rookieAt, championAt, masterAt = 0, 1, 2, 3, 4, 5
	masters := bot.Advise(s, game.Master).Commands
	outlooks := bot.Weigh(s, solution, rival.Commands, tempting, temptations[0], temptations[1], masters)
	loss := func(at int) float64 { return outlooks[solutionAt].Chance - outlooks[at].Chance }
	p.Margin = math.Floor(1000*min(loss(rivalAt), loss(temptingAt))) / 1000
	solves := func(at int) bool { return markFor(loss(at), p.Margin) == Solved }
	switch {
	case p.Margin < leastMargin || !solves(masterAt):
		return p, false
	case solves(rookieAt):
		p.Grade = Easy
	case solves(championAt):
		p.Grade = Medium
	default:
		p.Grade = Hard
	}
	p.Solution = given(s, solution)
	p.Tempting = given(s, tempting)
	survey[0].Outlook = outlooks[solutionAt]
	p.Theme, is = themeOf(s, survey[0], outlooks[temptingAt])
	return p, is
}

// rivalIn is the best of some ranked answers that is unlike the first. It is clear if that is well behind.
func rivalIn(s *game.State, ranked []bot.Appraisal) (rival bot.Appraisal, isClear bool) {
	for _, other := range ranked {
		if !alike(s, other.Commands, ranked[0].Commands) {
			return other, ranked[0].Chance-other.Chance >= leastMargin
		}
	}
	return rival, false
}

// countsOnDelay reports whether a move walks in front of weapons that are recycling, and would suffer if they were not.
func countsOnDelay(s *game.State, move bot.Appraisal) bool {
	const worthTiming = 7 // points of damage
	ready := s.Clone()
	enemy := &ready.Units[s.Enemies(s.Pending.Unit)[0]]
	recycling := 0
	for mount := range enemy.Weapons {
		if enemy.Weapons[mount].Delay > 0 && !enemy.WeaponOut(mount) {
			recycling += enemy.Design.Mounts[mount].Salvo()
		}
		enemy.Weapons[mount].Delay = 0
	}
	return recycling >= worthTiming && bot.Weigh(ready, move.Commands)[0].Taken-move.Taken >= worthTiming
}

// themeOf names what the solution has over a wrong answer, if it is one of the themes.
func themeOf(s *game.State, best bot.Appraisal, wrong bot.Outlook) (theme Theme, has bool) {
	moves := s.Pending.Question == game.HowToMove
	travels := moves && gistOf(s, best.Commands).hex != s.Actor().At.Hex
	switch {
	case best.Finishes >= 0.3 && best.Finishes-wrong.Finishes >= 0.1:
		return Finish, true
	case moves && countsOnDelay(s, best):
		return TimeTheDelay, true
	case moves && (wrong.Lost-best.Lost >= realRisk || wrong.Taken-best.Taken >= 10):
		return Survive, true
	case travels && best.Behind >= 0.7 && wrong.Behind <= 0.3:
		return GetBehind, true
	}
	return 0, false
}

func given(s *game.State, commands []game.Command) (all []game.Given) {
	for _, c := range commands {
		all = append(all, game.Given{Turn: s.Turn, By: s.Pending.Unit, Command: c})
	}
	return all
}

// gist is what makes one answer unlike another: the hex that a move ends in, the weapons fired, or the kind of blow.
type gist struct {
	hex     maps.Hex
	weapons rules.WeaponSet
	blow    string
}

func alike(s *game.State, a, b []game.Command) bool { return gistOf(s, a) == gistOf(s, b) }

func gistOf(s *game.State, plan []game.Command) (g gist) {
	last := plan[len(plan)-1]
	switch c := last.(type) {
	case game.Fire:
		for _, mount := range c.Trigger.Mounts(&s.Actor().Mech) {
			if s.Actor().Ready(mount) == "" {
				g.weapons |= 1 << mount
			}
		}
	case game.Strike:
		g.blow = c.Kind.String()
	case game.Jump:
		g.hex = c.To
	default:
		if moved, err := advice.PreviewMove(s, last, s.Enemies(s.Pending.Unit)[0]); err == nil {
			g.hex = moved.After.Actor().At.Hex
		}
	}
	return g
}
