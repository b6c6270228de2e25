package league

import (
	"fmt"

	"mechduel/game/narrate"
)

// Billing is a fixture in words, as a screen or a page shows it.
type Billing struct {
	// Corners is by side.
	Corners [2]Corner
	// Status is the result, or else how things stand.
	Status string
}

// Corner is one side of a Billing.
type Corner struct {
	// Member is zero for the other half of a bye, and for a place yet to be won.
	Member Member
	// Name is the member's, or says why there is none.
	Name string
	// Mech is the one that they fought in, or else the one that they have.
	Mech      string
	Won, Lost bool
}

// Billing words a fixture.
func (l League) Billing(id FixtureID) Billing {
	f := l.Fixtures[id]
	billing := Billing{Status: l.status(f)}
	for _, side := range Sides {
		m, found := l.Member(f.Members[side])
		corner := Corner{Member: m, Name: m.Name}
		switch {
		case f.Bye && !found:
			corner.Name = "Bye"
		case !found:
			corner.Name = "To be decided"
		case f.Result != nil:
			corner.Mech = f.Result.Showings[side].Mech
			corner.Won = f.Winner() == m.ID
			corner.Lost = f.Winner() != Nobody && !corner.Won
		default:
			corner.Mech = m.Design.Name()
		}
		billing.Corners[side] = corner
	}
	return billing
}

func (l League) status(f Fixture) string {
	switch {
	case f.Result != nil:
		return f.Result.Describe()
	case f.Bye && l.Format == Swiss:
		return fmt.Sprintf("A bye, for %d points", winPoints)
	case f.Bye && l.Format == Knockout:
		return "Through on a bye"
	case f.Bye:
		return "Rests this round"
	case !f.Paired():
		return "Waits for an earlier result"
	case f.Duel.Online():
		return "Under way, by link"
	case f.UnderWay():
		return "Under way"
	case f.Redrawn > 0:
		return "To be fought again, after " + narrate.Count(f.Redrawn, "draw", "draws")
	}
	return "To be played"
}
