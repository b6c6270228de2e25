package league

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"

	"mechduel/game"
	"mechduel/maps/names"
	"mechduel/rules"
)

type writtenFixture struct {
	Round   int            `toml:"round"`
	Red     MemberID       `toml:"red,omitempty"`
	Blue    MemberID       `toml:"blue,omitempty"`
	Bye     bool           `toml:"bye,omitempty"`
	Redrawn int            `toml:"redrawn,omitempty"`
	Order   int            `toml:"order,omitempty"`
	Rolls   []int          `toml:"rolls,omitempty"`
	Duel    Duel           `toml:"duel,inline,omitempty"`
	Result  *writtenResult `toml:"result,omitempty"`
}

type writtenResult struct {
	Source string           `toml:"source" json:"source"`
	Winner string           `toml:"winner" json:"winner"`
	Margin string           `toml:"margin,omitempty" json:"margin,omitempty"`
	Reason string           `toml:"reason,omitempty" json:"reason,omitempty"`
	Turns  int              `toml:"turns,omitempty" json:"turns,omitempty"`
	Class  rules.ArenaClass `toml:"class" json:"class"`
	Red    Showing          `toml:"red,inline" json:"red"`
	Blue   Showing          `toml:"blue,inline" json:"blue"`
}

// drawnWord stands for the winner in a draw.
const drawnWord = "draw"

var (
	sideWords   = names.Of[uint8]{"red", "blue", drawnWord}
	marginWords = names.Of[game.Margin]{game.Ordinary: "ordinary", game.Decisive: "decisive", game.Marginal: "marginal"}
)

func writeFixture(f Fixture) writtenFixture {
	written := writtenFixture{
		Round:   f.Round,
		Red:     f.Members[Red],
		Blue:    f.Members[Blue],
		Bye:     f.Bye,
		Redrawn: f.Redrawn,
		Order:   f.order,
		Duel:    f.Duel,
	}
	if f.order > 0 {
		written.Rolls = f.rolls[:]
	}
	if f.Result != nil {
		written.Result = writeResult(f.Result)
	}
	return written
}

func writeResult(r *Result) *writtenResult {
	return &writtenResult{
		Source: r.Source.String(),
		Winner: winnerWord(r.Winner),
		Margin: r.Margin.String(),
		Reason: r.Reason,
		Turns:  r.Turns,
		Class:  r.Class,
		Red:    r.Showings[Red],
		Blue:   r.Showings[Blue],
	}
}

func winnerWord(winner *game.Team) string {
	if winner == nil {
		return drawnWord
	}
	return sideWords.Name(uint8(*winner))
}

func readWinner(word string) (*game.Team, error) {
	var side uint8
	if err := sideWords.Parse(&side, []byte(word)); err != nil || int(side) == len(Sides) {
		return nil, err
	}
	return new(game.Team(side)), nil
}

// readFixtures gives the league its fixtures, or says which one is wrong.
func (l *League) readFixtures(written []writtenFixture) (FixtureID, error) {
	if len(written) == 0 {
		return 0, nil
	}
	if len(l.Members) < 2 {
		return 0, errors.New("fixtures need at least two members")
	}
	for i, each := range written {
		f, err := l.readFixture(each)
		if err != nil {
			return FixtureID(i), err
		}
		l.Fixtures = append(l.Fixtures, f)
	}
	check := l.checkAgainstDraw
	if l.Format == Swiss {
		check = l.checkSwissRounds
	}
	if at, err := check(); err != nil {
		return at, err
	}
	// A file edited by hand may have a result whose consequences are yet to follow.
	return FixtureID(len(written) - 1), l.advance()
}

func (l League) readFixture(w writtenFixture) (f Fixture, err error) {
	const mostCounted = 1_000_000
	f = Fixture{
		Round:   w.Round,
		Members: [2]MemberID{w.Red, w.Blue},
		Bye:     w.Bye,
		Duel:    w.Duel,
		Redrawn: w.Redrawn,
		order:   w.Order,
	}
	copy(f.rolls[:], w.Rolls)
	for _, id := range f.Members {
		if id != Nobody && l.seedOf(id) < 0 {
			return f, fmt.Errorf("no member has the id %d", id)
		}
	}
	hasRolls := len(w.Rolls) == len(Sides) && slices.Min(w.Rolls) >= 2 && slices.Max(w.Rolls) <= 12
	switch {
	case min(f.order, f.Redrawn) < 0 || max(f.order, f.Redrawn) > mostCounted:
		return f, fmt.Errorf("order and redrawn are from 0 to %d", mostCounted)
	case f.order > 0 && !hasRolls:
		return f, errors.New("rolls has two numbers from 2 to 12")
	case !f.Paired() && (w.Result != nil || f.touched()):
		return f, errors.New("only a fixture between two members has a duel or a result")
	case w.Result == nil:
		return f, f.Duel.validate()
	}
	if f.Result, err = w.Result.result(); err != nil {
		return f, err
	}
	if f.Result.Fought() && f.order == 0 {
		return f, errors.New("a fixture that was fought needs its order and its rolls")
	}
	return f, cmp.Or(l.validResult(f.Result), f.Duel.validate())
}

func (w writtenResult) result() (r *Result, err error) {
	r = &Result{Reason: w.Reason, Turns: w.Turns, Class: w.Class, Showings: [2]Showing{w.Red, w.Blue}}
	r.Winner, err = readWinner(w.Winner)
	return r, cmp.Or(
		err,
		sourceNames.Parse(&r.Source, []byte(w.Source)),
		marginWords.Parse(&r.Margin, []byte(cmp.Or(w.Margin, "ordinary"))),
	)
}

// checkAgainstDraw holds a round robin's or a knockout's fixtures to what its seeds give.
func (l League) checkAgainstDraw() (FixtureID, error) {
	drawn := l.openingDraw()
	if len(drawn) != len(l.Fixtures) {
		const wording = "a %s of %d members has %d fixtures with its byes, and the file has %d"
		return FixtureID(len(drawn)), fmt.Errorf(wording, l.Format, len(l.Members), len(drawn), len(l.Fixtures))
	}
	for id := range FixtureID(len(drawn)) {
		f, due := l.Fixtures[id], drawn[id]
		if feeders, found := l.Feeders(id); found && f.touched() {
			due.Members = [2]MemberID{l.Fixtures[feeders[Red]].Winner(), l.Fixtures[feeders[Blue]].Winner()}
		} else if found {
			due.Members = f.Members // it is filled in afresh
		}
		if f.Round != due.Round || f.Members != due.Members || f.Bye != due.Bye {
			return id, errors.New("this is not the fixture that the seeds and the earlier results give")
		}
	}
	return 0, nil
}

// checkSwissRounds allows any pairs, so that an organiser can make their own.
func (l League) checkSwissRounds() (FixtureID, error) {
	round := 0
	var busy map[MemberID]bool
	for i, f := range l.Fixtures {
		id := FixtureID(i)
		if f.Round == round+1 {
			round++
			busy = map[MemberID]bool{}
		}
		red, blue := f.Members[Red], f.Members[Blue]
		switch {
		case f.Round != round || round < 1 || round > l.swissRounds():
			return id, fmt.Errorf("the rounds go in order, from 1 to %d", l.swissRounds())
		case red == Nobody || f.Bye != (blue == Nobody):
			return id, errors.New("a fixture has red and blue, or else red and bye")
		case red == blue || busy[red] || busy[blue]:
			return id, errors.New("a member has only one place in a round")
		}
		busy[red] = true
		busy[blue] = true
	}
	return 0, nil
}

// token is the shape of a duel's name and of a secret. It keeps a file's name from being a path.
var token = regexp.MustCompile(`^[A-Za-z0-9]{0,64}$`)

const errNowhere = rules.Refusal("a duel has a file or an id")

func (d Duel) validate() error {
	const longestAddress = 200
	for _, word := range []string{d.File, d.ID, d.Watch, d.RedSeat, d.BlueSeat} {
		if !token.MatchString(word) {
			return errors.New("a duel's file, id and secrets have only letters and digits")
		}
	}
	if d != (Duel{}) && d.File == "" && d.ID == "" {
		return errNowhere
	}
	if d.Server == "" {
		return nil
	}
	address, err := url.Parse(d.Server)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || len(d.Server) > longestAddress {
		return errors.New("a duel's server begins with http:// or https://")
	}
	return nil
}
