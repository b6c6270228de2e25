package rules

import (
	"mechduel/maps"
	"slices"
)

// Scales is how a rule set measures ground, time and heat.
type Scales struct {
	// Hexes is how many of its hexes make one of standard BattleTech's.
	Hexes int
	// SecondsPerTurn is the game time that a turn stands for.
	SecondsPerTurn float64
	// Heat lists the benchmarks of the heat scale, coolest first.
	Heat []Benchmark
	// Standard is set for standard BattleTech. It has its own weapons table and its own numbers for blows, and has no
	// sprinting, evading or shots aimed at an area.
	Standard bool
}

var standardScales = func() Scales {
	s := Scales{Hexes: 1, SecondsPerTurn: 10, Standard: true, Heat: slices.Clone(heatScale)}
	for i := range s.Heat {
		s.Heat[i].Heat /= Scale
	}
	return s
}()

// StandardScales is standard BattleTech's. The caller must not alter it.
func StandardScales() *Scales { return &standardScales }

// FromDuel converts one of the heats that a duel has at four times the standard figure.
func (s *Scales) FromDuel(h Heat) Heat {
	if s.Standard {
		return h / Scale
	}
	return h
}

// Turns is how many turns an effect lasts, that lasts so many standard ones on a vehicle or on troops.
func (s *Scales) Turns(standard int) int { return standard * s.Hexes }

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
	next.rearm()
	return next
}

// rearm gives each weapon and bin its row of the weapons table at the design's scale.
func (d *Design) rearm() {
	rows := slices.Clone(d.weapons)
	for i := range rows {
		if d.scales.Standard {
			rows[i] = rows[i].AtStandardScale()
		}
	}
	d.Mounts = slices.Clone(d.Mounts)
	for i := range d.Mounts {
		d.Mounts[i].Weapon = rows.Find(d.Mounts[i].Name, d.Mounts[i].Tech)
	}
	d.Bins = slices.Clone(d.Bins)
	for i := range d.Bins {
		d.Bins[i].Weapon = rows.Find(d.Bins[i].Weapon.Name, d.Bins[i].Weapon.Tech)
	}
}

// AtStandardScale reports whether the unit is played by standard BattleTech's rules.
func (m *Mech) AtStandardScale() bool { return m.Design.Scales().Standard }

// HeatEffects is what the 'Mech's heat does to it now.
func (m *Mech) HeatEffects() HeatEffects { return m.EffectsOf(m.Heat) }

// EffectsOf is what some heat would do to the 'Mech.
func (m *Mech) EffectsOf(h Heat) HeatEffects { return m.Design.Scales().HeatEffects(h) }

// JumpHexes is how far the 'Mech can jump from where it stands.
func (m *Mech) JumpHexes(b *maps.Board) int { return m.Design.Scales().Hexes * m.JumpMP(b) }
