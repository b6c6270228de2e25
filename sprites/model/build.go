// Package model makes a solid 'Mech from a kit of parts: those that its chassis is known by, and its own weapons.
// The other kinds of unit are made from their figures alone.
//
// A model stands on the origin and faces Z, so its left is toward X. One of 55 tons is about ten units tall.
package model

import (
	"cmp"
	"slices"
)

// Build is what decides a 'Mech's looks.
type Build struct {
	Chassis                         string
	Tons                            int
	Quad, Jets, LeftHand, RightHand bool
	Guns                            []Gun
	// The rest is for units that are not 'Mechs.
	Frame  Frame
	Turret bool
	// Figures is how many troopers are drawn, Storeys a bunker's height, and Plating a lone suit's armor.
	Figures, Storeys, Plating int
}

// Frame is the overall shape of a unit.
type Frame uint8

// The frames.
const (
	Walker Frame = iota
	Tracks
	Wheels
	Skirt
	Rotors
	FootTroops
	MountedTroops
	ArmoredSquad
	LoneSuit
	Bunker
)

// Bulk runs from 0 at 20 tons to 1 at 100.
func (b Build) Bulk() float64 { return max(0, min(1, float64(b.Tons-20)/80)) }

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
	Drill
	Saw
	Claw
	Ram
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
	// OnTop is a vehicle's or a bunker's turret. A vehicle's front counts as its center.
	OnTop
)

func (g Gun) isLauncher() bool { return g.Kind == LRM || g.Kind == SRM }

// gunsIn lists the weapons in a place, the bulkiest first.
func (b Build) gunsIn(place Place) []Gun {
	var guns []Gun
	for _, g := range b.Guns {
		if g.Place == place {
			guns = append(guns, g)
		}
	}
	slices.SortStableFunc(guns, func(a, b Gun) int { return cmp.Compare(b.breadth(), a.breadth()) })
	return guns
}
