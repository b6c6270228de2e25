package sprites

import (
	"image"
	"math"

	"mechduel/sprites/model"
	"mechduel/sprites/prop"
	"mechduel/sprites/solid"
)

// facing turns a model to a heading, in radians clockwise from north. North is away from the viewer.
func facing(m solid.Mesh, heading float64) solid.Mesh { return m.Turned(math.Pi - heading) }

// PortraitTurn is how far a portrait is usually turned from facing the viewer, in radians.
const PortraitTurn = 0.55

// Portrait draws a 'Mech from a little above, filling a size x size image.
func Portrait(b model.Build, paint model.Paint, pose model.Pose, heading float64, size int) *image.RGBA {
	mesh := facing(model.Unit(b, paint, pose), heading)
	// A light 'Mech fills less, so that it looks lighter.
	camera := solid.Camera{Pitch: 0.24, Size: max(1, size)}
	if b.Frame != model.Walker && b.Frame != model.LoneSuit {
		camera.Pitch = 0.42 // a low unit shows little from its own level
	}
	return camera.Framing(mesh, 0.84+0.12*b.Bulk()).Render(mesh)
}

// Where a miniature's feet are in its image, as shares of the image's side.
const (
	MiniatureFeetX = 0.4
	MiniatureFeetY = 0.62
)

// Miniature draws a 'Mech and its shadow as they stand on a table, on a size x size image.
// Every 'Mech is drawn to one scale.
func Miniature(b model.Build, paint model.Paint, pose model.Pose, heading float64, size int) *image.RGBA {
	const unitsAcross = 24
	side := float64(max(1, size))
	camera := solid.Camera{
		Pitch:        prop.Pitch,
		Size:         max(1, size),
		Scale:        side / unitsAcross,
		OriginX:      MiniatureFeetX * side,
		OriginY:      MiniatureFeetY * side,
		GroundShadow: pose.Stance != model.Jumping,
	}
	return camera.Render(facing(model.Unit(b, paint, pose), heading))
}
