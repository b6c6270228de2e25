package game

import "mechduel/rules"

// The words for two of the reasons for an ending. To tell reasons apart, use their rules.Reason.
const (
	Conceded = "conceded"
	OnPoints = "time limit"
)

// retire takes a unit out of the fight.
func (r *referee) retire(id UnitID, why rules.Reason) {
	u := &r.Units[id]
	if u.Out != "" {
		return
	}
	u.Why = why
	u.Out = why.String()
	u.Aim = CarefulAim{}
	u.Owed = nil
	if u.Airborne() || u.Aloft {
		u.Aloft = false
		u.At.Level = r.Board.At(u.At.Hex).Under(u.At.Level)
		u.Flight = rules.Flight{}
	}
	r.emit(Retired{Of: Of{id}, Reason: u.Out, Why: why})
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
// In a battle, and for any kind but a 'Mech, one that has been put out has lost it all.
func (s *State) UnitLosses(id UnitID) (lost, of int) {
	u := &s.Units[id]
	of = s.match.Entrants[id].Mech.Points()
	countsWhole := s.Rules().Battle || !u.Design.IsMech()
	if countsWhole && u.Out != "" && !u.Escaped() {
		return of, of
	}
	return of - u.Points(), of
}

// judge ends the duel, if the rule set says that it is over.
func (r *referee) judge(timeIsUp bool) {
	if r.Result != nil {
		return
	}
	if result := r.Rules().Victory(r.State, r.log, timeIsUp); result != nil {
		r.finish(*result)
	}
}

func (r *referee) judgeLosses() { r.judge(false) }

func (r *referee) judgeAtTimeLimit() { r.judge(true) }

func (r *referee) finish(result Result) {
	// The last turn's heat goes on the record, though it can no longer do harm.
	for i := range r.Units {
		if u := &r.Units[i]; u.Out == "" && !u.Orders.Tallied && r.Turn > 0 && u.Design.IsMech() {
			r.tallyHeat(UnitID(i))
		}
	}
	r.Result, r.Shoves = &result, nil
	r.emit(result)
}
