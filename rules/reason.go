package rules

import "mechduel/maps/names"

// Reason is why a unit is out of the fight, or why a fight has ended.
type Reason uint8

// The reasons. Those up to EngineDestroyed leave a wreck.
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
)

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
