package career

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
)

// migrate gives a career of format 3 or older all that format 4 added, and takes nothing from it.
func (c *Career) migrate() {
	const oldestAge, mostExperience, forEachBout = 29, 40, 3
	c.Class = c.classEarned()
	c.Born = max(1-startingAge*monthsInYear, c.Month-oldestAge*monthsInYear)
	c.Experience = min(mostExperience, forEachBout*c.Bouts)
	c.findTeachers()
	c.migrateLadder()
	for _, p := range []*Patron{c.Patron, c.Now.Suitor} {
		if p != nil && !p.isCooperative() {
			stable, _ := world.StableByKey(p.Stable)
			p.Contract = cmp.Or(stable.Contract, privateContract(p.Status))
		}
	}
	if r := c.Report; r != nil {
		r.Takings = force.Bill(nil).With("Your share of the purse", r.Share).With("Your patron's cut", r.Kept-r.Share)
	}
	c.migrateJournal()
	c.migrateReputations()
	c.keepBests()
	if c.Dead {
		c.Ended = Killed
		return
	}
	const news = "There are now classes, contracts, upkeep that grows with fame, and a lender. Skill takes experience. " +
		"You keep all that you had, and fight in "
	c.headline(banner, "The commission rewrites the rules", news+c.Class.String()+".")
	c.announceNemesis()
	c.drawCard()
	c.Now.Parts = c.stockParts()
}

// classEarned is the Open for one whom the great arenas had let in, and otherwise that of their heaviest 'Mech.
func (c *Career) classEarned() rules.ArenaClass {
	const greatArenasFrom = 12
	if c.Reputation >= greatArenasFrom || c.Ladder.Crowned > 0 || slices.Contains(c.Ladder.Ranks, You) {
		return rules.OpenClass
	}
	class := classTwo
	for ride := Borrowed; int(ride) < len(c.Hangar); ride++ {
		if m := c.Machine(ride); m != nil {
			class = max(class, rules.ClassFor(m.Design.Tons))
		}
	}
	return class
}

func (c *Career) migrateLadder() {
	l := &c.Ladder
	c.castEverybody()
	if l.Crowned == 0 {
		return
	}
	for _, sister := range slices.Backward(world.Champions()) {
		l.Ranks = slices.Insert(l.Ranks, 0, sister.Name)
	}
	l.Holders = []string{You}
	c.Best.Tournaments = 1
	// A champion's bouts were billed as challenges.
	for i := range c.Now.Offers {
		c.Now.Offers[i].Billing = asDefence(c.Now.Offers[i].Billing)
	}
	if c.Booked != nil {
		c.Booked.Billing = asDefence(c.Booked.Billing)
	}
}

func asDefence(b Billing) Billing {
	if b == Challenge {
		return TitleDefence
	}
	return b
}

var oldBout = regexp.MustCompile(`^[A-Za-z ]+ in .+ against (.+?): (?:\w+ )?(victory|draw|defeat), for ([\d,]+)\.`)

var oldReputation = regexp.MustCompile(`Reputation needs -?\d+, rolls \S+: now (\d+)\.`)

// migrateReputations reads each month's from the reports of its bouts.
func (c *Career) migrateReputations() {
	told := map[int]int{}
	for _, e := range c.Journal {
		if parts := oldReputation.FindStringSubmatch(e.Text); parts != nil {
			told[e.Month], _ = strconv.Atoi(parts[1])
		}
	}
	latest := 0
	for month := 1; month < c.Month; month++ {
		latest = cmp.Or(told[month], latest)
		c.Reputations = append(c.Reputations, rules.Reputation(latest))
	}
}

// migrateJournal finds the bouts among the entries, so that each opens its replay and the Top 20 remember theirs.
func (c *Career) migrateJournal() {
	for i := range c.Journal {
		e := &c.Journal[i]
		parts := oldBout.FindStringSubmatch(e.Text)
		if parts == nil {
			continue
		}
		e.Bout = true
		e.Who = parts[1]
		kept, _ := strconv.Atoi(strings.ReplaceAll(parts[3], ",", ""))
		c.Best.Earnings += rules.CBills(kept)
		if parts[2] == "draw" {
			c.Draws++
		}
		p := c.Person(e.Who)
		if p == nil {
			continue
		}
		p.Memory.LastMet = e.Month
		switch parts[2] {
		case "victory":
			p.Memory.Won++
		case "defeat":
			p.Memory.Lost++
		default:
			p.Memory.Drawn++
		}
	}
}
