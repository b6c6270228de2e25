package staff

import (
	"math"
	"slices"

	"mechduel/game/campaign"
)

// planMoves attacks where the odds are good, and brings the rest of the army up to where it is wanted.
func (o *officer) planMoves() {
	const mostInvasions = 2
	if o.Mustering() || o.own().Kind == campaign.Mercenary {
		return
	}
	o.holdOrPress()
	o.guardCapital()
	for range mostInvasions {
		o.invade()
	}
	o.raid()
	o.reinforce()
}

// worth is what a world is to its owner.
func (o *officer) worth(at campaign.WorldID) float64 {
	const anyWorld, factory, capital = 80, 250, 1200
	worth := anyWorld + float64(o.Worlds[at].Yield)
	if o.Worlds[at].Site(campaign.FactoryCity) != nil {
		worth += factory
	}
	if o.IsCapital(at) {
		worth += capital
	}
	// One that an enemy could strike at the side's own capital from is worth more than its yield.
	nearness := max(0, 1-float64(o.Distance(at, o.own().Capital))/campaign.RaidRange)
	return worth * (1 + 3*nearness)
}

func (o *officer) enemyAt(at campaign.WorldID) int {
	seen, _ := o.Sighted(o.side, at)
	return seen.Strength
}

// threat is the strongest enemy force that is on a world, or could reach it.
func (o *officer) threat(at campaign.WorldID) int {
	threat := o.enemyAt(at)
	for _, near := range o.Targets(o.side, at) {
		threat = max(threat, o.enemyAt(near))
	}
	return threat
}

// strengthAt is what a world will have once the moves so far are made.
func (o *officer) strengthAt(at campaign.WorldID) int {
	return o.StrengthOf(o.UnitsWhere(func(u *campaign.Unit) bool { return o.BoundFor(o.side, u) == at }))
}

func (o *officer) footholds() []campaign.WorldID {
	return o.WorldsWhere(func(at campaign.WorldID) bool { return o.Worlds[at].HasFoothold(o.side) })
}

// holdOrPress digs in wherever the side shares a world with a stronger enemy.
func (o *officer) holdOrPress() {
	for _, at := range o.footholds() {
		weaker := o.strengthAt(at) < o.enemyAt(at)
		if o.Worlds[at].Contested() && weaker != slices.Contains(o.own().DugIn, at) {
			o.give(campaign.DigIn{World: at, On: weaker})
		}
	}
}

// spare lists the units that a move could take, and leave its world the garrison that it needs.
func (o *officer) spare(m *campaign.Move) []campaign.UnitID {
	const leastIntact, picket = 70, 2
	units := slices.DeleteFunc(o.FreeUnits(o.side, m), func(id campaign.UnitID) bool {
		return o.Unfit(o.Unit(id)) != "" || o.Unit(id).Intact() < leastIntact
	})
	if o.Worlds[m.From].Contested() && !o.IsTransfer(o.side, m) {
		return nil
	}
	if o.IsCapital(m.From) {
		// The weakest stay behind, until the capital is a match for what could reach it.
		left := o.strengthAt(m.From) - o.StrengthOf(units)
		for len(units) > 0 && left < o.capitalThreat() {
			left += o.Strength(o.Unit(units[len(units)-1]))
			units = units[:len(units)-1]
		}
		return units
	}
	return units[:max(0, len(units)-picket)]
}

// enoughFor is as few of some units, from the first, as have some strength.
func (o *officer) enoughFor(strength int, units []campaign.UnitID) []campaign.UnitID {
	for i, id := range units {
		if strength <= 0 {
			return units[:i]
		}
		strength -= o.Strength(o.Unit(id))
	}
	return units
}

// invade makes the best attack that is likely to succeed, if there is one.
func (o *officer) invade() {
	leastOdds := 0.7
	if o.Terms.Short {
		leastOdds = 0.15 // it is meant to be bloody, and a company has more units than it can lift
	}
	var best campaign.Move
	bestWorth := 0.0
	for _, from := range o.footholds() {
		for _, to := range o.Targets(o.side, from) {
			if slices.ContainsFunc(o.own().Moves, func(m campaign.Move) bool { return m.To == to }) {
				continue
			}
			m := o.taskForce(from, to)
			odds := campaign.Odds(o.ForecastOf(o.side, &m).Ours, o.expectedAt(to))
			worth := odds * o.worth(to) * (0.8 + 0.4*o.whim.Float64())
			if len(m.Units) > 0 && odds >= leastOdds && worth > bestWorth {
				best, bestWorth = m, worth
			}
		}
	}
	if bestWorth > 0 {
		o.give(best)
	}
}

// expectedAt is the defense to expect of a world: what is there, and a share of what its owner could bring in time.
func (o *officer) expectedAt(at campaign.WorldID) int {
	const strengthPerTon, shareBrought = 20, 0.06
	owner := o.Worlds[at].Owner()
	if owner == campaign.Nobody || owner == o.side || o.Terms.Short {
		return o.enemyAt(at)
	}
	return o.enemyAt(at) + int(shareBrought*strengthPerTon*float64(o.CensusOf(owner).Tons))
}

// taskForce is enough to take a world and then hold it, as far as a base has the units and ships.
func (o *officer) taskForce(from, to campaign.WorldID) campaign.Move {
	const leastStrength = 6000
	m := campaign.Move{From: from, To: to}
	wanted := max(leastStrength, 2*o.expectedAt(to), o.threat(to))
	if o.Terms.Short {
		wanted = math.MaxInt // any of the others may land there too
	}
	m.Units = o.enoughFor(wanted, o.Load(o.FreeShips(o.side, &m), o.spare(&m)))
	m.Ships = o.PickShips(o.side, &m)
	return m
}

// raid now and then sends a few 'Mechs at a rich world with a weak guard. By the tables, raids seldom pay.
func (o *officer) raid() {
	const mostRaiders, leastOdds, leastCarry = 8, 0.85, 15
	if !o.oneIn(4) {
		return
	}
	for _, from := range o.footholds() {
		for _, seen := range o.own().Sightings {
			m := campaign.Move{From: from, To: seen.World, Booty: campaign.Ore}
			if o.MayTravel(o.side, &m) != nil {
				continue
			}
			handless := func(id campaign.UnitID) bool { return o.Carry([]campaign.UnitID{id}) == 0 }
			raiders := slices.DeleteFunc(o.spare(&m), handless)
			m.Units = o.Load(o.FreeShips(o.side, &m), raiders[max(0, len(raiders)-mostRaiders):])
			m.Ships = o.PickShips(o.side, &m)
			forecast := o.ForecastOf(o.side, &m)
			if forecast.Odds >= leastOdds && forecast.Carry >= leastCarry && o.give(m) {
				return
			}
		}
	}
}
