package muster

import (
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

var designs = roster.Open(nil)

func design(t *testing.T, name string) *rules.Design {
	t.Helper()
	d, err := designs.Resolve(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAForceIsMadeJustUnderItsBudget(t *testing.T) {
	for seed := range uint64(12) {
		order := Order{Mix: Mix(seed) % Mixes, Units: 4 + int(seed), Measure: Measure(seed % 2)}
		order.Budget = order.Units * map[Measure]int{BattleValue: 700, Tonnage: 45}[order.Measure]
		force := Make(designs, order, seed)
		total := 0
		for place, d := range force {
			unit := rules.NewMech(d, rules.DefaultPilot())
			total += order.Measure.Of(&unit)
			if d.Kind != order.Mix.kindAt(place) {
				t.Errorf("%s has a %s in place %d", order.Mix, d.Name(), place)
			}
		}
		if len(force) != order.Units || total > order.Budget || total < order.Budget*95/100 {
			t.Errorf("%+v gives %d units worth %d", order, len(force), total)
		}
		if !slices.Equal(force, Make(designs, order, seed)) {
			t.Errorf("seed %d gives two forces", seed)
		}
	}
}

func TestAForceHasFromOneUnitToTheMostAllowed(t *testing.T) {
	for asked, want := range map[int]int{-1: 1, 0: 1, 24: 24, 25: 24} {
		force := Make(designs, Order{Units: asked, Budget: 1}, 1)
		if len(force) != want {
			t.Errorf("asking for %d gives %d", asked, len(force))
		}
	}
}

func TestUnitsOfOneChassisAreNumberedAndKeptWithTheirSide(t *testing.T) {
	tank := design(t, "Vedette")
	setup := Battle(game.Setup{}, []*rules.Design{tank}, []*rules.Design{tank})
	setup.Entrants[0].Computer.Level = game.Champion
	Enlist(&setup, 0, tank)
	added := setup.Entrants[1]
	if added.Name != tank.Chassis+" 3" || added.Team != 0 || added.Computer.Level != game.Champion {
		t.Errorf("%s is on team %d, played by a %s", added.Name, added.Team, added.Computer.Level)
	}
}

func TestANewForceIsPlayedAsTheOldOneWas(t *testing.T) {
	tank := design(t, "Vedette")
	atlas := design(t, "AS7-D")
	before := Battle(game.Setup{}, []*rules.Design{tank}, []*rules.Design{tank})
	before.Entrants[0].Computer.Level = game.Rookie
	after := before
	Replace(&after, 0, []*rules.Design{atlas, atlas})
	for _, e := range after.Entrants[:2] {
		if e.Mech.Design != atlas || e.Computer.Level != game.Rookie {
			t.Errorf("%s is played by a %s", e.Name, e.Computer.Level)
		}
	}
	if after.SideSize(1) != 1 || before.Entrants[0].Mech.Design != tank {
		t.Error("the other side, or the earlier set-up, has changed")
	}
}

func TestTheUsualMissionSuitsTheScaleAndTheForce(t *testing.T) {
	tank := design(t, "Vedette")
	setup := Battle(game.Setup{Sheet: maps.Blank("", 9, 9)}, []*rules.Design{tank, tank, tank}, []*rules.Design{tank})
	// Three standard turns are twelve of the duel's.
	want := game.Mission{Goal: game.Hold, Hex: maps.Hex{Col: 5, Row: 5}, Count: 12}
	if got := UsualMission(&setup, game.Hold); got != want {
		t.Errorf("got %+v", got)
	}
	if got := UsualMission(&setup, game.BreakThrough).Count; got != 2 {
		t.Errorf("%d of 3 must break through", got)
	}
}
