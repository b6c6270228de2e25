package bot

import (
	"mechduel/maps"
	"mechduel/rules"
)

// stance is how a fighter might end the Movement Phase.
type stance struct {
	at     maps.Position
	facing maps.Facing
	mode   rules.Mode
	hexes  int8
	// aim is the careful aim that its shot would have, and heat what moving has built.
	aim  int8
	heat rules.Heat

	prone, airborne bool
	// low is set for a unit that is only one level tall.
	low bool
	// attacks is set if it has an action left, and charges if it could declare a charge.
	attacks, charges bool
}

// currentStance is the fighter's stance as things stand.
func (f *fighter) currentStance() stance {
	st := stance{
		at: f.At, facing: f.Facing, mode: f.Moved.Mode, hexes: int8(f.Moved.Hexes), heat: f.Orders.Heat,
		prone: f.Prone, airborne: f.Airborne(), attacks: f.CanAttack() == nil,
	}
	st.low = f.Design.Motive().Height == 1
	st.aim = int8(f.Aim.Turns)
	if st.mode == rules.Still && f.Orders.Actions > 1 && !f.s.Rules().FreeFire {
		st.aim = int8(min(rules.MaxCarefulAim, f.Aim.Turns+1))
	}
	return st
}

// pose puts the fighter's stand-in in a stance.
func (f *fighter) pose(st *stance) *rules.Mech {
	m := &f.scratch
	m.At = st.at
	m.Facing = st.facing
	m.Twist = 0
	if m.Hull.TurretLocked {
		m.Twist = f.Twist
	}
	m.Prone = st.prone
	m.Flight = rules.Flight{}
	m.Moved = rules.Movement{Gait: rules.Gait{Mode: st.mode}, Hexes: int(st.hexes)}
	return m
}

const fastest = 10 // hexes, beyond which a target is no harder to hit

// elusiveness is the engine's modifier for each mode and count of hexes.
var elusiveness = func() (table [rules.Stand + 1][fastest + 1]int) {
	for mode := range table {
		for hexes := range table[mode] {
			m := rules.Mech{Moved: rules.Movement{Gait: rules.Gait{Mode: rules.Mode(mode)}, Hexes: hexes}}
			table[mode][hexes] = m.Elusiveness()
		}
	}
	return table
}()

func (st *stance) viewpoint() rules.Viewpoint {
	return (&rules.Mech{At: st.at, Prone: st.prone || st.low}).Viewpoint()
}

// line is the sight from one place to another.
type line struct {
	hexes int
	open  bool
	// cover is all that the ground adds to a shot along it.
	cover int
	// out is the bearing from its start, and back that from its end, both from north.
	out, back maps.Bearing
}

// line looks from one stance to another, once for each pair of viewpoints.
func (p *planner) line(from, to *stance) *line {
	key := keyOf(from, to)
	if l := p.lines[key]; l != nil {
		return l
	}
	a := from.at.Hex
	b := to.at.Hex
	board := &p.s.Board
	sight := rules.Look(board, from.viewpoint(), to.viewpoint(), p.s.Variant())
	l := &line{hexes: sight.Range, cover: sight.Cover(), out: a.Bearing(0, b), back: b.Bearing(0, a)}
	l.open = sight.Blocked == "" && sight.Range > 0 && !board.At(a).Falls
	p.lines[key] = l
	return l
}

// gunsInArc lists the sets of guns that one twist or another brings to bear.
func (f *fighter) gunsInArc(from, to *stance, l *line) []gunSet {
	known := &f.arcs[l.out.From(from.facing)]
	if *known != nil {
		return *known
	}
	m := f.pose(from)
	m.Prone = false
	for _, twist := range m.Twists() {
		m.Twist = twist
		var set gunSet
		for i := range f.guns {
			if m.Bears(f.guns[i].Mount, to.at.Hex) {
				set |= 1 << i
			}
		}
		// A twist is listed only if it adds a gun to those of the first.
		if len(*known) == 0 || set&^(*known)[0] != 0 {
			*known = append(*known, set)
		}
	}
	return *known
}

// sharedModifiers is what two stances add to every shot from one at the other.
func (f *fighter) sharedModifiers(from *stance, target *fighter, to *stance, l *line) int {
	const firingProne, proneAtRange, proneAdjacent, immobile = 2, 1, -2, -4
	sum := rules.AttackerMovement(from.mode) - int(from.aim) + l.cover + elusiveness[to.mode][min(fastest, to.hexes)]
	if f.Design.Motive().Swarms {
		sum -= rules.AttackerMovement(from.mode)
	}
	if target.Design.Motive().Flies || target.Design.Kind == rules.ExoskeletonKind && !f.Design.IsTroops() {
		sum++
	}
	if from.airborne {
		sum += f.s.Variant().AirbornePenalty
	}
	if from.prone && !f.Design.Motive().SureFooted {
		sum += firingProne
	}
	if target.Holding() != rules.Level && !to.mode.Running() {
		sum -= int(target.Holding())
	}
	if to.prone && l.hexes > 1 {
		sum += proneAtRange
	}
	if to.prone && l.hexes == 1 {
		sum += proneAdjacent
	}
	if target.SittingTarget() {
		sum += immobile
	}
	if own, theirs := f.Pilot.Traits, target.Pilot.Traits; own|theirs != 0 {
		shot := rules.TraitShot{Attacker: own, Target: theirs, Mode: from.mode, Range: l.hexes, TargetMoved: int(to.hexes)}
		sum += shot.Total()
	}
	return sum
}

// needAt is the gun's target number at a range, before the shared modifiers.
func (g *gun) needAt(hexes int) (need int, inRange bool) {
	band, inRange := g.Weapon.Band(hexes)
	if hexes == 0 {
		band += g.Weapon.PointBlank
	}
	if g.noMinimum {
		return g.need + band, inRange
	}
	return g.need + band + g.Weapon.MinimumPenalty(hexes), inRange
}

// attack is the estimate of a fighter's best attack: the harm that it does, and what that is worth after its costs.
type attack struct {
	harm, worth float64
	// blow is set for a physical attack.
	blow *rules.BlowKind
}

// volley estimates the best TIC or single weapon.
func (f *fighter) volley(from *stance, target *fighter, to *stance, l *line) (best attack) {
	const deadZone = 2
	if from.airborne && l.hexes <= deadZone {
		return best
	}
	var harms, worths [mostGuns]float64
	var useful gunSet
	shared := f.sharedModifiers(from, target, to, l)
	side := l.back.From(to.facing)
	for i := range f.guns {
		g := &f.guns[i]
		need, inRange := g.needAt(l.hexes)
		if g.ready && inRange && need+shared <= 12 {
			hit := g.hits * target.hitWorth(rules.BodyTable, target.Design.Body().SideAt(side), g.size)
			harms[i] = hit * rules.Odds(need+shared)
			worths[i] = harms[i] - hit*g.price
			useful |= 1 << i
		}
	}
	if useful == 0 {
		return best
	}
	base := f.Heat + from.heat - f.cooling
	idle := f.heatCost(base)
	try := func(set gunSet) {
		a := attack{worth: idle}
		heat := base
		for ; set != 0; set = set.withoutFirst() {
			i := set.firstIndex()
			a.harm += harms[i]
			a.worth += worths[i]
			heat += f.guns[i].Heat
		}
		a.worth -= f.heatCost(heat)
		if a.worth > best.worth {
			best = a
		}
	}
	var single gunSet
	for i, set := range f.gunsInArc(from, to, l) {
		if from.prone && i > 0 {
			break
		}
		if f.s.Rules().FreeFire {
			if a := f.freeVolley(set&useful, base, &harms, &worths); a.worth > best.worth {
				best = a
			}
			continue
		}
		for _, tic := range f.tics {
			try(tic & set & useful)
		}
		single |= set & useful
	}
	for ; single != 0; single = single.withoutFirst() {
		try(single.first())
	}
	return best
}

// attack estimates the best of a fighter's attacks from one stance on another.
func (p *planner) attack(f *fighter, from *stance, target *fighter, to *stance) (best attack) {
	if !from.attacks {
		return best
	}
	l := p.line(from, to)
	pointBlank := l.hexes == 0 && f.Design.IsTroops()
	if l.open || pointBlank {
		best = f.volley(from, target, to, l)
	}
	if l.hexes == 1 && !from.prone && !from.airborne && !to.airborne && f.Recovering == 0 {
		b := f.bestBlow(from, target, to, l)
		switch {
		case b.blow != nil && *b.blow != rules.Charge && f.s.Rules().FreeFire:
			best = attack{harm: best.harm + b.harm, worth: best.worth + b.worth, blow: b.blow}
		case b.worth > best.worth:
			best = b
		}
	}
	return best
}
