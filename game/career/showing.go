package career

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/maps"
	"mechduel/rules"
)

// ShowingOf is how one of a finished duel's first two units did against the other.
// The caller adds the two Reputations and the arena's class.
func ShowingOf(d *game.Duel, unit game.UnitID) rules.Showing {
	s := d.State()
	after := &s.Units[unit]
	return rules.Showing{
		Tons:         after.Design.Tons,
		OpponentTons: s.Units[opponentOf(unit)].Design.Tons,
		Outcome:      OutcomeFor(after.Team, s.Result),
		Wear:         rules.WearOf(&s.Setup().Entrants[unit].Mech, &after.Mech),
		Performance:  performanceOf(d, unit),
	}
}

// ClassOf is an arena's class: Open for the five great ones, and otherwise the lowest that takes the heavier 'Mech.
func ClassOf(sheet *maps.Sheet, heavierTons int) rules.ArenaClass {
	if slices.Contains(greatArenas, sheet.Arena) {
		return rules.OpenClass
	}
	return rules.ClassFor(heavierTons)
}

func opponentOf(unit game.UnitID) game.UnitID {
	if unit == playerUnit {
		return opponentUnit
	}
	return playerUnit
}

// OutcomeFor is a duel's result from one team's side.
func OutcomeFor(team game.Team, r *game.Result) rules.Outcome {
	if r.Winner == nil {
		return rules.Drawn
	}
	victory, defeat := rules.Victory, rules.Defeat
	switch r.By {
	case game.Decisive:
		victory, defeat = rules.DecisiveVictory, rules.DecisiveDefeat
	case game.Marginal:
		victory, defeat = rules.MarginalVictory, rules.MarginalDefeat
	}
	if *r.Winner == team {
		return victory
	}
	return defeat
}

// GaveUpEarly reports whether a unit conceded with no cause that a crowd would accept. That gains no Reputation.
func GaveUpEarly(s *game.State, unit game.UnitID) bool {
	lost, total := s.UnitLosses(unit)
	player := &s.Units[unit]
	barelyScratched := 8*lost < total && player.LegsLost() == 0 && !player.Immobile()
	return player.Why == rules.Conceded && barelyScratched && !bot.Hopeless(s, unit)
}

// conduct is what the crowd saw the player do in a bout.
type conduct struct {
	// daringHits counts the charges and Deaths From Above that hit.
	daringHits int
	// ableTurns counts the turns in which the player could move and fight, and attackTurns those of them with an attack.
	ableTurns, attackTurns int
	// These are set if, in some turn with the opponent immobile and in sight, the player held back or attacked.
	sparedHelpless, attackedHelpless bool
}

func conductOf(d *game.Duel, unit game.UnitID) (seen conduct) {
	attackedIn := map[int]bool{} // by turn
	for _, record := range d.Log() {
		switch e := record.Event.(type) {
		case game.Shot:
			if e.Unit == unit {
				attackedIn[record.Turn] = true
			}
		case game.Struck:
			if e.Unit == unit {
				attackedIn[record.Turn] = true
				if e.Hit && e.Kind.Moving() {
					seen.daringHits++
				}
			}
		}
	}
	for _, turn := range d.Turns() {
		s := turn.State
		player, opponent := &s.Units[unit], &s.Units[opponentOf(unit)]
		if !player.Fighting() || player.Immobile() {
			continue
		}
		attacked := attackedIn[s.Turn]
		seen.ableTurns++
		if attacked {
			seen.attackTurns++
		}
		if opponent.Fighting() && opponent.Immobile() && s.Sees(unit, game.Target{Unit: opponentOf(unit)}) {
			if attacked {
				seen.attackedHelpless = true
			} else {
				seen.sparedHelpless = true
			}
		}
	}
	return seen
}

// Performance is the gamemaster's judgement of how the player fought, each part with its reason.
func Performance(d *game.Duel) (mods rules.Modifiers) { return performanceOf(d, playerUnit) }

func performanceOf(d *game.Duel, unit game.UnitID) (mods rules.Modifiers) {
	s := d.State()
	seen := conductOf(d, unit)
	lost, total := s.UnitLosses(unit)
	won := OutcomeFor(s.Units[unit].Team, s.Result) < rules.Drawn
	if s.Units[opponentOf(unit)].Pilot.Hits >= rules.PilotDead {
		mods = mods.With("your opponent was killed", 3)
	}
	if seen.attackedHelpless {
		mods = mods.With("brutality: you attacked a helpless 'Mech", 2)
	} else if seen.sparedHelpless {
		mods = mods.With("mercy: you spared a helpless 'Mech", -2)
	}
	if seen.daringHits > 0 {
		mods = mods.With("daring: a charge or Death From Above", -min(2, seen.daringHits))
	}
	if won && 3*lost > total {
		mods = mods.With("bravery: you fought on, badly hurt, and won", -1)
	}
	if won && s.Turn <= 8 {
		mods = mods.With("showmanship: it was over in 20 seconds", -1)
	}
	if GaveUpEarly(s, unit) {
		mods = mods.With("cowardice: you gave up barely scratched", 5)
	}
	if seen.ableTurns >= 20 && 6*seen.attackTurns < seen.ableTurns {
		mods = mods.With("cowardice: you hardly attacked", 2)
	}
	return mods
}
