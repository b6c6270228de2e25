package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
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

// monthsToTournament is 0 in the month of the year's tournament, which is December.
func (c *Career) monthsToTournament() int {
	return (monthsInYear - c.Month%monthsInYear) % monthsInYear
}

// isSeeded reports whether the player stands high enough for the tournament.
func (c *Career) isSeeded() bool {
	return within(slices.Index(c.Ladder.Ranks, You), 0, tournamentSize-1)
}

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

// unbeaten lists the champions whom the player has still to beat.
func (l *Ladder) unbeaten() []string {
	return slices.DeleteFunc(slices.Clone(l.Holders), func(name string) bool { return slices.Contains(l.Beaten, name) })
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

// slip moves the player down a place, if they have one.
func (c *Career) slip() {
	if place := c.place(); place >= 0 {
		moveTo(c.Ladder.table(c.Class), You, place+1)
	}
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
		c.slip()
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
