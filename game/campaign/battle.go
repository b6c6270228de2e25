package campaign

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// Role is a side's part in a battle.
type Role uint8

// The roles.
const (
	Attacking Role = iota
	Defending
)

// Roles lists both.
var Roles = [...]Role{Attacking, Defending}

// Opponent is the other role.
func (r Role) Opponent() Role { return 1 - r }

// The limits on what one side has in one battle. Any more of its units wait for the next.
const (
	Stacking    = 24
	mostSupport = 2
)

// battleTurns is a battle's time limit.
const battleTurns = 30

// Battle is one board's fighting. It is never written in place.
type Battle struct {
	// Number tells it from the campaign's others, and picks its dice.
	Number int     `json:"number"`
	World  WorldID `json:"world"`
	Site   int     `json:"site"`
	IsRaid bool    `json:"raid,omitempty"`
	// Sides and Forces are by Role.
	Sides  [2]SideID `json:"sides"`
	Forces [2]Force  `json:"forces"`
	// Duel names the file in which people are fighting it, if they have begun.
	Duel string `json:"duel,omitempty"`
}

// Force is one side's in a battle.
type Force struct {
	Units []UnitID `json:"units"`
	// Support is its artillery and LRMs, off the board.
	Support []UnitID `json:"support,omitempty"`
	// Unfinished lists the factories whose half-built unit joins in.
	Unfinished []FactoryID `json:"unfinished,omitempty"`
	// Waiting is those that stacking holds back.
	Waiting []UnitID `json:"waiting,omitempty"`
}

// Place names where a battle is.
func (c *Campaign) Place(b *Battle) string {
	w := &c.Worlds[b.World]
	return fmt.Sprintf("%s's %s", w.Name, w.Sites[b.Site].Kind)
}

// atLastSite reports whether a battle is for the site that decides who owns its world.
func (c *Campaign) atLastSite(b *Battle) bool { return b.Site == len(c.Worlds[b.World].Sites)-1 }

// HasFallback reports whether a battle's defender holds a further site on its world.
func (c *Campaign) HasFallback(b *Battle) bool {
	further := c.Worlds[b.World].Sites[b.Site+1:]
	return slices.ContainsFunc(further, func(s Site) bool { return s.Holder == b.Sides[Defending] })
}

func (c *Campaign) lineUp(a *Assault, site int, attackers, defenders []UnitID) *Battle {
	held := c.Worlds[a.World].Sites[site]
	b := &Battle{Number: c.nextSerial(), World: a.World, Site: site, IsRaid: a.Raid != nil}
	b.Sides = [...]SideID{a.Attacker, held.Holder}
	b.Forces = [...]Force{c.commit(attackers, 0), c.commit(defenders, c.freeDefensesOn(a.World))}
	defense := &b.Forces[Defending]
	for _, id := range c.FactoriesOf(held.Holder) {
		f := &c.Factories[id]
		if held.Kind == FactoryCity && f.World == a.World && c.unfinished(f) >= 0 && b.size() < game.UnitLimit {
			defense.Unfinished = append(defense.Unfinished, id)
		}
	}
	return b
}

func (b *Battle) size() int {
	return len(b.Forces[Attacking].Units) + len(b.Forces[Defending].Units) + len(b.Forces[Defending].Unfinished)
}

// commit picks a side's force from what it has, the strongest first.
func (c *Campaign) commit(units []UnitID, freeDefenses int) (f Force) {
	// LRMs off the board need others on it, to spot for them.
	const fewestToSpot = 4
	const mostGuards = len(guardWeights)
	var stacked, guards, guns, launchers int
	spotters := len(slices.DeleteFunc(slices.Clone(units), func(id UnitID) bool { return c.canSupport(c.Unit(id)) }))
	for _, id := range units {
		u := c.Unit(id)
		m := c.Model(u.Model)
		switch {
		case m.IsArtillery && guns < mostSupport && c.Sides[u.Side].Stores.Ammunition > 0:
			guns++
			f.Support = append(f.Support, id)
		case m.IsArtillery:
		case c.canSupport(u) && launchers < mostSupport && spotters >= fewestToSpot:
			launchers++
			f.Support = append(f.Support, id)
		case u.Guard && guards < mostGuards:
			guards++
			f.Units = append(f.Units, id)
		case m.IsDefense() && freeDefenses > 0:
			freeDefenses--
			f.Units = append(f.Units, id)
		case stacked < Stacking:
			stacked++
			f.Units = append(f.Units, id)
		default:
			f.Waiting = append(f.Waiting, id)
		}
	}
	return f
}

// canSupport reports whether a unit is artillery, or a vehicle that is little but LRMs and has some to fire.
func (c *Campaign) canSupport(u *Unit) bool {
	const fewestTubes = 40
	m := c.Model(u.Model)
	if m.Kind != rules.VehicleKind || m.IsArtillery {
		return m.IsArtillery
	}
	racks, salvos := racksOf(new(c.Sheet(u)))
	tubes := 0
	for _, missiles := range racks {
		tubes += missiles
	}
	return tubes >= fewestTubes && salvos > 0
}

// racksOf is the sizes of a unit's working LRMs, and how many times they can all fire.
func racksOf(m *rules.Mech) (racks []int, salvos int) {
	salvos = game.MostRounds
	for mount, w := range m.Design.Mounts {
		if w.Family != rules.LRM || m.WeaponOut(mount) || len(racks) == game.MostRacks {
			continue
		}
		racks = append(racks, w.Missiles)
		alike := len(slices.DeleteFunc(slices.Clone(m.Design.Mounts), func(o rules.Mount) bool { return o.Name != w.Name }))
		salvos = min(salvos, m.ShotsLeft(w.Weapon)/alike)
	}
	return racks, salvos
}

// unfinished is the place in a factory's queue of a 'Mech or vehicle that is at least half built, or -1.
func (c *Campaign) unfinished(f *Factory) int {
	return slices.IndexFunc(f.Queue, func(j Job) bool {
		if j.Product != NewUnit {
			return false
		}
		m := c.Model(j.Model)
		return 2*j.Done >= m.Cost && m.NeedsPilot() && !m.IsArtillery
	})
}

// commanderOf is who gives a side's units their orders in a battle: the computer's mercenaries obey their employer.
func (c *Campaign) commanderOf(owner SideID) SideID {
	if c.Sides[owner].Seat == Computer {
		return c.Banner(owner)
	}
	return owner
}

// People lists the sides in a battle that a person commands, and has not left it to the staff.
func (c *Campaign) People(b *Battle) (people []SideID) {
	for _, id := range slices.Concat(b.Forces[Attacking].Units, b.Forces[Defending].Units) {
		commander := c.commanderOf(c.Unit(id).Side)
		if !c.StaffSeesTo(commander, BattlesDuty) && !slices.Contains(people, commander) {
			people = append(people, commander)
		}
	}
	return people
}

// BeginDuel notes the file in which people are fighting a battle, or with no name forgets it.
func (c *Campaign) BeginDuel(b *Battle, file string) {
	if a := c.assaultOn(b.World); a != nil && a.Battle != nil && a.Battle.Number == b.Number {
		begun := *b
		begun.Duel = file
		a.Battle = &begun
	}
}
