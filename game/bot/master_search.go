package bot

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"mechduel/game"
	"mechduel/game/task"
	"mechduel/rules"
)

// searcher is one search.
type searcher struct {
	*budget
	s       *game.State
	players []*player
	urgency float64
	// enemyReaches is where an enemy that has yet to move could go, which is much the same after any candidate.
	enemyReaches map[rules.Mode]*rules.Reach
}

// search plays out some candidates, and any plans that are to be kept to the end. It lists them, the best first.
func (p *planner) search(b *budget, candidates []candidate, kept ...[]game.Command) []*trial {
	var trials []*trial
	for _, c := range candidates {
		trials = append(trials, &trial{candidate: c})
	}
	for _, commands := range kept {
		trials = keeping(trials, commands)
	}
	m := searcher{budget: b, s: p.s, enemyReaches: p.enemyReaches()}
	if b.hurries {
		m.urgency = urgency(p.s, p.foes[0].Unit)
	}
	for range task.Workers() {
		m.players = append(m.players, newPlayer(p.sights.clone(), seedOf(p.s)+b.stream))
	}
	for i, r := range b.rounds {
		running := trials
		if i > 0 {
			running = finalists(trials, r.candidates)
		}
		task.Each(len(running), func(worker, i int) { m.sample(m.players[worker], running[i], r.samples) })
		m.rank(trials)
	}
	if p.s.Pending.Question == game.HowToMove {
		m.lookAhead(trials)
	}
	return trials
}

// keeping has some commands stay in every round, as a trial of their own unless one has them.
func keeping(trials []*trial, commands []game.Command) []*trial {
	for _, t := range trials {
		if reflect.DeepEqual(t.Commands, commands) {
			t.kept = true
			return trials
		}
	}
	own := &trial{kept: true}
	own.Commands = commands
	if len(trials) > 0 {
		// The planner did not pick it, so it would have thought no more of it than of the least that it did.
		own.worth = slices.MinFunc(trials, func(a, b *trial) int { return cmp.Compare(a.worth, b.worth) }).worth
	}
	return append(trials, own)
}

// finalists is the first few trials, and those that are kept.
func finalists(trials []*trial, count int) (picked []*trial) {
	for i, t := range trials {
		if i < count || t.kept {
			picked = append(picked, t)
		}
	}
	return picked
}

// merit is what trials are ranked by, in hundredths of a win.
func (m *searcher) merit(t *trial) float64 {
	return win*(t.outlook().Chance+t.foreseen) + m.prior*t.worth + m.urgency*haste(t)
}

// rank sorts trials: those that have come furthest first, and then the best.
func (m *searcher) rank(trials []*trial) {
	slices.SortStableFunc(trials, func(a, b *trial) int {
		return cmp.Or(b.samples-a.samples, cmp.Compare(m.merit(b), m.merit(a)))
	})
}

// sample brings a trial up to so many samples, which its branches share by their odds.
func (m *searcher) sample(p *player, t *trial, samples int) {
	if t.branches == nil {
		t.branches = m.branchesOf(p, t.Commands)
	}
	t.samples = samples
	for _, b := range t.branches {
		batches := max(1, int(math.Round(b.odds*float64(samples)/batchSize)))
		for len(b.ends) < batches*batchSize {
			end := p.play(b.future, len(b.ends))
			outlook := outlookOf(m.s, end)
			b.total.add(outlook, 1)
			b.ends = append(b.ends, ending{state: end, chance: outlook.Chance})
		}
	}
}

// branchesOf lists the enemy's likely moves after some commands. There is one branch if it has none to make.
func (m *searcher) branchesOf(p *player, commands []game.Command) []*branch {
	f := newFuture(m.s, commands...)
	enemyMoves := func(s *game.State) bool {
		return s.Pending.Question == game.HowToMove && s.Pending.Unit != m.s.Pending.Unit
	}
	p.settle(f, enemyMoves)
	if f.settled || !searchable(f.start) {
		return []*branch{{future: f, odds: 1}}
	}
	enemy := p.veteran.newPlanner(f.start)
	enemy.reaches = m.enemyReaches
	stays := oddsOfStaying(f.start.Actor())
	best := &branch{future: newFuture(f.start, enemy.move().Commands...), odds: 1 - stays}
	if stays == 0 {
		return []*branch{best}
	}
	return []*branch{{future: newFuture(f.start, game.Pass{}), odds: stays}, best}
}

func (p *planner) enemyReaches() map[rules.Mode]*rules.Reach {
	foe := p.foes[0]
	if !searchable(p.s) || p.s.HasMoved(foe.id) || foe.Prone || foe.Airborne() {
		return nil
	}
	// The unit that is deciding will not be where it is now, so it is left out of the way.
	field := rules.Field{Board: &p.s.Board}
	reaches := map[rules.Mode]*rules.Reach{}
	for _, mode := range []rules.Mode{rules.Walk, rules.Run} {
		reaches[mode] = new(field.Reach(&foe.Mech, rules.Gait{Mode: mode}))
	}
	return reaches
}

// trial is a candidate, and what playing it out has shown so far.
type trial struct {
	candidate
	// kept is set for one that stays in every round.
	kept bool
	// branches are the enemy's replies, the likeliest first.
	branches []*branch
	samples  int
	// foreseen is what the turns after this one add to the chance of winning.
	foreseen float64
	// ahead is how far it has been followed, with each side moving first in the next turn.
	ahead [initiatives]*game.State
}

// branch is one reply to a candidate, with how likely it is.
type branch struct {
	*future
	odds  float64
	total Outlook
	ends  []ending
}

// ending is where a sample of a turn came to, and the chance of winning from there.
type ending struct {
	state  *game.State
	chance float64
}

// outlook is the trial's average over replies and dice.
func (t *trial) outlook() (mean Outlook) {
	for _, b := range t.branches {
		mean.add(b.total, b.odds/float64(len(b.ends)))
	}
	return mean
}
