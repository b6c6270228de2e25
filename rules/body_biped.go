package rules

// biped is a two-legged 'Mech.
type biped struct{ battleMech }

var bipedSections = mechSections(
	Section{Name: "left arm", Slots: 12, Inward: LT},
	Section{Name: "right arm", Slots: 12, Inward: RT},
	Section{Name: "left leg", Slots: 6, Inward: LT},
	Section{Name: "right leg", Slots: 6, Inward: RT},
)

var bipedMotive = Motive{
	ExtraMP: walkerMP, MaxStep: maxStep, LevelMP: 1, Height: 2, Strides: true, Runs: true, Skids: true,
}

func (biped) Sections() []Section  { return bipedSections }
func (biped) Legs() LocationSet    { return 1<<LL | 1<<RL }
func (biped) Arms() LocationSet    { return 1<<LA | 1<<RA }
func (biped) Motive() *Motive      { return &bipedMotive }
func (biped) CanTwist(*Mech) error { return nil }
func (biped) HouseRules() QuadRule { return 0 }

func (biped) Structure(tons int) [Locations]int { return structureFor(tons).byLocation() }

// CanFireProne takes both arms: one to lean on, and one to aim.
func (biped) CanFireProne(m *Mech) bool { return !m.Gone(LA) && !m.Gone(RA) }

func (biped) Blows(d *Design) []Blow {
	blows := []Blow{{Punch, LA}, {Punch, RA}, {Kick, LL}, {Kick, RL}, {Kind: Push}, {Kind: ClubBlow}}
	for _, arm := range [...]Location{LA, RA} {
		if d.HasIn(HatchetPart, arm) {
			blows = append(blows, Blow{Hatchet, arm})
		}
	}
	return blows
}
