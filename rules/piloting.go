package rules

import "mechduel/maps/names"

// Cause is why a Piloting Roll is made.
type Cause uint8

// The causes. Those from GyroDestroyed to Overloading allow no roll: the 'Mech falls.
const (
	StandingUp Cause = iota
	EnteringRubble
	EnteringWater
	Skidding
	EnteringBuilding
	LeavingBuilding
	RunningDamaged
	LandingDamaged
	SprintingWithMASC
	TookHeavyDamage
	ShuttingDown
	ActuatorHit
	GyroHit
	WasKicked
	MissedKick
	WasPushed
	WasCharged
	MadeCharge
	WasLandedOn
	MadeDeathFromAbove
	Shoved
	WallRising
	EnteringPit
	TurningRound
	SqueezingPast
	UnderTheFalls
	SkiddingOnIce
	Stumbling
	ThroughCrates
	LiftingCrate
	Overreaching
	NotTurtling
	RollingOver
	Minefield
	ThinIce
	DragonMark
	GyroDestroyed
	LegDestroyed
	SteppingOff
	Overloading
	// BreakingBridge is a fall with no roll, and Flooding the certain loss of what has no armor under water.
	BreakingBridge
	Flooding
	// Vibrabomb is certain damage.
	Vibrabomb
	Sideslipping
	SuitStruck
	ShakingOff
	DroppingOnThem
	Thrashing
	// Flames is a hazard to all but a 'Mech.
	Flames
	SkiddingOnOil
	Righting
	// The rest are stunt driving's.
	HardTurning
	HardBraking
	Bootlegging
	JumpingGap
	AvoidingHazard
	KeepingControl
)

var causeNames = names.Of[Cause]{
	"standing up",
	"entering rubble",
	"entering water",
	"turning on pavement",
	"entering a building",
	"leaving a building",
	"running on a damaged gyro or hip",
	"landing damaged",
	"sprinting with MASC",
	"20 or more damage",
	"shutting down",
	"leg actuator hit",
	"gyro hit",
	"being kicked",
	"missing a kick",
	"being pushed",
	"being charged",
	"charging",
	"being landed on",
	"Death From Above",
	"being shoved",
	"the wall rising",
	"crossing a pit",
	"turning round in a tunnel",
	"squeezing past",
	"standing under the falls",
	"turning on ice",
	"running over broken ground",
	"trampling a crate",
	"lifting a crate",
	"striking with two legs",
	"not turtling",
	"rolling over",
	"mines",
	"thin ice",
	"a dragon mark",
	"gyro destroyed",
	"leg destroyed",
	"stepping off the wall",
	"overloading the building",
	"overloading the bridge",
	"flooding where it has no armor",
	"a vibrabomb",
	"turning at flank speed",
	"a heavy blow",
	"shaking them off",
	"dropping on them",
	"thrashing",
	"fire",
	"turning on oil",
	"righting it",
	"a hard turn",
	"a hard brake",
	"a bootlegger",
	"jumping the gap",
	"avoiding the hazard",
	"keeping control",
}

func (c Cause) String() string { return causeNames.Name(c) }

// MarshalText writes the cause in words.
func (c Cause) MarshalText() ([]byte, error) { return causeNames.Text(c) }

// UnmarshalText reads the cause in words.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Parse(c, text) }

// Certain reports whether the cause is a fall with no roll.
func (c Cause) Certain() bool { return c >= GyroDestroyed && c < BreakingBridge }

// Skids reports whether failing the roll is a skid, from the hex before.
func (c Cause) Skids() bool {
	return c == Skidding || c == SkiddingOnIce || c == SkiddingOnOil || c == Sideslipping
}

// safeWays is, for a hazard that no Piloting Roll decides, how many rolls in 36 come through it.
// Mines go off on the roll given.
func (c Cause) safeWays(need int) (ways int, hazard bool) {
	switch c {
	case Minefield:
		return 36 - waysAtLeast[need], true
	case BreakingBridge:
		return 0, true
	case ThinIce:
		return 6 * (IceBreaks - 1), true
	case Flames:
		return waysAtLeast[SurvivesFire], true
	case DragonMark:
		return 24, true
	case Flooding, Vibrabomb:
		return 0, true
	}
	return 0, false
}

// Hazard reports whether the cause is luck alone, and no Piloting Roll.
func (c Cause) Hazard() bool {
	_, hazard := c.safeWays(0)
	return hazard
}

// The rolls and damage of hazards. Ice is rolled for on one die.
const (
	MinesNeed        = 7
	MinesDamage      = 6
	IceBreaks        = 6
	IceBreaksLanding = 4
)

// Check is a Piloting Roll that is owed. Damage to the gyro or legs adds
// nothing here, since it counts as lasting damage.
type Check struct {
	Cause    Cause `json:"cause"`
	Modifier int8  `json:"modifier,omitempty"`
}

// Check is the roll for a cause whose modifier is always the same.
func (c Cause) Check() Check {
	switch c {
	case TookHeavyDamage:
		return Check{c, 1}
	case WasCharged, MadeCharge, WasLandedOn:
		return Check{c, 2}
	case ShuttingDown:
		return Check{c, 3}
	case MadeDeathFromAbove, ShakingOff:
		return Check{c, 4}
	}
	return Check{Cause: c}
}

// PilotingTarget is the roll to stay up, for a 'Mech moving in some mode, with
// every check that applies at once.
func (m *Mech) PilotingTarget(mode Mode, checks ...Check) Target {
	mods := checkModifiers(checks).Add(ModSpeed, m.Moved.Speed.Modifier())
	if mode == Sprint {
		mods = mods.Add(ModSprinting, 2)
	}
	if m.sureFooted() {
		mods = mods.Add(ModFourLegs, -2)
	}
	hips, actuators := m.legDamage()
	mods = m.Pilot.Traits.addTo(mods, keepingBalance)
	mods = m.quirkPilotingModifiers(mods, checks).
		Add(ModDamagedHips, 2*hips).
		Add(ModDamagedLegActuators, actuators).
		Add(ModLostLegs, 5*m.legsShort())
	return Target{m.Pilot.Piloting, mods.Add(ModDamagedGyro, 3*min(2, m.PartHits(Gyro)))}
}

// legDamage counts hips hit, and other leg actuators hit. A hip replaces its leg's earlier hits, but not later ones.
func (m *Mech) legDamage() (hips, actuators int) {
	for at := LA; at < Locations; at++ {
		if m.Hits[at] == 0 || m.Gone(at) || !m.Design.Legs().Has(at) {
			continue
		}
		counted := m.Hits[at]
		if m.hitIn(Hip, at) {
			hips++
			counted = m.AfterHip[at]
		}
		for _, part := range [...]Part{UpperLeg, LowerLeg, Foot} {
			if m.Design.partSlots[part][at]&counted != 0 {
				actuators++
			}
		}
	}
	return hips, actuators
}

// CanStand says why the 'Mech can never stand again, if it cannot.
func (m *Mech) CanStand() error {
	switch {
	case m.PartHits(Gyro) >= 2:
		return Refusal("its gyro is destroyed")
	case m.legsShort() >= 2:
		return Refusal("it has too few legs left")
	}
	return nil
}

// StandsFreely reports whether the 'Mech gets up with no roll.
func (m *Mech) StandsFreely() bool { return m.sureFooted() || !m.Design.IsMech() }

// Unsteady is the roll, if any, that lasting damage calls for at the end of a move.
func (m *Mech) Unsteady(mode Mode) (Check, bool) {
	hips, actuators := m.legDamage()
	shaky := hips > 0 || m.PartHits(Gyro) > 0
	if mode == Jump {
		return LandingDamaged.Check(), shaky || actuators > 0 || m.LegsLost() > 0
	}
	return RunningDamaged.Check(), shaky && mode.Running()
}

// checkModifiers lists what some checks add to a roll. A cause that repeats is listed once.
func checkModifiers(checks []Check) Modifiers {
	var mods Modifiers
	var lastListed Cause
	for _, c := range checks {
		switch {
		case len(mods) > 0 && c.Cause == lastListed:
			mods[len(mods)-1].Value += int(c.Modifier)
		case c.Modifier != 0:
			mods = mods.With(c.Cause.String(), int(c.Modifier))
			lastListed = c.Cause
		}
	}
	return mods
}
