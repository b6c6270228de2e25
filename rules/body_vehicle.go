package rules

import (
	"fmt"

	"mechduel/maps"
)

// A vehicle's locations. Its body holds ammunition and equipment, and is never hit.
const (
	HullFront Location = iota
	HullRight
	HullLeft
	HullRear
	HullTurret
	Rotor
	HullBody
)

// The figures of vehicles.
const (
	MostVehicleTons = 200
	MostRotorArmor  = 2
	RoboticGunnery  = 5
)

// vehicle is a tracked, wheeled or hover vehicle, or a VTOL.
type vehicle struct {
	limbless
	motive Motive
}

var vehicleSections = []Section{
	HullFront:  {Code: "FRONT", Name: "front", Inward: HullFront},
	HullRight:  {Code: "RIGHT", Name: "right side", Inward: HullRight},
	HullLeft:   {Code: "LEFT", Name: "left side", Inward: HullLeft},
	HullRear:   {Code: "REAR", Name: "rear", Inward: HullRear},
	HullTurret: {Code: "TURRET", Name: "turret", Inward: HullTurret},
	Rotor:      {Code: "ROTOR", Name: "rotor", Inward: Rotor},
	HullBody:   {Code: "BODY", Name: "body", Inward: HullBody, Bare: true},
}

func groundVehicle(floats bool, barring ...maps.Terrain) *vehicle {
	return &vehicle{motive: Motive{
		ExtraMP:   walkerMP,
		Barring:   barring,
		MaxStep:   1,
		LevelMP:   2,
		Height:    1,
		RoadBonus: 1,
		Floats:    floats,
		Runs:      true,
		Skids:     true,
	}}
}

var (
	trackedVehicle = groundVehicle(false)
	wheeledVehicle = groundVehicle(false, maps.Rough, maps.Rubble, maps.Wreckage, maps.LightWoods, maps.HeavyWoods)
	hovercraft     = groundVehicle(true, maps.Wreckage, maps.LightWoods, maps.HeavyWoods)
	rotorcraft     = &vehicle{motive: Motive{MaxStep: 1, LevelMP: 1, Height: 1, Flies: true, Runs: true}}
)

func vehicleBody(motion Motion) *vehicle {
	switch motion {
	case Wheeled:
		return wheeledVehicle
	case Hover:
		return hovercraft
	case VTOL:
		return rotorcraft
	default:
		return trackedVehicle
	}
}

func (*vehicle) Sections() []Section    { return vehicleSections }
func (v *vehicle) Motive() *Motive      { return &v.motive }
func (*vehicle) CanTwist(m *Mech) error { return m.canTurnTurret(HullTurret) }

func (*vehicle) Structure(tons int) [Locations]int {
	each := Tenth(tons)
	return [Locations]int{HullFront: each, HullRight: each, HullLeft: each, HullRear: each}
}

// SideAt gives the defender, on a line between two sides, the one nearer its front.
func (*vehicle) SideAt(bearing maps.Bearing) Side {
	b := bearing.Degrees()
	switch {
	case b <= 30 || b >= 330:
		return Front
	case b <= 150:
		return Right
	case b >= 210:
		return Left
	}
	return Rear
}

// hullSides is the location on each side.
var hullSides = [...]Location{Front: HullFront, Rear: HullRear, Left: HullLeft, Right: HullRight}

// HullSide is the location on one side of a vehicle.
func HullSide(side Side) Location { return hullSides[side] }

// Bears gives a weapon in the body the front's arc.
func (*vehicle) Bears(m *Mech, mount int, h maps.Hex) bool {
	arc := arcOf(m.At.Hex, m.Facing, h)
	at := m.Design.Mounts[mount].Location
	switch at {
	case HullTurret:
		return m.Arc(h) == Front
	case HullBody, Rotor:
		return arc == Front
	default:
		return hullSides[arc] == at
	}
}

func (*vehicle) MP(m *Mech) int {
	if m.Hull.Immobilized || m.Lost.Has(Rotor) {
		return 0
	}
	return max(0, m.Design.Walk-int(m.Hull.MPLost))
}

// Wrecked leaves out a lost rotor, which brings a VTOL down and may do no more.
func (*vehicle) Wrecked(m *Mech) Reason {
	switch {
	case m.Hull.Fate != 0:
		return Reason(m.Hull.Fate)
	case m.Lost&^SetOf(Rotor) != 0:
		return HullDestroyed
	}
	return NoReason
}

func (*vehicle) checkFigures(b *Blueprint) *Flaw {
	if b.Motion < Tracked || b.Motion > VTOL {
		return &Flaw{Key: "motion", Cause: "a vehicle's motion is tracked, wheeled, hover or vtol"}
	}
	return checkBounds(
		figure{"tons", b.Tons, 1, MostVehicleTons},
		figure{"walk", b.Walk, 0, 30},
		figure{"jump", b.Jump, 0, 0},
		figure{"heat_sinks", b.HeatSinks, 0, 199},
		figure{"bay", b.Bay, 0, b.Tons},
	)
}

func (v *vehicle) fitPoints(d *Design, points map[Location]int) *Flaw {
	d.Structure = v.Structure(d.Tons)
	for at := range HullBody {
		armor, given := points[at]
		needed := at < HullTurret || at == Rotor && v.motive.Flies
		code := vehicleSections[at].Code
		switch {
		case needed && !given:
			return &Flaw{Table: "armor", Cause: "armor needs a figure for " + code}
		case given && at == Rotor && !v.motive.Flies:
			return &Flaw{Table: "armor", Key: code, Cause: "only a VTOL has a rotor"}
		case given:
			d.Plate[at] = armor
			d.Structure[at] = Tenth(d.Tons)
		}
	}
	return nil
}

func (*vehicle) fitItem(d *Design, it item, at Location) *Flaw {
	switch {
	case it.isTroopArm():
		return &Flaw{Cause: it.name + " is for troops"}
	case at != HullBody && !d.HasPoints(at):
		return &Flaw{Cause: fmt.Sprintf("it has no %s, unless armor has a figure for that", d.PartName(at))}
	}
	d.carry(it, at)
	return nil
}
