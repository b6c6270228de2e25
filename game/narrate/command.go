package narrate

import (
	"fmt"

	"mechduel/game"
)

var twistWords = map[int8]string{-1: "left", 0: "forward", 1: "right"}

// Command words a command for the pending decision, as advice: "walk to 0512".
func Command(s *game.State, command game.Command) string {
	d := s.Actor().Design
	switch c := command.(type) {
	case game.Move:
		if c.Charge {
			return "charge"
		}
		route, err := s.Route(c)
		if err == nil {
			return fmt.Sprintf("%s to %s, facing %s", c.Mode, route.End().At.Hex, route.End().Facing)
		}
	case game.Jump:
		return "jump to " + c.To.String()
	case game.StandUp:
		return "stand up"
	case game.Fire:
		return "fire " + c.Trigger.Name(d)
	case game.Strike:
		return c.Kind.String()
	case game.Twist:
		return "twist " + twistWords[c.Hexsides]
	case game.Step:
		return "step to " + c.Hex.String()
	case game.Elevate:
		return "work the elevator in " + c.Hex.String()
	case game.SetWeapon:
		return fmt.Sprintf("set the %s to %s", d.Mounts[c.Mount].Name, c.Setting)
	case game.Pass:
		if s.Pending.Question == game.HowToMove {
			return "stay"
		}
		return "hold"
	}
	return "use “" + game.NameOf(command) + "”, under More"
}
