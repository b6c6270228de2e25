package game

import (
	"slices"

	"mechduel/rules"
)

// LRMs off the map. They cannot be shot at, and fire by themselves at the best target that their side can see.

// MostRacks is how many launchers one unit off the map may have.
const MostRacks = 8

// IsLauncher reports whether the battery is LRMs just beyond its side's edge, and not artillery.
func (b Battery) IsLauncher() bool { return len(b.Racks) > 0 }

func (b Battery) hasSoundRacks() bool {
	unknown := func(missiles int) bool { return !slices.Contains([]int{5, 10, 15, 20}, missiles) }
	return len(b.Racks) <= MostRacks && !slices.ContainsFunc(b.Racks, unknown)
}

func (r *referee) fireLaunchers() {
	for i, b := range r.match.Batteries {
		if !b.IsLauncher() || r.Guns[i].Fired >= b.Rounds {
			continue
		}
		salvo, found := r.bestSalvo(b)
		if !found {
			continue
		}
		r.Guns = slices.Clone(r.Guns)
		r.Guns[i].Fired++
		r.Guns[i].LastTurn = r.Turn
		r.note(salvo.spotter, Declared, "LRM fire from off the map at "+r.Name(salvo.target))
		for _, missiles := range b.Racks {
			r.fireRack(salvo, missiles)
		}
		r.Unsettled = true
	}
}

// offMapSalvo is fire that a spotter calls down.
type offMapSalvo struct {
	spotter, target UnitID
	roll            rules.Target
}

// bestSalvo is at the enemy that is easiest to hit, if any is worth the missiles.
func (s *State) bestSalvo(b Battery) (best offMapSalvo, found bool) {
	const hardestShot = 11
	leastNeed := hardestShot + 1
	fighters := s.fighters()
	for _, enemy := range fighters {
		t := &s.Units[enemy]
		if t.Team == b.Team || t.Inside(&s.Board) {
			continue
		}
		fromEdge := s.Depth(t.At.Hex, s.HomeEdge(b.Team)) + 1
		for _, friend := range fighters {
			spotter := &s.Units[friend]
			if spotter.Team != b.Team || spotter.Immobile() {
				continue
			}
			roll, inRange := rules.OffBoardShot(&s.Board, b.Gunnery, fromEdge, &spotter.Mech, &t.Mech)
			if inRange && roll.Need() < leastNeed && s.Sees(friend, Target{Unit: enemy}) {
				best = offMapSalvo{spotter: friend, target: enemy, roll: roll}
				leastNeed = roll.Need()
			}
		}
	}
	return best, leastNeed <= hardestShot
}

func (r *referee) fireRack(salvo offMapSalvo, missiles int) {
	u := &r.Units[salvo.target]
	if u.WreckedBy() != rules.NoReason {
		return
	}
	throw, hit := r.throw(salvo.roll, ToHitFromOffMap.String())
	r.emit(rolled(salvo.spotter, ToHitFromOffMap, throw, hit))
	if !hit {
		return
	}
	dice := r.dice.Roll(2, "the missiles that hit")
	landed := rules.ClusterHits(missiles, dice.Total())
	r.emit(Counted{Of: Of{salvo.target}, What: "missiles hit", Dice: dice, Count: landed, OutOf: missiles})
	toLauncher := r.HomeEdge(r.Units[salvo.spotter].Team).Outward()
	r.damageInGroups(salvo.target, rules.BodyTable, u.SideFacing(u.At.Hex.Neighbor(toLauncher)), landed)
}
