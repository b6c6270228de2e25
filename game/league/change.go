package league

import (
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Change is one thing done to a league.
type Change interface {
	// apply works on a copy, which is thrown away if it refuses.
	apply(l *League) error
}

// Apply is the league after a change. The dice are thrown only for Reputation, when a fixture first has a result.
func (l League) Apply(c Change, dice rules.Dice) (League, error) {
	next, err := l.changed(c)
	if err != nil {
		return l, err
	}
	next.rollForReputation(dice)
	return next, nil
}

// Check says why a change would be refused, if it would.
func (l League) Check(c Change) error {
	_, err := l.changed(c)
	return err
}

func (l League) changed(c Change) (League, error) {
	l.Members = slices.Clone(l.Members)
	l.Fixtures = slices.Clone(l.Fixtures)
	if err := c.apply(&l); err != nil {
		return l, err
	}
	return l, l.advance()
}

func (l *League) rollForReputation(dice rules.Dice) {
	last := 0
	for _, f := range l.Fixtures {
		last = max(last, f.order)
	}
	for i := range l.Fixtures {
		f := &l.Fixtures[i]
		if f.Result == nil || !f.Result.Fought() || f.order > 0 {
			continue
		}
		last++
		f.order = last
		for _, side := range Sides {
			f.rolls[side] = dice.Roll(2, "improving Reputation").Total()
		}
	}
}

var (
	errBegun    = rules.Refusal("the fixtures have been drawn")
	errNoMember = rules.Refusal("there is no such member")
)

// SetTerms changes the terms. Once the league has begun its format stays, and new limits must admit every member.
type SetTerms struct{ Terms }

func (c SetTerms) apply(l *League) error {
	terms := c.Terms
	terms.Name = tidyName(terms.Name)
	terms.Twice = terms.Twice && terms.Format == RoundRobin
	if terms.Format != Swiss {
		terms.SwissRounds = 0
	}
	terms.Match = matchOnly(terms.Match)
	if err := terms.Validate(); err != nil {
		return err
	}
	sameFormat := terms.Format == l.Format && terms.Twice == l.Twice && terms.SwissRounds == l.SwissRounds
	sameLimits := terms.Match.Limits == l.Match.Limits
	l.Terms = terms
	switch {
	case len(l.Members) > terms.mostMembers():
		return l.errFull()
	case l.Begun() && !sameFormat:
		return rules.Refusal("the format cannot change once the fixtures are drawn")
	case l.Begun() && !sameLimits:
		return l.CheckLimits()
	}
	return nil
}

// matchOnly is as much of a set-up as a league keeps.
func matchOnly(s game.Setup) game.Setup {
	return game.Setup{
		Sheet:      s.Sheet,
		Options:    slices.Clone(s.Options),
		TimeLimit:  s.TimeLimit,
		PickStarts: s.PickStarts,
		Celsius:    s.Celsius,
		Simulated:  s.Simulated,
		Limits:     s.Limits,
	}
}

func (l League) errFull() error {
	return refusef("a %s league has at most %d members", l.Format, l.mostMembers())
}

// Join adds a member, as the last seed. The league gives them their number.
type Join struct{ Member }

func (c Join) apply(l *League) error {
	if err := l.CanJoin(); err != nil {
		return err
	}
	m := c.Member
	l.lastMember++
	m.ID = l.lastMember
	m.Name = tidyName(m.Name)
	m.Withdrawn = false
	if err := l.validMember(m); err != nil {
		return err
	}
	l.Members = append(l.Members, m)
	return roster.Admit(l.Match.Limits, m.Design)
}

// CanJoin says why nobody more can join, if they cannot.
func (l League) CanJoin() error {
	switch {
	case l.Begun():
		return errBegun
	case len(l.Members) >= l.mostMembers():
		return l.errFull()
	}
	return nil
}

// Edit replaces what is known of the member with its number. Results stay as they were fought.
type Edit struct{ Member }

func (c Edit) apply(l *League) error {
	seed := l.seedOf(c.ID)
	if seed < 0 {
		return errNoMember
	}
	was := l.Members[seed]
	m := c.Member
	m.Name = tidyName(m.Name)
	m.Withdrawn = was.Withdrawn
	if err := l.validMember(m); err != nil {
		return err
	}
	l.Members[seed] = m
	if m.Design == was.Design {
		return nil
	}
	return roster.Admit(l.Match.Limits, m.Design)
}

// Remount gives a member another 'Mech, for fixtures not yet begun. It is a change that they may make themselves.
type Remount struct {
	Member MemberID
	Design *rules.Design
	Paint  livery.Livery
}

func (c Remount) apply(l *League) error {
	m, found := l.Member(c.Member)
	if !found {
		return errNoMember
	}
	m.Design = c.Design
	m.Paint = c.Paint
	return Edit{m}.apply(l)
}

// Remove strikes a member off, before the league has begun.
type Remove struct{ Member MemberID }

func (c Remove) apply(l *League) error {
	seed := l.seedOf(c.Member)
	switch {
	case seed < 0:
		return errNoMember
	case l.Begun():
		return errBegun
	}
	l.Members = slices.Delete(l.Members, seed, seed+1)
	return nil
}

// Reseed puts the members in another order, before the league has begun.
type Reseed struct{ Order []MemberID }

func (c Reseed) apply(l *League) error {
	if l.Begun() {
		return errBegun
	}
	var reordered []Member
	for i, id := range c.Order {
		m, found := l.Member(id)
		if !found || slices.Contains(c.Order[:i], id) {
			return errNoMember
		}
		reordered = append(reordered, m)
	}
	if len(reordered) != len(l.Members) {
		return rules.Refusal("every member needs a seed")
	}
	l.Members = reordered
	return nil
}

// Withdraw takes a member out of a league that has begun. Their results stand, and they forfeit the rest.
type Withdraw struct{ Member MemberID }

func (c Withdraw) apply(l *League) error {
	seed := l.seedOf(c.Member)
	switch {
	case seed < 0:
		return errNoMember
	case !l.Begun():
		return rules.Refusal("the league has not begun")
	case l.Over():
		return rules.Refusal("the league is over")
	}
	l.Members[seed].Withdrawn = true
	return nil
}

// Reinstate undoes a withdrawal. A forfeit stands only if a later round has been played on the strength of it.
type Reinstate struct{ Member MemberID }

func (c Reinstate) apply(l *League) error {
	seed := l.seedOf(c.Member)
	if seed < 0 {
		return errNoMember
	}
	l.Members[seed].Withdrawn = false
	for id := FixtureID(len(l.Fixtures)) - 1; id >= 0; id-- {
		f, stillDrawn := l.Fixture(id)
		_, plays := f.SideOf(c.Member)
		if !stillDrawn || !plays || f.Result == nil || f.Result.Source != Withdrawal {
			continue
		}
		if reopened, err := l.changed(reopen{id}); err == nil {
			*l = reopened
		}
	}
	return roster.Admit(l.Match.Limits, l.Members[seed].Design)
}
