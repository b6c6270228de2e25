package campaign

import (
	"fmt"
	"slices"

	"mechduel/rules"
)

// Correction is a change that the judge makes. It need keep to no rule, and every side is told of it.
type Correction interface {
	// correct makes the change, and says what it was. On an error the campaign is thrown away.
	correct(c *Campaign) (what string, err error)
}

// Correct makes a correction, or refuses it and changes nothing.
// One that touches the map or the forces has any battle that was waiting lined up afresh.
func (c *Campaign) Correct(correction Correction) error {
	if c.Viewer != Nobody {
		return refusal("only the judge's copy of a campaign can be corrected")
	}
	next := c.Clone()
	what, err := correction.correct(next)
	if err != nil {
		return err
	}
	next.announce(NoWorld, "The judge %s.", what)
	next.Log[len(next.Log)-1].Judge = true
	switch correction.(type) {
	case Reseat, Inspect, SetLength, Approve:
	default:
		next.forgetWhatIsGone()
	}
	if err := next.check(); err != nil {
		return refusal("that cannot be: %v", err)
	}
	if next.Step == Fighting {
		next.advanceAssaults()
	}
	*c = *next
	return nil
}

// forgetWhatIsGone drops the battles and the parts of moves that a correction may have put out of date.
func (c *Campaign) forgetWhatIsGone() {
	for i := range c.Assaults {
		c.Assaults[i].Battle = nil
	}
	for _, side := range c.SideIDs() {
		for i, m := range c.Sides[side].Moves {
			c.Sides[side].Moves[i] = c.asItNowStands(side, m)
		}
	}
}

const errNoSuchThing = rules.Refusal("the campaign has no such thing")

// Inspect changes nothing, but puts on record that the judge has seen every side's secrets.
type Inspect struct{}

func (Inspect) correct(*Campaign) (string, error) {
	return "looks at every side's forces and orders", nil
}

// SetSite says who holds a site, and what lies there.
type SetSite struct {
	World  WorldID
	Site   int
	Holder SideID
	Stock  Tons
}

func (o SetSite) correct(c *Campaign) (string, error) {
	exists := inRange(o.World, c.Worlds) && inRange(o.Site, c.Worlds[o.World].Sites)
	if !exists || o.Holder != Nobody && !inRange(o.Holder, c.Sides) {
		return "", errNoSuchThing
	}
	w := &c.Worlds[o.World]
	site := &w.Sites[o.Site]
	what := fmt.Sprintf("changes the stockpile at %s's %s by %+g t", w.Name, site.Kind, float64(o.Stock-site.Stock))
	if site.Holder != o.Holder {
		what = fmt.Sprintf("gives %s's %s to %s", w.Name, site.Kind, c.Name(o.Holder))
	}
	site.Stock = o.Stock
	c.handOver(o.World, o.Site, o.Holder)
	return what, nil
}

// SetCapacity changes a factory's. It founds one where a world has none of the kind.
type SetCapacity struct {
	World    WorldID
	Kind     FactoryKind
	Capacity Tons
}

func (o SetCapacity) correct(c *Campaign) (string, error) {
	if !inRange(o.World, c.Worlds) || o.Kind >= FactoryKinds || len(c.Worlds[o.World].Sites) == 0 {
		return "", errNoSuchThing
	}
	if f := c.factoryAt(o.World, o.Kind); f != nil {
		f.Capacity = o.Capacity
		f.Idle = 0
	} else {
		c.addFactory(c.Worlds[o.World].Owner(), o.World, o.Kind, o.Capacity)
	}
	return fmt.Sprintf("sets %s's %s factory to %s", c.Worlds[o.World].Name, o.Kind, o.Capacity), nil
}

// SetBooks changes a side's stores, and a mercenary's treasury and Reputation.
type SetBooks struct {
	Side       SideID
	Stores     Stores
	Treasury   Tons
	Reputation int
}

func (o SetBooks) correct(c *Campaign) (string, error) {
	if !inRange(o.Side, c.Sides) {
		return "", errNoSuchThing
	}
	s := &c.Sides[o.Side]
	const wording = "changes %s's stores by %+g t, its treasury by %+g t and its Reputation by %+d"
	stores, treasury := float64(o.Stores.Weight()-s.Stores.Weight()), float64(o.Treasury-s.Treasury)
	what := fmt.Sprintf(wording, s.Name, stores, treasury, o.Reputation-s.Reputation)
	s.Stores = Stores{}
	s.Stores.add(&o.Stores)
	s.Treasury = o.Treasury
	s.Reputation = o.Reputation
	return what, nil
}

// Reseat changes who plays a side, and opens any orders that it has sealed.
type Reseat struct {
	Side SideID
	Seat Seat
}

func (o Reseat) correct(c *Campaign) (string, error) {
	if !inRange(o.Side, c.Sides) {
		return "", errNoSuchThing
	}
	s := &c.Sides[o.Side]
	s.Seat = o.Seat
	s.Ready = s.Ready && c.Step != Planning
	return fmt.Sprintf("changes %s's seat to “%s”", s.Name, o.Seat), nil
}

// SetUnit changes whose a unit is, where it is, its pilot's skills and, unless that is nil, its condition.
type SetUnit struct {
	Unit      UnitID
	Side      SideID
	World     WorldID
	Skills    Skills
	Condition *rules.Condition
}

func (o SetUnit) correct(c *Campaign) (string, error) {
	u := c.Unit(o.Unit)
	if u == nil {
		return "", errNoSuchThing
	}
	var changes []string
	note := func(changed bool, what string) {
		if changed {
			changes = append(changes, what)
		}
	}
	note(o.Side != u.Side, "side")
	note(o.World != u.World, "world")
	note(o.Skills != u.Skills() && u.Pilot.ID != 0, "skills")
	note(o.Condition != nil, "damage")
	if len(changes) == 0 {
		return "", refusal("that changes nothing")
	}
	what := fmt.Sprintf("changes %s's %s: %s", c.Name(u.Side), u.Model, listed(changes))
	u.Guard = u.Guard && o.Side == u.Side && o.World == u.World
	u.Side = o.Side
	u.World = o.World
	if u.Pilot.ID != 0 {
		u.Pilot.Skills = o.Skills
	}
	if o.Condition != nil {
		m := c.Sheet(u)
		m.SetCondition(*o.Condition)
		c.keepDamage(u, &m)
	}
	return what, nil
}

// MendUnit makes a unit as good as new.
type MendUnit struct{ Unit UnitID }

func (o MendUnit) correct(c *Campaign) (string, error) {
	u := c.Unit(o.Unit)
	if u == nil {
		return "", errNoSuchThing
	}
	u.renew()
	if u.Pilot.ID == 0 && c.Model(u.Model).NeedsPilot() {
		u.Pilot = c.newPilot(Recruit(), u.Model)
	}
	return fmt.Sprintf("makes %s's %s whole", c.Name(u.Side), u.Model), nil
}

// AddUnit gives a side a new unit, with a recruit.
type AddUnit struct {
	Side  SideID
	World WorldID
	Model string
}

func (o AddUnit) correct(c *Campaign) (string, error) {
	m := c.Model(o.Model)
	if m == nil || !inRange(o.Side, c.Sides) {
		return "", errNoSuchThing
	}
	var pilot Pilot
	if m.NeedsPilot() {
		pilot = c.newPilot(Recruit(), o.Model)
	}
	c.addUnit(o.Side, o.World, o.Model, pilot)
	return fmt.Sprintf("gives %s a unit: %s", c.Name(o.Side), o.Model), nil
}

// RemoveUnit takes a unit out of the game, with its pilot.
type RemoveUnit struct{ Unit UnitID }

func (o RemoveUnit) correct(c *Campaign) (string, error) {
	u := c.Unit(o.Unit)
	if u == nil {
		return "", errNoSuchThing
	}
	what := fmt.Sprintf("removes %s's %s", c.Name(u.Side), u.Model)
	c.removeUnits(o.Unit)
	return what, nil
}

// AddShip gives a side a DropShip.
type AddShip struct {
	Side  SideID
	World WorldID
	Class ShipClass
}

func (o AddShip) correct(c *Campaign) (string, error) {
	if !inRange(o.Side, c.Sides) || o.Class >= shipClasses {
		return "", errNoSuchThing
	}
	c.addShips(o.Side, o.World, o.Class)
	return fmt.Sprintf("gives %s a DropShip: %s", c.Name(o.Side), o.Class), nil
}

// RemoveShip takes a DropShip out of the game.
type RemoveShip struct{ Ship ShipID }

func (o RemoveShip) correct(c *Campaign) (string, error) {
	s := c.Ship(o.Ship)
	if s == nil {
		return "", errNoSuchThing
	}
	what := fmt.Sprintf("removes %s's %s", c.Name(s.Side), s.Class)
	c.removeShips(o.Ship)
	return what, nil
}

// Approve lets a modified design be built.
type Approve struct{ Model string }

func (o Approve) correct(c *Campaign) (string, error) {
	design := c.modified(o.Model)
	if design == nil {
		return "", errNoSuchThing
	}
	design.Approved = true
	return fmt.Sprintf("approves %s's %s", c.Name(design.Owner), o.Model), nil
}

// SetKnowledge says whether a side can build a House's own chassis.
type SetKnowledge struct {
	Side    SideID
	Chassis string
	Knows   bool
}

func (o SetKnowledge) correct(c *Campaign) (string, error) {
	if !inRange(o.Side, c.Sides) || houseThatBuilds(o.Chassis) == "" {
		return "", errNoSuchThing
	}
	s := &c.Sides[o.Side]
	if o.Knows {
		c.teach(o.Side, o.Chassis)
		return fmt.Sprintf("gives %s the plans of the %s", s.Name, o.Chassis), nil
	}
	s.Knows = slices.DeleteFunc(slices.Clone(s.Knows), func(chassis string) bool { return chassis == o.Chassis })
	return fmt.Sprintf("takes the plans of the %s from %s", o.Chassis, s.Name), nil
}

// HouseChassis lists all that only one House can build at the start.
func HouseChassis() (all []string) {
	for _, house := range readDirectory().Houses {
		all = append(all, house.Designs...)
	}
	return all
}

// VoidContract frees some mercenaries of their contract and their feuds.
type VoidContract struct{ Side SideID }

func (o VoidContract) correct(c *Campaign) (string, error) {
	if !inRange(o.Side, c.Sides) || c.Sides[o.Side].Kind != Mercenary {
		return "", errNoSuchThing
	}
	c.Sides[o.Side].Feuds = 0
	c.release(o.Side)
	return fmt.Sprintf("sends %s back to Terra, free of any contract or feud", c.Name(o.Side)), nil
}

// SetLength changes the last turn. A campaign that was won on production goes on, if it now has turns left.
type SetLength struct{ Turns int }

func (o SetLength) correct(c *Campaign) (string, error) {
	if o.Turns < c.Turn {
		return "", refusal("it is already turn %d", c.Turn)
	}
	c.Terms.Turns = o.Turns
	if len(c.Ranking()) > 1 {
		c.Winner = Nobody
	}
	return fmt.Sprintf("makes turn %d the last", o.Turns), nil
}
