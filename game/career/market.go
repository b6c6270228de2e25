package career

import (
	"slices"

	"mechduel/game/roster"
	"mechduel/rules"
)

// stockMarket lists a 'Mech of each weight class and two more, newer ones as the buyer's name grows.
func (c *Career) stockMarket() (models []string) {
	leastExtraTons := min(85, 20+5*int(c.Reputation))
	for i := range rules.Classes + 2 {
		isExtra := i >= rules.Classes
		d := c.office().draw(func(e roster.Entry) bool {
			weightFits := e.Class() == i || isExtra && e.Tons >= leastExtraTons
			eraAllowed := !e.Advanced() || c.Reputation >= stateOfTheArt/2
			techAllowed := e.Tech != rules.Clan || c.Reputation >= RankedReputation
			return weightFits && eraAllowed && techAllowed && !slices.Contains(models, e.Model)
		})
		models = append(models, d.Model)
	}
	slices.SortStableFunc(models, func(a, b string) int { return int(Price(c.Design(a)) - Price(c.Design(b))) })
	return models
}

// Design is that of a model in an offer or the market.
func (c *Career) Design(model string) *rules.Design {
	if d := c.named[model]; d != nil {
		return d
	}
	return c.designs.Find(model)
}

// CanBuy says why a 'Mech in the market cannot be bought, if it cannot.
func (c *Career) CanBuy(index int) error {
	if len(c.Hangar) >= mostMechs {
		return rules.Refusal("the hangar holds four: sell one first")
	}
	return c.checkPurchase(Price(c.Design(c.Now.Market[index])))
}

// Buy buys a 'Mech from the market.
func (c *Career) Buy(index int) error {
	if err := c.CanBuy(index); err != nil {
		return err
	}
	d := c.Design(c.Now.Market[index])
	c.Hangar = append(c.Hangar, newMachine(d))
	c.CBills -= Price(d)
	c.Now.Market = slices.Delete(c.Now.Market, index, index+1)
	c.writef("Bought the %s, for %s.", d.Name(), Price(d))
	return nil
}

// Resale is what a dealer pays: half the price, less the repairs, but at least a tenth for scrap.
func (c *Career) Resale(m *Machine) rules.CBills {
	return max(Price(m.Mech.Design)/10, Price(m.Mech.Design)/2-c.Estimate(m, Overhaul).Price)
}

// CanSell says why a 'Mech in the hangar cannot be sold, if it cannot.
func (c *Career) CanSell(index int) error {
	if c.Now.Offers != nil && c.Now.Ride == Ride(index) {
		return rules.Refusal("this month's matches are booked for it")
	}
	return c.checkIdle()
}

// Sell sells a 'Mech from the hangar.
func (c *Career) Sell(index int) error {
	if err := c.CanSell(index); err != nil {
		return err
	}
	m := c.Hangar[index]
	c.CBills += c.Resale(&m)
	c.Hangar = slices.Delete(c.Hangar, index, index+1)
	if c.Now.Ride > Ride(index) {
		c.Now.Ride--
	}
	c.writef("Sold the %s, for %s.", m.Mech.Design.Name(), c.Resale(&m))
	return nil
}
