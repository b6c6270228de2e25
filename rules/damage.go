package rules

import "mechduel/maps"

// Impact is what some damage did to one location.
type Impact struct {
	Location Location `json:"location"`
	Rear     bool     `json:"rear,omitempty"`
	// Armor and Structure are the points taken from each.
	Armor         int `json:"armor"`
	Structure     int `json:"structure"`
	ArmorLeft     int `json:"armor_left"`
	StructureLeft int `json:"structure_left"`
}

// Absorb marks damage off one location, armor first unless it comes from
// inside, and returns what is left over. It destroys nothing: see Sever.
func (m *Mech) Absorb(at Location, rear, inside bool, damage int) (hit Impact, excess int) {
	hit = Impact{Location: at, Rear: rear && m.Design.Section(at).RearArmor}
	armor := &m.Armor[at]
	if hit.Rear {
		armor = &m.RearArmor[at]
	}
	if !inside {
		hit.Armor = min(damage, int(*armor))
	}
	hit.Structure = min(damage-hit.Armor, int(m.Structure[at]))
	*armor -= int16(hit.Armor)
	m.Structure[at] -= int16(hit.Structure)
	hit.ArmorLeft = int(*armor)
	hit.StructureLeft = int(m.Structure[at])
	return hit, damage - hit.Armor - hit.Structure
}

// Sever takes a location off the sheet, with everything in it.
func (m *Mech) Sever(at Location) {
	m.Lost |= SetOf(at)
	m.Armor[at] = 0
	m.RearArmor[at] = 0
	m.Structure[at] = 0
	m.Narced &^= SetOf(at)
	if at == HD && m.Design.IsMech() {
		m.Pilot.Hits = PilotDead
	}
}

// Attached is the limb that is lost with a side torso.
func (l Location) Attached() (Location, bool) {
	switch l {
	case LT:
		return LA, true
	case RT:
		return RA, true
	}
	return l, false
}

// Hittable reports whether a critical hit can land on a slot.
func (m *Mech) Hittable(at Location, slot int) bool {
	return m.Design.Layout[at][slot].Part.hittable() && m.Hits[at]>>slot&1 == 0
}

// AnyHittable reports whether a critical hit can land anywhere in a location.
func (m *Mech) AnyHittable(at Location) bool {
	for slot := range m.Design.Layout[at] {
		if m.Hittable(at, slot) {
			return true
		}
	}
	return false
}

// MarkCritical marks a critical hit on a slot.
func (m *Mech) MarkCritical(at Location, slot int) {
	if m.hitIn(Hip, at) {
		m.AfterHip[at] |= 1 << slot
	}
	m.Hits[at] |= 1 << slot
}

// GaussBlast is the damage of an exploding Gauss rifle.
const GaussBlast = 20

// SlotBlast is the damage that a critical hit on a slot would set off.
func (m *Mech) SlotBlast(at Location, slot int) int {
	s := m.Design.Layout[at][slot]
	switch {
	case s.Part == AmmoPart:
		return m.Blast(s.Index)
	case s.Part == WeaponPart && m.Design.Mounts[s.Index].Family == Gauss && !m.WeaponOut(s.Index):
		return GaussBlast
	}
	return 0
}

// Explosive reports whether a location holds anything that can explode.
func (m *Mech) Explosive(at Location) bool {
	for slot := range m.Design.Layout[at] {
		s := m.Design.Layout[at][slot]
		if m.SlotBlast(at, slot) > 0 || s.Part == WeaponPart && m.Weapons[s.Index].HotLoad == UnderWay {
			return true
		}
	}
	return false
}

// RuinWeapon marks every slot of a weapon as hit.
func (m *Mech) RuinWeapon(mount int) {
	for at, slots := range m.Design.Mounts[mount].slots {
		m.Hits[at] |= slots
	}
}

// SeizeHips is a MASC failure: a critical hit on every hip.
func (m *Mech) SeizeHips() {
	for at, slots := range m.Design.partSlots[Hip] {
		m.Hits[at] |= slots
	}
}

// Bare reports whether a location has a side with no armor left.
func (m *Mech) Bare(at Location) bool {
	return m.Armor[at] == 0 || m.Design.Section(at).RearArmor && m.RearArmor[at] == 0
}

// WouldFlood is the locations that would flood if the 'Mech stood in a hex at a level.
func (m *Mech) WouldFlood(c maps.Cell, level maps.Level) (flooded LocationSet) {
	if !c.Wet(level) || !m.Design.IsMech() {
		return 0
	}
	wholly := level+1 < c.Level
	for at := range Locations {
		if (wholly || m.Design.Legs().Has(at)) && !m.Gone(at) && m.Bare(at) {
			flooded |= SetOf(at)
		}
	}
	return flooded
}

// FloodNeed is the roll that breaches a submerged location when it is damaged.
const FloodNeed = 10

// HeavyDamage is the damage in one phase that calls for a Piloting Roll.
const HeavyDamage = 20

// GroupSize is the size of the groups that falls, charges and LRMs are split into.
const GroupSize = 5

// Condition is all that a gamemaster may set on a record sheet.
type Condition struct {
	Heat      Heat              `json:"heat"`
	PilotHits int               `json:"pilot_hits"`
	Armor     [Locations]int16  `json:"armor"`
	RearArmor [Locations]int16  `json:"rear_armor"`
	Structure [Locations]int16  `json:"structure"`
	Hits      [Locations]uint16 `json:"hits"`
	// Delays has each weapon's place on the delay track.
	Delays []int8 `json:"delays"`
	// Shots has what is left in each bin. Bins beyond its end are left alone.
	Shots []int16 `json:"shots,omitempty"`
	// CollarLost is the points gone from an armor collar.
	CollarLost int8 `json:"collar_lost,omitempty"`
	Hull       Hull `json:"hull,omitzero"`
}

// Condition is the 'Mech's now.
func (m *Mech) Condition() Condition {
	c := Condition{
		Heat: m.Heat, PilotHits: m.Pilot.Hits, Armor: m.Armor, RearArmor: m.RearArmor, Structure: m.Structure, Hits: m.Hits,
		Delays: make([]int8, len(m.Weapons)), CollarLost: m.CollarLost, Hull: m.Hull,
	}
	for i, w := range m.Weapons {
		c.Delays[i] = w.Delay
	}
	for _, bin := range m.Ammo {
		c.Shots = append(c.Shots, bin.Shots)
	}
	return c
}

// SetCondition puts the 'Mech in a condition. A location with no structure is lost, with any limb that hangs from it.
func (m *Mech) SetCondition(c Condition) {
	m.Heat = c.Heat
	m.Pilot.Hits = c.PilotHits
	m.Armor = c.Armor
	m.RearArmor = c.RearArmor
	m.Structure = c.Structure
	m.Hits = c.Hits
	m.CollarLost = c.CollarLost
	m.Hull = c.Hull
	m.Lost = 0
	m.Pilot.Unconscious = m.Pilot.Unconscious && c.PilotHits > 0
	for i := range min(len(m.Weapons), len(c.Delays)) {
		m.Weapons[i].Delay = c.Delays[i]
	}
	for i := range min(len(m.Ammo), len(c.Shots)) {
		m.Ammo[i].Shots = c.Shots[i]
	}
	for at := range Locations {
		m.AfterHip[at] &= m.Hits[at]
		if m.Structure[at] != 0 || !m.Design.HasPoints(at) {
			continue
		}
		m.Sever(at)
		if limb, ok := m.Design.Attached(at); ok {
			m.Sever(limb)
		}
	}
}
