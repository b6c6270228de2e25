package league

import "slices"

// openingDraw is all of a round robin or a knockout, or a Swiss league's first round.
func (l League) openingDraw() []Fixture {
	var seeds []MemberID
	for _, m := range l.Members {
		seeds = append(seeds, m.ID)
	}
	switch l.Format {
	case Swiss:
		return firstSwissRound(seeds)
	case Knockout:
		return bracket(seeds)
	}
	return roundRobin(seeds, l.Twice)
}

// meeting is a fixture between two, or a bye if either is Nobody.
func meeting(round int, red, blue MemberID) Fixture {
	if red == Nobody {
		red, blue = blue, red
	}
	return Fixture{Round: round, Members: [2]MemberID{red, blue}, Bye: blue == Nobody}
}

// roundRobin keeps the first seed still and turns the rest round a circle. The top two meet last.
func roundRobin(seeds []MemberID, twice bool) (fixtures []Fixture) {
	circle := slices.Clone(seeds)
	if len(circle)%2 == 1 {
		circle = append(circle, Nobody)
	}
	rounds := len(circle) - 1
	for round := 1; round <= rounds; round++ {
		for i := range len(circle) / 2 {
			red, blue := circle[i], circle[rounds-i]
			if i == 0 && round%2 == 0 {
				red, blue = blue, red
			}
			fixtures = append(fixtures, meeting(round, red, blue))
		}
		circle = slices.Concat(circle[:1], circle[rounds:], circle[1:rounds])
	}
	if twice {
		for _, f := range fixtures {
			fixtures = append(fixtures, meeting(f.Round+rounds, f.Members[Blue], f.Members[Red]))
		}
	}
	return fixtures
}

// bracket places the seeds so that the best meet as late as can be, and have any byes.
func bracket(seeds []MemberID) (fixtures []Fixture) {
	places := []int{0}
	for len(places) < len(seeds) {
		var doubled []int
		for _, seed := range places {
			doubled = append(doubled, seed, 2*len(places)-1-seed)
		}
		places = doubled
	}
	padded := make([]MemberID, len(places))
	copy(padded, seeds)
	for pair := range slices.Chunk(places, 2) {
		fixtures = append(fixtures, meeting(1, padded[pair[0]], padded[pair[1]]))
	}
	round := 1
	for count := len(fixtures) / 2; count > 0; count /= 2 {
		round++
		fixtures = append(fixtures, slices.Repeat([]Fixture{{Round: round}}, count)...)
	}
	return fixtures
}

// Feeders are the two fixtures of a knockout whose winners meet in a later one, by side.
func (l League) Feeders(id FixtureID) (feeders [2]FixtureID, found bool) {
	firstRound := FixtureID(len(l.Fixtures)+1) / 2
	if l.Format != Knockout || id < firstRound {
		return feeders, false
	}
	first := 2 * (id - firstRound)
	return [2]FixtureID{first, first + 1}, true
}

// advance does all that follows from the results: it fills a bracket, forfeits for those who have withdrawn, and
// draws a Swiss league's next round.
func (l *League) advance() error {
	for id := range FixtureID(len(l.Fixtures)) {
		if err := l.fillFromFeeders(id); err != nil {
			return err
		}
		l.forfeitForWithdrawn(&l.Fixtures[id])
	}
	if l.Format == Swiss && l.Over() && l.RoundsDrawn() < l.swissRounds() {
		l.Fixtures = append(l.Fixtures, l.nextSwissRound()...)
	}
	return nil
}

func (l *League) fillFromFeeders(id FixtureID) error {
	feeders, found := l.Feeders(id)
	if !found {
		return nil
	}
	f := &l.Fixtures[id]
	winners := [2]MemberID{l.Fixtures[feeders[Red]].Winner(), l.Fixtures[feeders[Blue]].Winner()}
	switch {
	case winners == f.Members:
		return nil
	case f.touched():
		return refusef("its winner has gone on to a later fixture (%s): clear that one first", l.RoundName(f.Round))
	}
	*f = Fixture{Round: f.Round, Members: winners}
	return nil
}

func (l League) forfeitForWithdrawn(f *Fixture) {
	if !f.Paired() || f.Result != nil {
		return
	}
	for _, side := range Sides {
		if m, _ := l.Member(f.Members[side]); m.Withdrawn {
			f.Duel = Duel{}
			f.Result = l.blankResult(*f, Withdrawal)
			f.Result.Winner = new(Other(side))
		}
	}
}
