package rules

import "mechduel/maps"

// quad is a four-legged 'Mech. Its front legs are LA and RA.
type quad struct{ battleMech }

var quadSections = mechSections(
	Section{Name: "left front leg", Slots: 6, Inward: LT},
	Section{Name: "right front leg", Slots: 6, Inward: RT},
	Section{Name: "left rear leg", Slots: 6, Inward: LT},
	Section{Name: "right rear leg", Slots: 6, Inward: RT},
)

var quadMotive = Motive{
	ExtraMP:     walkerMP,
	MaxStep:     maxStep,
	Height:      2,
	LevelMP:     1,
	Strides:     true,
	Runs:        true,
	Skids:       true,
	SpareLegs:   1,
	SureFooted:  true,
	KicksBehind: SetOf(LL, RL),
}

func (quad) Sections() []Section  { return quadSections }
func (quad) Legs() LocationSet    { return 1<<LA | 1<<RA | 1<<LL | 1<<RL }
func (quad) Arms() LocationSet    { return 0 }
func (quad) Motive() *Motive      { return &quadMotive }
func (quad) CanTwist(*Mech) error { return Refusal("a four-legged 'Mech has no torso twist") }
func (quad) HouseRules() QuadRule { return ^QuadRule(0) }

func (quad) Structure(tons int) [Locations]int {
	row := structureFor(tons)
	row.arm = row.leg
	return row.byLocation()
}

// CanFireProne takes any two legs.
func (quad) CanFireProne(m *Mech) bool { return m.LegsLost() < 3 }

func (q quad) Bears(m *Mech, mount int, h maps.Hex) bool {
	w := &m.Design.Mounts[mount]
	switch {
	case w.InTurret && m.Design.Follows(Turrets):
		return m.turretBears(w, h)
	case m.Design.Follows(LegArcs) && q.Legs().Has(w.arc):
		return m.legBears(w.arc, h)
	}
	return q.battleMech.Bears(m, mount, h)
}

func (quad) Blows(d *Design) []Blow {
	blows := []Blow{{Kick, LA}, {Kick, RA}, {Kick, LL}, {Kick, RL}}
	for _, each := range quadBlows {
		if d.Follows(each.rule) {
			blows = append(blows, Blow{Kind: each.kind})
		}
	}
	return blows
}
