package game

import (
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

// workHydraulics raises or lowers the group that the last of the dice names.
func (r *referee) workHydraulics(kind maps.Terrain, dice rules.Roll) {
	faces := dice.Faces()
	event := Hydraulics{Dice: dice, Pylons: kind == maps.Pylon, Group: int(faces[len(faces)-1]), Ruined: true}
	var moved []maps.Hex
	for h := range r.Board.Sheet.Group(kind, int16(event.Group)) {
		if cell := r.Board.At(h); cell.Terrain == kind {
			cell.Raised = !cell.Raised
			r.Board.Set(h, cell)
			event.Raised, event.Ruined, moved = cell.Raised, false, append(moved, h)
		}
	}
	r.emit(event)
	for _, h := range moved {
		for i := range r.Units {
			if u := &r.Units[i]; u.At.Hex == h && u.Out == "" {
				r.ride(UnitID(i), r.Board.At(h))
			}
		}
	}
}

// ride is what becomes of a unit whose hex has just risen or sunk.
func (r *referee) ride(id UnitID, cell maps.Cell) {
	u, check := &r.Units[id], rules.WallRising.Check()
	switch {
	case u.Airborne():
		u.At.Level = max(u.Flight.Height, cell.Top())
	case !cell.Raised:
		u.At.Level = cell.Top()
	case cell.Terrain == maps.Wall && (u.Prone || r.pilotingRoll(id, check, nil)):
		u.At.Level = cell.Top()
		r.note(id, RodeWall, "")
	default:
		field := r.Field(id)
		field.Occupied = append(field.Occupied, u.At.Hex)
		h := field.NearestFree(u.At.Hex, u.At.Hex.Neighbor(u.Facing.Reverse()), cell.Level)
		r.shift(id, maps.Position{Hex: h, Level: r.Board.At(h).Top()}, "is thrown off")
		r.fall(id, 0, nil)
	}
}
