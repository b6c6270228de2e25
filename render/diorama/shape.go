package diorama

import "mechduel/maps"

// shape is what a hex holds, and how much of that the view keeps.
type shape struct {
	maps.Cell
	// void is set beyond the outskirts, and distance is how far into them the hex is.
	void     bool
	distance int
	// ground is the level that is drawn as ground: the surface of water, but the bottom of a pit.
	ground maps.Level
	// top is the level up to which a structure is solid. Any more of it is cut away, as in a doll's house.
	top maps.Level
	// showing is the level of the surface that the view shows.
	showing maps.Level
}

// rockLevels is how much of a mountain is left standing between its tunnels.
const rockLevels = 2

func (s *Scene) shape(h maps.Hex) shape {
	found, known := s.shapes[h]
	if !known {
		found = s.measure(h)
		s.shapes[h] = found
	}
	return found
}

func (s *Scene) measure(h maps.Hex) shape {
	sh := shape{Cell: s.board.At(h)}
	if !s.view.Secrets {
		sh.Cell = sh.Public()
	}
	if sh.Terrain == maps.Stands {
		place, near := s.site.outside[h]
		if !near {
			return shape{void: true, ground: s.site.datum, top: s.site.datum, showing: s.site.datum}
		}
		sh.distance = place.distance
		sh.Cell = s.outskirtsAt(h, place)
	}
	sh.ground = sh.Level
	if sh.Terrain == maps.Pit {
		sh.ground = sh.Floor()
	}
	sh.top = s.solidTop(h, sh)
	sh.showing = s.view.Showing(sh.Cell)
	return sh
}

func (s *Scene) outskirtsAt(h maps.Hex, place outside) maps.Cell {
	fill := s.style.outskirts
	if s.board.Sheet.Walled {
		fill = stands
	}
	c := fill(place.distance, dieFor(h, 0, 100))
	c.Level = place.level
	// Scenery on the viewer's side must not hide the arena.
	c.Height = min(c.Height, s.clearance(h))
	if c.Wooded() && s.clearance(h) < 2 {
		c.Terrain = maps.Clear
	}
	return c
}

func (s *Scene) solidTop(h maps.Hex, sh shape) maps.Level {
	switch sh.Terrain {
	case maps.Stands:
		return sh.Level + sh.Height
	case maps.Rock, maps.Obstruction:
		return sh.Level + rockLevels
	case maps.Masonry:
		if s.hidesIndoors(h) {
			const stump = 2
			return min(sh.Top(), max(sh.Level, s.view.Floor)+stump)
		}
		return sh.Top()
	default:
		return max(sh.ground, sh.Top())
	}
}

// hidesIndoors reports whether a wall is on the viewer's side of a floor.
func (s *Scene) hidesIndoors(h maps.Hex) bool {
	const rowsSearched = 3
	for range rowsSearched {
		h = s.beside(h, back)
		if s.board.At(h).Decks != 0 {
			return true
		}
	}
	return false
}

// clearance is how many levels something in a hex can rise before it hides much of the arena.
func (s *Scene) clearance(h maps.Hex) maps.Level {
	const rowsSearched, levelsPerRow = 4, 2
	for row := range maps.Level(rowsSearched) {
		for _, side := range [...]int{backLeft, back, backRight} {
			if s.board.At(s.beside(h, side)).InArena() {
				return 1 + levelsPerRow*row
			}
		}
		h = s.beside(h, back)
	}
	return maps.MaxLevel
}

func (sh shape) onDeck() bool { return sh.OnDeck(sh.showing) }

// mass is the level of the top of whatever fills the whole hex, and so shades its neighbours.
func (sh shape) mass() maps.Level {
	switch {
	case sh.onDeck():
		return sh.showing
	case sh.Terrain == maps.Machinery, sh.Terrain == maps.Tank, sh.Terrain == maps.PressureTank,
		sh.Terrain == maps.Pylon, sh.Terrain == maps.Obstruction:
		return sh.ground // these cast their own
	default:
		return sh.top
	}
}
