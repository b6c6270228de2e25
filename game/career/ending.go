package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Ending is how a career ended.
type Ending uint8

// The endings. Titled is retiring as champion.
const (
	NotEnded Ending = iota
	Ruined
	Retired
	Titled
	Killed
	AgedOut
)

var endingNames = names.Of[Ending]{"", "ruin", "retirement", "title", "death", "age"}

func (e Ending) String() string { return endingNames.Name(e) }

// MarshalText writes the ending's word.
func (e Ending) MarshalText() ([]byte, error) { return endingNames.Text(e) }

// UnmarshalText reads the ending's word.
func (e *Ending) UnmarshalText(text []byte) error { return endingNames.Parse(e, text) }

// Phrase says what became of the MechWarrior.
func (e Ending) Phrase() string {
	return [...]string{
		NotEnded: "still fighting",
		Ruined:   "ruined",
		Retired:  "retired",
		Titled:   "retired as champion",
		Killed:   "died in the arena",

		AgedOut: "fought to the age limit",
	}[e]
}

// Bests is what a career is remembered for.
type Bests struct {
	// Rank is 0 for one who was never in the Top 20.
	Rank        int              `json:"rank,omitempty"`
	Reputation  rules.Reputation `json:"reputation"`
	Earnings    rules.CBills     `json:"earnings"`
	Belts       int              `json:"belts,omitempty"`
	Tournaments int              `json:"tournaments,omitempty"`
	Defences    int              `json:"defences,omitempty"`
	Kills       int              `json:"kills,omitempty"`
}

func (c *Career) keepBests() {
	c.Best.Reputation = max(c.Best.Reputation, c.Reputation)
	if rank, ranked := c.Rank(); ranked {
		c.Best.Rank = min(rank, cmp.Or(c.Best.Rank, rank))
	}
}

// Fame is the career's score in the hall of fame, with what it is for.
func (c *Career) Fame() rules.Modifiers {
	const forABelt, forEachRank, forATournament, forTheTitle, forADefence = 10, 3, 25, 100, 15
	fame := rules.Modifiers(nil).With("wins", c.Wins).With("belts", forABelt*c.Best.Belts)
	if c.Best.Rank > 0 {
		fame = fame.With(fmt.Sprint("reaching rank ", c.Best.Rank), forEachRank*(lastRank+1-c.Best.Rank))
	}
	fame = fame.With("tournaments", forATournament*c.Best.Tournaments).
		With("the title", forTheTitle*min(1, c.Ladder.Crowned)).
		With("defences of it", forADefence*c.Best.Defences)
	if c.Outfit != nil {
		fame = fame.With("your stable's wins", c.Outfit.Wins)
	}
	quarters := map[Difficulty]int{Easy: -1, Hard: 1}[c.Difficulty]
	return fame.With("difficulty: "+c.Difficulty.String(), fame.Total()*quarters/4)
}

// Over reports whether the career has ended.
func (c *Career) Over() bool { return c.Dead || c.Ended != NotEnded }

// CanRetire says why the MechWarrior cannot retire just now, if they cannot.
func (c *Career) CanRetire() error {
	if c.Debt > c.CBills && !c.Over() {
		return rules.Refusal(Lender + " lets nobody leave who cannot pay her")
	}
	return c.checkIdle()
}

// Retire pays any debt, takes back any bet, and ends the career for good.
func (c *Career) Retire() error {
	if err := c.CanRetire(); err != nil {
		return err
	}
	for i := range c.Now.Card {
		c.CBills += c.Now.Card[i].Stake
	}
	c.CBills -= c.Debt
	c.Debt = 0
	c.end(Retired)
	return nil
}

func (c *Career) end(how Ending) {
	if c.IsChampion() && (how == Retired || how == AgedOut) {
		how = Titled
	}
	c.Ended = how
	c.Now.Offers = nil
	c.Now.Suitor = nil
	c.Now.Card = nil
	c.Plots.Scene = ""
	headline := [...]string{
		Ruined:  "%s ruined",
		Retired: "%s walks away",
		Titled:  "%s goes out on top",
		Killed:  "%s is dead",

		AgedOut: "Time is called on %s",
	}[how]
	c.headline(banner, fmt.Sprintf(headline, c.surname()), c.Epilogue()[0])
}

// Epilogue tells, in paragraphs, how a career that is over ended and what it left behind.
func (c *Career) Epilogue() []string {
	return slices.DeleteFunc([]string{c.lastDay(), c.summary(), c.lastWordOfNemesis(), c.lastWordOfCast()},
		func(paragraph string) bool { return paragraph == "" })
}

func (c *Career) lastDay() string {
	name := c.Warrior.Name
	switch c.Ended {
	case Ruined:
		return fmt.Sprintf("%s is owed %s, and stops waiting. By noon the hangar has a new lock. "+
			"%s leaves Solaris in the hold of an ore freighter, working the passage.", Lender, c.Debt, name)
	case Titled:
		return name + " lays the champion's belt on the sand and walks out under the lights. " +
			"A table is kept in Valhalla from that night on, and nobody else is seated at it."
	case Killed:
		return fmt.Sprintf("%s dies in the cockpit, at %d. The floodlights are dimmed for one minute, "+
			"and the next bout starts on time.", name, c.Age())

	case AgedOut:
		return fmt.Sprintf("On turning %d, %s hands in a licence worn soft at the corners. %s", lastAge, name, c.afterlife())
	default:
		return fmt.Sprintf("At %d, %s climbs down from the cockpit for the last time. %s", c.Age(), name, c.afterlife())
	}
}

// afterlife is what the money runs to.
func (c *Career) afterlife() string {
	worth := c.CBills - c.Debt
	for i := range c.Hangar {
		worth += c.Resale(&c.Hangar[i])
	}
	switch {
	case c.Outfit != nil:
		return "There is still " + c.Outfit.Name + " to run, and somebody young to shout at."
	case worth >= 2_000_000:
		return "The winnings buy an island, where nothing is taller than a tree."
	case worth >= 200_000:
		return "The winnings buy a bar near the arenas, with one good story behind it."
	case worth >= 0:
		return "There is work to be had driving a loader at the spaceport, and it is steady."
	}
	return Lender + " finds them work, and keeps the wages."
}

func (c *Career) summary() string {
	text := fmt.Sprintf("In %s on Solaris: %d won of %s, and %s C-bills in purses.",
		months(c.Month), c.Wins, narrate.Count(c.Bouts, "bout", "bouts"), c.Best.Earnings)
	switch {
	case c.Ladder.Crowned > 0 && c.Best.Defences == 0:
		return fmt.Sprintf("%s The title came at bout %d.", text, c.Ladder.Crowned)
	case c.Ladder.Crowned > 0:
		defences := narrate.Count(c.Best.Defences, "defence", "defences")
		return fmt.Sprintf("%s The title came at bout %d, and saw %s.", text, c.Ladder.Crowned, defences)
	case c.Best.Rank > 0:
		return fmt.Sprintf("%s The high point was rank %d.", text, c.Best.Rank)
	}
	return fmt.Sprintf("%s The road ended in %s.", text, c.Class)
}

func (c *Career) lastWordOfNemesis() string {
	m := c.Person(c.Nemesis).Memory
	switch {
	case m.Met() == 0:
		return c.Nemesis + " never got that fight, and tells everybody why."
	case m.Won > m.Lost:
		return fmt.Sprintf("%s lost the feud %d–%d, and is unreachable for comment.", c.Nemesis, m.Lost, m.Won)
	case m.Won < m.Lost:
		return fmt.Sprintf("%s won the feud %d–%d, and is surprised to find the arenas dull now.", c.Nemesis, m.Lost, m.Won)
	}
	return fmt.Sprintf("The feud with %s stands at %d–%d for ever, which suits neither.", c.Nemesis, m.Won, m.Lost)
}

func (c *Career) lastWordOfCast() string {
	var sentences []string
	if i := slices.IndexFunc(c.Cast, func(p *Person) bool { return p.Memory.Spared > 0 && !p.Killed }); i >= 0 {
		sentences = append(sentences, c.Cast[i].Name+", once spared, sends a bottle every year.")
	}
	if i := slices.IndexFunc(c.Cast, func(p *Person) bool { return p.Killed }); i >= 0 {
		dead := narrate.Count(c.Best.Kills, "opponent", "opponents")
		sentences = append(sentences, fmt.Sprintf("%s never came home, %s among them.", dead, c.Cast[i].Name))
	}
	return strings.Join(sentences, " ")
}
