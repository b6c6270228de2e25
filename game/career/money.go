package career

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Living is how well a MechWarrior lives.
type Living uint8

// The ways of living.
const (
	Comfortable Living = iota
	Frugal
	Lavish
)

var livingNames = names.Of[Living]{"comfortable", "frugal", "lavish"}

func (l Living) String() string { return livingNames.Name(l) }

// MarshalText writes its word.
func (l Living) MarshalText() ([]byte, error) { return livingNames.Text(l) }

// UnmarshalText reads its word.
func (l *Living) UnmarshalText(text []byte) error { return livingNames.Parse(l, text) }

var livings = [...]struct {
	upkeepPercent int
	// edge is added to Initiative and to each bout's experience, and taken off the roll for Reputation.
	edge    int
	summary string
}{
	Comfortable: {100, 0, "What people expect of your name."},
	Frugal:      {60, -1, "Initiative −1, 1 less experience a bout, and Reputation is 1 harder to gain."},
	Lavish:      {170, 1, "Initiative +1, 1 more experience a bout, and Reputation is 1 easier to gain."},
}

// Summary says what living so does.
func (l Living) Summary() string { return livings[l].summary }

// CanLive says why next month's way of living cannot be chosen, if it cannot.
func (c *Career) CanLive() error { return c.checkIdle() }

// Live chooses how to live from next month.
func (c *Career) Live(l Living) error {
	if err := c.CanLive(); err != nil {
		return err
	}
	c.NextLiving = l
	return nil
}

// usualPurse is what a bout against an equal pays, or against the best in a class that has no equal.
// Sums that must go on mattering are parts of it.
func (c *Career) usualPurse() rules.CBills {
	return rules.Purse(c.Reputation, min(c.Reputation, classes[c.Class].mostReputation-1))
}

func percentOf(sum rules.CBills, percent int) rules.CBills { return sum * rules.CBills(percent) / 100 }

// upkeepPercent is the part of a usual purse that comfortable living costs. It grows with fame, and fast for a legend.
func (c *Career) upkeepPercent() int {
	const base, legendFrom, legendExtra = 8, 18, 3
	fame := int(c.Reputation)
	return base + fame*2/3 + legendExtra*max(0, fame-legendFrom)
}

// Upkeep is a month of rooms, agents, guards and hangers-on.
func (c *Career) Upkeep(l Living) rules.CBills {
	const bareLiving = 200
	usual := bareLiving + percentOf(c.usualPurse(), c.upkeepPercent())
	return force.Rounded(percentOf(percentOf(usual, livings[l].upkeepPercent), c.Difficulty.terms().upkeepPercent))
}

// Bills is what the first of next month will cost, as things stand. What comes in is negative.
func (c *Career) Bills() force.Bill {
	const rentPerTon = 10
	upkeep := c.Upkeep(c.NextLiving)
	reason := fmt.Sprintf("Upkeep, at Reputation %d", c.Reputation)
	if c.Hospital > 1 {
		upkeep /= 2
		reason = "Half upkeep, while in hospital"
	}
	bills := force.Bill(nil).With(reason, upkeep)
	tons := 0
	for i := range c.Hangar {
		tons += c.Hangar[i].Design.Tons
	}
	bills = bills.With(fmt.Sprintf("Hangar rent, for %d t", tons), rules.CBills(tons*rentPerTon))
	if c.Tech != nil {
		bills = bills.With("Your tech's wage", c.Tech.Wage())
	}
	bills = bills.With("Your pilots' wages", c.pilotsWages()).With("Interest", percentOf(c.Debt, InterestPercent))
	if p := c.Patron; p != nil {
		bills = bills.With("Salary", -p.Salary).With("Your patron's part of the upkeep", -percentOf(upkeep, p.upkeepShare()))
	}
	return bills
}

// Lender is who lends to MechWarriors, and InterestPercent is what she charges a month.
const (
	Lender          = "Mother Tally"
	InterestPercent = 5
)

// CreditLimit is the most that the lender lets a debt be: on the MechWarrior's name, and on the hangar.
func (c *Career) CreditLimit() rules.CBills {
	const onTrust = 8000
	limit := onTrust + c.usualPurse()/2
	for i := range c.Hangar {
		limit += c.Resale(&c.Hangar[i]) / 2
	}
	return force.Rounded(limit)
}

// Credit is what could still be borrowed.
func (c *Career) Credit() rules.CBills { return max(0, c.CreditLimit()-c.Debt) }

// CanBorrow says why a sum cannot be borrowed, if it cannot.
func (c *Career) CanBorrow(sum rules.CBills) error {
	if sum <= 0 || sum > c.Credit() {
		return rules.Refusal(fmt.Sprintf("%s lets your debt reach %s, and no more", Lender, c.CreditLimit()))
	}
	return c.checkIdle()
}

// Borrow takes a sum from the lender.
func (c *Career) Borrow(sum rules.CBills) error {
	if err := c.CanBorrow(sum); err != nil {
		return err
	}
	c.CBills += sum
	c.Debt += sum
	c.writef("Borrowed %s from %s, and now owe %s.", sum, Lender, c.Debt)
	return nil
}

// CanRepay says why a sum cannot be paid back, if it cannot.
func (c *Career) CanRepay(sum rules.CBills) error {
	switch {
	case c.Debt == 0:
		return rules.Refusal("you owe nothing")
	case sum <= 0:
		return rules.Refusal("you have nothing to pay with")
	case sum > c.Debt:
		return rules.Refusal("you owe only " + c.Debt.String())
	}
	return c.checkPurchase(sum)
}

// Repay pays some of the debt.
func (c *Career) Repay(sum rules.CBills) error {
	if err := c.CanRepay(sum); err != nil {
		return err
	}
	c.CBills -= sum
	c.Debt -= sum
	c.writef("Paid %s back to %s, and now owe %s.", sum, Lender, c.Debt)
	return nil
}

// charge pays what cannot be refused. The lender covers whatever is short, and that is returned.
func (c *Career) charge(sum rules.CBills) (borrowed rules.CBills) {
	borrowed = max(0, sum-c.CBills)
	c.CBills -= sum - borrowed
	c.Debt += borrowed
	return borrowed
}

func (c *Career) payBills() {
	bills := c.Bills()
	c.Living = c.NextLiving
	text := fmt.Sprintf("The month's bills come to %s.", bills.Total())
	if bills.Total() < 0 {
		text = fmt.Sprintf("The salary covers the month's bills, with %s to spare.", -bills.Total())
	}
	borrowed := c.charge(bills.Total())
	if borrowed > 0 {
		text += fmt.Sprintf(" %s covers %s of that, and is owed %s.", Lender, borrowed, c.Debt)
	}
	c.writeWorked(text, itemized(bills))
}

// collect is the lender's visit. She takes what cash she must, then goods, and at last everything.
func (c *Career) collect() {
	if taken := min(c.CBills, c.Debt-c.CreditLimit()); taken > 0 {
		c.CBills -= taken
		c.Debt -= taken
		c.writef("Your debt is over its limit, so %s helps herself to %s.", Lender, taken)
	}
	switch {
	case c.Debt <= c.CreditLimit():
		c.Overdue = 0
		return
	case c.Hospital > 0:
		return // she waits for those who cannot fight
	}
	c.Overdue++
	switch {
	case c.MonthsToRuin() <= 0:
		c.end(Ruined)
	case c.Overdue == 1:
		c.headline(frontPage, c.surname()+" in deep with "+Lender, c.DebtWarning())
	default:
		c.sendCollectors()
	}
}

// MonthsToRuin is how many more bouts the lender will wait for, while the debt stays over its limit.
func (c *Career) MonthsToRuin() int { return c.Difficulty.terms().patience + 1 - c.Overdue }

// isLastChance reports whether ruin comes with the next month.
func (c *Career) isLastChance() bool { return c.Overdue > 0 && c.MonthsToRuin() == 1 }

// lastChancePurse is twice what would bring the debt under its limit after next month's bills.
// That allows for the crowd and a patron, but not always for a loan's strings too.
func (c *Career) lastChancePurse() rules.CBills {
	const margin = 2
	needed := c.Debt - c.CreditLimit() + c.Bills().Total() - c.CBills
	return force.Rounded(margin * needed)
}

// DebtWarning says what the lender is about to do, or is empty.
func (c *Career) DebtWarning() string {
	excess := c.Debt - c.CreditLimit()
	if excess <= 0 || c.Over() {
		return ""
	}
	return fmt.Sprintf("You owe %s more than %s allows. Unless that is paid, her collectors will call, "+
		"and in %s you are ruined.", excess, Lender, months(c.MonthsToRuin()))
}

// sendCollectors takes the cheapest 'Mech or, from one who has none, a wound's worth.
func (c *Career) sendCollectors() {
	if len(c.Hangar) == 0 {
		c.applyOutcome(world.Outcome{Wounds: 1})
		c.headline(frontPage, c.surname()+" walks into a door", "The collectors find nothing to take, and leave a wound.")
		return
	}
	byResale := func(a, b Machine) int { return cmp.Compare(c.Resale(&a), c.Resale(&b)) }
	slices.SortStableFunc(c.Hangar, byResale)
	taken := c.Hangar[0]
	worth := c.Resale(&taken)
	c.Hangar = c.Hangar[1:]
	c.CBills += max(0, worth-c.Debt)
	c.Debt = max(0, c.Debt-worth)
	text := fmt.Sprintf("They tow away the %s, and count it as %s.", taken.Mech.Design.Name(), worth)
	c.headline(frontPage, "Collectors call on "+c.surname(), text)
	if c.Debt <= c.CreditLimit() {
		c.Overdue = 0
	}
}
