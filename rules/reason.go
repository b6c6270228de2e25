package rules

import "mechduel/maps/names"

// Reason is why a unit is out of the fight, or why a fight has ended.
type Reason uint8

// The reasons.
const (
	NoReason Reason = iota
	CenterTorsoDestroyed
	HeadDestroyed
	CockpitDestroyed
	PilotKilled
	EngineDestroyed
	CannotAttack
	Conceded
	Crushed
	ForcedOut
	SkiddedOut
	BothOut
	NoOpponent
	TimeLimit
	HullDestroyed
	CrewKilled
	FuelExploded
	AmmunitionExploded
	// Gutted is an explosion that CASE has kept from the crew.
	Gutted
	Sank
	Burned
	Crashed
	WipedOut
	SuitDisabled
	Demolished
	LostWithCarrier
	Drowned
	Withdrew
	BrokeThrough
	GroundHeld
	PrizeCarriedOff
	GoalDenied
)

// LeavesMap reports whether a unit that is out for the reason has gone, and left nothing to see.
func (r Reason) LeavesMap() bool { return r.IsEscape() || r == LostWithCarrier }

// IsEscape reports whether a unit that is out for the reason left the map of its own accord.
func (r Reason) IsEscape() bool { return r == Withdrew || r == BrokeThrough }

var reasonWords = names.Of[Reason]{
	CenterTorsoDestroyed: "center torso destroyed",
	HeadDestroyed:        "head destroyed",
	CockpitDestroyed:     "cockpit destroyed",
	PilotKilled:          "MechWarrior killed",
	EngineDestroyed:      "engine destroyed",
	CannotAttack:         "can no longer attack",
	Conceded:             "conceded",
	Crushed:              "crushed, with nowhere to go",
	ForcedOut:            "forced out of the arena",
	SkiddedOut:           "skidded out of the arena",
	BothOut:              "both out at once",
	NoOpponent:           "no opponent left",
	TimeLimit:            "time limit",
	HullDestroyed:        "hull destroyed",
	CrewKilled:           "crew killed",
	FuelExploded:         "fuel tank exploded",
	AmmunitionExploded:   "blown up",
	Gutted:               "gutted, though its crew lives",
	Sank:                 "sank",
	Burned:               "burned",
	Crashed:              "crashed",
	WipedOut:             "wiped out",
	SuitDisabled:         "suit disabled",
	Demolished:           "demolished",
	LostWithCarrier:      "lost with its carrier",
	Drowned:              "drowned",
	Withdrew:             "withdrew",
	BrokeThrough:         "broke through",
	GroundHeld:           "held the ground",
	PrizeCarriedOff:      "carried off the prize",
	GoalDenied:           "kept the enemy from its goal",
}

func (r Reason) String() string { return reasonWords.Name(r) }

// StoredReason is the reason that a save gives in words. It is NoReason if the words are unknown.
func StoredReason(words string) Reason {
	reason, known := reasonWords.Find(words)
	if !known {
		return NoReason
	}
	return reason
}
