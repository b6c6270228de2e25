package advice

import (
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/way"
	"mechduel/maps"
	"mechduel/rules"
)

// Planner finds moves for the unit that must move.
type Planner struct {
	s       *game.State
	enemy   game.UnitID
	reaches map[rules.Gait]*rules.Reach
	way     *way.Way
}

// NewPlanner plans with an enemy to face.
func NewPlanner(s *game.State, enemy game.UnitID) *Planner {
	return &Planner{s: s, enemy: enemy, reaches: map[rules.Gait]*rules.Reach{}}
}

// CanUse says why the unit cannot move in a gait at all, if it cannot.
func (p *Planner) CanUse(g rules.Gait) error {
	_, err := p.s.Allowance(g)
	return err
}

// reach is all that a gait can get to, found when it is first wanted.
func (p *Planner) reach(g rules.Gait) *rules.Reach {
	if p.reaches[g] == nil {
		p.reaches[g] = &rules.Reach{}
		if p.CanUse(g) == nil {
			*p.reaches[g] = p.s.Field(p.s.Pending.Unit).Reach(&p.s.Actor().Mech, g)
		}
	}
	return p.reaches[g]
}

// Hexes lists the hexes that a gait can reach.
func (p *Planner) Hexes(g rules.Gait) []maps.Hex {
	return slices.DeleteFunc(p.reach(g).Hexes(), func(h maps.Hex) bool { return p.s.Bars(p.s.Pending.Unit, h) != nil })
}

// FacingEnemy is the facing from a hex toward the enemy.
func (p *Planner) FacingEnemy(from maps.Hex) maps.Facing {
	if goal := p.s.Units[p.enemy].At.Hex; goal != from {
		return from.Toward(goal)
	}
	return p.s.Actor().Facing
}

// Facing finds the move to a hex and facing, in the first of the gaits that can make it.
func (p *Planner) Facing(h maps.Hex, f maps.Facing, gaits []rules.Gait) (game.Move, bool) {
	for _, g := range gaits {
		if path, ok := p.reach(g).Path(h, f); ok && path != "" && p.s.Bars(p.s.Pending.Unit, h) == nil {
			return game.Move{Gait: g, Path: path}, true
		}
	}
	return game.Move{}, false
}

// To finds the best move to a hex. It ends with the enemy in the forward arc if
// any gait that leaves an attack can manage that, and otherwise as near to it as it can.
func (p *Planner) To(h maps.Hex, gaits []rules.Gait) (game.Move, error) {
	goal := p.s.Units[p.enemy].At.Hex
	toward := p.FacingEnemy(h)
	offBy := func(f maps.Facing) int {
		b := h.Bearing(f, goal).Degrees()
		return min(b, 360-b)
	}
	facings := []maps.Facing{toward, toward.Turn(1), toward.Turn(-1), toward.Turn(2), toward.Turn(-2), toward.Reverse()}
	slices.SortStableFunc(facings, func(a, b maps.Facing) int { return offBy(a) - offBy(b) })
	const forwardArc, twistedArc = 60, 120
	for _, takesTurn := range []bool{false, true} {
		for _, within := range []int{forwardArc, twistedArc, 180} {
			for _, g := range gaits {
				for _, f := range facings {
					move, ok := p.Facing(h, f, []rules.Gait{g})
					if ok && offBy(f) <= within && g.Mode.Complex() == takesTurn {
						return move, nil
					}
				}
			}
		}
	}
	return game.Move{}, p.whyNot(h, gaits)
}

// whyNot says why none of the gaits reaches a hex.
func (p *Planner) whyNot(h maps.Hex, gaits []rules.Gait) error {
	cell := p.s.Board.At(h)
	design := p.s.Actor().Design
	at := maps.Position{Hex: h, Level: design.Motive().Footing(cell, p.s.Actor().At.Level)}
	barred := design.Motive().Barred(cell, at.Level)
	switch {
	case barred != "":
		return barred
	case p.s.Bars(p.s.Pending.Unit, h) != nil:
		return p.s.Bars(p.s.Pending.Unit, h)
	case p.s.Actor().Prone:
		return rules.Refusal("it must stand up first")
	case p.s.Field(p.s.Pending.Unit).Crowded(at):
		return rules.Refusal("the " + p.s.Units[p.s.UnitAt(at)].Design.Chassis + " stands there")
	}
	for _, g := range slices.Backward(gaits) {
		if mp, err := p.s.Allowance(g); err == nil {
			return rules.Refusal(fmt.Sprintf("no path leads there in the %d MP it has to %s", mp, design.ModeName(g.Mode)))
		}
	}
	return p.CanUse(gaits[0])
}

// Along is a path in the first of the gaits that can take it.
func (p *Planner) Along(path rules.Path, gaits []rules.Gait) (move game.Move, err error) {
	for i, g := range gaits {
		try := game.Move{Gait: g, Path: path}
		refusal := p.s.Check(try)
		if refusal == nil {
			return try, nil
		}
		// A faster gait's complaint about going backward would hide the real trouble.
		if i == 0 || p.CanUse(g) == nil && !slices.Contains([]byte(path), byte(rules.Backward)) {
			err = refusal
		}
	}
	return move, err
}

// CloseIn is the move that gets farthest along the way to the enemy, with no Piloting Roll if that can be helped.
// It ends facing the enemy or, where the way leads elsewhere first, facing along it.
func (p *Planner) CloseIn(gaits []rules.Gait) (best game.Move, err error) {
	// What a Piloting Roll counts as, and what more if it risks flooding a location or breaking a bridge.
	const riskMP, ruinMP = 4, 100
	u := p.s.Actor()
	route := p.route()
	bestCost := math.Inf(1)
	for _, g := range gaits {
		for leg := range p.reach(g).Ends() {
			if leg.Facing != p.facingOnward(leg.At) {
				continue
			}
			move, ok := p.Facing(leg.At.Hex, leg.Facing, []rules.Gait{g})
			walked, refusal := p.s.Route(move)
			if !ok || refusal != nil {
				continue
			}
			cost := math.Floor(route.From(leg.At, leg.Facing))
			for _, risk := range u.Risks(walked) {
				cost += riskMP
				if risk.Cause == rules.Flooding || risk.Cause == rules.BreakingBridge {
					cost += ruinMP
				}
			}
			if cost < bestCost {
				best, bestCost = move, cost
			}
		}
	}
	if !math.IsInf(bestCost, 1) {
		return best, nil
	}
	if err := p.CanUse(gaits[0]); err != nil {
		return best, err
	}
	return best, rules.Refusal("it has no move that ends facing the way to the enemy")
}

// route is the way to the enemy on foot, found when it is first wanted.
func (p *Planner) route() *way.Way {
	if p.way == nil {
		p.way = way.Find(&p.s.Board, &p.s.Actor().Mech, &p.s.Units[p.enemy].Mech, false)
	}
	return p.way
}

// facingOnward is toward the enemy, unless the way there starts off in quite another direction.
func (p *Planner) facingOnward(at maps.Position) maps.Facing {
	toEnemy := p.FacingEnemy(at.Hex)
	ahead := p.route().Ahead(at, 1)
	if len(ahead) == 0 || ahead[0].Hex == at.Hex {
		return toEnemy
	}
	onward := at.Hex.Toward(ahead[0].Hex)
	_, open := p.s.Field(p.s.Pending.Unit).Stride(&p.s.Actor().Mech, at, toEnemy)
	alike := onward == toEnemy || onward == toEnemy.Turn(1) || onward == toEnemy.Turn(-1)
	if alike && open || ahead[0].Hex == p.s.Units[p.enemy].At.Hex {
		return toEnemy
	}
	return onward
}

// Charge is the charge at a target that does most damage on average.
func (p *Planner) Charge(target game.Target, gaits []rules.Gait) (best game.Move, err error) {
	goal := p.s.HexOf(target)
	most := -1.0
	err = rules.Refusal("no path ends next to the target, facing it, with the MP to go on")
	for _, g := range gaits {
		for f := range maps.Facings {
			move, ok := p.Facing(goal.Neighbor(f.Reverse()), f, []rules.Gait{g})
			if !ok || g.Mode.Complex() {
				continue
			}
			move.Charge = true
			move.Target = target
			preview, refusal := PreviewMove(p.s, move, p.enemy)
			if refusal != nil && most < 0 {
				err = refusal
			} else if refusal == nil && preview.Blow.Expected() > most {
				best = move
				most = preview.Blow.Expected()
				err = nil
			}
		}
	}
	return best, err
}

// Ram is the charge at the nearest wall, pylon or building that one can reach.
func (p *Planner) Ram(gaits []rules.Gait) (game.Move, error) {
	u := p.s.Actor()
	for radius := range 2 * u.WalkMP() {
		for h := range u.At.Hex.Ring(radius + 1) {
			if !p.s.Board.At(h).Structure() {
				continue
			}
			if move, err := p.Charge(game.AtHex(h), gaits); err == nil {
				return move, nil
			}
		}
	}
	return game.Move{}, rules.Refusal("no wall, pylon or building is within a charge")
}

// JumpHexes lists where the unit can put its Jump Destination counter.
func (p *Planner) JumpHexes() (hexes []maps.Hex) {
	u := p.s.Actor()
	center := u.At.Hex
	reach := u.JumpHexes(&p.s.Board)
	if u.Airborne() {
		center = u.Flight.To
		reach = u.Flight.Speed
	}
	for radius := range reach + 1 {
		for h := range center.Ring(radius) {
			if _, err := p.s.Leap(game.Jump{To: h}); err == nil {
				hexes = append(hexes, h)
			}
		}
	}
	return hexes
}

// Jump is a jump toward a hex that ends this turn facing the enemy.
func (p *Planner) Jump(h maps.Hex) (game.Jump, error) {
	leap, err := p.s.Leap(game.Jump{To: h})
	if leap.End.Hex == p.s.Units[p.enemy].At.Hex {
		leap.End = p.s.Actor().At
	}
	return game.Jump{To: h, Facing: p.FacingEnemy(leap.End.Hex)}, err
}

// Preview is what a movement command would come to.
type Preview struct {
	// After is the state with the move made and every roll passed.
	After *game.State
	// Course is this turn's hexes, from the start; Ahead is those of a jump's later turns.
	Course, Ahead []maps.Hex
	Route         rules.Route
	Leap          rules.Leap
	Risks         []rules.Risk
	// Blow is the charge or Death From Above, or else the best physical attack from there.
	Blow Blow
	// Mine and Theirs are each side's best shot at the other from there.
	Mine, Theirs Shot
}

// PreviewMove works out a Move, Jump, StandUp or Pass, against one enemy.
func PreviewMove(s *game.State, c game.Command, enemy game.UnitID) (p Preview, err error) {
	if p.After, err = s.Suppose(c); err != nil {
		return p, err
	}
	id := s.Pending.Unit
	u := s.Actor()
	p.Course = []maps.Hex{u.At.Hex}
	switch c := c.(type) {
	case game.Move:
		p.Route, _ = s.Route(c)
		for _, leg := range p.Route.Legs {
			p.Course = append(p.Course, leg.At.Hex)
		}
		p.Course = slices.Compact(p.Course)
		p.Risks = u.Risks(p.Route)
	case game.Jump:
		p.Leap, _ = s.Leap(c)
		p.Course = append(p.Course, p.Leap.Course...)
		p.Ahead = p.Leap.Ahead
		p.Risks = u.LandingRisks(&s.Board, p.Leap.Landing)
	case game.StandUp:
		if !u.StandsFreely() {
			p.Risks = []rules.Risk{{Hex: u.At.Hex, Cause: rules.StandingUp, Target: u.PilotingTarget(rules.Stand)}}
		}
	}
	p.Blow = blowAfterMove(p.After, id, enemy)
	p.Mine = BestShot(p.After, id, game.Target{Unit: enemy})
	p.Theirs = BestShot(p.After, enemy, game.Target{Unit: id})
	return p, nil
}

// blowAfterMove is the physical attack that the move declared, or else the best one on the enemy.
func blowAfterMove(after *game.State, id, enemy game.UnitID) Blow {
	if declared := after.Actor().Orders.Strike; declared != nil {
		strike, err := after.PlanStrike(id, *declared)
		return Blow{Command: *declared, Strike: strike, Err: err}
	}
	if err := after.Actor().CanAttack(); err != nil {
		return Blow{Err: err}
	}
	blows := Blows(after, id, game.Target{Unit: enemy})
	if len(blows) == 0 {
		return Blow{Err: rules.Refusal("it has no physical attack")}
	}
	return blows[BestBlow(blows)]
}
