package bot

import (
	"math/bits"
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
	// value is what putting it out is worth, as a share of a win.
	value float64
	// uniformDamage has every point of damage to it count alike, as it does for a rookie.
	uniformDamage bool
	// scratch stands in for the 'Mech wherever the rules are asked about another stance.
	scratch rules.Mech

	// The rest are caches. hitWorths is by hit table, side and points of damage.
	hitWorths        [3][4][largestHit + 1]memo
	locationValues   [rules.Locations]locationValue
	heatCosts        [hottest + 1]memo
	sustainedDamages [farthest + 1]memo
	fall             memo
	arcs             [bearings][]gunSet
	blows            map[blowKey]attack
}

// The bounds of a fighter's tables.
const (
	largestHit = 40
	hottest    = 160
	farthest   = 60
	bearings   = 24
)

const (
	bearingsPerHexside = bearings / 6
	// mostGuns is how many a gunSet can hold.
	mostGuns = 64
	// usualModifiers is what movement adds to a shot, where the moves are not known.
	usualModifiers = 2
	// poorOdds is the chance to hit at or below which a weapon is not counted on.
	poorOdds = 0.2
)

// memo is a figure that is worked out once.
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

func (s gunSet) first() gunSet        { return s & -s }
func (s gunSet) firstIndex() int      { return bits.TrailingZeros64(uint64(s)) }
func (s gunSet) withoutFirst() gunSet { return s & (s - 1) }

// gun is a weapon that can still do harm.
type gun struct {
	rules.Shot
	// need is the target number before range and movement.
	need  int
	ready bool
	// noMinimum is set when it has no minimum range just now.
	noMinimum bool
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
	f.value = valueOf(s, u)
	blind := u.PartHits(rules.Sensors) >= 2
	for mount := range u.Weapons {
		usable := !blind && !u.WeaponOut(mount) && u.Loaded(mount) && u.Design.Mounts[mount].Harmful()
		if !usable || len(f.guns) == mostGuns {
			continue
		}
		g := f.gunFor(u.BareShot(mount))
		state := &u.Weapons[mount]
		g.ready = state.Delay == 0 && state.Stuck == 0
		g.noMinimum = state.Uninhibited || g.HotLoaded
		for tic := range rules.TICs {
			if state.TICs.Has(tic) {
				f.tics[tic] |= 1 << len(f.guns)
			}
		}
		f.guns = append(f.guns, g)
	}
	return f
}

// gunFor works out what a shot lands on average, and what firing it uses up.
func (f *fighter) gunFor(shot rules.Shot) gun {
	g := gun{Shot: shot, need: shot.Target.Need(), size: min(largestHit, shot.Group*shot.Each)}
	g.hits = shot.MeanHits(false) / float64(max(1, shot.Group))
	g.price = f.w.recycling * float64(shot.Weapon.Delay)
	if shot.Rounds > 0 {
		g.price += min(0.55, f.w.ammunition*float64(shot.Rounds)/float64(1+f.ShotsLeft(shot.Weapon))*2)
	}
	return g
}

// priceHeat prices the fighter's heat by the harm that it could buy on an enemy.
func (f *fighter) priceHeat(enemy *fighter) {
	mostPerHeat := 0.42 * float64(rules.Scale/f.Design.Scales().Hexes) // a medium laser's damage
	var damage, heat float64
	for i := range f.guns {
		g := &f.guns[i]
		damage += g.hits * float64(g.size)
		heat += float64(g.Heat)
	}
	f.heatPrice = f.w.heat * min(mostPerHeat, damage/max(1, heat)) * enemy.worthPerPoint()
}

// heatCost is the cost of ending the turn with some heat: what it does on each turn until it is shed.
func (f *fighter) heatCost(heat rules.Heat) float64 {
	const negligibleWeight = 0.08
	if !f.Design.IsMech() {
		return 0
	}
	heat = max(0, min(hottest, heat))
	if cached := f.heatCosts[heat]; cached.known {
		return cached.value
	}
	cost := f.heatPrice * float64(heat)
	shedPerTurn := max(1, f.cooling-1)
	weight := 1.0
	for left := heat; left > 0 && weight > negligibleWeight; left -= shedPerTurn {
		cost += weight * f.hotTurnCost(left)
		weight *= f.w.coolingDiscount
	}
	return f.heatCosts[heat].set(cost)
}

// hotTurnCost is the cost of one turn under the effects of some heat.
func (f *fighter) hotTurnCost(heat rules.Heat) float64 {
	const explosionCost = 85
	effects := f.EffectsOf(heat)
	shareOfMPLost := min(1, float64(effects.MP)/float64(f.Design.Walk))
	cost := f.w.mpLoss*shareOfMPLost + f.w.aimLoss*float64(effects.Fire) + f.w.shutdown*failChance(effects.Shutdown)
	if f.explosive {
		cost += explosionCost * failChance(effects.Ammo)
	}
	return cost
}

// failChance is the chance of missing a roll.
func failChance(need int) float64 { return 1 - rules.Odds(need) }

// sustainedDamage is the damage a turn that the fighter can keep up at a range, with both sides walking.
func (f *fighter) sustainedDamage(hexes int) float64 {
	const headroom = 2 // heat a turn, beyond what is shed
	hexes = min(farthest, hexes)
	if known := f.sustainedDamages[hexes]; known.known {
		return known.value
	}
	var damage, heat float64
	for i := range f.guns {
		g := &f.guns[i]
		band, inRange := g.Weapon.Band(hexes)
		odds := rules.Odds(g.need + usualModifiers + band + g.Weapon.MinimumPenalty(hexes))
		if inRange && odds > poorOdds {
			turns := float64(g.Weapon.Delay + 1)
			damage += odds * g.hits * float64(g.size) / turns
			heat += float64(g.Heat) / turns
		}
	}
	affordableShare := min(1, float64(max(0, f.cooling)+headroom)/max(1, heat))
	return f.sustainedDamages[hexes].set(damage * affordableShare)
}

// sustainedKickDamage is the damage a turn that the fighter's feet can keep up.
func (f *fighter) sustainedKickDamage() float64 {
	if !f.Design.IsMech() || f.LegsLost() > 0 || f.PartHits(rules.Hip) > 0 || f.CanStand() != nil {
		return 0
	}
	damage := float64(f.Design.Tons) / 5
	turnsPerKick := float64(1 + f.s.Variant().PhysicalDelay)
	return damage * rules.Odds(f.Pilot.Piloting+1) / turnsPerKick
}
