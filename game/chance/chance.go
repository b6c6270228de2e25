// Package chance estimates who will win a fight, from how things stand as a turn begins.
//
// For one 'Mech against another it asks a small network, which cmd/fit fits to duels that the computer has played
// against itself. For anything else it compares the sides' strength, which is much rougher.
package chance

import (
	"math"

	"mechduel/game"
)

// Of is a team's chance of winning, from 0 to 1, before the turn's Initiative is known. A draw counts as half.
func Of(s *game.State, team game.Team) float64 { return estimate(s, team, false) }

// WithInitiative is Of, once it is known who moves first.
func WithInitiative(s *game.State, team game.Team) float64 { return estimate(s, team, true) }

func estimate(s *game.State, team game.Team, knowsInitiative bool) float64 {
	if s.Result != nil {
		return outcome(s, team)
	}
	position, fitted := PositionOf(s)
	if !fitted {
		return byStrength(s, team)
	}
	if !knowsInitiative {
		position.ForgetInitiative(s)
	}
	first := Fitted().Chance(&position)
	first = towardTheBell(s, position.Units, first)
	switch team {
	case s.Units[position.Units[0]].Team:
		return first
	case s.Units[position.Units[1]].Team:
		return 1 - first
	}
	return 0
}

// outcome is a team's share of a fight that is over.
func outcome(s *game.State, team game.Team) float64 {
	switch {
	case s.Result.Winner == nil:
		return 1 / float64(len(s.Setup().Teams()))
	case *s.Result.Winner == team:
		return 1
	}
	return 0
}

// Pair is the two 'Mechs of an arena duel that has no others left in it, if it is one.
func Pair(s *game.State) (pair [2]game.UnitID, is bool) {
	count := 0
	for i := range s.Units {
		u := &s.Units[i]
		if u.Out != "" {
			continue
		}
		if count == len(pair) || !u.Design.IsMech() || !u.Fighting() || !u.Placed() {
			return pair, false
		}
		pair[count] = game.UnitID(i)
		count++
	}
	return pair, count == len(pair) && !s.Rules().Battle
}

// ForgetInitiative has the position as it was before the Initiative was rolled. Ties are rolled again.
func (p *Position) ForgetInitiative(s *game.State) {
	// waysOfLead counts the rolls, of 1,296, in which one 2D6 is above another by 0, 1, 2 and so on.
	waysOfLead := [...]float64{146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1}
	edge := s.Units[p.Units[0]].Pilot.Reflexes - s.Units[p.Units[1]].Pilot.Reflexes
	var loses, wins float64
	for lead := 1 - len(waysOfLead); lead < len(waysOfLead); lead++ {
		ways := waysOfLead[max(lead, -lead)]
		if lead+edge < 0 {
			loses += ways
		} else if lead+edge > 0 {
			wins += ways
		}
	}
	p.FirstMovesFirst = loses / (loses + wins)
}

// towardTheBell bends the chance of the first of a pair toward the verdict on points: as time runs out, and as the
// turns outrun the damage done, which is a sign that neither can finish the other.
func towardTheBell(s *game.State, pair [2]game.UnitID, chance float64) float64 {
	const (
		turnsThatMatter = 12
		swingPerTurn    = 0.035 // of a 'Mech's armor and structure: the usual change in the lead
		// A fight is stalling once it is past so many turns, and so many more for each 'Mech's worth of damage.
		usualTurns, turnsPerWreck = 25, 40
		stallingTurns, mostStall  = 60, 0.8
	)
	var worn [2]float64
	for side, id := range pair {
		lost, of := s.Losses(s.Units[id].Team)
		worn[side] = float64(lost) / float64(of)
	}
	turnsLeft := float64(s.Setup().TimeLimit - s.Turn + 1)
	overdue := float64(s.Turn) - usualTurns - turnsPerWreck*(worn[0]+worn[1])
	onPoints := max(1-turnsLeft/turnsThatMatter, min(mostStall, overdue/stallingTurns))
	if onPoints <= 0 {
		return chance
	}
	swing := swingPerTurn * math.Sqrt(2*min(turnsLeft, turnsThatMatter))
	ahead := (1 + math.Erf((worn[1]-worn[0])/swing)) / 2
	return (1-onPoints)*chance + onPoints*ahead
}

// byStrength shares the chance out by each side's firepower times what it can take.
func byStrength(s *game.State, team game.Team) float64 {
	// sharpness is what a logistic regression found for single duels: twice the product wins three in four.
	const sharpness = 1.75
	var firepower, points [game.MaxTeams]float64
	for i := range s.Units {
		u := &s.Units[i]
		if u.Out == "" {
			firepower[u.Team] += roughFirepower(&u.Mech)
			points[u.Team] += float64(u.Points())
		}
	}
	var strengths [game.MaxTeams]float64
	total := 0.0
	for each := range strengths {
		strengths[each] = math.Pow(firepower[each]*points[each], sharpness)
		total += strengths[each]
	}
	return strengths[team] / total
}
