package model

import (
	"math"
	"slices"

	"mechduel/sprites/solid"
)

// Each weapon is made pointing along Z, with the origin where it leaves whatever holds it.

// How much of a barrel shows.
const (
	recessed   = 0.3
	protruding = 1.0
)

// tubes is how many a launcher of its size would have.
func (g Gun) tubes() int {
	if g.Kind == SRM {
		return 2 + 2*max(1, min(2, g.Size))
	}
	return 5 * max(1, min(4, g.Size))
}

// tubeGrid is how a launcher's tubes are laid out.
func (g Gun) tubeGrid() (across, down int) {
	across = int(math.Ceil(math.Sqrt(float64(g.tubes()))))
	return across, (g.tubes() + across - 1) / across
}

// breadth is the room that a weapon takes across its muzzle.
func (g Gun) breadth() float64 {
	size := float64(max(1, min(10, g.Size)))
	switch g.Kind {
	case LRM, SRM:
		across, _ := g.tubeGrid()
		return 0.35 + 0.28*float64(across)
	case Cannon, Gauss:
		return 0.45 + 0.075*size
	case PPC:
		return 0.78
	default:
		return 0.28 + 0.15*size
	}
}

func (g Gun) barrelLength() float64 {
	switch {
	case g.Kind == Gauss:
		return 3.2
	case g.Kind == Cannon && g.Size >= 8:
		return 1.5
	case g.Kind == Cannon, g.Kind == PPC:
		return 2.3
	}
	return 0.65 * float64(max(1, min(3, g.Size)))
}

// muzzles is the colour that each kind shows at the end of its barrel.
var muzzles = map[GunKind]finish{
	Laser: greenGlow, PPC: blueGlow, Cannon: bore, Gauss: blueGlow, MachineGun: bore, Flamer: amberGlow,
}

// gun is a barrel, of which some share shows, or the face of a launcher.
func (m modeller) gun(g Gun, shown float64) solid.Mesh {
	if g.isLauncher() {
		return m.launcherFace(g)
	}
	along := func(z float64) solid.Vec { return solid.V(0, 0, z) }
	breadth := g.breadth()
	// A chassis that is known by long, thin guns does not stretch a heavy one out of its picture.
	const longestStretched = 5
	length := shown * min(g.barrelLength()*m.chassis.Barrel, max(g.barrelLength(), longestStretched))
	var mesh solid.Mesh
	m.rod(&mesh, darkMetal, along(-0.5), along(0.25*length), breadth)
	m.rod(&mesh, steel, along(0), along(length), 0.72*breadth)
	m.rod(&mesh, darkMetal, along(length-0.3*breadth), along(length+0.1), 0.95*breadth)
	m.rod(&mesh, muzzles[g.Kind], along(length), along(length+0.13), 0.58*breadth)
	return mesh
}

func (m modeller) launcherFace(g Gun) solid.Mesh {
	side := g.breadth()
	across, down := g.tubeGrid()
	var mesh solid.Mesh
	m.add(&mesh, bore, 0.12, joint(solid.V(0, 0, -0.5), side, side), joint(solid.V(0, 0, 0.08), side, side))
	for i := range g.tubes() {
		x := (float64(i%across)+0.5)/float64(across) - 0.5
		y := (float64(i/across)+0.5)/float64(down) - 0.5
		root := solid.V(0.86*side*x, 0.86*side*y, 0.05)
		m.add(&mesh, bone, solid.Round, joint(root, 0.22, 0.22), joint(root.Add(solid.V(0, 0, 0.16)), 0.1, 0.1))
	}
	return mesh
}

// mostStacked is how many weapons stand one over another before a second column begins.
const mostStacked = 3

// stackHeight is that of a battery's tallest column.
func stackHeight(guns []Gun) float64 {
	height := 0.0
	for _, g := range guns[:min(mostStacked, len(guns))] {
		height += g.breadth()
	}
	return height
}

// battery is some weapons, one over another about the origin.
func (m modeller) battery(guns []Gun, shown float64) solid.Mesh {
	var mesh solid.Mesh
	x := 0.0
	for column := range slices.Chunk(guns, mostStacked) {
		top := stackHeight(column) / 2
		for _, g := range column {
			mesh.Add(m.gun(g, shown).Moved(solid.V(x, top-g.breadth()/2, 0)))
			top -= g.breadth()
		}
		x -= column[0].breadth()
	}
	return mesh
}

// housed is a weapon in a box of its own, which reaches some way back.
func (m modeller) housed(g Gun, depth, chamfer float64) solid.Mesh {
	side := g.breadth() + 0.26
	mesh := m.gun(g, protruding)
	m.add(&mesh, trimPaint, chamfer,
		joint(solid.V(0, 0, -depth), 0.75*side, 0.75*side),
		joint(solid.V(0, 0, -0.8*depth), side, side),
		joint(solid.Vec{}, side, side))
	return mesh
}

// hunch is a weapon in a box that takes the place of a whole shoulder.
func (m modeller) hunch(g Gun) solid.Mesh {
	const side, depth = 2.4, 3.2
	mesh := m.gun(g, recessed).Scaled(1.7 / g.breadth())
	m.add(&mesh, trimPaint, 0.16,
		joint(solid.V(0, 0, -depth), 0.8*side, 0.8*side),
		joint(solid.V(0, 0, -0.8*depth), side, side),
		joint(solid.V(0, 0, -0.2), side, side),
		joint(solid.Vec{}, 0.9*side, 0.9*side))
	return mesh
}
