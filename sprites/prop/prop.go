// Package prop is the solid scenery of a tilted map: cliffs, trees, buildings and the rest, as pieces that stack.
//
// A piece is modelled about the middle of a flat-topped hex whose radius is 1. Hexsides count clockwise from the
// one that is farthest from the viewer.
package prop

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"mechduel/sprites/solid"
)

// Pitch is how far the viewer looks down, in radians.
const Pitch = 0.8

// Level is the height of one of the map's levels.
const Level = 0.7

// apothem is the distance from a hex's middle to a side.
const apothem = 0.8660254

// Kind is what a piece is.
type Kind uint8

// Piece is one thing to draw. Each kind uses only some of the fields.
type Piece struct {
	Kind  Kind
	Color color.RGBA
	// Variant picks one of many like it, and Size is a count or a height in levels.
	Variant, Size int8
	// Side is the hexside that it runs along.
	Side int8
}

// finish is how a kind of piece meets what is round it.
type finish uint8

const (
	// joined pieces fit edge to edge.
	joined finish = iota
	// outlined pieces stand out from their ground, and shadowed ones cast a shadow on it too.
	outlined
	shadowed
)

// The kinds. A course is one level's height of something's sides, to be stacked under its top.
const (
	CliffCourse Kind = iota
	WaterfallCourse
	Lip
	Stones
	Boulders
	Crag
	Broadleaves
	Palms
	Conifers

	WindowCourse
	Roof
	Parapet
	NeonParapet
	BrickCourse
	RibbedCourse
	Slab
	Vault
	Rubble

	DeckEdge
	Railing
	Pier
	Machine
	Tank
	Sphere
	Crates
	Girders
	Wreckage
	LiftFrame
	HazardRim

	WallCourse
	WallCap
	WallPlate
	PylonCourse
	PylonCap
	PylonSocket
	Barrier
	Seats
	Beacon
	Mines
	Limb
	Shards

	// Kinds is how many there are.
	Kinds
)

var kit = [Kinds]struct {
	build  func(*builder)
	finish finish
}{
	CliffCourse:     {(*builder).cliffCourse, joined},
	WaterfallCourse: {(*builder).waterfallCourse, joined},
	Lip:             {(*builder).lip, joined},
	Stones:          {(*builder).stones, shadowed},
	Boulders:        {(*builder).boulders, shadowed},
	Crag:            {(*builder).crag, joined},
	Broadleaves:     {(*builder).broadleaves, shadowed},
	Palms:           {(*builder).palms, shadowed},
	Conifers:        {(*builder).conifers, shadowed},
	WindowCourse:    {(*builder).windowCourse, joined},
	Roof:            {(*builder).roof, joined},
	Parapet:         {(*builder).parapet, joined},
	NeonParapet:     {(*builder).neonParapet, joined},
	BrickCourse:     {(*builder).brickCourse, joined},
	RibbedCourse:    {(*builder).ribbedCourse, joined},
	Slab:            {(*builder).slab, joined},
	Vault:           {(*builder).vault, joined},
	Rubble:          {(*builder).rubble, shadowed},
	DeckEdge:        {(*builder).deckEdge, joined},
	Railing:         {(*builder).railing, joined},
	Pier:            {(*builder).pier, outlined},
	Machine:         {(*builder).machine, shadowed},
	Tank:            {(*builder).tank, shadowed},
	Sphere:          {(*builder).sphere, shadowed},
	Crates:          {(*builder).crates, shadowed},
	Girders:         {(*builder).girders, shadowed},
	Wreckage:        {(*builder).wreckage, shadowed},
	LiftFrame:       {(*builder).liftFrame, outlined},
	HazardRim:       {(*builder).hazardRim, joined},
	WallCourse:      {(*builder).wallCourse, joined},
	WallCap:         {(*builder).wallCap, joined},
	WallPlate:       {(*builder).wallPlate, joined},
	PylonCourse:     {(*builder).pylonCourse, joined},
	PylonCap:        {(*builder).pylonCap, joined},
	PylonSocket:     {(*builder).pylonSocket, outlined},
	Barrier:         {(*builder).barrier, joined},
	Seats:           {(*builder).seats, joined},
	Beacon:          {(*builder).beacon, shadowed},
	Mines:           {(*builder).mines, outlined},
	Limb:            {(*builder).limb, shadowed},
	Shards:          {(*builder).shards, shadowed},
}

// Box is the part of the screen that a picture covers, from the point that it stands on, in hex radii.
type Box struct{ Left, Top, Width, Height float64 }

// Grain is how many steps of a box make a hex radius. At a multiple of it, a picture is a whole number of pixels.
const Grain = 4

// Pixels is the size of the box's picture, for hexes of some radius.
func (b Box) Pixels(radius int) image.Point {
	return image.Pt(int(math.Round(b.Width*float64(radius))), int(math.Round(b.Height*float64(radius))))
}

func (p Piece) model() (solid.Mesh, solid.Camera) {
	b := builder{Piece: p, chance: rand.New(rand.NewPCG(uint64(p.Kind), uint64(p.Variant)))}
	kit[p.Kind].build(&b)
	finish := kit[p.Kind].finish
	return b.mesh, solid.Camera{Pitch: Pitch, Seamless: finish == joined, GroundShadow: finish == shadowed}
}

// Box is what the piece's picture covers.
func (p Piece) Box() Box { return boxOf(p.model()) }

func boxOf(mesh solid.Mesh, camera solid.Camera) Box {
	const margin = 0.05
	low, high := camera.Reach(mesh)
	left := math.Floor((low.X-margin)*Grain) / Grain
	top := math.Floor((low.Y-margin)*Grain) / Grain
	right := math.Ceil((high.X+margin)*Grain) / Grain
	bottom := math.Ceil((high.Y+margin)*Grain) / Grain
	return Box{Left: left, Top: top, Width: right - left, Height: bottom - top}
}

// Paint draws the piece to fill its box, for hexes of some radius in pixels.
func (p Piece) Paint(radius int) *image.RGBA {
	mesh, camera := p.model()
	box := boxOf(mesh, camera)
	size := box.Pixels(radius)
	camera.Size = size.X
	camera.Height = size.Y
	camera.Scale = float64(radius)
	camera.OriginX = -box.Left * camera.Scale
	camera.OriginY = -box.Top * camera.Scale
	return camera.Render(mesh)
}
