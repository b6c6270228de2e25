package game

import "slices"

// rollInitiative puts units in the order that they act, the lowest roll first.
func (r *referee) rollInitiative(ids []UnitID) {
	if r.Rules().Battle {
		r.rollForSides()
		return
	}
	r.Order = r.rank(ids, 0)
	if r.Phase != SetUpPhase {
		r.note(r.Order[0], MovesFirst, "")
	}
}

// rank sorts units by 2D6 + Reflexes. Those that tie roll again among themselves.
func (r *referee) rank(ids []UnitID, round int) []UnitID {
	if len(ids) < 2 {
		return ids
	}
	var totals [UnitLimit]int
	for i, id := range ids {
		dice := r.dice.Roll(2, "Initiative")
		reflexes := r.Units[id].Pilot.Reflexes
		if r.Rules().Scales.Standard {
			reflexes = 0
		}
		totals[id] = dice.Total() + reflexes
		r.emit(Initiative{
			Of:       Of{id},
			Phase:    r.Phase,
			Dice:     dice,
			Reflexes: reflexes,
			Total:    totals[id],
			Opens:    i == 0,
			Round:    round,
		})
	}
	sorted := slices.Clone(ids)
	slices.SortStableFunc(sorted, func(a, b UnitID) int { return totals[a] - totals[b] })
	for from := 0; from < len(sorted); {
		to := from + 1
		for to < len(sorted) && totals[sorted[to]] == totals[sorted[from]] {
			to++
		}
		copy(sorted[from:to], r.rank(sorted[from:to], round+1))
		from = to
	}
	return sorted
}
