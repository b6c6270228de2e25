package game

import (
	"slices"

	"mechduel/maps/names"
	"mechduel/rules"
)

// Margin is by how much a fight was won.
type Margin uint8

// The margins.
const (
	Ordinary Margin = iota
	Decisive
	Marginal
)

var marginWords = names.Of[Margin]{Decisive: "decisive", Marginal: "marginal"}

func (m Margin) String() string { return marginWords.Name(m) }

// Win is a result in favour of a team.
func Win(team Team, why rules.Reason, by Margin) *Result {
	return &Result{Winner: &team, Why: why, Reason: why.String(), By: by, Margin: by.String()}
}

// Draw is a result in favour of nobody.
func Draw(why rules.Reason) *Result { return &Result{Why: why, Reason: why.String()} }

// LastTeamStanding is the duel's victory: the other teams are out or, when time is up, have lost more.
func LastTeamStanding(s *State, recent []Record, timeIsUp bool) *Result {
	teams := s.teamsLeft()
	switch {
	case timeIsUp:
		return s.onPoints(teams)
	case len(teams) == 0:
		return Draw(rules.BothOut)
	case len(teams) == 1:
		winner := teams[0]
		return Win(winner, s.lastLoss(winner, recent), s.marginOf(winner))
	}
	return nil
}

// teamsLeft lists the teams that have a unit left, in order.
func (s *State) teamsLeft() []Team {
	teams := make([]Team, 0, MaxTeams)
	for i := range s.Units {
		u := &s.Units[i]
		if u.Out == "" && !slices.Contains(teams, u.Team) {
			teams = append(teams, u.Team)
		}
	}
	slices.Sort(teams)
	return teams
}

// marginOf is decisive for a winner that lost under a quarter of its armor and structure, and marginal over a half.
func (s *State) marginOf(winner Team) Margin {
	lost, of := s.Losses(winner)
	switch {
	case 4*lost < of:
		return Decisive
	case 2*lost > of:
		return Marginal
	}
	return Ordinary
}

// lastLoss is why the last of the winner's opponents went out.
func (s *State) lastLoss(winner Team, recent []Record) rules.Reason {
	for _, record := range slices.Backward(recent) {
		retired, isRetirement := record.Event.(Retired)
		if isRetirement && s.Units[retired.Unit].Team != winner {
			return retired.Why
		}
	}
	return rules.NoOpponent
}

// onPoints decides for the team that has lost the smallest share. The shares are compared as fractions, to be exact.
func (s *State) onPoints(teams []Team) *Result {
	result := Draw(rules.TimeLimit)
	bestLost, bestOf := 2, 1 // more than any team can lose
	for _, team := range teams {
		lost, of := s.Losses(team)
		lead := bestLost*of - lost*bestOf
		switch {
		case lead > 0:
			result = Win(team, rules.TimeLimit, Marginal)
			bestLost, bestOf = lost, of
		case lead == 0:
			result = Draw(rules.TimeLimit)
		}
	}
	return result
}
