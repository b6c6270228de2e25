package game

import (
	"mechduel/maps"
	"mechduel/rules"
)

// mostToASide is how many units of one side can share a hex.
const mostToASide = 2

// canShare reports whether two units can stand in the same place.
func (s *State) canShare(a, b *Unit) bool {
	one, other := a.Design, b.Design
	switch {
	case one.IsMech() && other.IsMech(), one.Kind == rules.EmplacementKind, other.Kind == rules.EmplacementKind:
		return false
	case one.Motive().Swarms || other.Motive().Swarms:
		return true
	}
	return s.Rules().Stacks && !one.Motive().Flies && !other.Motive().Flies
}

// onGround reports whether the unit takes up its position. A VTOL does, in the air too.
func (u *Unit) onGround() bool { return u.Out == "" && u.Placed() && !u.Airborne() && !u.Riding() }

// UnitAt is the unit that takes up a position, or NoUnit. Of several that share it, it is the first.
func (s *State) UnitAt(at maps.Position) UnitID {
	return s.firstAt(at, func(*Unit) bool { return true })
}

func (s *State) firstAt(at maps.Position, matches func(*Unit) bool) UnitID {
	for i := range s.Units {
		u := &s.Units[i]
		if rules.Crowds(u.At, at) && u.onGround() && matches(u) {
			return UnitID(i)
		}
	}
	return NoUnit
}

// blocker is the unit at a position that cannot share it with another, or NoUnit.
func (s *State) blocker(id UnitID, at maps.Position) UnitID {
	mover := &s.Units[id]
	return s.firstAt(at, func(u *Unit) bool { return !s.canShare(mover, u) })
}

// obstacleAt is the first unit at a position that is big enough to fall on or run into, or NoUnit.
func (s *State) obstacleAt(at maps.Position) UnitID {
	return s.firstAt(at, func(u *Unit) bool { return !u.Design.Motive().Swarms })
}

// Field is the ground as one unit must cross it.
func (s *State) Field(id UnitID) rules.Field {
	mover := &s.Units[id]
	f := rules.Field{Board: &s.Board, Motive: mover.Design.Motive(), Mixed: s.match.mixed}
	for i := range s.Units {
		u := &s.Units[i]
		if UnitID(i) == id || !u.onGround() {
			continue
		}
		isFriend := u.Team == mover.Team
		bothMechs := u.Design.IsMech() && mover.Design.IsMech()
		switch {
		case bothMechs && isFriend && s.Rules().Stacks:
			f.Full = append(f.Full, u.At)
		case !s.canShare(mover, u):
			f.Occupied = append(f.Occupied, u.At)
			if mover.Momentum.Applies && u.Top() > u.At.Level {
				f.Tall = append(f.Tall, u.At)
			}
			if bothMechs && isFriend {
				f.Friends = append(f.Friends, u.At)
			}
		case isFriend && s.friendsAt(id, u.At) >= mostToASide:
			f.Full = append(f.Full, u.At)
		case !isFriend && !f.Motive.Flies && !u.Aloft:
			f.Contested = append(f.Contested, u.At)
		}
	}
	return f
}

// friendsAt counts the others of a unit's side that are at a position.
func (s *State) friendsAt(id UnitID, at maps.Position) (count int) {
	for i := range s.Units {
		u := &s.Units[i]
		if UnitID(i) != id && u.Team == s.Units[id].Team && rules.Crowds(u.At, at) && u.onGround() {
			count++
		}
	}
	return count
}

// shoved is where a unit would end up if it were forced into a hex; ok is false if it cannot go there.
func (s *State) shoved(id UnitID, to maps.Hex) (at maps.Position, ok bool) {
	u := &s.Units[id]
	return u.Design.Motive().Shove(&s.Board, u.At, to)
}
