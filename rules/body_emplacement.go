package rules

import "mechduel/maps"

// An emplacement's locations. The building's points are its CF. Its three walls only hold fixed weapons.
const (
	Bunker Location = iota
	BunkerTurret
	NorthWall
	EastWall
	WestWall
)

// The bounds on an emplacement.
const (
	mostEmplacementHeight = 4
	mostEmplacementCF     = 150
)

// emplacement is a one-hex building with guns.
type emplacement struct {
	limbless
	motive Motive
}

var emplacementSections = []Section{
	Bunker:       {Code: "BUILDING", Name: "building", Inward: Bunker},
	BunkerTurret: {Code: "TURRET", Name: "turret", Inward: Bunker},
	NorthWall:    {Code: "NORTH", Name: "north wall", Inward: NorthWall, Bare: true},
	EastWall:     {Code: "EAST", Name: "east wall", Inward: EastWall, Bare: true},
	WestWall:     {Code: "WEST", Name: "west wall", Inward: WestWall, Bare: true},
}

var emplacementsByHeight = func() (all [mostEmplacementHeight + 1]emplacement) {
	for height := range all {
		all[height].motive.Height = maps.Level(max(1, height))
	}
	return all
}()

func emplacementBody(height int) *emplacement {
	return &emplacementsByHeight[max(0, min(mostEmplacementHeight, height))]
}

func (*emplacement) Sections() []Section    { return emplacementSections }
func (e *emplacement) Motive() *Motive      { return &e.motive }
func (*emplacement) CanTwist(m *Mech) error { return m.canTurnTurret(BunkerTurret) }

// Bears goes by the map's north for a fixed weapon, whichever way the counter faces.
func (*emplacement) Bears(m *Mech, mount int, h maps.Hex) bool {
	b := m.At.Hex.Bearing(0, h).Degrees()
	switch m.Design.Mounts[mount].Location {
	case NorthWall:
		return b >= 270 || b <= 30
	case EastWall:
		return b >= 30 && b <= 150
	case WestWall:
		return b >= 150 && b <= 270
	default:
		return m.Arc(h) == Front
	}
}

func (*emplacement) Wrecked(m *Mech) Reason {
	if m.Hull.Fate == 0 && m.Lost.Has(Bunker) {
		return Demolished
	}
	return Reason(m.Hull.Fate)
}

func (*emplacement) checkFigures(b *Blueprint) *Flaw {
	return checkBounds(
		figure{"tons", b.Tons, 0, mostPoints},
		figure{"walk", b.Walk, 0, 0},
		figure{"jump", b.Jump, 0, 0},
		figure{"height", b.Height, 1, mostEmplacementHeight},
	)
}

func (*emplacement) fitPoints(d *Design, points map[Location]int) *Flaw {
	if flaw := checkBounds(figure{"BUILDING", points[Bunker], 1, mostEmplacementCF}); flaw != nil {
		flaw.Table = "armor"
		return flaw
	}
	d.Structure[Bunker] = points[Bunker]
	d.Structure[BunkerTurret] = points[BunkerTurret]
	return nil
}

func (*emplacement) fitItem(d *Design, it item, at Location) *Flaw {
	switch {
	case it.isTroopArm():
		return &Flaw{Cause: it.name + " is for troops"}
	case at == Bunker && it.part == WeaponPart:
		return &Flaw{Cause: "a weapon goes in the TURRET, or faces NORTH, EAST or WEST"}
	case at == BunkerTurret && !d.HasPoints(at):
		return &Flaw{Cause: "it has no turret, unless armor has a figure for that"}
	}
	d.carry(it, at)
	return nil
}
