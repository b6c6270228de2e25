package diorama

import (
	"image/color"

	"mechduel/maps"
	"mechduel/rules"
	"mechduel/sprites"
	"mechduel/sprites/prop"
)

func (st *stack) addStructure() {
	here := st.here
	sized := func(kind prop.Kind, size int) prop.Piece {
		piece := st.piece(kind, prop.RGB(st.style.stone))
		piece.Size = int8(size)
		return piece
	}
	levels := int(here.top - here.Level)
	st.Crown = st.Surface
	switch here.Terrain {
	case maps.Stands:
		st.addStands()
	case maps.Building:
		st.addBuilding()
	case maps.Masonry:
		st.addMasonry()
	case maps.Silo:
		st.addShed(0xb4b8bc)
	case maps.Warehouse:
		st.addShed([...]uint32{0x6f8fa0, 0xa8664a, 0x7d9468}[here.Group%3])
	case maps.Wall, maps.Pylon:
		st.addHydraulic()
	case maps.Elevator:
		st.addElevator()
	case maps.Rock:
		st.addRock()
	case maps.Obstruction:
		st.add(sized(prop.Boulders, 0), st.Ground)
	case maps.Machinery:
		st.add(sized(prop.Machine, levels), st.Ground)
	case maps.Tank:
		st.add(prop.Piece{Kind: prop.Tank, Size: int8(levels)}, st.Ground)
	case maps.PressureTank:
		st.add(prop.Piece{Kind: prop.Sphere, Size: int8(levels)}, st.Ground)
	case maps.Crates:
		st.add(sized(prop.Crates, rules.CratesIn(here.Cell, here.Level)), st.Ground)
	default:
	}
}

func (st *stack) addRock() {
	const lampEvery = 7
	isTunnel := func(n shape) bool { return n.Terrain != maps.Rock && !n.void }
	crag := st.piece(prop.Crag, prop.RGB(st.style.stone))
	if isTunnel(st.neighbor(front)) && dieFor(st.hex, 3, lampEvery) < 2 {
		crag.Size = 1
	}
	st.Surface = st.Ground + prop.CragHeight
	st.Crown = st.Surface
	st.addFootprint()
	st.add(crag, st.Ground)
	st.addAlong(prop.Piece{Kind: prop.Lip, Color: dimmed(st.style.stone, 0.8)}, st.Surface, isTunnel)
}

// addFootprint shows where something stands while it is cut away.
func (st *stack) addFootprint() {
	st.role = Footprint
	st.add(prop.Piece{Kind: prop.Slab, Color: prop.RGB(0x30343e)}, st.Ground)
	st.role = Standing
}

// addCourses stacks a course at each level from one up to another.
func (st *stack) addCourses(from, to maps.Level, course func(level maps.Level) prop.Piece) {
	for level := from; level < to; level++ {
		st.add(course(level), st.Height(level))
	}
}

// endsAt reports whether a neighbour is not part of the same structure at the same height.
func (st *stack) endsAt(n shape) bool {
	return n.Terrain != st.here.Terrain || n.Group != st.here.Group || n.top != st.here.top
}

func (st *stack) addBuilding() {
	const windowPatterns, roofPatterns = 4, 4
	here := st.here
	wall := buildingWalls[int(here.Group)%len(buildingWalls)]
	if here.distance == 0 {
		wall = buildingWalls[rules.ClassOfBuilding(&st.board, st.hex)]
	}
	daylight := 1.0
	if st.style.neon {
		daylight = 0.72
	}
	st.addFootprint()
	st.addCourses(here.Level, here.top, func(level maps.Level) prop.Piece {
		pattern := int8(dieFor(st.hex, int(level), windowPatterns))
		return prop.Piece{Kind: prop.WindowCourse, Color: dimmed(wall, daylight), Variant: pattern}
	})
	pattern := int8(dieFor(st.hex, 2, roofPatterns))
	st.add(prop.Piece{Kind: prop.Roof, Color: dimmed(0x70737c, daylight), Variant: pattern}, st.Surface)
	st.addShadow(here.top, st.Surface)
	parapet := prop.Piece{Kind: prop.Parapet, Color: prop.RGB(0xb9b6ae)}
	if st.style.neon {
		parapet = prop.Piece{Kind: prop.NeonParapet, Color: prop.RGB(neonLights[int(here.Group)%len(neonLights)])}
	}
	st.addAlong(parapet, st.Surface, st.endsAt)
}

// ghostly is a tint for what has been cut away.
func ghostly(tint color.NRGBA) color.NRGBA {
	tint.A = 0x58
	return tint
}

func (st *stack) addMasonry() {
	here := st.here
	brick := func(level maps.Level) prop.Piece {
		const windowLevel = 2 // of each storey
		course := prop.Piece{Kind: prop.BrickCourse, Color: prop.RGB(0x9c5f48)}
		course.Variant = int8(dieFor(st.hex, int(level), variants))
		if here.Height >= maps.Storey && (level-here.Level)%maps.Storey == windowLevel {
			course.Size = 1
		}
		return course
	}
	st.addFootprint()
	st.addCourses(here.Level, here.top, brick)
	coping := prop.RGB(0x8c8478)
	if here.top < here.Top() {
		coping = prop.RGB(0x2e2424) // the wall is cut through here
	}
	st.add(prop.Piece{Kind: prop.Slab, Color: coping}, st.Surface)
	st.addShadow(here.top, st.Surface)
	st.addAlong(prop.Piece{Kind: prop.Lip, Color: prop.RGB(0xc9b9a2)}, st.Surface, st.endsAt)
}

// addShed adds a silo or a warehouse.
func (st *stack) addShed(paint uint32) {
	here := st.here
	if here.top == here.Level {
		return // the hollow of a silo
	}
	st.addFootprint()
	st.addCourses(here.Level, here.top, func(maps.Level) prop.Piece {
		return prop.Piece{Kind: prop.RibbedCourse, Color: prop.RGB(paint)}
	})
	if here.Impassable {
		st.add(prop.Piece{Kind: prop.Vault, Color: dimmed(paint, 0.9)}, st.Surface)
		return
	}
	st.add(prop.Piece{Kind: prop.Slab, Color: dimmed(paint, 0.75)}, st.Surface)
	st.addShadow(here.top, st.Surface)
	st.addAlong(prop.Piece{Kind: prop.Parapet, Color: dimmed(paint, 1.1)}, st.Surface, st.endsAt)
}

func (st *stack) addStands() {
	const wallHexes, spectators = 1, 9
	here := st.here
	concrete := prop.RGB(0x323b55)
	st.role = Grounded
	st.Crown = st.Ground
	lowestInFront := min(st.neighbor(frontLeft).top, st.neighbor(front).top, st.neighbor(frontRight).top)
	st.addCourses(max(here.Level, lowestInFront), here.top, func(maps.Level) prop.Piece {
		return prop.Piece{Kind: prop.RibbedCourse, Color: concrete}
	})
	seats := st.piece(prop.Seats, concrete)
	if here.distance > wallHexes {
		seats.Size = spectators
		seats.Color = prop.RGB(0x272e44)
	}
	st.add(seats, st.Surface)
	st.addAlong(prop.Piece{Kind: prop.Barrier}, st.Surface, func(n shape) bool { return n.distance == 0 && !n.void })
}

func (st *stack) addHydraulic() {
	base := prop.WallPlate
	if st.here.Terrain == maps.Pylon {
		base = prop.PylonSocket
	}
	st.role = Grounded
	st.add(prop.Piece{Kind: base}, st.Ground)
	st.role = Standing
	if st.here.Raised {
		st.addPiston(float64(st.here.Height))
	}
}

// addPiston adds a wall or a pylon that stands some levels out of the floor.
func (st *stack) addPiston(levels float64) {
	course, top := prop.WallCourse, prop.WallCap
	if st.here.Terrain == maps.Pylon {
		course, top = prop.PylonCourse, prop.PylonCap
	}
	for level := 0.0; level < levels-1; level++ {
		st.add(prop.Piece{Kind: course}, st.Ground+level*prop.Level)
	}
	st.add(prop.Piece{Kind: top}, st.Ground+max(0, levels-1)*prop.Level)
}

// Piston is the parts of a hex's wall or pylon, when it is a share of the way up.
func (s *Scene) Piston(h maps.Hex, share float64) []Part {
	here := s.shape(h)
	st := stack{Scene: s, hex: h, here: here, tint: lightAt(here)}
	st.Ground = s.Height(here.Level)
	levels := share * float64(here.Height)
	st.tint.A = uint8(0xff * min(1, levels)) // the top level cannot sink into the floor, and fades
	st.addPiston(levels)
	return st.Parts
}

func (st *stack) addElevator() {
	here := st.here
	st.add(prop.Piece{Kind: prop.LiftFrame, Size: int8(here.Height)}, st.Ground)
	st.role = Grounded
	st.addCourses(here.Level, here.top, func(maps.Level) prop.Piece { return prop.Piece{Kind: prop.PylonCourse} })
	if here.top > here.Level {
		st.add(prop.Piece{Kind: prop.DeckEdge, Color: prop.RGB(0xf0a820)}, st.Surface)
	}
	st.add(feature{Feature: sprites.Lift}, st.Surface)
}

// addDecks adds each floor or bridge up to the one in view.
func (st *stack) addDecks() {
	for above := range st.here.Decks.All {
		if level := st.here.Level + above; level <= st.here.showing && st.here.OnDeck(level) {
			st.addDeck(level)
		}
	}
	if level, roofed := st.here.Ceiling(st.here.showing); roofed {
		st.hintAtDeck(level)
	}
}

// hintAtDeck draws the open edges of a deck that the view has cut away, so that a bridge overhead can be seen.
func (st *stack) hintAtDeck(level maps.Level) {
	isOpen := func(n shape) bool { return n.Under(level) < level-1 }
	st.tinted(ghostly(st.tint), func() {
		pier := prop.Piece{Kind: prop.Pier, Color: deckConcrete, Size: int8(level - st.here.Level)}
		st.addAlong(pier, st.Ground, isOpen)
		st.addAlong(railing, st.Height(level), isOpen)
	})
}

var (
	deckConcrete = prop.RGB(0x9a978e)
	railing      = prop.Piece{Kind: prop.Railing, Color: prop.RGB(0xe0a830)}
)

func (st *stack) addDeck(level maps.Level) {
	here := st.here
	height := st.Height(level)
	drops := func(n shape) bool {
		return n.Under(level) < level-1 || n.Terrain == maps.Water && !n.onDeck()
	}
	if above := level - here.Level; above > 0 {
		st.addAlong(prop.Piece{Kind: prop.Pier, Color: deckConcrete, Size: int8(above)}, st.Ground, drops)
	}
	st.add(prop.Piece{Kind: prop.DeckEdge, Color: deckConcrete}, height)
	floor := tile{ground: sprites.Pavement, level: 1, variant: st.variant()}
	if level-here.Level >= maps.HighDeck {
		floor.ground = sprites.Decking
		floor.level = int(max(4, min(8, level)))
	}
	st.add(floor, height)
	if here.Holed(level) {
		st.add(feature{Feature: sprites.Hole}, height)
	}
	st.addShadow(level, height)
	st.addAlong(railing, height, drops)
	st.Surface = height
	st.Crown = st.Ground // a deck is not cut away: the view's floor does that
}
