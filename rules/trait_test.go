package rules_test

import (
	"fmt"
	"slices"
	"testing"

	. "mechduel/rules"
)

// named is the value of the modifier that a trait adds to a roll, or 0.
func named(t Target, trait Trait) int {
	i := slices.IndexFunc(t.Modifiers, func(m Modifier) bool { return m.Name == trait.String() })
	if i < 0 {
		return 0
	}
	return t.Modifiers[i].Value
}

func TestTraitsAreNamedInTheShotsThatTheyChange(t *testing.T) {
	for _, each := range []struct {
		trait       Trait
		hexes       int
		mode        Mode
		heat        Heat
		targetMoved int
		want        int
	}{
		{Marksman, 10, Still, 0, 0, -1}, {Marksman, 9, Still, 0, 0, 0}, {BadEye, 10, Still, 0, 0, 1},
		{KnifeFighter, 3, Still, 0, 0, -1}, {KnifeFighter, 4, Still, 0, 0, 0},
		{RunAndGun, 5, Run, 0, 0, -1}, {RunAndGun, 5, Walk, 0, 0, 0}, {Tremor, 5, Jump, 0, 0, 1},
		{CoolHead, 5, Still, 32, 0, -1}, {CoolHead, 5, Still, 31, 0, 0}, {ScarredLungs, 5, Still, 32, 0, 1},
		{Slippery, 5, Still, 0, 5, 1}, {Slippery, 5, Still, 0, 4, 0},
		{Brawler, 1, Still, 0, 0, 0},
	} {
		attacker, target := mech("HBK-4G", "0520", 0), mech("HBK-4G", fmt.Sprintf("05%02d", 20-each.hexes), 3)
		attacker.Moved.Mode, attacker.Heat, target.Moved.Hexes = each.mode, each.heat, each.targetMoved
		attacker.Pilot.Traits = attacker.Pilot.Traits.With(each.trait)
		if each.trait == Slippery {
			attacker.Pilot, target.Pilot = target.Pilot, attacker.Pilot
		}
		solution, err := Attack{Board: board(t, nil), Attacker: attacker, Mark: MarkOn(target)}.Solve(AimedShot{})
		if got := named(solution.Shot(0, 0).Target, each.trait); err != nil || got != each.want {
			t.Errorf("%+v gives %d: %v", each, got, err)
		}
		// The computer's estimate has the same, but for heat, which comes with the weapon.
		estimate := TraitShot{
			Attacker: attacker.Pilot.Traits, Target: target.Pilot.Traits,
			Mode: each.mode, Range: each.hexes, TargetMoved: each.targetMoved,
		}
		if got := estimate.Total() + named(attacker.BareShot(0).Target, each.trait); got != each.want {
			t.Errorf("%+v is estimated at %d", each, got)
		}
	}
}

func TestTraitsAreNamedInBlowsAndPilotingRolls(t *testing.T) {
	table := map[Trait][2]int{Brawler: {-2, 0}, BadShoulder: {2, 0}, CatsBalance: {0, -2}, Vertigo: {0, 1}}
	for trait, want := range table {
		m, target := mech("HBK-4G", "0505", 0), mech("HBK-4G", "0504", 3)
		m.Pilot.Traits = m.Pilot.Traits.With(trait)
		kick, err := Attack{Board: board(t, nil), Attacker: m, Mark: MarkOn(target)}.Strike(Blow{Kind: Kick, Limb: LL})
		if got := [2]int{named(kick.Target, trait), named(m.PilotingTarget(Still), trait)}; err != nil || got != want {
			t.Errorf("%s gives %v: %v", trait, got, err)
		}
	}
}

func TestTraitsAreWrittenByName(t *testing.T) {
	var read Traits
	text, _ := (Abilities | Injuries).MarshalText()
	if err := read.UnmarshalText(text); err != nil || read != Abilities|Injuries {
		t.Errorf("%s reads as %s: %v", text, read, err)
	}
	if read.UnmarshalText([]byte("marksman, luck")) == nil {
		t.Error("luck is a trait")
	}
}
