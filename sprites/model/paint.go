package model

import (
	"image/color"

	"mechduel/sprites/solid"
)

// Paint is a 'Mech's two colours.
type Paint struct {
	Main, Trim color.RGBA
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
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// fixedFinishes are the same on every 'Mech.
var fixedFinishes = map[finish]solid.Material{
	darkMetal: {Color: rgb(0x444a58)},
	steel:     {Color: rgb(0xa9b2c2)},
	bore:      {Color: rgb(0x14161c)},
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
