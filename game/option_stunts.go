package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// The names of the options for stunt driving.
const (
	OptionStunts     = "stunts"
	OptionMechStunts = "mech-stunts"
)

// HasStunts reports whether either of those options is on.
func (s *Setup) HasStunts() bool {
	return slices.Contains(s.Options, OptionStunts) || slices.Contains(s.Options, OptionMechStunts)
}

func stuntOptions() []Option {
	return []Option{
		{
			Name:    OptionStunts,
			Title:   "Stunt driving",
			Summary: "Ground vehicles keep their speed from turn to turn, corner widely, and can try stunts.",
			hooks:   stuntDriving((*rules.Design).IsGroundVehicle),
		},
		{
			Name:    OptionMechStunts,
			Title:   "Stunts for 'Mechs",
			Summary: "A sprinting 'Mech has momentum too, until it has slowed down again.",
			hooks:   stuntDriving((*rules.Design).IsMech),
		},
	}
}

// stuntDriving gives momentum to the designs that pass a test.
func stuntDriving(isFor func(*rules.Design) bool) *hooks {
	return &hooks{
		setUp: func(r *referee) {
			for i := range r.Units {
				if u := &r.Units[i]; isFor(u.Design) {
					u.Momentum.Applies = true
					u.Halt()
				}
			}
		},
		// Whatever has not ended the phase rolling along has come to a stop.
		openPhase: func(r *referee) {
			for i := range r.Units {
				u := &r.Units[i]
				stopped := u.Moved.Hexes == 0 || u.Moved.Mode == rules.Jump || u.Moved.Skidded || u.Orders.Strike != nil
				if r.Phase == WeaponPhase && stopped || u.Prone {
					u.Halt()
				}
			}
		},
		offers: func(s *State) []Offer {
			if !isFor(s.Actor().Design) || !s.Actor().Hull.Overturned {
				return nil
			}
			detail := needs(s.Actor().PilotingTarget(rules.Still)) + ". Takes the whole turn."
			return []Offer{{Label: "Right it", Detail: detail, Command: RightItself{}}}
		},
	}
}

// CoastEnd is where the acting unit would come to rest if it made no move, and whether it would hit something.
func (s *State) CoastEnd() (end maps.Position, crashes bool) {
	u := s.Actor()
	return s.Field(s.Pending.Unit).RunOut(u.At, u.Facing, u.Momentum.Speed.Slower(1).Least())
}

// coast carries a unit that makes no move straight on, one speed slower.
func (r *referee) coast(id UnitID) {
	u := &r.Units[id]
	speed := u.Momentum.Speed.Slower(1)
	r.note(id, Coasted, speed.String())
	u.start(rules.Gait{Mode: rules.Walk})
	u.Moved.Governed = true
	u.Moved.Speed = speed
	u.Moved.Hexes = r.slideOn(id, u.Facing, speed.Least(), "rolls on")
	u.Halt()
	if u.Moved.Hexes == speed.Least() {
		u.Momentum.Speed = speed
		u.Momentum.Straight = int8(speed.TurnNumber())
	}
}

// attemptStunt makes the roll for the stunt of a leg. If that fails, it resolves what follows, which ends the move
// unless goesOn is set.
func (r *referee) attemptStunt(id UnitID, last, leg rules.Leg, check rules.Check) (passed, goesOn bool) {
	u := &r.Units[id]
	if check.Cause == rules.KeepingControl {
		u.reach(leg)
		passed = r.keepControl(id, leg, check.Modifier)
		return passed, passed
	}
	if r.pilotingRoll(id, check, []rules.Check{check}) {
		return true, true
	}
	switch check.Cause {
	case rules.HardTurning, rules.HardBraking:
		r.overrun(id, last, leg, check)
	case rules.Bootlegging:
		u.Facing = leg.Heading.Turn(map[rules.Pace]int{rules.TurnLeft: -1, rules.TurnRight: 1}[leg.Pace])
		r.keepControl(id, leg, check.Modifier)
	case rules.JumpingGap:
		r.fallShort(id, last, leg)
	default:
		return false, r.meetHazard(id, leg)
	}
	return false, false
}

// overrun carries a unit on after a failed hard turn or hard brake, and then makes the turn.
func (r *referee) overrun(id UnitID, last, leg rules.Leg, check rules.Check) {
	u := &r.Units[id]
	if !r.keepControl(id, last, check.Modifier) {
		return
	}
	hexes := last.Overrun(check.Cause)
	covered := r.slideOn(id, last.Facing, hexes, "runs on")
	u.Moved.Hexes += covered
	if covered < hexes {
		u.Halt()
		return
	}
	if check.Cause == rules.HardTurning {
		u.Facing = leg.Facing
		u.Momentum.Straight = 0
	}
}

// keepControl makes that roll. Failure is a skid and, by enough, a roll-over.
func (r *referee) keepControl(id UnitID, at rules.Leg, modifier int8) bool {
	u := &r.Units[id]
	check := rules.Check{Cause: rules.KeepingControl, Modifier: modifier}
	margin, kept := r.pilotingMargin(id, check, []rules.Check{check})
	if kept {
		return true
	}
	u.Halt()
	u.Moved.Skidded = true
	r.slideOn(id, at.Course, at.SkidLength(), "skids")
	switch {
	case u.Out != "" || u.WreckedBy() != rules.NoReason:
	case margin <= -rules.RollOverMargin:
		u.Hull.Overturned = !u.Design.IsMech()
		r.note(id, Overturned, "")
		r.fall(id, at.SkidLength(), []rules.Check{check})
	case u.Design.IsMech() && !u.Prone:
		r.fall(id, 0, []rules.Check{check})
	}
	return false
}

// fallShort drops a unit into the last hex of a gap, against its far side.
func (r *referee) fallShort(id UnitID, last, leg rules.Leg) {
	u := &r.Units[id]
	speed, _ := leg.Speed()
	gap := leg.At.Hex.Neighbor(leg.Facing.Reverse())
	u.Halt()
	r.damageInGroups(id, rules.BodyTable, rules.Front, rules.CollisionDamage(u.Design.Tons, speed, 3))
	cell := r.Board.At(gap)
	floor := maps.Position{Hex: gap, Level: u.Design.Motive().Footing(cell, last.At.Level)}
	switch {
	case cell.Holed(floor.Level) || cell.Wet(floor.Level) || last.At.Level-floor.Level >= 2:
		r.fallInto(id, gap, last.At.Level)
	case r.Field(id).Free(floor) && floor.Level <= last.At.Level:
		r.relocate(id, floor, "comes down")
		r.enter(id, true)
	}
}

// meetHazard is what comes of failing to avoid one, and reports whether the move goes on.
func (r *referee) meetHazard(id UnitID, leg rules.Leg) bool {
	u := &r.Units[id]
	cell := r.Board.At(leg.At.Hex)
	speed, _ := leg.Speed()
	if debris := rules.Debris(cell, leg.At.Level); debris > 0 {
		u.Halt()
		r.damageInGroups(id, rules.BodyTable, rules.Front, rules.CollisionDamage(u.Design.Tons, speed, debris))
		return false
	}
	u.reach(leg)
	return !rules.Oily(cell, leg.At.Level) || r.keepControl(id, leg, 0)
}

// Mishap is where a unit ends up if the stunt of its route fails, and if it then loses control too.
type Mishap struct {
	Stunt        rules.Cause
	Fails, Skids maps.Hex
	// Crashes is set if the failure alone runs it into something.
	Crashes bool
}

// MishapOf finds the stunt on the acting unit's route; ok is false if there is none.
func (s *State) MishapOf(route rules.Route) (m Mishap, ok bool) {
	field := s.Field(s.Pending.Unit)
	for i := 1; i < len(route.Legs); i++ {
		last, leg := route.Legs[i-1], route.Legs[i]
		at := slices.IndexFunc(leg.Checks(), func(c rules.Check) bool { return c.Cause.IsStunt() })
		if at < 0 {
			continue
		}
		m.Stunt = leg.Checks()[at].Cause
		cell := s.Board.At(leg.At.Hex)
		switch {
		case m.Stunt == rules.JumpingGap:
			return Mishap{Stunt: m.Stunt, Fails: leg.At.Hex.Neighbor(leg.Facing.Reverse()), Crashes: true}, true
		case m.Stunt == rules.AvoidingHazard && rules.Debris(cell, leg.At.Level) > 0:
			return Mishap{Stunt: m.Stunt, Fails: last.At.Hex, Crashes: true}, true
		case m.Stunt == rules.AvoidingHazard && !rules.Oily(cell, leg.At.Level):
			return Mishap{Stunt: m.Stunt, Fails: leg.At.Hex}, true
		}
		failed, crashes := field.RunOut(leg.At, last.Facing, last.Overrun(m.Stunt))
		skidded, _ := field.RunOut(leg.At, leg.Course, leg.SkidLength())
		return Mishap{Stunt: m.Stunt, Fails: failed.Hex, Skids: skidded.Hex, Crashes: crashes}, true
	}
	return m, false
}

// RightItself spends the turn trying to put an overturned vehicle back on its wheels.
type RightItself struct{}

func (RightItself) commandName() string { return "right itself" }

func (RightItself) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(HowToMove); err != nil {
		return nil, err
	}
	if !s.Actor().Hull.Overturned {
		return nil, rules.Refusal("it has not overturned")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		u.Orders.Actions -= ComplexAction
		if r.pilotingRoll(id, rules.Righting.Check(), nil) {
			u.Hull.Overturned = false
			r.note(id, Righted, "")
		}
		r.done(id)
	}, s.Actor().afford(ComplexAction)
}
