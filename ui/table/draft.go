package table

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// draft is all that undo brings back. Neither its board nor its lists are ever written in place.
type draft struct {
	game.Setup
	board maps.Board
}

// replan changes what the sheet says of itself: its starts, its look, its rules.
func (d *draft) replan(change func(*maps.Sheet)) {
	plan := *d.board.Sheet
	change(&plan)
	d.Sheet = d.board.Flatten(plan)
	d.board = maps.Board{Sheet: d.Sheet}
}

// set changes a hex. Anyone in it keeps their footing, and a building's hexes share their CF.
func (d *draft) set(h maps.Hex, c maps.Cell) {
	was := d.board.At(h)
	d.board.Set(h, c)
	if c.Terrain == maps.Building && was.Terrain == maps.Building && c.CF != was.CF {
		for _, part := range d.board.Group(maps.Building, c.Group) {
			cell := d.board.At(part)
			cell.CF = c.CF
			d.board.Set(part, cell)
		}
	}
	if i := d.mechIn(h); i >= 0 {
		d.changeMech(i, func(e *game.Entrant) {
			e.Mech.At.Level = min(rules.Footing(c, e.Mech.At.Level), c.Level+maps.MaxLevel)
		})
	}
	if c.Decks != was.Decks {
		d.replan(func(*maps.Sheet) {}) // so that the sheet knows its floors
	}
}

// mechIn is the index of the entrant that stands in a hex, or -1.
func (d *draft) mechIn(h maps.Hex) int {
	return slices.IndexFunc(d.Entrants, func(e game.Entrant) bool { return e.Mech.At.Hex == h })
}

// changeMech changes a copy of an entrant, so that undo keeps the original.
func (d *draft) changeMech(i int, change func(*game.Entrant)) {
	d.Entrants = slices.Clone(d.Entrants)
	d.Entrants[i].Mech = d.Entrants[i].Mech.Clone()
	change(&d.Entrants[i])
}

// movable reports whether a hex holds a 'Mech, start or counter.
func (d *draft) movable(h maps.Hex) bool {
	_, has := d.board.At(h).Counter()
	return has || d.mechIn(h) >= 0 || slices.Contains(d.Sheet.Starts, h)
}

// move takes the uppermost thing in one hex to another, where a 'Mech stands no higher than a floor.
func (d *draft) move(from maps.Hex, to maps.Position) {
	mech := d.mechIn(from)
	start := slices.Index(d.Sheet.Starts, from)
	switch {
	case from == to.Hex || !d.Sheet.Contains(to.Hex):
	case mech >= 0:
		d.changeMech(mech, func(e *game.Entrant) { e.Mech.At = to })
	case start >= 0:
		d.replan(func(s *maps.Sheet) {
			s.Starts = slices.Clone(s.Starts)
			s.Starts[start] = to.Hex
		})
	default:
		d.set(to.Hex, d.board.At(to.Hex).Taking(d.board.At(from)))
		d.set(from, d.board.At(from).Without())
	}
}

// remove takes away the uppermost thing in a hex.
func (d *draft) remove(h maps.Hex) {
	mech := d.mechIn(h)
	switch {
	case mech >= 0:
		d.Entrants = slices.Delete(slices.Clone(d.Entrants), mech, mech+1)
	case slices.Contains(d.Sheet.Starts, h):
		d.toggleStart(h)
	default:
		d.set(h, d.board.At(h).Without())
	}
}

func (d *draft) toggleStart(h maps.Hex) {
	d.replan(func(s *maps.Sheet) {
		if i := slices.Index(s.Starts, h); i >= 0 {
			s.Starts = slices.Delete(slices.Clone(s.Starts), i, i+1)
		} else {
			s.Starts = append(slices.Clip(s.Starts), h)
		}
	})
}

// building is a hex of building: of the one next to it if there is one, or else of a new one.
func (d *draft) building(h maps.Hex) maps.Cell {
	c := d.board.At(h).Bare(maps.Building)
	for next := range h.Ring(1) {
		if n := d.board.At(next); n.Terrain == maps.Building {
			c.Height = n.Height
			c.CF = n.CF
			c.Group = n.Group
			return c
		}
	}
	const usualHeight, usualCF = 2, 40
	c.Height = usualHeight
	c.CF = usualCF
	c.Group = 1
	for c.Group < maps.MaxGroup && len(d.board.Group(maps.Building, c.Group)) > 0 {
		c.Group++
	}
	return c
}

// silo stamps a wall two hexes out from a middle, and a roof over what is within.
func (d *draft) silo(middle maps.Hex) {
	c := maps.Cell{Terrain: maps.Silo, Level: d.board.At(middle).Level, Group: 1, Decks: 1 << maps.Storey}
	for len(d.board.Group(maps.Silo, c.Group)) > 0 {
		c.Group++
	}
	const wallRadius = 2
	for radius := range wallRadius + 1 {
		if radius == wallRadius {
			c.Height = maps.Storey
			c.Decks = 0
		}
		for h := range middle.Ring(radius) {
			if d.Sheet.Contains(h) {
				d.set(h, c)
			}
		}
	}
}

// units is the 'Mechs, as the map draws them.
func (d *draft) units() []game.Unit {
	units := make([]game.Unit, len(d.Entrants))
	for i, e := range d.Entrants {
		units[i] = game.Unit{Mech: e.Mech, Team: e.Team}
	}
	return units
}
