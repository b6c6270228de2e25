package rules

import (
	"fmt"

	"mechduel/maps"
)

// The figures of exoskeletons and battle armor.
const (
	// MostSuits is the largest squad. Each suit is a location, whose one point of structure is its wearer.
	MostSuits = 6
	// suitSalvos is the ammunition for a suit's missiles.
	suitSalvos = 2
	// SuitToppleDamage in one phase calls for a lone suit's Piloting Roll.
	SuitToppleDamage = 3
	// SuitRearDamage is added to a hit on a lone suit's back.
	SuitRearDamage = 1
)

// squad is two or more suits, which move and face as infantry do.
type squad struct{ limbless }

// loneSuit is one exoskeleton. It has a facing, runs, and can be knocked down.
type loneSuit struct{ squad }

func suitsBody(troopers int) Body {
	if troopers == 1 {
		return loneSuit{}
	}
	return squad{}
}

// squadSections has the code SUIT for its first, since a design gives one suit's figures for all.
var squadSections = func() (sections []Section) {
	for at := range Location(MostSuits) {
		number := int(at) + 1
		sections = append(sections, Section{Code: fmt.Sprint("SUIT", number), Name: fmt.Sprint("suit ", number), Inward: at})
	}
	sections[0].Code = "SUIT"
	return sections
}()

var (
	loneSuitSections = []Section{{Code: "SUIT", Name: "suit"}}
	loneSuitMotive   = Motive{ExtraMP: walkerMP, MaxStep: 1, LevelMP: 2, Height: 1, Runs: true}
)

func (squad) Sections() []Section             { return squadSections }
func (squad) Motive() *Motive                 { return &troopMotive }
func (squad) Bears(*Mech, int, maps.Hex) bool { return true }
func (squad) Wrecked(m *Mech) Reason          { return m.troopsLost() }

func (loneSuit) Sections() []Section                   { return loneSuitSections }
func (loneSuit) Motive() *Motive                       { return &loneSuitMotive }
func (loneSuit) SideAt(bearing maps.Bearing) Side      { return SideAt(bearing) }
func (loneSuit) Bears(m *Mech, _ int, h maps.Hex) bool { return m.Arc(h) == Front }

func (loneSuit) Wrecked(m *Mech) Reason {
	if m.troopsLost() == WipedOut {
		return SuitDisabled
	}
	return m.troopsLost()
}

func (squad) checkFigures(b *Blueprint) *Flaw {
	return checkBounds(
		figure{"troopers", b.Troopers, 1, MostSuits},
		figure{"tons", b.Tons, 1, 20},
		figure{"walk", b.Walk, 1, 10},
		figure{"jump", b.Jump, 0, 10},
	)
}

func (squad) fitPoints(d *Design, points map[Location]int) *Flaw {
	armor, given := points[0]
	if !given || len(points) > 1 {
		return &Flaw{Table: "armor", Cause: "armor needs one figure, for SUIT"}
	}
	for at := range d.Troopers {
		d.Plate[at] = armor
		d.Structure[at] = 1
	}
	return nil
}

// fitItem gives every suit the item, and with a weapon its ammunition.
func (squad) fitItem(d *Design, it item, at Location) *Flaw {
	switch {
	case at != 0:
		return &Flaw{Cause: "every suit carries the same: list it under SUIT"}
	case it.part == AmmoPart:
		return &Flaw{Cause: "a suit's weapons come with their ammunition"}
	case it.weapon != nil && it.weapon.Family == SmallArms:
		return &Flaw{Cause: it.name + " are for a platoon"}
	}
	for suit := range Location(d.Troopers) {
		d.carry(it, suit)
		if it.part != WeaponPart || it.weapon.Shots == 0 || it.oneShot {
			continue
		}
		bin := Bin{Weapon: it.weapon, Shots: it.weapon.Shots, Location: suit}
		if it.weapon.Missiles > 0 {
			bin.Shots = suitSalvos
		}
		d.Bins = append(d.Bins, bin)
	}
	return nil
}
