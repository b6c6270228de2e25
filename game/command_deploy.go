package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Deploy puts a team on one of the starts offered or, in a battle, one unit in its side's zone.
type Deploy struct {
	Hex    maps.Hex    `json:"hex"`
	Facing maps.Facing `json:"facing"`
}

func (Deploy) commandName() string { return "deploy" }

func (c Deploy) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhereToStart); err != nil {
		return nil, err
	}
	if !slices.Contains(s.Pending.Hexes, c.Hex) || !c.Facing.Valid() {
		return nil, rules.Refusal("that is not one of the free starts")
	}
	id := s.Pending.Unit
	if s.Rules().Battle {
		return func(r *referee) { r.deployOne(id, c) }, nil
	}
	return func(r *referee) { r.deploy(id, c) }, nil
}

// orderDeployment lets the winner of an Initiative roll pick a start first.
func (r *referee) orderDeployment() {
	var leaders []UnitID
	for i := range r.Units {
		u := &r.Units[i]
		if u.Placed() {
			level := u.Design.Motive().Footing(r.Board.At(u.At.Hex), u.At.Level)
			u.standAt(&r.Board, maps.Position{Hex: u.At.Hex, Level: level})
		} else if !u.Riding() && !slices.ContainsFunc(leaders, func(id UnitID) bool { return r.Units[id].Team == u.Team }) {
			leaders = append(leaders, UnitID(i))
		}
	}
	r.Order = leaders
	r.Layout.Automatic = !r.match.PickStarts
	if r.Rules().Battle {
		r.orderZoneDeployment()
	} else if r.match.PickStarts {
		r.Order = slices.Clone(r.rank(leaders, 0))
		slices.Reverse(r.Order)
	}
}

// Ground is where a 'Mech that starts in a hex stands.
func Ground(b *maps.Board, h maps.Hex) maps.Position {
	return maps.Position{Hex: h, Level: rules.StandingAt(b, h).Feet}
}

func (r *referee) offerStart(id UnitID) {
	if r.Rules().Battle {
		r.offerZone(id)
		return
	}
	field := r.Field(id)
	field.Motive = nil // a start suits any kind, which is put as near to it as it can go
	starts := r.printedStarts()
	if own := r.match.arena.starts; own != nil && !r.match.usesOwnStarts() {
		if hexes := own(r.State); len(hexes) > 0 {
			starts = hexes
		}
	}
	free := slices.DeleteFunc(slices.Clone(starts), func(h maps.Hex) bool { return !field.Free(Ground(&r.Board, h)) })
	if len(free) == 0 {
		first, _ := r.Board.Sheet.Bounds()
		first = append(starts, first)[0]
		free = []maps.Hex{field.NearestFree(first, first, Ground(&r.Board, first).Level).Hex}
	}
	if r.Layout.Automatic {
		r.deploy(id, Deploy{free[0], r.FacingInward(free[0])})
		return
	}
	r.Pending = Decision{Question: WhereToStart, Unit: id, Hexes: free}
}

// printedStarts come in opposite pairs, so an odd number of sides still has a choice of whole pairs.
func (s *State) printedStarts() []maps.Hex {
	starts := s.Board.Sheet.Starts
	if s.match.usesOwnStarts() {
		return slices.Clip(starts)
	}
	return slices.Clip(starts[:min(len(starts), (len(s.match.Teams())+1)/2*2)])
}

// leadersPlaced lists where each team that has a place on the map began.
func (s *State) leadersPlaced() (hexes []maps.Hex) {
	var seen [MaxTeams]bool
	for i := range s.Units {
		if u := &s.Units[i]; u.Placed() && !seen[u.Team] {
			seen[u.Team] = true
			hexes = append(hexes, u.At.Hex)
		}
	}
	return hexes
}

// edgeStarts is any open hex along an edge of the map, and then any along the edge opposite.
func edgeStarts(s *State) []maps.Hex {
	edges := s.edges()
	taken := s.leadersPlaced()
	var open []maps.Hex
	for side, edge := range edges {
		holds := func(edge []maps.Hex) bool {
			return slices.ContainsFunc(taken, func(h maps.Hex) bool { return slices.Contains(edge, h) })
		}
		opposite := edges[side^1]
		switch {
		case len(taken) == 1 && holds(edge) && len(opposite) > 0:
			return opposite
		case len(opposite) > 0 && !holds(edge):
			open = append(open, edge...)
		}
	}
	if len(open) == 0 {
		open = slices.Concat(edges[:]...)
	}
	var once []maps.Hex // a corner is on two edges
	for _, h := range open {
		if !slices.Contains(once, h) {
			once = append(once, h)
		}
	}
	return once
}

// edges lists the clear hexes along each side of the map, the middle ones first.
// Opposite sides are next to each other, and the two farthest apart come first.
func (s *State) edges() (edges [4][]maps.Hex) {
	first, last := s.Board.Sheet.Bounds()
	for h := range s.Board.Sheet.Hexes() {
		c := s.Board.At(h)
		if rules.Barred(c, c.Level) != "" || c.Top() != c.Level || c.Mark != maps.Unmarked {
			continue
		}
		for side, on := range [4]bool{h.Col == first.Col, h.Col == last.Col, h.Row == first.Row, h.Row == last.Row} {
			if on {
				edges[side] = append(edges[side], h)
			}
		}
	}
	for side, edge := range edges {
		half := len(edge) / 2
		edges[side] = slices.Concat(edge[half:], edge[:half])
	}
	if last.Row-first.Row > last.Col-first.Col {
		edges = [4][]maps.Hex{edges[2], edges[3], edges[0], edges[1]}
	}
	return edges
}

// FacingInward is the facing from a hex toward the middle of the map, or the nearest to it that is not into rock.
func (s *State) FacingInward(h maps.Hex) maps.Facing {
	first, last := s.Board.Sheet.Bounds()
	toward := h.Toward(maps.Hex{Col: first.Col + last.Col - h.Col, Row: first.Row + last.Row - h.Row})
	for _, turn := range []int{0, 1, -1} {
		if s.Board.At(h.Neighbor(toward.Turn(turn))).Terrain != maps.Rock {
			return toward.Turn(turn)
		}
	}
	return toward
}

// deploy places a unit, and the rest of its team beside and behind it.
func (r *referee) deploy(leader UnitID, c Deploy) {
	behind := c.Hex.Neighbor(r.FacingInward(c.Hex).Reverse())
	start := Ground(&r.Board, c.Hex)
	for i := int(leader); i < len(r.Units); i++ {
		if u := &r.Units[i]; u.Team == r.Units[leader].Team && !u.Placed() && u.Out == "" && !u.Riding() {
			if field := r.Field(UnitID(i)); field.Free(start) {
				u.At = start
			} else {
				u.At = field.NearestFree(c.Hex, behind, start.Level)
			}
			u.standAt(&r.Board, u.At)
			r.carryRiders()
			u.Facing = c.Facing
			r.emit(Placed{Of: Of{UnitID(i)}, Hex: u.At.Hex, Facing: c.Facing})
		}
	}
}
