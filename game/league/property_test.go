package league

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/maps/textfile"
)

func (c *club) playAtRandom(lots *rand.Rand) {
	for !c.Over() {
		id := FixtureID(slices.IndexFunc(c.Fixtures, func(f Fixture) bool { return f.undecided() && f.Paired() }))
		record := Record{Fixture: id, Winner: new(game.Team(lots.IntN(2))), Margin: game.Margin(lots.IntN(3))}
		if c.Format != Knockout && lots.IntN(6) == 0 {
			record.Winner = nil
		}
		c.do(record)
	}
}

// meetings counts the fixtures of each pair, with the lower number first. A bye is a meeting with Nobody.
func (c *club) meetings() map[[2]MemberID]int {
	counts := map[[2]MemberID]int{}
	for _, f := range c.Fixtures {
		counts[[2]MemberID{slices.Min(f.Members[:]), slices.Max(f.Members[:])}]++
	}
	return counts
}

func TestInARoundRobinEverybodyMeetsEverybody(t *testing.T) {
	for members := 2; members <= MaxRoundRobin; members++ {
		for legs := 1; legs <= 2; legs++ {
			c := enrol(t, RoundRobin, members)
			terms := c.Terms
			terms.Twice = legs == 2
			c.do(SetTerms{terms})
			planned := c.Rounds()
			c.do(Begin{})
			meetings := c.meetings()
			pairs := members*(members-1)/2 + members*(members%2)
			if len(meetings) != pairs || len(c.Fixtures) != legs*pairs || c.RoundsDrawn() != planned {
				t.Fatalf("%d members over %d legs make %d pairs in %d rounds", members, legs, len(meetings), planned)
			}
			c.mustHaveOnePlaceARound()
		}
	}
}

func (c *club) mustHaveOnePlaceARound() {
	c.Helper()
	placed := map[[2]int]bool{}
	for _, f := range c.Fixtures {
		for _, id := range f.Members {
			place := [2]int{f.Round, int(id)}
			if id != Nobody && placed[place] {
				c.Fatalf("member %d plays twice in round %d", id, f.Round)
			}
			placed[place] = true
		}
	}
}

// While each member has met under half of the others, a round with no repeat exists (Dirac's theorem).
func TestSwissRepeatsNoPairAndNoByeWhileItNeedNot(t *testing.T) {
	for seed := range uint64(2 * MaxMembers) {
		members := max(4, 1+int(seed)%MaxMembers)
		c := enrol(t, Swiss, members)
		terms := c.Terms
		terms.SwissRounds = min(MaxSwissRounds, members/2)
		c.do(SetTerms{terms})
		c.do(Begin{})
		c.playAtRandom(rand.New(rand.NewPCG(seed, 0)))
		if want := terms.SwissRounds * ((members + 1) / 2); len(c.meetings()) != want || len(c.Fixtures) != want {
			t.Fatalf("seed %d: %d different pairs in %d fixtures, and not %d", seed, len(c.meetings()), len(c.Fixtures), want)
		}
		c.mustHaveOnePlaceARound()
	}
}

func TestSwissGoesOnWithRepeatsWhenWithdrawalsLeaveNoChoice(t *testing.T) {
	c := begun(t, Swiss, 4)
	c.beat("AC")
	c.do(Withdraw{c.named("B").ID})
	c.mustPair(2, "AD C-")
	c.do(Reinstate{c.named("B").ID})
	c.mustPair(2, "")

	c = enrol(t, Swiss, 4)
	terms := c.Terms
	terms.SwissRounds = 3
	c.do(SetTerms{terms})
	c.do(Begin{})
	c.beat("AC", "BD", "CD")
	c.do(Withdraw{c.named("C").ID})
	c.do(Withdraw{c.named("D").ID})
	c.beat("AB")
	c.mustPair(3, "AB")
}

func TestInAKnockoutAllButTheChampionLoseOnce(t *testing.T) {
	for members := 2; members <= MaxMembers; members++ {
		c := begun(t, Knockout, members)
		c.playAtRandom(rand.New(rand.NewPCG(uint64(members), 0)))
		for i, s := range c.Table().Standings {
			if s.Losses != min(i, 1) {
				t.Fatalf("of %d members, place %d lost %d times", members, s.Place, s.Losses)
			}
		}
	}
}

func (c *club) randomChange(lots *rand.Rand) Change {
	fixture := FixtureID(lots.IntN(len(c.Fixtures)+2) - 1)
	member := MemberID(lots.IntN(len(c.Members) + 2))
	winner := []*game.Team{new(Red), new(Blue), nil}[lots.IntN(3)]
	switch lots.IntN(12) {
	case 0:
		return Withdraw{member}
	case 1:
		return Reinstate{member}
	case 2:
		return Clear{fixture}
	case 3:
		return Start{Fixture: fixture, Duel: Duel{File: "duel"}}
	case 4:
		showing := Showing{Mech: "Any", Tons: 50}
		result := Result{Source: Played, Winner: winner, Class: 3, Showings: [2]Showing{showing, showing}}
		return Conclude{Fixture: fixture, Result: result}
	case 5:
		return []Change{Undraw{}, Begin{}}[lots.IntN(2)]
	}
	return Record{Fixture: fixture, Winner: winner, Margin: game.Margin(lots.IntN(3)), Walkover: lots.IntN(8) == 0}
}

func (c *club) written() []byte {
	c.Helper()
	data, err := Write(File{League: c.League})
	if err != nil {
		c.Fatal(err)
	}
	return data
}

func TestAnyChangesLeaveALeagueThatIsSoundAndReadsBack(t *testing.T) {
	for seed := range uint64(15) {
		lots := rand.New(rand.NewPCG(seed, 1))
		c := begun(t, Format(seed%3), 2+lots.IntN(7))
		for range 60 {
			before := *c
			writtenBefore := c.written()
			c.League, _ = c.Apply(c.randomChange(lots), &c.dice)
			if !bytes.Equal(before.written(), writtenBefore) {
				t.Fatalf("seed %d: a change has altered the league that it was made to", seed)
			}
			c.mustBeSound()
			c.mustReadBack()
		}
	}
}

func (c *club) mustBeSound() {
	c.Helper()
	c.mustHaveOnePlaceARound()
	ratings, wins, losses := 0, 0, 0
	for _, s := range c.Table().Standings {
		ratings += s.Rating - 1500
		wins += s.Wins
		losses += s.Losses
	}
	if ratings != 0 || wins != losses {
		c.Fatalf("ratings are out by %d, with %d wins and %d losses", ratings, wins, losses)
	}
	playable := func(f Fixture) bool { return f.undecided() && f.Paired() }
	if c.Begun() && !c.Over() && !slices.ContainsFunc(c.Fixtures, playable) {
		c.Fatal("the league is stuck")
	}
}

func (c *club) mustReadBack() {
	c.Helper()
	data := c.written()
	read, err := Read(textfile.File{Name: "written", Text: string(data)}, designs)
	if err != nil {
		c.Fatalf("%v\n%s", err, data)
	}
	if again := (&club{TB: c.TB, League: read.League}).written(); !bytes.Equal(again, data) {
		c.Fatalf("it reads back as\n%s\nand not\n%s", again, data)
	}
}
