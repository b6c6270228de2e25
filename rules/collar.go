package rules

import (
	"fmt"
	"slices"
)

// MaxCollar is the most armor that a collar can have.
const MaxCollar = 10

// RingPenalty is added to an aimed shot at a torso ring, on top of AimedPenalty.
const RingPenalty = 1

// TakesCollar reports whether the chassis has an exposed torso ring, which an armor collar can cover.
func (b Blueprint) TakesCollar() bool {
	return slices.ContainsFunc(AllQuirks(), func(q Quirk) bool { return q.Ring && q.isOf(&b) })
}

// CollarPenalty is what the collar adds to Piloting Rolls: 1 for each 5 points, or part. Damage does not lessen it.
func (b Blueprint) CollarPenalty() int { return ceilDiv(b.Collar, 5) }

func (b Blueprint) checkCollar() *Flaw {
	switch {
	case b.Collar < 0 || b.Collar > MaxCollar:
		return &Flaw{Key: "collar", Cause: fmt.Sprintf("collar must be from 0 to %d, not %d", MaxCollar, b.Collar)}
	case b.Collar > 0 && !b.TakesCollar():
		return &Flaw{Key: "collar", Cause: fmt.Sprintf("the %s has no exposed torso ring for a collar to cover", b.Chassis)}
	}
	return nil
}

// HasRing reports whether the design is played with an exposed torso ring, which takes the quirks option.
func (d *Design) HasRing() bool { return d.quirk(func(q *Quirk) bool { return q.Ring }).Ring }

// CollarLeft is the armor that is left of the collar.
func (m *Mech) CollarLeft() int { return m.Design.Collar - int(m.CollarLost) }

// AbsorbOnCollar marks a hit on the torso ring off the collar, and returns the points that it stops.
func (m *Mech) AbsorbOnCollar(damage int) (stopped int) {
	stopped = min(damage, m.CollarLeft())
	m.CollarLost += int8(stopped)
	return stopped
}

// ringRefusal says why a shot cannot be aimed at the target's torso ring, if it cannot.
func (s *Solution) ringRefusal(aim AimedShot) Refusal {
	switch {
	case !s.Mark.Mech.Design.HasRing():
		return "the target has no exposed torso ring"
	case aim.AtWeapon || aim.AtPart:
		return "a shot is aimed at one weapon or one part"
	case s.Side == Front:
		return "the torso ring shows only from the side or the rear"
	}
	return ""
}
