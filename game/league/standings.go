package league

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

const (
	winPoints  = 2
	drawPoints = 1

	firstRating = 1500
	// ratingStake is the most that one fixture can move a rating.
	ratingStake = 32
	// ratingScale is the lead in rating that makes the odds ten to one.
	ratingScale = 400
)

// Standing is a member's line in the table. Its Reputation is what theirs has become.
type Standing struct {
	Member
	// Place counts from 1.
	Place int
	// Played counts walkovers, but not byes.
	Played, Wins, Draws, Losses, Byes int
	Points                            int
	// Opposition is the sum of their opponents' points.
	Opposition int
	// Margin adds 3, 2 or 1 for a decisive, ordinary or marginal victory, and takes as much for a defeat.
	Margin int
	Rating int
	// Form is their outcomes, by round.
	Form []rules.Outcome
	// Reached is the last round of a knockout that they are in or, for its winner, one more.
	Reached int

	// amongLevel is the points taken from those who are level with them.
	amongLevel int
}

// RecentForm is the last few of their outcomes.
func (s Standing) RecentForm() []rules.Outcome {
	const few = 5
	return s.Form[max(0, len(s.Form)-few):]
}

// Effect is what a fought fixture did for one side.
type Effect struct {
	RatingChange int
	// Target and Roll are the roll to improve Reputation.
	Target rules.Target
	Roll   int
	Gained bool
}

// Table is all that follows from the results.
type Table struct {
	// Standings has the leader first.
	Standings []Standing
	// Effects is by side.
	Effects map[FixtureID][2]Effect
}

type standingsByMember map[MemberID]*Standing

// Table works out the standings.
func (l League) Table() Table {
	standings := make([]Standing, len(l.Members))
	of := standingsByMember{}
	for seed, m := range l.Members {
		standings[seed] = Standing{Member: m, Rating: firstRating}
		of[m.ID] = &standings[seed]
	}
	inPlay := l.CurrentRound()
	if l.Over() {
		inPlay++
	}
	for _, f := range l.Fixtures {
		// A Swiss bye counts once its round is decided, so that whoever rests does not lead for a while.
		if l.Format != Swiss || !f.Bye || f.Round < inPlay {
			l.count(f, of)
		}
	}
	l.countTieBreaks(of)
	effects := l.rate(of)
	slices.SortStableFunc(standings, l.compare)
	for i := range standings {
		standings[i].Place = i + 1
	}
	return Table{Standings: standings, Effects: effects}
}

func pointsFor(outcome rules.Outcome) int {
	switch {
	case outcome < rules.Drawn:
		return winPoints
	case outcome == rules.Drawn:
		return drawPoints
	}
	return 0
}

// count adds a fixture to its members' lines.
func (l League) count(f Fixture, of standingsByMember) {
	for _, side := range Sides {
		s := of[f.Members[side]]
		if s == nil {
			continue
		}
		s.Reached = f.Round
		if f.Winner() == s.ID {
			s.Reached++
		}
		switch {
		case f.Bye && l.Format == Swiss:
			s.Byes++
			s.Points += winPoints
		case f.Result != nil:
			s.add(f.Result, side)
		}
	}
}

func (s *Standing) add(r *Result, side game.Team) {
	outcome := r.Outcome(side)
	s.Played++
	s.Points += pointsFor(outcome)
	s.Form = append(s.Form, outcome)
	if r.Fought() {
		s.Margin -= int(outcome) // the book's modifier is negative for a victory
	}
	switch {
	case outcome < rules.Drawn:
		s.Wins++
	case outcome == rules.Drawn:
		s.Draws++
	default:
		s.Losses++
	}
}

func (l League) countTieBreaks(of standingsByMember) {
	decided := slices.DeleteFunc(slices.Clone(l.Fixtures), func(f Fixture) bool { return f.Result == nil })
	for _, f := range decided {
		red, blue := of[f.Members[Red]], of[f.Members[Blue]]
		red.Opposition += blue.Points
		blue.Opposition += red.Points
	}
	for _, f := range decided {
		red, blue := of[f.Members[Red]], of[f.Members[Blue]]
		if l.compareScores(*red, *blue) == 0 {
			red.amongLevel += pointsFor(f.Result.Outcome(Red))
			blue.amongLevel += pointsFor(f.Result.Outcome(Blue))
		}
	}
}

// compareScores is the order of the table as far as it goes before looking at who beat whom.
func (l League) compareScores(a, b Standing) int {
	switch {
	case l.Format == Knockout:
		return b.Reached - a.Reached
	case a.Withdrawn && !b.Withdrawn:
		return 1
	case b.Withdrawn && !a.Withdrawn:
		return -1
	case l.Format == Swiss:
		return cmp.Or(b.Points-a.Points, b.Opposition-a.Opposition)
	}
	return b.Points - a.Points
}

// compare leaves those who are level in everything to their seeds.
func (l League) compare(a, b Standing) int {
	return cmp.Or(l.compareScores(a, b), b.amongLevel-a.amongLevel, b.Margin-a.Margin)
}

// Notes says how the table is worked out, a subject to each.
func (l League) Notes() []string {
	order := "A win is 2 points and a draw 1. Ties go to the results between those tied, then to margin, then to seed."
	switch l.Format {
	case Swiss:
		order = "A win or a bye is 2 points and a draw 1. Ties go to opposition (the sum of opponents' points), " +
			"then to the results between those tied, then to margin, then to seed."
	case Knockout:
		order = "Members stand by the round that they reached, then by margin, then by seed."
	}
	return []string{
		order,
		"Margin adds 3, 2 or 1 for a decisive, ordinary or marginal victory, and takes as much for a defeat.",
		fmt.Sprintf("Ratings are Elo's: they begin at %d, and a fixture moves them by up to %d.", firstRating, ratingStake),
		"Reputation rises by 1 if a 2D6 roll after a fight makes the book's target. A walkover scores only points.",
	}
}

// rate moves ratings and Reputation, fixture by fixture, in the order that their results came in.
func (l League) rate(of standingsByMember) map[FixtureID][2]Effect {
	var fought []FixtureID
	for id, f := range l.Fixtures {
		if f.Result != nil && f.Result.Fought() {
			fought = append(fought, FixtureID(id))
		}
	}
	slices.SortStableFunc(fought, func(a, b FixtureID) int { return l.Fixtures[a].order - l.Fixtures[b].order })
	effects := map[FixtureID][2]Effect{}
	for _, id := range fought {
		f := l.Fixtures[id]
		sides := [2]*Standing{of[f.Members[Red]], of[f.Members[Blue]]}
		change := ratingChange(sides[Red].Rating, sides[Blue].Rating, f.Result.Outcome(Red))
		both := [2]Effect{reputationRoll(f, Red, sides), reputationRoll(f, Blue, sides)}
		both[Red].RatingChange = change
		both[Blue].RatingChange = -change
		for side, effect := range both {
			sides[side].Rating += effect.RatingChange
			if effect.Gained {
				sides[side].Reputation++
			}
		}
		effects[id] = both
	}
	return effects
}

func ratingChange(own, opponent int, outcome rules.Outcome) int {
	expected := 1 / (1 + math.Pow(10, float64(opponent-own)/ratingScale))
	scored := float64(pointsFor(outcome)) / winPoints
	return int(math.Round(ratingStake * (scored - expected)))
}

func reputationRoll(f Fixture, side game.Team, sides [2]*Standing) Effect {
	own := f.Result.Showings[side]
	target := rules.Showing{
		Own:          sides[side].Reputation,
		Opponent:     sides[Other(side)].Reputation,
		Tons:         own.Tons,
		OpponentTons: f.Result.Showings[Other(side)].Tons,
		Class:        f.Result.Class,
		Outcome:      f.Result.Outcome(side),
		Wear:         own.Wear,
		Performance:  rules.Modifiers(nil).With("performance", own.Performance),
	}.Target()
	return Effect{Target: target, Roll: f.rolls[side], Gained: f.rolls[side] >= target.Need() && !own.GaveUp}
}

// NextSeason is a league on the same terms that has not begun. Those still in are seeded by where they stand, and
// bring the Reputation that they have won.
func (l League) NextSeason() League {
	next := League{Terms: l.Terms, lastMember: l.lastMember}
	next.Name = ""
	for _, s := range l.Table().Standings {
		if !s.Withdrawn {
			s.Reputation = min(s.Reputation, MaxReputation)
			next.Members = append(next.Members, s.Member)
		}
	}
	return next
}
