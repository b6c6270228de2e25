package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// Jump takes off for a hex, or guides a jump under way, and sets the facing.
// A one-turn jump onto an enemy is Death From Above.
type Jump struct {
	To     maps.Hex    `json:"to"`
	Facing maps.Facing `json:"facing"`
	// OtherLine flies the second of two equally direct lines.
	OtherLine bool `json:"other_line,omitempty"`
	// Dive comes down on an enemy even though the two could share the hex.
	Dive bool `json:"dive,omitempty"`
}

func (Jump) commandName() string { return "jump" }

// DiveTarget is the unit that the acting one's leap is Death From Above on, or NoUnit.
func (s *State) DiveTarget(c Jump, leap rules.Leap) UnitID {
	u := s.Actor()
	switch {
	case !leap.Hop() || !u.Design.IsMech():
		return NoUnit
	case c.Dive:
		return s.firstAt(leap.Landing, func(other *Unit) bool { return other.Team != u.Team })
	}
	return s.blocker(s.Pending.Unit, leap.Landing)
}

// CanJump says why the acting unit cannot take off, if it cannot.
func (s *State) CanJump() error {
	if s.HasPrize(s.Pending.Unit) {
		return rules.Refusal("it cannot jump with the prize")
	}
	return s.Actor().CanJump(&s.Board)
}

// Leap works the acting unit's jump out for this turn, or says why it cannot be made.
func (s *State) Leap(c Jump) (rules.Leap, error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return rules.Leap{}, err
	}
	id := s.Pending.Unit
	u := s.Actor()
	leap, err := s.Field(id).LeapBy(&u.Mech, c.To, c.OtherLine)
	switch {
	case err != nil:
		return leap, err
	case s.HasPrize(id) && !u.Airborne():
		return leap, s.CanJump()
	case !c.Facing.Valid():
		return leap, rules.Refusal("a facing is from 0 to 5")
	case leap.Hop():
		err = u.afford(ComplexAction)
	}
	victim := s.DiveTarget(c, leap)
	if err == nil && victim == NoUnit && leap.Hop() && s.Field(id).Crowded(leap.Landing) {
		err = rules.Refusal("there is no room to land there")
	}
	if err == nil && victim != NoUnit {
		next := s.Clone()
		next.Actor().flyLeg(leap, c.Facing, true)
		err = next.checkMovingAttack(id, Target{Unit: victim}, rules.DeathFromAbove)
	}
	return leap, err
}

// flyLeg moves a unit through this turn of a jump. One diving on an enemy hangs
// over the hex before it until the Physical Attack Phase.
func (u *Unit) flyLeg(leap rules.Leap, facing maps.Facing, diving bool) {
	u.start(rules.Gait{Mode: rules.Jump})
	u.Orders.Heat += leap.Heat
	u.Orders.Actions--
	if leap.Hop() {
		u.Orders.Actions--
	}
	u.Moved.Hexes = len(leap.Course)
	u.Moved.MP = len(leap.Course)
	u.Facing, u.Flight = facing, leap.Flight
	switch {
	case diving:
		if n := len(leap.Course); n > 1 {
			u.At.Hex = leap.Course[n-2]
		}
		u.At.Level = leap.Flight.Height
	case leap.Lands():
		u.At = leap.End
		u.Flight = rules.Flight{}
	default:
		u.At = leap.End
	}
}

func (c Jump) plan(s *State) (func(*referee), error) {
	leap, err := s.Leap(c)
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		victim := r.DiveTarget(c, leap)
		diving := victim != NoUnit
		from := u.At.Hex
		if leap.Lands() && !diving {
			leap.End = r.Field(id).NearestFree(c.To, from, leap.Flight.Height)
			if leap.End.Hex != c.To {
				leap.Course = append(leap.Course[:max(0, len(leap.Course)-1)], leap.End.Hex)
			}
		}
		u.flyLeg(leap, c.Facing, diving)
		if diving {
			leap.Course = leap.Course[:len(leap.Course)-1]
		}
		r.emit(r.moved(id, from, append([]maps.Hex(nil), leap.Course...)))
		if diving {
			r.declareStrike(id, Strike{Target{Unit: victim}, rules.Blow{Kind: rules.DeathFromAbove}})
		} else if leap.Lands() {
			r.touchDown(id, u.At)
		}
		r.done(id)
	}, err
}

// touchDown ends a jump at a position. Its rolls join any that have waited for it.
func (r *referee) touchDown(id UnitID, at maps.Position) {
	u := &r.Units[id]
	u.At, u.Flight = at, rules.Flight{}
	if check, due := u.Unsteady(rules.Jump); due {
		u.owe(check)
	}
	r.arrive(id, true)
}
