package game

import (
	"slices"

	"mechduel/rules"
)

// OptionClarified names the House campaign's Rules Clarifications, which are for the standard scale.
const OptionClarified = "clarifications"

func clarifiedOption() Option {
	return Option{
		Name:  OptionClarified,
		Title: "Campaign clarifications",
		Summary: "A punch needs a lower arm. An explosion in a limb stays there. " +
			"Each 20 points of damage adds 1 to the Piloting Roll.",
		hooks: varying(func(v *rules.Variant) { v.Clarified = true }),
	}
}

// NeedsCampaignRules reports whether the set-up has anything that files of the older formats cannot name.
func (s *Setup) NeedsCampaignRules() bool {
	return s.Ruleset == &campaignBattle || slices.Contains(s.Options, OptionClarified) ||
		slices.ContainsFunc(s.Batteries, Battery.IsLauncher)
}

// oweForDamage calls for the Piloting Roll for heavy damage, given what the unit had taken before this hit.
func (r *referee) oweForDamage(u *Unit, before int) {
	check := rules.TookHeavyDamage.Check()
	if before < rules.HeavyDamage && u.Taken >= rules.HeavyDamage {
		u.owe(check)
	}
	owed := slices.IndexFunc(u.Owed, func(c rules.Check) bool { return c.Cause == check.Cause })
	if r.match.variant.Clarified && owed >= 0 {
		u.Owed = slices.Clone(u.Owed)
		u.Owed[owed].Modifier = max(u.Owed[owed].Modifier, int8(min(noChance, u.Taken/rules.HeavyDamage)))
	}
}

// containsBlast reports whether an explosion stops in a location.
func (r *referee) containsBlast(u *Unit, at rules.Location) bool {
	isLimb := (u.Design.Arms() | u.Design.Legs()).Has(at)
	return u.Design.Cased(at) || r.match.variant.Clarified && isLimb
}

// rollsForLegDamage reports whether a leg actuator that is hit now calls for a Piloting Roll.
func (r *referee) rollsForLegDamage() bool {
	return !r.match.variant.Clarified || r.Phase == PhysicalPhase
}
