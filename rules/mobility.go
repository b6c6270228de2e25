package rules

import (
	"math/bits"

	"mechduel/maps"
	"mechduel/maps/names"
)

// Mode is a way of spending the Movement Phase.
type Mode uint8

// The movement modes.
const (
	Still Mode = iota
	Walk
	Run
	Sprint
	Evade
	Jump
	Stand
)

var modeNames = names.Of[Mode]{"still", "walk", "run", "sprint", "evade", "jump", "stand"}

func (m Mode) String() string { return modeNames.Name(m) }

// MarshalText writes the mode's word.
func (m Mode) MarshalText() ([]byte, error) { return modeNames.Text(m) }

// UnmarshalText reads the mode's word.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.Parse(m, text) }

// Running reports whether the mode has a run's limits and risks.
func (m Mode) Running() bool { return m == Run || m == Sprint || m == Evade }

// Complex reports whether the mode takes the whole turn.
func (m Mode) Complex() bool { return m == Sprint || m == Evade }

// Heat is the cost of a mode on the ground.
func (m Mode) Heat() Heat {
	return [...]Heat{Walk: 1, Run: 2, Sprint: 3, Evade: 2, Stand: StandingHeat}[m]
}

// Gait is a mode on the ground, with or without MASC.
type Gait struct {
	Mode Mode `json:"mode"`
	MASC bool `json:"masc,omitempty"`
}

// Movement is what a 'Mech has done in this turn's Movement Phase.
type Movement struct {
	Gait
	// Hexes is what counts toward the target movement modifier.
	Hexes   int  `json:"hexes,omitempty"`
	MP      int  `json:"mp,omitempty"`
	Skidded bool `json:"skidded,omitempty"`
	// Backward is set if Hexes were covered in reverse.
	Backward bool `json:"backward,omitempty"`
	// Handling is the MP spent on crates, before moving.
	Handling int `json:"handling,omitempty"`
	// Spent is the MP that have gone on other things, and Earlier the hexes covered before a fall. Both are zero once
	// the unit's movement is over.
	Spent   int `json:"spent,omitempty"`
	Earlier int `json:"earlier,omitempty"`
	// Governed is set for a move that obeyed momentum, at Speed.
	Governed bool  `json:"governed,omitempty"`
	Speed    Speed `json:"speed,omitempty"`
}

// WalkMP is the Walking MP after damage and heat.
func (m *Mech) WalkMP() int {
	mp := m.Design.Body().MP(m)
	if mp > 0 && m.legsShort() == 0 && m.myomerActive() {
		mp += 2
	}
	return max(0, mp-m.HeatEffects().MP)
}

// Allowance is the MP that a gait gives, or why the unit cannot use it.
func (m *Mech) Allowance(g Gait) (int, error) {
	mp, err := m.wholeAllowance(g)
	if err == nil && m.Moved.Spent > mp {
		return 0, Refusal("it has already spent more MP than that gives")
	}
	return max(0, mp-m.Moved.Spent), err
}

func (m *Mech) wholeAllowance(g Gait) (int, error) {
	walk := m.WalkMP()
	switch {
	case g.Mode != Walk && !g.Mode.Running():
		return 0, Refusal("that is not a way to move along the ground")
	case g.Mode != Walk && !m.Design.Motive().Runs:
		return 0, Refusal("it has no faster pace")
	case g.Mode.Complex() && m.AtStandardScale():
		return 0, Refusal("sprinting and evading belong to the duel")
	case g.MASC && (g.Mode == Walk || !m.Working(MASC)):
		return 0, Refusal("MASC must be in working order, and helps only a run, sprint or evasion")
	case m.Turtled, m.Hull.Overturned:
		return 0, Refusal("it is on its back")
	case g.Mode != Walk && m.handlingCrate():
		return 0, Refusal("it can only walk with a crate")
	case m.Prone && m.PartHits(Gyro) >= 2 && g.Mode == Walk:
		return min(1, walk), nil
	case walk == 0:
		return 0, m.whyNoMP()
	case g.Mode == Walk:
		return max(0, walk-m.Moved.Handling), nil
	case m.Prone:
		return 0, Refusal("it is prone")
	case m.legsShort() > 0:
		return 0, Refusal("it has lost too much of its legs to run")
	case m.ejecting():
		return 0, Refusal("it cannot run while ejecting ammunition")
	}
	halves := 3
	if g.Mode == Sprint {
		halves++
	}
	if g.MASC {
		halves++
	}
	return ceilDiv(walk*halves, 2), nil
}

func (m *Mech) whyNoMP() Refusal {
	switch {
	case m.Design.Body().MP(m) > 0:
		return "heat has left it no MP"
	case m.Design.IsMech():
		return "leg damage has left it no MP"
	case m.Design.Walk == 0:
		return "it cannot move"
	}
	return "damage has left it no MP"
}

// StandingMP is the cost of each attempt to stand, at the standard scale.
const StandingMP = 2

// MostMP is the MP of the unit's fastest gait without MASC or a sprint, as if it stood.
func (m *Mech) MostMP() int {
	if !m.Design.Motive().Runs || m.legsShort() > 0 || m.ejecting() {
		return m.WalkMP()
	}
	return ceilDiv(3*m.WalkMP(), 2)
}

// MovementModifier is what the unit's own movement adds to its attacks.
func (m *Mech) MovementModifier() int {
	if m.Design.Motive().Swarms {
		return 0
	}
	if m.Moved.Governed {
		return m.Moved.Speed.Modifier()
	}
	return AttackerMovement(m.Moved.Mode)
}

// ModeName is a mode in the words of the design's kind.
func (d *Design) ModeName(mode Mode) string {
	switch {
	case d.Kind == VehicleKind && mode == Walk:
		return "cruise"
	case d.Kind == VehicleKind && mode == Run:
		return "flank"
	}
	return mode.String()
}

func (m *Mech) handlingCrate() bool { return m.Crate > 0 || m.Moved.Handling > 0 }

// MASCNeed is the roll that keeps MASC from seizing the legs this turn.
func (m *Mech) MASCNeed() int { return [...]int{3, 5, 7, 11, 13}[min(m.MASCStrain, 4)] }

// TallyMASC ends a turn. Use takes the roll a step up. Rest takes it a step down from what was last needed.
func (m *Mech) TallyMASC() {
	const lastStep = 4
	switch {
	case m.Moved.MASC:
		m.MASCStrain = min(lastStep, m.MASCStrain+1)
	case m.MASCUsed:
		m.MASCStrain = max(0, m.MASCStrain-2)
	default:
		m.MASCStrain = max(0, m.MASCStrain-1)
	}
	m.MASCUsed = m.Moved.MASC
}

// JumpMP is the standard Jumping MP left. Jets under water do not light.
func (m *Mech) JumpMP(b *maps.Board) int {
	mp := m.Design.Jump
	wet := m.Submerged(b)
	if wet == everywhere {
		return 0
	}
	for at, jets := range m.Design.partSlots[JumpJet] {
		if !wet.Has(Location(at)) {
			jets &= m.out(Location(at))
		}
		mp -= bits.OnesCount16(jets)
	}
	return max(0, mp)
}

// TargetMovement is the modifier for a target that moved so many hexes.
func TargetMovement(hexes int) int { return thresholdsReached(hexes, 3, 5, 7, 10) }

// AttackerMovement is the modifier for an attacker's own mode.
func AttackerMovement(mode Mode) int {
	return [...]int{Walk: 1, Stand: 1, Run: 2, Sprint: 2, Evade: 2, Jump: 3}[mode]
}
