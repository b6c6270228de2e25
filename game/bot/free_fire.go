package bot

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/rules"
)

// bestFreeFire is the best target and weapons, where any weapons may fire. What cannot bear on it is kept for another.
func (p *planner) bestFreeFire(s *game.State) (best choice) {
	armed := p.me.armed()
	if armed == 0 {
		return best
	}
	fires := make([]game.Fire, len(p.foes))
	for i, foe := range p.foes {
		fires[i] = game.Fire{Target: game.Target{Unit: foe.id}, Trigger: game.Trigger{Picked: armed}}
		spotters := s.Spotters(p.me.id, fires[i].Target)
		if len(spotters) > 0 && s.SpotsFreely(spotters[0]) {
			fires[i].Indirect = true
			fires[i].Spotter = spotters[0]
		}
	}
	eachTwist(s, func(s *game.State, twist int8) {
		for i, fire := range fires {
			v, err := s.Volley(p.me.id, fire)
			if err != nil || v.Firing() == 0 {
				continue
			}
			fire.More = v.Firing() < len(v.Shots)
			worth := p.trimVolley(s, &v, p.foes[i]) * p.focus(p.foes[i])
			if !beats(worth, best) {
				continue
			}
			fire.Trigger.Picked = 0
			for _, shot := range v.Shots {
				fire.Trigger.Picked = fire.Trigger.Picked.With(shot.Mount, true)
			}
			why := fmt.Sprintf("%.1f damage on average is the most that it can afford", v.Expected())
			best = choice{command: fire, twist: twist, worth: worth, why: why}
		}
	})
	return best
}

// trimVolley leaves in a volley only the shots that are worth their heat and ammunition, and returns its worth.
func (p *planner) trimVolley(s *game.State, v *rules.Volley, target *fighter) float64 {
	var gains [rules.MostWeapons]float64
	v.Shots = slices.DeleteFunc(v.Shots, func(shot rules.Shot) bool { return shot.Held != "" })
	for _, shot := range v.Shots {
		g := p.me.gunFor(shot)
		gains[shot.Mount] = worthIfHit(v, &g, target) * (shot.Odds() - g.price)
	}
	perHeat := func(shot rules.Shot) float64 { return gains[shot.Mount] / (0.1 + float64(shot.Heat)) }
	slices.SortStableFunc(v.Shots, func(a, b rules.Shot) int { return cmp.Compare(perHeat(b), perHeat(a)) })
	var heat rules.Heat
	cost := p.me.heatCost(s.HeatForecast(p.me.id, 0))
	v.Shots = slices.DeleteFunc(v.Shots, func(shot rules.Shot) bool {
		hotter := p.me.heatCost(s.HeatForecast(p.me.id, heat+shot.Heat))
		if gains[shot.Mount] <= hotter-cost {
			return true
		}
		heat += shot.Heat
		cost = hotter
		return false
	})
	if len(v.Shots) == 0 {
		return 0
	}
	return p.weighVolley(s, v, target)
}

// freeVolley estimates the best of any weapons in some arcs, given each gun's harm and worth.
func (f *fighter) freeVolley(guns gunSet, base rules.Heat, harms, worths *[mostGuns]float64) (a attack) {
	heat := base
	cost := f.heatCost(base)
	for ; guns != 0; guns = guns.withoutFirst() {
		i := guns.firstIndex()
		hotter := f.heatCost(heat + f.guns[i].Heat)
		if gain := worths[i] - (hotter - cost); gain > 0 {
			a.harm += harms[i]
			a.worth += gain
			heat += f.guns[i].Heat
			cost = hotter
		}
	}
	return a
}

// armed is the weapons that it can still fire.
func (f *fighter) armed() (weapons rules.WeaponSet) {
	for _, g := range f.guns {
		weapons = weapons.With(g.Mount, true)
	}
	return weapons
}
