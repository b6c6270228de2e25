package setup

import (
	"slices"

	"mechduel/game"
)

// format is the shape of a match.
type format uint8

const (
	oneOnOne format = iota
	tagTeam
	teams
	freeForAll
)

func formatOf(s *game.Setup) format {
	switch {
	case s.TagTeam:
		return tagTeam
	case len(s.Entrants) == 2:
		return oneOnOne
	case len(s.Teams()) == len(s.Entrants):
		return freeForAll
	}
	return teams
}

// seats is how many entrants a match should have on changing to the format, if it has so many now.
func (f format) seats(now int) int {
	switch f {
	case oneOnOne:
		return 2
	case tagTeam:
		return 4
	case teams:
		return max(4, now)
	default:
		return max(3, now)
	}
}

// takesMore reports whether entrants can be added and removed.
func (f format) takesMore() bool { return f == teams || f == freeForAll }

func (f format) teamOfSeat(seat int) game.Team {
	if f == freeForAll {
		return game.Team(seat)
	}
	return game.Team(seat % 2)
}

// reseat fits the entrants to the format.
func (s *screen) reseat() {
	d := s.draft
	count := s.format.seats(len(d.Entrants))
	d.Entrants = d.Entrants[:min(count, len(d.Entrants))]
	for len(d.Entrants) < count {
		s.addEntrant()
	}
	d.TagTeam = s.format == tagTeam
	for i := range d.Entrants {
		setTeam(&d.Entrants[i], s.format.teamOfSeat(i))
	}
}

// setTeam moves an entrant, and with it a player's name that was only the team's colour.
func setTeam(e *game.Entrant, team game.Team) {
	if e.Player == e.Team.String() {
		e.Player = team.String()
	}
	e.Team = team
}

func (s *screen) addEntrant() {
	d := s.draft
	s.viewed = len(d.Entrants)
	d.Entrants = append(d.Entrants, s.lobby.Recruit(d.Entrants, s.format.teamOfSeat(len(d.Entrants))))
}

func (s *screen) removeEntrant(i int) {
	s.draft.Entrants = slices.Delete(s.draft.Entrants, i, i+1)
	if s.format == freeForAll {
		s.reseat()
	}
}
