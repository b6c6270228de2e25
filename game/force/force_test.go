package force

import (
	"slices"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

var designs = roster.Open(nil)

func TestSumsAreQuotedToThreeFigures(t *testing.T) {
	for sum, want := range map[rules.CBills]rules.CBills{999: 999, 1009: 1000, 177_504: 177_000, -12_345: -12_300} {
		if got := Rounded(sum); got != want {
			t.Errorf("%d is quoted as %d", sum, got)
		}
	}
}

func TestAPatchLeavesWhatOnlyAnOverhaulMends(t *testing.T) {
	m := rules.NewMech(designs.Find("HBK-4G"), rules.DefaultPilot())
	m.Armor[rules.CT] -= 10
	m.Structure[rules.CT] -= 4
	m.Sever(rules.LA) // 16 armor, 8 structure, four actuators and a laser
	if got := ToOverhaul(&m); got != (Work{Armor: 26, Structure: 12, Parts: 5}) || got.Days() != 1+3+5 {
		t.Errorf("an overhaul is %+v", got)
	}
	patched, overhauled := Patched(&m), Overhauled(&m)
	if ToPatch(&m) != (Work{Armor: 10}) || ToOverhaul(&patched).Armor != 16 || ToOverhaul(&overhauled) != (Work{}) {
		t.Errorf("a patch is %+v", ToPatch(&m))
	}
	if len(Salvage(&m)) != len(m.Weapons)-1 {
		t.Errorf("the salvage is %v", Salvage(&m))
	}
}

func TestEveryUpgradeIsALegalRefitThatCannotBeSoldAtAProfit(t *testing.T) {
	made := map[Upgrade]int{}
	for _, e := range designs.Stock() {
		for upgrade := range Upgrades {
			d := upgrade.Apply(e.Design, designs.Armory)
			if d == nil {
				continue
			}
			made[upgrade]++
			plan, err := PlanRefit(e.Design, d)
			gain := (Price(d) - Price(e.Design)) / 2
			if err != nil || roster.Rating(d) <= roster.Rating(e.Design) || plan.Labor.Total() < gain || plan.Days == 0 {
				t.Errorf("%s on the %s is %+v: %v", upgrade, e.Name(), plan, err)
			}
		}
	}
	if len(made) != int(Upgrades) {
		t.Errorf("only %v were made", made)
	}
}

func TestARefitNeedsTheTechForItsHardestPart(t *testing.T) {
	from := designs.Find("HBK-4G")
	dropCannon := func(d *construct.Draft) {
		removeWeapon(d, slices.IndexFunc(d.Items, func(it construct.Item) bool { return it.Label() == "AC/20" }))
	}
	for want, change := range map[Grade]func(*construct.Draft){
		DayLabor:   func(d *construct.Draft) { d.SetArmor(construct.Face{At: rules.LL}, 4) },
		Apprentice: dropCannon,
		Journeyman: func(d *construct.Draft) { d.SetWalk(3) },
		Master: func(d *construct.Draft) {
			dropCannon(d)
			d.Fit(rules.EndoSteel, true)
		},
	} {
		draft := construct.TakeApart(from)
		change(&draft)
		draft.PlaceLeftovers()
		to, _ := draft.Design(designs.Armory)
		if plan, err := PlanRefit(from, to); err != nil || plan.Needs != want {
			t.Errorf("work for %s is %+v: %v", want, plan, err)
		}
	}
	if _, err := PlanRefit(from, designs.Find("AS7-D")); err == nil {
		t.Error("a Hunchback is refitted as an Atlas")
	}
}

func TestMarksCountUp(t *testing.T) {
	if got := NextMark(NextMark("JR7-D")); got != "JR7-D Mk 3" {
		t.Errorf("got %s", got)
	}
}
