package rules

import "mechduel/maps/names"

// Modifier is one part of a target number.
type Modifier struct {
	// Name is what a player calls it.
	Name  string
	Value int
	// Code is what it means, for code that must tell one from another.
	Code ModifierCode
}

// Modifiers is a list in the order that a player would add them up.
type Modifiers []Modifier

// Add adds one of the rules' own modifiers, unless it is zero.
func (m Modifiers) Add(code ModifierCode, value int) Modifiers {
	if value == 0 {
		return m
	}
	return m.plus(Modifier{Name: code.String(), Value: value, Code: code})
}

// addIf is Add, when a condition holds.
func (m Modifiers) addIf(applies bool, code ModifierCode, value int) Modifiers {
	if !applies {
		return m
	}
	return m.Add(code, value)
}

// With adds a modifier that is named after something else, such as a quirk, unless it is zero.
func (m Modifiers) With(name string, value int) Modifiers {
	if value == 0 {
		return m
	}
	return m.plus(Modifier{Name: name, Value: value})
}

func (m Modifiers) plus(next Modifier) Modifiers {
	const usualCount = 6
	if m == nil {
		m = make(Modifiers, 0, usualCount)
	}
	return append(m, next)
}

// Total is the sum of the list.
func (m Modifiers) Total() int {
	total := 0
	for i := range m {
		total += m[i].Value
	}
	return total
}

// ModifierCode says what a modifier is for.
type ModifierCode uint8

// The codes. ModNamed is for a modifier that takes its name from a quirk, a blow or a cause.
const (
	ModNamed ModifierCode = iota
	ModAimedAtTheHead
	ModAimedShot
	ModAirborne
	ModArmActuators
	ModArmDamage
	ModAttackerInWater
	ModAttackerMovement
	ModAttackerProne
	ModCarefulAim
	ModClusterShot
	ModDamagedGyro
	ModDamagedHips
	ModDamagedLegActuators
	ModDifferenceInReputation
	ModDifferenceInTonnage
	ModEarlierOffers
	ModFourLegs
	ModHeat
	ModInterlockedStreaks
	ModKickingBehind
	ModLegActuators
	ModLevelsFallen
	ModLostLegs
	ModMinimumRange
	ModNamedLocation
	ModPartialCover
	ModPatronStatus
	ModPerformanceIsCapped
	ModPilotingDifference
	ModPulseLaser
	ModRange
	ModSensors
	ModSprinting
	ModTargetDucked
	ModTargetEvading
	ModTargetImmobile
	ModTargetInWater
	ModTargetJumped
	ModTargetMovement
	ModTargetProne
	ModTargetRaised
	ModTargetSkidded
	ModTargetSprinting
	ModTargetingComputer
	ModTonnage
	ModTwoTargets
	ModWoods
	ModAntiMechBrush
	ModIndirectFire
	ModOutflanked
	ModPointBlank
	ModSecondaryTarget
	ModSpotter
	ModSpotterMovement
	ModStomp
	ModTargetFlew
	ModTargetInArmor
	ModWatchedMisses
	ModSpeed
)

var modifierWords = names.Of[ModifierCode]{
	ModAimedAtTheHead:         "aimed at the head",
	ModAimedShot:              "aimed shot",
	ModAirborne:               "airborne",
	ModArmActuators:           "arm actuators",
	ModArmDamage:              "arm damage",
	ModAttackerInWater:        "attacker in water",
	ModAttackerMovement:       "attacker movement",
	ModAttackerProne:          "attacker prone",
	ModCarefulAim:             "careful aim",
	ModClusterShot:            "cluster shot",
	ModDamagedGyro:            "damaged gyro",
	ModDamagedHips:            "damaged hips",
	ModDamagedLegActuators:    "damaged leg actuators",
	ModDifferenceInReputation: "difference in Reputation",
	ModDifferenceInTonnage:    "difference in tonnage",
	ModEarlierOffers:          "earlier offers",
	ModFourLegs:               "four legs",
	ModHeat:                   "heat",
	ModInterlockedStreaks:     "interlocked Streaks",
	ModKickingBehind:          "kicking behind",
	ModLegActuators:           "leg actuators",
	ModLevelsFallen:           "levels fallen",
	ModLostLegs:               "lost legs",
	ModMinimumRange:           "minimum range",
	ModNamedLocation:          "named location",
	ModPartialCover:           "partial cover",
	ModPatronStatus:           "patron's status",
	ModPerformanceIsCapped:    "performance is capped",
	ModPilotingDifference:     "piloting difference",
	ModPulseLaser:             "pulse laser",
	ModRange:                  "range",
	ModSensors:                "sensors",
	ModSprinting:              "sprinting",
	ModTargetDucked:           "target ducked",
	ModTargetEvading:          "target evading",
	ModTargetImmobile:         "target immobile",
	ModTargetInWater:          "target in water",
	ModTargetJumped:           "target jumped",
	ModTargetMovement:         "target movement",
	ModTargetProne:            "target prone",
	ModTargetRaised:           "target raised",
	ModTargetSkidded:          "target skidded",
	ModTargetSprinting:        "target sprinting",
	ModTargetingComputer:      "targeting computer",
	ModTonnage:                "tonnage",
	ModTwoTargets:             "two targets",
	ModWoods:                  "woods",
	ModAntiMechBrush:          "brushing off",
	ModIndirectFire:           "indirect fire",
	ModOutflanked:             "outflanked",
	ModPointBlank:             "same hex",
	ModSecondaryTarget:        "secondary target",
	ModSpotter:                "spotter's skill",
	ModSpotterMovement:        "spotter movement",
	ModStomp:                  "stomping on troops",
	ModTargetFlew:             "target flew",
	ModTargetInArmor:          "target in armor",
	ModWatchedMisses:          "earlier misses",
	ModSpeed:                  "speed",
}

func (c ModifierCode) String() string { return modifierWords.Name(c) }

// storedModifier is the code of a modifier that a save gives by name.
func storedModifier(name string) ModifierCode {
	code, known := modifierWords.Find(name)
	if !known {
		return ModNamed
	}
	return code
}
