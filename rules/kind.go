package rules

import (
	"fmt"
	"mechduel/maps/names"
)

// Kind is what sort of unit a design is.
type Kind uint8

// The kinds. An exoskeleton is one suit, or a squad of them.
const (
	MechKind Kind = iota
	VehicleKind
	InfantryKind
	ExoskeletonKind
	EmplacementKind
	Kinds
)

var kindNames = names.Of[Kind]{"mech", "vehicle", "infantry", "exoskeleton", "emplacement"}

func (k Kind) String() string { return kindNames.Name(k) }

// MarshalText writes the kind's word.
func (k Kind) MarshalText() ([]byte, error) { return kindNames.Text(k) }

// UnmarshalText reads the kind's word.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(k, text) }

// Noun is what a sentence calls one unit of the kind.
func (k Kind) Noun() string {
	return names.Of[Kind]{"'Mech", "vehicle", "platoon", "exoskeleton", "emplacement"}.Name(k)
}

// Motion is how a vehicle or a platoon gets about.
type Motion uint8

// The first four are for vehicles, and the last three for platoons.
const (
	NoMotion Motion = iota
	Tracked
	Wheeled
	Hover
	VTOL
	OnFoot
	Motorized
	JumpPacks
)

var motionNames = names.Of[Motion]{"", "tracked", "wheeled", "hover", "vtol", "foot", "motorized", "jump"}

func (m Motion) String() string { return motionNames.Name(m) }

// MarshalText writes the motion's word.
func (m Motion) MarshalText() ([]byte, error) { return motionNames.Text(m) }

// UnmarshalText reads the motion's word.
func (m *Motion) UnmarshalText(text []byte) error { return motionNames.Parse(m, text) }

// PowerPlant is a vehicle's kind of engine. It matters to weight and cost, and not to play.
type PowerPlant uint8

// The power plants.
const (
	Fusion PowerPlant = iota
	Combustion
	ExtraLight
)

var powerPlantNames = names.Of[PowerPlant]{"fusion", "ice", "xl"}

func (p PowerPlant) String() string { return powerPlantNames.Name(p) }

// MarshalText writes the power plant's word.
func (p PowerPlant) MarshalText() ([]byte, error) { return powerPlantNames.Text(p) }

// UnmarshalText reads the power plant's word.
func (p *PowerPlant) UnmarshalText(text []byte) error { return powerPlantNames.Parse(p, text) }

// IsMech reports whether the design is a 'Mech, the one kind that has heat, critical slots and a MechWarrior.
func (b *Blueprint) IsMech() bool { return b.Kind == MechKind }

// IsTroops reports whether the design is infantry, in armor or out of it.
func (b *Blueprint) IsTroops() bool { return b.Kind == InfantryKind || b.Kind == ExoskeletonKind }

// IsLoneSuit reports whether the design is one exoskeleton, of the sort that fights Class One bouts.
func (b *Blueprint) IsLoneSuit() bool { return b.Kind == ExoskeletonKind && b.Troopers == 1 }

// HasTurretOnTop reports whether the design is a vehicle or an emplacement with a turret.
func (d *Design) HasTurretOnTop() bool {
	return d.Kind == VehicleKind && d.HasPoints(HullTurret) || d.Kind == EmplacementKind && d.HasPoints(BunkerTurret)
}

// IsGroundVehicle reports whether the design is a vehicle that does not fly.
func (b *Blueprint) IsGroundVehicle() bool { return b.Kind == VehicleKind && b.Motion != VTOL }

// ParseLocation reads a location, by the code that the design's kind has for it.
func (d *Design) ParseLocation(code string) (at Location, err error) {
	if d.IsMech() {
		err = at.UnmarshalText([]byte(code))
		return at, err
	}
	at, known := d.LocationNamed(code)
	if !known {
		err = fmt.Errorf("a %s has no location %q", d.Kind.Noun(), code)
	}
	return at, err
}
