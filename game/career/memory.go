package career

import (
	"fmt"
	"slices"

	"mechduel/game/world"
	"mechduel/rules"
)

// Memory is what a rival remembers of the player.
type Memory struct {
	// Won counts the player's wins against them, and LastMet is the month of their last bout.
	Won     int `json:"won,omitempty"`
	Lost    int `json:"lost,omitempty"`
	Drawn   int `json:"drawn,omitempty"`
	LastMet int `json:"last_met,omitempty"`
	// Spared and Savaged count the times that the player held fire, and did not, while they were helpless.
	Spared  int `json:"spared,omitempty"`
	Savaged int `json:"savaged,omitempty"`
	// Mourns names a stablemate whom the player killed.
	Mourns string `json:"mourns,omitempty"`
	// Grudge is their ill will. Goodwill is negative.
	Grudge int `json:"grudge,omitempty"`
}

// Met counts their bouts with the player.
func (m Memory) Met() int { return m.Won + m.Lost + m.Drawn }

// Record is the score between them, from the player's side.
func (m Memory) Record() string {
	switch {
	case m.Met() == 0:
		return "never met"
	case m.Won > m.Lost:
		return fmt.Sprintf("you lead %d–%d", m.Won, m.Lost)
	case m.Won < m.Lost:
		return fmt.Sprintf("you trail %d–%d", m.Won, m.Lost)
	}
	return fmt.Sprintf("level at %d–%d", m.Won, m.Lost)
}

// Feeling is how a rival stands toward the player.
type Feeling uint8

// The feelings.
const (
	Indifferent Feeling = iota
	Friendly
	Bitter
	Sworn
)

func (f Feeling) String() string { return [...]string{"", "friend", "grudge", "nemesis"}[f] }

// Summary says what the feeling does.
func (f Feeling) Summary() string {
	return [...]string{
		Indifferent: "",
		Friendly:    "A friend: now and then they tell you how an opponent fights, which helps your Initiative.",
		Bitter:      "Bears you a grudge: calls you out, and fights to the end.",
		Sworn:       "Your nemesis: calls you out, follows you from class to class, and keeps up with your skills.",
	}[f]
}

// FeelingOf is how a rival stands toward the player.
func (c *Career) FeelingOf(p *Person) Feeling {
	const friendlyAt, bitterAt = -2, 3
	switch {
	case p.Name == c.Nemesis:
		return Sworn
	case p.Memory.Grudge >= bitterAt:
		return Bitter
	case p.Memory.Grudge <= friendlyAt:
		return Friendly
	}
	return Indifferent
}

// drawRemark is what a rival tells the paper about the player.
func (c *Career) drawRemark(p *Person) string {
	remarks, m := world.ThePress().Remarks, p.Memory
	stock := remarks.Even
	switch {
	case m.Mourns != "" && m.Grudge > 0:
		stock = remarks.Bereaved
	case m.Savaged > 0 && m.Grudge > 0:
		stock = remarks.Savaged
	case p.Name == c.Nemesis && (m.Met() == 0 || c.office().lot(2) == 0):
		stock = remarks.Nemesis
	case m.Spared > 0 && m.Grudge < 0:
		stock = remarks.Spared
	case m.Met() == 0:
		stock = remarks.Stranger
	case m.Won > m.Lost:
		stock = remarks.Behind
	case m.Won < m.Lost:
		stock = remarks.Ahead
	}
	return pick(c.office(), stock)
}

// grudgeOffers has a bout with whoever in the class has waited longest to settle a score, if anybody has.
func (c *Career) grudgeOffers(taken []Offer) []Offer {
	const coolingMonths = 5
	var keenest *Person
	for _, p := range c.freeOpponents(taken) {
		rested := p.Memory.LastMet == 0 || c.Month-p.Memory.LastMet >= coolingMonths
		waitedLonger := keenest == nil || p.Memory.LastMet < keenest.Memory.LastMet
		if c.FeelingOf(p) >= Bitter && rested && waitedLonger {
			keenest = p
		}
	}
	if keenest == nil || c.Month == 1 {
		return nil
	}
	return []Offer{c.offer(GrudgeMatch, keenest)}
}

// remember is what a bout leaves an opponent with. It returns notes for the report.
func (c *Career) remember(p *Person, v *verdict) (notes []string) {
	const forMercy, forCruelty = -4, 3
	before := c.FeelingOf(p)
	m := &p.Memory
	m.LastMet = c.Month
	p.Experience += 2
	switch {
	case v.won():
		m.Won++
		m.Grudge++
		p.Losses++
	case v.showing.Outcome == rules.Drawn:
		m.Drawn++
	default:
		m.Lost++
		m.Grudge = min(m.Grudge, m.Grudge/3) // a win settles most of a score, but makes no friend
		p.Wins++
	}

	if v.conduct.attackedHelpless {
		m.Savaged++
		m.Grudge += forCruelty
	} else if v.conduct.sparedHelpless {
		m.Spared++
		m.Grudge += forMercy
	}
	notes = append(notes, c.woundRival(p, v.theirs.Pilot.Hits))
	if now := c.FeelingOf(p); now != before && !p.Gone() {
		notes = append(notes, p.Name+[...]string{
			Indifferent: " now thinks of you as just another opponent.",
			Friendly:    " now counts you a friend.",
			Bitter:      " now bears you a grudge.",
		}[now])
	}
	return notes
}

// woundRival lays an opponent up. A killing blow kills one time in three, and their stable remembers it.
func (c *Career) woundRival(p *Person, hits int) string {
	const forMaiming, forKilling = 3, 4
	if hits < rules.PilotDead {
		p.Hurt = max(0, hits-1)
		return ""
	}
	if !c.canLeave(p) || c.office().lot(3) > 0 {
		stay := 2 + c.office().lot(3)
		p.Hurt = stay + 1 // the count includes the rest of this month
		p.Memory.Grudge += forMaiming
		return fmt.Sprintf("%s is brought back from the dead, and will be in hospital for %s.", p.Name, months(stay))
	}
	p.Killed = true
	c.unlist(p)
	c.Best.Kills++
	note := p.Name + " is dead."
	mourner := slices.IndexFunc(c.Cast, func(other *Person) bool {
		return !other.Gone() && other.Stable != "" && other.Stable == p.Stable && other.Class >= p.Class
	})
	if mourner >= 0 {
		m := &c.Cast[mourner].Memory
		m.Mourns = p.Name
		m.Grudge += forKilling
		note += " " + c.Cast[mourner].Name + ", of the same stable, will not forget it."
	}
	return note
}

// hearFromFriend now and then has one pass on what they know.
func (c *Career) hearFromFriend() {
	const odds = 5 // one month in so many
	friends := slices.DeleteFunc(slices.Clone(c.Cast), func(p *Person) bool {
		return p.Killed || c.FeelingOf(p) != Friendly
	})
	if len(friends) == 0 || c.Hospital > 0 || c.office().lot(odds) > 0 {
		return
	}
	friend := pick(c.office(), friends)
	c.Favors.Edge++
	text := friend.Name + " goes through the recordings with you. Initiative +1 in your next bout."
	c.headlineOn(friend.Name, inBrief, Surname(friend.Name)+" seen in "+c.surname()+"'s corner", text)
}
