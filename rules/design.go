package rules

import (
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/names"
)

// Part is what a critical slot holds.
type Part uint8

// The parts. Those from WeaponPart on are named by their slot, not by this list.
const (
	Empty Part = iota
	Shoulder
	UpperArm
	LowerArm
	Hand
	Hip
	UpperLeg
	LowerLeg
	Foot
	LifeSupport
	Sensors
	Cockpit
	Engine
	Gyro
	HeatSink
	DoubleHeatSink
	JumpJet
	EndoSteel
	FerroFibrous
	CASE
	MASC
	TripleStrength
	Artemis
	TargetingComputer
	ECM
	ActiveProbe
	HatchetPart
	Turret
	WeaponPart
	AmmoPart
	Unmodelled
	parts
)

var partNames = names.Of[Part]{
	"Empty", "Shoulder", "Upper Arm", "Lower Arm", "Hand", "Hip", "Upper Leg", "Lower Leg", "Foot",
	"Life Support", "Sensors", "Cockpit", "Engine", "Gyro", "Heat Sink", "Double Heat Sink", "Jump Jet",
	"Endo Steel", "Ferro-Fibrous", "CASE", "MASC", "Triple-Strength Myomer", "Artemis IV",
	"Targeting Computer", "ECM Suite", "Active Probe", "Hatchet", "Turret",
}

func (p Part) String() string { return partNames.Name(p) }

// hittable reports whether a critical hit can land on the part, and is not rolled again.
func (p Part) hittable() bool {
	return p != Empty && p != EndoSteel && p != FerroFibrous && p != CASE && p != TripleStrength
}

// Slot is one critical slot.
type Slot struct {
	Part Part
	// Index is into Mounts for a weapon, and into Bins for ammunition.
	Index int
	Name  string
}

// slotSet has, for each location, a bit for each of its slots.
type slotSet [Locations]uint16

// Mount is one weapon on a design.
type Mount struct {
	*Weapon
	// Location holds most of the weapon's slots.
	Location Location
	Rear     bool
	OneShot  bool
	InTurret bool

	slots   slotSet
	artemis slotSet
	// arc is the location whose firing arc the weapon has: a torso, if it is split into one.
	arc Location
}

// WhereIs is a weapon's location, in the codes of the design's kind.
func (d *Design) WhereIs(w *Mount) string {
	if d.IsMech() {
		return w.Where()
	}
	return d.Section(w.Location).Code
}

// outermost is where the weapon is, or its arm if it is split between an arm and a torso.
func (w *Mount) outermost() Location {
	for _, arm := range [...]Location{LA, RA} {
		if w.Holds(arm) {
			return arm
		}
	}
	return w.Location
}

// Munition is a kind of ammunition.
type Munition uint8

// The munitions.
const (
	Standard Munition = iota
	Cluster
	Inferno
	NarcCapable
)

// Bin is one slot of ammunition.
type Bin struct {
	Weapon   *Weapon
	Munition Munition
	Shots    int
	Location Location
	Slot     int
}

// Design is a model of 'Mech, or of another kind of unit. It is shared, and never changes.
type Design struct {
	Blueprint
	Plate     [Locations]int
	RearPlate [Locations]int
	Structure [Locations]int
	Layout    [Locations][]Slot
	// Carried lists the items of a kind that has no critical slots.
	Carried [Locations][]Slot
	Mounts  []Mount
	Bins    []Bin
	Spares  []Spare
	// Unsupported names the equipment that takes up slots and does nothing.
	Unsupported []string

	// Quirks is empty unless the optional rule has been applied.
	Quirks []Quirk

	// stock is the design that this one is a refit of, if it is one.
	stock       *Design
	quadRules   QuadRule
	scales      *Scales
	partSlots   [parts]slotSet
	doubleSinks []slotSet
	weapons     Armory
}

// Name is the chassis and model: "Atlas AS7-D".
func (d *Design) Name() string {
	if strings.HasPrefix(strings.ToLower(d.Model), strings.ToLower(d.Chassis)) {
		return d.Model
	}
	return strings.TrimSpace(d.Chassis + " " + d.Model)
}

// Weapons lists the rows of the weapons table that the design was built with.
func (d *Design) Weapons() Armory { return d.weapons }

// Has reports whether the design carries a part.
func (d *Design) Has(p Part) bool { return d.partSlots[p] != slotSet{} }

// HasIn reports whether a location holds a part.
func (d *Design) HasIn(p Part, at Location) bool { return d.partSlots[p][at] != 0 }

// Points is all the design's armor and structure.
func (d *Design) Points() int {
	total := 0
	for at := range Locations {
		total += d.Plate[at] + d.RearPlate[at] + d.Structure[at]
	}
	return total
}

// SinkRating is the heat that the undamaged design sheds in a turn.
func (d *Design) SinkRating() Heat { return Heat(d.HeatSinks) * d.sinkSize() }

func (d *Design) sinkSize() Heat {
	if d.DoubleSinks {
		return 2
	}
	return 1
}

// Cased reports whether an explosion stops in a location. A Clan design has
// CASE wherever it carries something that can explode.
func (d *Design) Cased(at Location) bool {
	if d.HasIn(CASE, at) {
		return true
	}
	for _, slot := range d.Layout[at] {
		if d.Tech == Clan && (slot.Part == AmmoPart || slot.Part == WeaponPart && d.Mounts[slot.Index].Family == Gauss) {
			return true
		}
	}
	return false
}

// Class is a weight class.
type Class uint8

// The weight classes.
const (
	Light Class = iota
	Medium
	Heavy
	Assault
	Classes
)

func (c Class) String() string { return names.Of[Class]{"Light", "Medium", "Heavy", "Assault"}.Name(c) }

// Class is the design's weight class.
func (d *Design) Class() Class { return Class(thresholdsReached(d.Tons, 40, 60, 80)) }

// Where is the weapon's location, marked if it faces the rear: "CT (R)".
func (w *Mount) Where() string {
	if w.Rear {
		return w.Location.String() + " (R)"
	}
	if w.InTurret {
		return w.Location.String() + " (T)"
	}
	return w.Location.String()
}

// Armament sums the weapons up, the heaviest first: "2 PPC, AC/5, 2 Medium Laser".
func (d *Design) Armament() string {
	kinds := slices.Clone(d.weapons)
	slices.SortStableFunc(kinds, func(a, b Weapon) int { return b.Salvo() - a.Salvo() })
	var list []string
	for _, w := range kinds {
		n := 0
		for _, m := range d.Mounts {
			if m.Name == w.Name && m.Tech == w.Tech {
				n++
			}
		}
		if n == 1 {
			list = append(list, w.Name)
		} else if n > 1 {
			list = append(list, strconv.Itoa(n)+" "+w.Name)
		}
	}
	if d.Has(HatchetPart) {
		list = append(list, "Hatchet")
	}
	return strings.Join(list, ", ")
}
