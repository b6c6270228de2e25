package rules

import "mechduel/maps/names"

// Effect is what a hit or a critical hit does to a vehicle or an emplacement, beyond its points.
type Effect uint8

// The effects.
const (
	NoEffect Effect = iota
	LosesMP
	Immobilizes
	LocksTurret
	DestroysRotor
	DestroysMainWeapon
	DestroysAllWeapons
	StunsCrew
	JamsMainWeapon
	HitsEngine
	KillsCrew
	HitsFuel
	HitsAmmunition
)

var effectWords = names.Of[Effect]{
	"no effect", "−1 MP", "immobilized", "turret locked", "rotor destroyed", "main weapon destroyed",
	"all weapons destroyed", "crew stunned", "main weapon jammed", "engine hit", "crew killed", "fuel tank hit",
	"ammunition or power plant hit",
}

func (e Effect) String() string { return effectWords.Name(e) }

// MarshalText writes the effect in words.
func (e Effect) MarshalText() ([]byte, error) { return effectWords.Text(e) }

// UnmarshalText reads the effect in words.
func (e *Effect) UnmarshalText(text []byte) error { return effectWords.Parse(e, text) }

// HullHit is a row of a vehicle's or an emplacement's hit location table.
type HullHit struct {
	At     Location
	Effect Effect
	// Critical is set where the row calls for a critical roll, even through armor.
	Critical bool
}

// HullHit reads the design's table, for 2D6 and the side struck.
func (d *Design) HullHit(side Side, roll int) HullHit {
	switch {
	case d.Kind == EmplacementKind:
		return d.emplacementHit(roll)
	case d.Motion == VTOL:
		return rotorcraftHit(side, roll)
	}
	return d.groundVehicleHit(side, roll)
}

func (d *Design) groundVehicleHit(side Side, roll int) HullHit {
	onFlank := side == Left || side == Right
	hit := HullHit{At: hullSides[side], Critical: roll == 2 || roll == 12}
	switch {
	case roll == 3:
		hit.Effect = Immobilizes
	case roll == 4, roll == 5 && (onFlank || d.Motion == Hover), roll == 9 && onFlank && d.Motion == Hover:
		hit.Effect = LosesMP
	case !d.HasPoints(HullTurret):
	case roll == 10, roll == 12 && !onFlank:
		hit.At = HullTurret
	case roll == 11:
		hit.At = HullTurret
		hit.Effect = LocksTurret
	}
	return hit
}

func rotorcraftHit(side Side, roll int) HullHit {
	critical := roll == 2 || roll == 12
	switch {
	case roll <= 3:
		return HullHit{At: Rotor, Effect: DestroysRotor, Critical: critical}
	case roll <= 5 || roll >= 10:
		return HullHit{At: Rotor, Effect: LosesMP, Critical: critical}
	case roll == 9 && (side == Left || side == Right):
		return HullHit{At: hullSides[side], Effect: DestroysMainWeapon}
	}
	return HullHit{At: hullSides[side]}
}

func (d *Design) emplacementHit(roll int) HullHit {
	switch {
	case roll == 2:
		return HullHit{At: Bunker, Effect: DestroysAllWeapons}
	case roll == 12:
		return HullHit{At: Bunker, Effect: KillsCrew}
	case roll >= 6 && roll <= 8, !d.HasPoints(BunkerTurret):
		return HullHit{At: Bunker}
	case roll == 3 || roll == 11:
		return HullHit{At: BunkerTurret, Effect: LocksTurret}
	}
	return HullHit{At: BunkerTurret}
}

// HullCriticals is how many critical hits a vehicle takes for 2D6.
func HullCriticals(roll int) int { return thresholdsReached(roll, 8, 10, 12) }

// HullCritical reads a vehicle's critical hit table for 1D6.
func (d *Design) HullCritical(die int) Effect {
	if die == 1 && d.Motion == VTOL {
		return KillsCrew
	}
	return [...]Effect{1: StunsCrew, JamsMainWeapon, HitsEngine, KillsCrew, HitsFuel, HitsAmmunition}[die]
}

// How many whole standard turns some effects last.
const (
	StunnedTurns = 2
	JammedTurns  = 1
)

// SurvivesFire is the roll for a vehicle or troops to live through a turn in flames.
const SurvivesFire = 8

// MainWeapon is the working weapon with the highest Battle Value, or -1. Of equals it is the first.
func (m *Mech) MainWeapon(battleValue func(*Weapon) int) int {
	best := -1
	mounts := m.Design.Mounts
	for i := range mounts {
		if !m.WeaponOut(i) && (best < 0 || battleValue(mounts[i].Weapon) > battleValue(mounts[best].Weapon)) {
			best = i
		}
	}
	return best
}

// CrashDamage is what a VTOL takes for so many levels fallen, or hexes flown into something.
func CrashDamage(tons, distance int) int { return (tons + 5) / 10 * (distance + 1) }
