package construct_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

var designs = roster.Open(nil)

func draftOf(model string) *construct.Draft { return new(construct.TakeApart(designs.Find(model))) }

func find(d *construct.Draft, label string) int {
	return slices.IndexFunc(d.Items, func(it construct.Item) bool { return it.Label() == label })
}

// add adds an item from the catalog, and returns it.
func add(t *testing.T, d *construct.Draft, label string) int {
	t.Helper()
	catalog := d.Catalog(designs.Armory)
	i := slices.IndexFunc(catalog, func(it construct.Item) bool { return it.Label() == label })
	if err := d.Add(catalog[i]); err != nil {
		t.Fatal(err)
	}
	return len(d.Items) - 1
}

func TestTheWorkedExample(t *testing.T) {
	got := construct.Appraise(designs.Find("WVR-6M"))
	if got.Weight != 55 || got.BV != 1291 || got.Cost != 4_850_807 || got.Verdict() != "legal" {
		t.Errorf("the Wolverine WVR-6M comes to %+v", got)
	}
}

func TestEveryWeaponHasAWeight(t *testing.T) {
	for _, tech := range []rules.Tech{rules.InnerSphere, rules.Clan} {
		d := construct.Bare(tech, 50, false)
		for _, it := range d.Catalog(designs.Armory) {
			if it.Weapon != nil && d.TonsOf(it) == 0 {
				t.Errorf("the %s %s weighs nothing", tech, it.Label())
			}
		}
	}
}

func TestABareChassisIsLegalAndHasTheBooksFreeSlots(t *testing.T) {
	for quad, free := range map[bool]int{false: 47, true: 35} {
		d := construct.Bare(rules.InnerSphere, 50, quad)
		needed, all := d.SlotsNeeded()
		// Structure 5, engine 8.5, gyro 2 and cockpit 3. An engine of 200 leaves two sinks outside.
		if a := d.Appraise(); a.Weight != 18.5 || len(a.Flaws) > 0 || all-needed != free-2 {
			t.Errorf("quad %v: %+v, with %d slots free", quad, a, all-needed)
		}
	}
}

func TestEachFlawIsFound(t *testing.T) {
	for want, spoil := range map[string]func(d *construct.Draft){
		"It is 1 ton overweight.":                 func(d *construct.Draft) { d.SetSinks(14, false) },
		"Head has 40 points":                      func(d *construct.Draft) { d.Armor["HD"] = 40 },
		"Not yet placed: Medium Laser.":           func(d *construct.Draft) { d.Unplace(find(d, "Medium Laser")) },
		"The LRM 5 has no ammunition.":            func(d *construct.Draft) { add(t, d, "LRM 5") },
		"5 jump jets, and may have only its Walk": func(d *construct.Draft) { d.SetJump(5) },
		"It has 9 heat sinks":                     func(d *construct.Draft) { d.HeatSinks = 9 },
		"engine of 450":                           func(d *construct.Draft) { d.Walk = 9 },
		"1 Artemis IV for 0 missile":              func(d *construct.Draft) { _ = d.PlaceAnywhere(add(t, d, "Artemis IV")) },
		"both MASC and triple-strength": func(d *construct.Draft) {
			d.Fit(rules.MASC, true)
			d.Fit(rules.TripleStrength, true)
		},
		"it needs an arm with a hand": func(d *construct.Draft) {
			d.Unplace(find(d, "Medium Laser"))
			_ = d.PlaceAnywhere(add(t, d, "Hatchet"))
			d.SetActuators(rules.LA, 1)
			d.SetActuators(rules.RA, 1)
		},
	} {
		d := draftOf("HBK-4G")
		spoil(d)
		names := func(f construct.Flaw) bool { return strings.Contains(strings.ToLower(f.Fault), strings.ToLower(want)) }
		if flaws := d.Appraise().Flaws; !slices.ContainsFunc(flaws, names) {
			t.Errorf("want %q, among %q", want, flaws)
		}
	}
}

func TestFillingArmorSpendsWhatIsSpare(t *testing.T) {
	d := draftOf("HBK-4G")
	d.SetSinks(15, false) // two tons over, which leaves 8 of its 10 for armor
	d.FillArmor()
	points, _ := d.ArmorPoints()
	if points != 8*16 || d.Spare() != 0 || d.Points(construct.Face{At: rules.HD}) != 9 {
		t.Errorf("it has %v, and %v tons spare", d.Armor, d.Spare())
	}
	d.Fit(rules.FerroFibrous, true)
	d.FillArmor()
	if points, _ := d.ArmorPoints(); points != 143 { // 8 × 17.92, rounded down
		t.Errorf("Ferro-Fibrous gives %d points", points)
	}
}

func TestWhatIsNotModelledIsNotTakenForSpareTons(t *testing.T) {
	d := draftOf("HBK-4G")
	gun := find(d, "AC/20")
	d.Items[gun] = construct.Item{Part: rules.Unmodelled, Name: "Railgun", Size: 10, Places: d.Items[gun].Places}
	d.FillArmor()
	points, _ := d.ArmorPoints()
	if a := d.Appraise(); points != 160 || a.Verdict() != "unchecked" || strings.Contains(fmt.Sprint(d.Waste()), "spare") {
		t.Errorf("it has %d points, is %s, and is told %q", points, a.Verdict(), d.Waste())
	}
}

func TestAnAC20IsSplitOnlyWhereItDoesNotFit(t *testing.T) {
	d := construct.Bare(rules.InnerSphere, 100, false)
	gun := add(t, &d, "AC/20")
	if err := d.Place(gun, construct.Place{At: rules.RA}); err != nil || !d.Items[gun].In(rules.RT) {
		t.Errorf("in an arm of 8 slots it takes %v, %v", d.Items[gun].Places, err)
	}
	if d.Place(add(t, &d, "Gauss Rifle"), construct.Place{At: rules.LL}) == nil {
		t.Error("a Gauss rifle fits in a leg")
	}
}

func TestACollarIsWeighedAsArmorAndGoesWithTheChassissName(t *testing.T) {
	d := draftOf("MAD-3R")
	d.Collar = 10 // on top of 184 points, which were exactly 11.5 tons
	if d.Spare() != -1 {
		t.Errorf("it has %v tons spare", d.Spare())
	}
	d.Chassis = "Bandit"
	if design, err := d.Design(designs.Armory); err != nil || design.Collar != 0 || d.Spare() != 0 {
		t.Errorf("renamed, it is %v, %v", design, err)
	}
}

func TestSideTurretsAreWeighedApart(t *testing.T) {
	d := construct.Bare(rules.InnerSphere, 80, true)
	bare := d.Load().Total()
	for at, label := range map[rules.Location]string{rules.LT: "PPC", rules.RT: "Medium Laser"} {
		gun := add(t, &d, label)
		_ = d.Place(gun, construct.Place{At: at})
		_ = d.Place(add(t, &d, "Turret"), construct.Place{At: at, Slot: 10})
		d.Adjust(gun, func(it *construct.Item) { it.InTurret = true })
	}
	// A tenth of 7 tons and of 1, each raised to the half ton.
	if got := d.Appraise(); got.Weight-bare != 7+1+1+0.5 || len(got.Flaws) > 0 {
		t.Errorf("they add %v tons, with %q", got.Weight-bare, got.Flaws)
	}
}
