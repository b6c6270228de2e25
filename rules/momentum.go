package rules

import (
	"fmt"

	"mechduel/maps"
	"mechduel/maps/names"
)

// Speed is a row of the stunt driving table.
type Speed uint8

// The speeds.
const (
	Stationary Speed = iota
	Slow
	Moderate
	Fast
	Extreme
)

var speedNames = names.Of[Speed]{"stationary", "slow", "moderate", "fast", "extreme"}

func (s Speed) String() string { return speedNames.Name(s) }

// MarshalText writes the speed's word.
func (s Speed) MarshalText() ([]byte, error) { return speedNames.Text(s) }

// UnmarshalText reads the speed's word.
func (s *Speed) UnmarshalText(text []byte) error { return speedNames.Parse(s, text) }

// SpeedOf is the speed at which so many hexes are covered in a turn.
func SpeedOf(hexes int) Speed { return Speed(thresholdsReached(hexes, 1, 4, 7, 12)) }

// Least is the fewest hexes that must be covered at the speed.
func (s Speed) Least() int { return [...]int{0, 1, 4, 7, 12}[s] }

// TurnNumber is the hexes in a straight line that must come before a turn.
func (s Speed) TurnNumber() int { return [...]int{0, 1, 2, 4, 8}[s] }

// Modifier is added to Driving Rolls, and to the unit's own shots.
func (s Speed) Modifier() int { return [...]int{0, 0, 1, 2, 4}[s] }

// Slower is the speed so many rows down.
func (s Speed) Slower(rows Speed) Speed { return s - min(s, rows) }

// Momentum is what carries over from turn to turn, under stunt driving.
type Momentum struct {
	// Applies is set for a unit that the rule is for. Binds is set while its next move must obey the rule:
	// always for a vehicle, and for a 'Mech after a sprint.
	Applies bool  `json:"applies,omitempty"`
	Binds   bool  `json:"binds,omitempty"`
	Speed   Speed `json:"speed,omitempty"`
	// Straight is the hexes since its last turn.
	Straight int8 `json:"straight,omitempty"`
}

// Governed reports whether a move in some mode has to obey momentum.
func (m *Mech) Governed(mode Mode) bool {
	return m.Momentum.Binds || m.Momentum.Applies && mode == Sprint
}

// Coasts reports whether the unit is too fast to stand still this turn.
func (m *Mech) Coasts() bool { return m.Momentum.Binds && m.Momentum.Speed > Slow }

// Halt takes away all of the unit's speed.
func (m *Mech) Halt() {
	if m.Momentum.Applies {
		m.Momentum = Momentum{Applies: true, Binds: !m.Design.IsMech(), Straight: 1}
	}
}

// KeepPace gives the unit the speed that it has at a leg of its move.
func (m *Mech) KeepPace(leg *Leg) {
	if !m.Momentum.Applies {
		return
	}
	m.Moved.Governed = leg.drive.governed
	m.Moved.Speed = leg.drive.speed
	m.Halt()
	m.Momentum.Speed = leg.SpeedAfter()
	if leg.drive.governed && m.Momentum.Speed > Stationary {
		m.Momentum.Straight = leg.drive.straight
		m.Momentum.Binds = m.Momentum.Binds || m.Moved.Mode == Sprint
	}
}

// drive is how far a path has got with the rules of momentum.
type drive struct {
	governed        bool
	speed           Speed
	straight, turns int8
	// stunted is set once it has made its one stunt. A bootlegger or a hard brake is the end of the move.
	stunted, spinning, braked bool
}

// Speed is that of the turn, for a move that obeys momentum; ok is false for any other.
func (l *Leg) Speed() (speed Speed, ok bool) { return l.drive.speed, l.drive.governed }

// Stunted reports whether the path has had a stunt by this leg.
func (l *Leg) Stunted() bool { return l.drive.stunted }

// SpeedAfter is the speed that the next turn starts from, if the move ends here.
func (l *Leg) SpeedAfter() Speed {
	switch {
	case l.drive.spinning || l.Reversing:
		return Stationary
	case l.drive.braked:
		return l.drive.speed.Slower(2)
	case l.drive.governed:
		return l.drive.speed
	}
	return SpeedOf(int(l.Hexes))
}

// speedsOpen is the slowest and the fastest that the unit can go this turn.
func (m *Mech) speedsOpen() (slowest, fastest Speed) {
	return m.Momentum.Speed.Slower(1), min(Extreme, m.Momentum.Speed+1)
}

// driveAt starts a leg off at a speed.
func (l *Leg) driveAt(m *Mech, speed Speed) {
	l.drive = drive{governed: true, speed: speed, straight: m.Momentum.Straight}
}

// startDrive gives a path's first leg the speed that the path's length implies.
func (l *Leg) startDrive(m *Mech, path Path) error {
	hexes := 0
	for i := range len(path) {
		hexes += Pace(path[i]).hexes()
	}
	slowest, fastest := m.speedsOpen()
	if SpeedOf(hexes) > fastest {
		const wording = "it can speed up only to %s this turn, which is at most %d hexes"
		return Refusal(fmt.Sprintf(wording, fastest, (fastest+1).Least()-1))
	}
	l.driveAt(m, max(slowest, SpeedOf(hexes)))
	return nil
}

// shortOfSpeed says why a move cannot end at the leg, if it has not covered the ground that its speed demands.
func (l *Leg) shortOfSpeed() Refusal {
	speed := l.SpeedAfter()
	if l.Reversing {
		speed = l.drive.speed
	}
	if int(l.Entered) >= speed.Least() {
		return ""
	}
	return Refusal(fmt.Sprintf("it can slow only to %s, and so must cover at least %d hexes", speed, speed.Least()))
}

// RunOut is where a unit comes to rest, if it is carried so many hexes in a straight line. Crashes is set if
// something stops it short.
func (f Field) RunOut(from maps.Position, course maps.Facing, hexes int) (end maps.Position, crashes bool) {
	for range hexes {
		to := f.restingPlace(from.Hex.Neighbor(course), from.Level)
		if !f.Free(to) || to.Level > from.Level || to.Level < from.Level-1 {
			return from, true
		}
		from = to
	}
	return from, false
}
