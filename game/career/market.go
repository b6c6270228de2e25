package career

import (
	"slices"

	"mechduel/game/roster"
	"mechduel/rules"
)

// stockMarket lists some 'Mechs for the player's class and for the next. In the Open, a Clan's turns up now and then.
func (c *Career) stockMarket() (models []string) {
	const forEachClass, clanOdds = 3, 6
	add := func(d *rules.Design) {
		if !slices.Contains(models, keyOf(d)) {
			models = append(models, keyOf(d))
		}
	}
	wanted := []rules.ArenaClass{c.Class, min(c.Class+1, rules.OpenClass)}
	for _, p := range c.Signings() {
		wanted = append(wanted, p.Class)
	}
	for _, class := range wanted {
		for range forEachClass {
			add(c.drawFor(class))
		}
	}
	if c.Class == rules.OpenClass && c.office().lot(clanOdds) == 0 {
		add(c.office().draw(func(e roster.Entry) bool { return e.Tech == rules.Clan }))
	}
	slices.SortStableFunc(models, func(a, b string) int { return int(Price(c.Design(a)) - Price(c.Design(b))) })
	return models
}

// Design is that of a model in an offer, the cast or the market. It is nil for one that there is not.
func (c *Career) Design(model string) *rules.Design {
	if c.named[model] == nil {
		c.named[model] = c.designs.Find(model)
	}
	return c.named[model]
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
