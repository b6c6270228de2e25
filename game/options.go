package game

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/maps"
	"mechduel/rules"
)

// Option is an optional rule. All are off unless a set-up names them.
type Option struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Printed is set for the book's own, and clear for ours.
	Printed bool `json:"printed"`
	hooks   *hooks
}

// Arena names the one arena that the option is for, or is empty.
func (o Option) Arena() string { return o.hooks.arena }

// AppliesTo reports whether the option does anything on a mapsheet.
func (o Option) AppliesTo(s *maps.Sheet) bool { return o.Arena() == "" || o.Arena() == s.Arena }

// duelOptions are those that change something which only the duel's scale has.
var duelOptions = []string{
	OptionInitiative, OptionInterlock, OptionOverride, OptionStandardCover, OptionSteadyJump, OptionPhysicalDelay,
	OptionEngineHeat, OptionStunts, OptionMechStunts,
}

// Suits reports whether the option has any meaning under a rule set.
func (o Option) Suits(ruleset *Ruleset) bool {
	if ruleset.Scales.Standard {
		return !slices.Contains(duelOptions, o.Name)
	}
	return o.Name != OptionClarified && (!ruleset.Battle || o.Name != OptionInitiative)
}

// The names of the options.
const (
	OptionInhibitor     = "ppc-inhibitor"
	OptionInitiative    = "expanded-initiative"
	OptionHotLoad       = "hot-load"
	OptionInterlock     = "interlock-streaks"
	OptionOverride      = "override-delay"
	OptionStandardCover = "standard-cover"
	OptionSteadyJump    = "steady-jump"
	OptionPhysicalDelay = "physical-delay"
	OptionEngineHeat    = "mild-engine-heat"
	OptionLowObstacles  = "low-obstacles"
	OptionDrained       = "drained-crevasse"
	OptionRunningBattle = "running-battle"
	OptionQuirks        = "quirks"
)

func varying(change func(*rules.Variant)) *hooks { return &hooks{vary: change} }

// Options lists the optional rules.
func Options() []Option { return slices.Clone(allOptions) }

// allOptions is made once, since a server reads it several times for each duel that it loads.
var allOptions = listOptions()

func listOptions() []Option {
	return append([]Option{
		{
			Name:    OptionInhibitor,
			Title:   "PPC field inhibitor",
			Summary: "Switch a PPC's inhibitor off to lose its minimum range. Each close shot may then blow it up.",
			Printed: true,
			hooks:   &fieldInhibitor,
		},
		{
			Name:    OptionInitiative,
			Title:   "Expanded Initiative",
			Summary: "Roll Initiative in every phase. The winner's attack lands before the loser can answer.",
			Printed: true,
			hooks:   &expandedInitiative,
		},
		{
			Name:    OptionHotLoad,
			Title:   "Hot-loaded LRMs",
			Summary: "Arm the next flight in the launcher: no minimum range, fewer hits, and it explodes if struck.",
			Printed: true,
			hooks:   &hotLoading,
		},
		{
			Name:    OptionInterlock,
			Title:   "Interlocked Streaks",
			Summary: "The Streaks on a TIC may share one to-hit roll, at +1 for each launcher after the first.",
			Printed: true,
			hooks:   &interlockedStreaks,
		},
		{
			Name:    OptionOverride,
			Title:   "Overriding delay",
			Summary: "Fire a weapon before it is ready, for far more heat and a roll to keep it in one piece.",
			Printed: true,
			hooks:   &overridingDelay,
		},
		{
			Name:    OptionStandardCover,
			Title:   "Standard cover",
			Summary: "Sight follows the center line only, and hits on partial cover use the Punch table.",
			Printed: true,
			hooks:   varying(func(v *rules.Variant) { v.StandardCover = true }),
		},
		{
			Name:    OptionSteadyJump,
			Title:   "Steady jumps",
			Summary: "Firing from the air costs +3, not +5.",
			Printed: false,
			hooks:   varying(func(v *rules.Variant) { v.AirbornePenalty = 0 }),
		},
		{
			Name:    OptionPhysicalDelay,
			Title:   "Physical attack delay",
			Summary: "After a physical attack, a 'Mech waits three turns before its next.",
			Printed: false,
			hooks:   varying(func(v *rules.Variant) { v.PhysicalDelay = 3 }),
		},
		{
			Name:    OptionEngineHeat,
			Title:   "Mild engine heat",
			Summary: "Engine hits add 5 and then 10 heat a turn, not 20 and 40.",
			Printed: false,
			hooks:   varying(func(v *rules.Variant) { v.EngineHeat = 5 }),
		},
		{
			Name:  OptionLowObstacles,
			Title: "Level 2 obstacles",
			Summary: "If no 'Mech can jump, Steiner Stadium's walls and pylons rise only to Level 2, and " +
				"walls can be climbed.",
			Printed: true,
			hooks:   &lowObstacles,
		},
		{
			Name:    OptionDrained,
			Title:   "Drained crevasse",
			Summary: "The Davion Arena's crevasse is a Level 6 drop onto rough ground, and not frozen water.",
			Printed: true,
			hooks:   &drainedCrevasse,
		},
		{
			Name:  OptionRunningBattle,
			Title: "Running battle",
			Summary: "In Ishiyama, a player who sees the map's edge may ask for another section. " +
				"The opponent picks it.",
			Printed: true,
			hooks:   &runningBattle,
		},
		{
			Name:    OptionQuirks,
			Title:   "Chassis quirks",
			Summary: "Some chassis have tricks and weak spots of their own, which their record sheets list.",
			Printed: false,
			hooks:   &quirks,
		},
	}, slices.Concat(quadOptions(), stuntOptions(), []Option{clarifiedOption()})...)
}

// Preset is a named set of options.
type Preset struct {
	Name, Title, Summary string
	Options              []string
}

// Presets lists the ready-made sets of options.
func Presets() []Preset {
	return []Preset{
		{"by-the-book", "By the book", "The duel as printed, with no optional rules.", nil},
		FairFight(),
	}
}

// FairFight is the preset that tames kicks and engine hits.
func FairFight() Preset {
	return Preset{
		Name:    "fair-fight",
		Title:   "Fair fight",
		Summary: "Kicks must recover as weapons do, and engine hits build less heat.",
		Options: []string{OptionPhysicalDelay, OptionEngineHeat},
	}
}

// ExpandOptions turns names of options and presets into a sorted list of options.
func ExpandOptions(names []string) ([]string, error) {
	meaning := map[string][]string{}
	known := []string{}
	for _, o := range allOptions {
		meaning[o.Name] = []string{o.Name}
		known = append(known, o.Name)
	}
	for _, p := range Presets() {
		meaning[p.Name] = p.Options
		known = append(known, p.Name)
	}
	var all []string
	for _, name := range names {
		options, ok := meaning[strings.ToLower(name)]
		if !ok {
			return nil, fmt.Errorf("%q is not an option; they are %s", name, strings.Join(known, ", "))
		}
		all = append(all, options...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// Uses reports whether an optional rule is on.
func (s *State) Uses(option string) bool { return slices.Contains(s.match.Options, option) }

func (s *State) needs(option string) error {
	if !s.Uses(option) {
		return rules.Refusal("the optional rule " + option + " is not in use")
	}
	return nil
}

// DescribeOptions names the optional rules in use, in a sentence.
func (s *Setup) DescribeOptions() string {
	var titles []string
	for _, o := range allOptions {
		if slices.Contains(s.Options, o.Name) {
			titles = append(titles, o.Title)
		}
	}
	if len(titles) == 0 {
		return "By the book: no optional rules."
	}
	return "Optional rules: " + strings.Join(titles, ", ") + "."
}
