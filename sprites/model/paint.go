package model

import (
	"image/color"

	"mechduel/sprites/solid"
)

// Pattern is where the trim's colour goes, besides the trim.
type Pattern uint8

// The patterns.
const (
	Plain Pattern = iota
	Halves
	Boots
	Bands
	Splinter
)

// Paint is a 'Mech's two colours and their pattern.
type Paint struct {
	Main, Trim color.RGBA
	Pattern    Pattern
	// Burnt chars all of it, and puts its lights out.
	Burnt bool
}

// Trimmed is a paint of one colour, with an off-white trim.
func Trimmed(main color.RGBA) Paint { return Paint{Main: main, Trim: rgb(0xe6e2d8)} }

// finish is what a part is painted with, as the kit names it.
type finish string

const (
	mainPaint finish = "main"
	trimPaint finish = "trim"
	darkMetal finish = "dark"
	steel     finish = "steel"
	bore      finish = "bore"
	bone      finish = "bone"
	blueGlow  finish = "blue"
	greenGlow finish = "green"
	redGlow   finish = "red"
	amberGlow finish = "amber"
	lampGlow  finish = "lamp"
	concrete  finish = "concrete"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// fixedFinishes are the same on every 'Mech.
var fixedFinishes = map[finish]solid.Material{
	darkMetal: {Color: rgb(0x444a58)},
	steel:     {Color: rgb(0xa9b2c2)},
	bore:      {Color: rgb(0x14161c)},
	concrete:  {Color: rgb(0xa8a79e)},
	bone:      {Color: rgb(0xf1ece0)},
	blueGlow:  {Color: rgb(0x7fe0ff), Glows: true},
	greenGlow: {Color: rgb(0x78ff9a), Glows: true},
	redGlow:   {Color: rgb(0xff4a38), Glows: true},
	amberGlow: {Color: rgb(0xffc94a), Glows: true},
	lampGlow:  {Color: rgb(0xfff6c4), Glows: true},
}

func (p Paint) material(f finish) solid.Material {
	material, isFixed := fixedFinishes[f]
	switch {
	case f == trimPaint:
		material.Color = p.Trim
	case !isFixed:
		material.Color = p.Main
	}
	if p.Burnt {
		char := func(level uint8) uint8 { return 58 + level/5 }
		was := material.Color
		return solid.Material{Color: color.RGBA{R: char(was.R), G: char(was.G), B: char(was.B), A: 0xff}}
	}
	return material
}

// scatter is a fixed number from 0 to 1 for each face of a mesh.
func scatter(face int) float64 {
	hash := uint32(face) * 0x9e3779b1
	hash = (hash ^ hash>>15) * 0x2c1b3c6d
	return float64(hash>>16) / (1 << 16)
}

// patterned lays the pattern over a mesh that is in its place on a standing 'Mech.
func (m modeller) patterned(mesh solid.Mesh) solid.Mesh {
	if m.paint.Pattern == Plain || m.paint.Burnt {
		return mesh
	}
	const bandHeight = 1.5
	return mesh.Repainted(func(face int, middle solid.Vec, material solid.Material) solid.Material {
		var exchanged bool
		switch m.paint.Pattern {
		case Halves:
			exchanged = middle.X > 0.01
		case Boots:
			exchanged = middle.Y < m.hipHeight()/2
		case Bands:
			exchanged = int(middle.Y/bandHeight)%2 == 1 && material.Color == m.paint.Main
		default:
			exchanged = scatter(face) < 0.38
		}
		switch {
		case exchanged && material.Color == m.paint.Main:
			material.Color = m.paint.Trim
		case exchanged && material.Color == m.paint.Trim:
			material.Color = m.paint.Main
		}
		return material
	})
}

// Wear is how badly a part is marked.
type Wear uint8

// A scorched part has lost much of its armor, and a gutted one has been hit inside.
const (
	Fresh Wear = iota
	Scorched
	Gutted
)

// worn blackens some of a mesh's faces. A gutted part has embers too.
func (m modeller) worn(mesh solid.Mesh, wear Wear) solid.Mesh {
	if wear == Fresh || m.paint.Burnt {
		return mesh
	}
	return mesh.Repainted(func(face int, _ solid.Vec, material solid.Material) solid.Material {
		luck := scatter(face + 7919)
		switch {
		case wear == Gutted && luck < 0.035:
			return solid.Material{Color: rgb(0xff7a2a), Glows: true}
		case luck < 0.3*float64(wear):
			char := func(level uint8) uint8 { return 30 + level/4 }
			was := material.Color
			return solid.Material{Color: color.RGBA{R: char(was.R), G: char(was.G), B: char(was.B), A: 0xff}}
		}
		return material
	})
}
