package roster

import (
	"cmp"
	"math"
	"slices"

	"mechduel/rules"
)

// The rating's constants were fitted to duels between veterans. docs/opponent.md has the method.
const (
	// ratingScale puts an Atlas AS7-D at about 860.
	ratingScale = 5.2
	// speedExponent makes speed count for a little more than armor or damage does.
	speedExponent = 1.1
	// xlEngineToughness is for an Inner Sphere XL engine, which is lost with either side torso.
	xlEngineToughness = 0.9
	// looseAmmoToughness is for carrying ammunition that can explode outside CASE.
	looseAmmoToughness = 0.94
	// kicksPerTurn stands for blows of every kind.
	kicksPerTurn = 0.16
	// firingTurns is how long the ammunition has to last.
	firingTurns = 16
	// usualNeed is a regular gunner's roll on the move, before range.
	usualNeed = 6
	// clusterShare is the cluster table's average.
	clusterShare = 0.63
)

// usualRanges are short because duelists close in.
var usualRanges = [...]int{2, 4, 6, 8, 12}

// Rating measures a design's strength in a duel, for matching opponents:
// the square root of its speed, times what it can take, times what it can deal.
func Rating(d *rules.Design) int {
	runningMP := math.Ceil(1.5 * float64(d.Walk))
	speed := math.Pow(runningMP, speedExponent)
	kickDamage := float64(d.Tons) / 5
	damage := sustainedDamage(d) + kicksPerTurn*kickDamage
	return int(math.Round(ratingScale * math.Sqrt(speed*toughness(d)*damage)))
}

// toughness is the design's armor and structure, less something for each way to die early.
func toughness(d *rules.Design) float64 {
	points := float64(d.Points())
	if d.Tech == rules.InnerSphere && d.HasIn(rules.Engine, rules.LT) {
		points *= xlEngineToughness
	}
	loose := func(b rules.Bin) bool { return b.Weapon.Family != rules.Gauss && !d.Cased(b.Location) }
	if slices.ContainsFunc(d.Bins, loose) {
		points *= looseAmmoToughness
	}
	return points
}

// weaponOutput is what one weapon averages in a turn.
type weaponOutput struct{ damage, heat float64 }

// sustainedDamage is the damage a turn that the heat sinks can pay for, spent on the most efficient weapons first.
func sustainedDamage(d *rules.Design) (damage float64) {
	const usualMounts = 32 // so many stay off the heap
	outputs := make([]weaponOutput, 0, usualMounts)
	for i := range d.Mounts {
		m := &d.Mounts[i]
		if m.Rear || !m.Harmful() {
			continue
		}
		shots := shotsPerTurn(d, m)
		output := weaponOutput{damage: shots * damagePerShot(d, m.Weapon), heat: shots * float64(m.Heat)}
		if output.heat == 0 {
			damage += output.damage
		} else {
			outputs = append(outputs, output)
		}
	}
	slices.SortFunc(outputs, func(a, b weaponOutput) int { return cmp.Compare(b.damage/b.heat, a.damage/a.heat) })
	sinking := float64(d.SinkRating())
	for _, output := range outputs {
		heat := min(output.heat, sinking)
		damage += output.damage * heat / output.heat
		sinking -= heat
	}
	return damage
}

// shotsPerTurn is limited by the weapon's delay, and by its share of the ammunition.
func shotsPerTurn(d *rules.Design, m *rules.Mount) float64 {
	rate := 1 / float64(m.Delay+1)
	if m.OneShot {
		return 1.0 / firingTurns
	}
	if m.Shots == 0 {
		return rate
	}
	rounds := 0
	for _, bin := range d.Bins {
		if bin.Weapon == m.Weapon {
			rounds += bin.Shots
		}
	}
	guns := 0
	for i := range d.Mounts {
		if d.Mounts[i].Weapon == m.Weapon {
			guns++
		}
	}
	return min(rate, float64(rounds)/float64(guns*firingTurns))
}

// damagePerShot is a weapon's average over the usual ranges, misses included.
func damagePerShot(d *rules.Design, w *rules.Weapon) float64 {
	need := usualNeed + accuracyModifier(d, w)
	odds := 0.0
	for _, hexes := range usualRanges {
		band, inRange := w.Band(hexes)
		if inRange {
			odds += rules.Odds(need + band + w.MinimumPenalty(hexes))
		}
	}
	salvo := float64(w.Salvo())
	if w.Missiles > 0 && w.Family != rules.Streak {
		salvo *= clusterShare
	}
	return salvo * odds / float64(len(usualRanges))
}

// accuracyModifier is what pulse lasers and a targeting computer take off the roll.
func accuracyModifier(d *rules.Design, w *rules.Weapon) (modifier int) {
	if w.Family == rules.PulseLaser {
		modifier -= 2
	}
	computed := w.Missiles == 0 && w.Family != rules.MachineGun && w.Family != rules.Flamer
	if computed && d.Has(rules.TargetingComputer) {
		modifier--
	}
	return modifier
}

// FairOpponents lists the designs of other chassis, the closest in rating first. It leaves out the refits.
func (r *Roster) FairOpponents(d *rules.Design) []Entry {
	leftOut := func(e Entry) bool { return e.Refit || e.Chassis == d.Chassis }
	others := slices.DeleteFunc(slices.Clone(r.Entries), leftOut)
	own := Rating(d)
	gaps := map[*rules.Design]int{}
	for _, e := range others {
		gap := Rating(e.Design) - own
		gaps[e.Design] = max(gap, -gap)
	}
	slices.SortStableFunc(others, func(a, b Entry) int { return cmp.Compare(gaps[a.Design], gaps[b.Design]) })
	return others
}
