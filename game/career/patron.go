package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
)

// Patron is a backer, and the terms.
type Patron struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Stable is the key of a stable or cooperative, or empty for a private backer.
	Stable string       `json:"stable,omitempty"`
	Status rules.Status `json:"status"`
	Salary rules.CBills `json:"salary"`
	Cut    int          `json:"cut"`
	// Fee is paid on joining.
	Fee rules.CBills `json:"fee,omitempty"`
	// Served is the months of the contract's term that have passed, and Delivered the bouts that count toward it.
	Contract  world.Contract `json:"contract,omitzero"`
	Served    int            `json:"served,omitempty"`
	Delivered int            `json:"delivered,omitempty"`
}

// isCooperative reports whether the backer is a cooperative, the only kind with no status.
func (p *Patron) isCooperative() bool { return p.Status == 0 }

// Terms puts the salary, the cut and any fee in words.
func (p *Patron) Terms() string {
	if p.isCooperative() {
		return fmt.Sprintf("No salary; takes %d%%; %s to join; a quarter off repairs", p.Cut, p.Fee)
	}
	return fmt.Sprintf("%s a month; takes %d%%", p.Salary, p.Cut)
}

// TermsOf is a stable's or cooperative's standard offer. A stable's Status goes by its rating.
func TermsOf(s world.Stable) Patron {
	p := Patron{
		Name:   s.Name,
		About:  s.About,
		Stable: s.Key,
		Salary: rules.CBills(s.Salary),
		Cut:    s.Cut,
		Fee:    rules.CBills(s.Fee),

		Contract: s.Contract,
	}
	if !s.Cooperative {
		p.Status = 3 + rules.Status(strings.Count(s.Rating, "A"))
	}
	return p
}

// Salary rolls for a stipend.
func (o Office) Salary(s rules.Status, r rules.Reputation) (rules.CBills, string) {
	dice := o.Dice.Roll(2, "the salary")
	working := fmt.Sprintf("(%s + status %d) × 10 × Reputation %d", faces(dice), s, max(1, r))
	return rules.Salary(dice.Total(), s, r), working
}

// Patron rolls on the Patron Table. It is nil if nobody is interested.
func (o Office) Patron(r rules.Reputation, modifier int) (p *Patron, told string) {
	dice := o.Dice.Roll(2, "a patron")
	status, offered := rules.PatronFor(dice.Total(), int(r)+modifier)
	told = fmt.Sprintf("%s + Reputation %d", faces(dice), r)
	if modifier != 0 {
		told += fmt.Sprintf(", %+d for refusals and favors", modifier)
	}
	if !offered {
		return nil, told
	}
	known := slices.DeleteFunc(slices.Concat(world.Stables(), world.Cooperatives()), func(s world.Stable) bool {
		return TermsOf(s).Status != status || rules.Reputation(s.MinReputation) > r
	})
	if len(known) > 0 {
		return new(TermsOf(pick(o, known))), told
	}
	backers := slices.DeleteFunc(slices.Clone(world.Names().Patrons), func(backer world.Patron) bool {
		return backer.Status != int(status)
	})
	backer := pick(o, backers)
	p = &Patron{Name: backer.Name, About: backer.About, Status: status, Cut: status.Cut()}
	p.Contract = privateContract(status)
	p.Salary, _ = o.Salary(status, r)
	return p, told
}

// Status is the patron's, or 0.
func (c *Career) Status() rules.Status {
	if c.Patron == nil {
		return 0
	}
	return c.Patron.Status
}

func (c *Career) inCooperative() bool { return c.Patron != nil && c.Patron.isCooperative() }

// rollForPatron makes the month's Patron Roll. Only a patron of higher status than the present one makes an offer.
func (c *Career) rollForPatron() {
	if c.Outfit != nil {
		return
	}
	p, told := c.office().Patron(c.Reputation, c.Favors.Patron-c.Refusals)
	c.Favors.Patron = 0
	working := "The Patron Roll was " + told + "."
	if p == nil || c.Patron != nil && p.Status <= c.Patron.Status {
		c.writeWorked("No new offer of backing.", working)
		return
	}
	c.Now.Suitor = p
	c.writeWorked("An offer of backing from "+p.Name+".", working)
}

// CanSign says why the month's offer cannot be taken, if it cannot.
func (c *Career) CanSign() error {
	if c.Now.Suitor == nil {
		return rules.Refusal("nobody has made an offer")
	}
	if c.Patron != nil {
		return cmp.Or(c.CanLeave(), c.checkPurchase(c.Patron.Parting().Fee+c.Now.Suitor.Fee))
	}
	return c.checkPurchase(c.Now.Suitor.Fee)
}

// Sign takes the month's offer, and leaves any other patron.
func (c *Career) Sign() error {
	if err := c.CanSign(); err != nil {
		return err
	}
	_ = c.Leave() // refused only if there is no patron to leave
	c.Patron = c.Now.Suitor
	c.Now.Suitor = nil
	c.Refusals = 0
	c.CBills -= c.Patron.Fee
	c.headline(inside, c.surname()+" signs with "+c.Patron.Name, c.Patron.Terms()+". "+c.Patron.Expects())
	if c.Now.Offers == nil && !c.Now.Fought && c.Hospital == 0 {
		c.rollForLoan()
	}
	return nil
}

// Refuse turns the month's offer down. Each refusal takes 1 off later Patron Rolls, until one is accepted.
func (c *Career) Refuse() error {
	if c.Now.Suitor == nil {
		return rules.Refusal("nobody has made an offer")
	}
	c.write("Turned down " + c.Now.Suitor.Name + ".")
	c.Now.Suitor = nil
	c.Refusals++
	return nil
}

// Parting is what leaving a patron costs.
type Parting struct {
	Fee rules.CBills
	// GrudgeMonths is how long they hold it against you.
	GrudgeMonths int
}

// Parting is the terms for leaving them. A cooperative has none.
func (p *Patron) Parting() Parting {
	const usualGrudge = 6
	if p.isCooperative() {
		return Parting{}
	}
	stable, _ := world.StableByKey(p.Stable)
	parting := Parting{Fee: p.Salary * rules.CBills(stable.ExitSalaries), GrudgeMonths: usualGrudge}
	if stable.GrudgeMonths != nil {
		parting.GrudgeMonths = *stable.GrudgeMonths
	}
	return parting
}

// String puts the terms in a sentence or two.
func (p Parting) String() string {
	cost := "Leaving costs nothing"
	if p.Fee > 0 {
		cost = fmt.Sprintf("Leaving costs %s C-bills", p.Fee)
	}
	if p.GrudgeMonths == 0 {
		return cost + ", and they bear no grudge."
	}
	return fmt.Sprintf("%s. For %d months afterward they bear a grudge: you can seek out no stable while freelance, "+
		"and one month in six their people strip armor from your 'Mech.", cost, p.GrudgeMonths)
}

// CanLeave says why the patron cannot be left, if they cannot.
func (c *Career) CanLeave() error {
	switch {
	case c.Patron == nil:
		return rules.Refusal("you are freelance already")
	case len(c.Now.Offers) > 0:
		return rules.Refusal(c.Patron.Name + " booked this month's matches: fight first, or wait for next month")
	}
	return c.checkPurchase(c.Patron.Parting().Fee)
}

// Leave goes freelance, on the patron's terms for that.
func (c *Career) Leave() error {
	if err := c.CanLeave(); err != nil {
		return err
	}
	parting := c.Patron.Parting()
	if parting.Fee > 0 {
		c.writef("Left %s, and paid %s to go.", c.Patron.Name, parting.Fee)
	} else {
		c.write("Left " + c.Patron.Name + ".")
	}
	c.CBills -= parting.Fee
	c.Grudge = max(c.Grudge, parting.GrudgeMonths)
	c.Patron = nil
	c.Now.Loaner = nil
	c.Now.Ride = max(0, c.Now.Ride)
	return nil
}

// Interview is the roll to be heard by a stable. A cooperative needs none.
func (c *Career) Interview(s world.Stable) rules.Target {
	if s.Cooperative {
		return rules.Target{}
	}
	t := c.Reputation.Roll()
	t.Modifiers = t.Modifiers.With("their status", int(TermsOf(s).Status))
	return t
}

// CanSeek says why a stable cannot be sought out, if it cannot.
func (c *Career) CanSeek(s world.Stable) error {
	switch {
	case c.Outfit != nil:
		return rules.Refusal("you have a stable of your own")
	case c.Patron != nil && c.Patron.Stable == s.Key:
		return rules.Refusal("you are with them already")
	case c.Reputation < rules.Reputation(s.MinReputation):
		return rules.Refusal(fmt.Sprint("they see nobody under Reputation ", s.MinReputation))
	case c.Interview(s).Odds() == 0:
		return rules.Refusal(fmt.Sprintf("an interview needs %d on two dice, at your Reputation", c.Interview(s).Need()))
	case c.Patron == nil && c.Grudge > 0 && !s.Cooperative:
		months := narrate.Count(c.Grudge, "month", "months")
		return rules.Refusal("your former patron has had a word: no stable will see you for " + months)
	case c.Now.Suitor != nil:
		return rules.Refusal("first answer the offer from " + c.Now.Suitor.Name)
	case c.Now.Sought:
		return rules.Refusal("you have done the rounds once this month")
	case c.Hospital > 0:
		return errInHospital
	}
	return c.checkIdle()
}

// Seek asks a stable or cooperative for a place. If they agree, theirs becomes the month's offer.
func (c *Career) Seek(s world.Stable) error {
	if err := c.CanSeek(s); err != nil {
		return err
	}
	margin, told := 0, "no roll needed"
	c.Now.Sought = true
	if !s.Cooperative {
		margin, told = c.office().attempt(c.Interview(s), "an interview")
	}
	working := "The interview: " + told + "."
	if margin < 0 {
		c.record(Entry{Headline: "No place for " + c.surname(), Text: s.Name + " will not see you.", Working: working})
		return nil
	}
	c.Now.Suitor = new(TermsOf(s))
	c.writeWorked("You seek out "+s.Name+", and they make an offer.", working)
	return nil
}

// askForRaise rolls the salary again, and tells of any raise.
func (c *Career) askForRaise() string {
	if c.Status() == 0 {
		return ""
	}
	salary, told := c.office().Salary(c.Patron.Status, c.Reputation)
	working := fmt.Sprintf("%s comes to %s.", told, salary)
	if salary <= c.Patron.Salary {
		c.writeWorked("You ask for a raise, and get none.", working)
		return ""
	}
	c.Patron.Salary = salary
	c.writeWorked("You ask for a raise, and get one.", working)
	return fmt.Sprintf("Your salary rises to %s a month.", salary)
}
