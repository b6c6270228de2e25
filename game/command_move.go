package game

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/maps"
	"mechduel/rules"
)

// Move is movement along the ground. With Charge, it ends in a charge at Target.
type Move struct {
	rules.Gait
	Path   rules.Path `json:"path"`
	Charge bool       `json:"charge,omitempty"`
	Target Target     `json:"target,omitzero"`
	// KicksLeft sends any crates that a walk meets to the left, and not the right.
	KicksLeft bool `json:"kicks_left,omitempty"`
}

func (Move) commandName() string { return "move" }

// Actions is how much of the turn the move takes.
func (c Move) Actions() int {
	movesThenDrops := len(c.Path) > 1 && c.Path[len(c.Path)-1] == byte(rules.Drop)
	if c.Mode.Complex() || c.Charge || movesThenDrops {
		return ComplexAction
	}
	return 1
}

// actionsAlong is Actions, with a second for any stunt on the move's route.
func (c Move) actionsAlong(route rules.Route) int {
	if len(route.Legs) > 0 && route.Legs[len(route.Legs)-1].Stunted() {
		return ComplexAction
	}
	return c.Actions()
}

// Allowance is the MP that the acting unit has in a gait, or why it cannot use it.
func (s *State) Allowance(g rules.Gait) (int, error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return 0, err
	}
	u := s.Actor()
	if u.Airborne() {
		return 0, rules.Refusal("it is in the air")
	}
	if u.Moved.Mode.Running() && g.Mode == rules.Walk {
		return 0, rules.Refusal("it has already gone beyond its " + u.Design.ModeName(rules.Walk))
	}
	if err := u.afford(Move{Gait: g}.Actions()); err != nil {
		return 0, err
	}
	return u.Allowance(g)
}

// Route works the acting unit's move out, or says why it cannot be made.
func (s *State) Route(c Move) (rules.Route, error) {
	u := s.Actor()
	_, err := s.Allowance(c.Gait)
	if err = cmp.Or(err, u.afford(c.Actions())); err != nil {
		return rules.Route{}, err
	}
	if c.Path == "" {
		return rules.Route{}, rules.Refusal("a move needs a path")
	}
	route, err := s.Field(s.Pending.Unit).Trace(&u.Mech, c.Gait, c.Path)
	if err == nil {
		err = cmp.Or(s.Bars(s.Pending.Unit, route.End().At.Hex), u.afford(c.actionsAlong(route)))
	}
	if err == nil && c.Charge {
		err = s.checkCharge(c, route)
	}
	return route, err
}

// Bars says why the arena's own rules keep a unit from ending its move in a hex, if they do.
func (s *State) Bars(id UnitID, h maps.Hex) error {
	if bars := s.match.arena.bars; bars != nil {
		if refusal := bars(s, id, h); refusal != "" {
			return refusal
		}
	}
	return nil
}

func (s *State) checkCharge(c Move, route rules.Route) error {
	id := s.Pending.Unit
	if c.Mode.Complex() || strings.ContainsRune(string(c.Path), rune(rules.Backward)) {
		return rules.Refusal("a charge is made walking or running, and never backward")
	}
	if end := route.End(); end.Stunted() {
		return rules.Refusal("a stunt leaves no action for that")
	}
	if err := s.afterRoute(route).checkMovingAttack(id, c.Target, rules.Charge); err != nil {
		return err
	}
	if c.Target.Terrain() && int(route.End().MP) < route.Allowance {
		return nil
	}
	open := rules.Field{Board: &s.Board}
	if _, err := open.Trace(&s.Actor().Mech, c.Gait, c.Path.Then(rules.Forward)); err != nil {
		return rules.Refusal("it could not go on into the target's hex: " + err.Error())
	}
	return nil
}

// checkMovingAttack says why a charge or Death From Above cannot be declared, if it cannot.
func (s *State) checkMovingAttack(id UnitID, target Target, kind rules.BlowKind) error {
	_, err := s.PlanStrike(id, Strike{target, rules.Blow{Kind: kind}})
	switch {
	case err != nil:
		return err
	case s.Units[id].Orders.Attacked:
		return errAttacked
	case target.Terrain():
		return nil
	case !s.HasMoved(target.Unit):
		return rules.Refusal("the target has not moved yet: that takes winning the Initiative")
	}
	return s.checkNotAlreadyShoved(target.Unit)
}

// afterRoute is the state if the acting unit takes a route and makes every roll.
func (s *State) afterRoute(route rules.Route) *State {
	next := s.Clone()
	u := next.Actor()
	end := route.End()
	for i := range route.Legs[1:] {
		u.Orders.Heat += s.firePassed(route.Legs[i], route.Legs[i+1])
	}
	u.start(route.Gait)
	u.reach(end)
	u.Prone = end.Prone
	return next
}

func (s *State) firePassed(from, to rules.Leg) rules.Heat {
	if from.At.Hex != to.At.Hex && s.Board.At(from.At.Hex).Fire {
		return s.Rules().Scales.FromDuel(rules.FirePassingHeat)
	}
	return 0
}

// start sets a unit's gait. One that has begun in another has built that one's heat already.
func (u *Unit) start(g rules.Gait) {
	u.Orders.Heat += g.Mode.Heat() - u.Moved.Mode.Heat()
	u.Moved.Gait, u.Aim = g, CarefulAim{}
}

// mpLeft is what the unit has left of its fastest ordinary gait.
func (u *Unit) mpLeft() int { return u.MostMP() - u.Moved.Spent }

// spend takes MP for something other than a path. It has then moved, at the slowest gait that pays for that.
func (u *Unit) spend(mp int) {
	u.Moved.Spent += mp
	switch {
	case u.Moved.Spent > u.WalkMP() && u.Moved.Spent <= u.MostMP():
		u.start(rules.Gait{Mode: rules.Run})
	case u.Moved.Mode == rules.Still:
		u.start(rules.Gait{Mode: rules.Walk})
	}
}

// endMovement adds what the unit spent along the way to its move.
func (u *Unit) endMovement() {
	u.Moved.MP += u.Moved.Spent
	u.Moved.Spent = 0
	u.Moved.Earlier = 0
}

func (u *Unit) reach(leg rules.Leg) {
	u.At = leg.At
	u.Aloft = leg.Aloft
	u.Facing = leg.Facing
	u.Moved.Hexes = int(leg.Hexes)
	u.Moved.MP = int(leg.MP)
	u.Moved.Backward = leg.Reversing
	u.KeepPace(&leg)
}

func (c Move) plan(s *State) (func(*referee), error) {
	route, err := s.Route(c)
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		u.Orders.Actions -= c.actionsAlong(route)
		u.Orders.KicksLeft = c.KicksLeft
		u.start(c.Gait)
		if r.travel(id, route) && c.Charge {
			r.declareStrike(id, Strike{c.Target, rules.Blow{Kind: rules.Charge}})
		}
		if route.End().Pace == rules.Drop || !r.pausesAfterFall(id) {
			r.done(id)
		}
	}, err
}

func (r *referee) moved(id UnitID, from maps.Hex, via []maps.Hex) Moved {
	u := &r.Units[id]
	return Moved{
		Of:     Of{id},
		Mode:   u.Moved.Mode,
		From:   from,
		To:     u.At.Hex,
		Facing: u.Facing,
		Hexes:  u.Moved.Hexes,
		MP:     u.Moved.MP,
		Via:    via,
		Bound:  u.Flight.To,
		Prone:  u.Prone,
	}
}

// travel takes a unit along a route, and reports whether it got to the end on its feet.
func (r *referee) travel(id UnitID, route rules.Route) bool {
	u, logged := &r.Units[id], len(r.log)
	from, via := u.At.Hex, []maps.Hex(nil)
	u.KeepPace(&route.Legs[0])
	going := r.rollForMASC(id, route.Gait)
	for i := 1; going && i < len(route.Legs); i++ {
		last := route.Legs[i-1]
		leg := route.Legs[i]
		going = r.takeLeg(id, last, leg)
		if u.At.Hex == leg.At.Hex && leg.At.Hex != last.At.Hex {
			via = append(via, leg.At.Hex)
		}
	}
	field := r.Field(id)
	walledIn := !u.Aloft && rules.Barred(r.Board.At(u.At.Hex), u.At.Level) != ""
	if u.Out == "" && (walledIn || field.Crowded(u.At)) { // it was stopped while squeezing past
		r.relocate(id, field.NearestFree(u.At.Hex, from, u.At.Level), "ends up")
	}
	if check, due := u.Unsteady(route.Gait.Mode); going && due && !u.Prone {
		going = r.keepFooting(id, check)
	}
	if going && route.End().Pace == rules.Drop {
		u.Prone = true
		r.note(id, Dropped, "")
		r.floodBare(id)
		for _, h := range r.match.hooks {
			if h.dropped != nil {
				h.dropped(r, id)
			}
		}
	}
	// The move is told before the rolls made along it, but only now is its end known.
	event := r.moved(id, from, via)
	event.To = from
	if len(via) > 0 {
		event.To = via[len(via)-1]
	}
	r.log = slices.Insert(r.log, logged, Record{r.Turn, event})
	return going && !u.Prone
}

// rollForMASC makes the rolls for using MASC.
func (r *referee) rollForMASC(id UnitID, g rules.Gait) bool {
	u := &r.Units[id]
	if !g.MASC {
		return true
	}
	if !r.rollAgainst(id, u.MASCNeed(), ToUseMASC) {
		u.SeizeHips()
		r.note(id, HipsSeized, "")
		u.owe(rules.ActuatorHit.Check())
		return false
	}
	return g.Mode != rules.Sprint || r.keepFooting(id, rules.SprintingWithMASC.Check())
}

// takeLeg makes one pace and its rolls, and reports whether the move goes on.
func (r *referee) takeLeg(id UnitID, last, leg rules.Leg) bool {
	u := &r.Units[id]
	checks := leg.Checks()
	cell := r.Board.At(leg.At.Hex)
	entering := leg.At.Hex != last.At.Hex
	// What has turned up on the way, such as an obstruction, can close the path.
	footing := u.Design.Motive().Footing(cell, last.At.Level)
	if entering && !leg.Aloft && (rules.Barred(cell, leg.At.Level) != "" || footing != leg.At.Level) {
		return false
	}
	if len(checks) > 0 && checks[0].Cause.Skids() {
		if !r.pilotingRoll(id, checks[0], checks[:1]) {
			u.kindRules().skid(r, id, last, checks[0])
			return false
		}
		checks = checks[1:]
	}
	avoided := false
	if i := slices.IndexFunc(checks, func(c rules.Check) bool { return c.Cause.IsStunt() }); i >= 0 {
		passed, goesOn := r.attemptStunt(id, last, leg, checks[i])
		if !goesOn {
			return false
		}
		avoided = passed && checks[i].Cause == rules.AvoidingHazard
		checks = slices.Delete(slices.Clone(checks), i, i+1)
	}
	u.Orders.Heat += r.firePassed(last, leg)
	u.reach(leg)
	descent := int(last.At.Level - leg.At.Level)
	for _, check := range checks {
		switch check.Cause {
		case rules.LeavingBuilding:
			r.crossWall(id, last.At.Hex, check, leg.Pace == rules.Backward)
		case rules.EnteringBuilding:
			r.crossWall(id, leg.At.Hex, check, leg.Pace == rules.Backward)
		case rules.Overloading:
			r.collapse(leg.At.Hex)
		case rules.BreakingBridge:
			r.collapseBridge(leg.At.Hex)
		case rules.SqueezingPast:
			r.squeeze(id)
		default:
			if !check.Cause.Hazard() && !r.pilotingRoll(id, check, []rules.Check{check}) {
				if descent < 0 && !cell.Holed(leg.At.Level) {
					u.reach(last) // a fall between two levels is onto the lower
				}
				r.fall(id, max(0, descent), []rules.Check{check})
			}
		}
		if u.Prone || u.Immobile() || u.Wrecked() != "" || r.Board.At(leg.At.Hex).Terrain != cell.Terrain {
			return false
		}
	}
	if entering && !avoided {
		r.enter(id, false)
	}
	r.floodBare(id)
	// Damage on the way is rolled for at once, since only a fall ends a move.
	if u.At == leg.At && !u.Prone {
		r.makeOwedRolls(id)
	}
	crippled := u.Hull.Immobilized || u.Immobile() || u.Wrecked() != ""
	return u.At == leg.At && (!u.Prone || last.Prone) && !crippled
}

// Suppose is the state once a movement command has been made with every roll
// passed, for previews. The same unit is still the one to act.
func (s *State) Suppose(c Command) (*State, error) {
	if err := s.Check(c); err != nil {
		return nil, err
	}
	next := s.Clone()
	switch c := c.(type) {
	case Move:
		route, _ := s.Route(c)
		next = s.afterRoute(route)
		next.Actor().Orders.Actions -= c.actionsAlong(route)
		if c.Charge {
			next.Actor().declare(Strike{c.Target, rules.Blow{Kind: rules.Charge}})
		}
	case Jump:
		leap, _ := s.Leap(c)
		victim := s.DiveTarget(c, leap)
		next.Actor().flyLeg(leap, c.Facing, victim != NoUnit)
		if victim != NoUnit {
			next.Actor().declare(Strike{Target{Unit: victim}, rules.Blow{Kind: rules.DeathFromAbove}})
		}
	case StandUp:
		u := next.Actor()
		next.payToStand(u)
		u.Prone = u.Turtled
		u.Facing = c.Facing
	}
	return next, nil
}
