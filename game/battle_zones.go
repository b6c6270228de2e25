package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Edge is a side of the map. Opposite edges are next to each other.
type Edge uint8

// The edges.
const (
	West Edge = iota
	East
	North
	South
)

func (e Edge) String() string { return names.Of[Edge]{"west", "east", "north", "south"}.Name(e) }

// Opposite is the edge across the map.
func (e Edge) Opposite() Edge { return e ^ 1 }

// Outward is a facing that looks toward the edge.
func (e Edge) Outward() maps.Facing { return [...]maps.Facing{West: 5, East: 2, North: 0, South: 3}[e] }

// HomeEdge is where a side of a battle deploys and withdraws. The first two have those that are farthest apart.
func (s *Setup) HomeEdge(team Team) Edge {
	edge := Edge(max(0, slices.Index(s.Teams(), team)))
	first, last := s.Sheet.Usual().Bounds()
	if last.Row-first.Row > last.Col-first.Col {
		edge ^= North
	}
	return edge % MostSides
}

// HomeEdge is where a side of a battle deploys and withdraws.
func (s *State) HomeEdge(team Team) Edge { return s.match.homes[team] }

// Depth is how many hexes from an edge a hex is.
func (s *State) Depth(h maps.Hex, edge Edge) int {
	first, last := s.Board.Sheet.Bounds()
	depths := [...]int16{
		West: h.Col - first.Col, East: last.Col - h.Col, North: h.Row - first.Row, South: last.Row - h.Row,
	}
	return int(depths[edge])
}

// zoneDepth is how many rows of hexes a deployment zone has, unless its side needs more room.
const zoneDepth = 3

// Zone lists the hexes where a side may deploy. Those nearest the middle of its front row come first.
func (s *State) Zone(team Team) []maps.Hex {
	edge := s.HomeEdge(team)
	var open []maps.Hex
	for h := range s.Board.Sheet.Hexes() {
		c := s.Board.At(h)
		if rules.Barred(c, c.Level) == "" && c.Top() == c.Level && c.Mark == maps.Unmarked && !c.Hydraulic() {
			open = append(open, h)
		}
	}
	if len(open) == 0 {
		return nil
	}
	slices.SortStableFunc(open, func(a, b maps.Hex) int { return s.Depth(a, edge) - s.Depth(b, edge) })
	const roomForEach = 4
	needed := min(len(open), roomForEach*s.match.SideSize(team))
	depth := max(s.Depth(open[0], edge)+zoneDepth-1, s.Depth(open[needed-1], edge))
	zone := slices.DeleteFunc(open, func(h maps.Hex) bool { return s.Depth(h, edge) > depth })
	middle := s.Board.Sheet.Middle()
	offAxis := func(h maps.Hex) int {
		across := s.Depth(h, edge^North) - s.Depth(middle, edge^North)
		return max(across, -across) - s.Depth(h, edge)
	}
	slices.SortStableFunc(zone, func(a, b maps.Hex) int { return offAxis(a) - offAxis(b) })
	return zone
}

// SideSize counts a team's units.
func (s *Setup) SideSize(team Team) (count int) {
	for i := range s.Entrants {
		if s.Entrants[i].Team == team {
			count++
		}
	}
	return count
}

// orderZoneDeployment has the sides take turns to put a unit down.
func (r *referee) orderZoneDeployment() {
	if r.match.PickStarts {
		r.rollForSides()
		return
	}
	r.Sides = r.match.Teams()
	r.orderBySides()
}

// offerZone asks where in its side's zone a unit starts. The best hex has open ground, and nobody next to it.
func (r *referee) offerZone(id UnitID) {
	u := &r.Units[id]
	field := r.Field(id)
	zone := r.Zone(u.Team)
	free := slices.DeleteFunc(slices.Clone(zone), func(h maps.Hex) bool { return !field.Free(r.groundFor(id, h)) })
	if len(free) == 0 {
		first, _ := r.Board.Sheet.Bounds()
		first = append(zone, first)[0]
		free = []maps.Hex{field.NearestFree(first, first, Ground(&r.Board, first).Level).Hex}
	}
	best := max(0, slices.IndexFunc(free, func(h maps.Hex) bool {
		cell := r.Board.At(h)
		near := func(other Unit) bool { return other.Placed() && other.At.Hex.Distance(h) <= 1 }
		return !slices.ContainsFunc(r.Units, near) && !cell.Wet(cell.Level-1) && !cell.Public().Mines && !cell.Fire
	}))
	free[0], free[best] = free[best], free[0]
	if r.Layout.Automatic {
		r.deployOne(id, Deploy{free[0], r.FacingInward(free[0])})
		return
	}
	r.Pending = Decision{Question: WhereToStart, Unit: id, Hexes: free}
}

// groundFor is where a unit that starts in a hex stands.
func (s *State) groundFor(id UnitID, h maps.Hex) maps.Position {
	at := Ground(&s.Board, h)
	at.Level = s.Units[id].Design.Motive().Footing(s.Board.At(h), at.Level)
	return at
}

func (r *referee) deployOne(id UnitID, c Deploy) {
	u := &r.Units[id]
	at := r.groundFor(id, c.Hex)
	if field := r.Field(id); field.Crowded(at) {
		at = field.NearestFree(at.Hex, at.Hex, at.Level)
	}
	u.standAt(&r.Board, at)
	u.Facing = c.Facing
	r.carryRiders()
	r.emit(Placed{Of: Of{id}, Hex: at.Hex, Facing: c.Facing})
}

// AtEdge reports whether a hex is the last before an edge of the map, or the arena's wall on that side.
func (s *State) AtEdge(h maps.Hex, edge Edge) bool {
	beyond := h
	switch edge {
	case West:
		beyond.Col--
	case East:
		beyond.Col++
	case North:
		beyond.Row--
	case South:
		beyond.Row++
	}
	return !s.Board.At(beyond).InArena() && s.Depth(h, edge) < zoneDepth
}

// Escaped reports whether the unit has left the map of its own accord.
func (u *Unit) Escaped() bool { return u.Why.IsEscape() }

// Leave takes a unit off the map, in place of its move: by its own edge or, to break through, by the far one.
type Leave struct{}

func (Leave) commandName() string { return "leave" }

// exit is the reason that a unit would be out if it left from its hex. It is NoReason where it cannot.
func (s *State) exit(id UnitID) rules.Reason {
	u := &s.Units[id]
	home := s.HomeEdge(u.Team)
	mission := s.match.Mission
	switch {
	case mission.Goal == BreakThrough && u.Team == mission.Attacker && s.AtEdge(u.At.Hex, home.Opposite()):
		return rules.BrokeThrough
	case s.AtEdge(u.At.Hex, home):
		return rules.Withdrew
	}
	return rules.NoReason
}

func (Leave) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	id, u := s.Pending.Unit, s.Actor()
	switch {
	case !s.Rules().Battle:
		return nil, rules.Refusal("nobody leaves a duel, but by conceding")
	case s.exit(id) == rules.NoReason:
		return nil, rules.Refusal("it must start its move on the " + s.HomeEdge(u.Team).String() + " edge")
	case u.Prone || u.Airborne() || u.mpLeft() < 1:
		return nil, rules.Refusal("it must be on its feet, with 1 MP")
	}
	return func(r *referee) {
		r.retire(id, r.exit(id))
		r.done(id)
	}, nil
}

// leaveOffer is the way off the map, worded for where the acting unit stands.
func leaveOffer(s *State) Offer {
	id := s.Pending.Unit
	switch {
	case s.exit(id) == rules.BrokeThrough:
		return Offer{Label: "Break through", Detail: "Leave by the far edge.", Command: Leave{}}
	case s.HasPrize(id):
		return Offer{Label: "Carry it off", Detail: "Leave by your own edge, and win.", Command: Leave{}}
	}
	return Offer{Label: "Withdraw", Detail: "Leave by your own edge. The unit is not lost.", Command: Leave{}}
}
