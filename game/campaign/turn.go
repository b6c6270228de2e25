package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/maps/names"
)

// Step is a part of the turn.
type Step uint8

// The steps, in the order that they happen. Orders for production, hiring and movement are all plotted first, so that
// each side needs only one sitting.
const (
	Planning Step = iota
	Producing
	Hiring
	Moving
	Fighting
	Repairing
	Shipping
	Steps
)

var stepNames = names.Of[Step]{"orders", "production", "contracts", "movement", "combat", "repairs", "shipping"}

func (s Step) String() string { return stepNames.Name(s) }

// MarshalText writes the step's word.
func (s Step) MarshalText() ([]byte, error) { return stepNames.Text(s) }

// UnmarshalText reads the step's word.
func (s *Step) UnmarshalText(text []byte) error { return stepNames.Parse(s, text) }

// Waiting lists the sides that have yet to seal their orders, or their choice of salvage.
func (c *Campaign) Waiting() []SideID {
	if c.Over() || c.Step != Planning && c.Step != Repairing {
		return nil
	}
	return slices.DeleteFunc(c.Standing(), func(id SideID) bool { return c.Sides[id].Ready })
}

// Proceed carries out the present step and goes on to the next. It reports whether it could: it cannot while any side
// is Waiting or there are Battles, nor in a side's own copy.
func (c *Campaign) Proceed() bool {
	if c.Over() || c.Viewer != Nobody || len(c.Waiting()) > 0 || len(c.Assaults) > 0 && c.Step == Fighting {
		return false
	}
	switch c.Step {
	case Planning:
		c.forgetOrders()
	case Producing:
		c.produce()
		if c.Mustering() {
			c.deploy()
			c.beginTurn()
			return true
		}
		c.mine()
	case Hiring:
		c.signContracts()
	case Moving:
		c.move()
		c.Step = Fighting
		c.beginCombat()
		return true
	case Fighting:
		c.endCombat()
		c.askForSalvage()
	case Repairing:
		c.repair()
	default:
		c.payMercenaries()
		c.ship()
		c.endTurn()
		return true
	}
	c.Step++
	return true
}

func (c *Campaign) forgetOrders() {
	for i := range c.Sides {
		c.Sides[i].Given = nil
	}
}

func (c *Campaign) endTurn() {
	leaders := c.Ranking()
	last := c.Turn >= c.Terms.Turns
	c.beginTurn()
	switch {
	case len(leaders) == 1:
		c.crown(leaders[0], "is the last left standing")
	case last && len(leaders) > 0:
		c.crown(leaders[0], "has the most production at the end of the last turn")
	}
}

// crown ends the campaign. It stops at the start of the next turn, so that the judge can let it go on.
func (c *Campaign) crown(winner SideID, why string) {
	c.Winner = winner
	c.announce(NoWorld, "%s %s, and wins.", c.Name(winner), why)
	c.Log[len(c.Log)-1].Turn--
	c.Log[len(c.Log)-1].Step = Shipping
}

func (c *Campaign) beginTurn() {
	c.Turn++
	c.Step = Planning
	for _, id := range c.SideIDs() {
		s := &c.Sides[id]
		s.Ready = false
		s.DugIn = slices.DeleteFunc(s.DugIn, func(at WorldID) bool {
			return !c.Worlds[at].HasFoothold(id) || !c.Worlds[at].Contested()
		})
		s.History = append(s.History, c.Output(id))
	}
	c.gatherIntelligence()
}

// Output is the production that a campaign is won by: what a side's resource centers yield in a turn, and what its
// 'Mech and vehicle factories can build.
func (c *Campaign) Output(side SideID) Tons {
	output := c.Income(side)
	for _, id := range c.FactoriesOf(side) {
		if f := &c.Factories[id]; f.Kind != Shipyard && c.Sides[side].Kind != Mercenary {
			output += f.Capacity
		}
	}
	return output
}

// Ranking lists the sides that could win, the leader first. A tie goes to the greater tonnage under arms.
func (c *Campaign) Ranking() []SideID {
	ranked := slices.DeleteFunc(c.Standing(), func(id SideID) bool { return c.Sides[id].Kind == Mercenary })
	slices.SortStableFunc(ranked, func(a, b SideID) int {
		return cmp.Or(cmp.Compare(c.Output(b), c.Output(a)), cmp.Compare(c.CensusOf(b).Tons, c.CensusOf(a).Tons))
	})
	return ranked
}

// When says how far the campaign has got.
func (c *Campaign) When() string {
	switch {
	case c.Over():
		return "Won by " + c.Name(c.Winner)
	case c.Mustering():
		return "Starting forces"
	}
	return fmt.Sprintf("Turn %d of %d", c.Turn, c.Terms.Turns)
}
