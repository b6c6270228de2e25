package staff

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"mechduel/game"
	"mechduel/game/campaign"
)

func begin(t testing.TB, terms campaign.Terms, seats []campaign.Seat, seed uint64) *campaign.Campaign {
	t.Helper()
	c, err := Begin(terms, seats, seed)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func playTurn(t testing.TB, c *campaign.Campaign) {
	t.Helper()
	if err := PlayTurn(c); err != nil {
		t.Fatal(err)
	}
}

func TestASeedGivesTheSameShortCampaign(t *testing.T) {
	t.Parallel()
	terms := campaign.UsualTerms(true)
	terms.Turns = 3
	var files [2][]byte
	for i := range files {
		c := begin(t, terms, campaign.UsualSeats(true), 5)
		for !c.Over() {
			playTurn(t, c)
		}
		if c.Tally.Battles == 0 || c.Turn != terms.Turns+1 {
			t.Fatalf("it ends before turn %d, with %+v", c.Turn, c.Tally)
		}
		files[i], _ = c.Write()
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the two differ")
	}
}

func TestTheStaffSeesOnlyWhatAPlayerWould(t *testing.T) {
	t.Parallel()
	const side = 2
	c := begin(t, campaign.UsualTerms(false), campaign.UsualSeats(false), 1)
	playTurn(t, c)
	altered := c.Clone()
	altered.Seed++
	for i := range altered.Units {
		if u := &altered.Units[i]; u.Side != side {
			u.World = altered.Sides[u.Side].Capital
		}
	}
	for _, duty := range planningDuties {
		if _, err := SeeTo(altered, side+1, duty); err != nil {
			t.Fatal(err)
		}
		orders := Orders(c, side, duty)
		if len(orders) == 0 || !reflect.DeepEqual(orders, Orders(altered, side, duty)) {
			t.Errorf("its %d orders for %s depend on secrets", len(orders), duty)
		}
	}
}

func TestStandingOrdersLeaveAPersonOnlyTheSeal(t *testing.T) {
	t.Parallel()
	c := begin(t, campaign.UsualTerms(true), []campaign.Seat{campaign.AtScreen, campaign.Computer}, 2)
	if PlayTurn(c) == nil {
		t.Fatal("the turn did not wait for the person")
	}
	for duty := range campaign.Duties {
		_ = c.Give(0, campaign.Delegate{Duty: duty, On: true})
	}
	for range 3 {
		_ = c.Give(0, campaign.Seal{})
		playTurn(t, c)
	}
	if c.Tally.Battles == 0 || c.CensusOf(0).Units < 10 {
		t.Errorf("the staff has fought %d battles, and has %+v", c.Tally.Battles, c.CensusOf(0))
	}
}

// BenchmarkCampaigns plays one House campaign of 30 turns for each iteration. A stuck one fails it.
func BenchmarkCampaigns(b *testing.B) {
	terms := campaign.UsualTerms(false)
	terms.Turns = 30
	var seconds []float64
	wins := map[string]int{}
	fewestConquests := 1 << 30
	for seed := uint64(1); b.Loop(); seed++ {
		c := begin(b, terms, campaign.UsualSeats(false), seed)
		playTurn(b, c)
		for !c.Over() {
			start := time.Now()
			playTurn(b, c)
			seconds = append(seconds, time.Since(start).Seconds())
		}
		wins[c.Name(c.Winner)]++
		fewestConquests = min(fewestConquests, c.Tally.Conquests)
		fmt.Printf("seed %d: %s after %d turns, %d left, %+v\n", seed, c.Name(c.Winner), c.Turn-1, len(c.Ranking()), c.Tally)
	}
	slices.Sort(seconds)
	b.ReportMetric(seconds[len(seconds)/2], "s/median-turn")
	b.ReportMetric(seconds[len(seconds)*95/100], "s/95th-turn")
	b.ReportMetric(seconds[len(seconds)-1], "s/slowest-turn")
	b.ReportMetric(float64(fewestConquests), "fewest-conquests")
	for name, count := range wins {
		b.ReportMetric(float64(count), "wins-"+name)
	}
}

// BenchmarkForecast sets the odds that a briefing gives against the battles of one campaign for each iteration.
func BenchmarkForecast(b *testing.B) {
	const bands = 5
	var battles, wins, expected [bands]float64
	for seed := uint64(101); b.Loop(); seed++ {
		terms := campaign.UsualTerms(seed%4 != 0)
		terms.Turns = 10
		seats := slices.Repeat([]campaign.Seat{campaign.AtScreen}, len(campaign.UsualSeats(terms.Short)))
		c := begin(b, terms, seats, seed)
		for i := range c.Sides {
			c.Sides[i].Delegated = [campaign.Duties]bool{true, true, true, campaign.SalvageDuty: true}
		}
		for !c.Over() {
			for _, side := range c.Waiting() {
				_ = c.Give(side, campaign.Seal{})
			}
			for len(c.Battles()) > 0 {
				battle := c.Battles()[0]
				odds := c.OddsIn(battle, campaign.Attacking)
				band := min(bands-1, int(odds*bands))
				battles[band]++
				expected[band] += odds
				wins[band] += float64(campaign.Defending - fight(b, c, battle))
			}
			if err := Advance(c, func() {}); err != nil {
				b.Fatal(err)
			}
		}
	}
	for band, count := range battles {
		b.Logf("%4.0f battles: forecast %.0f%%, won %.0f%%", count, 100*expected[band]/count, 100*wins[band]/count)
	}
}

func fight(t testing.TB, c *campaign.Campaign, b *campaign.Battle) (winner campaign.Role) {
	dice := c.BattleDice(b)
	s, _, err := game.Start(c.Setup(b), &dice)
	if err == nil {
		s, err = PlayOut(s, dice)
	}
	if err != nil {
		t.Fatal(err)
	}
	result := campaign.ResultOf(b, s)
	if err := c.Conclude(b, result); err != nil {
		t.Fatal(err)
	}
	return result.Winner
}
