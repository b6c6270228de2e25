package bot

import (
	"mechduel/game"
	"mechduel/rules"
)

// fighter is what one decision knows of a unit. Its figures are worked out when first wanted.
type fighter struct {
	*game.Unit
	id game.UnitID
	s  *game.State
	w  *weights

	guns []gun
	tics [rules.TICs]gunSet
	// cooling is the heat that it sheds in a turn, and heatPrice the worth of a point.
	cooling   rules.Heat
	heatPrice float64
	explosive bool
	// featureless has every point of damage to it count alike, as it does for a rookie.
	featureless bool
	// scratch stands in for the 'Mech wherever the rules are asked about another stance.
	scratch rules.Mech

	harms    [3][4][largestHit + 1]memo
	frailty  [rules.Locations]frailty
	fevers   [hottest + 1]memo
	sustains [farthest + 1]memo
	fall     memo
	arcs     [bearings][]gunSet
	blows    map[blowKey]attack
}

// The bounds of a fighter's tables.
const (
	largestHit = 40
	hottest    = 160
	farthest   = 60
	bearings   = 24
)

type memo struct {
	value float64
	known bool
}

func (m *memo) set(value float64) float64 {
	*m = memo{value, true}
	return value
}

// gunSet has a bit for each of a fighter's guns.
type gunSet uint64

// gun is a weapon that can still do harm.
type gun struct {
	rules.Shot
	need  int
	ready bool
	// close is set when it has no minimum range just now.
	close bool
	// hits is how many groups of size points land.
	hits float64
	size int
	// price is the share of a hit that its delay and its ammunition cost.
	price float64
}

func newFighter(s *game.State, id game.UnitID, w *weights) *fighter {
	u := &s.Units[id]
	f := &fighter{Unit: u, id: id, s: s, w: w, scratch: u.Mech, explosive: u.WorstBin() >= 0}
	f.cooling = u.Sinking(&s.Board, s.Variant()) - u.StandingCharge(&s.Board, s.Variant())
	blind := u.PartHits(rules.Sensors) >= 2
	for mount := range u.Weapons {
		if blind || u.WeaponOut(mount) || !u.Loaded(mount) || !u.Design.Mounts[mount].Harmful() || len(f.guns) == 64 {
			continue
		}
		g := f.gunFor(u.BareShot(mount))
		state := &u.Weapons[mount]
		g.ready = state.Delay == 0
		g.close = state.Uninhibited || g.HotLoaded
		for tic := range rules.TICs {
			if state.TICs.Has(tic) {
				f.tics[tic] |= 1 << len(f.guns)
			}
		}
		f.guns = append(f.guns, g)
	}
	return f
}

func (f *fighter) gunFor(shot rules.Shot) gun {
	g := gun{Shot: shot, need: shot.Target.Need(), size: min(largestHit, shot.Group*shot.Each)}
	g.hits = shot.MeanHits(false) / float64(max(1, shot.Group))
	g.price = f.w.recycling * float64(shot.Weapon.Delay)
	if shot.Rounds > 0 {
		g.price += min(0.55, f.w.ammunition*float64(shot.Rounds)/float64(1+f.ShotsLeft(shot.Weapon))*2)
	}
	return g
}

// arm prices the fighter's heat by the harm that it could buy on an enemy.
func (f *fighter) arm(enemy *fighter) {
	const mostPerHeat = 0.42 // a medium laser's damage
	var damage, heat float64
	for i := range f.guns {
		g := &f.guns[i]
		damage = damage + g.hits*float64(g.size)
		heat = heat + float64(g.Heat)
	}
	f.heatPrice = f.w.heat * min(mostPerHeat, damage/max(1, heat)) * enemy.perPoint()
}

// fever is the cost of ending the turn with some heat: what it does on each turn until it is shed.
func (f *fighter) fever(heat rules.Heat) float64 {
	const explosion = 85
	heat = max(0, min(hottest, heat))
	if known := f.fevers[heat]; known.known {
		return known.value
	}
	cost := f.heatPrice * float64(heat)
	for left, weight := heat, 1.0; left > 0 && weight > 0.08; left, weight = left-max(1, f.cooling-1), weight*f.w.foresight {
		e := f.EffectsOf(left)
		turn := f.w.slowness*min(
			1,
			float64(e.MP)/float64(f.Design.Walk),
		) + f.w.blur*float64(
			e.Fire,
		) + f.w.shutdown*failing(
			e.Shutdown,
		)
		if f.explosive {
			turn += explosion * failing(e.Ammo)
		}
		cost += weight * turn
	}
	return f.fevers[heat].set(cost)
}

// failing is the chance of missing a roll.
func failing(need int) float64 { return 1 - rules.Odds(need) }

// sustained is the damage a turn that the fighter can keep up at a range, with both sides walking.
func (f *fighter) sustained(hexes int) float64 {
	const usualModifiers, headroom = 2, 2
	hexes = min(farthest, hexes)
	if known := f.sustains[hexes]; known.known {
		return known.value
	}
	var damage, heat float64
	for i := range f.guns {
		g := &f.guns[i]
		band, inRange := g.Weapon.Band(hexes)
		odds := rules.Odds(g.need + usualModifiers + band + g.Weapon.MinimumPenalty(hexes))
		if inRange && odds > 0.2 {
			turns := float64(g.Weapon.Delay + 1)
			damage = damage + odds*g.hits*float64(g.size)/turns
			heat = heat + float64(g.Heat)/turns
		}
	}
	return f.sustains[hexes].set(damage * min(1, float64(max(0, f.cooling)+headroom)/max(1, heat)))
}

// kick is the damage a turn that the fighter's feet can keep up.
func (f *fighter) kick() float64 {
	if f.LegsLost() > 0 || f.PartHits(rules.Hip) > 0 || f.CanStand() != nil {
		return 0
	}
	return float64(f.Design.Tons) / 5 * rules.Odds(f.Pilot.Piloting+1) / float64(1+f.s.Variant().PhysicalDelay)
}
