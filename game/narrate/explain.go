package narrate

import (
	"fmt"
	"strings"

	"mechduel/rules"
)

// These sentences explain a rule, and take its figures from the rules themselves.

// Signed is a number with its plus or minus sign.
func Signed(n int) string {
	if n < 0 {
		return fmt.Sprint("−", -n)
	}
	return fmt.Sprint("+", n)
}

// BlowEffects says what follows from a physical attack, beyond its damage.
func BlowEffects(strike rules.Strike) string {
	switch strike.Kind {
	case rules.Kick, rules.Stomp:
		return "If it hits, the target makes a Piloting Roll. If it misses, you do."
	case rules.Push:
		return "If it hits, the target is forced back a hex and makes a Piloting Roll."
	case rules.Charge, rules.Trample:
		modifier := Signed(int(strike.Upset().Target.Check().Modifier))
		return "If it hits, the target is forced back a hex, and both make a Piloting Roll at " + modifier + "."
	case rules.DeathFromAbove:
		const wording = "If it hits, you take its hex and both make a Piloting Roll. If it misses, you fall %d levels."
		return fmt.Sprintf(wording, rules.MissedDiveLevels)
	case rules.MuleKick:
		return "Both hind legs land, or neither. Hit or miss, you make a Piloting Roll."
	case rules.RearUp:
		return "Each foreleg is rolled for. A hit gives the target a Piloting Roll, and a miss gives you one."
	case rules.LashOut:
		return "The enemy on your other side is rolled for too. Hit or miss, you make a Piloting Roll."
	default:
		return ""
	}
}

// BlowEffectsBetween is BlowEffects for any kinds of unit. Only a 'Mech can be unbalanced.
func BlowEffectsBetween(attacker, target *rules.Design, strike rules.Strike) string {
	switch {
	case attacker.IsMech() && target.IsMech():
		return BlowEffects(strike)
	case strike.Kind == rules.Charge && target.IsMech():
		modifier := Signed(int(strike.Upset().Target.Check().Modifier))
		return "If it hits, the target is forced back a hex, and makes a Piloting Roll at " + modifier + "."
	case strike.Kind == rules.Charge:
		return "If it hits, the target is forced back a hex."
	case strike.Kind == rules.Kick:
		return "If it misses, you make a Piloting Roll."
	case strike.Kind == rules.DeathFromAbove:
		return fmt.Sprintf("If it misses, you fall %d levels.", rules.MissedDiveLevels)
	}
	return ""
}

// ModeEffects says what a way of moving costs a 'Mech, and what it gains.
func ModeEffects(m *rules.Mech, mode rules.Mode) string {
	ownShots := Signed(rules.AttackerMovement(mode))
	shotsAtIt := Signed((&rules.Mech{Moved: rules.Movement{Gait: rules.Gait{Mode: mode}}}).Elusiveness())
	if !m.Design.IsMech() {
		return heatlessModeEffects(m.Design, mode)
	}
	switch mode {
	case rules.Walk:
		const wording = "%d heat, and %s to your own shots. Only a walk can go backward or into water."
		return fmt.Sprintf(wording, mode.Heat(), ownShots)
	case rules.Run:
		return fmt.Sprintf("%d heat, and %s to your own shots.", mode.Heat(), ownShots)
	case rules.Sprint:
		piloting := Signed(m.PilotingTarget(rules.Sprint).Need() - m.PilotingTarget(rules.Walk).Need())
		const wording = "Takes the whole turn. %d heat, %s on Piloting Rolls, and %s to shots at you."
		return fmt.Sprintf(wording, mode.Heat(), piloting, shotsAtIt)
	case rules.Evade:
		return "A run that takes the whole turn, and adds " + shotsAtIt + " to shots at you."
	case rules.Jump:
		if m.AtStandardScale() {
			return fmt.Sprintf("1 heat a hex, and at least %d. %s to your own shots.", m.Design.LeastJumpHeat(), ownShots)
		}
		const wording = "At least %d heat. A long jump lasts several turns, and you may fire on the way."
		return fmt.Sprintf(wording, m.Design.LeastJumpHeat())
	default:
		return ""
	}
}

// HeatSteps says where on a heat scale each of its effects begins.
func HeatSteps(scales *rules.Scales) string {
	const wording = "From %d you slow down, from %d you aim worse, from %d you may shut down, " +
		"and from %d ammunition may explode."
	return fmt.Sprintf(wording,
		scales.Onset(func(e rules.HeatEffects) bool { return e.MP > 0 }),
		scales.Onset(func(e rules.HeatEffects) bool { return e.Fire > 0 }),
		scales.Onset(func(e rules.HeatEffects) bool { return e.Shutdown > 0 }),
		scales.Onset(func(e rules.HeatEffects) bool { return e.Ammo > 0 }),
	)
}

// heatlessModeEffects is ModeEffects for the kinds that track no heat.
func heatlessModeEffects(d *rules.Design, mode rules.Mode) string {
	ownShots := Signed(rules.AttackerMovement(mode)) + " to your own shots."
	switch {
	case d.Motive().Swarms:
		return "Troops turn for nothing, and moving adds nothing to their own shots."
	case mode == rules.Run && d.Motive().Flies:
		return ownShots + " Turning and then flying on risks a sideslip."
	case mode == rules.Run && d.Motive().Skids:
		return ownShots + " Turning on pavement risks a skid."
	case mode == rules.Sprint:
		return "Takes the whole turn, and makes you easier to hit."
	case mode == rules.Evade:
		return "Takes the whole turn, and makes you harder to hit."
	}
	return ownShots
}

// Figures sums up the size and speed of a unit that is not a 'Mech: "50 t · tracked · cruise 5 · flank 8".
func Figures(d *rules.Design) string {
	fresh := rules.Mech{Design: d}
	var facts []string
	switch {
	case d.Kind == rules.EmplacementKind:
		facts = append(facts, fmt.Sprint("CF ", d.Structure[rules.Bunker]), Count(d.Height, "level", "levels"))
	case d.Kind == rules.VehicleKind:
		facts = append(facts, fmt.Sprint(d.Tons, " t"), strings.Replace(d.Motion.String(), "vtol", "VTOL", 1))
		facts = append(facts, fmt.Sprint("cruise ", d.Walk), fmt.Sprint("flank ", fresh.MostMP()))
	case d.IsLoneSuit():
		facts = append(facts, "exoskeleton", fmt.Sprint("walk ", d.Walk), fmt.Sprint("run ", fresh.MostMP()))
	default:
		facts = append(facts, Count(d.Troopers, "trooper", "troopers"), fmt.Sprint(d.Walk, " MP"))
	}
	if d.Jump > 0 {
		facts = append(facts, fmt.Sprint("jump ", d.Jump))
	}
	if d.Bay > 0 {
		facts = append(facts, fmt.Sprint("bay ", d.Bay, " t"))
	}
	return strings.Join(facts, " · ")
}
