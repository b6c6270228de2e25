package career

import (
	"fmt"
	"slices"
)

// runLadder ends a month for the standings: places decay, a reign runs out, and in December the tournament finishes.
func (c *Career) runLadder() {
	l := &c.Ladder
	l.Shot = max(0, l.Shot-1)
	if c.monthsToTournament() == 0 {
		c.finishTournament()
	}
	// Nobody is forgotten, or loses a place, for a month spent in hospital.
	if c.missedMonth() {
		return
	}
	c.decayRank()
	c.fadeReputation()
	if !c.HoldsBelt() {
		l.Reign = 0
		return
	}
	l.Reign++
	if l.Reign >= longestReign {
		c.moveUp()
	}
}

// missedMonth reports whether hospital has kept the player from this month's bout.
func (c *Career) missedMonth() bool {
	return c.Hospital > 0 && !c.Now.Fought && c.Ladder.Challenger == ""
}

// decayRank takes from the player a place that they have not fought for.
func (c *Career) decayRank() {
	l := &c.Ladder
	l.Idle++
	ducked := l.Challenger
	l.Challenger = ""
	switch {
	case c.IsChampion() && l.Idle > idleMonths:
		heir := l.Ranks[0]
		c.crown(heir)
		l.Idle = 0
		c.headlineOn(heir, banner, c.surname()+" stripped of the title", "It went undefended, and passes to "+heir+".")
	case c.IsChampion() || c.HoldsBelt() || c.place() < 0:
	case ducked != "" && slices.Contains(l.Ranks, ducked):
		moveTo(&l.Ranks, ducked, c.place())
		text := fmt.Sprintf("%s takes your place without a shot. You are %s.", ducked, c.Position(You))
		c.headlineOn(ducked, frontPage, c.surname()+" ducks "+Surname(ducked), text)
	case l.Idle >= idleMonths && l.Shot == 0 && c.place() < len(*l.table(c.Class))-1:
		moveTo(l.table(c.Class), You, c.place()+1)
		text := fmt.Sprintf("After %s without fighting for your place, you are %s.", months(l.Idle), c.Position(You))
		c.headline(inside, c.surname()+" slips down the table", text)
	}
}

// fadeReputation takes a point for each so many months without a win.
func (c *Career) fadeReputation() {
	const forgetting = 4 // months
	c.Drought++
	if c.Drought > 0 && c.Drought%forgetting == 0 && c.Reputation > 0 {
		c.Reputation--
		text := fmt.Sprintf("After %s without a win, your Reputation falls to %d.", months(c.Drought), c.Reputation)
		c.headline(inside, "Whatever became of "+c.surname()+"?", text)
	}
}

// drawChallenger has somebody just below call a ranked player out, in some months.
func (c *Career) drawChallenger() {
	const odds = 4 // one month in so many
	l := &c.Ladder
	_, ranked := c.Rank()
	if !ranked || c.IsChampion() || l.Shot > 0 || c.monthsToTournament() == 0 || c.office().lot(odds) > 0 {
		return
	}
	below := c.fitAmong(l.Ranks[c.place():])
	if len(below) > 0 {
		l.Challenger = pick(c.office(), below[:min(len(below), challengeReach)])
		text := "“" + c.drawRemark(c.Person(l.Challenger)) + "” Fight this month, or give up your rank."
		c.headlineOn(l.Challenger, frontPage, Surname(l.Challenger)+" calls "+c.surname()+" out", text)
	}
}
