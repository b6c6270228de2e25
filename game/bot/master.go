package bot

import (
	"mechduel/game"
	"mechduel/game/chance"
)

// budget bounds a search by counts, so that its answer depends on neither the clock nor the number of cores.
type budget struct {
	// rounds each try fewer candidates on more dice.
	rounds []round
	// looks has one for each turn beyond this that moves are followed into.
	looks []look
	// prior is how much the planner's own estimate counts, beside the chance of winning.
	prior float64
	// hurries is set for a search that is to be acted on, and so must not put the fight off for ever.
	hurries bool
	// stream picks the dice that samples are played with.
	stream uint64
}

// round brings so many of the best candidates up to so many samples.
type round struct{ candidates, samples int }

var masterBudget = budget{
	rounds:  []round{{candidates: 16, samples: 12}, {candidates: 8, samples: 36}, {candidates: 4, samples: 108}},
	looks:   []look{{candidates: 4, within: 3, trust: 0.7}, {candidates: 2, within: 0.7, trust: 0.35}},
	prior:   0.15,
	hurries: true,
}

// searchable reports whether a master searches the pending decision. Elsewhere it plays as a champion does.
func searchable(s *game.State) bool {
	_, isPair := chance.Pair(s)
	return isPair && Appraisable(s)
}

// masterAdvice is the candidate that plays out best.
func (p *planner) masterAdvice() Advice {
	if p.outOfTouch() {
		return p.decide()
	}
	candidates := p.candidates(masterBudget.rounds[0].candidates)
	if len(candidates) == 1 {
		return candidates[0].Advice
	}
	return p.search(&masterBudget, candidates)[0].Advice
}

// outOfTouch reports whether the enemy is too far off, by the way that it would have to come, for a search to tell
// one move from another.
func (p *planner) outOfTouch() bool {
	const longShot = 30 // hexes
	me, foe := p.me, p.foes[0]
	strides := float64(me.MostMP() + foe.MostMP())
	if p.s.Pending.Question != game.HowToMove || p.mpToEnemy(me.At, me.Facing) <= strides+2 {
		return false
	}
	return !p.inSight() || me.At.Hex.Distance(foe.At.Hex) > longShot
}
