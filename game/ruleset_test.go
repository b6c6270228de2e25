package game_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/rules"
)

// variantOfTheDuel is the duel's rule set with some changes.
func variantOfTheDuel(name string, change func(*Ruleset)) *Ruleset {
	changed := *ArenaDuel()
	changed.Name = name
	change(&changed)
	return Register(&changed)
}

var (
	melee = variantOfTheDuel("melee", func(r *Ruleset) { r.MostUnits = 20 })

	// skirmish has three actions, no blows, half the scale, and a heat scale of one row. The first to be hurt loses.
	skirmish = variantOfTheDuel("skirmish", func(r *Ruleset) {
		r.Actions = 3
		r.Phases = []Phase{InitiativePhase, MovementPhase, WeaponPhase, HeatPhase, EndPhase}
		oneRow := []rules.Benchmark{{Heat: 5, HeatEffects: rules.HeatEffects{MP: 3}}}
		r.Scales = &rules.Scales{Hexes: 2, SecondsPerTurn: 5, Heat: oneRow}
		r.Victory = firstBlood
	})
)

func firstBlood(s *State, recent []Record, timeIsUp bool) *Result {
	for _, team := range s.Setup().Teams() {
		if lost, _ := s.Losses(team); lost > 0 {
			return Win(1-team, rules.CannotAttack, Ordinary)
		}
	}
	return LastTeamStanding(s, recent, timeIsUp)
}

// crowd is a random set-up, with so many units on three teams.
func crowd(seed uint64, units int) Setup {
	setup := randomSetup(seed)
	setup.Ruleset = melee
	setup.TimeLimit = 25
	setup.Entrants = nil
	for i := range units {
		design := designs.Entries[(int(seed)*units+i)%len(designs.Entries)].Design
		mech := rules.NewMech(design, rules.DefaultPilot())
		setup.Entrants = append(setup.Entrants, Entrant{Name: fmt.Sprint("Pilot", i), Team: Team(i % 3), Mech: mech})
	}
	return setup
}

func TestNothingBreaksAtANinthUnit(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		d, player := begin(t, crowd(seed, 9+int(seed)), seed)
		playOut(t, d, player, func(before *State, events []Record) {
			if broken := brokenInvariant(before, d.State(), events); broken != "" {
				t.Fatalf("seed %d, turn %d: %s", seed, before.Turn, broken)
			}
		})
		if _, any := narrate.Announce(d.State(), d.Log(), 0); !any {
			t.Errorf("seed %d: the announcer has nothing to say", seed)
		}
		loaded := reload(t, d).State()
		if loaded.Rules() != melee || !bytes.Equal(asJSON(t, loaded), asJSON(t, d.State())) {
			t.Errorf("seed %d does not come back from its save", seed)
		}
	}
}

func TestAVeteranCopesWithTwelveUnits(t *testing.T) {
	setup := crowd(1, 12)
	setup.TimeLimit = 2
	d, _ := begin(t, setup, 1)
	playOut(t, d, bot.At(Veteran), func(*State, []Record) {})
}

func TestAShoveRemembersWhomItHasAskedBeyondTheEighth(t *testing.T) {
	var shove Shove
	shove.Ask(2)
	asked := shove.Ask(11)
	if asked != 1<<2|1<<11 || shove.Asked != 1<<2 {
		t.Errorf("it has asked %b, and a first release's save would hold %b", asked, shove.Asked)
	}
}

func TestADuelStillHoldsOnlyEight(t *testing.T) {
	setup := crowd(0, 9)
	setup.Ruleset = nil
	if err := setup.Validate(); err == nil || !strings.Contains(err.Error(), "at most 8") {
		t.Errorf("nine 'Mechs get %v", err)
	}
}

func skirmishSetup() Setup {
	setup := OneOnOne(maps.Blank("field", 8, 8), designs.Find("BJ-2"), designs.Find("SHD-2H"))
	setup.Ruleset = skirmish
	return setup
}

func TestARuleSetGivesTheActionsScaleAndHeatTable(t *testing.T) {
	setup := skirmishSetup()
	setup.Entrants[0].Mech.Heat = 5
	d, _ := begin(t, setup, 1)
	s := d.State()
	blackjack := &s.Units[0]
	// It walks 4, less 3 for the heat, and has 4 Jumping MP of 2 hexes each.
	if blackjack.Orders.Actions != 3 || blackjack.WalkMP() != 1 || blackjack.JumpHexes(&s.Board) != 8 {
		t.Errorf("it has %d actions and %d MP, and jumps %d",
			blackjack.Orders.Actions, blackjack.WalkMP(), blackjack.JumpHexes(&s.Board))
	}
}

func TestARuleSetGivesThePhasesAndTheVictory(t *testing.T) {
	for seed := range uint64(20) {
		d, player := begin(t, skirmishSetup(), seed)
		playOut(t, d, player, func(before *State, _ []Record) {
			if !slices.Contains(skirmish.Phases, before.Phase) {
				t.Fatalf("seed %d: there was a %s phase", seed, before.Phase)
			}
			for team := range Team(2) {
				if lost, _ := before.Losses(team); lost > 0 && len(before.Shoves) == 0 {
					t.Fatalf("seed %d: play went on after first blood", seed)
				}
			}
		})
	}
}

func TestASaveOfAnUnknownRuleSetIsRefused(t *testing.T) {
	d, _ := begin(t, skirmishSetup(), 1)
	data, err := d.Save()
	if err != nil {
		t.Fatal(err)
	}
	data = bytes.Replace(data, []byte(`"skirmish"`), []byte(`"aerospace"`), 1)
	if _, err := Load("x.duel", bytes.NewReader(data)); err == nil || !strings.Contains(err.Error(), "aerospace") {
		t.Errorf("got %v", err)
	}
}
