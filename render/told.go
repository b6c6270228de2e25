package render

import (
	"slices"

	"mechduel/game"
	"mechduel/sprites/sound"
)

// beat is an event, and the tick at which the show has shown it.
type beat struct {
	at    float64
	event game.Event
}

// Untold is how many of the show's events are still to be seen. Nothing should tell of them yet.
func (sh *Show) Untold() int {
	next := slices.IndexFunc(sh.beats, func(b beat) bool { return b.at > sh.now })
	if next < 0 {
		return 0
	}
	return len(sh.beats) - next
}

// Unit is a unit as the show has it, given how it ends up: as it began, with only the damage that has landed.
func (sh *Show) Unit(id game.UnitID, final *game.Unit) *game.Unit {
	untold := sh.Untold()
	if untold == 0 {
		return final
	}
	// A shallow copy will do, since only arrays are changed.
	unit := sh.before.Units[id]
	for _, b := range sh.beats[:len(sh.beats)-untold] {
		hit, isDamage := b.event.(game.Damaged)
		if !isDamage || hit.Unit != id {
			continue
		}
		armor := &unit.Armor
		if hit.Rear {
			armor = &unit.RearArmor
		}
		armor[hit.Location] -= int16(hit.Armor)
		unit.Structure[hit.Location] -= int16(hit.Structure)
	}
	return &unit
}

// State is the duel as the show has it, given how it ends up: as it began, until everything has been seen.
func (sh *Show) State(final *game.State) *game.State {
	if sh.Untold() > 0 {
		return sh.before
	}
	return final
}

// Climax is a show that has yet to begin, cut down to the moments round its last damage.
func (sh *Show) Climax() Show {
	const leadIn, afterwards = 30, 60
	climax := *sh
	if len(sh.flashes) > 0 {
		climax.now = max(0, sh.flashes[len(sh.flashes)-1].start-leadIn)
	}
	climax.end = min(sh.end, sh.settled+afterwards)
	isHorn := func(c cue) bool { return c.sound == sound.Horn }
	climax.cues = slices.DeleteFunc(slices.Clone(sh.cues), isHorn)
	return climax
}
