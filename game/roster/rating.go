package roster

import (
	"cmp"
	"math"
	"slices"

	"mechduel/rules"
)

// Rating is a rough measure of a design's strength in a duel, for matching
// opponents: the geometric mean of what it can take and what it can deal.
func Rating(d *rules.Design) int {
	runningModifier := rules.TargetMovement(d.Walk * 3 / 2)
	toughness := float64(d.Points()) * (1 + 0.1*float64(runningModifier))
	if d.HasIn(rules.Engine, rules.LT) {
		toughness *= 0.85 // an XL engine
	}
	var damage, heat float64
	for _, m := range d.Mounts {
		salvo := float64(m.Salvo())
		turns := float64(m.Delay + 1)
		if m.Missiles > 0 && m.Family != rules.Streak {
			salvo *= 0.63 // the cluster table's average
		}
		if !m.Rear {
			damage += salvo / turns * reachFactor(m.Weapon)
			heat += float64(m.Heat) / turns
		}
	}
	// Over a duel's length a 'Mech can run a little hotter than its sinks.
	damage *= min(1, (float64(d.SinkRating())+3)/max(1, heat))
	kick := float64(d.Tons) / 5 * 0.25
	return int(math.Round(10 * math.Sqrt(toughness*(damage+kick))))
}

// reachFactor is a weapon's average odds for a regular gunner on the move, over an arena's usual ranges.
func reachFactor(w *rules.Weapon) (odds float64) {
	ranges := []int{2, 6, 10, 16, 22}
	for _, hexes := range ranges {
		if band, ok := w.Band(hexes); ok {
			odds += rules.Odds(6 + band + w.MinimumPenalty(hexes))
		}
	}
	return odds / float64(len(ranges)) / rules.Odds(7)
}

// FairOpponents lists the designs of other chassis, the closest in rating first. It leaves out the refits.
func (r *Roster) FairOpponents(d *rules.Design) []Entry {
	leftOut := func(e Entry) bool { return e.Refit || e.Chassis == d.Chassis }
	others := slices.DeleteFunc(slices.Clone(r.Entries), leftOut)
	own := Rating(d)
	gaps := map[*rules.Design]int{}
	for _, e := range others {
		gap := Rating(e.Design) - own
		gaps[e.Design] = max(gap, -gap)
	}
	slices.SortStableFunc(others, func(a, b Entry) int { return cmp.Compare(gaps[a.Design], gaps[b.Design]) })
	return others
}
