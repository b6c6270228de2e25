package bot

import (
	"reflect"

	"mechduel/game"
)

// Appraisal is a way to answer a decision, and how it plays out. Why is empty for one that the computer never thought
// of.
type Appraisal struct {
	Advice
	Outlook
}

// The budgets of appraisals. Each has its own dice, so that none is bound to agree with the master's own search.
var (
	reviewBudget = budget{
		rounds: []round{{candidates: 10, samples: 12}, {candidates: 4, samples: 36}, {candidates: 2, samples: 108}},
		looks:  []look{{candidates: 2, within: 3, trust: 0.7}},
		prior:  masterBudget.prior, stream: 1,
	}
	// crowdBudget is for more than two units, where the rest of each turn costs far more to play.
	crowdBudget = budget{rounds: []round{{candidates: 2, samples: 24}}, stream: 2}
	wideBudget  = budget{
		rounds: []round{{candidates: 60, samples: 12}, {candidates: 16, samples: 72}, {candidates: 6, samples: 288}},
		stream: 3,
	}
	glanceBudget = budget{rounds: []round{{candidates: 6, samples: 24}}, stream: 5}
	exactBudget  = budget{rounds: []round{{samples: 720}}, stream: 4}
)

// Appraisable reports whether the pending decision is one of moving or attacking, with an enemy to think of.
func Appraisable(s *game.State) bool {
	question := s.Pending.Question
	matters := question == game.HowToMove || question == game.WhatToFire || question == game.WhetherToStrike
	return s.Result == nil && matters && len(s.Enemies(s.Pending.Unit)) > 0
}

// judge is a master with no style, whoever sits in the seat.
func judge(s *game.State) *planner {
	return duelist{level: game.Master, weights: &tuned, styleless: true}.newPlanner(s)
}

// Compare sets what was played, in an appraisable state, beside the best that a search finds. They may be the same.
func Compare(s *game.State, played []game.Command) (best, own Appraisal) {
	b := &reviewBudget
	if !searchable(s) {
		b = &crowdBudget
	}
	p := judge(s)
	trials := p.search(b, p.candidates(b.rounds[0].candidates), played)
	for _, t := range trials {
		if t.kept {
			own = t.appraisal()
		}
	}
	best = trials[0].appraisal()
	if best.Chance <= own.Chance {
		best = own
	}
	return best, own
}

// Glance appraises the few best ways to answer, and lists them, the best first.
func Glance(s *game.State) []Appraisal { return appraiseWithin(&glanceBudget, s) }

// Survey is Glance with far more ways to answer than a master would try, and far more dice.
func Survey(s *game.State) []Appraisal { return appraiseWithin(&wideBudget, s) }

func appraiseWithin(b *budget, s *game.State) (all []Appraisal) {
	p := judge(s)
	for _, t := range p.search(b, p.candidates(b.rounds[0].candidates)) {
		all = append(all, t.appraisal())
	}
	return all
}

// Weigh plays some ways to answer out, each on the same many dice.
func Weigh(s *game.State, plans ...[]game.Command) []Outlook {
	outlooks := make([]Outlook, len(plans))
	for _, t := range judge(s).search(&exactBudget, nil, plans...) {
		for i, plan := range plans {
			if reflect.DeepEqual(plan, t.Commands) {
				outlooks[i] = t.outlook()
			}
		}
	}
	return outlooks
}

// Temptations lists ways to answer as they would look at a glance, the most inviting first.
func Temptations(s *game.State) (plans [][]game.Command) {
	const most = 12
	plans = append(plans, Advise(s, game.Rookie).Commands)
	for _, c := range judge(s).candidates(most) {
		plans = append(plans, c.Commands)
	}
	return plans
}

func (t *trial) appraisal() Appraisal {
	outlook := t.outlook()
	outlook.Chance = max(0, min(1, outlook.Chance+t.foreseen))
	return Appraisal{Advice: t.Advice, Outlook: outlook}
}
