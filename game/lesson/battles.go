package lesson

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// OfTheDuel is how many of the lessons, from the first, teach the duel between 'Mechs.
const OfTheDuel = 5

func vehicleLesson() *Lesson {
	return &Lesson{
		Key:     "vehicles",
		Title:   "Vehicles",
		Summary: "Drive a tank, and cripple another.",
		Moral: "A vehicle has no heat to mind, but any hit may cost it speed, and one lost side destroys it. " +
			"Show the enemy your front, and let the turret do the turning.",
		script: "map blank 18 11\nhex 0703 0704 0705 0706 is water, depth 1\nhex 0707 0708 is heavy woods\n" +
			"unit Cadet Vedette at 0406 facing 2 gunnery 2 reflexes 8\nunit Target Demolisher at 1305 facing 0" + noReflexes,
		Steps: []Step{
			goTo(maps.Hex{Col: 9, Row: 9},
				"You are the red Vedette. Cruise is a tank's walk, and Flank its run. "+
					"Tracks cannot cross water, and woods are slow. Get round to the flag.",
			),
			{
				Text: "The turret turns to any side for nothing, and the best side is picked for you. " +
					"{T} turns it yourself. Fire the autocannon.",
				asks: movingAndFiring,
				done: firedA(rules.Autocannon),
			},
			{
				Text: "A hit strikes the side that faces you, or the turret. On a 3 it immobilizes, and on a 4 it slows. " +
					"Keep firing until you hit, and read the roll in the log.",
				asks: movingAndFiring,
				done: fired(func(e game.Shot) bool { return e.Hit }),
			},
		},
	}
}

func standardLesson() *Lesson {
	return &Lesson{
		Key:     "standard",
		Title:   "Standard BattleTech",
		Summary: "Fire everything, at two targets.",
		Moral: "With no delays, heat alone limits your fire. In a battle the sides take turns, " +
			"and you choose which unit goes next.",
		script: "rules standard\nmap blank 18 11\nunit Cadet WHM-6R team 0 at 0306 facing 2 reflexes 8\n" +
			"unit Target AS7-D team 1 at 1306 facing 5" + noReflexes + "unit Tank Behemoth team 1 at 1209 facing 5" + noReflexes,
		Steps: []Step{
			goTo(maps.Hex{Col: 7, Row: 7},
				"Here a hex is 30 meters, so guns reach a quarter as many. Every turn you move and then fire. Get to the flag.",
			),
			{
				Text: "There are no TICs and no delays: any weapons can fire, every turn. " +
					"Click them on your sheet to tick them, watch the heat on the card, and FIRE.",
				asks: firing,
				done: fired(func(game.Shot) bool { return true }),
			},
			{
				Text: "Now share your fire. Leave only one PPC ticked, and press Split fire, {M}. " +
					"Then click the other target, and FIRE the rest at +1.",
				asks: firing,
				done: firedAtTwo,
			},
		},
	}
}

// firedAtTwo is done once the pupil has fired at two targets in one turn.
func firedAtTwo(_ *game.State, since []game.Record) bool {
	firstTarget := map[int]game.UnitID{}
	for _, r := range since {
		shot, isShot := r.Event.(game.Shot)
		if !isShot || shot.Unit != pupil {
			continue
		}
		first, hasFired := firstTarget[r.Turn]
		if hasFired && first != shot.Target {
			return true
		}
		firstTarget[r.Turn] = shot.Target
	}
	return false
}
