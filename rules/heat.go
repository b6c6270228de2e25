package rules

import (
	"fmt"
	"math/bits"

	"mechduel/maps"
)

// Heat is an amount of heat, on the duel's scale.
type Heat int

// Heat costs and thresholds that are not rows of the scale.
const (
	AutoShutdown    Heat = 120
	StandingHeat    Heat = 4
	MinJumpHeat     Heat = 12
	FirePassingHeat Heat = 8
	FireStayingHeat Heat = 20
	InfernoHeat     Heat = 6
	FlamerHeat      Heat = 2
	myomerHeat      Heat = 36
	ammunitionHeat  Heat = 76
	maxWaterBonus   Heat = 6
)

// InfernoTurns is how long one inferno hit burns.
const InfernoTurns = 3

// HeatEffects is what a level of heat does. An avoid number is 0 where there
// is no risk, and 13 where no roll can help.
type HeatEffects struct {
	MP, Fire, Shutdown, Ammo int
}

// Benchmark is a row of the heat scale. It sets one of its effects.
type Benchmark struct {
	Heat Heat
	HeatEffects
}

// HeatScale lists the benchmarks, coolest first.
func HeatScale() []Benchmark { return heatScale }

var heatScale = []Benchmark{
	{20, HeatEffects{MP: 1}},
	{32, HeatEffects{Fire: 1}},
	{40, HeatEffects{MP: 2}},
	{52, HeatEffects{Fire: 2}},
	{56, HeatEffects{Shutdown: 4}},
	{60, HeatEffects{MP: 3}},
	{68, HeatEffects{Fire: 3}},
	{72, HeatEffects{Shutdown: 6}},
	{
		ammunitionHeat,
		HeatEffects{Ammo: 4},
	},
	{80, HeatEffects{MP: 4}},
	{88, HeatEffects{Shutdown: 8}},
	{92, HeatEffects{Ammo: 6}},
	{96, HeatEffects{Fire: 4}},
	{100, HeatEffects{MP: 5}},
	{104, HeatEffects{Shutdown: 10}},
	{112, HeatEffects{Ammo: 8}},
	{AutoShutdown, HeatEffects{Shutdown: 13}},
}

func (b Benchmark) String() string {
	switch {
	case b.MP > 0:
		return fmt.Sprintf("−%d MP", b.MP)
	case b.Fire > 0:
		return fmt.Sprintf("+%d to fire", b.Fire)
	case b.Ammo > 0:
		return fmt.Sprintf("Ammo, avoid %d+", b.Ammo)
	case b.Shutdown <= 12:
		return fmt.Sprintf("Shutdown, avoid %d+", b.Shutdown)
	}
	return "Shutdown"
}

// Effects is the highest benchmark of each kind that the heat has reached, on the duel's heat scale.
func (h Heat) Effects() HeatEffects { return duelScales.HeatEffects(h) }

// After is the heat once a turn's building and sinking are counted.
func (h Heat) After(built, sunk Heat) Heat { return max(0, h+built-sunk) }

// sinksIn counts the heat sinks with slots in some locations: those working, and those not.
func (m *Mech) sinksIn(where LocationSet) (working, out int) {
	for at := range Locations {
		if slots := m.Design.partSlots[HeatSink][at]; slots != 0 && where.Has(at) {
			working += bits.OnesCount16(slots &^ m.out(at))
			out += bits.OnesCount16(slots & m.out(at))
		}
	}
	for i := range m.Design.doubleSinks {
		for at, slots := range m.Design.doubleSinks[i] {
			switch {
			case slots == 0 || !where.Has(Location(at)):
			case slots&m.out(Location(at)) == 0:
				working++
			default:
				out++
			}
		}
	}
	return working, out
}

// WorkingSinks counts the heat sinks that still work, the engine's included.
func (m *Mech) WorkingSinks() int {
	_, out := m.sinksIn(everywhere)
	return max(0, m.Design.HeatSinks-out)
}

// DrySinking is the heat that the 'Mech sheds in a turn out of water.
func (m *Mech) DrySinking() Heat { return Heat(m.WorkingSinks()) * m.Design.sinkSize() }

// Sinking is the heat that the 'Mech sheds in a turn where it now stands.
func (m *Mech) Sinking(b *maps.Board, v Variant) Heat {
	wet := 0
	under := m.Submerged(b)
	if m.UnderFalls(b) {
		under = everywhere
	}
	switch under {
	case 0:
	case everywhere:
		wet = m.WorkingSinks()
	default:
		wet, _ = m.sinksIn(under)
	}
	return m.DrySinking() + v.Chill + min(maxWaterBonus, Heat(wet)*m.Design.sinkSize())
}

// StandingCharge is the heat that a turn adds whatever the pilot does: from
// engine hits, fire and inferno gel.
func (m *Mech) StandingCharge(b *maps.Board, v Variant) (heat Heat) {
	if !m.Design.IsMech() {
		return 0
	}
	if !m.Shutdown {
		heat = Heat(min(2, m.PartHits(Engine))) * v.EngineHeat
	}
	if c := b.At(m.At.Hex); c.Fire && !m.Airborne() && !c.OnDeck(m.At.Level) {
		heat += m.Design.Scales().FromDuel(FireStayingHeat)
	}
	if m.Burning > 0 {
		heat += InfernoHeat
	}
	return heat
}

// LifeSupportHits is the pilot's wounds in a Heat Phase.
func (m *Mech) LifeSupportHits(b *maps.Board) (hits int) {
	if m.PartHits(LifeSupport) == 0 {
		return 0
	}
	if m.Submerged(b) == everywhere {
		hits++
	}
	scale := m.Design.Scales().Hexes
	return hits + thresholdsReached(int(m.Heat), 15*scale, 26*scale)
}

// myomerActive reports whether triple-strength myomer has come into its own.
func (m *Mech) myomerActive() bool {
	return m.Heat >= m.Design.Scales().FromDuel(myomerHeat) && m.Design.Has(TripleStrength)
}

// InForce reports whether the benchmark is the one of its kind that applies.
func (b Benchmark) InForce(e HeatEffects) bool {
	return b.MP > 0 && b.MP == e.MP || b.Fire > 0 && b.Fire == e.Fire ||
		b.Shutdown > 0 && b.Shutdown == e.Shutdown || b.Ammo > 0 && b.Ammo == e.Ammo
}
