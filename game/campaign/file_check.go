package campaign

import (
	"errors"
	"fmt"
	"slices"

	"mechduel/game"
)

// The limits on a campaign from a file.
const (
	mostWorlds = 200
	mostUnits  = 20_000
	// farthest is in parsecs, from the middle of the map.
	farthest = 10_000
)

// check says what is wrong with a campaign that came from a file or from the judge, if anything is.
// One that passes can be shown and played without a fault.
func (c *Campaign) check() error {
	var seats []Seat
	for _, s := range c.Sides {
		seats = append(seats, s.Seat)
	}
	if err := c.Terms.Validate(seats); err != nil {
		return err
	}
	switch {
	case len(c.Worlds) > mostWorlds || len(c.Units)+len(c.Ships)+len(c.Factories) > mostUnits:
		return fmt.Errorf("it has over %d worlds or %d units", mostWorlds, mostUnits)
	case c.Turn < 0 || c.Turn > MostTurns+1 || c.Serial < 0 || c.Mustering() && c.Step > Producing:
		return errors.New("its turn is out of range")
	case !c.isSideOrNobody(c.Winner) || !c.isSideOrNobody(c.Viewer):
		return errors.New("it names a side that it does not have")
	}
	for _, part := range []func() error{c.checkWorlds, c.checkDesigns, c.checkUnits, c.checkSides, c.checkAssaults} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

func (c *Campaign) isSideOrNobody(id SideID) bool { return id == Nobody || inRange(id, c.Sides) }

func (c *Campaign) checkWorlds() error {
	const mostSites = 8
	for _, w := range c.Worlds {
		unsound := func(s Site) bool { return !c.isSideOrNobody(s.Holder) || !s.Stock.Valid() }
		offMap := max(w.X, w.Y) > farthest || min(w.X, w.Y) < -farthest
		if offMap || !w.Yield.Valid() || len(w.Sites) > mostSites || slices.ContainsFunc(w.Sites, unsound) {
			return fmt.Errorf("the world %q has a figure out of range", w.Name)
		}
	}
	for _, e := range c.Log {
		if e.World != NoWorld && !inRange(e.World, c.Worlds) {
			return errors.New("its log names a world that it does not have")
		}
	}
	return nil
}

func (c *Campaign) checkDesigns() error {
	for _, m := range c.Modified {
		if c.Model(m.Name) == nil || !inRange(m.Owner, c.Sides) {
			return fmt.Errorf("it does not describe the modified design %q", m.Name)
		}
	}
	for i, f := range c.Factories {
		unsound := func(j Job) bool { return !c.soundJob(&j) }
		placed := inRange(f.World, c.Worlds) && c.isSideOrNobody(f.Owner)
		if !placed || !f.Capacity.Valid() || !f.Idle.Valid() || slices.ContainsFunc(f.Queue, unsound) {
			return fmt.Errorf("factory %d has a figure or a job out of range", i+1)
		}
	}
	for _, name := range c.modelsInUse() {
		if c.Model(name) == nil {
			return fmt.Errorf("it does not describe the design %q", name)
		}
	}
	return nil
}

func (c *Campaign) checkUnits() error {
	last := UnitID(0)
	for _, u := range c.Units {
		numbered := u.ID > last && int(u.ID) <= c.Serial
		last = u.ID
		placed := inRange(u.Side, c.Sides) && inRange(u.World, c.Worlds)
		if !numbered || !placed || c.Model(u.Model) == nil || !u.Skills().within(0, game.MaxSkill) {
			return fmt.Errorf("unit %d has a figure out of range", u.ID)
		}
		for _, b := range u.Bill {
			if !b.Tons.Valid() {
				return fmt.Errorf("unit %d has a bill out of range", u.ID)
			}
		}
		if u.Damage == nil {
			continue
		}
		if err := (&game.Entrant{Name: u.Model, Mech: *u.Damage}).Validate(); err != nil {
			return err
		}
	}
	for _, s := range c.Ships {
		if !inRange(s.Side, c.Sides) || !inRange(s.World, c.Worlds) || int(s.ID) > c.Serial {
			return fmt.Errorf("DropShip %d has a figure out of range", s.ID)
		}
	}
	return nil
}

func (c *Campaign) checkSides() error {
	for _, id := range c.SideIDs() {
		s := &c.Sides[id]
		sound := inRange(s.Capital, c.Worlds) && inRange(s.Depot, c.Worlds) && s.Treasury.Valid() && s.Rebuilt.Valid() &&
			!slices.ContainsFunc(s.Stores.bins(), func(bin *Tons) bool { return !bin.Valid() }) &&
			!slices.ContainsFunc(s.Reserve, func(p Pilot) bool { return !p.within(0, game.MaxSkill) }) &&
			!slices.ContainsFunc(s.Prisoners, func(p Prisoner) bool { return !c.soundPrisoner(p) }) &&
			!slices.ContainsFunc(s.Moves, func(m Move) bool { return !c.soundMove(m) || !c.allExist(m.Units, m.Ships) }) &&
			!slices.ContainsFunc(s.DugIn, func(at WorldID) bool { return !inRange(at, c.Worlds) }) &&
			!slices.ContainsFunc(s.Guard, func(model string) bool { return model == "" }) &&
			(s.Contract == nil || c.soundProposal(*s.Contract) && s.Contract.Turns > 0 && s.Kind == Mercenary)
		if !sound {
			return fmt.Errorf("the side %q has a figure out of range", s.Name)
		}
	}
	if slices.ContainsFunc(c.Proposals, func(p Proposal) bool { return !c.soundProposal(p) }) {
		return errors.New("an offer has a figure out of range")
	}
	return nil
}

func (c *Campaign) soundPrisoner(p Prisoner) bool {
	return p.within(0, game.MaxSkill) && p.Edge() > 0 && inRange(p.Captor, c.Sides)
}

func (c *Campaign) soundProposal(p Proposal) bool {
	return inRange(p.From, c.Sides) && inRange(p.To, c.Sides) && inRange(p.Post, c.Worlds) && p.Pay.Valid()
}

func (c *Campaign) soundMove(m Move) bool {
	onMap := inRange(m.From, c.Worlds) && inRange(m.To, c.Worlds)
	return onMap && (m.Booty == NoRaid || c.Worlds[m.To].Site(m.Booty.site()) != nil)
}

// allExist also refuses a unit that is listed twice.
func (c *Campaign) allExist(units []UnitID, ships []ShipID) bool {
	return !slices.ContainsFunc(units, func(id UnitID) bool { return c.Unit(id) == nil }) &&
		!slices.ContainsFunc(ships, func(id ShipID) bool { return c.Ship(id) == nil }) &&
		len(slices.Compact(slices.Sorted(slices.Values(units)))) == len(units)
}

func (c *Campaign) checkAssaults() error {
	for i, a := range c.Assaults {
		sound := c.Step == Fighting && inRange(a.World, c.Worlds) && inRange(a.Attacker, c.Sides)
		if sound && a.Raid != nil {
			sound = a.Raid.To == a.World && a.Raid.Booty != NoRaid && c.soundMove(a.Raid.Move) && inRange(a.Raid.Victim, c.Sides)
		}
		if !sound || a.Battle != nil && (c.assaultOn(a.World) != &c.Assaults[i] || !c.soundBattle(a.World, a.Battle)) {
			return errors.New("a battle has a figure out of range")
		}
	}
	return nil
}

func (c *Campaign) soundBattle(at WorldID, b *Battle) bool {
	if b.World != at || !inRange(b.Site, c.Worlds[at].Sites) || b.size() > game.UnitLimit {
		return false
	}
	var units []UnitID
	for role, f := range b.Forces {
		missing := func(id FactoryID) bool { return !inRange(id, c.Factories) || c.unfinished(&c.Factories[id]) < 0 }
		// A side's own copy does not hold the enemy's queues.
		halfBuilt := c.Viewer != Nobody || !slices.ContainsFunc(f.Unfinished, missing)
		if !inRange(b.Sides[role], c.Sides) || len(f.Units) == 0 || len(f.Support) > 2*mostSupport || !halfBuilt {
			return false
		}
		units = slices.Concat(units, f.Units, f.Support, f.Waiting)
	}
	return b.Sides[Attacking] != b.Sides[Defending] && len(b.Forces[Attacking].Unfinished) == 0 && c.allExist(units, nil)
}
