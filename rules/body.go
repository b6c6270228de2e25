package rules

import "mechduel/maps"

// Body is what one kind of unit is made of, and what follows from that.
// It has no state: the damage is in the Mech. Each kind has a body_ file of its own.
type Body interface {
	// Sections describes each location, in the order of their numbers.
	Sections() []Section
	// Legs is the locations that it stands on.
	Legs() LocationSet
	// Arms is the locations that can punch, hold a club and prop it up.
	Arms() LocationSet
	// Structure is the internal structure of each location, at a tonnage.
	Structure(tons int) [Locations]int
	// Locate reads a hit location table. A floating hit rolls for a critical even through armor.
	Locate(table Table, column Side, roll int) (at Location, floating bool)
	// Motive is how it crosses the ground.
	Motive() *Motive
	// Bears reports whether a weapon's arc takes in a hex.
	Bears(m *Mech, mount int, h maps.Hex) bool
	// Blows lists the attacks that a design could ever make in the Physical Attack Phase.
	Blows(d *Design) []Blow
	// CanTwist says why this kind has no torso twist, if it has none.
	CanTwist() error
	// CanFireProne reports whether it has limbs enough left to fire lying down.
	CanFireProne(m *Mech) bool
	// Wrecked says what has destroyed the unit, or is NoReason.
	Wrecked(m *Mech) Reason
	// HouseRules is the set of those that can apply to this kind.
	HouseRules() QuadRule
}

// Section is one location of a body.
type Section struct {
	Name string
	// Slots is how many critical slots it has.
	Slots     int
	RearArmor bool
	// Inward is where damage goes once the section is gone. A section with nowhere to pass it names itself.
	Inward Location
}

// Motive is the figures by which one kind of unit moves.
type Motive struct {
	// ExtraMP is what each terrain adds to the 1 MP for a hex.
	ExtraMP []int
	// MaxStep is the most levels that it can climb or descend in one hex.
	MaxStep int
	// Height is how many levels it fills when it stands.
	Height maps.Level
	// SpareLegs is how many legs it can lose and still run.
	SpareLegs int
	// SureFooted units, while they have every leg, side-step, stand up with no roll and fire prone with no penalty.
	SureFooted bool
	// KicksBehind is the legs that kick straight back, and not forward.
	KicksBehind LocationSet
}

// extraMP is what a terrain adds to the cost of a hex.
func (m *Motive) extraMP(t maps.Terrain) int {
	if int(t) >= len(m.ExtraMP) {
		return 0
	}
	return m.ExtraMP[t]
}

// Body is the kind of unit that the blueprint describes. A blueprint that names no kind is a two-legged 'Mech.
func (b *Blueprint) Body() Body {
	if b.Quad {
		return quad{}
	}
	return biped{}
}

// Section describes one of the design's locations.
func (d *Design) Section(at Location) *Section { return &d.Body().Sections()[at] }

// Inward is where damage goes once a location is gone. More is false if it goes nowhere.
func (d *Design) Inward(at Location) (next Location, more bool) {
	next = d.Section(at).Inward
	return next, next != at
}

// Legs is the set of locations that the design stands on.
func (d *Design) Legs() LocationSet { return d.Body().Legs() }

// Arms is the set of the design's arms.
func (d *Design) Arms() LocationSet { return d.Body().Arms() }

// Motive is how the design crosses the ground. A bare counter, which has no design, moves as a biped does.
func (d *Design) Motive() *Motive {
	if d == nil {
		return &bipedMotive
	}
	return d.Body().Motive()
}

// PartName is a location in words.
func (d *Design) PartName(at Location) string {
	if int(at) >= len(d.Body().Sections()) {
		return at.String()
	}
	return d.Section(at).Name
}

// Blows lists the attacks that a design could ever make in the Physical Attack Phase.
func (d *Design) Blows() []Blow { return d.Body().Blows(d) }

// Bears reports whether a weapon's arc takes in a hex.
func (m *Mech) Bears(mount int, h maps.Hex) bool { return m.Design.Body().Bears(m, mount, h) }

// WreckedBy says what has destroyed the 'Mech, or is NoReason.
func (m *Mech) WreckedBy() Reason { return m.Design.Body().Wrecked(m) }

// Wrecked is WreckedBy in words. It is empty if the 'Mech is not a wreck.
func (m *Mech) Wrecked() string { return m.WreckedBy().String() }
