package narrate

import (
	"fmt"
	"strings"

	"mechduel/game"
)

// Progress says in a sentence how near a battle is to its goal. It is empty if the goal is only to fight.
func Progress(s *game.State) string {
	mission := s.Setup().Mission
	switch mission.Goal {
	case game.Hold:
		var held []string
		for _, team := range s.Setup().Teams() {
			held = append(held, fmt.Sprint(team, " ", s.Score.Held[team]))
		}
		return "So far: " + strings.Join(held, ", ") + "."
	case game.BreakThrough:
		return fmt.Sprintf("So far: %d.", s.Through())
	case game.CarryOff:
		for id := range game.UnitID(len(s.Units)) {
			if s.HasPrize(id) {
				return s.Name(id) + " has it."
			}
		}
		return "It lies in " + s.GoalHex().String() + "."
	default:
		return ""
	}
}
