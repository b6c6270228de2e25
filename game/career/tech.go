package career

import (
	"fmt"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

// Tech is somebody to keep a hangar.
type Tech struct {
	Name  string      `json:"name"`
	Grade force.Grade `json:"grade"`
}

// Each grade of tech takes these percentages off the price of a repair, and off the days of any job.
const techDiscount, techSpeed = 10, 15

// Wage is a month's.
func (t *Tech) Wage() rules.CBills { return [...]rules.CBills{0, 600, 6000, 30_000}[t.Grade] }

// Summary says what the tech is good for.
func (t *Tech) Summary() string {
	const wording = "Repairs cost %d%% less, work is %d%% quicker, salvage is %d easier, and refits can include %s."
	return fmt.Sprintf(wording, techDiscount*int(t.Grade), techSpeed*int(t.Grade), t.Grade, t.Grade.CanFit())
}

// TechGrade is that of whoever works in the hangar.
func (c *Career) TechGrade() force.Grade {
	if c.Tech == nil {
		return force.DayLabor
	}
	return c.Tech.Grade
}

// daysFor is how long the hangar takes over work of some usual length.
func (c *Career) daysFor(usual int) int {
	return divideUp(usual*(100-techSpeed*int(c.TechGrade())), 100)
}

// drawApplicant is the month's tech in search of work. The better ones go only to the better known.
func (c *Career) drawApplicant() *Tech {
	const pointsForAGrade = 11
	office := c.office()
	standing := int(c.Reputation) + c.Dice.Roll(2, "a tech").Total() + 5
	grade := force.Grade(max(1, min(int(force.Master), standing/pointsForAGrade)))
	if grade == c.TechGrade() {
		return nil
	}
	return &Tech{Name: pick(office, world.Names().Given) + " " + pick(office, world.Names().Family), Grade: grade}
}

// CanHire says why the month's applicant cannot be hired, if they cannot.
func (c *Career) CanHire() error {
	if c.Now.Applicant == nil {
		return rules.Refusal("no tech is looking for work this month")
	}
	return c.checkPurchase(c.Now.Applicant.Wage())
}

// Hire takes on the month's applicant in place of any other, and pays this month's wage.
func (c *Career) Hire() error {
	if err := c.CanHire(); err != nil {
		return err
	}
	c.Tech = c.Now.Applicant
	c.Now.Applicant = nil
	c.CBills -= c.Tech.Wage()
	c.writef("Hired %s, %s tech, at %s a month.", c.Tech.Name, c.Tech.Grade, c.Tech.Wage())
	return nil
}

// CanDismiss says why the tech cannot be let go, if they cannot.
func (c *Career) CanDismiss() error {
	if c.Tech == nil {
		return rules.Refusal("you have no tech")
	}
	return c.checkIdle()
}

// Dismiss lets the tech go.
func (c *Career) Dismiss() error {
	if err := c.CanDismiss(); err != nil {
		return err
	}
	c.write("Let " + c.Tech.Name + " go.")
	c.Tech = nil
	return nil
}
