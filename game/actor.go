package game

import "mechduel/rules"

// UnitSet is a set of units. It holds any of the first UnitLimit.
type UnitSet uint64

// AllUnits holds every unit.
const AllUnits = ^UnitSet(0)

// Has reports whether a unit is in the set.
func (s UnitSet) Has(id UnitID) bool { return id >= 0 && s>>id&1 != 0 }

// With is the set with one more unit.
func (s UnitSet) With(id UnitID) UnitSet { return s | 1<<id }

// Actor is somebody at a duel: the player of some units, its gamemaster, or both. The zero value only watches.
type Actor struct {
	Units      UnitSet
	Gamemaster bool
}

// PlayerOf is the actor who plays some units, and does nothing else.
func PlayerOf(ids ...UnitID) Actor {
	var player Actor
	for _, id := range ids {
		player.Units = player.Units.With(id)
	}
	return player
}

// giver is the unit that a command is recorded as coming from. It is NoUnit for the gamemaster's.
func (s *State) giver(c Command) UnitID {
	switch c := c.(type) {
	case Concede:
		return c.Unit
	case HandOver:
		return c.Unit
	}
	if IsRuling(c) {
		return NoUnit
	}
	return s.Pending.Unit
}

// Permits says why a command is not an actor's to give, if it is not. Check says whether the rules allow it.
func (s *State) Permits(actor Actor, c Command) error {
	giver := s.giver(c)
	_, concedes := c.(Concede)
	switch {
	case IsRuling(c) && actor.Gamemaster, actor.Units.Has(giver):
		return nil
	case IsRuling(c):
		return rules.Refusal("only the gamemaster can do that")
	case concedes:
		return rules.Refusal("only its own player can concede for a 'Mech")
	}
	return rules.Refusal("it is not your decision")
}

// Submit is Do for one actor, who is refused a command that is somebody else's to give.
func (d *Duel) Submit(actor Actor, c Command) ([]Record, error) {
	if err := d.state.Permits(actor, c); err != nil {
		return nil, err
	}
	return d.Do(c)
}
