package model

import (
	"math"

	"mechduel/sprites/solid"
)

// formation is where each figure of a body of troops stands. The last are the first to fall.
var formation = []solid.Vec{
	{Z: 0.2}, {X: 1.5, Z: 1}, {X: -1.5, Z: 1}, {X: 1.3, Z: -1.2}, {X: -1.3, Z: -1.2}, {Z: 2}, {Z: -1.9},
}

// MostFigures is how many a body of troops can be drawn with.
const MostFigures = 7

// troops is a platoon or a squad. Once it is wiped out, a few of its figures lie where they fell.
func (m modeller) troops() (mesh solid.Mesh) {
	figure := m.trooper()
	count := max(1, min(MostFigures, m.Figures)-int(m.pose.Marks.Casualties))
	if m.pose.Fallen {
		figure = figure.Tipped(0.48 * math.Pi).Moved(solid.V(0, 0.35, -1))
		count = min(3, m.Figures)
	}
	for i, place := range formation[:count] {
		mesh.Add(figure.Turned(scatter(i+1) - 0.5).Moved(place))
	}
	return mesh
}

func (m modeller) trooper() solid.Mesh {
	girth := 1.0
	visor := bone
	if m.Frame == ArmoredSquad {
		girth = 1.45
		visor = blueGlow
	}
	var limbs solid.Mesh
	m.rod(&limbs, darkMetal, solid.V(0.2*girth, 0, 0), solid.V(0.17*girth, 1.2, 0), 0.32*girth)
	m.rod(&limbs, mainPaint, solid.V(0.46*girth, 2, 0), solid.V(0.3*girth, 1.55, 0.5), 0.26*girth)
	mesh := paired(limbs)
	m.add(&mesh, mainPaint, 0.25, joint(solid.V(0, 1.1, 0), 0.65*girth, 0.45*girth),
		joint(solid.V(0, 2.15, 0), 0.9*girth, 0.55*girth))
	m.rod(&mesh, visor, solid.V(0, 2.15, 0.06), solid.V(0, 2.45, 0.06), 0.42*girth)
	m.add(&mesh, trimPaint, solid.Round, joint(solid.V(0, 2.42, 0), 0.62*girth, 0.62*girth),
		joint(solid.V(0, 2.75, 0), 0.36*girth, 0.36*girth))
	m.rod(&mesh, bore, solid.V(-0.2, 1.6, 0.1), solid.V(-0.1, 1.7, 1.35), 0.17*girth)
	if m.Jets {
		mesh.Box(solid.V(0, 1.3, -0.45*girth), solid.V(0.7*girth, 0.95, 0.35*girth), m.paint.material(steel))
	}
	if m.Frame == MountedTroops {
		for _, z := range []float64{-0.6, 0.8} {
			m.rod(&mesh, bore, solid.V(-0.16, 0.42, z), solid.V(0.16, 0.42, z), 0.85)
		}
		mesh.Add(m.lengthwise(trimPaint, 0.2, slab(-0.7, 0.4, 0.7, 1), slab(0.8, 0.4, 0.6, 1.3)))
	}
	return mesh.Scaled(math.Sqrt(girth))
}

// loneSuit is an industrial exoskeleton: a cage round its wearer, with a tool on each arm.
func (m modeller) loneSuit() solid.Mesh {
	girth := 0.8 + 0.08*float64(m.Plating)
	leg := func(stride float64) (mesh solid.Mesh) {
		hip, knee, ankle := solid.V(0.6, 3.1, 0), solid.V(0.8, 1.75, 0.4), solid.V(0.8, 0.35, -0.1)
		m.armored(&mesh, mainPaint, hip, knee, 0.5*girth, 0.7*girth, 0.5*girth)
		m.armored(&mesh, trimPaint, knee, ankle, 0.5*girth, 0.65*girth, 0.45*girth)
		m.hinge(&mesh, knee, 0.8*girth, 0.55)
		mesh.Box(solid.V(0.8, 0, 0.2), solid.V(0.8*girth, 0.35, 1.4), m.paint.material(darkMetal))
		return mesh.Swung(hip, -0.35*stride)
	}
	mesh := leg(m.pose.Stride)
	mesh.Add(leg(-m.pose.Stride).Mirrored())
	m.add(&mesh, mainPaint, 0.22, joint(solid.V(0, 2.9, 0), 1.2*girth, 0.9*girth),
		joint(solid.V(0, 4.4, 0), 2*girth, 1.3*girth), joint(solid.V(0, 4.9, -0.1), 1.7*girth, 1.1*girth))
	mesh.Box(solid.V(0, 3.4, -0.9*girth), solid.V(1.3, 1.7, 0.7), m.paint.material(darkMetal))
	m.rod(&mesh, bone, solid.V(0, 4.9, 0.15), solid.V(0, 5.55, 0.15), 0.62)
	var cage solid.Mesh
	m.rod(&cage, trimPaint, solid.V(0.55, 4.7, 0.65), solid.V(0.45, 5.9, 0.4), 0.17)
	m.rod(&cage, trimPaint, solid.V(0.45, 5.9, 0.45), solid.V(0.55, 4.9, -0.7), 0.17)
	mesh.Add(paired(cage))
	mesh.Box(solid.V(0, 5.85, 0.4), solid.V(1, 0.22, 0.3), m.paint.material(amberGlow))
	mesh.Add(m.toolArm(LeftArm, girth))
	mesh.Add(m.toolArm(RightArm, girth).Mirrored())
	mesh.Add(m.gunRow(m.gunsIn(Center), protruding).Moved(solid.V(0.95*girth, 5.2, 0.4)))
	if m.pose.Fallen {
		return mesh.Tipped(0.47 * math.Pi).Moved(solid.V(0, 0.9, -2.8))
	}
	return mesh
}

func (m modeller) toolArm(place Place, girth float64) (mesh solid.Mesh) {
	shoulder, elbow := solid.V(1.15*girth, 4.5, 0), solid.V(1.25*girth+0.35, 3.4, 0.1)
	wrist := elbow.Add(solid.V(0, 0, 1.2))
	m.hinge(&mesh, shoulder, 0.8, 0.9)
	m.rod(&mesh, steel, shoulder, elbow, 0.45)
	m.armored(&mesh, mainPaint, elbow, wrist, 0.55, 0.8, 0.6)
	for _, g := range m.gunsIn(place) {
		mesh.Add(m.tool(g.Kind).Moved(wrist))
	}
	return mesh.Swung(shoulder, swings[m.pose.Stance].rightArm/2)
}

// tool points along Z from the origin.
func (m modeller) tool(kind GunKind) (mesh solid.Mesh) {
	along := func(z float64) solid.Vec { return solid.V(0, 0, z) }
	switch kind {
	case Drill:
		m.add(&mesh, steel, solid.Round, joint(along(0), 0.9, 0.9), joint(along(1.9), 0.08, 0.08))
	case Saw:
		m.rod(&mesh, steel, solid.V(-0.06, 0, 0.75), solid.V(0.06, 0, 0.75), 1.8)
		m.hinge(&mesh, along(0.75), 0.4, 0.5)
	case Ram:
		m.rod(&mesh, steel, along(0), along(0.8), 0.4)
		m.add(&mesh, trimPaint, 0.15, joint(along(0.8), 1.1, 1.1), joint(along(1.4), 1.2, 1.2))
	default:
		for _, up := range []float64{-1, 1} {
			m.rod(&mesh, steel, along(0), solid.V(0, 0.5*up, 0.6), 0.28)
			m.rod(&mesh, steel, solid.V(0, 0.5*up, 0.6), solid.V(0, 0.12*up, 1.25), 0.24)
		}
	}
	return mesh
}
