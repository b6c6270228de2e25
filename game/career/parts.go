package career

import (
	"fmt"
	"slices"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

// PartForSale is a weapon that the dealers have this month, in any number.
type PartForSale struct {
	force.Part
	Asking rules.CBills `json:"asking"`
}

// mostStores is how many spare parts a hangar holds.
const mostStores = 24

// stockParts lists some of the scarce weapons, at prices that swing about their usual ones.
func (c *Career) stockParts() (lots []PartForSale) {
	const count, leastPercent, swing = 6, 70, 81
	scarce := force.ScarceParts(rules.InnerSphere)
	if slices.ContainsFunc(c.Hangar, func(m Machine) bool { return m.Design.Tech == rules.Clan }) {
		scarce = append(scarce, force.ScarceParts(rules.Clan)...)
	}
	for range count {
		part := pick(c.office(), scarce)
		scarce, _ = force.Take(scarce, part)
		asking := percentOf(part.Price(), leastPercent+c.office().lot(swing))
		lots = append(lots, PartForSale{Part: part, Asking: force.Rounded(asking)})
	}
	return lots
}

// storesDiscount is the percentage that a stable's own stores take off parts and refits.
func (c *Career) storesDiscount() int {
	if c.hasPerk(world.Stores) {
		return 25
	}
	return 0
}

// PartPrice is what a part costs this month, if it is to be had.
func (c *Career) PartPrice(part force.Part) (price rules.CBills, onSale bool) {
	price = part.Price()
	lot := slices.IndexFunc(c.Now.Parts, func(p PartForSale) bool { return p.Part == part })
	if lot >= 0 {
		price = c.Now.Parts[lot].Asking
	}
	return price.Less(c.storesDiscount()), lot >= 0 || part.Common()
}

// CanBuyPart says why a part cannot be bought for the stores, if it cannot.
func (c *Career) CanBuyPart(part force.Part) error {
	price, onSale := c.PartPrice(part)
	switch {
	case !onSale:
		return rules.Refusal("no dealer has one this month")
	case len(c.Stores) >= mostStores:
		return rules.Refusal(fmt.Sprintf("the stores hold %d parts: sell one first", mostStores))
	}
	return c.checkPurchase(price)
}

// BuyPart puts one in the stores.
func (c *Career) BuyPart(part force.Part) error {
	if err := c.CanBuyPart(part); err != nil {
		return err
	}
	price, _ := c.PartPrice(part)
	c.CBills -= price
	c.Stores = append(c.Stores, part)
	c.writef("Bought one %s, for %s.", part, price)
	return nil
}

// PartResale is what a dealer pays for a spare part.
func PartResale(part force.Part) rules.CBills { return force.Rounded(percentOf(part.Price(), 50)) }

// CanSellPart says why a part cannot be sold from the stores, if it cannot.
func (c *Career) CanSellPart(part force.Part) error {
	if !slices.Contains(c.Stores, part) {
		return rules.Refusal("you have none")
	}
	return c.checkIdle()
}

// SellPart sells one from the stores.
func (c *Career) SellPart(part force.Part) error {
	if err := c.CanSellPart(part); err != nil {
		return err
	}
	c.Stores, _ = force.Take(c.Stores, part)
	c.CBills += PartResale(part)
	c.writef("Sold one %s, for %s.", part, PartResale(part))
	return nil
}

// store keeps a part, or sells it if there is no room.
func (c *Career) store(part force.Part) {
	if len(c.Stores) >= mostStores {
		c.CBills += PartResale(part)
		return
	}
	c.Stores = append(c.Stores, part)
}

// salvage lets one who has won in their own 'Mech roll for a weapon off the loser's.
func (c *Career) salvage(v *verdict) string {
	const usualNeed = 8
	parts := force.Salvage(v.theirs)
	if !v.won() || c.Now.Ride < 0 || len(parts) == 0 {
		return ""
	}
	roll := rules.Target{Base: usualNeed, Modifiers: rules.Modifiers(nil).With("your tech", -int(c.TechGrade()))}
	margin, told := c.office().attempt(roll, "salvage")
	if margin < 0 {
		c.writeWorked("Nothing worth having is left on the sand.", "Salvage "+told+".")
		return ""
	}
	part := pick(c.office(), parts)
	c.store(part)
	c.writeWorked("Your crew goes over the sand for salvage.", "Salvage "+told+".")
	return fmt.Sprintf("You salvage their %s.", part)
}
