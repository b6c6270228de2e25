package career

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
)

// You stands for the player in a list of names.
const You = ""

// Ladder is the rankings, and the race for the title.
type Ladder struct {
	// Ranks names those under the champions, from rank 2 down. Whoever is pushed past 20 waits at the end.
	Ranks []string `json:"ranks"`
	// Field is who is left in the year's tournament, while the player is among them.
	Field []string `json:"field,omitempty"`
	// Shot is the months left in which to beat the champions, and Beaten those of them who have been.
	Shot   int      `json:"shot,omitempty"`
	Beaten []string `json:"beaten,omitempty"`
	// Crowned is the number of the bout that won the title, or 0.
	Crowned int `json:"crowned,omitempty"`
}

// The shape of the title race.
const (
	lastRank       = 20
	tournamentSize = 8
	challengeReach = 2
)

func newLadder() (l Ladder) {
	for _, r := range world.Top20()[len(world.Champions()):] {
		l.Ranks = append(l.Ranks, r.Name)
	}
	return l
}

// Rival finds one of the Top 20 by name.
func Rival(name string) (world.Rival, bool) {
	i := slices.IndexFunc(world.Top20(), func(r world.Rival) bool { return r.Name == name })
	return world.Top20()[max(0, i)], i >= 0
}

// Rank is the player's, if it is in the Top 20.
func (c *Career) Rank() (rank int, ranked bool) {
	if c.Ladder.Crowned > 0 {
		return 1, true
	}
	rank = slices.Index(c.Ladder.Ranks, You) + 2
	return rank, rank >= 2 && rank <= lastRank
}

// rankAt is the rank of a place in Ladder.Ranks.
// The two champions share rank 1 until the player takes it, and then have a rank each.
func (c *Career) rankAt(place int) int {
	if c.Ladder.Crowned > 0 {
		return place + 2 + len(world.Champions())
	}
	return place + 2
}

// Ranked is a line of the rankings.
type Ranked struct {
	Rank int
	// Name is a rival's, or You.
	Name string
}

// Rankings lists the Top 20.
func (c *Career) Rankings() (list []Ranked) {
	crowned := c.Ladder.Crowned > 0
	if crowned {
		list = append(list, Ranked{Rank: 1, Name: You})
	}
	for _, sister := range world.Champions() {
		rank := 1
		if crowned {
			rank = len(list) + 1
		}
		list = append(list, Ranked{Rank: rank, Name: sister.Name})
	}
	for place, name := range c.Ladder.Ranks {
		if c.rankAt(place) <= lastRank {
			list = append(list, Ranked{Rank: c.rankAt(place), Name: name})
		}
	}
	return list
}

// Forfeit says what ending the month now would give up for good, or is empty.
func (c *Career) Forfeit() string {
	l := &c.Ladder
	place := slices.Index(c.Ladder.Ranks, You)
	couldFight := c.Hospital == 0 && !c.Dead && c.hasBoutLeft()
	seeded := c.monthsToTournament() == 0 && place >= 0 && place < tournamentSize
	switch {
	case !couldFight:
		return ""
	case l.Shot == 1:
		return "This is the last month of your shot at the title."
	case seeded && l.Shot == 0:
		return "The tournament is this month. You would forfeit your place, and the next is a year away."
	}
	return "You have not fought this month, and its offers will not come again."
}

// hasBoutLeft reports whether the month's bout, or a further round of its tournament, is still to be fought.
func (c *Career) hasBoutLeft() bool { return !c.Now.Fought || len(c.Now.Offers) > 0 }

// monthsToTournament is 0 in the month of the year's tournament, which is December.
func (c *Career) monthsToTournament() int { return (12 - c.Month%12) % 12 }

// Goal says what stands between the player and the title.
func (c *Career) Goal() string {
	rank, ranked := c.Rank()
	qualified := ranked && rank <= tournamentSize+1
	switch {
	case c.Dead:
		return "This career is over."
	case c.Ladder.Crowned > 0:
		return fmt.Sprintf("You are Champion of Solaris, crowned after %d bouts.", c.Ladder.Crowned)
	case c.Ladder.Shot > 0:
		timeLeft := narrate.Count(c.Ladder.Shot, "month", "months")
		return fmt.Sprintf("Beat each O'Bannon sister within %s. Beaten so far: %d of 2.", timeLeft, len(c.Ladder.Beaten))
	case qualified && c.monthsToTournament() == 0 && c.hasBoutLeft():
		return "The tournament is this month. Win its three rounds for a shot at the title."
	case qualified:
		return "Hold your rank, and win December's tournament for a shot at the title."
	case c.Reputation >= RankedReputation || ranked:
		return fmt.Sprintf("Challenge your way to rank %d or better, to enter December's tournament.", tournamentSize+1)
	case c.Reputation >= openClassReputation:
		return fmt.Sprintf("From Reputation %d you may challenge into the Top 20.", RankedReputation)
	}
	return fmt.Sprintf("Win bouts to raise your Reputation. At %d the five great arenas open to you.", openClassReputation)
}

func fighterOf(name string) Fighter {
	r, _ := Rival(name)
	f := Fighter{
		Name:       r.Name,
		Model:      r.Mech,
		Reputation: rules.Reputation(r.Reputation),
		Pilot:      rules.Pilot{Gunnery: r.Gunnery, Piloting: r.Piloting, Reflexes: r.Reflexes},
		Seat:       game.Seat{Level: game.Veteran, Style: r.Style, Concedes: true},
		Stable:     r.Stable,
	}
	if r.Rank <= 3 {
		f.Seat.Level = game.Champion
	}
	return f
}

// rankedOffers lists the month's bouts that bear on the title.
func (c *Career) rankedOffers(tons int) (offers []Offer) {
	l := &c.Ladder
	place := slices.Index(l.Ranks, You)
	switch {
	case l.Crowned > 0:
		challenger := pick(c.office(), world.Top20()[:6])
		return []Offer{c.offer(Challenge, fighterOf(challenger.Name), tons)}
	case l.Shot > 0:
		for _, sister := range world.Champions() {
			if !slices.Contains(l.Beaten, sister.Name) {
				offers = append(offers, c.offer(TitleBout, fighterOf(sister.Name), tons))
			}
		}
		return offers
	case c.monthsToTournament() == 0 && place >= 0 && place < tournamentSize:
		l.Field = slices.Clone(l.Ranks[:tournamentSize])
		return []Offer{c.nextRound(tons)}
	case place < 0 && c.Reputation < RankedReputation:
		return nil
	case place < 0:
		place = lastRank - 1
	}
	for _, name := range l.Ranks[max(0, place-challengeReach):place] {
		offers = append(offers, c.offer(Challenge, fighterOf(name), tons))
	}
	return offers
}

// nextRound is the player's bout in the tournament, where the best seed left meets the worst.
func (c *Career) nextRound(tons int) Offer {
	field := c.Ladder.Field
	opponent := field[len(field)-1-slices.Index(field, You)]
	return c.offer(TournamentRound, fighterOf(opponent), tons)
}

// rollRivalBout settles a bout between two rivals by dice, and returns the winner.
func (c *Career) rollRivalBout(a, b string) string {
	score := func(name string) int {
		r, _ := Rival(name)
		return c.Dice.Roll(2, "a rival's bout").Total() + r.Reputation/2
	}
	if score(a) >= score(b) {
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

// promote moves a name up to a place, and everyone between down one.
func (l *Ladder) promote(name string, place int) {
	l.Ranks = slices.Insert(without(l.Ranks, name), place, name)
}

// without returns a copy of a list that leaves out one name.
func without(list []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == name })
}

// updateRankings applies a bout to the rankings, and tells what changed.
func (c *Career) updateRankings(o *Offer, won bool, tons int) string {
	const shotMonths = 12
	l := &c.Ladder
	switch {
	case o.Billing == TournamentRound:
		l.Field = c.playRound(l.Field, won)
		if !won {
			return "You are out of the tournament."
		}
		if len(l.Field) > 1 {
			c.Now.Offers = []Offer{c.nextRound(tons)}
			return "You are through to the next round. The promoters' techs make good all damage."
		}
		l.promote(You, 0)
		l.Shot = shotMonths
		l.Beaten = nil
		return "You have won the tournament! You have until next December to beat each of the O'Bannon sisters."
	case !won || l.Crowned > 0:
		// The rankings stay as they are.
	case o.Billing == Challenge:
		l.promote(You, slices.Index(l.Ranks, o.Opponent.Name))
		rank, _ := c.Rank()
		return fmt.Sprintf("You are now ranked %d.", rank)
	case o.Billing == TitleBout:
		l.Beaten = append(l.Beaten, o.Opponent.Name)
		if len(l.Beaten) < len(world.Champions()) {
			return "One sister is beaten. The other is waiting."
		}
		l.Crowned = c.Bouts
		l.Shot = 0
		l.Ranks = without(l.Ranks, You)
		return "You are the Champion of Solaris VII!"
	}
	return ""
}

// runLadder is the month's fighting among the rivals, and in December the end of the tournament.
func (c *Career) runLadder() {
	const challenges = 2
	c.Ladder.Shot = max(0, c.Ladder.Shot-1)
	if c.monthsToTournament() == 0 {
		c.finishTournament()
	}
	for range challenges {
		c.runRivalChallenge()
	}
}

// finishTournament plays whatever rounds are left. The player forfeits any not yet fought.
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
	if winner := field[0]; winner != You {
		l.promote(winner, 0)
		c.write(winner + " wins the year's tournament, but not the title.")
	}
}

// runRivalChallenge has one rival challenge another a little above, and take that place on a win.
func (c *Career) runRivalChallenge() {
	l := &c.Ladder
	place := c.office().lot(len(l.Ranks) - challengeReach)
	holder := l.Ranks[place]
	challenger := l.Ranks[place+1+c.office().lot(challengeReach)]
	if holder == You || challenger == You || c.rollRivalBout(holder, challenger) != challenger {
		return
	}
	l.promote(challenger, place)
	if rank := c.rankAt(place); rank <= lastRank {
		c.writef("%s beats %s, and is ranked %d.", challenger, holder, rank)
	}
}
