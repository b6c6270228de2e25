package diorama

import (
	"image/color"
	"math"

	"mechduel/maps"
	"mechduel/render/terrain"
	"mechduel/sprites"
	"mechduel/sprites/prop"
)

// stack builds one hex's column, from the bottom up.
type stack struct {
	*Scene
	Column
	hex  maps.Hex
	here shape
	// tint and role go to each part that is added.
	tint color.NRGBA
	role Role
}

// variants is how many looks a tile or a piece has. Each is one more picture to draw.
const variants = 4

func (s *Scene) build(h maps.Hex) *Column {
	here := s.shape(h)
	if here.void {
		return nil
	}
	st := stack{Scene: s, hex: h, here: here, tint: lightAt(here)}
	st.Ground = s.Height(here.Level)
	st.Surface = s.Height(max(here.Level, here.top))
	st.Crown = st.Ground
	if here.Terrain == maps.Water && !here.Frozen() {
		const belowBank = 0.18
		st.Ground -= belowBank
		st.Surface = st.Ground
		st.Crown = st.Ground
	}
	st.addGround()
	st.Underfoot = len(st.Parts)
	st.addLitter()
	st.role = Standing
	st.addStructure()
	st.addWoods()
	st.role = Grounded
	st.addDecks()
	st.addFireAndSmoke()
	if here.distance == 0 {
		st.Label = terrain.GroupNumber(&s.board, h)
		st.Start = s.view.StartLetter(s.board.Sheet, h)
	}
	return &st.Column
}

// lightAt dims what is out of bounds, and more the farther out it is.
func lightAt(sh shape) color.NRGBA {
	light := 1.0
	switch {
	case sh.Terrain == maps.Stands:
		light = min(1, 1.5*(1-float64(sh.distance)/(Outskirts+1)))
	case sh.distance > 0:
		light = 0.1 + 0.5*math.Pow(1-float64(sh.distance)/Outskirts, 1.3)
	case sh.Beyond:
		light = 0.5
	}
	return darker(color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, light)
}

// darker is a tint with a share of its light. Shade is cool, so blue fades least.
func darker(tint color.NRGBA, light float64) color.NRGBA {
	tint.R = uint8(float64(tint.R) * light)
	tint.G = uint8(float64(tint.G) * math.Pow(light, 0.93))
	tint.B = uint8(float64(tint.B) * math.Pow(light, 0.75))
	return tint
}

func (st *stack) add(art Art, height float64) {
	st.Parts = append(st.Parts, Part{Sprite: st.Sprite(art), Height: height, Tint: st.tint, Role: st.role})
}

// tinted adds some parts with another tint.
func (st *stack) tinted(tint color.NRGBA, add func()) {
	was := st.tint
	st.tint = tint
	add()
	st.tint = was
}

func (st *stack) variant() int { return dieFor(st.hex, 1, variants) }

// piece is one of a kind, in this hex's variant.
func (st *stack) piece(kind prop.Kind, paint color.RGBA) prop.Piece {
	return prop.Piece{Kind: kind, Color: paint, Variant: int8(st.variant())}
}

func (st *stack) neighbor(side int) shape { return st.shape(st.beside(st.hex, side)) }

// addAlong puts a piece along each hexside whose neighbour passes a test.
func (st *stack) addAlong(piece prop.Piece, height float64, test func(shape) bool) {
	for _, side := range [...]int{back, backLeft, backRight, frontLeft, frontRight, front} {
		if test(st.neighbor(side)) {
			piece.Side = int8(side)
			st.add(piece, height)
		}
	}
}

func (st *stack) addGround() {
	here := st.here
	height := st.Ground - float64(here.Level-here.ground)*prop.Level
	st.addCliff(height)
	if here.Terrain == maps.Stands {
		return
	}
	tint := st.tint
	_, roofed := here.Ceiling(here.ground)
	switch {
	case here.Terrain == maps.Pit:
		tint = darker(tint, 0.3)
	case here.Impassable, here.onDeck():
		tint = darker(tint, 0.6)
	case roofed:
		tint = darker(tint, 0.9)
	}
	st.tinted(tint, func() {
		ground, level := terrain.GroundOf(st.board.Sheet, here.Cell)
		if roofed && ground == sprites.Concrete {
			ground = sprites.Pavement
		}
		st.add(tile{ground: ground, level: level, variant: st.variant()}, height)
		st.addMarkings(height)
	})
	if here.mass() == here.ground {
		st.addShadow(here.ground, height)
	}
	if here.Terrain != maps.Water {
		isLower := func(n shape) bool { return !n.void && n.Level < here.Level }
		st.addAlong(prop.Piece{Kind: prop.Lip, Color: prop.RGB(st.style.brink)}, height, isLower)
	}
	if here.Terrain == maps.Pit {
		st.add(prop.Piece{Kind: prop.HazardRim}, st.Ground)
	}
}

// addCliff goes down from a height to the lowest ground in front.
func (st *stack) addCliff(height float64) {
	levels := maps.Level(0)
	for _, side := range [...]int{frontLeft, front, frontRight} {
		n := st.neighbor(side)
		drop := st.here.ground - n.ground
		if n.Terrain == maps.Water && st.here.Terrain != maps.Water {
			drop++ // for the bank
		}
		if !n.void {
			levels = max(levels, drop)
		}
	}
	course := st.piece(prop.CliffCourse, prop.RGB(st.style.cliff))
	if st.here.Terrain == maps.Water && !st.here.Frozen() || st.here.Falls {
		course = st.piece(prop.WaterfallCourse, prop.RGB(0x4f9fa4))
	}
	for down := levels; down > 0; down-- {
		// The deeper the cleft, the less light.
		st.tinted(darker(st.tint, max(0.45, 1.08-0.08*float64(down))), func() {
			st.add(course, height-float64(down)*prop.Level)
		})
	}
}

// addShadow shades a surface at some level from its higher neighbours.
func (st *stack) addShadow(level maps.Level, height float64) {
	over := func(h maps.Hex) int8 { return int8(max(0, min(prop.LongestShadow, st.shape(h).mass()-level))) }
	ahead := st.beside(st.hex, front)
	shadow := prop.Shadow{
		Front:     over(ahead),
		FrontLeft: over(st.beside(st.hex, frontLeft)),
		Beyond:    over(st.beside(ahead, frontLeft)),
	}
	if shadow.Beyond < 2 {
		shadow.Beyond = 0 // it does not reach
	}
	if shadow != (prop.Shadow{}) {
		st.add(shadow, height)
	}
}

// addMarkings adds what is painted or laid on the ground.
func (st *stack) addMarkings(height float64) {
	here := st.here
	if here.Road != 0 && here.Terrain != maps.Pavement {
		turned := uint(here.Road) << st.turn
		st.add(road{sides: uint8((turned | turned>>hexsides) & uint(maps.AllSides))}, height)
	}
	switch {
	case here.Ramp:
		st.add(feature{Feature: sprites.Ramp}, height)
	case here.Mark == maps.Symbol:
		st.add(feature{Feature: sprites.Symbol}, height)
	case here.Mark == maps.Dragon:
		st.add(feature{Feature: sprites.Dragon}, height)
	case here.Mark == maps.Oil:
		st.add(feature{Feature: sprites.Slick}, height)
	case here.Mark == maps.Launch:
		st.add(feature{Feature: sprites.LaunchPad}, height)
	case here.Falls:
		st.add(feature{Feature: sprites.Falls, variant: st.variant()}, height)
	}
}

// addLitter adds what lies on the ground, too low to hide anything.
func (st *stack) addLitter() {
	here := st.here
	arctic := st.style.trees == prop.Conifers
	switch {
	case here.Terrain == maps.Rough, here.Terrain == maps.Rubble && arctic:
		st.add(st.piece(prop.Stones, prop.RGB(st.style.stone)), st.Ground)
	case here.Terrain == maps.Rubble:
		st.add(st.piece(prop.Rubble, color.RGBA{}), st.Ground)
	case here.Terrain == maps.Wreckage:
		st.add(st.piece(prop.Wreckage, color.RGBA{}), st.Ground)
	case here.Terrain == maps.Girders:
		st.add(st.piece(prop.Girders, color.RGBA{}), st.Ground)
	}
	if here.Mines {
		st.add(prop.Piece{Kind: prop.Mines}, st.Ground)
	}
	for i := range min(here.Limbs, variants) {
		st.add(prop.Piece{Kind: prop.Limb, Variant: i}, st.Ground)
	}
	if here.distance == 0 && terrain.HasBeacon(&st.board, st.hex) {
		st.add(prop.Piece{Kind: prop.Beacon}, st.Ground)
	}
}

func (st *stack) addWoods() {
	const lightTrees, heavyTrees, treeLevels = 2, 5, 2
	if !st.here.Wooded() {
		return
	}
	grove := st.piece(st.style.trees, dimmed(st.style.leaves, 1.08))
	grove.Size = lightTrees
	if st.here.Terrain == maps.HeavyWoods {
		grove.Color = dimmed(st.style.leaves, 0.8)
		grove.Size = heavyTrees
	}
	st.add(grove, st.Ground)
	st.Crown = st.Ground + treeLevels*prop.Level
}

func (st *stack) addFireAndSmoke() {
	if st.here.Fire {
		st.add(billow{Feature: sprites.Fire, variant: st.variant()}, st.Surface+0.7)
	}
	if st.here.Smoke {
		st.add(billow{Feature: sprites.Smoke, variant: st.variant()}, st.Surface+1.2)
	}
}
