package career

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mechduel/game/world"
	"mechduel/rules"
)

// inClass is a career put at the foot of a class, with a Reputation, a 'Mech and a million C-bills.
func inClass(t *testing.T, class rules.ArenaClass, fame rules.Reputation, model string) *Career {
	t.Helper()
	c := begin(t, 1)
	for c.Class < class {
		c.moveUp()
	}
	c.Reputation = fame
	c.CBills = 1_000_000
	c.Hangar = []Machine{newMachine(c.Design(model))}
	c.Now.Suitor = nil
	c.Now.Card = nil
	return c
}

// nextMonth goes on, past any encounter and any offer of backing.
func nextMonth(t *testing.T, c *Career) {
	t.Helper()
	must(t, c.EndMonth())
	c.Plots = Plots{}
	c.Now.Suitor = nil
}

// bout settles one against a rival, after any changes to how it went.
func bout(c *Career, billing Billing, p *Person, won bool, changes ...func(*verdict)) {
	c.Now.Offers = []Offer{c.offer(billing, p)}
	settleOffer(c, won, changes...)
}

func settleOffer(c *Career, won bool, changes ...func(*verdict)) {
	c.accept(0)
	v := verdictOn(c, won)
	for _, change := range changes {
		change(v)
	}
	c.settle(v)
}

func rivalAt(c *Career, place int) *Person { return c.Person((*c.Ladder.table(c.Class))[place]) }

func TestUpkeepGrowsWithFameAndDifficulty(t *testing.T) {
	for _, each := range []struct {
		class      rules.ArenaClass
		fame       rules.Reputation
		difficulty Difficulty
		living     Living
		want       rules.CBills
	}{
		{2, 3, Normal, Comfortable, 1100},     // 200 + 10% of 3 × 3 thousand
		{2, 9, Normal, Comfortable, 6500},     // 200 + 14% of 9 × 5 thousand: the class has nobody at 9
		{6, 21, Normal, Comfortable, 136_000}, // 200 + 31% of 21 × 21 thousand, to three figures
		{2, 3, Hard, Comfortable, 1430},
		{2, 3, Easy, Frugal, 396},
	} {
		c := inClass(t, each.class, each.fame, "COM-2D")
		c.Difficulty = each.difficulty
		if got := c.Upkeep(each.living); got != each.want {
			t.Errorf("%+v costs %s", each, got)
		}
	}
}

func TestTheLenderWarnsThenTakesThenRuins(t *testing.T) {
	c := inClass(t, classTwo, 2, "COM-2D")
	c.CBills = 0
	c.Debt = 100_000
	nextMonth(t, c)
	// 5,000 of interest, 560 of upkeep and 250 of rent.
	if c.Debt != 105_810 || len(c.Hangar) != 1 || !strings.Contains(c.DebtWarning(), "in 4 months") {
		t.Fatalf("it owes %s, and is told: %s", c.Debt, c.DebtWarning())
	}
	nextMonth(t, c)
	if len(c.Hangar) != 0 {
		t.Error("the collectors have left the 'Mech")
	}
	for range 2 {
		nextMonth(t, c)
		must(t, c.Book(HouseMech))
		o := c.Now.Offers[0]
		if len(c.Now.Offers) != 1 || o.Purse < rules.Purse(c.Reputation, o.Opponent.Reputation) {
			t.Errorf("a debtor is offered %+v", c.Now.Offers)
		}
	}
	nextMonth(t, c)
	if c.Ended != Ruined || !errors.Is(c.EndMonth(), errOver) || !strings.Contains(c.Epilogue()[0], Lender) {
		t.Errorf("it has ended in %q: %v", c.Ended, c.Epilogue())
	}
	reread(t, c)
}

func TestAnOpenNightIsAWayBack(t *testing.T) {
	c := inClass(t, 4, 12, "MAD-3R")
	c.Hangar = nil
	c.CBills = 0
	c.Debt = 3 * c.CreditLimit()
	for range Normal.terms().patience {
		nextMonth(t, c)
	}
	c.Wounds = 0
	must(t, c.Book(HouseMech))
	settleOffer(c, true, func(v *verdict) { v.crowd = 0 })
	nextMonth(t, c)
	if c.Over() || c.Overdue != 0 {
		t.Errorf("after a win it owes %s of %s, and has ended in %q", c.Debt, c.CreditLimit(), c.Ended)
	}
}

func TestAContractPaysOrDrops(t *testing.T) {
	blackstar, _ := world.StableByKey("blackstar") // four wins in six months
	for _, wins := range []int{3, 4} {
		c := inClass(t, rules.OpenClass, 20, "AS7-D")
		c.Patron = new(TermsOf(blackstar))
		c.Patron.Served = 5
		c.Patron.Delivered = wins - 1
		bout(c, Match, rivalAt(c, 5), true)
		c.Reputation = 20
		before := c.CBills
		c.reviewContract()
		renewed := c.Patron != nil && c.Patron.Served == 0 && c.CBills == before+100_000 // a quarter of 20 × 20 thousand
		dropped := c.Patron == nil && c.Reputation == 19 && c.CBills == before
		if renewed != (wins == 4) || dropped != (wins == 3) {
			t.Errorf("%d wins leave %+v, and %s more", wins, c.Patron, c.CBills-before)
		}
	}
}

func TestEveryStableHasTermsThatCanBeMet(t *testing.T) {
	for _, s := range world.Stables() {
		terms := s.Contract
		if demandWords[terms.Demand] == "" || perkWords[terms.Perk] == "" || !within(terms.Quota, 1, terms.Months-1) {
			t.Errorf("%s has %+v", s.Key, terms)
		}
	}
}

func TestTheCrowdThePatronAndALoanShareThePurse(t *testing.T) {
	for _, each := range []struct {
		won   bool
		crowd int
		want  rules.CBills
	}{
		// The purse is 100,000, of which the patron takes 20% and the loan 40%.
		{true, 50, 40_000}, {true, 60, 44_000}, {true, 99, 50_000}, {true, 10, 30_000}, {false, 60, 4000}, {false, 40, 0},
	} {
		c := inClass(t, 3, 10, "HBK-4G")
		c.Patron = &Patron{Status: 4, Cut: 20}
		c.Now.Loaner, c.Now.Strings, c.Now.Ride = new(newMachine(c.Design("HBK-4G"))), DeeperCut, Borrowed
		p := rivalAt(c, 0)
		p.Reputation = 10
		bout(c, Match, p, each.won, func(v *verdict) { v.crowd = each.crowd })
		if got := c.CBills - 1_000_000; got != each.want || len(c.Stores) > 0 {
			t.Errorf("%+v brings %s, and the salvage %v", each, got, c.Stores)
		}
	}
}

func TestLosingInALoanThatMustWinStopsLoans(t *testing.T) {
	c := inClass(t, 3, 12, "HBK-4G")
	c.Patron = &Patron{Status: 4}
	c.Now.Loaner, c.Now.Strings, c.Now.Ride = new(newMachine(c.Design("HBK-4G"))), MustWin, Borrowed
	bout(c, Match, rivalAt(c, 0), false)
	if forfeit := 1_000_000 - c.CBills; forfeit != 35_400 { // a fifth of 562³ ÷ 1,000
		t.Errorf("it forfeits %s", forfeit)
	}
	for month := 1; month <= 4; month++ {
		nextMonth(t, c)
		if (c.Now.Loaner != nil) != (month == 4) {
			t.Errorf("%d months on, the loan is %v", month, c.Now.Loaner)
		}
	}
	must(t, admits(3, c.Now.Loaner.Mech.Design))
}

func TestBetsPayAtTheOddsLessATenth(t *testing.T) {
	if got := Payout(1000, 25); got != 3700 {
		t.Errorf("1,000 at 3 to 1 returns %s", got)
	}
	for secret, want := range map[int]rules.CBills{50: 900, -50: -1000} {
		c := inClass(t, classTwo, 2, "COM-2D")
		c.Now.Card = []Fixture{{Class: classTwo, Names: [2]string{rivalAt(c, 1).Name, rivalAt(c, 2).Name}, Chance: 50}}
		c.Now.Card[0].Secret = secret
		must(t, c.Bet(0, ChallengerCorner, 3000), c.Bet(0, HolderCorner, 1000))
		if c.Bet(0, HolderCorner, 4001) == nil { // the limit is 2,000 and half of 2 × 2 thousand
			t.Error("a bet over the limit is taken")
		}
		c.fightCard()
		if got := c.CBills - 1_000_000; got != want {
			t.Errorf("with a secret of %d, the bet makes %s", secret, got)
		}
	}
}

func TestABetOnYourselfAndATauntAreLostWithTheBout(t *testing.T) {
	c := inClass(t, 3, 10, "HBK-4G")
	p := rivalAt(c, 0)
	p.Reputation = 10
	c.Now.Offers = []Offer{c.offer(Match, p)}
	must(t, c.BackYourself(0, 5000), c.Taunt(0))
	if c.Now.Offers[0].Purse != 120_000 || c.Taunt(0) == nil {
		t.Errorf("a taunt makes the purse %s", c.Now.Offers[0].Purse)
	}
	settleOffer(c, false)
	if c.CBills != 995_000 || c.Reputation != 9 {
		t.Errorf("that leaves %s, and Reputation %d", c.CBills, c.Reputation)
	}
}

func TestAKillingBlowLeavesAnInjuryThatSurgeryCures(t *testing.T) {
	c := inClass(t, 3, 10, "HBK-4G")
	c.takeWounds(rules.PilotDead)
	injuries := slices.Collect(c.Warrior.Traits.All())
	// 30% of 20,000 and 10 × 9 thousand.
	if len(injuries) != 1 || c.CBills != 1_000_000-33_000 || c.Pilot().Traits&rules.Injuries == 0 {
		t.Fatalf("it leaves %v, and %s", injuries, c.CBills)
	}
	stay := c.Hospital
	must(t, c.HaveSurgery(injuries[0]))
	if c.Warrior.Traits != 0 || c.Hospital != stay+1 {
		t.Errorf("surgery leaves %q, and %d months", c.Warrior.Traits, c.Hospital)
	}
}

func TestAgeSlowsAndThenEnds(t *testing.T) {
	for age, reflexes := range map[int]int{24: 4, 29: 4, 30: 3, 32: 3, 33: 2, 41: 0} {
		c := begin(t, 1)
		c.Month += (age - startingAge) * monthsInYear
		if c.Age() != age || c.Pilot().Reflexes != reflexes {
			t.Errorf("at %d, Reflexes are %d", c.Age(), c.Pilot().Reflexes)
		}
	}
	c := begin(t, 1)
	c.Month = (lastAge - startingAge) * monthsInYear
	nextMonth(t, c)
	if c.Ended != AgedOut {
		t.Errorf("at %d it has ended in %q", c.Age(), c.Ended)
	}
}

func TestSkillTakesExperienceAsWellAsMoney(t *testing.T) {
	c := inClass(t, classTwo, 2, "COM-2D")
	if c.Train(Gunnery) == nil {
		t.Error("money alone buys Gunnery")
	}
	c.Experience = 40
	must(t, c.Train(Gunnery)) // 4 × 2²
	ability := slices.Collect(c.Teachable.All())[0]
	if c.Experience != 24 || c.LearnAbility(ability) == nil {
		t.Errorf("%d is left, and two courses fit in a month", c.Experience)
	}
	nextMonth(t, c)
	must(t, c.LearnAbility(ability), c.Book(0))
	if fielded := c.Setup(&c.Now.Offers[0]).Entrants[0].Mech.Pilot; !fielded.Traits.Has(ability) || c.Experience != 4 {
		t.Errorf("the pilot is %+v, with %d left", fielded, c.Experience)
	}
	if c.Teachable.Has(ability) || c.Teachable.Count() != 3 {
		t.Errorf("the teachers now offer %s", c.Teachable)
	}
}

func TestAnEncountersSumsGrowWithThePurse(t *testing.T) {
	c := inClass(t, rules.OpenClass, 20, "AS7-D")
	c.rollEncounter()
	c.Plots.Scene = "gang-toll" // written as 200, for a purse of 4,000
	scene, _ := c.Scene()
	written, _ := world.SceneByKey("gang-toll")
	if scene.Choices[0].Cost != 20_000 || written.Choices[0].Cost != 200 {
		t.Errorf("the toll is %d", scene.Choices[0].Cost)
	}
	if told := c.AtStake(scene.Choices[1]); !strings.Contains(told, "Otherwise: −20,000 C-bills; wounds +1") {
		t.Errorf("it says %s", told)
	}
}
