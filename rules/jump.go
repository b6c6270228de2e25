package rules

import (
	"cmp"
	"fmt"

	"mechduel/maps"
)

// Flight is a jump in progress.
type Flight struct {
	// To is where the Jump Destination counter lies; From is where the line toward it began.
	From maps.Hex `json:"from"`
	To   maps.Hex `json:"to"`
	// Speed is the hexes flown in a turn: the Jumping MP at take-off.
	Speed  int        `json:"speed"`
	Height maps.Level `json:"height"`
	Flown  int        `json:"flown"`
	// Turns is how many the whole jump takes, which is the dead zone's radius.
	Turns int `json:"turns"`
}

// Over is the 'Mech's level above a hex: its height, unless something has risen under it since take-off.
func (f Flight) Over(c maps.Cell) maps.Level {
	return max(f.Height, min(c.Top(), c.Level+maps.MaxLevel))
}

// Leap is one turn of a jump, worked out.
type Leap struct {
	Flight Flight
	// Course lists this turn's hexes, and Ahead those of later turns.
	Course, Ahead []maps.Hex
	Heat          Heat
	// End is where the 'Mech is when the Movement Phase is over, and Landing where it will come down.
	End, Landing maps.Position
	// Forks is set when another line, just as direct, would end this turn over another hex.
	Forks bool
}

// Lands reports whether the jump ends this turn.
func (l Leap) Lands() bool { return len(l.Ahead) == 0 }

// Hop reports whether the jump is over in one turn, and so takes both actions.
func (l Leap) Hop() bool { return l.Flight.Turns == 1 }

// CanJump says why the 'Mech cannot take off, if it cannot.
func (m *Mech) CanJump(b *maps.Board) error {
	switch {
	case m.Design.Jump == 0:
		return Refusal("it has no jump jets")
	case m.Prone:
		return Refusal("a jump must start standing")
	case m.Moved.Spent > 0:
		return Refusal("a jump takes the whole of its movement")
	case m.handlingCrate():
		return Refusal("it can only walk with a crate")
	case m.ejecting():
		return Refusal("it cannot jump while ejecting ammunition")
	case b.Sheet.Roofed:
		return Refusal("nobody jumps in a tunnel")
	case m.Inside(b):
		return Refusal("it is under a roof")
	case m.JumpMP(b) == 0:
		return Refusal("its jump jets are destroyed or under water")
	}
	return nil
}

// Leap works out this turn of a jump toward a hex: a take-off, or the guiding
// of a jump under way. Whether another 'Mech holds that hex is the caller's concern.
func (f Field) Leap(m *Mech, to maps.Hex) (Leap, error) { return f.LeapBy(m, to, false) }

// LeapBy is Leap with a choice between two equally direct lines: the usual one, or the other.
// Where only one of them is clear, that is the one flown.
func (f Field) LeapBy(m *Mech, to maps.Hex, otherLine bool) (Leap, error) {
	leap, err := f.flightTo(m, to)
	if err != nil {
		return Leap{}, err
	}
	flight := &leap.Flight
	distance := m.At.Hex.Distance(to)
	// A destination that was legal when chosen stays so; the landing sorts it out.
	committed := m.Airborne() && to == m.Flight.To
	leap.Landing = maps.Position{Hex: to, Level: f.Board.At(to).Under(flight.Height)}
	if barred := m.Design.Motive().Barred(f.Board.At(to), leap.Landing.Level); barred != "" && !committed {
		return Leap{}, barred
	}
	line := make([]maps.Hex, 0, distance)
	tooHigh := func(h maps.Hex) bool { return f.Board.At(h).Top() > flight.Height }
	for h := m.At.Hex; h != to; {
		usual, other := h.Steps(flight.From, to)
		h = usual
		if !tooHigh(other) && (otherLine || tooHigh(usual)) {
			h = other
		}
		if len(line)+1 == flight.Speed {
			leap.Forks = usual != other && !tooHigh(usual) && !tooHigh(other)
		}
		if !committed && tooHigh(h) {
			return Leap{}, Refusal(fmt.Sprintf("its jets reach level %d, and hex %s is higher", flight.Height, h))
		}
		line = append(line, f.inward(h))
	}
	now := min(distance, flight.Speed)
	leap.Course = line[:now]
	leap.Ahead = line[now:]
	if !leap.Lands() && !committed && m.willEjectNextTurn() {
		return Leap{}, Refusal("it cannot be in the air next turn, while it ejects ammunition")
	}
	flight.Turns = flight.Flown + max(1, ceilDiv(distance, flight.Speed))
	flight.Flown++
	leap.End = leap.Landing
	if !leap.Lands() {
		leap.End = maps.Position{Hex: line[now-1], Level: flight.Over(f.Board.At(line[now-1]))}
	}
	return leap, nil
}

// inward is the arena's nearest hex, since a line between two hexes of a ragged edge can stray outside.
func (f Field) inward(h maps.Hex) maps.Hex {
	for radius := range maps.MaxSide {
		for near := range h.Ring(radius) {
			if f.Board.At(near).InArena() {
				return near
			}
		}
	}
	return h
}

// flightTo is the flight, and the heat, of taking off for a hex or of guiding a jump to it.
func (f Field) flightTo(m *Mech, to maps.Hex) (Leap, error) {
	if m.Airborne() {
		return m.guideTo(to)
	}
	if err := m.CanJump(f.Board); err != nil {
		return Leap{}, err
	}
	distance := m.At.Hex.Distance(to)
	if farthest := m.JumpHexes(f.Board); distance == 0 || distance > farthest {
		return Leap{}, Refusal(fmt.Sprintf("it can jump from 1 to %d hexes", farthest))
	}
	mp := m.JumpMP(f.Board)
	flight := Flight{From: m.At.Hex, To: to, Speed: mp, Height: m.At.Level + maps.Level(mp)}
	if ceiling, roofed := f.Board.At(m.At.Hex).Ceiling(m.At.Level); roofed {
		flight.Height = max(m.At.Level, min(flight.Height, ceiling-m.Design.Motive().Height))
	}
	if !m.Design.IsMech() {
		return Leap{Flight: flight}, nil
	}
	return Leap{Flight: flight, Heat: max(m.Design.LeastJumpHeat(), Heat(distance))}, nil
}

// guideTo shifts the destination of a jump under way.
func (m *Mech) guideTo(to maps.Hex) (Leap, error) {
	flight := m.Flight
	mostShift := flight.Speed / 2
	switch {
	case to == flight.To:
		return Leap{Flight: flight}, nil
	case to.Distance(flight.To) > mostShift:
		return Leap{}, Refusal(fmt.Sprintf("the destination can shift by only %d, half its Jumping MP", mostShift))
	case m.At.Hex.Distance(to) > m.At.Hex.Distance(flight.To):
		return Leap{}, Refusal("the destination cannot move farther from the 'Mech")
	}
	flight.From = m.At.Hex
	flight.To = to
	return Leap{Flight: flight}, nil
}

// LeastJumpHeat is the heat of the design's shortest jump.
func (d *Design) LeastJumpHeat() Heat {
	quirk := d.quirk(func(q *Quirk) bool { return q.MinJumpHeat > 0 })
	return d.Scales().FromDuel(cmp.Or(quirk.MinJumpHeat, MinJumpHeat))
}

// LandingRisks lists the Piloting Rolls and hazards of coming down at a position.
func (m *Mech) LandingRisks(b *maps.Board, at maps.Position) (risks []Risk) {
	add := func(c Check, applies bool) {
		if applies {
			mines, _ := m.Mines()
			target := m.PilotingTarget(Jump, c)
			risks = append(risks, Risk{Hex: at.Hex, Cause: c.Cause, Target: target, landing: true, mines: mines})
		}
	}
	cell := b.At(at.Hex)
	add(Overloading.Check(), Overloads(cell, at.Level, m.Design.Tons))
	add(BreakingBridge.Check(), BreaksBridge(cell, at.Level, m.Design.Tons))
	add(Flooding.Check(), m.WouldFlood(cell, at.Level) != 0)
	check, due := LandingCheck(cell, at.Level)
	add(check, due && m.Design.IsMech())
	for hazard := range knownHazards(cell, at.Level) {
		add(hazard.Check(), true)
	}
	add(Vibrabomb.Check(), m.meetsVibrabomb(cell, at.Level, false))
	add(m.Unsteady(Jump))
	return risks
}
