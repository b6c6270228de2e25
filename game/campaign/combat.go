package campaign

import (
	"slices"
)

// Assault is one side's attack on a world in one turn, site by site, or else its raid.
// Those on the same world take their turns. It is replaced, and never written in place.
type Assault struct {
	World    WorldID `json:"world"`
	Attacker SideID  `json:"attacker"`
	Raid     *Raid   `json:"raid,omitempty"`
	// Disengaged lists the units that have left the battle for the present site, and cannot return to it.
	Disengaged []UnitID `json:"disengaged,omitempty"`
	// Battle is the one that it waits on, if its turn has come.
	Battle *Battle `json:"battle,omitempty"`
}

// Battles lists those that wait to be fought. Each is on a different world, so they can be fought in any order.
func (c *Campaign) Battles() (battles []*Battle) {
	for _, a := range c.Assaults {
		if a.Battle != nil {
			battles = append(battles, a.Battle)
		}
	}
	return battles
}

// assaultOn is the one whose turn it is on a world, or nil.
func (c *Campaign) assaultOn(at WorldID) *Assault {
	if i := slices.IndexFunc(c.Assaults, func(a Assault) bool { return a.World == at }); i >= 0 {
		return &c.Assaults[i]
	}
	return nil
}

// beginCombat has each side attack wherever it has forces and does not hold all. The raids are already listed.
func (c *Campaign) beginCombat() {
	for at := range WorldID(len(c.Worlds)) {
		attackers := slices.DeleteFunc(c.Standing(), func(side SideID) bool {
			a := Assault{World: at, Attacker: side}
			return c.Worlds[at].NextToTake(side) < 0 || slices.Contains(c.Sides[side].DugIn, at) || len(c.attackers(&a)) == 0
		})
		for len(attackers) > 0 {
			next := 0
			if len(attackers) > 1 {
				next = c.Dice.Roll(3, "who attacks first").Lot(len(attackers))
			}
			c.Assaults = append(c.Assaults, Assault{World: at, Attacker: attackers[next]})
			attackers = slices.Delete(attackers, next, next+1)
		}
	}
	c.advanceAssaults()
}

// advanceAssaults takes each as far as it can go without a battle.
func (c *Campaign) advanceAssaults() {
	for at := WorldID(0); int(at) < len(c.Worlds); at++ {
		a := c.assaultOn(at)
		if a != nil && a.Battle == nil {
			c.advance(a)
			at = NoWorld // a fall can change things on any world, so start again
		}
	}
}

// advance does one thing: it lines a battle up, takes an undefended site, or ends the assault.
func (c *Campaign) advance(a *Assault) {
	site := c.objective(a)
	attackers := c.attackers(a)
	if site < 0 || !c.anyTakesTheField(attackers) {
		c.endAssault(a)
		return
	}
	defenders := c.defenders(a, site)
	switch {
	case c.anyTakesTheField(defenders):
		a.Battle = c.lineUp(a, site, attackers, defenders)
	case a.Raid != nil:
		a.Raid = a.Raid.succeeded()
		c.endAssault(a)
	default:
		a.Disengaged = nil
		c.capture(a.World, site, a.Attacker)
	}
}

// objective is the place of the site that an assault is for now, or -1.
func (c *Campaign) objective(a *Assault) int {
	w := &c.Worlds[a.World]
	switch {
	case c.Fallen(a.Attacker):
		return -1
	case a.Raid == nil:
		return w.NextToTake(a.Attacker)
	case a.Raid.Fought:
		return -1
	}
	return slices.IndexFunc(w.Sites, func(s Site) bool { return s.Kind == a.Raid.Booty.site() && s.Holder != a.Attacker })
}

// endAssault ends the one whose turn it is on its world.
func (c *Campaign) endAssault(a *Assault) {
	ended := *a
	place := slices.IndexFunc(c.Assaults, func(other Assault) bool { return other.World == ended.World })
	c.Assaults = slices.Delete(c.Assaults, place, place+1)
	if ended.Raid != nil {
		c.finishRaid(&ended)
	}
}

func (c *Campaign) attackers(a *Assault) []UnitID {
	return c.UnitsWhere(func(u *Unit) bool {
		present := u.World == a.World && !u.Away && !u.Travelled
		if a.Raid != nil {
			present = slices.Contains(a.Raid.Units, u.ID)
		}
		return present && c.Mobile(u) && c.canFightFor(a.Attacker, a, u)
	})
}

// defenders lists a site's. Home Guards and fixed defenses fight only for their world's last.
func (c *Campaign) defenders(a *Assault, site int) []UnitID {
	w := &c.Worlds[a.World]
	isLast := site == len(w.Sites)-1
	return c.UnitsWhere(func(u *Unit) bool {
		return u.World == a.World && !u.Away && (isLast || c.Mobile(u)) && c.canFightFor(w.Sites[site].Holder, a, u)
	})
}

func (c *Campaign) canFightFor(side SideID, a *Assault, u *Unit) bool {
	return c.Banner(u.Side) == side && c.Unfit(u) == "" && !slices.Contains(a.Disengaged, u.ID)
}

func (c *Campaign) anyTakesTheField(units []UnitID) bool {
	return slices.ContainsFunc(units, func(id UnitID) bool { return !c.Model(c.Unit(id).Model).IsArtillery })
}

// Disengage declines the battle that waits on a world. An attacker regroups, and fights there no more this turn.
// A defender's units that can move fall back from the site; if it has no others, it gives the site up.
type Disengage struct {
	World WorldID `json:"world"`
}

func (o Disengage) plan(c *Campaign, side SideID) (func(), error) {
	a := c.assaultOn(o.World)
	if a == nil || a.Battle == nil || !slices.Contains(a.Battle.Sides[:], side) {
		return nil, breach(Invasions, "you have no battle there")
	}
	b := a.Battle
	if side == a.Attacker {
		return func() {
			c.tell(setOf(b.Sides[:]...), o.World, "%s breaks off its attack on %s.", c.Name(side), c.Place(b))
			c.endAssault(a)
			c.advanceAssaults()
		}, nil
	}
	if c.IsCapital(o.World) && c.atLastSite(b) {
		return nil, breach(HomeGuard, "a capital is never given up without a fight")
	}
	leaving := c.defenders(a, b.Site)
	isMobile := func(id UnitID) bool { return c.Mobile(c.Unit(id)) }
	if slices.ContainsFunc(leaving, isMobile) {
		leaving = slices.DeleteFunc(leaving, func(id UnitID) bool { return !isMobile(id) })
	}
	return func() {
		c.tell(setOf(b.Sides[:]...), o.World, "%s falls back from %s.", c.Name(side), c.Place(b))
		a.Disengaged = slices.Concat(a.Disengaged, leaving)
		a.Battle = nil
		c.advanceAssaults()
	}, nil
}

// capture gives a site to its attacker, with all that lies there.
func (c *Campaign) capture(at WorldID, place int, captor SideID) {
	w := &c.Worlds[at]
	site := &w.Sites[place]
	loser := site.Holder
	site.Taken = c.Turn
	// A side that has lost ground does not strike back in the same turn.
	c.Assaults = slices.DeleteFunc(c.Assaults, func(a Assault) bool {
		return a.World == at && a.Attacker == loser && a.Raid == nil
	})
	switch {
	case place < len(w.Sites)-1:
		c.tell(setOf(captor, loser), at, "%s takes %s's %s.", c.Name(captor), w.Name, site.Kind)
	case loser == Nobody:
		c.announce(at, "%s takes %s, which nobody held.", c.Name(captor), w.Name)
	default:
		c.Tally.Conquests++
		c.announce(at, "%s takes %s from %s.", c.Name(captor), w.Name, c.Name(loser))
	}
	c.handOver(at, place, captor)
}

// handOver changes who holds a site. A side falls with its capital's last.
func (c *Campaign) handOver(at WorldID, place int, holder SideID) {
	w := &c.Worlds[at]
	loser := w.Sites[place].Holder
	wasCapital := c.IsCapital(at)
	w.Sites[place].Holder = holder
	if place < len(w.Sites)-1 || loser == holder {
		return
	}
	c.Units = slices.DeleteFunc(c.Units, func(u Unit) bool { return u.World == at && c.Model(u.Model).IsDefense() })
	for i := range c.Factories {
		if f := &c.Factories[i]; f.World == at {
			f.changeHands(holder)
		}
	}
	if wasCapital {
		c.fall(loser)
	}
}

// changeHands leaves a factory's new owner only the work that has been begun on units and ships.
func (f *Factory) changeHands(owner SideID) {
	f.Owner = owner
	f.Idle = 0
	f.Queue = slices.DeleteFunc(f.Queue, func(j Job) bool { return j.Done == 0 || j.Product > NewShip })
	for i := range f.Queue {
		f.Queue[i].makeSingle()
	}
}

func (j *Job) makeSingle() {
	j.Count = 1
	j.Made = 0
	j.Repeat = false
}

// fall takes a side out of the campaign. Its forces disband, and its worlds are free for the taking.
func (c *Campaign) fall(side SideID) {
	c.announce(c.Sides[side].Capital, "%s has lost its capital, and falls. Its forces disband.", c.Name(side))
	for _, other := range c.SideIDs() {
		if other != side && c.Banner(other) == side {
			c.release(other)
		}
	}
	c.Units = slices.DeleteFunc(c.Units, func(u Unit) bool { return u.Side == side })
	c.Ships = slices.DeleteFunc(c.Ships, func(s Ship) bool { return s.Side == side })
	for at := range WorldID(len(c.Worlds)) {
		for place, site := range c.Worlds[at].Sites {
			if site.Holder == side {
				c.handOver(at, place, Nobody)
			}
		}
	}
	for i := range c.Assaults {
		if a := &c.Assaults[i]; a.Battle != nil && slices.Contains(a.Battle.Sides[:], side) {
			a.Battle = nil
		}
	}
}

// endCombat sees to the forces that are left on worlds where they hold nothing.
func (c *Campaign) endCombat() {
	for i := range c.Units {
		c.Units[i].Away = false
		c.Units[i].Travelled = false
	}
	for at := range WorldID(len(c.Worlds)) {
		for _, side := range c.SideIDs() {
			if len(c.Worlds[at].Sites) > 0 && !c.Worlds[at].HasFoothold(side) {
				c.evacuate(side, at)
			}
		}
	}
}

// evacuate lifts off as many as the side's ships there can carry, the strongest first. The rest surrender.
func (c *Campaign) evacuate(side SideID, at WorldID) {
	stranded := c.Garrison(side, at)
	ships := c.ShipsWhere(func(s *Ship) bool { return s.Side == side && s.World == at })
	refuge := c.nearestRefuge(side, at)
	if len(stranded)+len(ships) == 0 || refuge == NoWorld {
		return
	}
	captor := c.Worlds[at].Owner()
	lifted := c.Load(ships, stranded)
	if captor == Nobody {
		lifted = stranded
	}
	for _, id := range ships {
		c.Ship(id).World = refuge
	}
	for _, id := range stranded {
		if slices.Contains(lifted, id) {
			c.Unit(id).World = refuge
		} else {
			c.takePrize(c.Unit(id), captor, at)
		}
	}
	told := setOf(side, captor)
	if len(lifted)+len(ships) > 0 {
		const wording = "%s lifts off from %s for %s, with %s."
		c.tell(told, at, wording, c.Name(side), c.Worlds[at].Name, c.Worlds[refuge].Name, CountUnits(len(lifted)))
	}
	if left := len(stranded) - len(lifted); left > 0 {
		const wording = "%s has no DropShip for %s on %s, and %s takes them."
		c.tell(told, at, wording, c.Name(side), CountUnits(left), c.Worlds[at].Name, c.Name(captor))
	}
}
