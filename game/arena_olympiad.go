package game

import (
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// olympiad is the Factory as the Olympiad Series plays it. Its pieces work on any map: see olympiadPieces.
var olympiad = hooks{
	vary: func(v *rules.Variant) {
		v.LevelRamps = true
		v.NearestWorksLifts = true
	},
	openPhase: func(r *referee) {
		if r.Phase == WeaponPhase {
			r.workLifts()
		}
	},
}

// workLifts carries out the order of whoever is nearest each lift, now that all have moved.
func (r *referee) workLifts() {
	var busy [UnitLimit]bool // each works one lift a turn
	for _, h := range r.Board.Elevators() {
		order := func(id UnitID) int {
			return slices.IndexFunc(r.Units[id].Orders.Lifts, func(c Elevate) bool { return c.Hex == h })
		}
		if !slices.ContainsFunc(r.fighters(), func(id UnitID) bool { return order(id) >= 0 }) {
			continue
		}
		var nearest []UnitID
		least := 0
		for _, id := range r.fighters() {
			u := &r.Units[id]
			hexes := u.At.Hex.Distance(h)
			switch {
			case u.Immobile(),
				busy[id],
				len(u.Orders.Lifts) > 0 && order(id) < 0,
				hexes > 0 && !u.Airborne() && r.Board.At(u.At.Hex).Terrain == maps.Elevator:
			case nearest == nil || hexes < least:
				nearest, least = []UnitID{id}, hexes
			case hexes == least:
				nearest = append(nearest, id)
			}
		}
		if len(nearest) == 0 {
			continue
		}
		id := nearest[r.pick(nearest[0], len(nearest), "control of the lift")]
		busy[id] = true
		r.note(id, TookLift, h.String())
		if order(id) >= 0 {
			r.workElevator(r.Units[id].Orders.Lifts[order(id)])
		}
	}
	for i := range r.Units {
		r.Units[i].Orders.Lifts = nil
	}
}

// olympiadPieces are pressure tanks and silos, wherever they stand.
var olympiadPieces = hooks{
	collapsed: func(r *referee, h maps.Hex, was maps.Cell) {
		if was.Terrain != maps.PressureTank {
			return
		}
		for _, id := range r.fighters() {
			u := &r.Units[id]
			r.damageInGroups(id, rules.BodyTable, u.SideFacing(h), rules.TankBlast(u.At.Hex.Distance(h)))
		}
		for radius := 1; rules.TankBlast(radius) > 0; radius++ {
			for other := range h.Ring(radius) {
				if r.Board.At(other).Terrain == maps.PressureTank {
					r.damageStructure(other, rules.TankOnTank)
				}
			}
		}
	},
	entered: func(r *referee, id UnitID, _ bool) {
		if c := r.Board.At(r.Units[id].At.Hex); c.Terrain == maps.Silo {
			r.loadSilo(r.Board.Group(maps.Silo, c.Group))
		}
	},
}

// loadSilo brings a roof down under too many tons. The walls stay, too narrow to stand on.
func (r *referee) loadSilo(silo []maps.Hex) {
	inside := slices.DeleteFunc(slices.Clone(silo), func(h maps.Hex) bool { return r.Board.At(h).Decks == 0 })
	riders := slices.DeleteFunc(r.inPlay(), func(id UnitID) bool {
		u := &r.Units[id]
		return !u.onGround() || u.Aloft || !slices.Contains(silo, u.At.Hex) || u.At.Level == r.Board.At(u.At.Hex).Level
	})
	tons := 0
	for _, id := range riders {
		tons += r.Units[id].Design.Tons
	}
	if tons <= rules.SiloRoofTons || len(inside) == 0 {
		return
	}
	r.emit(TerrainChanged{Hex: inside[0], What: "silo's roof", Destroyed: true})
	for _, h := range silo {
		c := r.Board.At(h)
		c.Impassable = c.Decks == 0
		c.Decks = 0
		c.Holes = 0
		r.Board.Set(h, c)
	}
	for _, id := range riders {
		from := r.Units[id].At
		if r.Units[id].Out == "" {
			r.fallInto(id, slices.MinFunc(inside, func(a, b maps.Hex) int {
				return a.Distance(from.Hex) - b.Distance(from.Hex)
			}), from.Level)
		}
	}
}
