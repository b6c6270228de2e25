package career

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/force"
	"mechduel/game/world"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Entry is a line of the journal.
type Entry struct {
	Month int    `json:"month"`
	Text  string `json:"text"`
	// Working is the dice or the sums behind it.
	Working string `json:"working,omitempty"`
	// Headline is set for what makes the paper, and Prominence says how high on the page.
	Headline   string     `json:"headline,omitempty"`
	Prominence Prominence `json:"prominence,omitempty"`
	// Who names the rival that it is about. If Bout is set, the player fought them.
	Who  string `json:"who,omitempty"`
	Bout bool   `json:"bout,omitempty"`
}

// Prominence is how much the paper makes of a story.
type Prominence int

const (
	inBrief Prominence = iota
	inside
	frontPage
	banner
)

// write adds a line to the journal, under the current month.
func (c *Career) write(text string) { c.record(Entry{Text: text}) }

func (c *Career) writef(format string, args ...any) { c.write(fmt.Sprintf(format, args...)) }

func (c *Career) writeWorked(text, working string) { c.record(Entry{Text: text, Working: working}) }

// headline adds a story about the player.
func (c *Career) headline(p Prominence, headline, text string) {
	c.record(Entry{Headline: headline, Prominence: p, Text: text})
}

// headlineOn adds a story about a rival.
func (c *Career) headlineOn(who string, p Prominence, headline, text string) {
	c.record(Entry{Headline: headline, Prominence: p, Text: text, Who: who})
}

func (c *Career) record(e Entry) {
	e.Month = c.Month
	c.Journal = append(c.Journal, e)
}

func itemized(bill force.Bill) string {
	var lines []string
	for _, line := range bill {
		lines = append(lines, line.What+": "+line.Price.String())
	}
	return strings.Join(lines, "\n")
}

// Surname is what a headline calls somebody. The sisters need their first names.
func Surname(name string) string {
	words := strings.Fields(name)
	if len(words) == 0 || isSister(name) {
		return name
	}
	last := words[len(words)-1]
	if len(words) > 1 && slices.Contains([]string{"Jr", "Sr", "II", "III"}, strings.TrimSuffix(last, ".")) {
		last = words[len(words)-2]
	}
	return strings.TrimSuffix(last, ",")
}

func (c *Career) surname() string { return Surname(c.Warrior.Name) }

// upsetChance is the percentage at or under which the paper calls a win a shock.
const upsetChance = 35

// headlineFrom fills in one of the paper's stock headlines.
func (c *Career) headlineFrom(stock []string, winner, loser, venue string) string {
	blanks := strings.NewReplacer("{winner}", Surname(winner), "{loser}", Surname(loser), "{venue}", venue)
	// In turn, so that no two stories that follow each other have the same one.
	return blanks.Replace(stock[len(c.Journal)%len(stock)])
}

func (c *Career) announceArrival() {
	const wording = "%s steps off the DropShip with %s C-bills and a worn %s."
	text := fmt.Sprintf(wording, c.Warrior.Name, c.CBills, c.Hangar[0].Mech.Design.Name())
	c.headline(banner, "Another hopeful: "+c.surname()+" joins "+c.Class.String(), text)
	c.announceNemesis()
}

func (c *Career) announceNemesis() {
	remark := pick(c.office(), world.ThePress().Remarks.Nemesis)
	text := fmt.Sprintf("%s has taken against you, and tells the paper: “%s”", c.Nemesis, remark)
	c.headlineOn(c.Nemesis, frontPage, Surname(c.Nemesis)+" picks a fight", text)
}

// FrontPage is the month's stories, the greatest first. Until this month's bout is fought, last month's is among them.
func (c *Career) FrontPage() (stories []Entry) {
	hasBout := false
	for i, e := range slices.Backward(c.Journal) {
		if e.Month < c.Month-1 {
			break
		}
		fresh := i >= c.Now.NewsFrom || e.Bout && !hasBout
		hasBout = hasBout || e.Bout
		if e.Headline != "" && fresh {
			stories = append(stories, e)
		}
	}
	slices.SortStableFunc(stories, func(a, b Entry) int { return cmp.Compare(b.Prominence, a.Prominence) })
	return stories
}

// Photo is how the player's last bout ended.
type Photo struct {
	Month int    `json:"month"`
	Venue string `json:"venue"`
	// Sides has the player, and then the opponent.
	Sides [2]Pictured `json:"sides"`
}

// Pictured is a 'Mech in a photo.
type Pictured struct {
	Machine
	Name   string        `json:"name"`
	Paint  livery.Livery `json:"paint,omitzero"`
	Beaten bool          `json:"beaten,omitempty"`
}

func pictured(name string, fielded *rules.Mech, kept *rules.Design, beaten bool) Pictured {
	m := newMachine(kept)
	whole := m.Mech.Clone()
	m.keepDamage(&whole, fielded)
	return Pictured{Machine: m, Name: name, Paint: fielded.Paint, Beaten: beaten}
}
