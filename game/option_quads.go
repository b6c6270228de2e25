package game

import (
	"strings"

	"mechduel/rules"
)

// following adds to some hooks the refit that gives every quad a house rule.
func following(rule rules.QuadRule, h hooks) *hooks {
	h.refit = func(d *rules.Design) *rules.Design { return d.Following(rule) }
	return &h
}

// quadOptions lists the house rules for four-legged 'Mechs. Most need only the rules to know that they are on.
func quadOptions() []Option {
	return []Option{
		{
			Name:    quadPrefix + "forelegs",
			Title:   "Small forelegs",
			Summary: "Forelegs have an arm's structure, and so hold less armor.",
			hooks:   following(rules.SmallForelegs, hooks{}),
		},
		{
			Name:    quadPrefix + "arcs",
			Title:   "Leg arcs",
			Summary: "Foreleg weapons have an arm's arcs, and hind-leg ones the same turned round.",
			hooks:   following(rules.LegArcs, hooks{}),
		},
		{
			Name:    quadPrefix + "height",
			Title:   "Changing height",
			Summary: "Rise for a hex more range, or duck for +1 to be hit and low cover.",
			hooks:   following(rules.ChangingHeight, changingHeight),
		},
		{
			Name:    quadPrefix + "lash-out",
			Title:   "Lashing out",
			Summary: "Punch two 'Mechs at once, on both front or both back sides, at +2.",
			hooks:   following(rules.LashingOut, hooks{}),
		},
		{
			Name:    quadPrefix + "mines",
			Title:   "Tripping mines",
			Summary: "Mines go off on 5 or more, and hit anywhere but the head. Vibrabombs feel 2/3 of its weight.",
			hooks:   following(rules.TrippingMines, hooks{}),
		},
		{
			Name:    quadPrefix + "woods",
			Title:   "Slow in woods",
			Summary: "Heavy woods cost 1 MP more.",
			hooks:   following(rules.SlowInWoods, hooks{}),
		},
		{
			Name:    quadPrefix + "rough",
			Title:   "Sure on rough ground",
			Summary: "Rough and rubble cost no more than clear ground.",
			hooks:   following(rules.SureOnRough, hooks{}),
		},
		{
			Name:    quadPrefix + "mule-kick",
			Title:   "Mule kick",
			Summary: "Both hind legs kick straight behind on one roll. Then make a Piloting Roll.",
			hooks:   following(rules.MuleKicking, hooks{}),
		},
		{
			Name:    quadPrefix + "rear-twice",
			Title:   "Rearing up: two kicks",
			Summary: "Both forelegs kick, each with a roll of its own.",
			hooks:   following(rules.RearingTwice, hooks{}),
		},
		{
			Name:    quadPrefix + "rear-double",
			Title:   "Rearing up: stomp",
			Summary: "Both forelegs come down as one kick, for double damage.",
			hooks:   following(rules.RearingDouble, hooks{}),
		},
		{
			Name:    quadPrefix + "rear-charge",
			Title:   "Rearing up: trample",
			Summary: "A kick and a charge on one roll, at a 'Mech straight ahead.",
			hooks:   following(rules.RearingCharge, hooks{}),
		},
		{
			Name:    quadPrefix + "turrets",
			Title:   "Turrets",
			Summary: "Turret weapons fire all round. Every hit may lock or wreck the turret.",
			hooks:   following(rules.Turrets, turrets),
		},
		{
			Name:    quadPrefix + "turtling",
			Title:   "Turtling",
			Summary: "A fall takes a second Piloting Roll, or it lands on its back and must roll over.",
			hooks:   following(rules.Turtling, turtling),
		},
	}
}

const quadPrefix = "quad-"

// ForQuads reports whether the option is one of the house rules for four-legged 'Mechs.
func (o Option) ForQuads() bool { return strings.HasPrefix(o.Name, quadPrefix) }
