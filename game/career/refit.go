package career

import (
	"fmt"
	"slices"

	"mechduel/game/bot"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/rules"
)

// Quote is what a refit would take. It includes any repairs.
type Quote struct {
	Bill force.Bill
	Days int
	// Used is the parts that come out of the stores, and Freed those that go into them.
	Used, Freed []force.Part
}

// QuoteRefit works out what it takes to rebuild a 'Mech in the hangar as a design, or says why that cannot be done.
func (c *Career) QuoteRefit(index int, to *rules.Design) (q Quote, err error) {
	m := &c.Hangar[index]
	plan, err := force.PlanRefit(m.Mech.Design, to)
	if err != nil {
		return q, err
	}
	if plan.Needs > c.TechGrade() {
		return q, rules.Refusal(fmt.Sprintf("%s needs a tech: %s or better", plan.Because, plan.Needs))
	}
	stores := c.Stores
	for _, part := range plan.Fitted {
		var had bool
		stores, had = force.Take(stores, part)
		price, onSale := c.PartPrice(part)
		switch {
		case had:
			q.Used = append(q.Used, part)
		case onSale:
			q.Bill = q.Bill.With(part.String(), price)
		default:
			return q, rules.Refusal(fmt.Sprintf("no %s is on sale, or in store", part))
		}
	}
	repairs := c.Estimate(m, Overhaul)
	q.Bill = append(q.Bill, plan.Labor...).
		With("Your stable's stores", -percentOf(plan.Labor.Total(), c.storesDiscount())).
		With("Repairs", repairs.Price)
	q.Days = c.daysFor(plan.Days) + repairs.Days
	q.Freed = plan.Removed
	return q, nil
}

// CanRefit says why a 'Mech in the hangar cannot be rebuilt as a design now, if it cannot.
func (c *Career) CanRefit(index int, to *rules.Design) error {
	q, err := c.QuoteRefit(index, to)
	switch {
	case err != nil:
		return err
	case roster.Same(c.Hangar[index].Mech.Design, to):
		return rules.Refusal("nothing has been changed")
	case len(c.Now.Offers) > 0 && c.Now.Ride == Ride(index):
		return rules.Refusal("this month's matches are booked for it as it is")
	}
	return c.checkPurchase(q.Bill.Total())
}

// Refit rebuilds a 'Mech in the hangar as a design.
func (c *Career) Refit(index int, to *rules.Design) error {
	if err := c.CanRefit(index, to); err != nil {
		return err
	}
	q, _ := c.QuoteRefit(index, to)
	m := &c.Hangar[index]
	if m.Soundness() < 100 {
		c.Favors.Repair = 0
	}
	rebuilt := newMachine(to)
	if to.TICs == nil {
		rebuilt.Mech = bot.Rigged(&rebuilt.Mech)
	}
	rebuilt.Days = m.Days + q.Days
	*m = rebuilt
	c.CBills -= q.Bill.Total()
	for _, part := range q.Used {
		c.Stores, _ = force.Take(c.Stores, part)
	}
	for _, part := range q.Freed {
		c.store(part)
	}
	text := fmt.Sprintf("The refit costs %s, and takes %s.", q.Bill.Total(), narrate.Count(q.Days, "day", "days"))
	c.record(Entry{Headline: c.surname() + " unveils the " + to.Name(), Text: text, Working: itemized(q.Bill)})
	return nil
}

// Suggestion is a refit that any tech would think of.
type Suggestion struct {
	Upgrade force.Upgrade
	Design  *rules.Design
}

// Suggestions lists those that would make a 'Mech in the hangar stronger, the greatest gain first.
func (c *Career) Suggestions(index int) (list []Suggestion) {
	d := c.Hangar[index].Mech.Design
	for upgrade := range force.Upgrades {
		if better := upgraded(d, upgrade, c.designs.Armory); better != d {
			list = append(list, Suggestion{Upgrade: upgrade, Design: better})
		}
	}
	slices.SortStableFunc(list, func(a, b Suggestion) int { return roster.Rating(b.Design) - roster.Rating(a.Design) })
	return list
}
