package rules

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"mechduel/maps"
	"mechduel/rules/livery"
)

// Pilot is a MechWarrior's skills and wounds.
type Pilot struct {
	Gunnery     int  `json:"gunnery"`
	Piloting    int  `json:"piloting"`
	Reflexes    int  `json:"reflexes"`
	Hits        int  `json:"hits,omitempty"`
	Unconscious bool `json:"unconscious,omitempty"`
	// Traits come from a career.
	Traits Traits `json:"traits,omitempty"`
}

// DefaultPilot is a regular MechWarrior.
func DefaultPilot() Pilot { return Pilot{Gunnery: 4, Piloting: 5, Reflexes: 4} }

// WeaponState is a weapon's row on the record sheet.
type WeaponState struct {
	TICs TICSet `json:"tics,omitempty"`
	// Delay is the box of the delay track that the indicator counter is on.
	Delay   int8    `json:"delay,omitempty"`
	Fired   bool    `json:"fired,omitempty"` // this turn
	Setting Setting `json:"setting,omitempty"`
	Spent   bool    `json:"spent,omitempty"` // a one-shot launcher
	// Disabled is for a weapon put out of action other than by a critical hit.
	Disabled bool `json:"disabled,omitempty"`

	Overridden  bool     `json:"overridden,omitempty"`
	Premature   int8     `json:"premature,omitempty"` // firings before the delay had run
	Uninhibited bool     `json:"uninhibited,omitempty"`
	HotLoad     Progress `json:"hot_load,omitempty"`
	// A quirk may leave a weapon Jammed, with one shot and then Spent; Cooked, until it cools; or hotter.
	Jammed    bool `json:"jammed,omitempty"`
	Cooked    bool `json:"cooked,omitempty"`
	ExtraHeat Heat `json:"extra_heat,omitempty"`
	// Stuck is how many End Phases must pass before a vehicle's jammed weapon is clear.
	Stuck int8 `json:"stuck,omitempty"`
}

// Progress is the state of something ordered during a turn and done in an End Phase.
type Progress int8

// The stages.
const (
	NotOrdered Progress = iota
	Ordered
	UnderWay
)

// BinState is what is left in a slot of ammunition.
type BinState struct {
	Shots int16    `json:"shots"`
	Eject Progress `json:"eject,omitempty"`
}

// Club is what a 'Mech is carrying to hit with.
type Club uint8

// The clubs. A tree breaks on its first hit.
const (
	NoClub Club = iota
	Limb
	Girder
	Tree
)

func (c Club) String() string { return clampedWord(int(c), "nothing", "limb", "girder", "tree") }

// Mech is one unit, of any kind, as its record sheet and its counter on the map show it.
type Mech struct {
	Design *Design `json:"-"`
	Pilot  Pilot   `json:"pilot"`
	// Paint is zero for a 'Mech that wears its side's.
	Paint livery.Livery `json:"paint,omitzero"`

	At     maps.Position `json:"at"`
	Facing maps.Facing   `json:"facing"`
	Twist  int8          `json:"twist,omitempty"` // of its torso or turret: -1 left, +1 right
	Prone  bool          `json:"prone,omitempty"`
	Moved  Movement      `json:"moved,omitzero"`
	Flight Flight        `json:"flight,omitzero"`

	Heat     Heat `json:"heat"`
	Shutdown bool `json:"shutdown,omitempty"`
	// Burning is the turns of inferno gel left.
	Burning int8 `json:"burning,omitempty"`

	Armor     [Locations]int16 `json:"armor"`
	RearArmor [Locations]int16 `json:"rear_armor"`
	Structure [Locations]int16 `json:"structure"`
	// Hits has a bit for each slot that has taken a critical hit.
	Hits [Locations]uint16 `json:"hits,omitzero"`
	// AfterHip is those of Hits that struck a leg whose hip was already gone.
	AfterHip [Locations]uint16 `json:"after_hip,omitzero"`
	Lost     LocationSet       `json:"lost,omitempty"`
	Flooded  LocationSet       `json:"flooded,omitempty"`

	Weapons []WeaponState `json:"weapons"`
	Ammo    []BinState    `json:"ammo"`
	Club    Club          `json:"club,omitempty"`
	// Narced has the locations that carry a Narc pod.
	Narced LocationSet `json:"narced,omitempty"`
	// MASCStrain is the step that the next MASC roll is on, and MASCUsed is set if the last turn had one.
	MASCStrain int8 `json:"masc_strain,omitempty"`
	MASCUsed   bool `json:"masc_used,omitempty"`
	// Recovering is the delay left on physical attacks, where they have one.
	Recovering int8 `json:"recovering,omitempty"`

	// Hull is for the kinds that are not 'Mechs, and Aloft is set while a VTOL is off the ground.
	Hull  Hull `json:"hull,omitzero"`
	Aloft bool `json:"aloft,omitempty"`

	Momentum Momentum `json:"momentum,omitzero"`
	// The rest is for house rules. Turrets is by torso: center, left and right.
	Posture Posture        `json:"posture,omitempty"`
	Turtled bool           `json:"turtled,omitempty"`
	Turrets [3]TurretState `json:"turrets,omitzero"`
	// Seized counts mishaps to the waist, and Crate is the points left of one that is carried.
	Seized int8 `json:"seized,omitempty"`
	Crate  int8 `json:"crate,omitempty"`
	// CollarLost is the points that its armor collar has lost.
	CollarLost int8 `json:"collar_lost,omitempty"`
}

// NewMech is an undamaged, loaded 'Mech with the default TICs.
func NewMech(d *Design, p Pilot) Mech {
	m := Mech{Design: d, Pilot: p, Weapons: make([]WeaponState, len(d.Mounts)), Ammo: make([]BinState, len(d.Bins))}
	m.Paint = d.Paint
	for at := range Locations {
		m.Armor[at] = int16(d.Plate[at])
		m.RearArmor[at] = int16(d.RearPlate[at])
		m.Structure[at] = int16(d.Structure[at])
	}
	for i, bin := range d.Bins {
		m.Ammo[i].Shots = int16(bin.Shots)
	}
	for i, tics := range d.startingTICs() {
		m.Weapons[i].TICs = tics
	}
	return m
}

// Clone is a copy that shares nothing that can change.
func (m *Mech) Clone() Mech {
	c := *m
	c.Weapons, c.Ammo = slices.Clone(m.Weapons), slices.Clone(m.Ammo)
	return c
}

// Gone reports whether a location has stopped working altogether.
func (m *Mech) Gone(at Location) bool { return (m.Lost | m.Flooded).Has(at) }

// out has a bit for each slot of a location that no longer works.
func (m *Mech) out(at Location) uint16 {
	if m.Gone(at) {
		return 0xffff
	}
	return m.Hits[at]
}

// SlotOut reports whether a slot no longer works.
func (m *Mech) SlotOut(at Location, slot int) bool { return m.out(at)>>slot&1 != 0 }

func (m *Mech) countOut(slots *slotSet) (n int) {
	for at := range Locations {
		if slots[at] != 0 {
			n += bits.OnesCount16(slots[at] & m.out(at))
		}
	}
	return n
}

// PartHits counts the slots of a part that no longer work.
func (m *Mech) PartHits(p Part) int { return m.countOut(&m.Design.partSlots[p]) }

// Working reports whether the 'Mech has a part, with every slot of it whole.
func (m *Mech) Working(p Part) bool { return m.Design.Has(p) && m.PartHits(p) == 0 }

func (m *Mech) hitIn(p Part, at Location) bool { return m.Design.partSlots[p][at]&m.out(at) != 0 }

func (m *Mech) workingIn(p Part, at Location) bool { return m.Design.HasIn(p, at) && !m.hitIn(p, at) }

// hitsIn counts how many of the parts are hit in a location.
func (m *Mech) hitsIn(at Location, parts ...Part) (n int) {
	for _, p := range parts {
		if m.hitIn(p, at) {
			n++
		}
	}
	return n
}

// LegsLost counts the legs that are gone.
func (m *Mech) LegsLost() int { return bits.OnesCount8(uint8(m.Design.Legs() & (m.Lost | m.Flooded))) }

// sureFooted reports whether the 'Mech is of a sure-footed kind, and has all its legs.
func (m *Mech) sureFooted() bool { return m.Design.Motive().SureFooted && m.LegsLost() == 0 }

// legsShort is how many legs the 'Mech has lost beyond those that it can spare.
// At 1 it cannot run, and at 2 it cannot stand.
func (m *Mech) legsShort() int { return max(0, m.LegsLost()-m.Design.Motive().SpareLegs) }

// Immobile reports whether the unit can do nothing at all.
func (m *Mech) Immobile() bool { return m.Shutdown || m.Pilot.Unconscious || m.Hull.Stunned > 0 }

// SittingTarget reports whether attacks on the unit have the modifier for an immobile target.
func (m *Mech) SittingTarget() bool {
	return m.Shutdown || m.Pilot.Unconscious || m.Hull.Immobilized || m.Hull.Overturned || m.Design.Kind == EmplacementKind
}

// Airborne reports whether the 'Mech is in the middle of a jump.
func (m *Mech) Airborne() bool { return m.Flight.Speed > 0 }

// TorsoFacing is the way that the upper body points.
func (m *Mech) TorsoFacing() maps.Facing { return m.Facing.Turn(int(m.Twist)) }

// CanTwist says why the 'Mech cannot twist its torso, if it cannot.
func (m *Mech) CanTwist() error {
	if err := m.Design.Body().CanTwist(m); err != nil {
		return err
	}
	switch {
	case m.Prone:
		return Refusal("a prone 'Mech cannot twist")
	case m.Seized > 0:
		return Refusal("its waist has seized")
	}
	return nil
}

// Twists lists the ways that the torso or turret can be turned, straight ahead first. The caller must not alter it.
func (m *Mech) Twists() []int8 {
	switch {
	case m.CanTwist() == nil:
		return m.Design.Body().Twists()
	case m.Hull.TurretLocked:
		return []int8{m.Twist}
	}
	return torsoTwists[:1]
}

// Top is the highest level that the 'Mech fills.
func (m *Mech) Top() maps.Level {
	if m.Prone || m.Holding() == Ducked {
		return m.At.Level
	}
	return m.At.Level + m.Design.Motive().Height - 1
}

// Submerged is the set of locations under water.
func (m *Mech) Submerged(b *maps.Board) LocationSet {
	c := b.At(m.At.Hex)
	switch {
	case !c.Wet(m.At.Level), !m.Design.IsMech():
		return 0
	case m.Top() < c.Level:
		return everywhere
	}
	return m.Design.Legs()
}

// UnderFalls reports whether the 'Mech is standing under a waterfall.
func (m *Mech) UnderFalls(b *maps.Board) bool { return underFalls(b.At(m.At.Hex), m.At.Level) }

func underFalls(c maps.Cell, level maps.Level) bool { return c.Falls && level <= c.Level }

// Inside reports whether the 'Mech is within a building, not on its roof.
func (m *Mech) Inside(b *maps.Board) bool { return indoors(b.At(m.At.Hex), m.At.Level) }

func indoors(c maps.Cell, level maps.Level) bool {
	return c.Terrain == maps.Building && level < c.Top()
}

// Points is the armor and structure left.
func (m *Mech) Points() (total int) {
	for at := range Locations {
		total += int(m.Armor[at] + m.RearArmor[at] + m.Structure[at])
	}
	return total
}

// canHarmWith reports whether a weapon could ever again do damage.
func (m *Mech) canHarmWith(mount int) bool {
	return m.Design.Mounts[mount].Harmful() && !m.WeaponOut(mount) && m.Loaded(mount)
}

func (m *Mech) canSwingAnArm() bool {
	for at := range Locations {
		if m.Design.Arms().Has(at) && m.workingIn(Shoulder, at) {
			return true
		}
	}
	return false
}

// Remounted is a new 'Mech of a design, with this one's pilot and place. It keeps the paint too, unless either design
// has its own.
func (m *Mech) Remounted(d *Design) Mech {
	next := NewMech(d, m.Pilot)
	next.At = m.At
	next.Facing = m.Facing
	if m.Paint != m.Design.Paint {
		next.Paint = cmp.Or(d.Paint, m.Paint)
	}
	return next
}

// SetTICs sets the first weapons' TICs, each from its letters.
func (m *Mech) SetTICs(tics []string) (err error) {
	if len(tics) > len(m.Weapons) {
		return fmt.Errorf("tics lists %d weapons, and it has %d", len(tics), len(m.Weapons))
	}
	for i, letters := range tics {
		if m.Weapons[i].TICs, err = parseTICs(letters); err != nil {
			return err
		}
	}
	return nil
}
