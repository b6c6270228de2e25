package career

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/game/store"
	"mechduel/game/world"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

var designs = roster.Open(nil)

func begin(t testing.TB, seed uint64) *Career {
	t.Helper()
	c, err := Begin(Newcomer("Dana"), false, nil, seed, designs)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// tossUp ends a bout after some random play, with the player winning so often.
func tossUp(seed uint64, odds float64) Fighting {
	r := rand.New(rand.NewPCG(seed, 0))
	random, _ := bot.New("random", seed, 0)
	return func(bout game.Duel) (*game.Duel, error) {
		d := bout.Fork()
		loser := game.Team(0)
		if r.Float64() < odds {
			loser = 1
		}
		for n := r.IntN(60); n > 0 && d.State().Result == nil; n-- {
			_, _ = d.Do(random.Choose(d.State()))
		}
		for i, u := range d.State().Units {
			if u.Team == loser {
				_, _ = d.Do(game.Concede{Unit: game.UnitID(i)})
			}
		}
		return d, nil
	}
}

func reread(t testing.TB, c *Career) *Career {
	t.Helper()
	data, err := c.Snapshot()()
	again, bad := Read(textfile.File{Text: string(data)}, designs)
	must(t, err, bad)
	if twice, _ := again.Snapshot()(); !bytes.Equal(data, twice) {
		t.Fatal("the career changed by being saved and read")
	}
	return again
}

// Whatever the strategy, the difficulty and the luck, each month out of hospital has a bout until the career ends.
func TestTwoHundredCareersAreNeverStuck(t *testing.T) {
	billings := map[Billing]bool{}
	endings := map[Ending]int{}
	for seed := range uint64(200) {
		start := Enlistment{Warrior: Newcomer("Dana"), Difficulty: Difficulty(seed % 3), InClassOne: seed%4 == 0}
		start.Mortal = seed%7 == 0
		if seed%2 == 0 {
			start.Options = []string{game.OptionQuirks, "quad-forelegs"}
		}
		c, err := start.Begin(seed, designs)
		must(t, err)
		months, lead := 18, []strength{-1000, 0, 150}[seed/3%3]
		if seed%25 == 1 {
			months, lead = 230, 150 // to the age limit, past the title
		}
		paper := paperFor(c, seed, lead)
		for month := 1; month <= months && !c.Over(); month++ {
			pilot := autopilot{c, Strategy(seed % 5)}
			bouts, excused := c.Bouts, c.Hospital > 0 || pilot.rests()
			must(t, pilot.playMonth(func(offer int) error {
				billings[c.Now.Offers[offer].Billing] = true
				paper.fight(offer)
				return nil
			}))
			if !c.Over() && (c.Month != month+1 || c.Bouts == bouts && !excused) || c.CBills < 0 || c.Debt < 0 {
				t.Fatalf("seed %d is stuck in month %d: %+v", seed, month, c.Journal[len(c.Journal)-6:])
			}
			if !c.castIsSound() || !c.ladderIsSound() {
				t.Fatalf("seed %d, month %d: its file would be refused, with the ladder %+v", seed, month, c.Ladder)
			}
		}
		endings[c.Ended]++
		if months > 18 || seed%10 == 0 {
			reread(t, c)
		}
	}
	if len(billings) != int(TitleDefence)+1 || endings[Ruined] == 0 || endings[Titled]+endings[AgedOut] == 0 {
		t.Errorf("the careers met %v, and ended %v", billings, endings)
	}
}

// Real duels, in an exoskeleton and then in a 'Mech, with the career saved and read each month.
func TestACareerClimbsOutOfClassOne(t *testing.T) {
	c, err := Enlistment{Warrior: Newcomer("Dana"), InClassOne: true}.Begin(1, designs)
	must(t, err, c.Book(0))
	if setup := c.Setup(&c.Now.Offers[0]); setup.Entrants[1].Mech.Design.IsMech() || setup.Sheet.Width > 20 {
		t.Errorf("its first bout is against a %s, in %s", setup.Entrants[1].Mech.Design.Name(), setup.Sheet.Name)
	}
	must(t, c.PlayMonth(At(game.Veteran)))
	for c.Month < 20 && c.Class == classOne {
		c = reread(t, c)
		must(t, c.PlayMonth(tossUp(uint64(c.Month), 1)))
	}
	must(t, c.PlayMonth(tossUp(1, 1)))
	if c.Class != classTwo || !c.Photo.Sides[0].Mech.Design.IsMech() {
		t.Errorf("in month %d it is in %s, and rides a %s", c.Month, c.Class, c.Photo.Sides[0].Design.Chassis)
	}
}

func TestABoutCarriesOver(t *testing.T) {
	c := begin(t, 4)
	c.Patron = &Patron{Name: "P", Status: 3, Salary: 10, Cut: 15}
	must(t, c.Book(0), c.Fight(0))
	c = reread(t, c)
	var err error
	c.Bout, err = PlayOut(*c.Bout, game.Veteran)
	fought := c.Bout.State().Units[0].Mech
	purse := c.Booked.Purse
	before := c.CBills
	must(t, err, c.Settle())
	m := c.Hangar[0].Mech
	if m.Armor != fought.Armor || m.Hits != fought.Hits || m.Heat != 0 || c.Wounds != min(5, fought.Pilot.Hits) ||
		c.CanBook(0) == nil {
		t.Errorf("the hangar has %+v", m)
	}
	if r := c.Report; r.Share != purse*rules.CBills(c.Wins) || c.CBills-before != r.Takings.Total() {
		t.Errorf("the bout paid %d, on a report of %+v", c.CBills-before, r.Takings)
	}
	c.CBills = 1e6
	must(t, c.Repair(0, Overhaul))
	if m := &c.Hangar[0]; m.Soundness() != 100 || m.Days == 0 || c.CBills >= 1e6 {
		t.Errorf("the overhaul left it %d%% sound, after %d days", m.Soundness(), m.Days)
	}
}

func TestDeathEndsOnlyAMortalCareer(t *testing.T) {
	for _, mortal := range []bool{false, true} {
		c := begin(t, 1)
		c.Mortal = mortal
		c.takeWounds(rules.PilotDead)
		if c.Dead != mortal || (c.EndMonth() != nil) != mortal || !mortal && !errors.Is(c.CanBook(0), errInHospital) {
			t.Errorf("mortal %v: dead %v, with %d months in hospital", mortal, c.Dead, c.Hospital)
		}
	}
}

func TestRefusalsAndGrudges(t *testing.T) {
	c := begin(t, 1)
	c.Reputation = 12
	c.Now.Suitor = &Patron{Name: "P", Status: 2}
	must(t, c.Refuse())
	// 4 + 12 - 1 is 15: an Average patron, where the same roll less one more refusal would be Poor.
	c.Dice.Give(2, 2)
	c.rollForPatron()
	if c.Now.Suitor.Status != 2 || c.Now.Suitor.Cut != 10 {
		t.Fatalf("the offer is %+v", c.Now.Suitor)
	}
	hangmen, _ := world.StableByKey("hangmen")
	if c.CanSeek(hangmen) == nil {
		t.Error("seeking another patron would destroy the offer")
	}
	must(t, c.Sign(), c.Seek(hangmen), c.Sign())
	if !c.inCooperative() || c.Grudge == 0 || c.CBills != Normal.terms().cash-750 || c.CanSeek(world.Stables()[0]) == nil {
		t.Errorf("with %+v, a grudge of %d and %d C-bills", c.Patron, c.Grudge, c.CBills)
	}
}

func TestThrowingAFightIsNoticed(t *testing.T) {
	for won, want := range map[bool]string{true: "broken", false: "kept"} {
		c := begin(t, 1)
		c.Plots.Wager = &world.Wager{Demand: "lose", Kept: "kept", Broken: "broken"}
		c.settleWager(won)
		if c.Plots.Next != want {
			t.Errorf("won %v leads to %q", won, c.Plots.Next)
		}
	}
}

func TestPerformance(t *testing.T) {
	const arena = "map blank 12 12\nunit A HBK-4G at 0508\nunit B CLNT-2-3T at 0504 facing 3"
	for want, text := range map[string]string{
		"killed":           arena + "\ndice 11 66\nA: still\nB: still\nA: fire 3\ndice 66 66\nB: hold",
		"barely scratched": arena + "\nA: concede",
		"mercy": arena + " heat 200 piloting 0\nammo B 1 0\ndice 11 66\nA: still\nB: still\nA: hold\n" +
			"dice 66 66 66 11\nB: hold\nA: still\nA: hold\nB: concede",
		"daring": arena + "\ndice 66 11\nB: still\nA: walk FFF charge B\ndice 66\nB: hold\n" +
			"B: hold\nB: concede",
	} {
		d, err := script.Run(textfile.File{Name: want, Text: text}, designs)
		must(t, err)
		mods := Performance(d)
		if !slices.ContainsFunc(mods, func(m rules.Modifier) bool { return strings.Contains(m.Name, want) }) {
			t.Errorf("no %q among %v", want, mods)
		}
	}
}

func TestEveryToolAnswersAtBothEndsOfItsInputs(t *testing.T) {
	for _, tool := range Tools() {
		for end := range 40 {
			var in []int
			for _, each := range tool.Inputs {
				in = append(in, []int{each.Low, each.High}[end%2])
			}
			found := tool.Run(Office{new(game.Seeded(uint64(end), 0)), designs}, in)
			if len(found) < 2 || found[1].Value == "" {
				t.Errorf("%s gives %v", tool.Name, found)
			}
		}
	}
}

func TestADamagedFileGivesWayToTheLastGoodCopy(t *testing.T) {
	for _, damage := range []struct{ from, to string }{
		{`"career":`, `"career"`},
		{`"order":[`, `"order":[9,`},
		{`"ranks":["`, `"ranks":["Nobody`},
		{`"nemesis":"`, `"nemesis":"Nobody`},
		{`"classes":[["`, `"classes":[["Nobody`},
		{`"names":["`, `"names":["Nobody`},
	} {
		files := store.Dir(t.TempDir())
		c := begin(t, 2)
		name, _ := Place(files, c)
		keeper := store.Keep(files, name, true)
		must(t, c.Book(0))
		keeper.Put(c.Snapshot())
		keeper.Flush()
		must(t, c.Fight(0))
		data, _ := c.Snapshot()()
		keeper.Put(func() ([]byte, error) { return bytes.Replace(data, []byte(damage.from), []byte(damage.to), 1), nil })
		keeper.Flush()
		got, told, err := Open(files, name, designs)
		aside, _ := files.List("unreadable")
		if err != nil || told == nil || !strings.Contains(told.Error(), "Dana.career") || len(got.Now.Offers) == 0 ||
			len(aside) != 1 {
			t.Errorf("%q: %v, %v", damage, told, err)
		}
	}
}

func TestFormat1Opens(t *testing.T) {
	f, err := Limit.Open("testdata/format1.career")
	c, bad := Read(f, designs)
	must(t, err, bad)
	if c.Warrior.Name != "Dana" || c.Month != 9 || c.Bouts < 3 || c.Bout == nil || len(c.Journal) < 20 {
		t.Errorf("it has %+v", c.Warrior)
	}
	c.Bout, err = PlayOut(*c.Bout, game.Rookie)
	must(t, err, c.Settle(), c.EndMonth())
}

func FuzzRead(f *testing.F) {
	sample, _ := os.ReadFile("testdata/format1.career")
	latest, _ := os.ReadFile("testdata/format4.career")
	f.Add(string(latest))
	fresh, _ := begin(f, 3).Snapshot()()
	f.Add(string(sample))
	f.Add(string(fresh))
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Read(textfile.File{Text: text}, designs); err == nil {
			if c.Bout != nil {
				c.Bout, _ = tossUp(1, 0.5)(*c.Bout)
				_ = c.Settle()
			}
			_ = c.PlayMonth(tossUp(1, 0.5))
			reread(t, c)
		}
	})
}
