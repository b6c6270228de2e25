package rules

import (
	"math/bits"
	"mechduel/maps"
)

// battleMech is what two-legged and four-legged 'Mechs have in common.
type battleMech struct{}

// walkerMP is what terrain adds to the cost of a hex, on foot.
var walkerMP = []int{maps.Rough: 1, maps.Rubble: 1, maps.Wreckage: 1, maps.LightWoods: 1, maps.HeavyWoods: 2}

// maxStep is the most levels that a 'Mech can climb or descend in one hex.
const maxStep = 2

// mechSections is a 'Mech's head and torsos, and then its four limbs.
func mechSections(limbs ...Section) []Section {
	trunk := []Section{
		HD: {Name: "head", Slots: 6, Inward: HD},
		CT: {Name: "center torso", Slots: 12, RearArmor: true, Inward: CT},
		LT: {Name: "left torso", Slots: 12, RearArmor: true, Inward: CT},
		RT: {Name: "right torso", Slots: 12, RearArmor: true, Inward: CT},
	}
	sections := append(trunk, limbs...)
	for at := range sections {
		sections[at].Code = Location(at).String()
	}
	return sections
}

var torsoTwists = []int8{0, -1, 1}

func (battleMech) Twists() []int8                   { return torsoTwists }
func (battleMech) SideAt(bearing maps.Bearing) Side { return SideAt(bearing) }

func (battleMech) MP(m *Mech) int {
	if lame := m.legsShort(); lame > 0 {
		return m.afterQuirks(max(0, 2-lame))
	}
	mp := m.Design.Walk - m.LegsLost()
	hips, actuators := m.legDamage()
	if hips >= bits.OnesCount8(uint8(m.Design.Legs()))-m.LegsLost() {
		return 0
	}
	for range hips {
		mp = ceilDiv(mp, 2)
	}
	return m.afterQuirks(max(0, mp-actuators))
}

func (b battleMech) Helpless(m *Mech) bool {
	grounded := m.CanStand() != nil
	if !grounded && (b.MP(m) > 0 || m.canSwingAnArm()) {
		return false
	}
	if m.PartHits(Sensors) >= 2 || grounded && !m.canFireProne() {
		return true
	}
	for i := range m.Design.Mounts {
		if m.canHarmWith(i) && (!grounded || !m.Design.Legs().Has(m.Design.Mounts[i].arc)) {
			return false
		}
	}
	return true
}

func (battleMech) Locate(table Table, column Side, roll int) (Location, bool) {
	return table.Location(column, roll)
}

func (battleMech) Bears(m *Mech, mount int, h maps.Hex) bool {
	w := &m.Design.Mounts[mount]
	swivels := func(q *Quirk) bool { return q.FiresRear && q.Covers(w.Weapon) }
	if m.Design.quirk(swivels).FiresRear && m.covers(w.arc, true, h) {
		return true
	}
	return m.covers(w.arc, w.Rear, h)
}

func (battleMech) Wrecked(m *Mech) Reason {
	switch {
	case m.Lost.Has(CT):
		return CenterTorsoDestroyed
	case m.Lost.Has(HD):
		return HeadDestroyed
	case m.PartHits(Cockpit) > 0:
		return CockpitDestroyed
	case m.Pilot.Hits >= PilotDead:
		return PilotKilled
	case m.PartHits(Engine) >= 3:
		return EngineDestroyed
	}
	return NoReason
}

// structureRow is a row of the Internal Structure Table.
type structureRow struct{ center, side, arm, leg int }

// structureTable gives center torso, side torso, arm and leg, from 20 tons up in fives.
var structureTable = [][4]int{
	{6, 5, 3, 4}, {8, 6, 4, 6}, {10, 7, 5, 7}, {11, 8, 6, 8}, {12, 10, 6, 10}, {14, 11, 7, 11},
	{16, 12, 8, 12}, {18, 13, 9, 13}, {20, 14, 10, 14}, {21, 15, 10, 15}, {22, 15, 11, 15}, {23, 16, 12, 16},
	{25, 17, 13, 17}, {27, 18, 14, 18}, {29, 19, 15, 19}, {30, 20, 16, 20}, {31, 21, 17, 21},
}

const headStructure = 3

func structureFor(tons int) structureRow {
	row := structureTable[(tons-20)/5]
	return structureRow{center: row[0], side: row[1], arm: row[2], leg: row[3]}
}

func (r structureRow) byLocation() [Locations]int {
	return [Locations]int{
		HD: headStructure,
		CT: r.center,
		LT: r.side,
		RT: r.side,
		LA: r.arm,
		RA: r.arm,
		LL: r.leg,
		RL: r.leg,
	}
}
