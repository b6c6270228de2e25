package rules

import (
	"mechduel/maps/names"
	"strconv"
)

// CBills is a sum of money.
type CBills int

// String has commas between the thousands.
func (c CBills) String() string {
	digits := strconv.Itoa(int(max(c, -c)))
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return when(c < 0, "−") + digits
}

// Signed is the sum with its sign, even if that is plus.
func (c CBills) Signed() string { return when(c > 0, "+") + c.String() }

// Reputation is a MechWarrior's Reputation Rating.
type Reputation int

// BaseReputation is what a newcomer's Charisma is added to, and whose skills are taken from.
const BaseReputation = 6

// InitialReputation is a newcomer's.
func InitialReputation(charisma int, p Pilot) Reputation {
	return Reputation(max(0, BaseReputation+charisma-p.Gunnery-p.Piloting))
}

// Standing is the rating's tier, in words.
func (r Reputation) Standing() string { return tierNames.Name(r.Tier()) }

// Tier is a row of the Reputation Rating Table.
type Tier uint8

// The tiers.
const (
	VirtuallyUnknown Tier = iota
	PromisingNewcomer
	MinorLeague
	Contender
	BigLeague
	Champion
	Legend
)

var tierNames = names.Of[Tier]{
	"Virtually Unknown", "Promising Newcomer", "Minor League", "Contender", "Big League", "Champion", "Legend",
}

// Tier is the row that the rating falls in.
func (r Reputation) Tier() Tier { return Tier(thresholdsReached(int(r), 3, 6, 9, 12, 15, 18)) }

// Roll is a Reputation Roll, before any modifiers.
func (r Reputation) Roll() Target { return Target{Base: 18 - int(r)} }

// worth is the rating as it counts for money: at least 1.
func (r Reputation) worth() CBills { return CBills(max(1, r)) }

// Status is a patron's Status Modifier. A cooperative's is 0.
type Status int

// HighestStatus is the last row of the Patron Table.
const HighestStatus Status = 5

func (s Status) String() string {
	return clampedWord(int(s), "'Mech Cooperative", "Poor", "Average", "Wealthy", "Very Wealthy", "Sinfully Wealthy")
}

// clampedWord is the word at an index or, for one beyond either end, the word at that end.
func clampedWord(index int, words ...string) string { return words[max(0, min(len(words)-1, index))] }

// PatronFor reads the Patron Table. A natural 2 never brings an offer.
func PatronFor(roll, modifier int) (s Status, offered bool) {
	row := thresholdsReached(roll+modifier, 9, 12, 15, 18, 21, 24)
	return Status(max(0, row-1)), row > 0 && roll > 2
}

// Cut is the percentage of winnings that a patron takes, where it has no standard terms.
func (s Status) Cut() int { return 5 * int(s) }

// Salary is the monthly stipend for a roll of 2D6.
func Salary(roll int, s Status, r Reputation) CBills { return CBills(roll+int(s)) * 10 * r.worth() }

// LoanTons is the heaviest 'Mech that a patron will lend for two dice, or 0 if there is none.
func LoanTons(r Reputation, s Status, dice Roll, stateOfTheArt bool) int {
	tons := (int(r) + int(dice[0])) * (int(s) + int(dice[1]))
	tons -= tons % 5
	if stateOfTheArt {
		tons -= 10
	}
	if tons < 20 {
		return 0
	}
	return min(100, tons)
}

// MatchRoll is the roll for a match, after so many offers already this month.
func MatchRoll(r Reputation, s Status, tons, offers int) Target {
	t := r.Roll()
	t.Modifiers = t.Modifiers.Add(ModPatronStatus, -int(s)).Add(ModTonnage, -Tenth(tons)).Add(ModEarlierOffers, 2*offers)
	return t
}

// RollsAgain reports whether a match roll, made by some margin after so many offers, earns another.
func RollsAgain(margin, offers int) bool { return margin >= 2*(offers+1) }

// OpponentReputation is an opponent's, for a roll of 2D6.
func OpponentReputation(roll int, own Reputation) Reputation { return max(0, own+Reputation(roll-7)) }

// OpponentSkills reads the Opponent Skills table, for 2D6 plus the opponent's Reputation.
func OpponentSkills(total int) (piloting, gunnery int) {
	row := thresholdsReached(total, 4, 10, 16, 22, 25, 28)
	pilotingColumn := [...]int{6, 6, 5, 4, 3, 2, 2}
	gunneryColumn := [...]int{5, 4, 4, 3, 2, 2, 1}
	return pilotingColumn[row], gunneryColumn[row]
}

// Purse is what a match between two ratings pays.
func Purse(a, b Reputation) CBills { return a.worth() * b.worth() * 1000 }

// Less is a sum after a cut of so many percent.
func (c CBills) Less(percent int) CBills { return c - c*CBills(percent)/100 }

// ArenaClass is an arena's, from 2 for light 'Mechs to OpenClass.
type ArenaClass int

// OpenClass is the five great arenas of Solaris City.
const OpenClass ArenaClass = 6

// ClassFor is the lowest class of arena that takes a 'Mech.
func ClassFor(tons int) ArenaClass { return 2 + ArenaClass(thresholdsReached(tons, 40, 60, 80)) }

func (c ArenaClass) String() string {
	return clampedWord(int(c)-1, "Class One", "Class Two", "Class Three", "Class Four", "Class Five", "Open Class")
}

// Outcome is how a bout went. Its value is its modifier.
type Outcome int

// The outcomes.
const (
	DecisiveVictory Outcome = iota - 3
	Victory
	MarginalVictory
	Drawn
	MarginalDefeat
	Defeat
	DecisiveDefeat
)

func (o Outcome) String() string {
	return clampedWord(int(o-DecisiveVictory),
		"decisive victory", "victory", "marginal victory", "draw", "marginal defeat", "defeat", "decisive defeat")
}

// Wear is the state that a bout leaves a 'Mech in. Its value is its modifier.
type Wear int

// The states.
const (
	NoDamage Wear = iota - 3
	NoInternalDamage
	NoCriticalHits
	Battered
	LeftShutDown
	Disabled
	Destroyed
)

func (w Wear) String() string {
	return clampedWord(int(w-NoDamage),
		"no damage", "no internal damage", "no critical hits", "critical hits",
		"'Mech shut down", "'Mech disabled", "'Mech destroyed")
}

// WearOf compares a 'Mech with how it came into the arena.
func WearOf(before, after *Mech) Wear {
	switch {
	case after.Wrecked() != "":
		return Destroyed
	case after.Helpless() || after.CanStand() != nil:
		return Disabled
	case after.Shutdown:
		return LeftShutDown
	case after.Hits != before.Hits || after.Lost != before.Lost:
		return Battered
	case after.Structure != before.Structure:
		return NoCriticalHits
	case after.Points() != before.Points():
		return NoInternalDamage
	}
	return NoDamage
}

// Showing is all that bears on a roll to improve Reputation.
type Showing struct {
	Own, Opponent      Reputation
	Tons, OpponentTons int
	Class              ArenaClass
	Outcome            Outcome
	Wear               Wear
	// Performance is the gamemaster's judgement. Its total counts for no more than 5 either way.
	Performance Modifiers
}

// Target is the roll to gain a point.
func (s Showing) Target() Target {
	const mostPerformance = 5
	heavier := s.Tons - s.OpponentTons
	tonnage := max(heavier, 0)%10/5 + heavier/10 // a tenth, rounded up, of a multiple of five
	mods := Modifiers(nil).Add(ModDifferenceInReputation, int(s.Own-s.Opponent)).Add(ModDifferenceInTonnage, tonnage).
		With(s.Class.String()+" arena", -int(s.Class)).
		With(s.Outcome.String(), int(s.Outcome)).With(s.Wear.String(), int(s.Wear))
	total := s.Performance.Total()
	return Target{
		int(s.Own),
		append(mods, s.Performance...).Add(ModPerformanceIsCapped, max(-mostPerformance, min(mostPerformance, total))-total),
	}
}
