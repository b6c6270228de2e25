package career

import (
	"fmt"
	"strings"

	"mechduel/rules"
)

// Goal says what stands between the player and the title.
func (c *Career) Goal() string {
	l := &c.Ladder
	switch {
	case c.Over():
		return "This career is over."
	case c.IsChampion():
		return fmt.Sprintf("You are Champion of Solaris. Defend the title within %s, or retire with it.",
			months(idleMonths+1-l.Idle))
	case l.Shot > 0:

		return fmt.Sprintf("Beat %s within %s. Your shot ends at %d defeats, and you have had %d.",
			strings.Join(l.unbeaten(), " and "), months(l.Shot), mostDefeats, l.Defeats)
	case c.isSeeded() && c.monthsToTournament() == 0 && c.hasBoutLeft():
		return "The tournament is this month. Win its three rounds for a shot at the title."
	case l.Challenger != "":
		return l.Challenger + " has called you out. Defend your rank this month, or lose it."
	case c.isSeeded():
		return "Hold your rank, and win December's tournament for a shot at the title."
	case c.Class < rules.OpenClass:
		return c.classGoal()
	case c.Reputation >= RankedReputation || c.place() >= 0:
		return fmt.Sprintf("Challenge your way to rank %d or better, to enter December's tournament.", tournamentSize+1)
	}
	return fmt.Sprintf("From Reputation %d you may challenge into the Top 20.", RankedReputation)
}

func (c *Career) classGoal() string {
	holder := (*c.Ladder.table(c.Class))[0]
	switch c.place() {
	case 0:
		return fmt.Sprintf("You hold the belt. Move up when you have a 'Mech for %s: in %s the promoters will insist.",
			c.Class+1, months(longestReign-c.Ladder.Reign))
	case beltReach:
		return fmt.Sprintf("Beat %s for the belt of %s.", holder, c.Class)
	}
	return fmt.Sprintf("Climb to 2nd in %s, for a shot at %s's belt.", c.Class, holder)
}

// Forfeit says what ending the month now would give up for good, or is empty.
func (c *Career) Forfeit() string {
	l := &c.Ladder
	couldFight := c.Hospital == 0 && !c.Over() && c.hasBoutLeft()
	switch {
	case !couldFight:
		return ""
	case l.Shot == 1:
		return "This is the last month of your shot at the title."
	case c.monthsToTournament() == 0 && c.isSeeded() && l.Shot == 0:
		return "The tournament is this month. You would forfeit your place, and the next is a year away."
	case c.IsChampion() && l.Idle >= idleMonths:
		return "You must defend the title this month, or be stripped of it."
	case l.Challenger != "":
		return l.Challenger + " has called you out, and will take your rank unless you fight."
	}
	return "You have not fought this month, and its offers will not come again."
}

// hasBoutLeft reports whether the month's bout, or a further round of its tournament, is still to be fought.
func (c *Career) hasBoutLeft() bool { return !c.Now.Fought || len(c.Now.Offers) > 0 }
