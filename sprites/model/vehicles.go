package model

import (
	"hash/crc32"
	"math"
	"slices"

	"mechduel/sprites/solid"
)

// variety is one of some choices, which the chassis's name settles. Each trait has a choice of its own.
func (m modeller) variety(trait string, choices ...float64) float64 {
	return choices[crc32.ChecksumIEEE([]byte(plainName(m.Chassis)+trait))%uint32(len(choices))]
}

// slab is a section of something that runs from tail to nose, between two heights.
func slab(z, width, bottom, top float64) solid.Section {
	return joint(solid.V(0, (bottom+top)/2, z), width, top-bottom)
}

// lengthwise lofts a solid whose sections all stand upright.
func (m modeller) lengthwise(f finish, chamfer float64, sections ...solid.Section) (mesh solid.Mesh) {
	mesh.Loft(solid.Loft{Sections: sections, Axis: solid.V(0, 0, 1), Chamfer: chamfer, Material: m.paint.material(f)})
	return mesh
}

// paired is a mesh on the left, with its twin on the right.
func paired(left solid.Mesh) solid.Mesh {
	left.Add(left.Mirrored())
	return left
}

// vehicleScale keeps a scout car in sight beside a 100-ton tank.
func (m modeller) vehicleScale() float64 { return math.Pow(float64(max(5, min(120, m.Tons)))/50, 0.17) }

// deck is the height of the top of a ground vehicle's hull.
const deck = 2.15

func (m modeller) groundVehicle() solid.Mesh {
	var mesh solid.Mesh
	switch m.Frame {
	case Wheels:
		mesh = m.wheeledHull()
	case Skirt:
		mesh = m.hoverHull()
	default:
		mesh = m.trackedHull()
	}
	mesh.Add(m.hullFittings())
	if m.Turret {
		mesh.Add(m.gunRow(m.gunsIn(Center), recessed+0.2).Moved(solid.V(0, 1.45, 2.75)))
		mesh.Add(m.turret().Moved(solid.V(0, deck, m.variety("ring", -0.7, -0.3, 0.1))))
	} else {
		mesh.Add(m.casemate())
	}
	return mesh.Scaled(m.vehicleScale())
}

func (m modeller) trackedHull() solid.Mesh {
	mesh := m.lengthwise(mainPaint, 0.1,
		slab(-3, 2.7, 0.8, 1.9), slab(-2.5, 2.9, 0.5, deck), slab(1.6, 2.9, 0.5, deck), slab(3.1, 2.7, 1, 1.35))
	track := m.lengthwise(bore, 0.1,
		slab(-3.1, 1, 0.6, 1.2), slab(-2.4, 1, 0, 1.45), slab(2.2, 1, 0, 1.45), slab(3.1, 1, 0.75, 1.3))
	track.Add(m.lengthwise(trimPaint, 0.12, slab(-2.8, 1.2, 1.2, 1.65), slab(2.2, 1.2, 1.2, 1.7),
		slab(3, 1.2, 1.25, 1.45)))
	const roadWheels = 5
	for i := range roadWheels {
		z := -2 + float64(i)
		m.rod(&track, steel, solid.V(0.3, 0.55, z), solid.V(0.56, 0.55, z), 0.78)
	}
	mesh.Add(paired(track.Moved(solid.V(1.75, 0, 0))))
	return mesh
}

func (m modeller) wheeledHull() solid.Mesh {
	mesh := m.lengthwise(mainPaint, 0.24,
		slab(-2.9, 2.6, 0.9, 2), slab(-2.3, 3.1, 0.55, deck), slab(1.5, 3.1, 0.55, deck), slab(3.1, 2.2, 1, 1.45))
	axles := []float64{-1.7, 1.6}
	if m.Tons >= 25 {
		axles = []float64{-2, -0.4, 1.7}
	}
	var side solid.Mesh
	for _, z := range axles {
		m.rod(&side, bore, solid.V(1.3, 0.72, z), solid.V(2.05, 0.72, z), 1.45)
		m.rod(&side, steel, solid.V(2, 0.72, z), solid.V(2.12, 0.72, z), 0.65)
	}
	side.Add(m.lengthwise(trimPaint, 0.2, slab(-2.7, 0.8, 1.55, 1.75), slab(2.3, 0.8, 1.55, 1.75)).
		Moved(solid.V(1.7, 0, 0)))
	mesh.Add(paired(side))
	return mesh
}

func (m modeller) hoverHull() solid.Mesh {
	mesh := m.lengthwise(darkMetal, solid.Round,
		slab(-3.1, 3.2, 0.15, 0.9), slab(-2.4, 4.4, 0.1, 1), slab(1.8, 4.4, 0.1, 1), slab(3.3, 2.4, 0.15, 0.9))
	mesh.Add(m.lengthwise(trimPaint, 0.2, slab(-2.7, 3.9, 0.9, 1.15), slab(1.7, 3.9, 0.9, 1.15), slab(3, 2.1, 0.9, 1.1)))
	mesh.Add(m.lengthwise(mainPaint, 0.28,
		slab(-2.3, 2.6, 1, 1.9), slab(-1.6, 3.1, 1, deck), slab(1, 2.9, 1, deck), slab(2.9, 1.5, 1, 1.3)))
	var fan solid.Mesh
	m.rod(&fan, trimPaint, solid.V(1.25, 2.05, -3), solid.V(1.25, 2.05, -2.1), 1.45)
	m.rod(&fan, bore, solid.V(1.25, 2.05, -3.05), solid.V(1.25, 2.05, -2.05), 1.1)
	mesh.Add(paired(fan))
	return mesh
}

// hullFittings is the lamps, the engine's grille and the weapons in the sides.
func (m modeller) hullFittings() solid.Mesh {
	var lamp, mesh solid.Mesh
	lamp.Box(solid.V(0.85, 1.45, 2.55), solid.V(0.35, 0.25, 0.3), m.paint.material(lampGlow))
	mesh.Box(solid.V(0, deck-0.1, -1.95), solid.V(1.6, 0.18, 0.7), m.paint.material(darkMetal))
	mesh.Add(paired(lamp))
	flank := func(place Place) solid.Mesh {
		return m.gunRow(m.gunsIn(place), recessed).Scaled(0.7).Turned(math.Pi / 2).Moved(solid.V(1.55, 1.9, 0.3))
	}
	mesh.Add(flank(LeftTorso))
	mesh.Add(flank(RightTorso).Mirrored())
	return mesh
}

// gunRow is some weapons side by side about the origin, with any more in rows above.
func (m modeller) gunRow(guns []Gun, shown float64) (mesh solid.Mesh) {
	const mostAcross, mostShown, widest = 3, 9, 2.7
	y := 0.0
	for row := range slices.Chunk(guns[:min(len(guns), mostShown)], mostAcross) {
		var line solid.Mesh
		x := 0.0
		for _, g := range row {
			piece := m.gun(g, shown)
			if g.isLauncher() {
				piece = m.housed(g, 1.5, 0.12)
			}
			line.Add(piece.Moved(solid.V(x+g.breadth()/2, 0, 0)))
			x += g.breadth() + 0.12
		}
		shrink := min(1, widest/x)
		mesh.Add(line.Moved(solid.V(-x/2, 0, 0)).Scaled(shrink).Moved(solid.V(0, y, -y)))
		y += shrink * row[0].breadth()
	}
	return mesh
}

// turret stands on the origin, turned as the pose has it.
func (m modeller) turret() solid.Mesh {
	var mesh solid.Mesh
	mesh.Lathe(8, m.paint.material(darkMetal), solid.Tier{Radius: 1.05}, solid.Tier{Height: 0.2, Radius: 1.05},
		solid.Tier{Height: 0.2})
	if m.pose.Marks.Topless {
		return mesh
	}
	guns := m.gunsIn(OnTop)
	width := min(2.8, 1.7+0.3*float64(len(guns)))
	tail := m.variety("bustle", -1.1, -1.4, -1.7)
	mesh.Add(m.lengthwise(mainPaint, m.variety("corners", 0.12, 0.22, solid.Round),
		slab(tail, 0.75*width, 0.35, 1.1), slab(-0.6, width, 0.15, 1.35), slab(0.6, width, 0.15, 1.3),
		slab(1.25, 0.7*width, 0.3, 1)))
	m.rod(&mesh, trimPaint, solid.V(0.4, 1.2, -0.4), solid.V(0.4, 1.55, -0.4), 0.8)
	m.rod(&mesh, darkMetal, solid.V(-0.6, 1.2, -0.8), solid.V(-0.6, 2.6, -0.9), 0.09)
	mesh.Add(m.gunRow(guns, protruding).Moved(solid.V(0, 0.75, 1.3)))
	if m.pose.Fallen {
		return mesh.Tipped(0.22).Turned(m.pose.Twist + 0.5).Moved(solid.V(0.3, 0.15, 0))
	}
	return mesh.Turned(m.pose.Twist)
}

// casemate is the raised body of a vehicle with no turret, with its forward weapons.
func (m modeller) casemate() solid.Mesh {
	mesh := m.lengthwise(mainPaint, 0.2, slab(-1.6, 2.2, deck-0.2, 2.9), slab(0.6, 2.4, deck-0.2, 3),
		slab(1.7, 2, 1.7, 2.3))
	m.rod(&mesh, trimPaint, solid.V(0.45, 2.8, -0.6), solid.V(0.45, 3.2, -0.6), 0.8)
	guns := m.gunsIn(Center)
	if len(guns) == 0 {
		mesh.Box(solid.V(0, 2.45, 1.05), solid.V(1.6, 0.35, 0.3), m.paint.material(blueGlow))
	}
	mesh.Add(m.gunRow(guns, protruding).Moved(solid.V(0, 2.5, 1.6)))
	return mesh
}

func (m modeller) rotorcraft() solid.Mesh {
	mesh := m.lengthwise(mainPaint, solid.Round,
		slab(-4, 0.35, 1.75, 2.1), slab(-1.4, 0.8, 1.3, 2.2), slab(-0.6, 1.9, 0.6, 2.5), slab(1.4, 1.9, 0.6, 2.4),
		slab(3, 0.7, 0.8, 1.35))
	mesh.Add(m.lengthwise(blueGlow, solid.Round, slab(1.1, 1.35, 1.6, 2.55), slab(2.55, 0.7, 1.2, 1.75)))
	mesh.Add(m.lengthwise(trimPaint, 0.1, slab(-4.2, 0.18, 2.3, 3.2), slab(-3.3, 0.18, 1.8, 2.1)))
	var side solid.Mesh
	m.rod(&side, darkMetal, solid.V(1.05, 0.12, -1), solid.V(1.05, 0.12, 1.9), 0.22)
	m.rod(&side, darkMetal, solid.V(1.05, 0.12, 0.4), solid.V(0.6, 0.9, 0.4), 0.2)
	side.Box(solid.V(1.35, 1.35, 0.1), solid.V(1.3, 0.2, 0.9), m.paint.material(trimPaint))
	mesh.Add(paired(side))
	mesh.Add(m.gunRow(slices.Concat(m.gunsIn(Center), m.gunsIn(OnTop)), 0.7).Scaled(0.75).Moved(solid.V(0, 0.65, 2.3)))
	m.rod(&mesh, darkMetal, solid.V(0, 2.3, 0.1), solid.V(0, 3.2, 0.1), 0.5)
	if m.pose.Fallen || m.pose.Marks.Topless {
		return mesh.Scaled(m.vehicleScale())
	}
	const blades = 4
	var blade solid.Mesh
	blade.Box(solid.V(0, 0, 1.9), solid.V(0.42, 0.08, 3.6), m.paint.material(steel))
	for i := range blades {
		mesh.Add(blade.Turned(0.5 + 2*math.Pi*float64(i)/blades).Moved(solid.V(0, 3.1, 0.1)))
	}
	return mesh.Scaled(m.vehicleScale())
}

// bunker is a gun emplacement. Its fixed weapons are drawn in its front wall.
func (m modeller) bunker() solid.Mesh {
	height := 0.6 + 1.5*float64(max(1, m.Storeys))
	if m.pose.Fallen {
		height = 1.3
	}
	var mesh solid.Mesh
	mesh.Lathe(6, m.paint.material(concrete), solid.Tier{Radius: 2.9}, solid.Tier{Height: height - 0.6, Radius: 2.35})
	mesh.Lathe(6, m.paint.material(mainPaint), solid.Tier{Height: height - 0.6, Radius: 2.35},
		solid.Tier{Height: height - 0.6, Radius: 2.6}, solid.Tier{Height: height, Radius: 2.4}, solid.Tier{Height: height})
	mesh.Add(m.gunRow(m.gunsIn(Center), 0.6).Moved(solid.V(0, min(1, height-0.9), 2.4)))
	if m.Turret {
		mesh.Add(m.turret().Scaled(1.1).Moved(solid.V(0, height, 0)))
	}
	return mesh
}
