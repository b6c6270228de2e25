package campaign

import (
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/muster"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
)

// Setup is a battle as the engine fights it. Its entrants are the attacker's Units, the defender's, and then the
// Unfinished ones; its batteries are each side's Support in turn. The computer has the seats of its own sides, and
// of any that have left their battles to the staff.
func (c *Campaign) Setup(b *Battle) game.Setup {
	s := game.Setup{Ruleset: game.CampaignBattle(), TimeLimit: battleTurns}
	if c.Terms.Clarified {
		s.Options = []string{game.OptionClarified}
	}
	attacker := b.Sides[Attacking].Team()
	sheet, lot := c.ground(b).Battlefield(generate.Occasion{
		Name:    c.Place(b),
		Units:   b.size(),
		Weather: c.ID + uint64(b.Number),
		// The lower team has the west edge.
		TurnedRound: attacker > b.Sides[Defending].Team(),
	})
	s.Sheet = sheet
	if b.IsRaid {
		s.Mission = game.Mission{Goal: game.CarryOff, Attacker: attacker, Hex: lot}
	}
	for _, role := range Roles {
		for _, id := range b.Forces[role].Units {
			c.enlist(&s, b, role, c.Unit(id).Side, c.Sheet(c.Unit(id)))
		}
		for _, id := range b.Forces[role].Unfinished {
			c.enlist(&s, b, role, b.Sides[role], c.halfBuilt(&c.Factories[id]))
		}
		for _, id := range b.Forces[role].Support {
			s.Batteries = append(s.Batteries, c.battery(b.Sides[role], c.Unit(id)))
		}
	}
	placeDefenses(&s, lot)
	return bot.Prepare(s)
}

// placeDefenses stands each fixed defense on open ground within six hexes of the installation, and apart from the rest.
// Any for which there is no room deploy with their side.
func placeDefenses(s *game.Setup, lot maps.Hex) {
	const nearest, farthest = 2, 6
	var plots []maps.Hex
	for radius := nearest; radius <= farthest; radius++ {
		for h := range lot.Ring(radius) {
			crowded := slices.ContainsFunc(plots, func(other maps.Hex) bool { return other.Distance(h) <= nearest })
			if s.Sheet.At(h).Terrain == maps.Clear && !crowded {
				plots = append(plots, h)
			}
		}
	}
	for i := range s.Entrants {
		if m := &s.Entrants[i].Mech; m.Design.Kind == rules.EmplacementKind && len(plots) > 0 {
			m.At = maps.Position{Hex: plots[0], Level: s.Sheet.At(plots[0]).Level}
			m.Facing = plots[0].Toward(s.Sheet.Middle())
			plots = plots[1:]
		}
	}
}

// ground is a site's map, which is the same for every battle there.
func (c *Campaign) ground(b *Battle) *generate.Site {
	site := c.Worlds[b.World].Sites[b.Site]
	what := [...]generate.Installation{
		Perimeter:      generate.OpenCountry,
		Spaceport:      generate.Spaceport,
		ResourceCenter: generate.ResourceCenter,
		FactoryCity:    generate.Factory,
	}[site.Kind]
	return generate.NewSite(what, c.ID+uint64(b.World)<<16+uint64(site.Kind)<<8+uint64(site.Number))
}

func (c *Campaign) enlist(s *game.Setup, b *Battle, role Role, owner SideID, m rules.Mech) {
	commander := c.commanderOf(owner)
	muster.Enlist(s, b.Sides[role].Team(), m.Design)
	e := &s.Entrants[len(s.Entrants)-1]
	e.Mech = m
	e.Player = c.Name(commander)
	e.Computer = game.Seat{Concedes: c.canBreakOff(b, role)}
	if c.StaffSeesTo(commander, BattlesDuty) {
		e.Computer.Level = c.Terms.Level
	}
}

// canBreakOff reports whether a side that is losing has anywhere to go: another site, or ships to lift it off.
func (c *Campaign) canBreakOff(b *Battle, role Role) bool {
	side := b.Sides[role]
	if role == Attacking || b.IsRaid || c.HasFallback(b) || len(b.Forces[role].Waiting) > 0 {
		return true
	}
	hasShip := slices.ContainsFunc(c.Ships, func(s Ship) bool { return s.Side == side && s.World == b.World })
	return hasShip && !c.IsCapital(b.World)
}

func (c *Campaign) battery(side SideID, u *Unit) game.Battery {
	m := c.Model(u.Model)
	b := game.NewBattery(side.Team(), m.Piece)
	b.Gunnery = u.Skills().Gunnery
	if !m.IsArtillery {
		b.Racks, b.Rounds = racksOf(new(c.Sheet(u)))
	}
	return b
}

// BattleDice is a battle's own, so that its outcome does not depend on the order in which battles are fought.
func (c *Campaign) BattleDice(b *Battle) game.Dice { return game.Seeded(c.Seed, uint64(b.Number)) }

// halfBuilt is a factory's unfinished unit, with half its armor, every other weapon, and a recruit.
func (c *Campaign) halfBuilt(f *Factory) rules.Mech {
	m := rules.NewMech(c.Model(f.Queue[c.unfinished(f)].Model).Design, Recruit().crew())
	for at := range rules.Locations {
		m.Armor[at] /= 2
		m.RearArmor[at] /= 2
	}
	for mount := range m.Weapons {
		m.Weapons[mount].Disabled = mount%2 == 1
	}
	return m
}
