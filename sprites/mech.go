package sprites

import (
	"image"
	"image/color"
	"math"

	"mechduel/sprites/model"
	"mechduel/sprites/solid"
)

// What decides a 'Mech's looks. Package model explains each.
type (
	Build   = model.Build
	Gun     = model.Gun
	GunKind = model.GunKind
	Place   = model.Place
)

// The kinds of weapon that can be drawn.
const (
	Laser      = model.Laser
	PPC        = model.PPC
	Cannon     = model.Cannon
	Gauss      = model.Gauss
	MachineGun = model.MachineGun
	Flamer     = model.Flamer
	LRM        = model.LRM
	SRM        = model.SRM
	Hatchet    = model.Hatchet
)

// The places a weapon can be mounted.
const (
	Head       = model.Head
	Center     = model.Center
	LeftTorso  = model.LeftTorso
	RightTorso = model.RightTorso
	LeftArm    = model.LeftArm
	RightArm   = model.RightArm
	Leg        = model.Leg
)

// facing turns a model to a heading, in radians clockwise from north. North is away from the viewer.
func facing(m solid.Mesh, heading float64) solid.Mesh { return m.Turned(math.Pi - heading) }

// Portrait draws a 'Mech from a little above, filling a size x size image.
func Portrait(b Build, paint model.Paint, pose model.Pose, heading float64, size int) *image.RGBA {
	mesh := facing(model.Mech(b, paint, pose), heading)
	// A light 'Mech fills less, so that it looks lighter.
	weight := clamp(float64(b.Tons-20) / 80)
	camera := solid.Camera{Pitch: 0.24, Size: max(1, size)}
	return camera.Framing(mesh, 0.84+0.12*weight).Render(mesh)
}

// Where a miniature's feet are in its image, as shares of the image's side.
const (
	MiniatureFeetX = 0.4
	MiniatureFeetY = 0.62
)

// Miniature draws a 'Mech and its shadow as they stand on a table, on a size x size image.
// Every 'Mech is drawn to one scale.
func Miniature(b Build, paint model.Paint, pose model.Pose, heading float64, size int) *image.RGBA {
	const unitsAcross = 24
	side := float64(max(1, size))
	camera := solid.Camera{
		Pitch:        0.8,
		Size:         max(1, size),
		Scale:        side / unitsAcross,
		OriginX:      MiniatureFeetX * side,
		OriginY:      MiniatureFeetY * side,
		GroundShadow: true,
	}
	return camera.Render(facing(model.Mech(b, paint, pose), heading))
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
	return fromAbove(model.Legs(b, model.Trimmed(paint), model.Pose{}), size)
}

// Torso draws the torso, cockpit, arms and guns, to be laid over Legs and twisted about the image centre.
func Torso(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return fromAbove(model.Torso(b, model.Trimmed(paint), model.Pose{Lost: gone.limbs()}), size)
}

// Prone draws a 'Mech lying full length, head north, centred on a size x size image.
func Prone(b Build, paint color.RGBA, gone Missing, size int) *image.RGBA {
	return fromAbove(model.Mech(b, model.Trimmed(paint), model.Pose{Lost: gone.limbs(), Fallen: true}), size)
}

// Wreck draws a burnt-out 'Mech from above, centred on a size x size image.
func Wreck(b Build, size int) *image.RGBA {
	return fromAbove(model.Mech(b, model.Paint{Burnt: true}, model.Pose{Fallen: true}), size)
}
