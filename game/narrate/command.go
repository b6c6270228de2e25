package narrate

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
)

// Command words a command for the pending decision, as advice: "walk to 0512".
func Command(s *game.State, command game.Command) string {
	d := s.Actor().Design
	switch c := command.(type) {
	case game.Move:
		if c.Charge {
			return d.BlowName(rules.Charge)
		}
		route, err := s.Route(c)
		if err == nil {
			return fmt.Sprintf("%s to %s, facing %s", d.ModeName(c.Mode), route.End().At.Hex, route.End().Facing)
		}
	case game.Jump:
		return "jump to " + c.To.String()
	case game.StandUp:
		return "stand up"
	case game.Fire:
		if s.Rules().Battle {
			return "fire " + c.Trigger.Name(d) + " at " + s.TargetName(c.Target)
		}
		return "fire " + c.Trigger.Name(d)
	case game.CallFire:
		return "call a shell down on " + c.Hex.String()
	case game.Strike:
		return c.Kind.String()
	case game.Twist:
		return "twist " + game.TwistWord(c.Hexsides)
	case game.Step:
		return "step to " + c.Hex.String()
	case game.Elevate:
		return "work the elevator in " + c.Hex.String()
	case game.SetWeapon:
		return fmt.Sprintf("set the %s to %s", d.Mounts[c.Mount].Name, c.Setting)
	case game.RightItself:
		return "try to right it"
	case game.Pass:
		if s.Pending.Question == game.HowToMove {
			return "stay"
		}
		return "hold"
	}
	for _, offer := range append(s.SpecialAttacks(s.Pending.Unit), s.Offers()...) {
		if game.NameOf(offer.Command) == game.NameOf(command) && offer.Command == command {
			return "choose “" + offer.Label + "”"
		}
	}
	return "use “" + game.NameOf(command) + "”, under More"
}
