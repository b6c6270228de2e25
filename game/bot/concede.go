package bot

import (
	"slices"

	"mechduel/game"
)

// Helpless reports whether a unit can neither get up nor ever fire again.
func Helpless(u *game.Unit) bool {
	for mount := range u.Design.Mounts {
		if !u.WeaponOut(mount) && u.Loaded(mount) {
			return false
		}
	}
	return u.Prone && u.CanStand() != nil
}

// ForExhibition is a set-up in which the computer gives up a hopeless fight, unless it has a partner to think of.
func ForExhibition(setup game.Setup) game.Setup {
	var sizes [game.MaxTeams]int
	for _, e := range setup.Entrants {
		if e.Team >= 0 && e.Team < game.MaxTeams {
			sizes[e.Team]++
		}
	}
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		if e := &setup.Entrants[i]; e.Computer.Taken() && e.Validate() == nil {
			e.Computer.Concedes = sizes[e.Team] == 1 && !setup.Rules().Battle
		}
	}
	return setup
}

// routed reports whether a side of a battle has lost two fifths of what it had, and has under two thirds of what its
// enemies have left. A side that is carrying a prize off goes on.
func routed(s *game.State, team game.Team) bool {
	lost, of := s.Losses(team)
	enemiesLeft := 0
	for i := range s.Units {
		id := game.UnitID(i)
		if s.Units[i].Team != team {
			worn, started := s.UnitLosses(id)
			enemiesLeft += started - worn
		} else if s.HasPrize(id) {
			return false
		}
	}
	return 5*lost >= 2*of && 3*(of-lost) < 2*enemiesLeft
}
