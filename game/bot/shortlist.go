package bot

import (
	"cmp"
	"slices"

	"mechduel/game/chance"
)

// shortlist ranks the moves in more than one way, and takes from each ranking in turn.
func (p *planner) shortlist() (merged []*option) {
	ranked := p.rankedMoves()
	rankings := [][]*option{ranked}
	if searchable(p.s) {
		rankings = append(rankings, p.byProspects(ranked))
	}
	foe := p.foes[0]
	if oddsOfStaying(foe.Unit) > 0 && !p.s.HasMoved(foe.id) {
		trusting := *p
		trusting.trustsFoeToStay = true
		rankings = append(rankings, trusting.rankedMoves())
	}
	if urgency(p.s, foe.Unit) > 0 {
		rankings = append(rankings, p.byBoldness(ranked))
	}
	for place := range ranked {
		for _, ranking := range rankings {
			if place < len(ranking) {
				merged = append(merged, ranking[place])
			}
		}
	}
	return merged
}

// byProspects ranks the better options by this turn's exchange, and the chance of winning from where they end.
func (p *planner) byProspects(ranked []*option) []*option {
	const considered = 120
	after := p.s.Clone()
	me := after.Actor()
	return rankedBy(ranked[:min(considered, len(ranked))], func(o *option) float64 {
		me.At = o.destination
		me.Facing = o.facing
		me.Prone = o.prone
		me.Heat = max(0, p.me.Heat+o.heat-p.me.cooling)
		return win*chance.Of(after, me.Team) + exchangeShare*(o.score-o.position-o.cost)
	})
}

// exchangeShare is about how much of the planner's worth of a turn's attacks shows in the chance of winning.
const exchangeShare = 0.6

// byBoldness ranks options by their attacks and by how near they come, with no thought for the enemy's.
func (p *planner) byBoldness(ranked []*option) []*option {
	return rankedBy(ranked, func(o *option) float64 {
		return o.mine.worth - o.cost - p.mpToEnemy(o.destination, o.facing)/2
	})
}

// rankedBy is some options in another order, the most worthy first.
func rankedBy(options []*option, worthOf func(*option) float64) []*option {
	worths := make(map[*option]float64, len(options))
	for _, o := range options {
		worths[o] = worthOf(o)
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b *option) int {
		return cmp.Compare(worths[b], worths[a])
	})
}
