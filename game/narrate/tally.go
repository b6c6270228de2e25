package narrate

import (
	"mechduel/game"
	"mechduel/rules"
)

// Tally is what one unit did and suffered over some events.
type Tally struct {
	// Attacks counts to-hit rolls, of weapons and of physical attacks.
	Attacks, Hits int
	Taken         int
	Criticals     int
	Falls         int
	PeakHeat      int
	Lost          rules.LocationSet
}

// Tallies sums events up for each of so many units.
func Tallies(units int, records []game.Record) []Tally {
	all := make([]Tally, units)
	attack := func(id game.UnitID, hit bool) {
		all[id].Attacks++
		if hit {
			all[id].Hits++
		}
	}
	for _, r := range records {
		switch e := r.Event.(type) {
		case game.Shot:
			attack(e.Unit, e.Hit)
		case game.TerrainShot:
			attack(e.Unit, e.Hit)
		case game.Struck:
			attack(e.Unit, e.Hit)
		case game.Damaged:
			all[e.Unit].Taken += e.Armor + e.Structure
		case game.Critical:
			if e.Part != "" {
				all[e.Unit].Criticals++
			}
		case game.Severed:
			all[e.Unit].Lost |= 1 << e.Location
		case game.Fell:
			all[e.Unit].Falls++
		case game.Heated:
			all[e.Unit].PeakHeat = max(all[e.Unit].PeakHeat, int(e.After))
		}
	}
	return all
}
