package league

import (
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// Begin draws the fixtures. Nobody joins after it.
type Begin struct{}

func (Begin) apply(l *League) error {
	switch {
	case l.Begun():
		return errBegun
	case len(l.Members) < 2:
		return rules.Refusal("a league needs at least two members")
	}
	l.Fixtures = l.openingDraw()
	return l.CheckLimits()
}

// Undraw takes the draw back, while nothing has been played.
type Undraw struct{}

func (Undraw) apply(l *League) error {
	if slices.ContainsFunc(l.Fixtures, Fixture.touched) {
		return rules.Refusal("a fixture has been played or begun")
	}
	l.Fixtures = nil
	for i := range l.Members {
		l.Members[i].Withdrawn = false
	}
	return nil
}

// Start notes where a fixture is being fought.
type Start struct {
	Fixture FixtureID
	Duel    Duel
}

func (c Start) apply(l *League) error {
	if err := l.CanPlay(c.Fixture); err != nil {
		return err
	}
	if c.Duel == (Duel{}) {
		return errNowhere
	}
	l.Fixtures[c.Fixture].Duel = c.Duel
	return c.Duel.validate()
}

// Conclude takes the result of a fixture's duel. A knockout's draw only frees the fixture to be fought again.
type Conclude struct {
	Fixture FixtureID
	Result  Result
	// File, if set, names a copy on this device of a duel that was fought on a server.
	File string
}

func (c Conclude) apply(l *League) error {
	if f, _ := l.Fixture(c.Fixture); !f.UnderWay() {
		return rules.Refusal("that fixture has no duel under way")
	}
	f := &l.Fixtures[c.Fixture]
	if c.Result.Winner == nil && l.Format == Knockout {
		f.Duel = Duel{}
		f.Redrawn++
		return nil
	}
	f.Result = &c.Result
	f.Duel = f.Duel.forOthers()
	if c.File != "" {
		f.Duel.File = c.File
	}
	return l.validResult(f.Result)
}

// Record types a result in, or corrects one. Any duel under way is given up.
type Record struct {
	Fixture FixtureID
	// Winner is nil in a draw.
	Winner   *game.Team
	Margin   game.Margin
	Walkover bool
	// Wear and Performance are by side, and bear only on Reputation.
	Wear        [2]rules.Wear
	Performance [2]int
}

// Correction is the Record that would leave a fixture's result as it is, to be altered.
func (l League) Correction(id FixtureID) Record {
	record := Record{Fixture: id}
	r := l.Fixtures[id].Result
	if r == nil {
		return record
	}
	record.Winner = r.Winner
	record.Margin = r.Margin
	record.Walkover = !r.Fought()
	for _, side := range Sides {
		record.Wear[side] = r.Showings[side].Wear
		record.Performance[side] = r.Showings[side].Performance
	}
	return record
}

func (c Record) apply(l *League) error {
	if err := l.checkPaired(c.Fixture); err != nil {
		return err
	}
	f := &l.Fixtures[c.Fixture]
	was := f.Result
	r := l.blankResult(*f, Typed)
	if was != nil && was.Fought() {
		// The members may have changed 'Mech since, and the league its arena.
		r.Class = was.Class
		r.Showings = was.Showings
	} else {
		f.Duel = Duel{}
	}
	r.Winner = c.Winner
	if c.Walkover {
		r.Source = Walkover
	} else if c.Winner != nil {
		r.Margin = c.Margin
	}
	for _, side := range Sides {
		r.Showings[side].Wear = c.Wear[side]
		r.Showings[side].Performance = c.Performance[side]
		r.Showings[side].GaveUp = false
	}
	f.Result = r
	if err := l.validResult(r); err != nil {
		return err
	}
	l.dropUnplayedRoundsAfter(f.Round)
	return nil
}

// Clear takes a fixture's result and its duel away, so that it can be fought afresh.
type Clear struct{ Fixture FixtureID }

func (c Clear) apply(l *League) error {
	if err := l.checkPaired(c.Fixture); err != nil {
		return err
	}
	for _, id := range l.Fixtures[c.Fixture].Members {
		if m, _ := l.Member(id); m.Withdrawn {
			return refusef("%s has withdrawn, and cannot fight it again", m.Name)
		}
	}
	return reopen(c).apply(l)
}

// reopen is Clear, whoever has withdrawn.
type reopen struct{ Fixture FixtureID }

func (c reopen) apply(l *League) error {
	f := &l.Fixtures[c.Fixture]
	f.Result = nil
	f.Duel = Duel{}
	l.dropUnplayedRoundsAfter(f.Round)
	if l.Format == Swiss && l.RoundsDrawn() > f.Round {
		return rules.Refusal("a later round has been played or begun, so this result can only be corrected")
	}
	return nil
}
