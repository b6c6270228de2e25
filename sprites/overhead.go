package sprites

import (
	"image"
	"image/color"
	"math"

	"mechduel/sprites/model"
	"mechduel/sprites/solid"
)

// The game itself draws with Portrait and Miniature. These views from overhead, and their types, are kept
// for programs that already use them.

// Build is what decides a 'Mech's looks.
type Build struct {
	Chassis                               string
	Tons                                  int
	Quad, Jets, Clan, LeftHand, RightHand bool
	Guns                                  []Gun
}

// Gun is one mounted weapon.
type Gun struct {
	Kind  GunKind
	Place Place
	// Size is the critical slots that it fills, from 1 to 10.
	Size int
}

// GunKind is a family of weapons that look alike.
type GunKind uint8

// The kinds of weapon that can be drawn.
const (
	Laser GunKind = iota
	PPC
	Cannon
	Gauss
	MachineGun
	Flamer
	LRM
	SRM
	Hatchet
)

// Place is where on a 'Mech a weapon is mounted. A quad's front legs count as its arms.
type Place uint8

// The places a weapon can be mounted.
const (
	Head Place = iota
	Center
	LeftTorso
	RightTorso
	LeftArm
	RightArm
	Leg
)

// solid is the build as package model has it, which numbers kinds and places alike.
func (b Build) solid() model.Build {
	converted := model.Build{
		Chassis:   b.Chassis,
		Tons:      b.Tons,
		Quad:      b.Quad,
		Jets:      b.Jets,
		LeftHand:  b.LeftHand,
		RightHand: b.RightHand,
	}
	for _, g := range b.Guns {
		gun := model.Gun{Kind: model.GunKind(g.Kind), Place: model.Place(g.Place), Size: g.Size}
		converted.Guns = append(converted.Guns, gun)
	}
	return converted
}

// Missing lists the arms a 'Mech has lost.
type Missing struct{ LeftArm, RightArm bool }

func (gone Missing) limbs() model.Limbs {
	return model.Limbs{LeftArm: gone.LeftArm, RightArm: gone.RightArm}
}

// fromAbove draws a model from straight overhead, facing north, centred on a size x size image.
func fromAbove(m solid.Mesh, size int) *image.RGBA {
	const unitsAcross = 20
	side := float64(max(1, size))
	camera := solid.Camera{Pitch: math.Pi / 2, Size: max(1, size), Scale: side / unitsAcross}
	camera.OriginX = side / 2
	camera.OriginY = side / 2
	return camera.Render(facing(m, 0))
}

// Legs draws a 'Mech's hips and feet from above, facing north, centred on a size x size image.
func Legs(b Build, paint color.RGBA, size int) *image.RGBA {
	return fromAbove(model.Legs(b.solid(), model.Trimmed(paint), model.Pose{}), size)
}

// Torso draws the torso, cockpit, arms and guns, to be laid over Legs and twisted about the image centre.
func Torso(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return fromAbove(model.Torso(b.solid(), model.Trimmed(paint), model.Pose{Lost: gone.limbs()}), size)
}

// Prone draws a 'Mech lying full length, head north, centred on a size x size image.
func Prone(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return fromAbove(model.Mech(b.solid(), model.Trimmed(paint), model.Pose{Lost: gone.limbs(), Fallen: true}), size)
}

// Wreck draws a burnt-out 'Mech from above, centred on a size x size image.
func Wreck(b Build, size int) *image.RGBA {
	return fromAbove(model.Mech(b.solid(), model.Paint{Burnt: true}, model.Pose{Fallen: true}), size)
}
