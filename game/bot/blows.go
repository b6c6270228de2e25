package bot

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// blowKey is all that a physical attack's worth depends on.
type blowKey struct {
	target                          *fighter
	out, back, cover, dodge, charge int8
	rise                            maps.Level
	mode                            rules.Mode
	prone                           bool
	displacement                    float64
}

// displacementCost is what it would cost a fighter to be forced out of its hex in a direction.
func (f *fighter) displacementCost(at maps.Position, direction maps.Facing) float64 {
	board := &f.s.Board
	beyond := at.Hex.Neighbor(direction)
	if f.Design.Kind == rules.EmplacementKind {
		return 0
	}
	if !board.At(beyond).InArena() && !board.Sheet.Walled {
		return win
	}
	if to, ok := rules.Shove(board, at, beyond); ok && at.Level-to.Level >= 2 {
		damage := rules.FallDamage(f.Design.Tons, int(at.Level-to.Level)-1, false)
		return f.fallCost() + f.worthPerPoint()*float64(damage)
	}
	return 0
}

// bestBlow asks the rules about every physical attack between two stances, once for all that are alike.
func (f *fighter) bestBlow(from *stance, target *fighter, to *stance, l *line) attack {
	key := blowKey{
		target: target,
		out:    int8(l.out.From(from.facing)),
		back:   int8(l.back.From(to.facing)),
		cover:  int8(l.cover),
		dodge:  int8(elusiveness[to.mode][min(fastest, to.hexes)]),
		rise:   to.at.Level - from.at.Level,
		mode:   from.mode,
		prone:  to.prone,
	}
	if key.out == 0 { // dead ahead, so the target can be pushed or charged
		key.displacement = target.displacementCost(to.at, from.facing)
		if from.charges {
			key.charge = from.hexes
		}
	}
	best, known := f.blows[key]
	if known {
		return best
	}
	a := rules.Attack{
		Board:    &f.s.Board,
		Variant:  f.s.Variant(),
		Attacker: f.pose(from),
		Mark:     rules.MarkOn(target.pose(to)),
	}
	blows := f.Design.Blows()
	if key.charge > 0 {
		blows = append(blows, rules.Blow{Kind: rules.Charge})
	}
	for _, b := range blows {
		for _, twist := range a.Attacker.Twists() {
			a.Attacker.Twist = twist
			strike, err := a.Strike(b)
			if err != nil {
				continue
			}
			if each := f.weighStrike(strike, target, to.prone, key.displacement); each.worth > best.worth {
				best = each
			}
			break // the first twist that allows the blow will do
		}
	}
	if f.blows == nil {
		f.blows = map[blowKey]attack{}
	}
	f.blows[key] = best
	return best
}

// weighStrike puts a worth on a physical attack, with the falls that it risks on both sides.
func (f *fighter) weighStrike(strike rules.Strike, target *fighter, prone bool, displacement float64) attack {
	hit := 0.0
	recoil := f.groupedDamageWorth(rules.BodyTable, rules.Front, strike.Recoil)
	miss := 0.0
	if strike.Grouped() {
		hit = target.groupedDamageWorth(strike.Table, strike.Side, strike.Damage)
	} else if strike.Damage > 0 {
		hit = target.hitWorth(strike.Table, strike.Side, strike.Damage)
	}
	upset := strike.Upset()
	if upset.Target != nil && !prone {
		hit += target.pilotingRollCost(*upset.Target)
	}
	if upset.OnHit != nil {
		recoil += f.pilotingRollCost(*upset.OnHit)
	}
	if upset.OnMiss != nil {
		miss += f.pilotingRollCost(*upset.OnMiss)
	}
	if strike.Kind.Displaces() {
		hit += displacement
	}
	if strike.Kind == rules.DeathFromAbove {
		damage := rules.FallDamage(f.Design.Tons, 1, false)
		miss = f.fallCost() + f.groupedDamageWorth(rules.BodyTable, rules.Rear, damage)
	}
	odds := strike.Odds()
	rolls := float64(strike.Rolls * strike.Hits)
	if strike.Also != (maps.Hex{}) && f.s.UnitAt(maps.Position{Hex: strike.Also, Level: f.At.Level}) == game.NoUnit {
		return attack{}
	}
	a := attack{harm: odds * min(win, hit*rolls), blow: &strike.Kind}
	a.worth = f.w.melee*a.harm - odds*recoil - (1-odds)*miss
	return a
}
