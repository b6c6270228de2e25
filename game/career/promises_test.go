package career

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/game/world"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func TestTheJournalForgetsNothing(t *testing.T) {
	c := begin(t, 1)
	c.CBills = 1e6
	for range 200 {
		c.Plots.Scene = ""
		must(t, c.EndMonth())
	}
	first := reread(t, c).Journal[0]
	if first.Month != 1 || !strings.Contains(first.Text, "steps off the DropShip") {
		t.Errorf("it begins with %+v", first)
	}
}

func TestEachStableIsLeftOnItsOwnTerms(t *testing.T) {
	for key, want := range map[string]struct{ salaries, grudge int }{
		"starlight": {0, 0}, "oonthrax": {12, 0}, "fitzhugh": {6, 0}, "delon": {0, 6}, "hangmen": {0, 0},
	} {
		c := begin(t, 1)
		stable, _ := world.StableByKey(key)
		c.Patron = new(TermsOf(stable))
		c.CBills = 50_000
		must(t, c.Leave())
		paid := int(50_000 - c.CBills)
		if paid != want.salaries*stable.Salary || c.Grudge != want.grudge {
			t.Errorf("%s took %d, and bears a grudge for %d months", key, paid, c.Grudge)
		}
	}
}

func TestALoanIsPromisedOnlyAsOftenAsItComes(t *testing.T) {
	c := begin(t, 1)
	// (2 + a) x (1 + b) reaches 20 on 6, 5, 5, 4, 2 and 0 of a's faces, for b from 6 down: 22 in 36.
	c.Reputation = 2
	if got := c.LoanWords(1); !strings.Contains(got, "61%") {
		t.Errorf("got %s", got)
	}
	c.Reputation = 10
	if got := c.LoanWords(3); got != "They lend you a 'Mech each month." {
		t.Errorf("got %s", got)
	}
}

func TestARepairTakesNoLongerThanItsEstimate(t *testing.T) {
	varied := 0
	for _, e := range begin(t, 1).designs.Entries {
		c := begin(t, uint64(e.Tons))
		c.Options = []string{game.OptionQuirks}
		c.CBills = 1_000_000
		c.Hangar[0] = worn(e.Design)
		c.Hangar[0].Mech.Structure[rules.CT] -= 4
		estimate := c.Estimate(&c.Hangar[0], Overhaul)
		must(t, c.Repair(0, Overhaul))
		if days := c.Hangar[0].Days; days < estimate.LeastDays || days > estimate.MostDays {
			t.Errorf("the %s took %d days, and not %s", e.Name(), days, estimate.Time())
		}
		if estimate.LeastDays != estimate.MostDays {
			varied++
		}
	}
	if varied == 0 {
		t.Error("no design has a quirk that changes the time")
	}
}

func TestAnEncounterReportsOnlyWhatWasLost(t *testing.T) {
	c := begin(t, 1)
	c.CBills = 100
	c.Reputation = 0
	c.Hangar = nil
	got := Effects(c.applyOutcome(world.Outcome{CBills: -500, Reputation: -1, Sabotage: 20, Wounds: -1}))
	if got != "(−100 C-bills.)" {
		t.Errorf("got %s", got)
	}
}

func TestACareerNeedsNoDesignOfTheRoster(t *testing.T) {
	c := begin(t, 1)
	must(t, c.Book(0))
	data, err := c.Snapshot()()
	must(t, err)
	again, err := Read(textfile.File{Text: string(data)}, &roster.Roster{Armory: rules.StandardArmory()})
	if err != nil || again.Design(c.Now.Market[0]).Name() != c.Design(c.Now.Market[0]).Name() {
		t.Error(err)
	}
}

func TestABoutsCommandsAreAddedToTheFile(t *testing.T) {
	c := begin(t, 1)
	must(t, c.Book(0), c.Fight(0))
	var recorder Recorder
	file, _, _ := recorder.Changed(c)(true)
	for range 12 {
		_, _ = c.Bout.Do(game.Pass{})
		line, whole, err := recorder.BoutChanged(c)(false)
		if whole || err != nil {
			t.Fatal("the whole was written again", err)
		}
		file = append(file, line...)
	}
	again, err := Read(textfile.File{Text: string(file)}, c.designs)
	if err != nil || len(again.Bout.Commands()) != 12 {
		t.Fatal(err)
	}

	files := store.Dir(t.TempDir())
	newer := strings.Replace(string(file), `"mechduel duel","format":2`, `"mechduel duel","format":99`, 1)
	must(t, files.Write("careers/a.career", []byte(newer)), files.Write(store.BackupOf("a.career"), file))
	if _, _, err := Open(files, "careers/a.career", c.designs); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer bout gives %v", err)
	}
}

func TestFormat2Opens(t *testing.T) {
	text, err := Limit.Open("testdata/format2.career")
	must(t, err)
	c, err := Read(text, roster.Open(nil))
	if err != nil || c.Warrior.Name != "Dana Yates" || c.Month != 4 {
		t.Error(err)
	}
}

// The sample's Marauder has lost 5 points of a collar of 8.
func TestFormat3KeepsACollarsDamageUntilItIsPatched(t *testing.T) {
	text, err := Limit.Open("testdata/format3.career")
	must(t, err)
	c, err := Read(text, designs)
	must(t, err)

	m := &c.Hangar[0]
	if m.Mech.CollarLeft() != 3 {
		t.Errorf("it has %d of its collar left", m.Mech.CollarLeft())
	}
	entered := m.Mech.Clone()
	after := m.Mech.Clone()
	after.AbsorbOnCollar(2)
	m.keepDamage(&entered, &after)
	patch := c.Estimate(m, Patch)
	if patch.Items[0].What != "7 points of armor" || patch.after.CollarLeft() != 8 {
		t.Errorf("the patch is %+v", patch.Items)
	}
}

func TestARefitIsNeverDrawn(t *testing.T) {
	if d := begin(t, 1).office().draw(func(e roster.Entry) bool { return e.Refit }); d != nil {
		t.Errorf("the %s was drawn", d.Name())
	}
}

func openSample(t *testing.T, name string) (*Career, textfile.File) {
	t.Helper()
	text, err := Limit.Open("testdata/" + name)
	must(t, err)
	c, err := Read(text, designs)
	must(t, err)
	return c, text
}

// Each is compared with its own file, read as plain JSON.
func TestOlderCareersKeepEverythingAndGoOn(t *testing.T) {
	for _, name := range []string{"format1.career", "format2.career", "format2-champion.career", "format3.career"} {
		c, text := openSample(t, name)
		var old struct{ Career Career }
		first, _, err := text.CutJSON()
		must(t, err, json.Unmarshal(first, &old))
		was := &old.Career
		same := c.Warrior == was.Warrior && c.CBills == was.CBills && c.Reputation == was.Reputation &&
			c.Wins == was.Wins && len(c.Hangar) == len(was.Hangar) && len(c.Now.Offers) == len(was.Now.Offers) &&
			slices.Equal(c.Now.Market, was.Now.Market) && (c.Patron == nil) == (was.Patron == nil)
		if !same || c.IsChampion() != (was.Ladder.Crowned > 0) {
			t.Errorf("%s has changed", name)
		}
		bouts := 0
		for i, e := range was.Journal {
			if c.Journal[i].Text != e.Text {
				t.Errorf("%s has lost %q", name, e.Text)
			}
			if c.Journal[i].Bout {
				bouts++
			}
		}
		for i := range c.Hangar {
			must(t, admits(c.Class, c.Hangar[i].Mech.Design))
		}
		if bouts != c.Bouts {
			t.Errorf("%s has %d of its %d bouts in the journal", name, bouts, c.Bouts)
		}
		c = reread(t, c)
		if c.Bout != nil {
			c.Bout, _ = tossUp(1, 1)(*c.Bout)
			must(t, c.Settle())
		}
		for range 6 {
			must(t, paperFor(c, 1, 1000).playMonth(Sensible))
		}
	}
}

func TestAnOlderChampionIsRememberedByTheSisters(t *testing.T) {
	c, _ := openSample(t, "format2-champion.career")
	ranked := c.Rankings()
	sister := c.Person(ranked[2].Name)
	if len(ranked) != 20 || ranked[0].Name != You || !isSister(sister.Name) || sister.Memory.Won == 0 {
		t.Errorf("the rankings are %v", ranked)
	}
}

func TestFormat4Opens(t *testing.T) {
	c, _ := openSample(t, "format4.career")
	if c.Difficulty != Hard || c.Month != 15 || c.Tech == nil || c.Photo == nil || c.Person(c.Nemesis).Memory.Met() == 0 {
		t.Errorf("it is month %d of a %s career", c.Month, c.Difficulty)
	}
	must(t, paperFor(c, 1, 0).playMonth(Sensible))
}
