package league

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// MemberID is a member's number, which stays when the seeds change.
type MemberID int

// Nobody stands for the other half of a bye, and for a place in a bracket that is yet to be won.
const Nobody MemberID = 0

// Member is a MechWarrior and their 'Mech.
type Member struct {
	ID     MemberID
	Name   string
	Design *rules.Design
	Paint  livery.Livery
	Pilot  rules.Pilot
	// Level is Human for a person.
	Level game.Level
	// Reputation is what they come with. Their Standing has what it has become.
	Reputation rules.Reputation
	Withdrawn  bool
}

// memberPaints tell the members apart at a glance, until they choose their own.
var memberPaints = []livery.Livery{
	{Main: 0xe8552d, Trim: 0xe6e2d8, Pattern: livery.Plain},
	{Main: 0x2f8fe8, Trim: 0xe6e2d8, Pattern: livery.Boots},
	{Main: 0xe3bd2e, Trim: 0x2a2d35, Pattern: livery.Bands},
	{Main: 0x45b35a, Trim: 0x2a2d35, Pattern: livery.Splinter},
	{Main: 0xa070e8, Trim: 0xe6e2d8, Pattern: livery.Halves},
	{Main: 0xe6e2d8, Trim: 0xa82020, Pattern: livery.Bands},
	{Main: 0x27bdb5, Trim: 0x24407e, Pattern: livery.Boots},
	{Main: 0xf07ab8, Trim: 0x2a2d35, Pattern: livery.Plain},
	{Main: 0xc9b384, Trim: 0x7a5634, Pattern: livery.Splinter},
	{Main: 0xa82020, Trim: 0xe3bd2e, Pattern: livery.Halves},
	{Main: 0x8cc4f0, Trim: 0x24407e, Pattern: livery.Bands},
	{Main: 0xf08a24, Trim: 0x2a2d35, Pattern: livery.Boots},
}

// Recruit is the next member to join, with no name yet: a regular MechWarrior, as a career would begin one.
func (l League) Recruit(design *rules.Design) Member {
	return Member{
		Design:     design,
		Paint:      memberPaints[int(l.lastMember)%len(memberPaints)],
		Pilot:      rules.DefaultPilot(),
		Reputation: newcomersReputation(),
	}
}

func newcomersReputation() rules.Reputation { return career.Newcomer("").InitialReputation() }

// Member finds one by number.
func (l League) Member(id MemberID) (m Member, found bool) {
	seed := l.seedOf(id)
	if seed < 0 {
		return Member{}, false
	}
	return l.Members[seed], true
}

// seedOf is a member's place in the list, from 0, or -1.
func (l League) seedOf(id MemberID) int {
	return slices.IndexFunc(l.Members, func(m Member) bool { return m.ID == id })
}

// Livery is the paint that the member is shown in outside the arena.
func (m Member) Livery() livery.Livery { return cmp.Or(m.Paint, m.Design.Paint).OrSide(int(Red)) }

// Entrant is the member as they come into the arena, undamaged.
func (m Member) Entrant(team game.Team) game.Entrant {
	mech := rules.NewMech(m.Design, m.Pilot)
	mech.Paint = cmp.Or(m.Paint, m.Design.Paint)
	return game.Entrant{Name: m.Name, Player: m.Name, Team: team, Mech: mech, Computer: game.Seat{Level: m.Level}}
}

// validMember checks a member, and that no other has their name. It does not look at the design limits.
func (l League) validMember(m Member) error {
	if err := validName("a member", m.Name); err != nil {
		return err
	}
	namesake := func(other Member) bool { return other.ID != m.ID && strings.EqualFold(other.Name, m.Name) }
	switch {
	case slices.ContainsFunc(l.Members, namesake):
		return refusef("there is already a member called %s", m.Name)
	case m.Design == nil:
		return refusef("%s has no 'Mech", m.Name)
	case len(m.Design.Name()) > longestText || leavesBracketOpen(m.Design.Name()):
		return refusef("the name of %s's 'Mech is too long, or leaves a bracket open", m.Name)
	case m.Level >= game.LevelCount:
		return refusef("%s is played at a level that this version does not have", m.Name)
	case m.Reputation < 0 || m.Reputation > MaxReputation:
		return refusef("a member begins with a Reputation from 0 to %d", MaxReputation)
	}
	entrant := m.Entrant(Red)
	return entrant.Validate()
}

// leavesBracketOpen matters for a name that every result repeats, since a file may have only so many open at once.
func leavesBracketOpen(name string) bool {
	open := 0
	for _, letter := range name {
		switch letter {
		case '[', '{':
			open++
		case ']', '}':
			open = max(0, open-1)
		}
	}
	return open > 0
}

// CheckLimits names the first member, of those still in, whose 'Mech the limits bar.
func (l League) CheckLimits() error {
	for _, m := range l.Members {
		if m.Withdrawn {
			continue
		}
		if err := roster.Admit(l.Match.Limits, m.Design); err != nil {
			return refusef("%s needs another 'Mech: %s", m.Name, err)
		}
	}
	return nil
}

// tidyName has single spaces, and none at its ends.
func tidyName(name string) string { return strings.Join(strings.Fields(name), " ") }

func validName(whose, name string) error {
	unprintable := func(letter rune) bool { return !unicode.IsPrint(letter) }
	switch {
	case name == "":
		return refusef("%s needs a name", whose)
	case utf8.RuneCountInString(name) > MaxName:
		return refusef("a name has at most %d letters", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unprintable):
		return rules.Refusal("a name may have only letters, digits, signs and spaces")
	}
	return nil
}

// trialDesign stands in for the members' when a match is checked.
var trialDesign = sync.OnceValue(func() *rules.Design { return roster.Open(nil).Find("BJ-2") })

// validMatch checks that two 'Mechs could fight under a match's arena and rules.
func validMatch(match game.Setup) error {
	if _, err := game.ExpandOptions(match.Options); err != nil {
		return err
	}
	match.Entrants = game.OneOnOne(match.Sheet, trialDesign(), trialDesign()).Entrants
	return match.Validate()
}
