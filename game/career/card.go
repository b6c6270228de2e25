package career

import (
	"fmt"
	"slices"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

// Corner is one side of a fixture.
type Corner uint8

// The corners. The challenger stands lower in the table.
const (
	HolderCorner Corner = iota
	ChallengerCorner
)

// Fixture is a bout between two rivals. Dice decide it, at the odds of their 'Mechs and skills.
type Fixture struct {
	Class rules.ArenaClass `json:"class"`
	Names [2]string        `json:"names"`
	// Chance is the bookmakers' percentage for the holder. Secret is what they do not know, and is added to it.
	Chance int `json:"chance"`
	Secret int `json:"secret,omitempty"`
	// Tipped is set if the player has heard the secret.
	Tipped bool `json:"tipped,omitempty"`
	// Stake is the player's bet, on the Backed corner.
	Stake  rules.CBills `json:"stake,omitempty"`
	Backed Corner       `json:"backed,omitempty"`
}

// ChanceOf is the bookmakers' percentage for a corner.
func (f *Fixture) ChanceOf(corner Corner) int {
	if corner == HolderCorner {
		return f.Chance
	}
	return 100 - f.Chance
}

// secretWeight is the percentage that a hidden injury takes off a fighter's chance.
const secretWeight = 15

// Tip is what the player has heard about the bout, or is empty.
func (f *Fixture) Tip() string {
	if !f.Tipped {
		return ""
	}
	ailing := f.Names[1-f.favored()]
	return fmt.Sprintf("You hear that %s is hiding an injury, worth %d points of that chance.", ailing, secretWeight)
}

// favored is the corner that the secret helps.
func (f *Fixture) favored() Corner {
	if f.Secret < 0 {
		return ChallengerCorner
	}
	return HolderCorner
}

// drawCard books the month's bouts among the rivals: the player's class first, and then from the Open down.
func (c *Career) drawCard() {
	const inAClass, inTheOpen = 2, 3
	order := []rules.ArenaClass{c.Class}
	for class := rules.OpenClass; class >= classOne; class-- {
		if class != c.Class {
			order = append(order, class)
		}
	}
	for _, class := range order {
		count := inAClass
		if class == rules.OpenClass {
			count = inTheOpen
		}
		for range count {
			c.drawFixture(class)
		}
	}
}

// drawFixture has one rival challenge another a little above, if two who are free can be found.
func (c *Career) drawFixture(class rules.ArenaClass) {
	const tries = 3
	rivals := c.Ladder.rivals(class)
	available := func(p *Person) bool { return c.isFree(p) && p.Stable != OwnStable }
	for range tries {
		place := c.office().lot(len(rivals) - 1)
		below := min(len(rivals)-1, place+1+c.office().lot(challengeReach))
		holder, challenger := c.Person(rivals[place]), c.Person(rivals[below])
		if available(holder) && available(challenger) {
			c.bookFixture(holder, challenger)
			return
		}
	}
}

// isFree reports whether a rival is fit, and not yet on the card.
func (c *Career) isFree(p *Person) bool {
	return p.Hurt == 0 && !p.Gone() && c.fixtureOf(p.Name) == nil
}

func (c *Career) fixtureOf(name string) *Fixture {
	i := slices.IndexFunc(c.Now.Card, func(f Fixture) bool { return slices.Contains(f.Names[:], name) })
	if i < 0 {
		return nil
	}
	return &c.Now.Card[i]
}

func (c *Career) chanceBetween(p, other *Person) int {
	return chanceWith(c.fighterStrength(p.Fighter) - c.fighterStrength(other.Fighter))
}

func (c *Career) bookFixture(holder, challenger *Person) {
	f := Fixture{Class: holder.Class, Names: [2]string{holder.Name, challenger.Name}}
	f.Chance = c.chanceBetween(holder, challenger)
	f.Secret = pick(c.office(), []int{-secretWeight, 0, 0, 0, 0, secretWeight})
	// At long odds, a secret would be worth more than any purse.
	if !within(f.Chance, 30, 70) {
		f.Secret = 0
	}
	if f.Secret != 0 {
		margin, _ := c.office().attempt(c.Trial(&world.Test{Attribute: Intuition.String()}), "a tip")
		f.Tipped = margin >= 0
	}
	c.Now.Card = append(c.Now.Card, f)
}

// TakesBets reports whether the player's bookmaker has a fixture on the board.
func (c *Career) TakesBets(f *Fixture) bool { return f.Class == c.Class || f.Class == rules.OpenClass }

// BetLimit is the most that a bookmaker takes on one bout.
func (c *Career) BetLimit() rules.CBills { return force.Rounded(2000 + c.usualPurse()/2) }

func (c *Career) checkStake(stake, already rules.CBills) error {
	if stake < 0 || stake > c.BetLimit() {
		return rules.Refusal(fmt.Sprintf("the bookmaker takes at most %s on a bout", c.BetLimit()))
	}
	return c.checkPurchase(stake - already)
}

// CanBet says why a sum cannot be put on one of the card's bouts, if it cannot.
func (c *Career) CanBet(index int, stake rules.CBills) error {
	f := &c.Now.Card[index]
	if !c.TakesBets(f) {
		return rules.Refusal("your bookmaker does not follow that class")
	}
	return c.checkStake(stake, f.Stake)
}

// Bet backs a corner, in place of any earlier bet on the bout. A stake of nothing takes that back.
func (c *Career) Bet(index int, corner Corner, stake rules.CBills) error {
	if err := c.CanBet(index, stake); err != nil {
		return err
	}
	f := &c.Now.Card[index]
	c.CBills += f.Stake - stake
	f.Stake = stake
	f.Backed = corner
	return nil
}

// fightCard settles the month's fixtures, and the bets on them.
func (c *Career) fightCard() {
	for _, f := range c.Now.Card {
		holder, challenger := c.Person(f.Names[HolderCorner]), c.Person(f.Names[ChallengerCorner])
		if holder.Gone() || challenger.Gone() || holder.Hurt+challenger.Hurt > 0 {
			c.callOff(&f)
			continue
		}
		roll := c.office().percentile()
		winner, loser, corner := holder, challenger, HolderCorner
		if roll >= f.Chance+f.Secret {
			winner, loser, corner = challenger, holder, ChallengerCorner
		}
		working := fmt.Sprintf("%s needed under %d in 100, and rolled %d.", holder.Name, f.Chance+f.Secret, roll)
		c.settleOutfit(winner, loser)
		c.finishFixture(winner, loser, f.ChanceOf(corner), working)
		c.settleBet(&f, corner)
	}
	c.Now.Card = nil
}

func (c *Career) callOff(f *Fixture) {
	if f.Stake > 0 {
		c.CBills += f.Stake
		c.writef("%s against %s is called off, and your %s comes back.", f.Names[0], f.Names[1], f.Stake)
	}
}

func (c *Career) settleBet(f *Fixture, winner Corner) {
	if f.Stake == 0 {
		return
	}
	backed := f.Names[f.Backed]
	if winner != f.Backed {
		c.headlineOn(backed, inside, "Your bet on "+Surname(backed)+" is lost", "That is "+f.Stake.String()+" gone.")
		return
	}
	payout := Payout(f.Stake, f.ChanceOf(winner))
	c.CBills += payout
	text := fmt.Sprintf("A stake of %s returns %s.", f.Stake, payout)
	c.headlineOn(backed, inside, "Your bet on "+Surname(backed)+" comes in", text)
}

// finishFixture moves the winner above the loser, may hurt the loser, and tells it if the player would care.
func (c *Career) finishFixture(winner, loser *Person, chance int, working string) {
	const injuryOdds = 12
	winner.Wins++
	winner.Experience += 2
	loser.Losses++
	loser.Experience++
	if loser.Reputation >= winner.Reputation {
		winner.Reputation = max(winner.Reputation, min(winner.Reputation+1, c.ceilingOf(winner).reputation))
	}
	const wording = "%s (%s, at %d%%) beats %s"
	text := fmt.Sprintf(wording, winner.Name, c.Design(winner.Model).Chassis, chance, loser.Name)
	if c.overtake(winner, loser) {
		text += ", and is " + c.Position(winner.Name)
	}
	text += "."
	if c.office().lot(injuryOdds) == 0 {
		stay := 2 + c.office().lot(4)
		loser.Hurt = stay + 1
		text += fmt.Sprintf(" %s is out for %s.", Surname(loser.Name), months(stay))
	}
	matters := func(p *Person) bool { return p.Name == c.Nemesis || p.Stable == OwnStable }
	rank, ranked := c.RankOf(winner.Name)
	story := Entry{Who: winner.Name, Text: text, Working: working}
	switch {
	case matters(winner) || matters(loser):
		story.Prominence = inside
	case winner.Class != c.Class && (!ranked || rank > tournamentSize):
		return
	}
	stock := world.ThePress().Headlines.Win
	if chance <= upsetChance {
		stock = world.ThePress().Headlines.Upset
	}
	_, venue := c.drawVenue(winner.Class)
	story.Headline = c.headlineFrom(stock, winner.Name, loser.Name, venue)
	c.record(story)
}

// overtake puts a winner in the loser's place, if that is higher. The player keeps theirs.
func (c *Career) overtake(winner, loser *Person) bool {
	table := c.Ladder.table(winner.Class)
	own := slices.Index(*table, You)
	rivals := without(*table, You)
	place := slices.Index(rivals, loser.Name)
	if place < 0 || slices.Index(rivals, winner.Name) < place {
		return false
	}
	moveTo(&rivals, winner.Name, place)
	if own >= 0 {
		moveTo(&rivals, You, own)
	}
	*table = rivals
	return true
}

// Position is where somebody stands, in words: "3rd in Class Two", or "ranked 7".
func (c *Career) Position(name string) string {
	class := c.Class
	if p := c.Person(name); p != nil {
		class = p.Class
	}
	place := slices.Index(*c.Ladder.table(class), name)
	rank, ranked := c.RankOf(name)
	switch {
	case rank == 1:
		return "champion of Solaris"
	case ranked:
		return fmt.Sprint("ranked ", rank)
	case class == rules.OpenClass:
		return "unranked in the Open Class"
	case place < 0:
		return "once of " + class.String()
	case place == 0:
		return "holder of the belt in " + class.String()
	}
	return Ordinal(place+1) + " in " + class.String()
}
