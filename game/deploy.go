package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Deploy puts a team on one of the starts offered.
type Deploy struct {
	Hex    maps.Hex    `json:"hex"`
	Facing maps.Facing `json:"facing"`
}

func (Deploy) commandName() string { return "deploy" }

func (c Deploy) plan(s *State) (func(*referee), error) {
	if err := s.asking(WhereToStart); err != nil {
		return nil, err
	}
	if !slices.Contains(s.Pending.Hexes, c.Hex) || !c.Facing.Valid() {
		return nil, rules.Refusal("that is not one of the free starts")
	}
	id := s.Pending.Unit
	return func(r *referee) { r.deploy(id, c) }, nil
}

// orderDeployment lets the winner of an Initiative roll pick a start first.
func (r *referee) orderDeployment() {
	var leaders []UnitID
	for i := range r.Units {
		u := &r.Units[i]
		if u.Placed() {
			u.At.Level = rules.Footing(r.Board.At(u.At.Hex), u.At.Level)
		} else if !slices.ContainsFunc(leaders, func(id UnitID) bool { return r.Units[id].Team == u.Team }) {
			leaders = append(leaders, UnitID(i))
		}
	}
	if r.Order = leaders; r.match.PickStarts {
		r.Order = slices.Clone(r.rank(leaders, 0))
		slices.Reverse(r.Order)
	}
}

func (r *referee) offerStart(id UnitID) {
	starts, field := r.match.Sheet.Starts, r.Field(id)
	// Starts come in opposite pairs, so an odd number of sides still has a choice of whole pairs.
	pairs := min(len(starts), (len(r.match.Teams())+1)/2*2)
	free := slices.DeleteFunc(slices.Clone(starts[:pairs]), func(h maps.Hex) bool { return !field.Free(h) })
	if len(free) == 0 {
		free = []maps.Hex{field.NearestFree(starts[0], starts[0], r.Board.At(starts[0]).Top())}
	}
	if r.match.PickStarts {
		r.Pending = Decision{Question: WhereToStart, Unit: id, Hexes: free}
		return
	}
	r.deploy(id, Deploy{free[0], r.FacingInward(free[0])})
}

// FacingInward is the facing from a hex toward the middle of the map.
func (s *State) FacingInward(h maps.Hex) maps.Facing {
	sheet := s.match.Sheet
	return h.Toward(maps.Hex{Col: int16(sheet.Width) + 1 - h.Col, Row: int16(sheet.Height) + 1 - h.Row})
}

// deploy places a unit, and the rest of its team beside and behind it.
func (r *referee) deploy(leader UnitID, c Deploy) {
	behind := c.Hex.Neighbor(r.FacingInward(c.Hex).Reverse())
	for i := int(leader); i < len(r.Units); i++ {
		if u := &r.Units[i]; u.Team == r.Units[leader].Team && !u.Placed() && u.Out == "" {
			h := r.Field(UnitID(i)).NearestFree(c.Hex, behind, r.Board.At(c.Hex).Top())
			u.At, u.Facing = maps.Position{Hex: h, Level: rules.StandingAt(&r.Board, h).Feet}, c.Facing
			r.emit(Placed{Of{UnitID(i)}, h, c.Facing})
		}
	}
}
