package career

import (
	"fmt"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Strings is the condition on which a 'Mech is lent.
type Strings uint8

// The conditions. Only a loan from an older career has none.
const (
	NoStrings Strings = iota
	DeeperCut
	YouRepair
	MustWin
)

const (
	deeperCutPercent = 40
	// lossPercent is the part of its price that losing in a 'Mech forfeits, where it must win.
	lossPercent = 20
	banMonths   = 3
)

var stringsNames = names.Of[Strings]{"none", "deeper cut", "you repair", "must win"}

// MarshalText writes the condition's words.
func (s Strings) MarshalText() ([]byte, error) { return stringsNames.Text(s) }

// UnmarshalText reads the condition's words.
func (s *Strings) UnmarshalText(text []byte) error { return stringsNames.Parse(s, text) }

// LoanTerms says on what condition the month's 'Mech is lent.
func (c *Career) LoanTerms() string {
	switch c.Now.Strings {
	case DeeperCut:
		return fmt.Sprintf("They take a further %d%% of the purse, and any salvage.", deeperCutPercent)
	case YouRepair:
		return "You pay twice over for its repairs, and they keep any salvage."
	case MustWin:
		return fmt.Sprintf("Win, or forfeit %s and get no loan for %s. They keep any salvage.",
			c.loanForfeit(), months(banMonths))
	default:
		return "They repair it, and keep any salvage."
	}
}

func (c *Career) loanForfeit() rules.CBills {
	return force.Rounded(percentOf(Price(c.Now.Loaner.Mech.Design), lossPercent))
}

// LoanWords says how often a patron of some status would lend the MechWarrior a 'Mech, as things stand.
func (c *Career) LoanWords(status rules.Status) string {
	const rolls = 36
	if c.Class == classOne {
		return "Nobody lends exoskeletons."
	}
	lent := 0
	for roll := range rolls {
		dice := rules.Roll{rules.Die(roll/6 + 1), rules.Die(roll%6 + 1)}
		if rules.LoanTons(c.Reputation, status, dice, false) > 0 {
			lent++
		}
	}
	if lent == rolls {
		return "They lend you a 'Mech each month."
	}
	return fmt.Sprintf("At your Reputation, the chance of a 'Mech on loan is %d%% a month.", 100*lent/rolls)
}

// rollForLoan rolls for the month's 'Mech on loan, which is no heavier than the class allows.
func (c *Career) rollForLoan() {
	banned := c.LoanBan > 0
	if c.Patron == nil || c.Class == classOne || banned {
		return
	}
	office := c.office()
	stable, _ := world.StableByKey(c.Patron.Stable)
	d, told := office.Loan(c.Reputation, c.Patron.Status, stable.House, c.Reputation >= stateOfTheArt)
	if d == nil {
		c.writeWorked("Your patron has no 'Mech to lend this month.", "The roll of "+told+".")
		return
	}
	if admits(c.Class, d) != nil {
		d = office.mech(classes[c.Class].mostTons, c.Reputation >= stateOfTheArt, stable.House)
	}
	c.Now.Loaner = new(newMachine(d))
	c.Now.Strings = pick(office, []Strings{DeeperCut, YouRepair, MustWin})
	c.writeWorked(fmt.Sprintf("On loan this month: the %s. %s", d.Name(), c.LoanTerms()), "The roll of "+told+".")
}

// returnLoan holds the player to the condition of a 'Mech that they have just fought in.
func (c *Career) returnLoan(r *Report, won bool) {
	if c.Now.Ride != Borrowed {
		return
	}
	m := &c.Now.Loaner.Mech
	var due force.Line
	switch {
	case c.Now.Strings == YouRepair:
		due = force.Line{What: "Repairs to the loan", Price: 2 * force.ToOverhaul(m).Bill(m.Design).Total()}
	case c.Now.Strings == MustWin && !won:
		due = force.Line{What: "The loan's forfeit", Price: c.loanForfeit()}
		c.LoanBan = banMonths + 1 // the count includes the rest of this month
	}
	c.charge(due.Price)
	r.Takings = r.Takings.With(due.What, -due.Price)
}
