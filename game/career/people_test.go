package career

import (
	"slices"
	"testing"

	"mechduel/game/force"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/game/world"
	"mechduel/rules"
)

func TestAClassIsClimbedToItsBelt(t *testing.T) {
	c := inClass(t, classTwo, 5, "JR7-D")
	for _, step := range []struct {
		billing Billing
		against int
		won     bool
		want    int
	}{
		{OpenNight, 6, true, 6}, {Match, 1, true, 4}, {Match, 1, false, 5}, {Match, 6, true, 4},
		{Match, 1, true, 2}, {Match, 0, true, 1}, {Match, 0, true, 1}, {BeltBout, 0, true, 0},
	} {
		hadShot := len(c.rankedOffers()) > 0
		if hadShot != (c.place() == 1) {
			t.Errorf("at place %d, a belt bout is on offer: %v", c.place(), hadShot)
		}
		bout(c, step.billing, rivalAt(c, step.against), step.won)
		if c.place() != step.want {
			t.Fatalf("%+v leads to place %d", step, c.place())
		}
	}
	must(t, c.MoveUp())
	nextMonth(t, c)
	if c.Class != 3 || c.Person(c.Nemesis).Class != 3 || !slices.Contains(c.Rides(), HouseMech) {
		t.Errorf("it is in %s, its nemesis in %s, with the rides %v", c.Class, c.Person(c.Nemesis).Class, c.Rides())
	}
}

func TestAClassTakesOnlyItsWeights(t *testing.T) {
	c := inClass(t, classTwo, 5, "HBK-4G")
	if c.Book(0) == nil || c.BestRide() != HouseMech {
		t.Error("50 tons fight in Class Two")
	}
	for class := classOne; class <= rules.OpenClass; class++ {
		if !belongsIn(class, c.Design(spares[class])) {
			t.Errorf("%s lends a %s", class, spares[class])
		}
		for _, town := range classes[class].towns {
			if !slices.Contains(world.Names().Towns, town) {
				t.Errorf("there is no %s", town)
			}
		}
	}
}

func TestARankDecaysAndCanBeTaken(t *testing.T) {
	c := inClass(t, rules.OpenClass, 18, "AS7-D")
	moveTo(&c.Ladder.Ranks, You, 10)
	for _, want := range []int{12, 12, 13, 14} {
		c.decayRank()
		if rank, _ := c.Rank(); rank != want {
			t.Fatalf("after %d idle months the rank is %d", c.Ladder.Idle, rank)
		}
	}
	challenger := rivalAt(c, 14)
	bout(c, Defence, challenger, false)
	theirs, _ := c.RankOf(challenger.Name)
	if own, _ := c.Rank(); theirs != 14 || own != 15 {
		t.Errorf("a lost defence leaves ranks %d and %d", own, theirs)
	}
}

func winTournament(t *testing.T) *Career {
	c := inClass(t, rules.OpenClass, 20, "AS7-D")
	c.CBills = 1e8
	c.Month = 12
	moveTo(&c.Ladder.Ranks, You, 7)
	must(t, c.Book(0))
	for round := range 3 {
		if c.Now.Offers[0].Billing != TournamentRound {
			t.Fatalf("round %d is billed as %s", round+1, c.Now.Offers[0].Billing)
		}
		settleOffer(c, true)
	}
	return c
}

func TestATitleShotEndsBeforeTheNextTournament(t *testing.T) {
	c := winTournament(t)
	for month := 13; month <= 24; month++ {
		nextMonth(t, c)
		want := TitleBout
		if month == 24 {
			want = TournamentRound
		}
		if got := c.rankedOffers()[0].Billing; got != want {
			t.Errorf("month %d offers a %v", month, got)
		}
	}
}

func TestThreeDefeatsEndAShot(t *testing.T) {
	c := winTournament(t)
	for defeats := 1; defeats <= 3; defeats++ {
		bout(c, TitleBout, c.Person(c.Ladder.Holders[0]), false)
		if (c.Ladder.Shot == 0) != (defeats == 3) {
			t.Errorf("after %d defeats, %d months are left", defeats, c.Ladder.Shot)
		}
	}
}

func champion(t *testing.T) *Career {
	c := winTournament(t)
	for _, sister := range world.Champions() {
		nextMonth(t, c)
		bout(c, TitleBout, c.Person(sister.Name), true)
	}
	if !c.IsChampion() || c.Ladder.Crowned != 5 {
		t.Fatalf("the ladder is %+v", c.Ladder)
	}
	return c
}

func TestTheTitleIsDefendedLostOrStripped(t *testing.T) {
	c := champion(t)
	challenger := rivalAt(c, 0)
	bout(c, TitleDefence, challenger, true)
	bout(c, TitleDefence, challenger, false)
	rank, _ := c.Rank()
	if rank != 2 || c.Best.Defences != 1 || !slices.Equal(c.Ladder.Holders, []string{challenger.Name}) {
		t.Errorf("after a defeat: %+v", c.Ladder)
	}
	c = champion(t)
	for idle := range 5 {
		nextMonth(t, c)
		if c.IsChampion() != (idle < 4) {
			t.Errorf("after %d idle months: %+v", idle, c.Ladder.Holders)
		}
	}
}

func TestTheHallHasThoseWhoEndedOrWon(t *testing.T) {
	files := store.Dir(t.TempDir())
	quitter, best := begin(t, 2), champion(t)
	must(t, quitter.Retire(), best.Retire())
	for _, c := range []*Career{quitter, best, begin(t, 3)} {
		name, _ := Place(files, c)
		data, err := c.Snapshot()()
		must(t, err, files.Write(name, data))
	}
	hall, err := Hall(files, designs)
	must(t, err)
	// 5 wins, 4 belts at 10, 20 ranks at 3, a tournament at 25 and the title at 100.
	if len(hall) != 2 || hall[0].Ended != Titled || hall[0].Fame().Total() != 230 || hall[1].Ended != Retired {
		t.Errorf("the hall is %v, led by %v", hall, hall[0].Fame())
	}
}

func TestRivalsRememberMercyAndCruelty(t *testing.T) {
	c := inClass(t, classTwo, 5, "JR7-D")
	spared, savaged := rivalAt(c, 1), rivalAt(c, 2)
	c.Person(c.Nemesis).Hurt = 99
	bout(c, Match, spared, true, func(v *verdict) { v.conduct.sparedHelpless = true })
	bout(c, Match, savaged, true, func(v *verdict) { v.conduct.attackedHelpless = true })
	if c.FeelingOf(spared) != Friendly || c.FeelingOf(savaged) != Bitter || savaged.Memory.Record() != "you lead 1–0" {
		t.Errorf("they remember %+v and %+v", spared.Memory, savaged.Memory)
	}
	for range 5 {
		bout(c, Match, rivalAt(c, 0), false)
	}
	if c.FeelingOf(rivalAt(c, 0)) != Indifferent {
		t.Error("beating the player makes a friend")
	}
	c.Month += 4
	if len(c.grudgeOffers(nil)) > 0 {
		t.Error("a grudge match comes within five months")
	}
	c.Month++
	o := c.grudgeOffers(nil)[0]
	if o.Opponent.Name != savaged.Name || o.Opponent.Seat.Concedes ||
		!slices.Contains(world.ThePress().Remarks.Savaged, o.Remark) {
		t.Errorf("the grudge match is %+v", o)
	}
}

func TestAKillIsMournedAndTheNemesisSurvives(t *testing.T) {
	c := inClass(t, classTwo, 5, "JR7-D")
	victim, stablemate := rivalAt(c, 1), c.Person("Jason Bloch")
	victim.Stable = stablemate.Stable
	for _, p := range []*Person{victim, c.Person(c.Nemesis)} {
		c.Dice.Give(1, 1, 1)
		c.woundRival(p, rules.PilotDead)
	}
	nextMonth(t, c)
	if !victim.Killed || stablemate.Memory.Mourns != victim.Name || c.Person(c.Nemesis).Gone() {
		t.Errorf("killed %v, and remembered as %+v", victim.Killed, stablemate.Memory)
	}
	if len(c.Standings(classTwo)) != classSize+1 {
		t.Errorf("the class is %v", c.Standings(classTwo))
	}
}

func TestTheCastLivesOnAndTheSistersStayTheStrongest(t *testing.T) {
	for seed := range uint64(3) {
		c := begin(t, seed)
		c.CBills = 1e6
		first := map[string]Person{}
		for _, p := range c.Cast {
			first[p.Name] = *p
		}
		for range 120 {
			nextMonth(t, c)
		}
		var rose, grew, stayed int
		weakerSister := min(c.fighterStrength(c.Cast[0].Fighter), c.fighterStrength(c.Cast[1].Fighter))
		for _, p := range c.Cast[2:] {
			was, original := first[p.Name]
			if c.fighterStrength(p.Fighter) >= weakerSister {
				t.Errorf("seed %d: %+v is as strong as a sister", seed, p.Fighter)
			}
			if !original || p.Gone() {
				continue
			}
			stayed++
			if p.Class > was.Class {
				rose++
			}
			if was.Class == rules.OpenClass && c.fighterStrength(p.Fighter) > c.fighterStrength(was.Fighter) {
				grew++
			}
		}
		if rose < 3 || grew < 3 || stayed > len(first)-10 {
			t.Errorf("seed %d: %d rose, %d of the Top 20 grew, and %d of %d stayed", seed, rose, grew, stayed, len(first))
		}
	}
}

func TestARefitTakesATechPartsMoneyAndDays(t *testing.T) {
	c := inClass(t, classTwo, 5, "PNT-9R")
	was := c.Hangar[0].Mech.Design
	pulsed := force.PulseLasers.Apply(was, designs.Armory)
	plan, err := force.PlanRefit(was, pulsed)
	must(t, err)
	c.Now.Parts = nil
	if c.Refit(0, pulsed) == nil {
		t.Error("day labor fits weapons")
	}
	c.Tech = &Tech{Grade: force.Apprentice}
	c.Stores = plan.Fitted[:1]
	if c.Refit(0, pulsed) == nil || len(plan.Fitted) != 2 {
		t.Errorf("one laser serves for %v", plan.Fitted)
	}
	c.Now.Parts = []PartForSale{{Part: plan.Fitted[1], Asking: 7000}}
	must(t, c.Refit(0, pulsed))
	paid := 1_000_000 - c.CBills
	if paid != 7000+plan.Labor.Total() || !slices.Equal(c.Stores, plan.Removed) || c.Hangar[0].Days == 0 {
		t.Errorf("it cost %s and %d days, and left %v", paid, c.Hangar[0].Days, c.Stores)
	}
	if !roster.Same(reread(t, c).Hangar[0].Mech.Design, pulsed) {
		t.Error("the refit is not saved")
	}
}

func TestAStableSignsEquipsAndBooksAPilot(t *testing.T) {
	c := inClass(t, rules.OpenClass, 20, "AS7-D")
	c.CBills = 2_000_000
	must(t, c.Found("  "))
	p := c.Prospects()[0]
	p.Reputation = 10
	must(t, c.Recruit(p))
	if c.Outfit.Name != "Dana Stables" || c.CBills != 1_500_000 || c.pilotsWages() != 12_000 {
		t.Fatalf("%+v leaves %s", c.Outfit, c.CBills)
	}
	c.Now.Market = []string{"AS7-D"}
	must(t, c.BuyFor(p, 0))
	pairing := c.Pairings(p)[0]
	must(t, c.BookFor(p, pairing.Opponent))
	c = reread(t, c)
	c.Now.Card[0].Secret = 100
	before := c.CBills
	c.fightCard()
	want := 10 * 600 * rules.CBills(pairing.Opponent.Reputation)
	if c.CBills-before != want || c.Outfit.Wins != 1 || c.Signings()[0].Model != "AS7-D" {
		t.Errorf("a win brings %s, and not %s", c.CBills-before, want)
	}
	for range 40 {
		c.CBills = 2_000_000
		nextMonth(t, c)
	}
	if len(reread(t, c).Signings()) != 1 || c.Patron != nil {
		t.Error("the pilot has left")
	}
}

func TestLastMonthsBoutLeadsThePaperOnce(t *testing.T) {
	c := inClass(t, classTwo, 5, "JR7-D")
	bout(c, Match, rivalAt(c, 1), true)
	for _, leads := range []bool{true, true, false} {
		stories := c.FrontPage()
		if (len(stories) > 0 && stories[0].Bout) != leads {
			t.Errorf("month %d has %+v", c.Month, stories)
		}
		arrival := func(e Entry) bool { return e == c.Journal[0] }
		if slices.ContainsFunc(stories, arrival) != (c.Month == 1) {
			t.Errorf("month %d has the wrong news: %+v", c.Month, stories)
		}
		nextMonth(t, c)
	}
}
