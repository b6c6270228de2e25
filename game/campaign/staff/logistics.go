package staff

import (
	"cmp"
	"slices"

	"mechduel/game/campaign"
)

// front lists the side's spaceports that an enemy could attack.
func (o *officer) front() []campaign.WorldID {
	return o.WorldsWhere(func(at campaign.WorldID) bool {
		return o.Friendly(o.side, at) && (len(o.Targets(o.side, at)) > 0 || o.Worlds[at].Contested())
	})
}

// hub is where the army gathers: the front world that has most to gain, and is nearest to being able to take it.
// It is NoWorld if the side has no front.
func (o *officer) hub() campaign.WorldID {
	const leastDefense = 8000

	best, bestPromise := campaign.NoWorld, -1.0
	for _, at := range o.front() {
		force := float64(leastDefense + o.strengthAt(at))
		promise := 0.0
		for _, to := range append(o.Targets(o.side, at), at) {
			if o.Worlds[to].NextToTake(o.side) >= 0 {
				promise = max(promise, o.worth(to)*force/float64(leastDefense+o.enemyAt(to)))
			}
		}
		if promise > bestPromise {
			best, bestPromise = at, promise
		}
	}
	return best
}

// weakSpot is the front world where a threat most outweighs the garrison, by what the world is worth.
func (o *officer) weakSpot() campaign.WorldID {
	danger := func(at campaign.WorldID) float64 {
		return o.worth(at) * campaign.Odds(o.threat(at), 1+o.strengthAt(at))
	}
	return slices.MaxFunc(o.front(), func(a, b campaign.WorldID) int { return cmp.Compare(danger(a), danger(b)) })
}

// reinforce brings units from the rear to the hub and to the weakest spot in turn, and then idle ships to the hub.
func (o *officer) reinforce() {
	hub := o.hub()
	if hub == campaign.NoWorld {
		return
	}
	if o.Terms.Short {
		o.reinforceLode()
		return
	}
	front := o.front()
	surplus := func(from campaign.WorldID) []campaign.UnitID {
		units := o.spare(&campaign.Move{From: from, To: hub})
		if slices.Contains(front, from) && !o.IsCapital(from) {
			return o.beyondNeed(from, units)
		}
		return units
	}
	sources := o.WorldsWhere(func(at campaign.WorldID) bool { return o.Friendly(o.side, at) && at != hub })
	counts := map[campaign.WorldID]int{}
	for _, from := range sources {
		counts[from] = len(surplus(from))
	}
	slices.SortStableFunc(sources, func(a, b campaign.WorldID) int { return counts[b] - counts[a] })
	for i, from := range sources {
		const leastLoad = 3
		to := hub
		if i%2 == 1 && !slices.Contains(front, from) {
			to = o.weakSpot()
		}
		if counts[from] >= leastLoad {
			o.transfer(from, to, surplus(from))
		}
	}
	o.recallFleet(hub)
}

// beyondNeed is those of a front world's units that it could lose, and still have half the strength of its threat.
func (o *officer) beyondNeed(at campaign.WorldID, units []campaign.UnitID) (spare []campaign.UnitID) {
	const leastKept = 8000
	excess := o.strengthAt(at) - max(leastKept, o.threat(at)/2)
	for _, id := range units {
		excess -= o.Strength(o.Unit(id))
		if excess < 0 || o.Worlds[at].Contested() {
			break
		}
		spare = append(spare, id)
	}
	return spare
}

// reinforceLode is for the short campaign, where a company's few ships must be at home to carry an attack.
func (o *officer) reinforceLode() {
	const oneLift = 8000
	home := o.own().Capital
	for _, at := range o.front() {
		if at != home && o.strengthAt(at) < oneLift && o.oneIn(2) {
			o.transfer(home, at, o.spare(&campaign.Move{From: home, To: at}))
		}
	}
	o.recallFleet(home)
}

func (o *officer) transfer(from, to campaign.WorldID, units []campaign.UnitID) {
	m := campaign.Move{From: from, To: to}
	m.Units = o.Load(o.FreeShips(o.side, &m), units)
	m.Ships = o.PickShips(o.side, &m)
	if len(m.Units) > 0 {
		o.give(m)
	}
}

// recallFleet sends the idle ships to a world, but for those with an army on a world that is contested.
func (o *officer) recallFleet(to campaign.WorldID) {
	for _, from := range o.footholds() {
		m := o.EmptyFlight(o.side, from, to)
		if len(m.Ships) > 0 && !o.Worlds[from].Contested() {
			o.give(m)
		}
	}
}

// capitalThreat is the strength that the capital should have: a match for any force that is one jump from it, and
// half a match for one that is two. A company of the short campaign can lift only part of its own.
func (o *officer) capitalThreat() int {
	const allowanceForScouts, twoLifts = 115, 16000
	capital := o.own().Capital
	if o.Terms.Short {
		return min(o.threat(capital)/2, twoLifts)
	}
	threat := o.threat(capital) * allowanceForScouts / 100
	for _, seen := range o.own().Sightings {
		if o.Distance(seen.World, capital) <= 2*campaign.AttackRange {
			threat = max(threat, seen.Strength/2)
		}
	}
	return threat
}

// guardCapital comes before all else. It draws on the largest garrisons until the capital is safe.
func (o *officer) guardCapital() {
	capital := o.own().Capital
	sources := slices.DeleteFunc(o.footholds(), func(at campaign.WorldID) bool { return at == capital })
	strengths := map[campaign.WorldID]int{}
	for _, at := range sources {
		strengths[at] = o.strengthAt(at)
	}
	slices.SortStableFunc(sources, func(a, b campaign.WorldID) int { return strengths[b] - strengths[a] })
	for _, from := range sources {
		lacking := o.capitalThreat() - o.strengthAt(capital)
		if lacking <= 0 {
			return
		}
		o.transfer(from, capital, o.enoughFor(lacking, o.spare(&campaign.Move{From: from, To: capital})))
	}
}
