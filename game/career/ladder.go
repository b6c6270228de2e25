package career

import (
	"slices"

	"mechduel/game/world"
	"mechduel/rules"
)

// You stands for the player in a list of names.
const You = ""

// Ladder is the standings of every class, and the race for the title.
type Ladder struct {
	// Classes has the table of each class under the Open, from the holder of its belt down.
	Classes [rules.OpenClass - classOne][]string `json:"classes"`
	// Holders names the champion, or the two sisters while they share the title.
	Holders []string `json:"holders"`
	// Ranks names those under the champions, from rank 2 down. Whoever is pushed past 20 waits at the end.
	Ranks []string `json:"ranks"`
	// Field is who is left in the year's tournament, while the player is among them.
	Field []string `json:"field,omitempty"`
	// Shot is the months left in which to beat the champions, Beaten those of them who have been,
	// and Defeats the title bouts lost in trying.
	Shot    int      `json:"shot,omitempty"`
	Beaten  []string `json:"beaten,omitempty"`
	Defeats int      `json:"defeats,omitempty"`
	// Crowned is the number of the bout that first won the title, or 0.
	Crowned int `json:"crowned,omitempty"`
	// Challenger has called the player out this month, and takes their place unless they fight.
	Challenger string `json:"challenger,omitempty"`
	// Idle is the months since the player last fought for their place, and Reign those for which they have held a belt.
	Idle  int `json:"idle,omitempty"`
	Reign int `json:"reign,omitempty"`
}

// The shape of the title race.
const (
	lastRank       = 20
	tournamentSize = 8
	challengeReach = 2
	// mostDefeats ends a shot at the title.
	mostDefeats = 3
	// idleMonths is how long a place lasts without being fought for. A title lasts a month longer.
	idleMonths = 3
)

func firstRanks() (ranks []string) {
	for _, r := range world.Top20()[len(world.Champions()):] {
		ranks = append(ranks, r.Name)
	}
	return ranks
}

// Rival finds one of the book's Top 20 by name, as they were when the career began.
func Rival(name string) (world.Rival, bool) {
	i := slices.IndexFunc(world.Top20(), func(r world.Rival) bool { return r.Name == name })
	return world.Top20()[max(0, i)], i >= 0
}

// IsChampion reports whether the player holds the title.
func (c *Career) IsChampion() bool { return slices.Contains(c.Ladder.Holders, You) }

// Rank is the player's, if it is in the Top 20.
func (c *Career) Rank() (rank int, ranked bool) { return c.RankOf(You) }

// RankOf is anybody's, if it is in the Top 20.
func (c *Career) RankOf(name string) (rank int, ranked bool) {
	if slices.Contains(c.Ladder.Holders, name) {
		return 1, true
	}
	place := slices.Index(c.Ladder.Ranks, name)
	if place < 0 {
		return 0, false
	}
	return place + 2, place+2 <= lastRank
}

// Ranked is a line of the rankings.
type Ranked struct {
	Rank int
	// Name is a rival's, or You.
	Name string
}

// Rankings lists the Top 20.
func (c *Career) Rankings() []Ranked {
	return slices.DeleteFunc(c.Standings(rules.OpenClass), func(r Ranked) bool { return r.Rank > lastRank })
}

// Standings lists a class, best first.
func (c *Career) Standings(class rules.ArenaClass) (list []Ranked) {
	first := 1
	if class == rules.OpenClass {
		for _, name := range c.Ladder.Holders {
			list = append(list, Ranked{Rank: 1, Name: name})
		}
		first++
	}
	for place, name := range *c.Ladder.table(class) {
		list = append(list, Ranked{Rank: first + place, Name: name})
	}
	return list
}

// rankedOffers lists the month's bouts that bear on a belt, a rank or the title.
func (c *Career) rankedOffers() []Offer {
	l := &c.Ladder
	place := c.place()
	switch {
	case c.Class < rules.OpenClass:
		return c.beltOffers()
	case c.IsChampion():
		fit := c.fitAmong(l.Ranks)
		return c.offersAgainst(TitleDefence, fit[:min(challengeReach, len(fit))])
	case l.Shot > 0:
		return c.offersAgainst(TitleBout, c.fitAmong(l.unbeaten()))
	case c.monthsToTournament() == 0 && c.isSeeded():
		l.Field = slices.Clone(l.Ranks[:tournamentSize])
		return []Offer{c.nextRound()}
	case l.Challenger != "":
		return c.offersAgainst(Defence, []string{l.Challenger})
	case place < 0 && c.Reputation < RankedReputation:
		return nil
	case place < 0:
		place = lastRank - 1
	}
	place = min(place, len(l.Ranks))
	above := c.fitAmong(l.Ranks[max(0, place-challengeReach):place])
	if len(above) == 0 && c.place() >= 0 {
		below := c.fitAmong(l.Ranks[place:])
		return c.offersAgainst(Defence, below[:min(1, len(below))])
	}
	return c.offersAgainst(Challenge, above)
}

// fitAmong lists the rivals among some names who can fight.
func (c *Career) fitAmong(list []string) []string {
	return slices.DeleteFunc(without(list, You), func(name string) bool { return c.Person(name).Hurt > 0 })
}

func (c *Career) offersAgainst(billing Billing, opponents []string) (offers []Offer) {
	for _, name := range opponents {
		offers = append(offers, c.offer(billing, c.Person(name)))
	}
	return offers
}

// without returns a copy of a list that leaves out one name.
func without(list []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == name })
}

// updateRankings applies a bout to the standings, and tells what changed.
func (c *Career) updateRankings(o *Offer, outcome rules.Outcome) string {
	l := &c.Ladder
	won, lost := outcome < rules.Drawn, outcome > rules.Drawn
	if c.Class < rules.OpenClass {
		l.Idle = -1 // the end of this month makes it 0
		return c.updateClass(o, outcome)
	}
	if !o.Billing.IsRanked() {
		return ""
	}
	l.Idle = -1
	l.Challenger = ""
	before, _ := c.Rank()
	switch {
	case o.Billing == TournamentRound:
		return c.finishRound(won)
	case o.Billing == TitleBout:
		return c.finishTitleBout(o.Opponent.Name, won)
	case o.Billing == TitleDefence:
		return c.finishTitleDefence(o.Opponent.Name, lost)
	case o.Billing == Challenge && won:
		moveTo(&l.Ranks, You, slices.Index(l.Ranks, o.Opponent.Name))
	case o.Billing == Defence && lost:
		moveTo(&l.Ranks, o.Opponent.Name, c.place())
	}
	if after, _ := c.Rank(); after == before {
		return ""
	}
	return "You are now " + c.Position(You) + "."
}
