package game

import "mechduel/maps/names"

// Purpose is what a Rolled event was for.
type Purpose uint8

// The purposes. The log words those before ToBreach with the cause, hex or quirk concerned.
const (
	ToPilot Purpose = iota
	ToIgnite
	ToKeepWeaponsCool
	ToSufferMishap
	ToBreach
	ToSetOffMines
	ToBreakIce
	ToHitTurret
	ToStayConscious
	ToWake
	ToEscapeInjury
	ToLandOnMech
	ToRestart
	ToAvoidShutdown
	ToAvoidExplosion
	ToUseMASC
	ToAvoidFeedback
	ToOverride
	ToFindGirder
	ToSpareWoods
	ToSurviveFire
	ToAttackLegs
	ToSwarm
	ToBrushOff
	ToClearMines
	ToHitFromOffMap
)

// The words for those purposes that a unit would rather not achieve.
const (
	ForBreach = "a hull breach"
	ForMines  = "the mines going off"
	ForIce    = "the ice breaking"
	ForTurret = "a hit on the turret"
)

// The words that come before a hex, and before a quirk's name.
const (
	fireIn   = "fire in "
	mishapOf = "a mishap from its "
)

var purposeWords = names.Of[Purpose]{
	ToPilot:           "piloting",
	ToIgnite:          "fire",
	ToKeepWeaponsCool: "keeping its weapons cool",
	ToSufferMishap:    "a mishap",
	ToBreach:          ForBreach,
	ToSetOffMines:     ForMines,
	ToBreakIce:        ForIce,
	ToHitTurret:       ForTurret,
	ToStayConscious:   "staying conscious",
	ToWake:            "waking",
	ToEscapeInjury:    "escaping injury",
	ToLandOnMech:      "landing on the 'Mech below",
	ToRestart:         "restarting",
	ToAvoidShutdown:   "avoiding shutdown",
	ToAvoidExplosion:  "avoiding an ammunition explosion",
	ToUseMASC:         "MASC",
	ToAvoidFeedback:   "PPC feedback",
	ToOverride:        "the Override Roll",
	ToFindGirder:      "finding a girder",
	ToSpareWoods:      "not lighting the woods",
	ToSurviveFire:     "surviving the fire",
	ToAttackLegs:      "the leg attack",
	ToSwarm:           "the swarm",
	ToBrushOff:        "brushing them off",
	ToClearMines:      "clearing the mines",
	ToHitFromOffMap:   "LRMs from off the map",
}

func (p Purpose) String() string { return purposeWords.Name(p) }

// Unwelcome reports whether passing the roll is the bad outcome.
func (e Rolled) Unwelcome() bool {
	switch e.Purpose {
	case ToBreach, ToSetOffMines, ToBreakIce, ToHitTurret, ToSufferMishap:
		return true
	default:
		return false
	}
}

// rolled is the event for a roll, in its purpose's own words.
func rolled(id UnitID, purpose Purpose, throw Throw, passed bool) Rolled {
	return Rolled{Of: Of{id}, Purpose: purpose, For: purpose.String(), Throw: throw, Passed: passed}
}
