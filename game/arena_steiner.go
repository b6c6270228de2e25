package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// steinerStadium has walls and pylons that the arena master raises and lowers.
// Each of two players rolls for them, however many 'Mechs are fighting.
var steinerStadium = hooks{
	setUp: func(r *referee) {
		for range 2 {
			r.workHydraulics(maps.Wall, r.dice.Roll(1, "a wall section"))
			r.workHydraulics(maps.Pylon, r.dice.Roll(1, "a pylon group"))
		}
	},
	endPhase: func(r *referee) {
		for range 2 {
			dice := r.dice.Roll(1, "the arena master")
			switch dice[0] {
			case 1:
				dice[1] = r.dice.Roll(1, "a wall section")[0]
				r.workHydraulics(maps.Wall, dice)
			case 6:
				dice[1] = r.dice.Roll(1, "a pylon group")[0]
				r.workHydraulics(maps.Pylon, dice)
			default:
				r.emit(Hydraulics{Dice: dice})
			}
		}
	},
}

// lowObstacles keeps walls and pylons to Level 2, in a duel where nobody can jump.
var lowObstacles = hooks{arena: "steiner", prepare: func(s *Setup, c maps.Cell) maps.Cell {
	if c.Hydraulic() && !slices.ContainsFunc(s.Entrants, func(e Entrant) bool { return e.Mech.Design.Jump > 0 }) {
		c.Height = min(c.Height, 2)
	}
	return c
}}

// workHydraulics raises or lowers the group that the last of the dice names.
func (r *referee) workHydraulics(kind maps.Terrain, dice rules.Roll) {
	faces := dice.Faces()
	group := int16(faces[len(faces)-1])
	hexes := r.Board.Group(kind, group)
	r.workGroup(kind, group, len(hexes) > 0 && !r.Board.At(hexes[0]).Raised, dice)
}

// workGroup raises or lowers every hex of a group.
func (r *referee) workGroup(kind maps.Terrain, group int16, raise bool, dice rules.Roll) {
	moved := r.Board.Group(kind, group)
	event := Hydraulics{Dice: dice, Pylons: kind == maps.Pylon, Group: int(group), Raised: raise, Ruined: len(moved) == 0}
	moved = slices.DeleteFunc(moved, func(h maps.Hex) bool { return r.Board.At(h).Raised == event.Raised })
	for _, h := range moved {
		cell := r.Board.At(h)
		cell.Raised = event.Raised
		r.Board.Set(h, cell)
	}
	r.emit(event)
	for _, h := range moved {
		for i := range r.Units {
			if u := &r.Units[i]; u.At.Hex == h && u.Out == "" && !r.Board.At(h).OnDeck(u.At.Level) {
				r.rideHydraulics(UnitID(i), r.Board.At(h))
			}
		}
	}
}

// rideHydraulics is what becomes of a unit whose hex has just risen or sunk.
func (r *referee) rideHydraulics(id UnitID, cell maps.Cell) {
	u := &r.Units[id]
	check := rules.WallRising.Check()
	switch {
	case u.Aloft, u.Riding():
	case u.Airborne():
		u.At.Level = u.Flight.Over(cell)
	case !cell.Raised:
		u.At.Level = cell.Top()
	case cell.Terrain == maps.Wall && (u.Prone || !u.Design.IsMech() || r.pilotingRoll(id, check, nil)):
		u.At.Level = cell.Top()
		r.note(id, RodeWall, "")
	default:
		field := r.Field(id)
		field.Occupied = append(field.Occupied, maps.Position{Hex: u.At.Hex, Level: cell.Top()})
		r.relocate(id, field.NearestFree(u.At.Hex, u.At.Hex.Neighbor(u.Facing.Reverse()), cell.Level), "is thrown off")
		r.fall(id, 0, nil)
	}
}
