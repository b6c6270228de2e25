package narrate

import (
	"fmt"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Sight puts a line of sight into a sentence that names what is in its way.
func Sight(b *maps.Board, sight rules.Sight) string {
	verdict := "clear"
	switch {
	case sight.Blocked != "":
		verdict = "no shot: " + string(sight.Blocked)
	case sight.PartialCover():
		verdict = "partial cover"
	}
	if sight.Obstacle != (maps.Hex{}) {
		verdict += fmt.Sprintf(" (%s in %s)", Hex(b.At(sight.Obstacle).Public()), sight.Obstacle)
	}
	if sight.Woods > 0 {
		verdict += fmt.Sprintf(", woods +%d", sight.Woods)
	}
	return fmt.Sprintf("Range %d, %s.", sight.Range, verdict)
}

// Hex says what a hex holds.
func Hex(c maps.Cell) string { return c.Describe() }

// Peril says in a sentence what a player should know of a hex, or is empty.
func Peril(c maps.Cell) string {
	k, has := c.Counter()
	switch {
	case c.Hydraulic() && !c.Raised:
		return "It may rise in any End Phase."
	case c.Vibrabomb > 0:
		const wording = "%d tons set it off, and %d from next door. It does %d damage here."
		return fmt.Sprintf(wording, c.Vibrabomb, c.Vibrabomb+rules.VibrabombTonsPerHex, rules.VibrabombDamage)
	case has && !c.Hydraulic():
		return k.Rule()
	case c.Mark == maps.Symbol:
		return "On a 1 or 6, when first seen, it is obstructed."
	case c.Mark == maps.Dragon:
		return "Entering it finds mines on a 1, and a pit on a 6."
	case c.Terrain == maps.PressureTank:
		return "At CF 0 it explodes: 20 damage within 2 hexes, and 10 at 3."
	case c.Terrain == maps.Silo:
		return "Its roof bears 100 tons in all, and then drops everyone in."
	case c.Terrain == maps.Warehouse:
		return "It cannot be entered or destroyed. A flat roof bears any 'Mech, and a rounded one none."
	case c.Terrain == maps.Crates:
		return "Low cover. A walk kicks them aside; a run or a landing smashes them, for Piloting Rolls."
	case c.Terrain == maps.Girders:
		return "A 'Mech with two hands can pick up a club here, with no roll."
	case c.Bridge > 0:
		return "A 'Mech of more tons than its CF brings the bridge down."
	case c.Road != 0 && c.Terrain != maps.Pavement:
		return "Along the road it costs 1 MP."
	case c.Falls:
		return "It cools like deep water and covers like heavy woods. No firing, and a Piloting Roll each turn."
	case c.Frozen():
		return "The ice breaks on a 6, or on 4 or more under a landing."
	case c.Ice:
		return "Turning and then moving on risks a skid, even at a walk."
	case c.Ramp:
		return "Climbing it costs no extra MP."
	}
	return ""
}

// Floor names a floor of a mapsheet, given its level.
func Floor(s *maps.Sheet, level maps.Level) string {
	if i := slices.Index(s.Floors(), level); i >= 0 {
		return fmt.Sprint("Floor ", i+2) // the ground is the first
	}
	return "Ground"
}
