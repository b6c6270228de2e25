package game

import "mechduel/rules"

// The reasons for an ending that other packages tell apart.
const (
	Conceded = "conceded"
	OnPoints = "time limit"
)

// retire takes a unit out of the fight.
func (r *referee) retire(id UnitID, reason string) {
	u := &r.Units[id]
	if u.Out != "" {
		return
	}
	u.Out, u.Aim, u.Owed = reason, CarefulAim{}, nil
	if u.Airborne() {
		u.At.Level, u.Flight = r.Board.At(u.At.Hex).Under(u.At.Level), rules.Flight{}
	}
	r.emit(Retired{Of{id}, reason})
	for _, h := range r.match.hooks {
		if h.unitOut != nil {
			h.unitOut(r, id)
		}
	}
}

// Losses is the armor and structure that a team has lost, and all that it had.
func (s *State) Losses(team Team) (lost, of int) {
	for i := range s.Units {
		if s.Units[i].Team == team {
			worn, started := s.UnitLosses(UnitID(i))
			lost, of = lost+worn, of+started
		}
	}
	return lost, of
}

// UnitLosses is the armor and structure that one unit has lost, of what it came with.
func (s *State) UnitLosses(id UnitID) (lost, of int) {
	of = s.match.Entrants[id].Mech.Points()
	return of - s.Units[id].Points(), of
}

// standing has a flag for each team with a unit left.
func (s *State) standing() (left [MaxUnits]bool, count int) {
	for i := range s.Units {
		if u := &s.Units[i]; u.Out == "" && !left[u.Team] {
			left[u.Team] = true
			count++
		}
	}
	return left, count
}

// judgeLosses ends the duel if fewer than two teams are left.
func (r *referee) judgeLosses() {
	left, count := r.standing()
	if count >= 2 || r.Result != nil {
		return
	}
	result := Result{Reason: "both out at once"}
	for team, alive := range left {
		if !alive {
			continue
		}
		result.Winner, result.Reason = new(Team(team)), r.lastLoss(Team(team))
		if lost, of := r.Losses(Team(team)); 4*lost < of {
			result.Margin = "decisive"
		} else if 2*lost > of {
			result.Margin = "marginal"
		}
	}
	r.finish(result)
}

// lastLoss is why the last of the winner's opponents went out.
func (r *referee) lastLoss(winner Team) string {
	for i := len(r.log) - 1; i >= 0; i-- {
		if e, ok := r.log[i].Event.(Retired); ok && r.Units[e.Unit].Team != winner {
			return e.Reason
		}
	}
	return "no opponent left"
}

// judgeOnPoints ends the duel at the time limit, for the team that has lost the smallest share.
func (r *referee) judgeOnPoints() {
	left, _ := r.standing()
	result, bestLost, bestOf := Result{Reason: OnPoints}, 2, 1
	for team, alive := range left {
		lost, of := r.Losses(Team(team))
		switch lead := bestLost*of - lost*bestOf; {
		case alive && lead > 0:
			result.Winner, result.Margin, bestLost, bestOf = new(Team(team)), "marginal", lost, of
		case alive && lead == 0:
			result.Winner, result.Margin = nil, ""
		}
	}
	r.finish(result)
}

func (r *referee) finish(result Result) {
	// The last turn's heat goes on the record, though it can no longer do harm.
	for i := range r.Units {
		if u := &r.Units[i]; u.Out == "" && !u.Orders.Tallied && r.Turn > 0 {
			r.tallyHeat(UnitID(i))
		}
	}
	r.Result, r.Shoves = &result, nil
	r.emit(result)
}
