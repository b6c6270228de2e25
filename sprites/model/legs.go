package model

import "mechduel/sprites/solid"

// The kinds of leg. With none, they are like a person's.
const (
	birdLegs = "bird"
	fourLegs = "four"
)

func (m modeller) hipHeight() float64 { return 4.9 * m.chassis.Leg }

func (m modeller) waistHeight() float64 {
	if m.Quad {
		return m.hipHeight() - 0.6
	}
	return m.hipHeight() + 0.45
}

func (m modeller) legs() solid.Mesh {
	if m.Quad {
		return m.quadLegs()
	}
	girth := m.chassis.Girth
	hip := solid.V(0.35+0.6*girth, m.hipHeight(), 0)
	leg := m.uprightLeg
	if m.chassis.Legs == birdLegs {
		leg = m.birdLeg
		hip.X += 0.25
	}
	var mesh solid.Mesh
	m.hinge(&mesh, solid.V(0, hip.Y, 0), 2*hip.X, 1.05*girth)
	m.rod(&mesh, darkMetal, solid.V(0, hip.Y, 0), solid.V(0, hip.Y+1, 0), 1.5*girth)
	m.armored(&mesh, trimPaint, solid.V(0, hip.Y+0.35, 0.25), solid.V(0, hip.Y-0.75, 0.3), 0.9*girth, 1.05*girth, 0.5)
	swing := swings[m.pose.Stance]
	if !m.pose.Lost.LeftLeg {
		mesh.Add(m.worn(leg(hip, m.pose.Stride), m.pose.Marks.LeftLeg).Swung(hip, swing.leftLeg))
	}
	if !m.pose.Lost.RightLeg {
		mesh.Add(m.worn(leg(hip, -m.pose.Stride), m.pose.Marks.RightLeg).Swung(hip, swing.rightLeg).Mirrored())
	}
	return mesh
}

// strideLength is how far a foot goes forward or back.
const strideLength = 1.5

func (m modeller) uprightLeg(hip solid.Vec, stride float64) solid.Mesh {
	girth := m.chassis.Girth
	ankle := solid.V(hip.X+0.6, 0.5, stride*strideLength)
	knee := hip.Lerp(ankle, 0.47).Add(solid.V(0.08, 0, 0.35))
	var leg solid.Mesh
	m.armored(&leg, mainPaint, hip.Add(solid.V(0, 0.3, 0)), knee, girth, 1.3*girth, 0.9*girth)
	m.hinge(&leg, knee, 1.1*girth, 0.85*girth)
	m.armored(&leg, mainPaint, knee, ankle, 0.9*girth, 1.4*girth, 1.25*girth)
	kneecap := knee.Add(solid.V(0, 0.35, 0.55*girth))
	m.armored(&leg, trimPaint, kneecap, kneecap.Add(solid.V(0, -0.95, 0.12)), 0.45*girth, 0.65*girth, 0.45*girth)
	leg.Loft(solid.Loft{
		Axis:     solid.V(0, 1, 0),
		Chamfer:  0.22,
		Material: m.paint.material(darkMetal),
		Sections: []solid.Section{
			joint(solid.V(ankle.X, 0, ankle.Z+0.3), 1.5*girth, 1.2+1.2*girth),
			joint(solid.V(ankle.X, 0.3, ankle.Z+0.3), 1.5*girth, 1.2+1.2*girth),
			joint(solid.V(ankle.X, 0.7, ankle.Z), 1.1*girth, 1.3*girth),
		},
	})
	// The build does not say which leg holds a weapon, so each shows one.
	if guns := m.gunsIn(Leg); len(guns) > 0 {
		leg.Add(m.housed(guns[0], 1.2, 0.2).Scaled(0.7).Moved(knee.Add(solid.V(0.8*girth, -0.6, 0.6))))
	}
	return leg
}

// birdLeg bends backward, and stands on toes.
func (m modeller) birdLeg(hip solid.Vec, stride float64) solid.Mesh {
	girth := m.chassis.Girth
	ankle := solid.V(hip.X+0.55, 0.45, 0.1+stride*strideLength)
	hock := hip.Lerp(ankle, 0.5).Add(solid.V(0.15, 0, -1.5))
	var leg solid.Mesh
	m.armored(&leg, mainPaint, hip.Add(solid.V(0.1, 0.35, 0.35)), hock, 0.95*girth, 1.35*girth, 0.7*girth)
	m.hinge(&leg, hock, girth, 0.95*girth)
	m.armored(&leg, trimPaint, hock, ankle, 0.65*girth, 0.95*girth, 0.55*girth)
	m.hinge(&leg, ankle, 0.8*girth, 0.75*girth)
	for _, toe := range []solid.Vec{solid.V(-0.65, 0, 1.45), solid.V(0.65, 0, 1.45), solid.V(0, 0, -1)} {
		root := solid.V(ankle.X, 0.3, ankle.Z)
		tip := solid.V(ankle.X, 0.12, ankle.Z).Add(toe.Mul(0.55 + 0.5*girth))
		m.add(&leg, darkMetal, 0.2, joint(root, 0.7*girth, 0.55), joint(tip, 0.35*girth, 0.22))
	}
	return leg
}

func (m modeller) quadLegs() solid.Mesh {
	const front, back = 1, -1
	lost := m.pose.Lost
	marks := m.pose.Marks
	stride := m.pose.Stride
	if m.pose.Stance == Kicking {
		stride = -2.5
	}
	var mesh solid.Mesh
	// Diagonal legs step together.
	if !lost.LeftArm {
		mesh.Add(m.worn(m.quadLeg(front, stride, m.gunsIn(LeftArm)), marks.LeftArm))
	}
	if !lost.RightArm {
		mesh.Add(m.worn(m.quadLeg(front, -stride, m.gunsIn(RightArm)), marks.RightArm).Mirrored())
	}
	if !lost.LeftLeg {
		mesh.Add(m.worn(m.quadLeg(back, -stride, nil), marks.LeftLeg))
	}
	if !lost.RightLeg {
		mesh.Add(m.worn(m.quadLeg(back, stride, nil), marks.RightLeg).Mirrored())
	}
	return mesh
}

// quadLeg is a leg at the front, if end is 1, or at the back, if it is -1. Short legs splay out like a spider's.
func (m modeller) quadLeg(end, stride float64, guns []Gun) solid.Mesh {
	girth := m.chassis.Girth
	size := m.chassis.Size.vec()
	splay := max(0, 1-m.chassis.Leg)
	hip := solid.V(0.48*size.X, m.hipHeight(), 0.27*size.Z*end)
	foot := solid.V(hip.X+0.5+5*splay, 0.3, hip.Z+(0.5+3*splay)*end+stride)
	knee := hip.Lerp(foot, 0.5).Add(solid.V(0.3+splay, 5.5*splay, 0.6*end))
	var leg solid.Mesh
	m.hinge(&leg, hip, 1.3*girth, 1.4*girth)
	m.armored(&leg, mainPaint, hip, knee, girth, 1.25*girth, 0.85*girth)
	m.hinge(&leg, knee, 1.05*girth, girth)
	m.armored(&leg, trimPaint, knee, foot, 0.8*girth, 1.15*girth, 0.7*girth)
	m.add(&leg, darkMetal, solid.Round,
		joint(solid.V(foot.X, 0, foot.Z), 1.5*girth, 1.5*girth),
		joint(solid.V(foot.X, 0.55, foot.Z), girth, girth))
	leg.Add(m.battery(guns, protruding).Moved(hip.Add(solid.V(0.7, 0.3, 0.5))))
	return leg
}
