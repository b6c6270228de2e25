package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Shove is a displacement that a push, charge or Death From Above has still to make.
type Shove struct {
	Kind rules.BlowKind `json:"kind"`
	Hit  bool           `json:"hit"`
	Between
	// Hex is where the target stood, and Direction the way that the blow travelled.
	Hex       maps.Hex    `json:"hex"`
	Direction maps.Facing `json:"direction"`
	// Asked has a bit for each of the first eight units that has had its chance to dodge the domino.
	Asked uint8 `json:"asked,omitempty"`
	// AlsoAsked has any later units.
	AlsoAsked UnitSet `json:"also_asked,omitempty"`
}

func (s *Shove) asked() UnitSet { return UnitSet(s.Asked) | s.AlsoAsked }

func (s *Shove) ask(id UnitID) {
	all := s.asked().With(id)
	s.Asked = uint8(all)
	s.AlsoAsked = all - UnitSet(s.Asked)
}

// Step answers where to go: past a missed charge, out from under a missed
// Death From Above, or out of a domino.
type Step struct {
	Hex maps.Hex `json:"hex"`
}

func (Step) commandName() string { return "step" }

func (c Step) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhereToStep); err != nil {
		return nil, err
	}
	p := s.Pending
	if !slices.Contains(p.Hexes, c.Hex) {
		return nil, rules.Refusal("that is not one of the hexes that it can step to")
	}
	return func(r *referee) {
		if !p.Optional {
			r.finishMiss(p.Unit, c.Hex)
			return
		}
		r.markAsked(p.Unit)
		if r.keepFooting(p.Unit, rules.Shoved.Check()) {
			r.stepTo(p.Unit, c.Hex, "dodges")
		}
	}, nil
}

func (r *referee) markAsked(id UnitID) {
	r.Shoves = slices.Clone(r.Shoves)
	r.Shoves[0].ask(id)
}

// nextShove makes the first displacement in the queue, or asks what it needs to know.
func (r *referee) nextShove() {
	shove := r.Shoves[0]
	attacker := &r.Units[shove.Unit]
	target := &r.Units[shove.Target]
	stillThere := target.At.Hex == shove.Hex && target.Out == ""
	switch {
	case !shove.Hit:
		r.offerMiss(shove, stillThere)
		return
	case stillThere && r.offerDodge(shove):
		return
	}
	r.Shoves = r.Shoves[1:]
	if shove.Kind == rules.DeathFromAbove {
		inTheWay := stillThere && !r.canShare(attacker, target)
		if inTheWay && !r.displaceAnywhere(shove.Target, shove.Direction) {
			r.retire(shove.Target, rules.Crushed)
		}
		r.landAfterDive(shove)
	} else if stillThere && r.displace(shove.Target, shove.Direction) {
		at, ok := r.shoved(shove.Unit, shove.Hex)
		if ok && attacker.Out == "" && attacker.At.Hex.Distance(shove.Hex) == 1 && r.Field(shove.Unit).Free(at) {
			r.stepTo(shove.Unit, shove.Hex, "follows")
		}
	}
}

// landAfterDive brings a diving unit down where its target stood.
func (r *referee) landAfterDive(shove Shove) {
	if u := &r.Units[shove.Unit]; u.Out == "" {
		from := u.At.Hex
		to := r.Field(shove.Unit).NearestFree(shove.Hex, u.At.Hex, u.At.Level)
		r.emit(Displaced{Of: Of{shove.Unit}, How: "comes down", From: from, To: to.Hex})
		r.touchDown(shove.Unit, to)
	}
}

// steps lists the free hexes that a unit can step to in some directions.
func (s *State) steps(id UnitID, directions ...maps.Facing) (hexes []maps.Hex) {
	u := &s.Units[id]
	field := s.Field(id)
	for _, f := range directions {
		to := u.At.Hex.Neighbor(f)
		if at, ok := s.shoved(id, to); ok && field.Free(at) {
			hexes = append(hexes, to)
		}
	}
	return hexes
}

func (r *referee) offerMiss(shove Shove, stillThere bool) {
	id := shove.Unit
	var choices []maps.Hex
	if shove.Kind == rules.Charge && r.Units[id].Out == "" {
		choices = r.steps(id, shove.Direction.Turn(-1), shove.Direction.Turn(1))
	} else if shove.Kind == rules.DeathFromAbove && stillThere {
		id = shove.Target
		choices = r.steps(shove.Target, 0, 1, 2, 3, 4, 5)
	}
	switch {
	case len(choices) == 0:
		r.finishMiss(id, maps.Hex{})
	case len(choices) == 1 || r.Units[id].Immobile() || r.Units[id].Wrecked() != "":
		r.finishMiss(id, choices[0])
	default:
		r.Pending = Decision{Question: WhereToStep, Unit: id, Hexes: choices}
	}
}

// finishMiss ends the first shove, a miss, with a unit stepping to a hex if there is one.
func (r *referee) finishMiss(id UnitID, h maps.Hex) {
	shove := r.Shoves[0]
	r.Shoves = r.Shoves[1:]
	if h != (maps.Hex{}) {
		r.stepTo(id, h, "steps")
	}
	if shove.Kind == rules.DeathFromAbove && r.Units[shove.Unit].Out == "" {
		r.landAfterDive(shove)
		r.fallOn(shove.Unit, rules.MissedDiveLevels, nil, true)
	}
}

// inTheWay is the unit that another would be forced into, or NoUnit.
func (s *State) inTheWay(id UnitID, direction maps.Facing) UnitID {
	at, _ := s.shoved(id, s.Units[id].At.Hex.Neighbor(direction))
	return s.blocker(id, at)
}

// offerDodge asks the first unit in the way of a domino that could step out of it.
func (r *referee) offerDodge(shove Shove) bool {
	for id := r.inTheWay(shove.Target, shove.Direction); id != NoUnit; id = r.inTheWay(id, shove.Direction) {
		u := &r.Units[id]
		allowance := u.WalkMP()
		if u.Moved.Mode.Running() {
			allowance, _ = u.Allowance(u.Moved.Gait)
		}
		fromSide := u.Facing != shove.Direction && u.Facing != shove.Direction.Reverse()
		if shove.asked().Has(id) || !fromSide || u.Prone || u.Immobile() || u.Waiting || u.Moved.Mode == rules.Jump ||
			u.Moved.MP >= allowance {
			continue
		}
		if choices := r.steps(id, u.Facing, u.Facing.Reverse()); len(choices) > 0 {
			r.Pending = Decision{Question: WhereToStep, Unit: id, Hexes: choices, Optional: true}
			return true
		}
	}
	return false
}

// displace forces a unit one hex, and anyone in the way before it. It reports
// whether the unit has left its hex.
func (r *referee) displace(id UnitID, direction maps.Facing) bool {
	u := &r.Units[id]
	to := u.At.Hex.Neighbor(direction)
	if !r.Board.At(to).InArena() && !r.match.Sheet.Walled && u.Design.Motive().MaxStep > 0 {
		r.retire(id, rules.ForcedOut)
		return true
	}
	at, ok := r.shoved(id, to)
	if !ok {
		return false
	}
	if other := r.blocker(id, at); other != NoUnit && u.At.Level-at.Level < 2 {
		if r.Units[other].Waiting || !r.displace(other, direction) || r.blocker(id, at) != NoUnit {
			return false
		}
		r.Units[other].owe(rules.Shoved.Check())
		u.owe(rules.Shoved.Check())
	}
	if u.At.Level-at.Level < 2 && r.Field(id).Crowded(at) {
		return false
	}
	r.stepTo(id, to, "is forced")
	return true
}

// displaceAnywhere displaces a unit as near to a direction as it can go.
func (r *referee) displaceAnywhere(id UnitID, direction maps.Facing) bool {
	return slices.ContainsFunc([]int{0, 1, -1, 2, -2, 3}, func(turn int) bool {
		return r.displace(id, direction.Turn(turn))
	})
}

// stepTo moves a unit to the next hex outside its own move, with all that the hex does to it.
func (r *referee) stepTo(id UnitID, to maps.Hex, how string) {
	u := &r.Units[id]
	at, _ := r.shoved(id, to)
	if u.At.Level-at.Level >= 2 {
		r.fallInto(id, to, u.At.Level)
		return
	}
	wasInside := u.Inside(&r.Board)
	r.relocate(id, at, how)
	if u.Inside(&r.Board) && !wasInside && !u.Design.IsTroops() {
		check := rules.Check{Cause: rules.EnteringBuilding, Modifier: int8(rules.WallModifier(&r.Board, to, 1))}
		r.crossWall(id, to, check, false)
	}
	r.arrive(id, false)
}

func (r *referee) relocate(id UnitID, to maps.Position, how string) {
	u := &r.Units[id]
	r.emit(Displaced{Of: Of{id}, How: how, From: u.At.Hex, To: to.Hex})
	u.standAt(&r.Board, to)
	r.loseAim(id)
}

// arrive applies a hex to a unit that has come into it other than by walking.
func (r *referee) arrive(id UnitID, landing bool) {
	u := &r.Units[id]
	if check, due := rules.LandingCheck(r.Board.At(u.At.Hex), u.At.Level); due {
		u.owe(check)
	}
	r.enter(id, landing)
	r.floodBare(id)
	r.collapseIfOverloaded(id)
}
