package rules

import (
	"strings"

	"mechduel/maps"
)

// Troopers is a platoon's one location. Each of its points is a trooper.
const Troopers Location = 0

// mostTroopers is a full platoon, and a little more.
const mostTroopers = 30

// platoon is infantry with no armor.
type platoon struct{ limbless }

var platoonSections = []Section{{Code: "TROOPERS", Name: "platoon"}}

var troopMotive = Motive{ExtraMP: walkerMP, MaxStep: 1, LevelMP: 2, Height: 1, Swarms: true}

func (platoon) Sections() []Section             { return platoonSections }
func (platoon) Motive() *Motive                 { return &troopMotive }
func (platoon) Bears(*Mech, int, maps.Hex) bool { return true }
func (platoon) Wrecked(m *Mech) Reason          { return m.troopsLost() }

func (m *Mech) troopsLost() Reason {
	if m.Hull.Fate == 0 && m.Strength() == 0 {
		return WipedOut
	}
	return Reason(m.Hull.Fate)
}

// Strength is how many troopers a platoon or a squad has left.
func (m *Mech) Strength() (troopers int) {
	for _, points := range m.Structure {
		troopers += int(points)
	}
	return troopers
}

func (platoon) checkFigures(b *Blueprint) *Flaw {
	if b.Motion < OnFoot {
		return &Flaw{Key: "motion", Cause: "a platoon's motion is foot, motorized or jump"}
	}
	return checkBounds(
		figure{"troopers", b.Troopers, 1, mostTroopers},
		figure{"tons", b.Tons, 1, 20},
		figure{"walk", b.Walk, 1, 10},
		figure{"jump", b.Jump, 0, 10},
	)
}

func (platoon) fitPoints(d *Design, points map[Location]int) *Flaw {
	if len(points) > 0 {
		return &Flaw{Table: "armor", Cause: "a platoon has no armor: give its troopers"}
	}
	d.Structure[Troopers] = d.Troopers
	return nil
}

func (platoon) fitItem(d *Design, it item, at Location) *Flaw {
	isArmed := it.part == WeaponPart && it.weapon.Family == SmallArms && len(d.Mounts) == 0
	if !isArmed && it.part != Unmodelled {
		return &Flaw{Cause: "a platoon has one weapon: Rifles, Machine Guns, Flamers, Lasers or SRMs"}
	}
	d.carry(it, at)
	return nil
}

// Platoon is the standard one of a motion, with one of the five weapons of PlatoonWeapons.
func Platoon(motion Motion, weapon string) Blueprint {
	b := Blueprint{Kind: InfantryKind, Motion: motion, Troopers: 28, Walk: 1, Era: 3025}
	b.Slots = map[string][]string{"TROOPERS": {weapon}}
	fastest := 3
	if strings.EqualFold(weapon, Lasers) || strings.EqualFold(weapon, SRMs) {
		fastest = 2
	}
	switch motion {
	case Motorized:
		b.Chassis = "Motorized Platoon"
		b.Tons = 6
		b.Walk = fastest
	case JumpPacks:
		b.Chassis = "Jump Platoon"
		b.Tons = 4
		b.Jump = fastest
		b.Troopers = 21
	default:
		b.Chassis = "Foot Platoon"
		b.Tons = 3
	}
	return b
}

// Sheltered reports whether the ground keeps a platoon from taking double damage.
func (m *Mech) Sheltered(b *maps.Board) bool {
	c := b.At(m.At.Hex)
	broken := c.Terrain == maps.Rough || c.Terrain == maps.Rubble || c.Terrain == maps.Wreckage
	return m.Inside(b) || m.At.Level == c.Level && (c.Wooded() || broken)
}

// ShareInBuilding is what troops inside take of some damage to a building, to the nearest point.
func ShareInBuilding(class BuildingClass, damage int) int {
	quarters := int(HardenedBuilding - class)
	return (damage*quarters + 2) / 4
}

// The rolls of troops who spend a turn clearing mines.
const (
	MinesCleared = 10
	MinesBotched = 5
)
