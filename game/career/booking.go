package career

import (
	"cmp"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/rules"
)

// CanBook says why matches cannot be sought for a 'Mech, if they cannot.
func (c *Career) CanBook(ride Ride) error {
	switch {
	case c.Hospital > 0:
		return errInHospital
	case c.Now.Fought:
		return rules.Refusal("you have fought this month")
	case c.Now.Offers != nil:
		return rules.Refusal("this month's offers are in")
	case !slices.Contains(c.Rides(), ride):
		return rules.Refusal("there is no such 'Mech")
	}
	return cmp.Or(c.Unfit(ride), c.checkIdle())
}

// Book puts the word out for the month's matches, in a 'Mech. An open night is always among them,
// and is all that there is for the arena's spare.
func (c *Career) Book(ride Ride) error {
	if err := c.CanBook(ride); err != nil {
		return err
	}
	c.Now.Ride = ride
	var offers []Offer
	if ride != HouseMech {
		offers = c.rankedOffers()
		offers = append(offers, c.grudgeOffers(offers)...)
	}
	open := c.offer(OpenNight, c.drawOpenNightOpponent(offers))
	if ride != HouseMech {
		offers = append(offers, c.matchOffers(append(slices.Clone(offers), open))...)
	}
	c.Now.Offers = append(offers, open)
	return nil
}

// freeOpponents lists, best first, those of the player's class who can fight and are in none of some offers.
func (c *Career) freeOpponents(taken []Offer) (free []*Person) {
	for _, name := range c.fitAmong(*c.Ladder.table(c.Class)) {
		fights := func(o Offer) bool {
			return slices.ContainsFunc(o.fighters(), func(f Fighter) bool { return f.Name == name })
		}
		if p := c.Person(name); p.Stable != OwnStable && !slices.ContainsFunc(taken, fights) {
			free = append(free, p)
		}
	}
	return free
}

// drawOpenNightOpponent is one of the lowest in the class. If nobody is fit, the last turns out anyway.
func (c *Career) drawOpenNightOpponent(taken []Offer) *Person {
	const lowest = 3
	free := c.freeOpponents(taken)
	if len(free) == 0 {
		rivals := c.Ladder.rivals(c.Class)
		return c.Person(rivals[len(rivals)-1])
	}
	return pick(c.office(), free[max(0, len(free)-lowest):])
}

// matchOffers makes the book's rolls for matches. Each is with whoever is nearest to the Reputation that is rolled.
func (c *Career) matchOffers(taken []Offer) (offers []Offer) {
	const tagTeamOdds = 6 // one match in so many
	office := c.office()
	count, told := office.Matches(c.Reputation, c.Status(), c.Machine(c.Now.Ride).Design.Tons, mostMatches)
	for range count {
		free := c.freeOpponents(slices.Concat(taken, offers))
		if len(free) == 0 {
			break
		}
		wanted := rules.OpponentReputation(c.Dice.Roll(2, "the opponent's Reputation").Total(), c.Reputation)
		gap := func(p *Person) rules.Reputation { return max(p.Reputation-wanted, wanted-p.Reputation) }
		slices.SortStableFunc(free, func(a, b *Person) int { return cmp.Compare(gap(a), gap(b)) })
		o := c.offer(Match, free[0])
		hasRoom := c.Class > classOne && len(free) > 2 && c.Reputation >= tagTeamReputation
		if hasRoom && office.lot(tagTeamOdds) == 0 && !game.TraitsOf(sheetNamed(o.Map)).Cramped {
			o.Billing = TagTeam
			o.Seconds = []Fighter{free[1].Fighter, free[2].Fighter}
		}
		offers = append(offers, o)
	}
	text := "The promoters come back with " + narrate.Count(len(offers), "match", "matches") + "."
	if len(offers) == 0 {
		text = "No promoter has a match for you."
	}
	c.writeWorked(text, "The roll for a match "+strings.Join(told, "; again ")+".")
	return offers
}
