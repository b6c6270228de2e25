package bot

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/game/chance"
	"mechduel/game/task"
)

// initiatives is the ways that a turn of two 'Mechs can begin.
const initiatives = 2

// look follows so many of the best candidates for one more turn, if they are within so many hundredths of a win of the
// best. Trust is how much of what it finds is believed, since it sees only one way for the turns before to have gone.
type look struct {
	candidates    int
	within, trust float64
}

// lookAhead follows the best trials into the turns after this one, for as long as they are close, and ranks them again.
func (m *searcher) lookAhead(trials []*trial) {
	for depth, l := range m.looks {
		count := 1
		for count < min(l.candidates, len(trials)) && m.merit(trials[0])-m.merit(trials[count]) < l.within {
			count++
		}
		// Any that is kept goes with them, however far behind.
		followed := finalists(trials, count)
		if len(followed) == 1 {
			return
		}
		others := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return slices.Contains(followed, t) })
		copy(trials, slices.Concat(followed, others))
		trials = trials[:len(followed)]
		gains := make([]float64, len(trials)*initiatives)
		task.Each(len(gains), func(worker, i int) {
			t, initiative := trials[i/initiatives], i%initiatives
			from := t.ahead[initiative]
			if depth == 0 {
				from = typical(t.branches[0].ends)
			}
			// Whoever has moved first in one turn moves second in the next.
			t.ahead[initiative], gains[i] = m.playNextTurn(m.players[worker], from, (initiative+depth)%initiatives)
		})
		for i, gain := range gains {
			trials[i/initiatives].foreseen += l.trust * gain / initiatives
		}
		m.rank(trials)
	}
}

// typical is the ending that is neither lucky nor unlucky.
func typical(ends []ending) *game.State {
	sorted := slices.Clone(ends)
	slices.SortStableFunc(sorted, func(a, b ending) int { return cmp.Compare(a.chance, b.chance) })
	return sorted[len(sorted)/2].state
}

// playNextTurn plays a turn from its start, with one of the pair moving first. It gives a typical ending, and how much
// better the turn goes over all its dice than the chance of winning foretold.
func (m *searcher) playNextTurn(p *player, s *game.State, firstToMove int) (end *game.State, gain float64) {
	pair, _ := chance.Pair(s)
	if !searchable(s) {
		return s, 0
	}
	s = withFirstMove(s, pair[firstToMove])
	// Moving first is where a veteran errs, and its errors would drown what is being looked for.
	champion := p.veteran
	champion.level = game.Champion
	team := m.s.Actor().Team
	f := newFuture(s)
	if s.Actor().Team == team || !parked(s.Actor()) {
		f = newFuture(s, champion.adviseToFight(s).Commands...)
	}
	for _, id := range pair {
		if u := &s.Units[id]; u.Team != team && parked(u) {
			f.staying = game.UnitSet(0).With(id)
		}
	}
	ends := make([]ending, throwsPerSlot*batchSize)
	for sample := range ends {
		end := p.play(f, sample)
		ends[sample] = ending{state: end, chance: chance.Of(end, team)}
		gain += ends[sample].chance / float64(len(ends))
	}
	return typical(ends), gain - chance.WithInitiative(s, team)
}

// withFirstMove is the start of a turn, had one of its two 'Mechs lost the Initiative.
func withFirstMove(s *game.State, first game.UnitID) *game.State {
	bothMove := s.Phase == game.MovementPhase && s.Next == 0 && len(s.Order) == 2 && !s.Units[first].Immobile()
	if !bothMove || s.Order[0] == first || s.Pending.Question != game.HowToMove {
		return s
	}
	swapped := s.Clone()
	swapped.Order = []game.UnitID{first, s.Order[0]}
	swapped.Pending.Unit = first
	return swapped
}
