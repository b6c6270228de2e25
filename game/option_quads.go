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
	option := func(name, title, summary string, rule rules.QuadRule, h hooks) Option {
		return Option{Name: quadPrefix + name, Title: title, Summary: summary, hooks: following(rule, h)}
	}
	return []Option{
		option(
			"forelegs",
			"Small forelegs",
			"Forelegs have an arm's structure, and so hold less armor.",
			rules.SmallForelegs,
			hooks{},
		),
		option(
			"arcs",
			"Leg arcs",
			"Foreleg weapons have an arm's arcs, and hind-leg ones the same turned round.",
			rules.LegArcs,
			hooks{},
		),
		option(
			"height",
			"Changing height",
			"Rise for a hex more range, or duck for +1 to be hit and low cover.",
			rules.ChangingHeight,
			changingHeight,
		),
		option(
			"lash-out",
			"Lashing out",
			"Punch two 'Mechs at once, on both front or both back sides, at +2.",
			rules.LashingOut,
			hooks{},
		),
		option(
			"mines",
			"Tripping mines",
			"Mines go off on 5 or more, and may hit anywhere but the head.",
			rules.TrippingMines,
			hooks{},
		),
		option("woods", "Slow in woods", "Heavy woods cost 1 MP more.", rules.SlowInWoods, hooks{}),
		option(
			"rough",
			"Sure on rough ground",
			"Rough and rubble cost no more than clear ground.",
			rules.SureOnRough,
			hooks{},
		),
		option(
			"mule-kick",
			"Mule kick",
			"Both hind legs kick straight behind on one roll. Then make a Piloting Roll.",
			rules.MuleKicking,
			hooks{},
		),
		option(
			"rear-twice",
			"Rearing up: two kicks",
			"Both forelegs kick, each with a roll of its own.",
			rules.RearingTwice,
			hooks{},
		),
		option(
			"rear-double",
			"Rearing up: stomp",
			"Both forelegs come down as one kick, for double damage.",
			rules.RearingDouble,
			hooks{},
		),
		option(
			"rear-charge",
			"Rearing up: trample",
			"A kick and a charge on one roll, at a 'Mech straight ahead.",
			rules.RearingCharge,
			hooks{},
		),
		option(
			"turrets",
			"Turrets",
			"Turret weapons fire all round. Every hit may lock or wreck the turret.",
			rules.Turrets,
			turrets,
		),
		option(
			"turtling",
			"Turtling",
			"A fall takes a second Piloting Roll, or it lands on its back and must roll over.",
			rules.Turtling,
			turtling,
		),
	}
}

const quadPrefix = "quad-"

// ForQuads reports whether the option is one of the house rules for four-legged 'Mechs.
func (o Option) ForQuads() bool { return strings.HasPrefix(o.Name, quadPrefix) }
