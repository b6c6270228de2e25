package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

var designs = roster.Open(nil)

// club is a league under test, whose members are called A, B, C and so on in the order of their seeds.
type club struct {
	testing.TB
	League
	dice game.Dice
}

func enrol(t testing.TB, format Format, members int) *club {
	c := &club{TB: t, dice: game.Seeded(1, 0)}
	terms := UsualTerms("Test league")
	terms.Format = format
	c.do(SetTerms{terms})
	for i := range members {
		m := c.Recruit(designs.Find("BJ-2"))
		m.Name = string(rune('A'+i%26)) + strings.Repeat("'", i/26)
		c.do(Join{m})
	}
	return c
}

func begun(t testing.TB, format Format, members int) *club {
	c := enrol(t, format, members)
	c.do(Begin{})
	return c
}

func (c *club) do(change Change) {
	c.Helper()
	var err error
	if c.League, err = c.Apply(change, &c.dice); err != nil {
		c.Fatalf("%T is refused: %v", change, err)
	}
}

func (c *club) mustRefuse(change Change, because string) {
	c.Helper()
	if err := c.Check(change); err == nil || !strings.Contains(err.Error(), because) {
		c.Fatalf("%T gives %v, and not a refusal with %q", change, err, because)
	}
}

func (c *club) named(name string) Member {
	return c.Members[slices.IndexFunc(c.Members, func(m Member) bool { return m.Name == name })]
}

// between is the last fixture of two members, and the first's side in it.
func (c *club) between(first, second string) (FixtureID, game.Team) {
	c.Helper()
	for id, f := range slices.Backward(c.Fixtures) {
		side, plays := f.SideOf(c.named(first).ID)
		if plays && f.Members[Other(side)] == c.named(second).ID {
			return FixtureID(id), side
		}
	}
	c.Fatalf("%s does not meet %s", first, second)
	return 0, Red
}

func (c *club) win(winner, loser string, margin game.Margin) Record {
	c.Helper()
	id, side := c.between(winner, loser)
	return Record{Fixture: id, Winner: &side, Margin: margin}
}

// beat records ordinary victories, each given as two letters with the winner first.
func (c *club) beat(results ...string) {
	c.Helper()
	for _, pair := range results {
		c.do(c.win(pair[:1], pair[1:], game.Ordinary))
	}
}

func (c *club) draw(first, second string) Record {
	id, _ := c.between(first, second)
	return Record{Fixture: id}
}

// mustPair checks a round, written as "AB C-" with a dash for nobody.
func (c *club) mustPair(round int, want string) {
	c.Helper()
	var pairs []string
	for _, id := range c.Round(round) {
		pair := ""
		for _, member := range c.Fixtures[id].Members {
			m, _ := c.Member(member)
			pair += (m.Name + "-")[:1]
		}
		pairs = append(pairs, pair)
	}
	if got := strings.Join(pairs, " "); got != want {
		c.Fatalf("round %d is %q, and not %q", round, got, want)
	}
}

// mustStand checks the table, written as each name with a figure.
func (c *club) mustStand(figure func(Standing) int, want string) {
	c.Helper()
	var lines []string
	for _, s := range c.Table().Standings {
		lines = append(lines, fmt.Sprint(s.Name, figure(s)))
	}
	if got := strings.Join(lines, " "); got != want {
		c.Fatalf("the table is %q, and not %q", got, want)
	}
}

func points(s Standing) int     { return s.Points }
func rating(s Standing) int     { return s.Rating }
func reputation(s Standing) int { return int(s.Reputation) }

func TestARoundRobinOfFourEndsWithTheTopSeeds(t *testing.T) {
	c := begun(t, RoundRobin, 4)
	c.mustPair(1, "AD BC")
	c.mustPair(2, "CA DB")
	c.mustPair(3, "AB CD")
}

func TestARoundRobinsByeScoresNothing(t *testing.T) {
	c := begun(t, RoundRobin, 3)
	c.mustPair(1, "A- BC")
	c.mustStand(points, "A0 B0 C0")
	c.mustRefuse(Record{Fixture: 0}, "a bye is not played")
}

func TestTheResultBetweenThoseTiedOutranksMarginAndSeed(t *testing.T) {
	c := begun(t, RoundRobin, 4)
	// B and A have 4 points each. A's margin is 3+3-1 and B's 1+1-3, but B beat A. D beat C likewise.
	c.do(c.win("A", "C", game.Decisive))
	c.do(c.win("A", "D", game.Decisive))
	c.do(c.win("B", "A", game.Marginal))
	c.do(c.win("B", "D", game.Marginal))
	c.do(c.win("C", "B", game.Decisive))
	c.do(c.win("D", "C", game.Marginal))
	c.mustStand(points, "B4 A4 D2 C2")
	c.mustStand(func(s Standing) int { return s.Margin }, "B-1 A5 D-3 C-1")
	if c.Progress() != "Won by B" {
		t.Error(c.Progress())
	}
}

func TestACircleOfWinsGoesToMarginAndThenToSeed(t *testing.T) {
	c := begun(t, RoundRobin, 3)
	c.beat("AB", "BC", "CA")
	c.mustStand(points, "A2 B2 C2")
	c.do(c.win("C", "A", game.Decisive))
	c.mustStand(func(s Standing) int { return s.Margin }, "C1 B0 A-1")
}

func TestRatingsFollowEloInTheOrderPlayed(t *testing.T) {
	c := begun(t, RoundRobin, 3)
	// Level, so half of 32 moves. This is the last round's fixture, played first.
	c.beat("AB")
	c.mustStand(rating, "A1516 C1500 B1484")
	// 16 ahead, A expects 1/(1+10^-0.04) = 0.523, and loses 32 × 0.523 = 16.7.
	c.beat("CA")
	c.mustStand(rating, "C1517 A1499 B1484")
	// 33 ahead, C expects 0.547, and a draw costs 32 × 0.047 = 1.5, which is 1.52 to be exact.
	c.do(c.draw("B", "C"))
	c.mustStand(rating, "C1515 A1499 B1486")
	c.mustStand(points, "C3 A2 B1")
}

// The book's example: Reputation 6 in 30 tons beats Reputation 4 in 40 tons decisively and unharmed, in a Class Three
// arena, with 3 added for killing the opponent. The target is 1.
func TestReputationFollowsTheBooksExample(t *testing.T) {
	c := enrol(t, RoundRobin, 2)
	terms := c.Terms
	terms.Match.Sheet = maps.BuiltIn("practice")
	c.do(SetTerms{terms})
	light, heavier := c.named("A"), c.named("B")
	light.Reputation = 6
	stock := designs.Stock()
	light.Design = stock[slices.IndexFunc(stock, func(e roster.Entry) bool { return e.Tons == 30 })].Design
	heavier.Reputation = 4
	heavier.Design = designs.Find("CLNT-2-3T")
	c.do(Edit{light})
	c.do(Edit{heavier})
	c.do(Begin{})
	record := c.win("A", "B", game.Decisive)
	record.Wear = [2]rules.Wear{rules.NoDamage, rules.Destroyed}
	record.Performance[Red] = 3
	c.dice.Give(1, 1, 2, 3)
	c.do(record)
	// The loser: 4, -2 for Reputation, +1 for tonnage, -3 for the arena, +3 for the defeat and +3 for the wreck.
	effects := c.Table().Effects[0]
	if effects[Red].Target.Need() != 1 || effects[Blue].Target.Need() != 6 {
		t.Fatalf("the targets are %v", effects)
	}
	c.mustStand(reputation, "A7 B4")

	// A correction keeps the dice: with the wreck only disabled, the same 5 is enough.
	record.Wear[Blue] = rules.Disabled
	c.dice.Give(1, 1, 1, 1)
	c.do(record)
	c.mustStand(reputation, "A7 B5")
}

func TestAWalkoverScoresOnlyPoints(t *testing.T) {
	c := begun(t, RoundRobin, 2)
	record := c.win("B", "A", game.Decisive)
	record.Walkover = true
	c.do(record)
	c.mustStand(points, "B2 A0")
	c.mustStand(func(s Standing) int { return s.Rating + s.Margin + int(s.Reputation) }, "B1502 A1502")
	record.Winner = nil
	c.mustRefuse(record, "needs a winner")
}

func TestSwissPairsByStandingAndPassesTheByeOn(t *testing.T) {
	c := begun(t, Swiss, 5)
	c.mustPair(1, "AC BD E-")
	c.beat("AC", "DB")
	// A, D and E have 2 points, with E last for margin. C is the lowest who has not rested.
	c.mustPair(2, "AD EB C-")
	c.beat("AD", "BE")
	// A has 4. The rest have 2, with opposition D 6, B 4, C 4, E 2, and B's margin is over C's. E and C have rested.
	c.mustStand(func(s Standing) int { return s.Opposition }, "A4 D6 B4 C4 E2")
	// So B rests. A has met D and C.
	c.mustPair(3, "AE DC B-")
	c.beat("AE", "CD")
	if !c.Over() || c.Rounds() != 3 {
		t.Errorf("it is at %s", c.Progress())
	}
}

func TestSwissDrawsAgainAfterACorrectionUntilTheNextRoundIsPlayed(t *testing.T) {
	c := begun(t, Swiss, 4)
	c.beat("AC", "BD")
	c.mustPair(2, "AB CD")
	c.beat("CA")
	c.mustPair(2, "BC AD")
	c.do(Clear{0})
	c.mustPair(2, "")
	c.beat("CA", "BC", "AC")
	c.mustPair(2, "BC AD")
	c.mustRefuse(Clear{0}, "can only be corrected")
}

func TestAKnockoutSeedsItsBracketAndGivesByesToTheTop(t *testing.T) {
	begun(t, Knockout, 8).mustPair(1, "AH DE BG CF")
	c := begun(t, Knockout, 6)
	c.mustPair(1, "A- DE B- CF")
	c.mustPair(2, "A- B-")
	c.mustRefuse(Record{Fixture: 4, Winner: new(Red)}, "waits for the winner")
	c.mustRefuse(c.draw("D", "E"), "no draws")
	c.beat("ED", "CF", "EA")
	c.mustPair(2, "AE BC")
	c.mustPair(3, "E-")
	c.mustRefuse(c.win("D", "E", game.Ordinary), "Semi-finals")
	c.do(c.win("E", "D", game.Decisive))
	c.beat("FC")
	c.mustPair(2, "AE BF")
	c.beat("BF", "EB")
	// F's margin is 0 and A's -2; C's is -2 and D's -3.
	c.mustStand(func(s Standing) int { return s.Reached }, "E4 B3 F2 A2 C1 D1")
}

func TestAKnockoutsDrawnDuelIsFoughtAgain(t *testing.T) {
	c := begun(t, Knockout, 2)
	c.do(Start{Fixture: 0, Duel: Duel{File: "first"}})
	c.mustRefuse(Start{Fixture: 0, Duel: Duel{File: "second"}}, "under way")
	c.do(Conclude{Fixture: 0, Result: *c.blankResult(c.Fixtures[0], Played)})
	if status := c.Billing(0).Status; c.CanPlay(0) != nil || status != "To be fought again, after 1 draw" {
		t.Error(status)
	}
}

func TestAWithdrawalForfeitsTheRestAndCanBeUndone(t *testing.T) {
	c := begun(t, RoundRobin, 4)
	c.beat("AD")
	c.do(Withdraw{c.named("A").ID})
	c.mustStand(points, "B2 C2 D0 A2")
	c.mustStand(rating, "B1500 C1500 D1484 A1516")
	c.mustRefuse(Clear{0}, "A has withdrawn")
	c.do(Reinstate{c.named("A").ID})
	c.mustStand(points, "A2 B0 C0 D0")
}

func TestAForfeitStandsOnceItsWinnerHasPlayedOn(t *testing.T) {
	c := begun(t, Knockout, 4)
	c.do(Withdraw{c.named("A").ID})
	c.beat("BC")
	c.mustPair(2, "DB")
	c.do(Start{Fixture: 2, Duel: Duel{File: "final"}})
	c.do(Reinstate{c.named("A").ID})
	c.mustPair(2, "DB")
}

func TestLimitsHoldOnJoiningBeginningAndChangingMech(t *testing.T) {
	c := enrol(t, RoundRobin, 2)
	terms := c.Terms
	terms.Match.Limits.Tons = 40
	c.do(SetTerms{terms})
	c.mustRefuse(Begin{}, "A needs another 'Mech: the Blackjack BJ-2 weighs 45 tons")
	terms.Match.Limits.Tons = 50
	c.do(SetTerms{terms})
	heavy := c.Recruit(designs.Find("AS7-D"))
	heavy.Name = "Z"
	c.mustRefuse(Join{heavy}, "weighs 100 tons")
	c.do(Begin{})
	c.mustRefuse(Remount{Member: 1, Design: heavy.Design}, "weighs 100 tons")
	terms.Match.Limits.Tons = 40
	c.mustRefuse(SetTerms{terms}, "needs another 'Mech")

	c.beat("AB")
	c.do(Remount{Member: 1, Design: designs.Find("HBK-4G")})
	c.do(c.win("A", "B", game.Decisive))
	if fought := c.Billing(0).Corners[Red].Mech; fought != "Blackjack BJ-2" {
		t.Errorf("the result now says that A fought in the %s", fought)
	}
}

func TestWhatIsSettledByTheDrawStays(t *testing.T) {
	c := enrol(t, RoundRobin, 1)
	c.mustRefuse(Begin{}, "at least two")
	c = begun(t, RoundRobin, 3)
	terms := c.Terms
	terms.Format = Swiss
	c.mustRefuse(SetTerms{terms}, "format cannot change")
	for _, change := range []Change{Begin{}, Join{c.Members[0]}, Remove{1}, Reseed{[]MemberID{3, 2, 1}}} {
		c.mustRefuse(change, "have been drawn")
	}
	c.do(Undraw{})
	c.mustRefuse(Reseed{[]MemberID{3, 3, 1}}, "no such member")
	c.mustRefuse(Reseed{[]MemberID{3, 1}}, "every member")
	c.do(Reseed{[]MemberID{3, 2, 1}})
	c.do(Begin{})
	c.mustPair(1, "C- BA")
	c.beat("BA")
	c.mustRefuse(Undraw{}, "has been played")
}

func TestNamesAndNumbersOfMembers(t *testing.T) {
	c := enrol(t, RoundRobin, 2)
	m := c.Recruit(designs.Find("BJ-2"))
	for name, because := range map[string]string{
		" ": "needs a name", " a ": "already a member", strings.Repeat("é", 41): "at most 40", "x\u202e": "only letters",
	} {
		m.Name = name
		c.mustRefuse(Join{m}, because)
	}
	c.do(Remove{2})
	m.Name = strings.Repeat("é", 40)
	c.do(Join{m})
	if c.Members[1].ID != 3 {
		t.Errorf("a newcomer has the number %d", c.Members[1].ID)
	}
	m.Name = "One too many"
	enrol(t, RoundRobin, 32).mustRefuse(Join{m}, "at most 32")
	full := enrol(t, Swiss, 64)
	full.mustRefuse(Join{m}, "at most 64")
	full.mustRefuse(SetTerms{UsualTerms("Round robin")}, "at most 32")
}

func TestAResultIsReadOffADuelFromEachSide(t *testing.T) {
	const text = "map blank 12 12\nunit A HBK-4G at 0508\nunit B CLNT-2-3T at 0504 facing 3\nA: concede"
	d, err := script.Run(textfile.File{Name: "duel", Text: text}, designs)
	if err != nil {
		t.Fatal(err)
	}
	r := ResultOf(d)
	// Blue won unharmed (-3) within 20 seconds (-1). Red gave up unscratched (+5). 50 tons fight in Class Three.
	red := Showing{Mech: "Hunchback HBK-4G", Tons: 50, Wear: rules.NoDamage, Performance: 5, GaveUp: true}
	blue := Showing{Mech: "Clint CLNT-2-3T", Tons: 40, Wear: rules.NoDamage, Performance: -1}
	if r.Outcome(Blue) != rules.DecisiveVictory || r.Class != 3 || r.Showings != [2]Showing{red, blue} {
		t.Fatalf("the result is %+v", r)
	}
	c := begun(t, RoundRobin, 2)
	c.do(Start{Fixture: 0, Duel: Duel{File: "duel"}})
	c.dice.Give(6, 6, 1, 1)
	c.do(Conclude{Fixture: 0, Result: *r})
	c.mustStand(reputation, "B3 A2")
}

func TestTheNextSeasonIsSeededByTheLast(t *testing.T) {
	c := begun(t, RoundRobin, 3)
	c.dice.Give(6, 6, 6, 6)
	c.beat("CB")
	c.do(Withdraw{c.named("A").ID})
	c.League = c.NextSeason()
	c.mustStand(reputation, "C3 B3")
	c.mustStand(rating, "C1500 B1500")
}
