package game

import (
	"slices"

	"mechduel/maps"
)

// letteredStarts is how many of The Factory's starts are in lettered pairs.
const letteredStarts = 6

// theFactory has lettered starts. Its elevators work on any map: see elevators.
var theFactory = hooks{
	starts: pairedStarts,
}

// pairedStarts starts the second 'Mech on the letter that the first has chosen.
func pairedStarts(s *State) []maps.Hex {
	starts := s.Board.Sheet.Starts
	if len(s.match.Teams()) > 2 || len(starts) < letteredStarts {
		return nil
	}
	starts = starts[:letteredStarts]
	taken := s.leadersPlaced()
	if len(taken) == 0 {
		return starts
	}
	if first := slices.Index(starts, taken[0]); first >= 0 {
		otherOfPair := first ^ 1
		return []maps.Hex{starts[otherOfPair]}
	}
	return starts
}
