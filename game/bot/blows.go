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
	brink                           float64
}

// brink is what it would cost a fighter to be forced out of its hex in a direction.
func (f *fighter) brink(at maps.Position, direction maps.Facing) float64 {
	board := &f.s.Board
	beyond := at.Hex.Neighbor(direction)
	if !board.At(beyond).InArena() && !board.Sheet.Walled {
		return win
	}
	if to, ok := rules.Shove(board, at, beyond); ok && at.Level-to.Level >= 2 {
		return f.falling() + f.perPoint()*float64(rules.FallDamage(f.Design.Tons, int(at.Level-to.Level)-1, false))
	}
	return 0
}

// bestBlow asks the rules about every physical attack between two stances, once for all that are alike.
func (f *fighter) bestBlow(from *stance, t *fighter, to *stance, l *line) attack {
	key := blowKey{
		target: t,
		out:    int8(l.out.From(from.facing)),
		back:   int8(l.back.From(to.facing)),
		cover:  int8(l.cover),
		dodge:  int8(elusiveness[to.mode][min(fastest, to.hexes)]),
		charge: 0,
		rise:   to.at.Level - from.at.Level,
		mode:   from.mode,
		prone:  to.prone,
		brink:  0,
	}
	if key.out == 0 {
		key.brink = t.brink(to.at, from.facing)
		if from.charges {
			key.charge = from.hexes
		}
	}
	best, known := f.blows[key]
	if known {
		return best
	}
	a := rules.Attack{Board: &f.s.Board, Variant: f.s.Variant(), Attacker: f.pose(from), Mark: rules.MarkOn(t.pose(to))}
	blows := f.Design.Blows()
	if key.charge > 0 {
		blows = append(blows, rules.Blow{Kind: rules.Charge})
	}
	for _, b := range blows {
		for _, a.Attacker.Twist = range a.Attacker.Twists() {
			if strike, err := a.Strike(b); err == nil {
				if each := f.weigh(strike, t, to.prone, key.brink); each.worth > best.worth {
					best = each
				}
				break
			}
		}
	}
	if f.blows == nil {
		f.blows = map[blowKey]attack{}
	}
	f.blows[key] = best
	return best
}

// weigh puts a worth on a physical attack, with the falls that it risks on both sides.
func (f *fighter) weigh(strike rules.Strike, t *fighter, prone bool, brink float64) attack {
	hit := 0.0
	recoil := f.battering(rules.BodyTable, rules.Front, strike.Recoil)
	miss := 0.0
	if strike.Grouped() {
		hit = t.battering(strike.Table, strike.Side, strike.Damage)
	} else if strike.Damage > 0 {
		hit = t.harm(strike.Table, strike.Side, strike.Damage)
	}
	upset := strike.Upset()
	for _, each := range []struct {
		cause *rules.Cause
		who   *fighter
		cost  *float64
	}{{upset.Target, t, &hit}, {upset.OnHit, f, &recoil}, {upset.OnMiss, f, &miss}} {
		if each.cause != nil && (each.who == f || !prone) {
			*each.cost += each.who.toppling(*each.cause)
		}
	}
	if strike.Kind.Displaces() {
		hit += brink
	}
	if strike.Kind == rules.DeathFromAbove {
		miss = f.falling() + f.battering(rules.BodyTable, rules.Rear, rules.FallDamage(f.Design.Tons, 1, false))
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
