// Package league is a club's competition: its members, fixtures, results and standings.
//
// A League is a plain value. A Change is either refused with a reason, or gives a new League and leaves the old as it
// was. Standings are never stored, but worked out from the results, so a correction reaches everything.
package league

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// The limits on a league.
const (
	MaxMembers = 64
	// MaxRoundRobin is lower, since everybody meets everybody.
	MaxRoundRobin  = 32
	MaxSwissRounds = 12
	// MaxName is in letters, for a league and for a member.
	MaxName       = 40
	MaxReputation = 30
)

// Format is how fixtures are drawn.
type Format uint8

// The formats.
const (
	RoundRobin Format = iota
	Swiss
	Knockout
)

var formatNames = names.Of[Format]{"round robin", "Swiss", "knockout"}

func (f Format) String() string { return formatNames.Name(f) }

// Terms is what the organiser decides.
type Terms struct {
	Name   string
	Format Format
	// Twice has a round robin played again, with the sides exchanged.
	Twice bool
	// SwissRounds is 0 for as many as a knockout would take.
	SwissRounds int
	// Match has the arena, optional rules and limits of every fixture, and no entrants.
	Match game.Setup
}

// League is a competition at one moment.
type League struct {
	Terms
	// Members is in the order of their seeds.
	Members []Member
	// Fixtures is in the order of their rounds. It is empty until the league has begun.
	Fixtures []Fixture
	// lastMember is the highest number ever given, so that a newcomer never inherits another's link.
	lastMember MemberID
}

// UsualTerms is a round robin in Steiner Stadium, by the book.
func UsualTerms(name string) Terms {
	return Terms{Name: name, Match: game.Setup{Sheet: maps.BuiltIn("steiner"), TimeLimit: game.DefaultTimeLimit}}
}

// New is a league with no members yet.
func New(terms Terms) (League, error) { return League{}.Apply(SetTerms{terms}, nil) }

// Begun reports whether the fixtures have been drawn.
func (l League) Begun() bool { return len(l.Fixtures) > 0 }

// Over reports whether every fixture is decided, and no round is left to draw.
func (l League) Over() bool { return l.Begun() && !slices.ContainsFunc(l.Fixtures, Fixture.undecided) }

// Rounds is how many the league has in all, or would have if it began now.
func (l League) Rounds() int {
	members := len(l.Members)
	if members < 2 {
		return 0
	}
	allPlayAll := members - 1 + members%2
	halvings := bits.Len(uint(members - 1))
	switch {
	case l.Over():
		return l.RoundsDrawn()
	case l.Format == RoundRobin && l.Twice:
		return 2 * allPlayAll
	case l.Format == RoundRobin:
		return allPlayAll
	case l.Format == Swiss && l.SwissRounds > 0:
		return min(l.SwissRounds, allPlayAll)
	}
	return halvings
}

// RoundsDrawn is how many rounds have fixtures. Only a Swiss league draws them one at a time.
func (l League) RoundsDrawn() int {
	if !l.Begun() {
		return 0
	}
	return l.Fixtures[len(l.Fixtures)-1].Round
}

// CurrentRound is the first with something undecided, or else the last.
func (l League) CurrentRound() int {
	if first := slices.IndexFunc(l.Fixtures, Fixture.undecided); first >= 0 {
		return l.Fixtures[first].Round
	}
	return l.RoundsDrawn()
}

// RoundName is "Round 3" or, toward the end of a knockout, "Semi-finals".
func (l League) RoundName(round int) string {
	lastRounds := []string{"Final", "Semi-finals", "Quarter-finals"}
	if left := l.RoundsDrawn() - round; l.Format == Knockout && left >= 0 && left < len(lastRounds) {
		return lastRounds[left]
	}
	return fmt.Sprint("Round ", round)
}

// Progress says how far the league has got.
func (l League) Progress() string {
	switch {
	case !l.Begun():
		return "Not yet begun"
	case l.Over():
		return "Won by " + l.Table().Standings[0].Name
	case l.Format == Knockout:
		return l.RoundName(l.CurrentRound())
	}
	return fmt.Sprintf("Round %d of %d", l.CurrentRound(), l.Rounds())
}

// Describe is the format, the number of members and the arena, in a line.
func (l League) Describe() string {
	format := narrate.Capital(l.Format.String())
	if l.Format == RoundRobin && l.Twice {
		format = "Double round robin"
	}
	return format + " · " + narrate.Count(len(l.Members), "member", "members") + " · " + l.Match.Venue()
}

// DescribeLimits says what each design must meet.
func (t Terms) DescribeLimits() string {
	limits := t.Match.Limits
	var parts []string
	add := func(applies bool, words string) {
		if applies {
			parts = append(parts, words)
		}
	}
	add(limits.Legal, "legal")
	add(limits.Era == game.Era3050, "not Clan")
	add(limits.Era == game.Era3025, "of 3025")
	add(limits.Tons > 0, fmt.Sprintf("up to %d tons", limits.Tons))
	add(limits.BV > 0, fmt.Sprintf("Battle Value up to %d", limits.BV))
	add(limits.Rating > 0, fmt.Sprintf("duel rating up to %d", limits.Rating))
	if len(parts) == 0 {
		return "Any design may be entered."
	}
	return "Designs: " + strings.Join(parts, ", ") + "."
}

// DescribeRules names the optional rules in use.
func (t Terms) DescribeRules() string {
	var titles []string
	for _, option := range game.Options() {
		if slices.Contains(t.Match.Options, option.Name) && option.AppliesTo(t.Match.Sheet) {
			titles = append(titles, option.Title)
		}
	}
	if len(titles) == 0 {
		return "By the book, with no optional rules."
	}
	return "Optional rules: " + strings.Join(titles, ", ") + "."
}

// mostMembers is the limit for the format.
func (t Terms) mostMembers() int {
	if t.Format == RoundRobin {
		return MaxRoundRobin
	}
	return MaxMembers
}

var errSwissRounds = refusef("a Swiss league has at most %d rounds", MaxSwissRounds)

// Validate says what is wrong with the terms, whoever the members may be.
func (t Terms) Validate() error {
	limits := t.Match.Limits
	switch {
	case t.Format > Knockout:
		return rules.Refusal("the formats are round robin, Swiss and knockout")
	case t.SwissRounds < 0 || t.SwissRounds > MaxSwissRounds:
		return errSwissRounds
	case min(limits.Tons, limits.BV, limits.Rating) < 0:
		return rules.Refusal("a limit cannot be below 0")
	}
	if err := validName("the league", t.Name); err != nil {
		return err
	}
	return validMatch(t.Match)
}

func refusef(wording string, values ...any) error {
	return rules.Refusal(fmt.Sprintf(wording, values...))
}
