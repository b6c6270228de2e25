package game_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	. "mechduel/game"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
)

func TestRandomDuelsEndWithEveryOptionOn(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		setup := randomSetup(seed)
		setup.Sheet = []*maps.Sheet{setup.Sheet, maps.BuiltIn("olympiad"), generate.Battlefield(generate.Town, seed)}[seed%3]
		setup.Entrants[0].Mech = rules.NewMech(
			designs.Find([]string{"SCP-1T", "SCP-1N", "GOL-1H", "MAD-3R"}[seed%4]),
			rules.DefaultPilot(),
		)
		for _, o := range Options() {
			setup.Options = append(setup.Options, o.Name)
		}
		d, player := begin(t, setup, seed)
		playOut(t, d, player, func(before *State, events []Record) {
			if broken := brokenInvariant(before, d.State(), events); broken != "" {
				t.Fatalf("seed %d, turn %d: %s", seed, before.Turn, broken)
			}
		})
		if seed%20 == 0 {
			data, _ := d.Save()
			loaded, err := Load("save", bytes.NewReader(data))
			if err != nil || !reflect.DeepEqual(loaded.State().Units[0].Design.Quirks, d.State().Units[0].Design.Quirks) ||
				loaded.State().Units[0].Design.Plate != d.State().Units[0].Design.Plate {
				t.Fatalf("seed %d: the save lost its house rules: %v", seed, err)
			}
		}
	}
}

// With no quad and no quirky chassis in it, a duel must go die for die the same.
func TestHouseRulesTouchNothingElse(t *testing.T) {
	for seed := range uint64(40) {
		setup := OneOnOne(randomSetup(seed).Sheet, designs.Find("HBK-4G"), designs.Find("SHD-2H"))
		plain, player := begin(t, setup, seed)
		playOut(t, plain, player, func(*State, []Record) {})
		for _, o := range Options() {
			if o.ForQuads() || o.Name == OptionQuirks {
				setup.Options = append(setup.Options, o.Name)
			}
		}
		housed, player := begin(t, setup, seed)
		playOut(t, housed, player, func(*State, []Record) {})
		if !bytes.Equal(asJSON(t, plain.Log()), asJSON(t, housed.Log())) {
			t.Fatalf("seed %d: the duels differ", seed)
		}
	}
}

func TestFiveHundredGeneratedMapsCanBeWalkedFromStartToStart(t *testing.T) {
	t.Parallel()
	windy := 0
	walker := rules.NewMech(designs.Find("HBK-4G"), rules.DefaultPilot())
	for seed := range uint64(500) {
		sheet := generate.Battlefield([]generate.Kind{generate.Country, generate.Town}[seed%2], seed)
		setup := OneOnOne(sheet, walker.Design, walker.Design)
		if err := setup.Validate(); err != nil || len(sheet.Starts) != 8 {
			t.Fatalf("%s: %v", sheet.Name, err)
		}
		field := rules.Field{Board: &maps.Board{Sheet: sheet}}
		reached := map[maps.Hex]bool{sheet.Starts[0]: true}
		for queue := []maps.Position{Ground(field.Board, sheet.Starts[0])}; len(queue) > 0; queue = queue[1:] {
			for f := range maps.Facings {
				leg, ok := field.Stride(&walker, queue[0], f)
				if ok && !reached[leg.At.Hex] && sheet.At(leg.At.Hex).Terrain != maps.Building {
					reached[leg.At.Hex] = true
					queue = append(queue, leg.At)
				}
			}
		}
		if i := slices.IndexFunc(sheet.Starts, func(h maps.Hex) bool { return !reached[h] }); i >= 0 {
			t.Fatalf("%s: no way leads to %s", sheet.Name, sheet.Starts[i])
		}
		if sheet.Wind != maps.Calm {
			windy++
		}
	}
	// A third of 500, give or take four standard deviations.
	if windy < 125 || windy > 209 {
		t.Errorf("%d maps have wind", windy)
	}
	a := generate.Named("Town-7")
	b := generate.Battlefield(generate.Town, 7)
	if !reflect.DeepEqual(a.File(), b.File()) {
		t.Error("one seed gave two maps")
	}
}

func TestQuirksGoByChassisToImportsToo(t *testing.T) {
	quirky := func(chassis, model string) *rules.Mech {
		b := designs.Find(model).Blueprint
		b.Chassis = chassis
		d, _ := rules.Build(b, designs.Armory)
		return new(
			(&Setup{Options: []string{OptionQuirks}, Sheet: maps.Blank("", 9, 9)}).Fitted(
				new(rules.NewMech(d, rules.DefaultPilot())),
			),
		)
	}
	vulcan := quirky("VULCAN", "SDR-5V")
	goliath := quirky("Goliath", "GOL-1H")
	vulcan.At.Hex = maps.Hex{Col: 1, Row: 1}
	leap, _ := rules.Field{Board: &maps.Board{Sheet: maps.Blank("", 9, 9)}}.Leap(vulcan, maps.Hex{Col: 3, Row: 3})
	goliath.Sever(rules.LA)
	if leap.Heat != 8 || goliath.WalkMP() != 0 || len(quirky("Marauder II", "MAD-4A").Design.Quirks) > 0 {
		t.Errorf("the Vulcan's jump builds %d heat, and the Goliath "+
			"walks %d on three legs", leap.Heat, goliath.WalkMP())
	}
}
