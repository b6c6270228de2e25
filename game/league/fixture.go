package league

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/maps/names"
	"mechduel/rules"
)

// The two sides of a fixture, which are also their teams and units in its duel.
const (
	Red game.Team = iota
	Blue
)

// Sides lists them, for a loop.
var Sides = [2]game.Team{Red, Blue}

// Other is the opposite side.
func Other(side game.Team) game.Team { return Red + Blue - side }

// FixtureID is a fixture's index in the league's list.
type FixtureID int

// Fixture is a meeting of two members, or a bye.
type Fixture struct {
	// Round counts from 1.
	Round int
	// Members is by side.
	Members [2]MemberID
	// Bye is set if Red has no opponent in this round.
	Bye    bool
	Duel   Duel
	Result *Result
	// Redrawn counts a knockout fixture's duels that ended level, and so did not count.
	Redrawn int

	// rolls are each side's 2D6 for Reputation. They are thrown for the first result, and a correction keeps them.
	rolls [2]int
	// order says when it was first decided, from 1. Ratings and Reputation follow that order.
	order int
}

// Duel says where a fixture is or was fought. It is zero if it has not been, or was fought at a table.
type Duel struct {
	// File names one fought on this device.
	File string `toml:"file,omitempty"`
	// ID names one on a server, and Watch is the secret of its watchers' link.
	// Server is empty for the server that keeps the league itself.
	Server string `toml:"server,omitempty"`
	ID     string `toml:"id,omitempty"`
	Watch  string `toml:"watch,omitempty"`
	// RedSeat and BlueSeat are the players' secrets, which an organiser keeps only until there is a result.
	RedSeat  string `toml:"red_seat,omitempty"`
	BlueSeat string `toml:"blue_seat,omitempty"`
	// Hosted is set where the organiser's own computer is the server, whose address may since have changed.
	Hosted bool `toml:"hosted,omitempty"`
}

// Online reports whether the duel is on a server.
func (d Duel) Online() bool { return d.ID != "" }

// Seat is a side's secret, if it is kept.
func (d Duel) Seat(side game.Team) string {
	if side == Red {
		return d.RedSeat
	}
	return d.BlueSeat
}

// forOthers leaves out what is only for the organiser, and only while the duel goes on.
func (d Duel) forOthers() Duel {
	d.RedSeat = ""
	d.BlueSeat = ""
	d.Hosted = false
	return d
}

// Paired reports whether the fixture has both its members.
func (f Fixture) Paired() bool { return f.Members[Red] != Nobody && f.Members[Blue] != Nobody }

// UnderWay reports whether its duel has begun, and has no result yet.
func (f Fixture) UnderWay() bool { return f.Result == nil && f.Duel != Duel{} }

// SideOf says which side a member is on, if either.
func (f Fixture) SideOf(id MemberID) (side game.Team, plays bool) {
	index := slices.Index(f.Members[:], id)
	return game.Team(max(0, index)), index >= 0 && id != Nobody
}

// Winner is Nobody while the fixture is undecided, and in a draw.
func (f Fixture) Winner() MemberID {
	switch {
	case f.Bye:
		return f.Members[Red]
	case f.Result == nil || f.Result.Winner == nil:
		return Nobody
	}
	return f.Members[*f.Result.Winner]
}

func (f Fixture) undecided() bool { return !f.Bye && f.Result == nil }

// touched reports whether people have done something with the fixture, so that its pairing must stand.
func (f Fixture) touched() bool {
	return f.Duel != Duel{} || f.Redrawn > 0 || f.Result != nil && f.Result.Source != Withdrawal
}

// Source is where a result came from.
type Source uint8

// The sources. A Walkover is typed in for somebody who did not come, and a Withdrawal follows by itself.
const (
	Typed Source = iota
	Played
	Walkover
	Withdrawal
)

var sourceNames = names.Of[Source]{"typed", "played", "walkover", "withdrawal"}

func (s Source) String() string { return sourceNames.Name(s) }

// Result is how a fixture ended.
type Result struct {
	Source Source
	// Winner is nil in a draw.
	Winner *game.Team
	Margin game.Margin
	// Reason and Turns are known only for a duel that the game ran.
	Reason string
	Turns  int
	Class  rules.ArenaClass
	// Showings is by side.
	Showings [2]Showing
}

// Showing is what one side fought in, and how they came out of it.
type Showing struct {
	Mech string     `toml:"mech" json:"mech"`
	Tons int        `toml:"tons" json:"tons"`
	Wear rules.Wear `toml:"condition" json:"condition"`
	// Performance is the gamemaster's modifier to the Reputation roll. Lower is better.
	Performance int `toml:"performance,omitempty" json:"performance,omitempty"`
	// GaveUp is set for one who conceded barely scratched, and so gains no Reputation.
	GaveUp bool `toml:"gave_up,omitempty" json:"gave_up,omitempty"`
}

// MostPerformance bounds a Showing's Performance, either way.
const MostPerformance = 5

// Fought reports whether there was a duel, here or at a table. Only those move ratings and Reputation.
func (r *Result) Fought() bool { return r.Source == Typed || r.Source == Played }

// Outcome is the result from one side.
func (r *Result) Outcome(side game.Team) rules.Outcome {
	return career.OutcomeFor(side, &game.Result{Winner: r.Winner, By: r.Margin})
}

// Describe says how it was won, without saying by whom.
func (r *Result) Describe() string {
	switch r.Source {
	case Walkover:
		return "Walkover"
	case Withdrawal:
		return "Walkover, by withdrawal"
	}
	words := narrate.Capital(min(r.Outcome(Red), r.Outcome(Blue)).String())
	if r.Source == Typed {
		return words + ", typed in"
	}
	return fmt.Sprintf("%s in turn %d: %s", words, r.Turns, r.Reason)
}

// ResultOf reads the result off a duel that was begun from a fixture's Setup. It is nil while that goes on.
func ResultOf(d *game.Duel) *Result {
	s := d.State()
	if s.Result == nil || len(s.Units) != len(Sides) {
		return nil
	}
	r := &Result{
		Source: Played,
		Winner: s.Result.Winner,
		Margin: s.Result.By,
		Reason: s.Result.Reason,
		Turns:  max(1, s.Turn),
		Class:  career.ClassOf(s.Setup().Sheet, max(s.Units[Red].Design.Tons, s.Units[Blue].Design.Tons)),
	}
	for _, side := range Sides {
		unit := game.UnitID(side)
		showing := career.ShowingOf(d, unit)
		r.Showings[side] = Showing{
			Mech:        s.Units[unit].Design.Name(),
			Tons:        showing.Tons,
			Wear:        showing.Wear,
			Performance: max(-MostPerformance, min(MostPerformance, showing.Performance.Total())),
			GaveUp:      career.GaveUpEarly(s, unit),
		}
	}
	return r
}

// blankResult is a result for a fixture's members as they now are, with no winner yet.
func (l League) blankResult(f Fixture, source Source) *Result {
	r := &Result{Source: source}
	for _, side := range Sides {
		m, _ := l.Member(f.Members[side])
		r.Showings[side] = Showing{Mech: m.Design.Name(), Tons: m.Design.Tons}
	}
	r.Class = career.ClassOf(l.Match.Sheet, max(r.Showings[Red].Tons, r.Showings[Blue].Tons))
	return r
}

// longestText is the most bytes in a 'Mech's name and in the reason for a result, which every result repeats.
const longestText = 200

func (l League) validResult(r *Result) error {
	const lightest, heaviest = 5, 200
	switch {
	case r.Winner == nil && !r.Fought():
		return rules.Refusal("a walkover needs a winner")
	case r.Winner == nil && l.Format == Knockout:
		return rules.Refusal("a knockout has no draws: fight it again")
	case r.Winner != nil && *r.Winner != Red && *r.Winner != Blue:
		return rules.Refusal("the winner is one of the fixture's two members")
	case r.Margin > game.Marginal:
		return rules.Refusal("a victory is decisive, ordinary or marginal")
	case r.Class < 1 || r.Class > rules.OpenClass:
		return refusef("an arena's class is from 1 to %d", rules.OpenClass)
	case r.Turns < 0 || r.Turns > game.MaxTimeLimit || len(r.Reason) > longestText:
		return rules.Refusal("no duel ends in that turn, or for so long a reason")
	}
	for _, showing := range r.Showings {
		switch {
		case showing.Tons < lightest || showing.Tons > heaviest:
			return refusef("a 'Mech weighs from %d to %d tons", lightest, heaviest)
		case len(showing.Mech) > longestText:
			return rules.Refusal("that 'Mech's name is too long")
		case showing.Wear < rules.NoDamage || showing.Wear > rules.Destroyed:
			return rules.Refusal("that is no condition of a 'Mech's")
		case max(showing.Performance, -showing.Performance) > MostPerformance:
			return refusef("performance is from -%d to %d", MostPerformance, MostPerformance)
		}
	}
	return nil
}

// Fixture finds one by number.
func (l League) Fixture(id FixtureID) (f Fixture, found bool) {
	if id < 0 || int(id) >= len(l.Fixtures) {
		return Fixture{}, false
	}
	return l.Fixtures[id], true
}

// Round lists a round's fixtures. In a knockout they are in the bracket's order.
func (l League) Round(round int) (ids []FixtureID) {
	for i, f := range l.Fixtures {
		if f.Round == round {
			ids = append(ids, FixtureID(i))
		}
	}
	return ids
}

// checkPaired says why a fixture can have no result, if it cannot.
func (l League) checkPaired(id FixtureID) error {
	f, found := l.Fixture(id)
	switch {
	case !found:
		return rules.Refusal("there is no such fixture")
	case f.Bye:
		return rules.Refusal("a bye is not played")
	case !f.Paired():
		return rules.Refusal("it waits for the winner of an earlier fixture")
	}
	return nil
}

// CanPlay says why a new duel cannot be begun for a fixture, if it cannot.
func (l League) CanPlay(id FixtureID) error {
	if err := l.checkPaired(id); err != nil {
		return err
	}
	switch f := l.Fixtures[id]; {
	case f.Result != nil:
		return rules.Refusal("it has a result already")
	case f.UnderWay():
		return rules.Refusal("its duel is under way")
	}
	return nil
}

// Setup is the duel for a fixture, with the members' 'Mechs as they now are.
func (l League) Setup(id FixtureID) (game.Setup, error) {
	if err := l.CanPlay(id); err != nil {
		return game.Setup{}, err
	}
	setup := l.Match
	for _, side := range Sides {
		m, _ := l.Member(l.Fixtures[id].Members[side])
		setup.Entrants = append(setup.Entrants, m.Entrant(side))
	}
	return bot.ForExhibition(bot.Prepare(setup)), nil
}

// Occasion is what a fixture's duel is fought for, as a list of duels would say.
func (l League) Occasion(id FixtureID) string {
	return l.Name + ", " + l.RoundName(l.Fixtures[id].Round)
}
