package campaign

import (
	"fmt"
	"slices"

	"mechduel/maps/names"
)

// Order is something that a side tells its forces, its factories or its staff.
type Order interface {
	// plan checks the order and changes nothing. If there is no error, the function carries it out.
	plan(c *Campaign, side SideID) (func(), error)
}

// Rule is a part of the campaign's rules. Its name finds it in the reference.
type Rule uint8

// The rules that an order can break.
const (
	TurnSequence Rule = iota
	Production
	Expansion
	Resources
	Pilots
	ModifiedUnits
	HouseDesigns
	ProhibitedItems
	StartingForces
	HomeGuard
	FixedDefenses
	Infantry
	DropShips
	Movement
	Raids
	Invasions
	Salvage
	Contracts
	Rules
)

func (r Rule) String() string {
	return names.Of[Rule]{
		"The campaign turn", "Production", "Expansion", "Resources", "Pilots and training", "Modified units",
		"House designs", "Prohibited items", "Starting forces", "Home Guard", "Fixed defenses", "Infantry costs",
		"DropShips", "Jump range", "Raids", "Invasions", "Repairs and salvage", "Mercenaries",
	}.Name(r)
}

// Breach is why an order is refused.
type Breach struct {
	Rule Rule
	Why  string
}

func (b *Breach) Error() string { return b.Why + " (rule: " + b.Rule.String() + ")" }

func breach(rule Rule, format string, values ...any) error {
	return &Breach{Rule: rule, Why: fmt.Sprintf(format, values...)}
}

// Check says why a side may not give an order, if it may not.
func (c *Campaign) Check(side SideID, o Order) error {
	_, err := c.plan(side, o)
	return err
}

// Give carries an order out, or refuses it and changes nothing.
func (c *Campaign) Give(side SideID, o Order) error {
	do, err := c.plan(side, o)
	if err != nil {
		return err
	}
	do()
	if c.Step == Planning {
		c.Sides[side].Given = append(c.Sides[side].Given, Recorded{o})
	}
	return nil
}

func (c *Campaign) plan(side SideID, o Order) (func(), error) {
	if err := c.inTurn(side, o); err != nil {
		return nil, err
	}
	return o.plan(c, side)
}

// inTurn says why it is not the moment for an order, if it is not.
func (c *Campaign) inTurn(side SideID, o Order) error {
	switch {
	case c.Over():
		return breach(TurnSequence, "the campaign is over")
	case !inRange(side, c.Sides) || c.Viewer != Nobody && c.Viewer != side:
		return breach(TurnSequence, "you do not play that side")
	case c.Fallen(side):
		return breach(TurnSequence, "%s has fallen", c.Name(side))
	}
	steps := []Step{Planning}
	switch o.(type) {
	case Delegate, Unseal:
		return nil
	case Disengage:
		steps = []Step{Fighting}
	case Dispose:
		steps = []Step{Repairing}
	case Seal:
		steps = []Step{Planning, Repairing}
	}
	switch {
	case !slices.Contains(steps, c.Step):
		return breach(TurnSequence, "that cannot be done in the step for %s", c.Step)
	case c.Step != Fighting && c.Sides[side].Ready:
		return breach(TurnSequence, "your orders are sealed")
	}
	return nil
}

// Seal ends a side's orders, or its choice of salvage.
type Seal struct{}

func (Seal) plan(c *Campaign, side SideID) (func(), error) {
	return func() { c.Sides[side].Ready = true }, nil
}

// Unseal opens a side's orders again, while others are still giving theirs.
type Unseal struct{}

func (Unseal) plan(c *Campaign, side SideID) (func(), error) {
	if c.Step != Planning || !c.Sides[side].Ready {
		return nil, breach(TurnSequence, "you have no sealed orders to open")
	}
	return func() { c.Sides[side].Ready = false }, nil
}

// Delegate is a standing order: that the staff see to a duty every turn, or no longer.
type Delegate struct {
	Duty Duty `json:"duty"`
	On   bool `json:"on"`
}

func (o Delegate) plan(c *Campaign, side SideID) (func(), error) {
	if o.Duty >= Duties {
		return nil, breach(TurnSequence, "the staff has no such duty")
	}
	return func() { c.Sides[side].Delegated[o.Duty] = o.On }, nil
}
