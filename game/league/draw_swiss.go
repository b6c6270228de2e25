package league

import (
	"math/bits"
	"slices"
)

// swissRounds is how many are planned. Withdrawals can leave too few members to play them all.
func (l League) swissRounds() int {
	l.Fixtures = nil
	return l.Rounds()
}

// firstSwissRound sets the top half of the seeds against the bottom half. Any bye is the last seed's.
func firstSwissRound(seeds []MemberID) (fixtures []Fixture) {
	half := len(seeds) / 2
	for i := range half {
		fixtures = append(fixtures, meeting(1, seeds[i], seeds[half+i]))
	}
	if len(seeds)%2 == 1 {
		fixtures = append(fixtures, meeting(1, seeds[len(seeds)-1], Nobody))
	}
	return fixtures
}

// dropUnplayedRoundsAfter has a Swiss league draw its later rounds again, unless they have been played in.
func (l *League) dropUnplayedRoundsAfter(round int) {
	later := slices.IndexFunc(l.Fixtures, func(f Fixture) bool { return f.Round > round })
	if l.Format == Swiss && later >= 0 && !slices.ContainsFunc(l.Fixtures[later:], Fixture.touched) {
		l.Fixtures = l.Fixtures[:later]
	}
}

// placeSet has a bit for each place in the standings. MaxMembers is its width.
type placeSet uint64

func only(place int) placeSet { return 1 << place }

func (s placeSet) first() int { return bits.TrailingZeros64(uint64(s)) }

// swissDraw searches for a round's pairs, among those still in.
type swissDraw struct {
	// members, met and byes are by place.
	members []MemberID
	met     []placeSet
	byes    []int
	// deadEnds keeps the search short. A set of over twice MaxSwissRounds can always be paired, so they are small.
	deadEnds map[swissSearch]bool
}

// swissSearch is some members to pair, and how many of the pairs may have met before.
type swissSearch struct {
	unpaired placeSet
	repeats  int
}

func (l League) newSwissDraw() *swissDraw {
	draw := &swissDraw{deadEnds: map[swissSearch]bool{}}
	for _, standing := range l.Table().Standings {
		if !standing.Withdrawn {
			draw.members = append(draw.members, standing.ID)
			draw.byes = append(draw.byes, standing.Byes)
		}
	}
	draw.met = make([]placeSet, len(draw.members))
	for _, f := range l.Fixtures {
		red := slices.Index(draw.members, f.Members[Red])
		blue := slices.Index(draw.members, f.Members[Blue])
		if red >= 0 && blue >= 0 {
			draw.met[red] |= only(blue)
			draw.met[blue] |= only(red)
		}
	}
	return draw
}

// nextSwissRound pairs each member, from the top, with the nearest below that leaves the fewest repeats in the round.
// It is empty if fewer than two are still in.
func (l League) nextSwissRound() (fixtures []Fixture) {
	draw := l.newSwissDraw()
	if len(draw.members) < 2 {
		return nil
	}
	round := l.RoundsDrawn() + 1
	pairs, resting := draw.best()
	for _, pair := range pairs {
		fixtures = append(fixtures, meeting(round, draw.members[pair[0]], draw.members[pair[1]]))
	}
	if resting != 0 {
		fixtures = append(fixtures, meeting(round, draw.members[resting.first()], Nobody))
	}
	return fixtures
}

// best allows one more repeat at a time, so it ends at the latest when every pair may be one.
func (d *swissDraw) best() (pairs [][2]int, resting placeSet) {
	everyone := only(len(d.members)) - 1
	for repeats := 0; ; repeats++ {
		for _, resting := range d.byeChoices() {
			if pairs, found := d.pair(swissSearch{everyone &^ resting, repeats}); found {
				return pairs, resting
			}
		}
	}
}

// byeChoices lists those who have had the fewest byes, from the bottom. With an even number, nobody rests.
func (d *swissDraw) byeChoices() (choices []placeSet) {
	if len(d.members)%2 == 0 {
		return []placeSet{0}
	}
	for place, byes := range slices.Backward(d.byes) {
		if byes == slices.Min(d.byes) {
			choices = append(choices, only(place))
		}
	}
	return choices
}

func (d *swissDraw) pair(search swissSearch) (pairs [][2]int, found bool) {
	switch {
	case search.repeats < 0 || d.deadEnds[search]:
		return nil, false
	case search.unpaired == 0:
		return nil, true
	}
	top := search.unpaired.first()
	others := search.unpaired &^ only(top)
	for untried := others; untried != 0; untried &^= only(untried.first()) {
		opponent := untried.first()
		rest := swissSearch{others &^ only(opponent), search.repeats}
		if d.met[top]&only(opponent) != 0 {
			rest.repeats--
		}
		if pairs, found := d.pair(rest); found {
			return slices.Insert(pairs, 0, [2]int{top, opponent}), true
		}
	}
	d.deadEnds[search] = true
	return nil, false
}
