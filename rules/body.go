package rules

import (
	"mechduel/maps"
	"slices"
	"strings"
)

// Body is what one kind of unit is made of, and what follows from that.
// It has no state: the damage is in the Mech. Each kind has a body_ file of its own.
type Body interface {
	// Sections describes each location, in the order of their numbers.
	Sections() []Section
	// Legs is the locations that it stands on.
	Legs() LocationSet
	// Arms is the locations that can punch, hold a club and prop it up.
	Arms() LocationSet
	// Structure is the internal structure of each location, at a tonnage. It is zero where tons do not decide it.
	Structure(tons int) [Locations]int
	// SideAt is the side that is struck from a bearing.
	SideAt(bearing maps.Bearing) Side
	// Locate reads a hit location table. A floating hit rolls for a critical even through armor.
	Locate(table Table, column Side, roll int) (at Location, floating bool)
	// Motive is how it crosses the ground.
	Motive() *Motive
	// Bears reports whether a weapon's arc takes in a hex.
	Bears(m *Mech, mount int, h maps.Hex) bool
	// Blows lists the attacks that a design could ever make in the Physical Attack Phase.
	Blows(d *Design) []Blow
	// CanTwist says why the unit has no torso twist and no turret that turns, if it has neither.
	CanTwist(m *Mech) error
	// Twists lists the hexsides that it could turn those to, straight ahead first.
	Twists() []int8
	// MP is the Walking or Cruise MP that damage leaves.
	MP(m *Mech) int
	// Helpless reports whether the unit can never again attack.
	Helpless(m *Mech) bool
	// CanFireProne reports whether it has limbs enough left to fire lying down.
	CanFireProne(m *Mech) bool
	// Wrecked says what has destroyed the unit, or is NoReason.
	Wrecked(m *Mech) Reason
	// HouseRules is the set of those that can apply to this kind.
	HouseRules() QuadRule
}

// Section is one location of a body.
type Section struct {
	// Code is what a design's file calls it.
	Code string
	Name string
	// Bare is set for a place that holds equipment, but has no points and is never hit.
	Bare bool
	// Slots is how many critical slots it has.
	Slots     int
	RearArmor bool
	// Inward is where damage goes once the section is gone. A section with nowhere to pass it names itself.
	Inward Location
}

// Body is the kind of unit that the blueprint describes. A blueprint that names no kind is a two-legged 'Mech.
func (b *Blueprint) Body() Body {
	switch b.Kind {
	case VehicleKind:
		return vehicleBody(b.Motion)
	case InfantryKind:
		return platoon{}
	case ExoskeletonKind:
		return suitsBody(b.Troopers)
	case EmplacementKind:
		return emplacementBody(b.Height)
	default:
	}
	if b.Quad {
		return quad{}
	}
	return biped{}
}

// Section describes one of the design's locations. One that its kind lacks is Bare, and has no code.
func (b *Blueprint) Section(at Location) *Section {
	sections := b.Body().Sections()
	if int(at) >= len(sections) {
		return &Section{Name: at.String(), Bare: true, Inward: at}
	}
	return &sections[at]
}

// LocationNamed finds a location by its code, in any letter case.
func (b *Blueprint) LocationNamed(code string) (Location, bool) {
	i := slices.IndexFunc(b.Body().Sections(), func(s Section) bool { return strings.EqualFold(s.Code, code) })
	return Location(max(0, i)), i >= 0
}

// HasPoints reports whether the design has a location, with structure that can be hit.
func (d *Design) HasPoints(at Location) bool { return at < Locations && d.Structure[at] > 0 }

// HitLocations lists those that have points.
func (d *Design) HitLocations() (all []Location) {
	for at := range Locations {
		if d.HasPoints(at) {
			all = append(all, at)
		}
	}
	return all
}

// Attached is the limb that is lost with a location.
func (d *Design) Attached(at Location) (Location, bool) {
	limb, has := at.Attached()
	return limb, has && d.IsMech()
}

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
func (d *Design) PartName(at Location) string { return d.Section(at).Name }

// Blows lists the attacks that a design could ever make in the Physical Attack Phase.
func (d *Design) Blows() []Blow { return d.Body().Blows(d) }

// Bears reports whether a weapon's arc takes in a hex.
func (m *Mech) Bears(mount int, h maps.Hex) bool { return m.Design.Body().Bears(m, mount, h) }

// WreckedBy says what has destroyed the 'Mech, or is NoReason.
func (m *Mech) WreckedBy() Reason { return m.Design.Body().Wrecked(m) }

// Wrecked is WreckedBy in words. It is empty if the 'Mech is not a wreck.
func (m *Mech) Wrecked() string { return m.WreckedBy().String() }

// SideFacing is the side of the unit that an attack from a hex strikes.
func (m *Mech) SideFacing(h maps.Hex) Side {
	if h == m.At.Hex && !m.Design.IsMech() {
		return Front
	}
	return m.Design.Body().SideAt(m.At.Hex.Bearing(m.Facing, h))
}

// Helpless reports whether the unit can never again attack.
func (m *Mech) Helpless() bool { return m.Design.Body().Helpless(m) }
