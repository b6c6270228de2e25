package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Goal is what a battle is fought for. Whatever it is, the last side with a unit on the map wins.
type Goal uint8

// The goals.
const (
	Destroy Goal = iota
	Hold
	BreakThrough
	CarryOff
	Goals
)

var goalNames = names.Of[Goal]{"destroy", "hold", "break through", "carry off"}

func (g Goal) String() string { return goalNames.Name(g) }

// MarshalText writes the goal's words.
func (g Goal) MarshalText() ([]byte, error) { return goalNames.Text(g) }

// UnmarshalText reads the goal's words.
func (g *Goal) UnmarshalText(text []byte) error { return goalNames.Parse(g, text) }

// Mission is a battle's goal, with its particulars.
type Mission struct {
	Goal Goal `toml:"goal" json:"goal"`
	// Attacker is the side that must break through, or carry the prize off. Any side can hold ground.
	Attacker Team `toml:"attacker,omitzero" json:"attacker,omitempty"`
	// Hex is the middle of the ground to hold, or where the prize lies.
	Hex maps.Hex `toml:"hex,omitempty" json:"hex,omitzero"`
	// Count is how many turns the ground must be held, or how many units must break through.
	Count int `toml:"count,omitzero" json:"count,omitempty"`
}

// HoldRadius is how near to the mission's hex a unit must be, to hold it.
const HoldRadius = 2

// HasHex reports whether the goal is a place.
func (g Goal) HasHex() bool { return g == Hold || g == CarryOff }

// DescribeMission says what must be done, in a sentence.
func (s *Setup) DescribeMission() string {
	m := s.Mission
	switch m.Goal {
	case Hold:
		const wording = "Hold the ground: end %d turns as the only side within %d hexes of %s."
		return fmt.Sprintf(wording, m.Count, HoldRadius, m.Hex)
	case BreakThrough:
		const wording = "%s must take %d of its units off the %s edge by turn %d."
		return fmt.Sprintf(wording, m.Attacker, m.Count, s.HomeEdge(m.Attacker).Opposite(), s.TimeLimit)
	case CarryOff:
		const wording = "%s must fetch the prize from %s, and leave by the %s edge, by turn %d."
		return fmt.Sprintf(wording, m.Attacker, m.Hex, s.HomeEdge(m.Attacker), s.TimeLimit)
	default:
		return "Destroy the enemy, or drive it from the field."
	}
}

func (s *Setup) validMission() error {
	m := s.Mission
	hasAttacker := m.Goal == BreakThrough || m.Goal == CarryOff
	switch {
	case m.Goal == Destroy:
		return nil
	case !s.Rules().Battle:
		return errors.New("only a battle can have a goal")
	case m.Goal.HasHex() && !s.Sheet.Usual().At(m.Hex).InArena():
		return fmt.Errorf("the goal's hex, %s, is not on the map", m.Hex)
	case hasAttacker && s.SideSize(m.Attacker) == 0:
		return errors.New("the attacking side has no units")
	case m.Goal == Hold && !within(m.Count, 1, s.TimeLimit):
		return fmt.Errorf("the ground must be held for 1 to %d turns", s.TimeLimit)
	case m.Goal == BreakThrough && !within(m.Count, 1, s.SideSize(m.Attacker)):
		return fmt.Errorf("from 1 to %d units must break through", s.SideSize(m.Attacker))
	}
	return nil
}

// Score is how far the sides have come toward the goal.
type Score struct {
	// Held is the turns for which each side has held the ground.
	Held [MaxTeams]int16 `json:"held,omitzero"`
	// Prize is where that was last put down, and Bearer holds the unit that has it, if one has.
	Prize  maps.Hex `json:"prize,omitzero"`
	Bearer UnitSet  `json:"bearer,omitempty"`
}

// HasPrize reports whether a unit is carrying the prize.
func (s *State) HasPrize(id UnitID) bool { return s.Score.Bearer.Has(id) }

// GoalHex is the middle of the ground to hold, or wherever the prize now is.
func (s *State) GoalHex() maps.Hex {
	for i := range s.Units {
		if s.HasPrize(UnitID(i)) {
			return s.Units[i].At.Hex
		}
	}
	return cmp.Or(s.Score.Prize, s.match.Mission.Hex)
}

// Through counts the units that have broken through.
func (s *State) Through() (count int) {
	for i := range s.Units {
		if s.Units[i].Why == rules.BrokeThrough {
			count++
		}
	}
	return count
}

// battleGoals keeps the score of a battle.
var battleGoals = hooks{
	menu: func(s *State) []Offer {
		if s.exit(s.Pending.Unit) != rules.NoReason {
			return nil // it is among the offers
		}
		return []Offer{leaveOffer(s)}
	},
	offers: func(s *State) []Offer {
		if s.exit(s.Pending.Unit) == rules.NoReason || s.Pending.Question != HowToMove {
			return nil
		}
		return []Offer{leaveOffer(s)}
	},
	moved: (*referee).takePrize,
	unitOut: func(r *referee, id UnitID) {
		u := &r.Units[id]
		if r.HasPrize(id) && !u.Escaped() {
			r.Score.Bearer = 0
			r.Score.Prize = u.At.Hex
			r.note(id, Scored, "drops the prize in "+u.At.Hex.String())
		}
	},
	endPhase: (*referee).scoreGround,
}

// takePrize gives it to an attacker that has stopped on it.
func (r *referee) takePrize(id UnitID) {
	u := &r.Units[id]
	m := r.match.Mission
	free := m.Goal == CarryOff && r.Score.Bearer == 0
	if free && u.Team == m.Attacker && u.onGround() && !u.Aloft && !u.Prone && u.At.Hex == r.GoalHex() {
		r.Score.Bearer = UnitSet(0).With(id)
		r.note(id, Scored, "picks up the prize")
	}
}

// Holders lists the units that are on the ground to be held.
func (s *State) Holders() []UnitID {
	return slices.DeleteFunc(s.fighters(), func(id UnitID) bool {
		u := &s.Units[id]
		return !u.onGround() || u.Aloft || u.At.Hex.Distance(s.match.Mission.Hex) > HoldRadius
	})
}

func (r *referee) scoreGround() {
	m := r.match.Mission
	if m.Goal != Hold {
		return
	}
	holders := r.Holders()
	if len(holders) == 0 {
		return
	}
	team := r.Units[holders[0]].Team
	if !slices.ContainsFunc(holders, func(id UnitID) bool { return r.Units[id].Team != team }) {
		r.Score.Held[team]++
		r.note(holders[0], Scored, fmt.Sprintf("holds the ground for %s: %d of %d", team, r.Score.Held[team], m.Count))
	}
}

// goalReached is a battle's victory.
func goalReached(s *State, recent []Record, timeIsUp bool) *Result {
	m := s.match.Mission
	attackersLeft := len(slices.DeleteFunc(s.inPlay(), func(id UnitID) bool { return s.Units[id].Team != m.Attacker }))
	prizeIsHome := slices.ContainsFunc(s.everyone(), func(id UnitID) bool {
		return s.HasPrize(id) && s.Units[id].Escaped()
	})
	leader, leads := s.longestHolder()
	switch {
	case m.Goal == Hold && leads && (timeIsUp || int(s.Score.Held[leader]) >= m.Count):
		return Win(leader, rules.GroundHeld, s.marginOf(leader))
	case m.Goal == BreakThrough && s.Through() >= m.Count:
		return Win(m.Attacker, rules.BrokeThrough, s.marginOf(m.Attacker))
	case m.Goal == CarryOff && prizeIsHome:
		return Win(m.Attacker, rules.PrizeCarriedOff, s.marginOf(m.Attacker))
	case m.Goal == BreakThrough && (timeIsUp || s.Through()+attackersLeft < m.Count), m.Goal == CarryOff && timeIsUp:
		defenders := slices.DeleteFunc(s.teamsLeft(), func(team Team) bool { return team == m.Attacker })
		if len(defenders) > 0 {
			return Win(defenders[0], rules.GoalDenied, s.marginOf(defenders[0]))
		}
	}
	return LastTeamStanding(s, recent, timeIsUp)
}

// longestHolder is the side that has held the ground for the most turns; leads is false on a tie.
func (s *State) longestHolder() (team Team, leads bool) {
	held := s.Score.Held[:]
	most := slices.Max(held)
	first := slices.Index(held, most)
	return Team(first), !slices.Contains(held[first+1:], most)
}

func (s *State) everyone() []UnitID {
	ids := make([]UnitID, len(s.Units))
	for i := range ids {
		ids[i] = UnitID(i)
	}
	return ids
}
