package rules

import "mechduel/maps"

// Scales is how a rule set measures ground, time and heat.
// A weapon's ranges and heat come with its row of the weapons table.
type Scales struct {
	// Hexes is how many of its hexes make one of standard BattleTech's.
	Hexes int
	// SecondsPerTurn is the game time that a turn stands for.
	SecondsPerTurn float64
	// Heat lists the benchmarks of the heat scale, coolest first.
	Heat []Benchmark
}

var duelScales = Scales{Hexes: Scale, SecondsPerTurn: 2.5, Heat: heatScale}

// DuelScales is the arena duel's. The caller must not alter it.
func DuelScales() *Scales { return &duelScales }

// HeatEffects is the highest benchmark of each kind that a heat has reached.
func (s *Scales) HeatEffects(h Heat) HeatEffects {
	var worst HeatEffects
	for i := range s.Heat {
		mark := &s.Heat[i]
		if mark.Heat > h {
			break
		}
		worst.MP = max(worst.MP, mark.MP)
		worst.Fire = max(worst.Fire, mark.Fire)
		worst.Shutdown = max(worst.Shutdown, mark.Shutdown)
		worst.Ammo = max(worst.Ammo, mark.Ammo)
	}
	return worst
}

// Onset is the lowest heat that has some effect.
func (s *Scales) Onset(has func(HeatEffects) bool) Heat {
	for _, mark := range s.Heat {
		if has(mark.HeatEffects) {
			return mark.Heat
		}
	}
	return s.Hottest()
}

// Hottest is the top of the heat scale.
func (s *Scales) Hottest() Heat { return s.Heat[len(s.Heat)-1].Heat }

// HeatShare is how far up the scale a heat is, from 0 to 1.
func (s *Scales) HeatShare(h Heat) float64 { return min(1, float64(h)/float64(s.Hottest())) }

// Scales is those that the design is played at: the duel's, unless it has been put on others.
func (d *Design) Scales() *Scales {
	if d.scales == nil {
		return &duelScales
	}
	return d.scales
}

// OnScales is the design as a rule set with some scales plays it.
func (d *Design) OnScales(s *Scales) *Design {
	if s == d.Scales() {
		return d
	}
	next := d.refit()
	next.scales = s
	return next
}

// HeatEffects is what the 'Mech's heat does to it now.
func (m *Mech) HeatEffects() HeatEffects { return m.EffectsOf(m.Heat) }

// EffectsOf is what some heat would do to the 'Mech.
func (m *Mech) EffectsOf(h Heat) HeatEffects { return m.Design.Scales().HeatEffects(h) }

// JumpHexes is how far the 'Mech can jump from where it stands.
func (m *Mech) JumpHexes(b *maps.Board) int { return m.Design.Scales().Hexes * m.JumpMP(b) }
