package game

import (
	"slices"

	"mechduel/maps"
)

// letteredStarts is how many of The Factory's starts are in lettered pairs.
const letteredStarts = 6

// theFactory starts the second 'Mech on the letter that the first has chosen.
var theFactory = hooks{starts: func(s *State) []maps.Hex {
	starts, taken := s.Board.Sheet.Starts, s.leadersPlaced()
	if len(s.match.Teams()) > 2 || len(starts) < letteredStarts {
		return nil
	}
	starts = starts[:letteredStarts]
	if len(taken) == 0 {
		return starts
	}
	if i := slices.Index(starts, taken[0]); i >= 0 {
		return []maps.Hex{starts[i^1]}
	}
	return starts
}}
