package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/force"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Outfit is a stable that the player has founded.
type Outfit struct {
	Name  string        `json:"name"`
	Paint livery.Livery `json:"paint"`
	// Wins, Losses and Takings are its pilots', since it was founded. Takings are after repairs.
	Wins    int          `json:"wins,omitempty"`
	Losses  int          `json:"losses,omitempty"`
	Takings rules.CBills `json:"takings,omitempty"`
}

const (
	// OwnStable is the Stable of a rival who has signed with the player.
	OwnStable = "yours"
	// FoundingPrice is the licence and the premises.
	FoundingPrice rules.CBills = 400_000
	// MostSignings is how many pilots a stable has room for.
	MostSignings = 3
	// OwnersPercent is the part of its pilots' purses that it keeps.
	OwnersPercent = 60
)

// CanFound says why the player cannot found a stable, if they cannot.
func (c *Career) CanFound() error {
	switch {
	case c.Outfit != nil:
		return rules.Refusal("you have one already")
	case c.Class < rules.OpenClass:
		return rules.Refusal("only a MechWarrior of the Open Class is given a licence")
	case c.Patron != nil:
		return rules.Refusal("first leave " + c.Patron.Name)
	}
	return c.checkPurchase(FoundingPrice)
}

// Found opens the player's own stable. No patron makes an offer after that.
func (c *Career) Found(name string) error {
	if err := c.CanFound(); err != nil {
		return err
	}
	c.CBills -= FoundingPrice
	c.Now.Suitor = nil
	c.Outfit = &Outfit{Name: cmp.Or(strings.TrimSpace(name), c.surname()+" Stables"), Paint: c.drawPaint()}
	c.headline(frontPage, c.Outfit.Name+" opens its doors", c.Warrior.Name+" is a stablemaster, and is hiring.")
	return nil
}

// Signings lists the pilots of the player's stable.
func (c *Career) Signings() []*Person {
	return slices.DeleteFunc(slices.Clone(c.Cast), func(p *Person) bool { return p.Stable != OwnStable || p.Gone() })
}

// Prospects lists those who would sign: the 'Mech pilots of the lower classes who bear no grudge, the best known first.
func (c *Career) Prospects() []*Person {
	list := slices.DeleteFunc(slices.Clone(c.Cast), func(p *Person) bool {
		return p.Gone() || p.Stable == OwnStable || c.FeelingOf(p) >= Bitter || p.Class == classOne || p.Class > classFive
	})
	slices.SortStableFunc(list, func(a, b *Person) int { return cmp.Compare(b.Reputation, a.Reputation) })
	return list
}

// SigningFee is what it costs to bring a pilot over, with their 'Mech. A friend comes for half.
func (c *Career) SigningFee(p *Person) rules.CBills {
	fee := rules.Purse(p.Reputation, p.Reputation)
	if c.FeelingOf(p) == Friendly {
		return fee / 2
	}
	return fee
}

// WageOf is what a pilot is paid a month.
func WageOf(p *Person) rules.CBills { return percentOf(rules.Purse(p.Reputation, p.Reputation), 12) }

func (c *Career) pilotsWages() (wages rules.CBills) {
	for _, p := range c.Signings() {
		wages += WageOf(p)
	}
	return wages
}

// CanRecruit says why a pilot cannot be signed, if they cannot.
func (c *Career) CanRecruit(p *Person) error {
	switch {
	case c.Outfit == nil:
		return rules.Refusal("you have no stable")
	case !slices.Contains(c.Prospects(), p):
		return rules.Refusal("they will not sign with you")
	case len(c.Signings()) >= MostSignings:
		return rules.Refusal(fmt.Sprintf("the stable has room for %d", MostSignings))
	}
	return c.checkPurchase(c.SigningFee(p))
}

// Recruit signs a pilot.
func (c *Career) Recruit(p *Person) error {
	if err := c.CanRecruit(p); err != nil {
		return err
	}
	fee := c.SigningFee(p)
	c.CBills -= fee
	p.Stable = OwnStable
	text := fmt.Sprintf("The fee is %s, and the wage %s a month.", fee, WageOf(p))
	c.headlineOn(p.Name, inside, Surname(p.Name)+" joins "+c.Outfit.Name, text)
	return nil
}

func (c *Career) checkSigned(p *Person) error {
	if p.Stable != OwnStable || p.Gone() {
		return rules.Refusal("they are not one of yours")
	}
	if c.fixtureOf(p.Name) != nil {
		return rules.Refusal("they are booked this month")
	}
	return c.checkIdle()
}

// CanRelease says why a pilot cannot be let go, if they cannot.
func (c *Career) CanRelease(p *Person) error { return c.checkSigned(p) }

// Release lets a pilot go, with their 'Mech.
func (c *Career) Release(p *Person) error {
	if err := c.CanRelease(p); err != nil {
		return err
	}
	p.Stable = ""
	c.write("Let " + p.Name + " go.")
	return nil
}

// PriceFor is what one of the market's 'Mechs costs a pilot's stable, with a third of the old one's price in exchange.
func (c *Career) PriceFor(p *Person, lot int) rules.CBills {
	return max(0, Price(c.Design(c.Now.Market[lot]))-force.Rounded(Price(c.Design(p.Model))/3))
}

// CanBuyFor says why one of the market's 'Mechs cannot be bought for a pilot, if it cannot.
func (c *Career) CanBuyFor(p *Person, lot int) error {
	return cmp.Or(c.checkSigned(p), admits(p.Class, c.Design(c.Now.Market[lot])), c.checkPurchase(c.PriceFor(p, lot)))
}

// BuyFor puts a pilot in one of the market's 'Mechs.
func (c *Career) BuyFor(p *Person, lot int) error {
	if err := c.CanBuyFor(p, lot); err != nil {
		return err
	}
	price := c.PriceFor(p, lot)
	d := c.Design(c.Now.Market[lot])
	c.CBills -= price
	c.equip(p, d, 0)
	c.Now.Market = slices.Delete(c.Now.Market, lot, lot+1)
	c.writef("Bought %s the %s, for %s.", p.Name, d.Name(), price)
	return nil
}

// Pairing is a bout that one of the player's pilots could be booked for.
type Pairing struct {
	Opponent *Person
	Chance   int
	// Gain is what the stable makes if they win, and Loss what the repairs cost it if they lose.
	Gain, Loss rules.CBills
}

func (c *Career) pairing(p, opponent *Person) Pairing {
	const repairPercent = 6
	return Pairing{
		Opponent: opponent,
		Chance:   c.chanceBetween(p, opponent),
		Gain:     percentOf(rules.Purse(p.Reputation, opponent.Reputation), OwnersPercent),
		Loss:     force.Rounded(percentOf(Price(c.Design(p.Model)), repairPercent)),
	}
}

// Pairings lists those within two places of a pilot who are free to fight them.
func (c *Career) Pairings(p *Person) (list []Pairing) {
	free := slices.DeleteFunc(c.Ladder.rivals(p.Class), func(name string) bool {
		other := c.Person(name)
		return other != p && (!c.isFree(other) || other.Stable == OwnStable)
	})
	place := slices.Index(free, p.Name)
	for i, name := range free {
		if place >= 0 && name != p.Name && within(i, place-challengeReach, place+challengeReach) {
			list = append(list, c.pairing(p, c.Person(name)))
		}
	}
	return list
}

// CanBookFor says why a pilot cannot be booked this month, if they cannot.
func (c *Career) CanBookFor(p *Person) error {
	switch {
	case p.Hurt > 0:
		return rules.Refusal("they are hurt for " + months(p.Hurt))
	case c.fixtureOf(p.Name) == nil && len(c.Pairings(p)) == 0:
		return rules.Refusal("nobody near them is free this month")
	}
	return c.checkSigned(p)
}

// BookFor puts a pilot on the month's card.
func (c *Career) BookFor(p, opponent *Person) error {
	if err := c.CanBookFor(p); err != nil {
		return err
	}
	if !slices.ContainsFunc(c.Pairings(p), func(each Pairing) bool { return each.Opponent == opponent }) {
		return rules.Refusal("they will not take the bout")
	}
	c.bookFixture(p, opponent)
	return nil
}

// BookedAgainst names whoever a rival fights this month, or is empty.
func (c *Career) BookedAgainst(p *Person) string {
	f := c.fixtureOf(p.Name)
	if f == nil {
		return ""
	}
	return without(f.Names[:], p.Name)[0]
}

// settleOutfit pays the stable for a fixture that one of its pilots won, or charges it for one lost.
func (c *Career) settleOutfit(winner, loser *Person) {
	if winner.Stable == OwnStable {
		gain := c.pairing(winner, loser).Gain
		c.CBills += gain
		c.Outfit.Wins++
		c.Outfit.Takings += gain
		c.writef("%s's win brings the stable %s.", winner.Name, gain)
	}
	if loser.Stable == OwnStable {
		loss := c.pairing(loser, winner).Loss
		c.charge(loss)
		c.Outfit.Losses++
		c.Outfit.Takings -= loss
		c.writef("%s's defeat costs the stable %s in repairs.", loser.Name, loss)
	}
}
