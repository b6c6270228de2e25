package prop

import (
	"image/color"
	"math"
	"math/rand/v2"

	"mechduel/sprites/solid"
)

// builder models one piece. Its chance is seeded by the piece, so that a piece always looks the same.
type builder struct {
	Piece
	mesh   solid.Mesh
	chance *rand.Rand
}

// RGB is the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func paint(hex uint32) solid.Material { return solid.Material{Color: RGB(hex)} }

func light(hex uint32) solid.Material { return solid.Material{Color: RGB(hex), Glows: true} }

var (
	darkSteel = paint(0x3a404d)
	steel     = paint(0x9aa3b4)
	rust      = paint(0x8a5230)
	warning   = paint(0xf0a820)
	tar       = paint(0x1c1e24)
	lamplight = light(0xffd98a)
)

// shaded is a material made brighter or darker by a factor.
func shaded(m solid.Material, factor float64) solid.Material {
	scale := func(level uint8) uint8 { return uint8(min(255, float64(level)*factor)) }
	m.Color = color.RGBA{R: scale(m.Color.R), G: scale(m.Color.G), B: scale(m.Color.B), A: 0xff}
	return m
}

// own is the piece's own colour, made brighter or darker by a factor.
func (b *builder) own(factor float64) solid.Material {
	return shaded(solid.Material{Color: b.Color}, factor)
}

func (b *builder) between(low, high float64) float64 { return low + (high-low)*b.chance.Float64() }

func (b *builder) oneOf(choices ...solid.Material) solid.Material {
	return choices[b.chance.IntN(len(choices))]
}

// height is that of the piece's Size in levels.
func (b *builder) height() float64 { return float64(b.Size) * Level }

// spots spreads some points evenly over the ground, within a reach of the middle.
func (b *builder) spots(count int, reach float64) []solid.Vec {
	const goldenAngle = 2.39996
	start := b.between(0, 2*math.Pi)
	spots := make([]solid.Vec, count)
	for i := range spots {
		sin, cos := math.Sincos(start + float64(i)*goldenAngle)
		spots[i] = solid.V(cos, 0, sin).Mul(reach * math.Sqrt((float64(i)+0.5)/(float64(count)-0.5)))
	}
	return spots
}

// put adds a mesh at a spot, turned any way.
func (b *builder) put(at solid.Vec, m solid.Mesh) {
	b.mesh.Add(m.Turned(b.between(0, 2*math.Pi)).Moved(at))
}

func tier(height, radius float64) solid.Tier { return solid.Tier{Height: height, Radius: radius} }

func lathed(sides int, material solid.Material, tiers ...solid.Tier) (m solid.Mesh) {
	m.Lathe(sides, material, tiers...)
	return m
}

// block is a box that stands on the origin.
func block(width, height, depth float64, material solid.Material) (m solid.Mesh) {
	m.Box(solid.Vec{}, solid.V(width, height, depth), material)
	return m
}

// drum is a closed upright cylinder that stands on the origin.
func drum(height, radius float64, material solid.Material) solid.Mesh {
	return lathed(10, material, tier(0, radius), tier(height, radius), tier(height, 0))
}

// rod is a bar between two points.
func rod(from, to solid.Vec, thickness float64, material solid.Material) (m solid.Mesh) {
	ends := []solid.Section{
		{At: from, Width: thickness, Height: thickness},
		{At: to, Width: thickness, Height: thickness},
	}
	m.Loft(solid.Loft{Sections: ends, Chamfer: 0.2, Material: material})
	return m
}

// overlap makes what joins its neighbours a little too large, so that no seam shows.
const overlap = 0.025

// band adds the sides of a whole hex between two heights.
func (b *builder) band(low, high float64, material solid.Material) {
	b.mesh.Lathe(6, material, tier(low-overlap, 1+overlap), tier(high, 1+overlap))
}

// alongSide adds a mesh that was made along X, facing the viewer, to a hexside, facing out.
func (b *builder) alongSide(side int8, m solid.Mesh) {
	const nearest = 3
	b.mesh.Add(m.Moved(solid.V(0, 0, apothem)).Turned(float64(nearest-side) * math.Pi / 3))
}

// onFronts adds something to each of the three hexsides that the viewer sees.
func (b *builder) onFronts(build func(face *solid.Mesh)) {
	for _, side := range []int8{2, 3, 4} {
		var face solid.Mesh
		build(&face)
		b.alongSide(side, face.Moved(solid.V(0, 0, overlap)))
	}
}

// panel adds a thin plate to a face, given the middle of its lower edge.
func panel(face *solid.Mesh, x, y, width, height float64, material solid.Material) {
	face.Box(solid.V(x, y, 0), solid.V(width, height, 0.02), material)
}
