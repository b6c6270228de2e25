package career

import (
	"fmt"
	"strings"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

const (
	// showCrowd is the percentage of the crowd that makes a bout a show.
	showCrowd = 55
	// bonusPercent is the part of a purse that a contract pays for each six months, if it is met.
	bonusPercent = 25
)

// privateContract is what a backer with no stable expects.
func privateContract(s rules.Status) world.Contract {
	return world.Contract{Months: 6, Demand: world.Wins, Quota: 2 + int(s)/2}
}

var demandWords = map[world.Demand]string{
	world.Wins:   "wins",
	world.Bouts:  "bouts fought out",
	world.Shows:  fmt.Sprintf("bouts with %d%% of the crowd", showCrowd),
	world.Upsets: "wins against the odds",
}

var perkWords = map[world.Perk]string{
	world.Simulators: "Their simulators add 1 experience to each bout.",
	world.Techs:      "Their techs take a quarter off repairs.",
	world.Lodging:    "That is twice the usual share, since they house you.",
	world.Doctors:    "Their doctors charge half.",
	world.Promoters:  "Their promoters add a tenth to each purse.",
	world.Stores:     "Their stores take a quarter off parts and refits.",
}

func (c *Career) hasPerk(perk world.Perk) bool {
	return c.Patron != nil && c.Patron.Contract.Perk == perk
}

// upkeepShare is the percentage of a MechWarrior's upkeep that the patron pays.
func (p *Patron) upkeepShare() int {
	const forEachStatus = 6
	if p.Contract.Perk == world.Lodging {
		return 2 * forEachStatus * int(p.Status)
	}
	return forEachStatus * int(p.Status)
}

// Gives says what the patron provides, besides a salary and loans. It is empty for a cooperative.
func (p *Patron) Gives() string {
	if p.isCooperative() {
		return ""
	}
	return strings.TrimSpace(fmt.Sprintf("They pay %d%% of your upkeep. %s", p.upkeepShare(), perkWords[p.Contract.Perk]))
}

// Expects says what the contract demands.
func (p *Patron) Expects() string {
	terms := p.Contract
	if terms.Months == 0 {
		return "They expect nothing of you."
	}
	return fmt.Sprintf("They expect %d %s in %s: meet that for a bonus, or be dropped and lose 1 Reputation.",
		terms.Quota, demandWords[terms.Demand], months(terms.Months))
}

// Progress says how the contract stands. It is empty if there is none.
func (p *Patron) Progress() string {
	terms := p.Contract
	if terms.Months == 0 {
		return ""
	}
	left := months(terms.Months - p.Served)
	return fmt.Sprintf("%d of %d %s, with %s to run.", p.Delivered, terms.Quota, demandWords[terms.Demand], left)
}

// ContractBonus is what meeting the present contract would pay.
func (c *Career) ContractBonus() rules.CBills {
	return force.Rounded(percentOf(c.usualPurse(), bonusPercent) * rules.CBills(c.Patron.Contract.Months) / 6)
}

// countTowardContract counts a bout if it is what the patron wants, and says so.
func (c *Career) countTowardContract(v *verdict, chance int) string {
	if c.Patron == nil {
		return ""
	}
	counts := map[world.Demand]bool{
		world.Wins:   v.won(),
		world.Bouts:  true,
		world.Shows:  v.crowd >= showCrowd,
		world.Upsets: v.won() && chance < 50,
	}
	if !counts[c.Patron.Contract.Demand] {
		return ""
	}
	c.Patron.Delivered++
	if c.Patron.Delivered != c.Patron.Contract.Quota {
		return ""
	}
	return "That meets your contract with " + c.Patron.Name + "."
}

// reviewContract counts a month, unless it was spent in hospital. At the end of the term it pays and renews, or drops.
func (c *Career) reviewContract() {
	p := c.Patron
	if p == nil || p.Contract.Months == 0 || c.missedMonth() {
		return
	}
	p.Served++
	if p.Served < p.Contract.Months {
		return
	}
	demand := demandWords[p.Contract.Demand]
	result := fmt.Sprintf("They asked for %d %s, and got %d.", p.Contract.Quota, demand, p.Delivered)
	if p.Delivered >= p.Contract.Quota {
		bonus := c.ContractBonus()
		c.CBills += bonus
		p.Served, p.Delivered = 0, 0
		text := fmt.Sprintf("%s They pay a bonus of %s, and renew on the same terms.", result, bonus)
		c.headline(inside, "New contract for "+c.surname(), text)
		return
	}
	c.Patron = nil
	c.Reputation = max(0, c.Reputation-1)
	text := fmt.Sprintf("%s You are freelance, and your Reputation is %d.", result, c.Reputation)
	c.headline(inside, c.surname()+" dropped by "+p.Name, text)
}
