package rules

import "mechduel/maps"

// BuildingClass is how stoutly a building was built.
type BuildingClass uint8

// The classes of building.
const (
	LightBuilding BuildingClass = iota
	MediumBuilding
	HeavyBuilding
	HardenedBuilding
)

// ClassOfBuilding goes by the CF that the mapsheet prints, whatever damage has come since.
func ClassOfBuilding(b *maps.Board, h maps.Hex) BuildingClass {
	return BuildingClass(thresholdsReached(int(max(b.Sheet.At(h).CF, b.At(h).CF)), 16, 41, 91))
}

// WallModifier is added to the Piloting Roll for going through a building's wall after so many hexes.
func WallModifier(b *maps.Board, h maps.Hex, hexes int) int {
	byClass := [...]int{LightBuilding: 0, MediumBuilding: 1, HeavyBuilding: 2, HardenedBuilding: 5}
	return byClass[ClassOfBuilding(b, h)] + thresholdsReached(hexes, 3, 5, 7, 10)
}

// Overloads reports whether so many tons above the ground floor bring a building down.
func Overloads(c maps.Cell, level maps.Level, tons int) bool {
	return c.Terrain == maps.Building && level > c.Level && level <= c.Top() && tons > int(c.CF)
}

// BreaksBridge reports whether so many tons at a level bring a bridge down.
func BreaksBridge(c maps.Cell, level maps.Level, tons int) bool {
	return c.Bridge > 0 && level == c.BridgeLevel() && c.OnDeck(level) && tons > int(c.Bridge)
}

// FindClub says what there is to pick up in a hex, and the roll that finding it needs.
func FindClub(b *maps.Board, at maps.Position) (Club, int) {
	h := at.Hex
	c := b.At(at.Hex)
	switch {
	case c.Limbs > 0:
		return Limb, 0
	case c.OnDeck(at.Level):
	case c.Terrain == maps.Girders:
		return Girder, 0
	case c.Wooded():
		return Tree, 0
	case c.Terrain == maps.Rubble && ClassOfBuilding(b, h) > LightBuilding:
		return Girder, 8 - int(ClassOfBuilding(b, h))
	}
	return NoClub, 0
}

// The figures of the Olympiad's pieces.
const (
	SiloRoofTons = 100
	// TankOnTank is what an exploding pressure tank does to another within its blast.
	TankOnTank = 10
)

// TankBlast is the damage to a 'Mech so many hexes from an exploding pressure tank.
func TankBlast(hexes int) int {
	switch {
	case hexes <= 2:
		return 20
	case hexes == 3:
		return 10
	}
	return 0
}

// The rolls that start and spread a fire.
const (
	// AccidentalFire is the highest roll on which a stray shot lights woods.
	AccidentalFire = 3
	SpreadDownwind = 9
	SpreadAslant   = 11
	SpreadAcross   = 12
	// BurnDamage is the CF that a burning building loses each turn.
	BurnDamage = 2
)

// IgnitionNeed is the roll for a shot to light woods; ok is false if it cannot.
func (s *Shot) IgnitionNeed() (need int, ok bool) {
	w := s.Weapon
	switch {
	case s.Setting == InfernoShot:
		return 0, true
	case w.Family == SmallArms || w.Family == Tool:
		return 4, w.Name == Flamers
	case w.Family == Flamer:
		return 4, true
	case w.Shots == 0:
		// Of the energy weapons, only the small lasers are too weak.
		return 7, w.Harmful() && (w.Family != Laser || w.AtStandardScale().Heat > 2)
	default:
		return 9, w.Harmful() && w.Family != Gauss && w.Family != MachineGun && (w.Family != SRM || w.Missiles > 2)
	}
}

// IgnitionModifier is how much harder than woods a hex is to light.
func IgnitionModifier(b *maps.Board, h maps.Hex) int { return int(ClassOfBuilding(b, h)) }
