package narrate

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
)

// Command words a command for the pending decision, as advice: "walk to 0512".
func Command(s *game.State, command game.Command) string {
	phrase, underMore := Deed(s, command)
	if underMore {
		return phrase + ", under More"
	}
	return phrase
}

// Deed is Command without where to find it. A command that has no words of its own is under More.
func Deed(s *game.State, command game.Command) (phrase string, underMore bool) {
	if phrase := ownWords(s, command); phrase != "" {
		return phrase, false
	}
	return "use “" + game.NameOf(command) + "”", true
}

// ownWords is empty for a command that has none.
func ownWords(s *game.State, command game.Command) string {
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
	return ""
}

// Percent writes a chance as a whole percentage.
func Percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }
