// Package diorama builds a map in relief: for each hex, the pictures that stack up to show it from a tilt.
//
// Heights are in hex radii above the map's usual level, unless they are levels. Drawing the columns from the far
// side to the near gives the whole scene.
package diorama

import (
	"image/color"

	"mechduel/maps"
	"mechduel/render/terrain"
	"mechduel/sprites/prop"
)

// Role says what becomes of a part when its column is cut away to show what is behind.
type Role uint8

const (
	// Grounded parts stay.
	Grounded Role = iota
	// Standing parts turn to ghosts.
	Standing
	// Footprint parts show only then.
	Footprint
)

// Part is one picture of a column.
type Part struct {
	*Sprite
	Height float64
	Tint   color.NRGBA
	Role   Role
}

// Column is all that shows in a hex.
type Column struct {
	// Parts are in the order to draw them. The first so many are underfoot: the ground, and what is painted on it.
	Parts     []Part
	Underfoot int
	// Ground is the height of the ground or the water, and Surface that of the place to stand that is in view.
	Ground, Surface float64
	// Crown is the top of its standing parts. With none, it is no more than Ground.
	Crown float64
	// Label is a wall's or a pylon's number, and Start the letter of a starting hex.
	Label, Start string
}

// Scene is a board, seen from one side. The zero Scene is ready to be shown a board.
type Scene struct {
	board maps.Board
	view  terrain.View
	// turn is how many hexsides clockwise the map is turned.
	turn  int
	site  *site
	style *style

	shapes  map[maps.Hex]shape
	columns map[maps.Hex]*Column
	sprites map[Art]*Sprite
}

// Show sets what the scene is of, and reports whether that is a change.
func (s *Scene) Show(b *maps.Board, view terrain.View, turn int) (changed bool) {
	if s.view == view && s.turn == turn && s.board.Same(b) {
		return false
	}
	if s.board.Sheet != b.Sheet {
		s.site = survey(b.Sheet)
		s.style = styleOf(b.Sheet)
		s.sprites = map[Art]*Sprite{}
	}
	s.board = *b
	s.view = view
	s.turn = turn
	s.shapes = map[maps.Hex]shape{}
	s.columns = map[maps.Hex]*Column{}
	return true
}

// Height is that of a level.
func (s *Scene) Height(level maps.Level) float64 { return float64(level-s.site.datum) * prop.Level }

// Heights is the least and the most at which anything is drawn.
func (s *Scene) Heights() (lowest, highest float64) {
	return s.Height(s.site.lowest), s.Height(s.site.highest)
}

// Cell is what a hex of the board holds.
func (s *Scene) Cell(h maps.Hex) maps.Cell { return s.board.At(h) }

// Column is what shows in a hex, on the map or off it. It is nil where there is nothing.
func (s *Scene) Column(h maps.Hex) *Column {
	column, known := s.columns[h]
	if !known {
		column = s.build(h)
		s.columns[h] = column
	}
	return column
}

// The hexsides as the viewer sees them.
const (
	back = iota
	backRight
	frontRight
	front
	frontLeft
	backLeft
	hexsides
)

// beside is the hex across a side, as the viewer sees it.
func (s *Scene) beside(h maps.Hex, side int) maps.Hex {
	return h.Neighbor(maps.Facing(side).Turn(-s.turn))
}

// dieFor is a number from 0 up to some faces that is always the same for a hex and a purpose.
func dieFor(h maps.Hex, purpose, faces int) int {
	hash := uint32(h.Col)*0x9e3779b1 + uint32(h.Row)*0x85ebca77 + uint32(purpose)*0xc2b2ae3d
	hash = (hash ^ hash>>15) * 0x2c1b3c6d
	return int(hash>>16) % faces
}
