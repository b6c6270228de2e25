package bot

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// ticPlan is what a TIC is for: a range, and how much more heat it may build than the sinks shed.
type ticPlan struct {
	hexes    int
	headroom rules.Heat
}

// ticPlans makes A a heavy close volley, B one that can be kept up, and C one for long range.
var ticPlans = [rules.TICs]ticPlan{
	{hexes: 2, headroom: 38},
	{hexes: 4, headroom: 12},
	{hexes: 14, headroom: 22},
}

// chooseTICs picks the mounts to link to each TIC.
func chooseTICs(m *rules.Mech) (linked [rules.TICs][]int) {
	for tic, plan := range ticPlans {
		linked[tic] = plan.mounts(m)
	}
	return linked
}

// mounts picks the weapons that do most for their heat at the plan's range, for as long as the heat lasts.
func (plan ticPlan) mounts(m *rules.Mech) (mounts []int) {
	var shots []rules.Shot
	damagePerHeat := map[int]float64{}
	for mount := range m.Weapons {
		w := &m.Design.Mounts[mount]
		band, inRange := w.Band(plan.hexes)
		if !inRange || w.Rear || !w.Harmful() || m.WeaponOut(mount) || !m.Loaded(mount) {
			continue
		}
		odds := rules.Odds(m.Pilot.Gunnery + usualModifiers + band + w.MinimumPenalty(plan.hexes))
		if odds > poorOdds {
			shots = append(shots, m.BareShot(mount))
			damagePerHeat[mount] = odds * float64(w.Salvo()) / float64(w.Heat+1)
		}
	}
	slices.SortStableFunc(shots, func(a, b rules.Shot) int {
		return cmp.Compare(damagePerHeat[b.Mount], damagePerHeat[a.Mount])
	})
	budget := m.Design.SinkRating() + plan.headroom
	for _, shot := range shots {
		if shot.Weapon.Heat <= budget {
			mounts = append(mounts, shot.Mount)
			budget -= shot.Weapon.Heat
		}
	}
	slices.Sort(mounts)
	return mounts
}

// Rigged is a 'Mech with its TICs as the computer likes them.
func Rigged(m *rules.Mech) rules.Mech {
	rigged := m.Clone()
	for tic, mounts := range chooseTICs(m) {
		rigged.Link(rules.TIC(tic), mounts)
	}
	return rigged
}

// Prepare is a set-up in which each of the computer's seats has configured its TICs.
func Prepare(setup game.Setup) game.Setup {
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		if e := &setup.Entrants[i]; e.Computer.Taken() && e.Mech.Design.IsMech() {
			e.Mech = Rigged(&e.Mech)
		}
	}
	return setup
}
