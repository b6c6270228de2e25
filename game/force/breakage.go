package force

import (
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Breakage is one thing, other than armor and ammunition, that an overhaul must mend or replace.
type Breakage struct {
	Name string `json:"name"`
	// Need is the roll of two dice that mends it for nothing. It is 0 for what can only be replaced.
	Need int `json:"-"`
	// Tons is the weight of its replacement.
	Tons Tons `json:"tons"`
	// Specific is set for limbs and drives, which only a factory for that sort of unit can make.
	Specific bool `json:"specific,omitempty"`
	// Spare names a salvaged part that would replace it, if any would.
	Spare string `json:"spare,omitempty"`
}

// The rolls that mend things.
const (
	mendsSmallPart = 5
	mendsWeapon    = 7
	mendsDrive     = 9
)

// smallPartTons stands for the parts that the construction rules give no weight of their own.
const smallPartTons = 0.5

// Breakages lists a 'Mech's, a vehicle's or an emplacement's.
func Breakages(m *rules.Mech) []Breakage {
	broken := append(brokenFrame(m), brokenWeapons(m)...)
	if m.Design.IsMech() {
		return append(broken, brokenEquipment(m)...)
	}
	if m.Hull.MPLost > 0 || m.Hull.Immobilized || m.Hull.Fate != 0 {
		tons := Tons(m.Design.Tons).Percent(10)
		broken = append(broken, Breakage{Name: "Drive", Need: mendsDrive, Tons: tons, Specific: true})
	}
	if m.Hull.TurretLocked {
		broken = append(broken, Breakage{Name: "Turret ring", Need: mendsSmallPart, Tons: smallPartTons})
	}
	return broken
}

// brokenFrame is the limbs that are gone, and the rest of the structure. A frame weighs a tenth of its unit.
func brokenFrame(m *rules.Mech) (broken []Breakage) {
	const leastTons = 25 // an emplacement has no tonnage, and counts as its weapons
	d := m.Design
	tons := d.Tons
	if tons == 0 {
		tons = leastTons
	}
	whole := 0
	for _, points := range d.Structure {
		whole += points
	}
	weigh := func(points int) Tons { return HalfTonsUp(float64(tons) / 10 * float64(points) / float64(whole)) }
	lost := ToOverhaul(m).Structure
	for at := range rules.Locations {
		if d.IsMech() && m.Lost.Has(at) && (d.Arms() | d.Legs()).Has(at) {
			lost -= d.Structure[at]
			broken = append(broken, Breakage{Name: "New " + d.PartName(at), Tons: weigh(d.Structure[at]), Specific: true})
		}
	}
	if lost > 0 {
		broken = append(broken, Breakage{Name: pointsOfStructure(lost), Tons: weigh(lost)})
	}
	return broken
}

// brokenWeapons weighs each by the share of its critical slots that are destroyed.
func brokenWeapons(m *rules.Mech) (broken []Breakage) {
	d := m.Design
	destroyed := make([]int, len(d.Mounts))
	for at := range rules.Locations {
		for i, slot := range d.Layout[at] {
			if slot.Part == rules.WeaponPart && m.SlotOut(at, i) {
				destroyed[slot.Index]++
			}
		}
	}
	for mount, w := range d.Mounts {
		if !m.WeaponOut(mount) {
			continue
		}
		share := 1.0
		if destroyed[mount] > 0 {
			share = float64(destroyed[mount]) / float64(w.Slots)
		}
		tons := HalfTonsUp(share * weaponTons(w.Weapon))
		broken = append(broken, Breakage{Name: w.Name, Need: mendsWeapon, Tons: tons, Spare: w.Name})
	}
	return broken
}

// brokenEquipment is all else in a 'Mech's critical slots. A new limb comes with its actuators.
func brokenEquipment(m *rules.Mech) (broken []Breakage) {
	d := m.Design
	draft := construct.TakeApart(d)
	load := draft.Load()
	for _, each := range []struct {
		part rules.Part
		Breakage
	}{
		{rules.Engine, Breakage{Need: mendsDrive, Tons: HalfTonsUp(load.Engine), Specific: true, Spare: engineName(d)}},
		{rules.Gyro, Breakage{Need: mendsDrive, Tons: HalfTonsUp(load.Gyro), Specific: true}},
		{rules.Cockpit, Breakage{Need: mendsWeapon, Tons: HalfTonsUp(load.Cockpit)}},
		{rules.HatchetPart, Breakage{Need: mendsWeapon, Tons: Tons(draft.TonsOf(construct.Item{Part: rules.HatchetPart}))}},
		{rules.Sensors, Breakage{Need: mendsSmallPart, Tons: smallPartTons}},
		{rules.LifeSupport, Breakage{Need: mendsSmallPart, Tons: smallPartTons}},
	} {
		if m.PartHits(each.part) > 0 {
			each.Name = each.part.String()
			broken = append(broken, each.Breakage)
		}
	}
	for at := range rules.Locations {
		for i, slot := range d.Layout[at] {
			small := Breakage{Name: slot.Part.String(), Need: mendsSmallPart}
			switch {
			case !m.SlotOut(at, i):
			case slot.Part == rules.HeatSink:
				small.Tons = 1
			case slot.Part == rules.JumpJet:
				small.Tons = HalfTonsUp(draft.TonsOf(construct.Item{Part: rules.JumpJet}))
			case slot.Part >= rules.Shoulder && slot.Part <= rules.Foot && !m.Lost.Has(at):
				small.Tons = smallPartTons
			}
			if small.Tons > 0 {
				broken = append(broken, small)
			}
		}
	}
	return broken
}
