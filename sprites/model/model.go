package model

import (
	"math"

	"mechduel/sprites/solid"
)

// Pose is how a 'Mech stands, and what is left of it.
type Pose struct {
	// Twist turns the torso to its left, in radians.
	Twist float64
	// Stride runs from -1, with the right foot forward, to 1, with the left.
	Stride float64
	Stance Stance
	Lost   Limbs
	Marks  Marks
	// Fallen lays it on its front.
	Fallen bool
}

// Stance is what a 'Mech is in the middle of.
type Stance uint8

// The stances. A 'Mech recoils from its own fire and from a hit alike.
const (
	Standing Stance = iota
	Recoiling
	Punching
	Kicking
	Jumping
)

// swings is how far each stance tips the torso and each limb backward from its joint, in radians.
var swings = [...]struct{ torso, leftArm, rightArm, leftLeg, rightLeg float64 }{
	Recoiling: {torso: -0.2, leftArm: -0.1, rightArm: -0.1},
	Punching:  {torso: 0.22, leftArm: 0.5, rightArm: -1.1},
	Kicking:   {torso: -0.25, leftArm: -0.4, rightArm: 0.5, rightLeg: -1.2},
	Jumping:   {torso: 0.12, leftArm: 0.2, rightArm: 0.2, leftLeg: -0.35, rightLeg: 0.55},
}

// Marks is the wear on each part.
type Marks struct {
	Torso, LeftArm, RightArm, LeftLeg, RightLeg Wear
	// Casualties is how many of its figures a body of troops has lost. Topless is for a turret or rotor that is gone.
	Casualties uint8
	Topless    bool
}

// Limbs is some of a 'Mech's. A quad's front legs count as its arms.
type Limbs struct{ LeftArm, RightArm, LeftLeg, RightLeg bool }

// modeller makes one 'Mech. Each limb is made as a left one, and mirrored for the right.
type modeller struct {
	Build
	chassis chassis
	torso   torso
	paint   Paint
	pose    Pose
}

func newModeller(b Build, paint Paint, pose Pose) modeller {
	c := chassisOf(b)
	return modeller{Build: b, chassis: c, torso: theKit().Torso[c.Torso], paint: paint, pose: pose}
}

// Unit is a whole unit, of whatever frame.
func Unit(b Build, paint Paint, pose Pose) solid.Mesh {
	m := modeller{Build: b, paint: paint, pose: pose, chassis: chassis{Barrel: 1.15, Leg: 0.4}}
	var mesh solid.Mesh
	switch b.Frame {
	case Walker:
		return Mech(b, paint, pose)
	case Tracks, Wheels, Skirt:
		mesh = m.groundVehicle()
	case Rotors:
		mesh = m.rotorcraft()
	case Bunker:
		mesh = m.bunker()
	case LoneSuit:
		mesh = m.loneSuit()
	default:
		mesh = m.troops()
	}
	return m.worn(m.patterned(mesh), pose.Marks.Torso)
}

// Mech is a whole 'Mech.
func Mech(b Build, paint Paint, pose Pose) solid.Mesh {
	whole := Legs(b, paint, pose)
	whole.Add(Torso(b, paint, pose))
	if !pose.Fallen {
		return whole
	}
	tilt := 0.46 * math.Pi
	if b.Quad {
		tilt = 0.12 * math.Pi
	}
	whole = whole.Tipped(tilt)
	low, high := whole.Bounds()
	middle := low.Lerp(high, 0.5)
	return whole.Moved(solid.V(0, -low.Y, -middle.Z))
}

// Legs is a 'Mech up to its waist.
func Legs(b Build, paint Paint, pose Pose) solid.Mesh {
	m := newModeller(b, paint, pose)
	return m.patterned(m.legs()).Scaled(m.scale())
}

// Torso is a 'Mech from its waist up, in its place over the legs.
func Torso(b Build, paint Paint, pose Pose) solid.Mesh {
	m := newModeller(b, paint, pose)
	waist := solid.V(0, m.waistHeight(), 0)
	body := m.patterned(m.upperBody().Moved(waist))
	return body.Swung(waist, swings[pose.Stance].torso).Turned(pose.Twist).Scaled(m.scale())
}

// scale grows more slowly than the tonnage's cube root, so that a light 'Mech still reads beside an assault one.
func (m modeller) scale() float64 { return math.Pow(float64(max(20, min(100, m.Tons)))/55, 0.2) }

// onTorso is a place on the torso, given in shares of its size.
func (m modeller) onTorso(p point) solid.Vec { return p.vec().Times(m.chassis.Size.vec()) }

func (m modeller) upperBody() solid.Mesh {
	size := m.chassis.Size.vec()
	body := m.paint.shape(m.torso.Parts, size)
	for _, mark := range m.chassis.Marks {
		body.Add(m.paint.shape(theKit().Mark[mark], size))
	}
	head := m.onTorso(m.torso.Head)
	body.Add(m.paint.shape(theKit().Head[m.chassis.Head], solid.V(1, 1, 1)).Moved(head))
	body.Add(m.battery(m.gunsIn(Head), recessed).Scaled(0.8).Moved(head.Add(solid.V(0.75, 0.3, 0.3))))
	body.Add(m.battery(m.gunsIn(Center), recessed).Moved(m.onTorso(m.torso.Center)))
	body.Add(m.side(LeftTorso, m.chassis.Left))
	body.Add(m.side(RightTorso, m.chassis.Right).Mirrored())
	if m.Jets {
		body.Add(m.paint.shape(theKit().Mark["jets"], size))
	}
	body = m.worn(body, m.pose.Marks.Torso)
	if m.Quad {
		return body
	}
	swing := swings[m.pose.Stance]
	shoulder := m.onTorso(m.torso.Shoulder)
	if !m.pose.Lost.LeftArm {
		body.Add(m.worn(m.arm(LeftArm, m.LeftHand), m.pose.Marks.LeftArm).Swung(shoulder, swing.leftArm))
	}
	if !m.pose.Lost.RightArm {
		body.Add(m.worn(m.arm(RightArm, m.RightHand), m.pose.Marks.RightArm).Swung(shoulder, swing.rightArm).Mirrored())
	}
	return body
}

// The ways to mount a side torso's bulkiest weapon. With none, it is set into the chest with the rest.
const (
	// raisedMount stands it on the shoulder.
	raisedMount = "raised"
	// drumMount does the same, in a round housing.
	drumMount = "drum"
	// hunchMount makes a great box of the whole shoulder.
	hunchMount = "hunch"
	// hipMount slings it low.
	hipMount = "hip"
	// spineMount puts it over the middle of the back.
	spineMount = "spine"
)

// side is the weapons of a side torso.
func (m modeller) side(place Place, mount string) solid.Mesh {
	guns := m.gunsIn(place)
	chest := m.onTorso(m.torso.Chest)
	if mount == "" || len(guns) == 0 || guns[0].Size < 2 && !guns[0].isLauncher() {
		return m.battery(guns, recessed).Moved(chest)
	}
	mesh := m.battery(guns[1:], recessed).Moved(chest.Add(solid.V(0, -0.3, 0)))
	main := guns[0]
	saddle := m.onTorso(m.torso.Saddle)
	switch mount {
	case hipMount:
		mesh.Add(m.housed(main, 2.2, 0.2).Scaled(0.8).Moved(solid.V(chest.X*1.15, 0.3, chest.Z)))
	case hunchMount:
		mesh.Add(m.hunch(main).Moved(saddle.Add(solid.V(0.1, 0.25, 1.5))))
	case drumMount:
		mesh.Add(m.housed(main, 2.6, solid.Round).Scaled(1.15).Moved(saddle.Add(solid.V(0, main.breadth()*0.55, 1.2))))
	case spineMount:
		mesh.Add(m.housed(main, 2.4, 0.2).Moved(solid.V(saddle.X*0.3, m.chassis.Size[1]+main.breadth()*0.6, saddle.Z+1)))
	default:
		mesh.Add(m.housed(main, 2.2, 0.14).Moved(saddle.Add(solid.V(0, main.breadth()*0.55, 1.1))))
	}
	return mesh
}

// joint is a place along a limb, and how thick the limb is there.
func joint(at solid.Vec, width, height float64) solid.Section {
	return solid.Section{At: at, Width: width, Height: height}
}

// add lofts a solid through some sections.
func (m modeller) add(mesh *solid.Mesh, f finish, chamfer float64, sections ...solid.Section) {
	mesh.Loft(solid.Loft{Sections: sections, Chamfer: chamfer, Material: m.paint.material(f)})
}

// rod adds a round bar between two points.
func (m modeller) rod(mesh *solid.Mesh, f finish, from, to solid.Vec, thickness float64) {
	m.add(mesh, f, solid.Round, joint(from, thickness, thickness), joint(to, thickness, thickness))
}

// hinge adds a round pin across a limb.
func (m modeller) hinge(mesh *solid.Mesh, at solid.Vec, length, thickness float64) {
	half := solid.V(length/2, 0, 0)
	m.rod(mesh, darkMetal, at.Sub(half), at.Add(half), thickness)
}

// armored adds a length of limb, which swells a little way along.
func (m modeller) armored(mesh *solid.Mesh, f finish, from, to solid.Vec, start, swell, end float64) {
	const deeper = 1.12
	m.add(mesh, f, 0.22,
		joint(from, start, start*deeper),
		joint(from.Lerp(to, 0.3), swell, swell*deeper),
		joint(to, end, end*deeper))
}
