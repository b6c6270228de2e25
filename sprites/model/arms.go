package model

import (
	"slices"

	"mechduel/sprites/solid"
)

// The kinds of arm. With none, they hang bent like a person's.
const (
	// levelArms hold the forearms straight out.
	levelArms = "level"
	// bulkyArms do the same, with great pods for forearms.
	bulkyArms = "bulky"
	// podArms are only weapons, hinged at the shoulder.
	podArms = "pod"
	// earArms are pods that stand high, each as large as the torso.
	earArms = "ears"
	// rifleArms hang bent, and carry the main weapon in the fist.
	rifleArms = "rifle"
	// raisedArms reach up over the head.
	raisedArms = "overhead"
)

func (m modeller) arm(place Place, hasHand bool) solid.Mesh {
	all := m.gunsIn(place)
	isHatchet := func(g Gun) bool { return g.Kind == Hatchet }
	guns := slices.DeleteFunc(slices.Clone(all), isHatchet)
	var arm solid.Mesh
	switch m.chassis.Arms {
	case podArms:
		arm = m.pod(guns)
	case earArms:
		arm = m.pod(guns).Scaled(1.3).Moved(solid.V(0, 1, -0.2))
		m.rod(&arm, darkMetal, solid.V(-0.4, 0, 0), solid.V(0.6, 0.8, -0.2), 0.9)
	default:
		arm = m.jointedArm(guns, hasHand, len(guns) < len(all))
	}
	return arm.Moved(m.onTorso(m.torso.Shoulder))
}

// pod is some weapons in a housing beside the shoulder.
func (m modeller) pod(guns []Gun) solid.Mesh {
	var pod solid.Mesh
	if len(guns) == 0 {
		m.hinge(&pod, solid.Vec{}, 0.7, 1)
		return pod
	}
	width := guns[0].breadth() + 0.3
	height := stackHeight(guns) + 0.3
	center := solid.V(0.3+width/2, 0, 0)
	depth := 0.7 + 0.3*width
	m.hinge(&pod, solid.Vec{}, 1, 0.7)
	m.add(&pod, trimPaint, 0.16,
		joint(center.Add(solid.V(0, 0, -depth)), 0.75*width, 0.75*height),
		joint(center.Add(solid.V(0, 0, -0.6*depth)), width, height),
		joint(center.Add(solid.V(0, 0, depth)), width, height))
	pod.Add(m.battery(guns, protruding).Moved(center.Add(solid.V(0, 0, depth))))
	return pod
}

// jointedArm is a shoulder, an upper arm and a forearm, with whatever that ends in.
func (m modeller) jointedArm(guns []Gun, hasHand, hasHatchet bool) solid.Mesh {
	girth := m.chassis.Girth
	shoulder := solid.V(0.5*girth, 0, 0)
	elbow := shoulder.Add(solid.V(0.3, -2, -0.15))
	droop := 0.6
	thickness := 1.1 * girth
	forearmPaint := mainPaint
	switch m.chassis.Arms {
	case raisedArms:
		elbow = shoulder.Add(solid.V(0.4, 2.1, -0.5))
		droop = -0.1
	case bulkyArms:
		droop = 0
		thickness = 1.55 * girth
		forearmPaint = trimPaint
	case levelArms:
		droop = 0
	}
	if len(guns) > 0 && (!hasHand || m.chassis.Arms == rifleArms) {
		droop = min(droop, 0.12)
	}
	arm := m.paint.shape(theKit().Shoulder[m.chassis.Shoulder], solid.V(girth, girth, girth)).Moved(shoulder)
	m.armored(&arm, darkMetal, shoulder, elbow, 0.7*girth, 0.8*girth, 0.7*girth)
	m.hinge(&arm, elbow, 0.9*girth, 0.85*girth)

	// The forearm is made pointing straight ahead from the elbow.
	var forearm solid.Mesh
	wrist := solid.V(0, 0, 1.9)
	if !hasHand && len(guns) > 0 {
		thickness = max(thickness, min(stackHeight(guns), 1.7))
	}
	m.armored(&forearm, forearmPaint, solid.V(0, 0, -0.4), wrist, 0.8*thickness, thickness, 0.85*thickness)
	if hasHand {
		m.armored(&forearm, darkMetal, wrist, wrist.Add(solid.V(0, 0, 0.85)), 0.6*girth, 0.85*girth, 0.7*girth)
	}
	forearm.Add(m.forearmGuns(guns, hasHand, thickness).Moved(wrist))
	if hasHatchet {
		forearm.Add(m.paint.shape(theKit().Mark["hatchet"], solid.V(1, 1, 1)).Moved(wrist))
	}
	arm.Add(forearm.Tipped(droop).Moved(elbow))
	return arm
}

// forearmGuns is an arm's weapons, placed from its wrist.
func (m modeller) forearmGuns(guns []Gun, hasHand bool, thickness float64) solid.Mesh {
	if !hasHand || len(guns) == 0 {
		return m.battery(guns, protruding)
	}
	var mesh solid.Mesh
	if m.chassis.Arms == rifleArms && !guns[0].isLauncher() {
		mesh.Add(m.housed(guns[0], 2, 0.15).Moved(solid.V(0, 0.75, 1.2)))
		guns = guns[1:]
	}
	// The rest are strapped to the outside, one over another.
	height := 0.0
	for _, g := range guns {
		mesh.Add(m.housed(g, 1.5, 0.2).Scaled(0.8).Moved(solid.V(0.5*thickness+0.2*g.breadth(), height+0.2, -0.2)))
		height += 0.8 * g.breadth()
	}
	return mesh
}
