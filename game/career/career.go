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
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Attribute is one of a MechWarrior's five.
type Attribute uint8

// The attributes.
const (
	Build Attribute = iota
	Reflexes
	Intuition
	Learn
	Charisma
	Attributes
)

var attributeNames = names.Of[Attribute]{"Build", "Reflexes", "Intuition", "Learn", "Charisma"}

func (a Attribute) String() string { return attributeNames.Name(a) }

// Warrior is a MechWarrior as created, and as trained since.
type Warrior struct {
	Name       string          `json:"name"`
	Attributes [Attributes]int `json:"attributes"`
	Gunnery    int             `json:"gunnery"`
	Piloting   int             `json:"piloting"`
}

// The limits on a new MechWarrior.
const (
	CreationPoints                = 10
	LeastAttribute, MostAttribute = 3, 6
	WorstGunnery, WorstPiloting   = 5, 6
	BestGunnery, BestPiloting     = 3, 4
)

// Newcomer is a MechWarrior with the points spread evenly.
func Newcomer(name string) Warrior {
	return Warrior{Name: name, Attributes: [Attributes]int{4, 4, 4, 4, 5}, Gunnery: 4, Piloting: 5}
}

// SkillPoints is what a step of Gunnery or Piloting costs a new MechWarrior. A step of an attribute costs one point.
const SkillPoints = 2

// PointsLeft is what a new MechWarrior has still to spend.
func (w Warrior) PointsLeft() int {
	left := CreationPoints - SkillPoints*(WorstGunnery-w.Gunnery+WorstPiloting-w.Piloting)
	for _, value := range w.Attributes {
		left -= value - LeastAttribute
	}
	return left
}

// Pilot is the MechWarrior as a duel knows them, unhurt.
func (w Warrior) Pilot() rules.Pilot {
	return rules.Pilot{Gunnery: w.Gunnery, Piloting: w.Piloting, Reflexes: w.Attributes[Reflexes]}
}

// InitialReputation is what the MechWarrior arrives with.
func (w Warrior) InitialReputation() rules.Reputation {
	return rules.InitialReputation(w.Attributes[Charisma], w.Pilot())
}

// CanBegin says why a career cannot begin with the MechWarrior, if it cannot.
func (w Warrior) CanBegin() error {
	switch {
	case strings.TrimSpace(w.Name) == "":
		return rules.Refusal("a MechWarrior needs a name")
	case w.PointsLeft() < 0:
		return rules.Refusal("that spends more points than there are")
	}
	return w.validate()
}

// Entry is a line of the journal.
type Entry struct {
	Month int    `json:"month"`
	Text  string `json:"text"`
}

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
	Suitor *Patron  `json:"suitor,omitempty"`
	Loaner *Machine `json:"loaner,omitempty"`
	Market []string `json:"market,omitempty"`
	Offers []Offer  `json:"offers,omitempty"`
	// Ride is the 'Mech that the offers were booked for.
	Ride    Ride `json:"ride"`
	Sought  bool `json:"sought,omitempty"`
	Trained bool `json:"trained,omitempty"`
	Fought  bool `json:"fought,omitempty"`
}

// Career is one MechWarrior's. Its fields are for reading.
type Career struct {
	Warrior Warrior `json:"warrior"`
	// Mortal lets a death end the career, and Options are the optional rules of its bouts.
	Mortal  bool     `json:"mortal,omitempty"`
	Options []string `json:"options,omitempty"`

	Month      int              `json:"month"`
	Reputation rules.Reputation `json:"reputation"`
	CBills     rules.CBills     `json:"cbills"`
	Bouts      int              `json:"bouts"`
	Wins       int              `json:"wins"`
	Wounds     int              `json:"wounds,omitempty"`
	// Hospital is the months still to be spent there.
	Hospital int  `json:"hospital,omitempty"`
	Dead     bool `json:"dead,omitempty"`

	Patron   *Patron `json:"patron,omitempty"`
	Refusals int     `json:"refusals,omitempty"`
	// Grudge is the months for which a former patron still bears one.
	Grudge int       `json:"grudge,omitempty"`
	Hangar []Machine `json:"hangar"`
	Favors Favors    `json:"favors,omitzero"`
	Now    Month     `json:"now"`
	Ladder Ladder    `json:"ladder"`
	Plots  Plots     `json:"plots,omitzero"`

	// Booked is the offer being fought, and Report how the last bout went, until it has been read.
	Booked  *Offer    `json:"booked,omitempty"`
	Report  *Report   `json:"report,omitempty"`
	Journal []Entry   `json:"journal"`
	Dice    game.Dice `json:"dice"`

	// Bout is the duel being fought, if any.
	Bout    *game.Duel `json:"-"`
	designs *roster.Roster
	// named holds, by model, the designs that the career's file brought with it.
	named map[string]*rules.Design
}

const (
	startingCBills = 2500
	livingCosts    = 150
	firstYear      = 3052
)

// Begin starts a career, with a worn light 'Mech.
func Begin(w Warrior, mortal bool, options []string, seed uint64, designs *roster.Roster) (*Career, error) {
	options, err := game.ExpandOptions(options)
	if err = errors.Join(err, w.CanBegin()); err != nil {
		return nil, err
	}
	w.Name = strings.TrimSpace(w.Name)
	c := &Career{
		Warrior: w, Mortal: mortal, Options: options, Reputation: w.InitialReputation(), CBills: startingCBills,
		Ladder: newLadder(), Dice: game.Seeded(seed, 0), designs: designs,
	}
	design := c.office().draw(func(e roster.Entry) bool { return e.Tons >= 25 && e.Tons <= 35 && !e.Advanced() })
	c.Hangar = []Machine{worn(design)}
	arrival := fmt.Sprintf("%s steps off the DropShip with %s C-bills and a worn %s.", w.Name, c.CBills, design.Name())
	c.Journal = []Entry{{Month: 1, Text: arrival}}
	c.openMonth()
	return c, nil
}

// write adds a line to the journal, under the current month.
func (c *Career) write(text string) {
	c.Journal = append(c.Journal, Entry{Month: c.Month, Text: text})
}

func (c *Career) writef(format string, args ...any) { c.write(fmt.Sprintf(format, args...)) }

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
	monthOfYear := time.Month((month+11)%12 + 1)
	year := firstYear + (month-1)/12
	return fmt.Sprintf("%s %d", monthOfYear, year)
}

// checkIdle refuses a step once the career is over, or while a bout or an encounter is unfinished.
func (c *Career) checkIdle() error {
	switch {
	case c.Dead:
		return rules.Refusal("this career is over")
	case c.Booked != nil:
		return rules.Refusal("the bout is not over")
	case c.Plots.Scene != "":
		return rules.Refusal("somebody is waiting for an answer")
	}
	return nil
}

// checkPurchase refuses a purchase that costs too much, or that checkIdle would refuse.
func (c *Career) checkPurchase(price rules.CBills) error {
	if price > c.CBills {
		return rules.Refusal(fmt.Sprintf("that costs %s C-bills, and you have %s", price, c.CBills))
	}
	return c.checkIdle()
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
	c.runLadder()
	c.openMonth()
	return nil
}

// openMonth advances the calendar, and rolls for what the new month brings.
func (c *Career) openMonth() {
	c.Month++
	c.Now = Month{}
	c.Report = nil
	if c.Month > 1 {
		c.payAndHeal()
	}
	c.tendHangar()
	c.Now.Market = c.stockMarket()
	if c.Hospital > 0 {
		c.writef("In hospital, with %s to go.", narrate.Count(c.Hospital, "month", "months"))
		return
	}
	c.rollForPatron()
	c.rollForLoan()
	c.openScene()
}

func (c *Career) payAndHeal() {
	var salary rules.CBills
	if c.Patron != nil {
		salary = c.Patron.Salary
	}
	// Nobody runs into debt: the penniless sleep in the cockpit.
	spent := min(livingCosts, c.CBills+salary)
	c.CBills += salary - spent
	c.writef("Salary %s, living costs %s.", salary, spent)
	c.Wounds = max(0, c.Wounds-c.HealsInAMonth())
	c.Hospital = max(0, c.Hospital-1)
}

// HealsInAMonth is the wounds that mend by themselves.
func (c *Career) HealsInAMonth() int { return (c.Warrior.Attributes[Build] + 1) / 3 }

// ClinicPrice is what mending one wound at once costs.
func (c *Career) ClinicPrice() rules.CBills { return 400 * rules.CBills(1+c.Reputation) }

// CanVisitClinic says why a wound cannot be mended, if it cannot.
func (c *Career) CanVisitClinic() error {
	if c.Wounds == 0 {
		return rules.Refusal("you have no wounds")
	}
	return c.checkPurchase(c.ClinicPrice())
}

// VisitClinic mends one wound.
func (c *Career) VisitClinic() error {
	if err := c.CanVisitClinic(); err != nil {
		return err
	}
	c.CBills -= c.ClinicPrice()
	c.Wounds--
	c.writef("A clinic mends one wound, for %s.", c.ClinicPrice())
	return nil
}

// Skill is one that can be trained.
type Skill uint8

// The skills.
const (
	Gunnery Skill = iota
	Piloting
)

// skillTable has, for each skill, its limits and the factor in the price of its courses.
var skillTable = [...]struct {
	name                   string
	worst, best, basePrice int
}{
	Gunnery:  {name: "Gunnery", worst: WorstGunnery, best: 0, basePrice: 150},
	Piloting: {name: "Piloting", worst: WorstPiloting, best: 1, basePrice: 100},
}

func (s Skill) String() string { return skillTable[s].name }

// skill points to the MechWarrior's target number for a skill.
func (c *Career) skill(s Skill) *int {
	if s == Gunnery {
		return &c.Warrior.Gunnery
	}
	return &c.Warrior.Piloting
}

// TrainingPrice is what taking 1 off a skill costs. It rises with the cube of the skill, and Learn lowers it.
func (c *Career) TrainingPrice(s Skill) rules.CBills {
	grade := max(1, skillTable[s].worst+1-*c.skill(s))
	slowness := 14 - c.Warrior.Attributes[Learn]
	price := rules.CBills(skillTable[s].basePrice * grade * grade * grade * slowness)
	percentOff := 10 * min(mostTraining, c.Favors.Training)
	return price.Less(percentOff)
}

// Mastered reports whether a skill is as good as it can be: Gunnery 0, or Piloting 1.
func (c *Career) Mastered(s Skill) bool { return *c.skill(s) <= skillTable[s].best }

// CanTrain says why a skill cannot be trained, if it cannot.
func (c *Career) CanTrain(s Skill) error {
	switch {
	case c.Mastered(s):
		return rules.Refusal("nobody can teach you more")
	case c.Now.Trained:
		return rules.Refusal("a course takes the rest of the month's spare time")
	case c.Hospital > 0:
		return errInHospital
	}
	return c.checkPurchase(c.TrainingPrice(s))
}

const errInHospital = rules.Refusal("you are in hospital")

// Train takes 1 off a skill's target number.
func (c *Career) Train(s Skill) error {
	if err := c.CanTrain(s); err != nil {
		return err
	}
	price := c.TrainingPrice(s)
	*c.skill(s)--
	c.CBills -= price
	c.Favors.Training = 0
	c.Now.Trained = true
	c.writef("A course brings %s to %d, for %s.", s, *c.skill(s), price)
	return nil
}
