package bot

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// circuits picks each TIC's weapons: those that do most for their heat at some
// range, for as long as the heat lasts. A is a heavy close volley, B one that can
// be kept up, and C is for long range.
func circuits(m *rules.Mech) (linked [rules.TICs][]int) {
	const usualModifiers = 2
	for tic, plan := range [rules.TICs]struct {
		hexes    int
		headroom rules.Heat
	}{{2, 38}, {4, 12}, {14, 22}} {
		var shots []rules.Shot
		yield := map[int]float64{}
		for mount := range m.Weapons {
			w := &m.Design.Mounts[mount]
			band, inRange := w.Band(plan.hexes)
			if !inRange || w.Rear || !w.Harmful() || m.WeaponOut(mount) || !m.Loaded(mount) {
				continue
			}
			shot := m.BareShot(mount)
			odds := rules.Odds(m.Pilot.Gunnery + usualModifiers + band + w.MinimumPenalty(plan.hexes))
			if odds > 0.2 {
				shots = append(shots, shot)
				yield[mount] = odds * float64(w.Salvo()) / float64(w.Heat+1)
			}
		}
		slices.SortStableFunc(shots, func(a, b rules.Shot) int { return cmp.Compare(yield[b.Mount], yield[a.Mount]) })
		budget := m.Design.SinkRating() + plan.headroom
		for _, shot := range shots {
			if shot.Weapon.Heat <= budget {
				linked[tic] = append(linked[tic], shot.Mount)
				budget = budget - shot.Weapon.Heat
			}
		}
		slices.Sort(linked[tic])
	}
	return linked
}

// Rigged is a 'Mech with its TICs as the computer likes them.
func Rigged(m *rules.Mech) rules.Mech {
	rigged := m.Clone()
	for tic, mounts := range circuits(m) {
		rigged.Link(rules.TIC(tic), mounts)
	}
	return rigged
}

// Prepare is a set-up in which each of the computer's seats has configured its TICs.
func Prepare(setup game.Setup) game.Setup {
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		if e := &setup.Entrants[i]; e.Computer.Taken() {
			e.Mech = Rigged(&e.Mech)
		}
	}
	return setup
}
