// Package career is a MechWarrior's life on Solaris VII, a month at a time.
//
// Like a duel, a career changes only by steps that are either refused with a
// reason or carried out whole, and all its dice come from its own seed.
package career

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"mechduel/game"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/rules"
)

// Favors are what encounters have earned or cost, until each is used.
type Favors struct {
	// Buzz helps the next roll to improve Reputation, Patron the next Patron Roll, and Edge the next bout's Initiative.
	Buzz   int `json:"buzz,omitempty"`
	Patron int `json:"patron,omitempty"`
	Edge   int `json:"edge,omitempty"`
	// Repair is the percentage off the next repair, and Training the tenths off the next course.
	Repair   int `json:"repair,omitempty"`
	Training int `json:"training,omitempty"`
}

// Month is what is on offer, and has been done, in the month in hand.
type Month struct {
	Suitor  *Patron  `json:"suitor,omitempty"`
	Loaner  *Machine `json:"loaner,omitempty"`
	Strings Strings  `json:"strings,omitempty"`
	Market  []string `json:"market,omitempty"`
	// Parts are on sale, and the Applicant is a tech who is looking for work.
	Parts     []PartForSale `json:"parts,omitempty"`
	Applicant *Tech         `json:"applicant,omitempty"`
	// Card is everybody else's bouts, which are fought as the month ends.
	Card   []Fixture `json:"card,omitempty"`
	Offers []Offer   `json:"offers,omitempty"`
	// Ride is the 'Mech that the offers were booked for.
	Ride    Ride `json:"ride"`
	Sought  bool `json:"sought,omitempty"`
	Trained bool `json:"trained,omitempty"`
	Fought  bool `json:"fought,omitempty"`
	// NewsFrom is the first entry of the journal that last month's paper was too early for.
	NewsFrom int `json:"news_from,omitempty"`
}

// Career is one MechWarrior's. Its fields are for reading.
type Career struct {
	Warrior Warrior `json:"warrior"`
	// Mortal lets a death end the career, and Options are the optional rules of its bouts.
	Mortal     bool       `json:"mortal,omitempty"`
	Options    []string   `json:"options,omitempty"`
	Difficulty Difficulty `json:"difficulty"`

	Month      int              `json:"month"`
	Class      rules.ArenaClass `json:"class"`
	Reputation rules.Reputation `json:"reputation"`
	Bouts      int              `json:"bouts"`
	Wins       int              `json:"wins"`
	Draws      int              `json:"draws,omitempty"`
	// Drought is the months since the last win, and Form what the bookmakers have learned from the results.
	Drought int      `json:"drought,omitempty"`
	Form    strength `json:"form,omitempty"`
	Best    Bests    `json:"best"`
	// Reputations has the one that each month ended with, from the first.
	Reputations []rules.Reputation `json:"reputations,omitempty"`

	// Born is the month of the career, long before the first, in which the MechWarrior was.
	Born       int `json:"born"`
	Experience int `json:"experience,omitempty"`
	// Teachable is the abilities that there are teachers for.
	Teachable rules.Traits `json:"teachable,omitempty"`
	Wounds    int          `json:"wounds,omitempty"`
	// Hospital is the months still to be spent there.
	Hospital int  `json:"hospital,omitempty"`
	Dead     bool `json:"dead,omitempty"`
	// Ended is NotEnded until the career is over.
	Ended Ending `json:"ended,omitempty"`

	CBills rules.CBills `json:"cbills"`
	Debt   rules.CBills `json:"debt,omitempty"`
	// Overdue is the months for which the debt has been over the lender's limit.
	Overdue int `json:"overdue,omitempty"`
	// Living has been paid for this month, and NextLiving will be for the next.
	Living     Living `json:"living,omitempty"`
	NextLiving Living `json:"next_living,omitempty"`

	Patron   *Patron `json:"patron,omitempty"`
	Refusals int     `json:"refusals,omitempty"`
	// Grudge is the months for which a former patron still bears one, and LoanBan those for which nothing is lent.
	Grudge  int `json:"grudge,omitempty"`
	LoanBan int `json:"loan_ban,omitempty"`
	// Outfit is the MechWarrior's own stable, if one has been founded.
	Outfit *Outfit `json:"outfit,omitempty"`

	Hangar []Machine    `json:"hangar"`
	Stores []force.Part `json:"stores,omitempty"`
	Tech   *Tech        `json:"tech,omitempty"`

	Favors  Favors    `json:"favors,omitzero"`
	Now     Month     `json:"now"`
	Cast    []*Person `json:"cast"`
	Nemesis string    `json:"nemesis,omitempty"`
	Ladder  Ladder    `json:"ladder"`
	Plots   Plots     `json:"plots,omitzero"`

	// Booked is the offer being fought, and Report how the last bout went, until it has been read.
	Booked  *Offer    `json:"booked,omitempty"`
	Report  *Report   `json:"report,omitempty"`
	Photo   *Photo    `json:"photo,omitempty"`
	Journal []Entry   `json:"journal"`
	Dice    game.Dice `json:"dice"`

	// Bout is the duel being fought, if any.
	Bout    *game.Duel `json:"-"`
	designs *roster.Roster
	// named holds, by model, the designs that the career has used, or that its file brought with it.
	named map[string]*rules.Design
}

const (
	firstYear    = 3052
	monthsInYear = 12
)

// Enlistment is what is chosen before a career begins.
type Enlistment struct {
	Warrior    Warrior
	Difficulty Difficulty
	Mortal     bool
	Options    []string
	// InClassOne begins in an exoskeleton, and not in Class Two with a light 'Mech.
	InClassOne bool
}

// Begin starts a career of normal difficulty, with a worn light 'Mech.
func Begin(w Warrior, mortal bool, options []string, seed uint64, designs *roster.Roster) (*Career, error) {
	return Enlistment{Warrior: w, Mortal: mortal, Options: options}.Begin(seed, designs)
}

// Begin starts the career.
func (e Enlistment) Begin(seed uint64, designs *roster.Roster) (*Career, error) {
	options, err := game.ExpandOptions(e.Options)
	if err = errors.Join(err, e.Warrior.CanBegin()); err != nil {
		return nil, err
	}
	w := e.Warrior
	w.Name = strings.TrimSpace(w.Name)
	c := &Career{
		Warrior: w, Mortal: e.Mortal, Options: options, Difficulty: e.Difficulty,
		Class: classTwo, Reputation: w.InitialReputation(), CBills: e.Difficulty.terms().cash,
		Born: 1 - startingAge*monthsInYear,
		Dice: game.Seeded(seed, 0), designs: designs, named: map[string]*rules.Design{},
	}
	design := c.drawFirstMech()
	if e.InClassOne {
		c.Class = classOne
		design = pick(c.office(), c.exoskeletons())
	}
	c.Hangar = []Machine{worn(design)}
	c.Ladder.Ranks = firstRanks()
	c.castEverybody()
	c.findTeachers()
	c.openMonth()
	return c, nil
}

func (c *Career) drawFirstMech() *rules.Design {
	return c.office().draw(func(e roster.Entry) bool { return e.Tons >= 25 && e.Tons <= 35 && !e.Advanced() })
}

// office returns generators that roll the career's own dice.
func (c *Career) office() Office { return Office{Dice: &c.Dice, Designs: c.designs} }

// Standing puts the MechWarrior's Reputation in words. Only one who has won the title is called a champion.
func (c *Career) Standing() string {
	if c.Reputation.Tier() == rules.Champion && c.Ladder.Crowned == 0 {
		return "Title Contender"
	}
	return c.Reputation.Standing()
}

// Date names the month in hand. A career begins in January 3052.
func (c *Career) Date() string { return DateOf(c.Month) }

// DateOf names a month of a career, from 1.
func DateOf(month int) string {
	monthOfYear := time.Month((month+11)%monthsInYear + 1)
	year := firstYear + (month-1)/monthsInYear
	return fmt.Sprintf("%s %d", monthOfYear, year)
}

func months(count int) string { return narrate.Count(count, "month", "months") }

const (
	errOver   = rules.Refusal("this career is over")
	errBooked = rules.Refusal("this month's matches are booked: fight first")
)

// checkIdle refuses a step once the career is over, or while a bout or an encounter is unfinished.
func (c *Career) checkIdle() error {
	switch {
	case c.Over():
		return errOver
	case c.Booked != nil:
		return rules.Refusal("the bout is not over")
	case c.Plots.Scene != "":
		return rules.Refusal("somebody is waiting for an answer")
	}
	return nil
}

// Shortfall is the refusal of something that there is not the money for.
type Shortfall struct{ Price, Cash rules.CBills }

func (s Shortfall) Error() string {
	return fmt.Sprintf("that costs %s C-bills, and you have %s", s.Price, s.Cash)
}

// Unwrap lets it pass for any other refusal.
func (s Shortfall) Unwrap() error { return rules.Refusal(s.Error()) }

// checkPurchase refuses a purchase that checkIdle would refuse, or that costs too much.
func (c *Career) checkPurchase(price rules.CBills) error {
	if err := c.checkIdle(); err != nil || price <= c.CBills {
		return err
	}
	return Shortfall{Price: price, Cash: c.CBills}
}

// CanEndMonth says why the month cannot end yet, if it cannot.
func (c *Career) CanEndMonth() error { return c.checkIdle() }

// EndMonth goes on to the next. An offer left unanswered by one with no patron counts as refused.
func (c *Career) EndMonth() error {
	if err := c.CanEndMonth(); err != nil {
		return err
	}
	if c.Now.Suitor != nil && c.Patron == nil {
		_ = c.Refuse()
	}
	printed := len(c.Journal)
	c.fightCard()
	c.runLadder()
	c.reviewContract()
	c.Reputations = append(c.Reputations, c.Reputation)
	c.openMonth()
	c.Now.NewsFrom = printed
	return nil
}

// openMonth advances the calendar, and rolls for what the new month brings.
func (c *Career) openMonth() {
	c.Month++
	c.Now = Month{}
	c.Report = nil
	if c.Month == 1 {
		c.announceArrival()
	} else {
		c.payBills()
		c.recover()
		c.collect()
		c.growOlder()
	}
	if c.Over() {
		return
	}
	c.tendHangar()
	c.tendCast()
	c.drawCard()
	c.Now.Market = c.stockMarket()
	c.Now.Parts = c.stockParts()
	c.Now.Applicant = c.drawApplicant()
	if c.Hospital > 0 {
		c.writef("In hospital, with %s to go.", months(c.Hospital))
		return
	}
	c.drawChallenger()
	c.rollForPatron()
	c.rollForLoan()
	c.openScene()
}
