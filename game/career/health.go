package career

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

const (
	startingAge = 24
	// From slowingAge, and every slowingYears after it, a MechWarrior loses a point of Reflexes.
	slowingAge, slowingYears = 30, 3
	// lastAge is the birthday on which a licence lapses.
	lastAge = 42
)

// AboutAge says what the years do.
var AboutAge = fmt.Sprintf("From %d you lose 1 Initiative every %d years, and at %d your licence lapses.",
	slowingAge, slowingYears, lastAge)

func ageAt(month, born int) int { return (month - born) / monthsInYear }

// Age is the MechWarrior's, in years.
func (c *Career) Age() int { return ageAt(c.Month, c.Born) }

// slowing is the Reflexes that some age has taken.
func slowing(age int) int { return max(0, age-slowingAge+slowingYears) / slowingYears }

// Initiative is what the MechWarrior adds to that roll in the next bout, and why.
func (c *Career) Initiative() rules.Target {
	mods := rules.Modifiers(nil).
		With("age", -slowing(c.Age())).
		With(c.Living.String()+" living", livings[c.Living].edge).
		With("this month's events", c.Favors.Edge)
	return rules.Target{Base: c.Warrior.Attributes[Reflexes], Modifiers: mods}
}

// Pilot is the MechWarrior as the next bout will find them.
func (c *Career) Pilot() rules.Pilot {
	pilot := c.Warrior.Pilot()
	pilot.Hits = c.Wounds
	pilot.Reflexes = max(0, min(game.MaxSkill, c.Initiative().Need()))
	return pilot
}

func (c *Career) growOlder() {
	age := c.Age()
	switch {
	case c.Over() || age == ageAt(c.Month-1, c.Born):
	case age >= lastAge:
		c.end(AgedOut)
	case slowing(age) > slowing(age-1):
		text := fmt.Sprintf("At %d, you are a point slower on Initiative. Your licence lapses at %d.", age, lastAge)
		c.headline(frontPage, "Is "+c.surname()+" slowing down?", text)
	}
}

// recover passes a month for the MechWarrior's body. Nobody leaves hospital with a wound.
func (c *Career) recover() {
	c.Wounds = max(0, c.Wounds-c.HealsInAMonth())
	if c.Hospital == 1 {
		c.Wounds = 0
	}
	c.Hospital = max(0, c.Hospital-1)
}

// HealsInAMonth is the wounds that mend by themselves.
func (c *Career) HealsInAMonth() int { return (c.Warrior.Attributes[Build] + 1) / 3 }

// doctorsFee is what doctors charge the famous: a percentage of a purse. A stable's own charge half.
func (c *Career) doctorsFee(percent int) rules.CBills {
	const least = 20_000 // the purse that they go by, for a nobody
	fee := percentOf(least+c.usualPurse(), percent)
	if c.hasPerk(world.Doctors) {
		fee /= 2
	}
	return force.Rounded(fee)
}

// ClinicPrice is what mending one wound at once costs.
func (c *Career) ClinicPrice() rules.CBills { return c.doctorsFee(4) }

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

// SurgeryPrice is what curing a lasting injury costs.
func (c *Career) SurgeryPrice() rules.CBills { return c.doctorsFee(40) }

// CanHaveSurgery says why an injury cannot be operated on, if it cannot.
func (c *Career) CanHaveSurgery(injury rules.Trait) error {
	switch {
	case !(c.Warrior.Traits & rules.Injuries).Has(injury):
		return rules.Refusal("you have no such injury")
	case len(c.Now.Offers) > 0:
		return errBooked
	}
	return c.checkPurchase(c.SurgeryPrice())
}

// HaveSurgery cures an injury. It takes the rest of this month and all of the next, or one more of a stay in hospital.
func (c *Career) HaveSurgery(injury rules.Trait) error {
	if err := c.CanHaveSurgery(injury); err != nil {
		return err
	}
	price := c.SurgeryPrice()
	c.CBills -= price
	c.Warrior.Traits = c.Warrior.Traits.Without(injury)
	c.Hospital = max(1, c.Hospital) + 1
	c.writef("Surgery cures your %s, for %s.", injury, price)
	return nil
}

// injuringHits is the fewest wounds, after a bout that added to them, that may leave an injury.
const injuringHits = 3

// takeWounds keeps a bout's pilot hits as wounds. Fatal ones end a mortal career, and put any other in hospital.
// It returns notes on whatever lasts.
func (c *Career) takeWounds(hits int) (notes []string) {
	const injuryNeed = 8
	fresh := hits > c.Wounds
	c.Wounds = min(hits, rules.PilotDead-1)
	switch {
	case hits >= rules.PilotDead && c.Mortal:
		c.Dead = true
		return []string{c.Warrior.Name + " was killed in the arena."}
	case hits >= rules.PilotDead:
		return []string{c.admit(), c.injure()}
	case hits < injuringHits || !fresh:
		return nil
	}
	// 2D6 plus the wounds, less Build.
	if c.Dice.Roll(2, "a lasting injury").Total()+hits-c.Warrior.Attributes[Build] >= injuryNeed {
		return []string{c.injure()}
	}
	return nil
}

func (c *Career) admit() string {
	stay := 2 + c.Dice.Roll(1, "months in hospital").Total()/5
	c.Hospital = stay + 1 // the count includes the rest of this month
	bill := c.doctorsFee(30)
	c.charge(bill)
	return fmt.Sprintf("That should have killed you. The hospital keeps you for %s, and charges %s.", months(stay), bill)
}

func (c *Career) injure() string {
	spared := slices.Collect((rules.Injuries &^ c.Warrior.Traits).All())
	if len(spared) == 0 {
		return ""
	}
	injury := pick(c.office(), spared)
	c.Warrior.Traits = c.Warrior.Traits.With(injury)
	return fmt.Sprintf("You are left with a lasting injury, %s: %s", injury, injury.Summary())
}
