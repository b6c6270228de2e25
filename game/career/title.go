package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
)

// monthsToTournament is 0 in the month of the year's tournament, which is December.
func (c *Career) monthsToTournament() int {
	return (monthsInYear - c.Month%monthsInYear) % monthsInYear
}

// isSeeded reports whether the player stands high enough for the tournament.
func (c *Career) isSeeded() bool {
	return within(slices.Index(c.Ladder.Ranks, You), 0, tournamentSize-1)
}

// unbeaten lists the champions whom the player has still to beat.
func (l *Ladder) unbeaten() []string {
	return slices.DeleteFunc(slices.Clone(l.Holders), func(name string) bool { return slices.Contains(l.Beaten, name) })
}

// nextRound is the player's bout in the tournament, where the best seed left meets the worst.
func (c *Career) nextRound() Offer {
	field := c.Ladder.Field
	return c.offer(TournamentRound, c.Person(field[len(field)-1-slices.Index(field, You)]))
}

// rollRivalBout settles a bout between two rivals by dice, and returns the winner.
func (c *Career) rollRivalBout(a, b string) string {
	if c.office().percentile() < c.chanceBetween(c.Person(a), c.Person(b)) {
		return a
	}
	return b
}

// playRound halves a tournament's field. The player, if in it, wins or loses as given.
func (c *Career) playRound(field []string, won bool) (left []string) {
	for i, a := range field[:len(field)/2] {
		b := field[len(field)-1-i]
		switch {
		case a != You && b != You:
			left = append(left, c.rollRivalBout(a, b))
		case won:
			left = append(left, You)
		case a == You:
			left = append(left, b)
		default:
			left = append(left, a)
		}
	}
	return left
}

func (c *Career) finishRound(won bool) string {
	l := &c.Ladder
	l.Field = c.playRound(l.Field, won)
	if !won {
		return "You are out of the tournament."
	}
	if len(l.Field) > 1 {
		c.Now.Offers = []Offer{c.nextRound()}
		return "You are through to the next round. The promoters' techs make good all damage."
	}
	moveTo(&l.Ranks, You, 0)
	l.Shot = monthsInYear
	l.Beaten = nil
	l.Defeats = 0
	c.Best.Tournaments++
	return "You have won the tournament! You have until next December to beat " + strings.Join(l.Holders, " and ") + "."
}

// finishTournament plays whatever rounds are left. The player forfeits any not yet fought.
// A rival who wins it has their shot at once, but none of them beats both sisters.
func (c *Career) finishTournament() {
	l := &c.Ladder
	field := l.Field
	if field == nil {
		field = without(l.Ranks, You)[:tournamentSize]
	}
	for len(field) > 1 {
		field = c.playRound(field, false)
	}
	l.Field = nil
	winner := field[0]
	if winner == You || !slices.Contains(l.Ranks, winner) {
		return
	}
	moveTo(&l.Ranks, winner, 0)
	headline := Surname(winner) + " wins the tournament"
	if len(l.Holders) == 1 && !c.IsChampion() && c.rollRivalBout(l.Holders[0], winner) == winner {
		c.headlineOn(winner, frontPage, headline, winner+" goes on to take the title from "+l.Holders[0]+".")
		c.crown(winner)
		return
	}
	c.headlineOn(winner, inside, headline, winner+" wins the year's tournament, but not the title.")
}

func (c *Career) finishTitleBout(opponent string, won bool) string {
	l := &c.Ladder
	if !won {
		l.Defeats++
		if l.Defeats < mostDefeats {
			return fmt.Sprintf("That is %d of the %d failures that end a shot at the title.", l.Defeats, mostDefeats)
		}
		l.Shot = 0
		return "Your shot at the title is over. Only the tournament can give you another."
	}
	l.Beaten = append(l.Beaten, opponent)
	if len(l.Beaten) < len(l.Holders) {
		return "One sister is beaten. The other is waiting."
	}
	l.Crowned = cmp.Or(l.Crowned, c.Bouts)
	l.Shot = 0
	c.crown(You)
	return "You are the Champion of Solaris VII!"
}

func (c *Career) finishTitleDefence(opponent string, lost bool) string {
	if lost {
		c.crown(opponent)
		return opponent + " is the Champion of Solaris VII. Only the tournament can give you another shot."
	}
	c.Best.Defences++
	return "You are still the champion, after " + narrate.Count(c.Best.Defences, "defence", "defences") + "."
}

// crown makes somebody the only champion. Those who were take the ranks just below.
func (c *Career) crown(name string) {
	l := &c.Ladder
	l.Ranks = slices.Concat(l.Holders, without(l.Ranks, name))
	l.Holders = []string{name}
}
