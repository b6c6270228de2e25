package rules

import "mechduel/maps"

// limbless is what every kind but a 'Mech has in common.
type limbless struct{}

func (limbless) Legs() LocationSet                        { return 0 }
func (limbless) Arms() LocationSet                        { return 0 }
func (limbless) Structure(int) [Locations]int             { return [Locations]int{} }
func (limbless) SideAt(maps.Bearing) Side                 { return Front }
func (limbless) Blows(*Design) []Blow                     { return nil }
func (limbless) CanTwist(*Mech) error                     { return Refusal("it has no turret") }
func (limbless) Twists() []int8                           { return turretTwists }
func (limbless) CanFireProne(*Mech) bool                  { return false }
func (limbless) HouseRules() QuadRule                     { return 0 }
func (limbless) MP(m *Mech) int                           { return m.Design.Walk }
func (limbless) Locate(Table, Side, int) (Location, bool) { return 0, false }

// Helpless leaves in the fight whatever can still move, since it may ram, spot or carry.
func (limbless) Helpless(m *Mech) bool {
	for i := range m.Design.Mounts {
		if m.canHarmWith(i) {
			return false
		}
	}
	return m.WalkMP() == 0
}

var turretTwists = []int8{0, -1, 1, -2, 2, 3}

// Hull is the lasting harm that a unit with no critical slots has come to.
type Hull struct {
	// MPLost comes off its Cruise MP.
	MPLost       int8 `json:"mp_lost,omitempty"`
	Immobilized  bool `json:"immobilized,omitempty"`
	TurretLocked bool `json:"turret_locked,omitempty"`
	Overturned   bool `json:"overturned,omitempty"`
	// Stunned is how many End Phases must pass before its crew can act.
	Stunned int8 `json:"stunned,omitempty"`
	// Fate is what has destroyed it, if it was not the loss of its points.
	Fate Fate `json:"fate,omitempty"`
}

// Fate is a Reason that a save holds in words.
type Fate Reason

// MarshalText writes the reason's words.
func (f Fate) MarshalText() ([]byte, error) { return reasonWords.Text(Reason(f)) }

// UnmarshalText reads the reason's words.
func (f *Fate) UnmarshalText(text []byte) error { return reasonWords.Parse((*Reason)(f), text) }

// Doom destroys the unit, unless something already has.
func (m *Mech) Doom(why Reason) {
	if m.WreckedBy() == NoReason {
		m.Hull.Fate = Fate(why)
	}
}

// canTurnTurret says why the turret in a location cannot turn, if it cannot.
func (m *Mech) canTurnTurret(at Location) error {
	switch {
	case !m.Design.HasPoints(at) || m.Lost.Has(at):
		return Refusal("it has no turret")
	case m.Hull.TurretLocked:
		return Refusal("its turret is locked")
	}
	return nil
}
