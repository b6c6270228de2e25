package bot

import (
	"mechduel/game"
	"mechduel/rules"
)

// momentumCost is the worth of the trouble that a move's speed stores up for the next turn.
func (f *fighter) momentumCost(field rules.Field, leg *rules.Leg) float64 {
	const cannotTurnAway, mustTurnAway = 25, 1.5
	slowest := leg.SpeedAfter().Slower(1)
	if _, governed := leg.Speed(); !governed || slowest == rules.Stationary {
		return 0
	}
	_, noRoomToTurn := field.RunOut(leg.At, leg.Facing, slowest.TurnNumber())
	_, noRoomToCoast := field.RunOut(leg.At, leg.Facing, slowest.Least())
	switch {
	case noRoomToTurn:
		return cannotTurnAway * float64(slowest)
	case noRoomToCoast:
		return mustTurnAway * float64(slowest*slowest)
	}
	return 0
}

// emergencyStop is a hard brake, for a unit that is too fast to stay and has no way on.
func (p *planner) emergencyStop() (brake game.Move, ok bool) {
	if _, crashes := p.s.CoastEnd(); !crashes {
		return brake, false
	}
	for _, path := range []rules.Path{"", "F"} {
		brake = game.Move{Gait: rules.Gait{Mode: rules.Run}, Path: path.Then(rules.HardBrake)}
		if p.s.Check(brake) == nil {
			return brake, true
		}
	}
	return brake, false
}
