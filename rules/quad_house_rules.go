package rules

import (
	"slices"

	"mechduel/maps"
)

// QuadRule is a set of the house rules for four-legged 'Mechs.
type QuadRule uint16

// The house rules for quads.
const (
	SmallForelegs QuadRule = 1 << iota
	LegArcs
	ChangingHeight
	LashingOut
	TrippingMines
	SlowInWoods
	SureOnRough
	MuleKicking
	RearingTwice
	RearingDouble
	RearingCharge
	Turrets
	Turtling
)

// Follows reports whether the design is played with a house rule.
func (d *Design) Follows(rule QuadRule) bool { return d.quadRules&rule != 0 }

// Stock is the design without any optional rule.
func (d *Design) Stock() *Design {
	if d.stock != nil {
		return d.stock
	}
	return d
}

func (d *Design) refit() *Design {
	next := *d
	next.stock = d.Stock()
	return &next
}

// Following is the design with a house rule, if the rule applies to its kind.
func (d *Design) Following(rule QuadRule) *Design {
	if d.Body().HouseRules()&rule == 0 {
		return d
	}
	next := d.refit()
	next.quadRules |= rule
	if rule&SmallForelegs != 0 {
		next.Structure = biped{}.Structure(d.Tons)
		for _, leg := range [...]Location{LA, RA} {
			next.Plate[leg] = min(d.Plate[leg], 2*next.Structure[leg])
		}
	}
	return next
}

// Refit puts the 'Mech on another fit of its design, keeping what damage it has.
func (m *Mech) Refit(d *Design) {
	for at := range Locations {
		m.Armor[at] = min(m.Armor[at], int16(d.Plate[at]))
		m.Structure[at] = min(m.Structure[at], int16(d.Structure[at]))
	}
	m.CollarLost = min(m.CollarLost, int8(d.Collar))
	m.Design = d
}

// legBears gives a foreleg an arm's arcs, and a hind leg the same turned round.
func (m *Mech) legBears(leg Location, h maps.Hex) bool {
	arc := arcOf(m.At.Hex, m.Facing, h)
	ahead := Front
	side := Left
	if leg >= LL {
		ahead = Rear
	}
	if leg == RA || leg == RL {
		side = Right
	}
	return arc == ahead || arc == side
}

// quadTerrainMP is what four legs add to the cost of a hex.
func (m *Mech) quadTerrainMP(c maps.Cell, level maps.Level) int {
	d := m.Design
	switch {
	case d.quadRules == 0 || level != c.Level:
	case c.Terrain == maps.HeavyWoods && d.Follows(SlowInWoods):
		return 1
	case d.Follows(SureOnRough) && (c.Terrain == maps.Rough || c.Terrain == maps.Rubble || c.Terrain == maps.Wreckage):
		return -1
	}
	return 0
}

// Mines is the roll on which mines go off under the 'Mech, and the table for their damage.
func (m *Mech) Mines() (need int, table Table) {
	if m.Design.Follows(TrippingMines) {
		return MinesNeed - 2, BodyTable
	}
	return MinesNeed, KickTable
}

// Posture is how high a quad holds its body.
type Posture int8

// The postures.
const (
	Ducked Posture = iota - 1
	Level
	Raised
)

func (p Posture) String() string { return clampedWord(int(p-Ducked), "ducked", "level", "raised") }

// Holding is the posture in force: it is lost by running, jumping or falling.
func (m *Mech) Holding() Posture {
	if m.Posture == Level || m.Prone || m.Moved.Mode.Running() || m.Moved.Mode == Jump {
		return Level
	}
	return m.Posture
}

// quadBlows pairs each house rule with the attack that it allows.
var quadBlows = []struct {
	rule QuadRule
	kind BlowKind
}{
	{MuleKicking, MuleKick},
	{RearingTwice, RearUp},
	{RearingDouble, Stomp},
	{RearingCharge, Trample},
	{LashingOut, LashOut},
}

// quadBlow works out the attacks that take two legs at once.
func (m *Mech) quadBlow(s *Strike, h maps.Hex) (Modifiers, Refusal) {
	hips, _ := m.legDamage()
	switch {
	case !slices.Contains(m.Design.Blows(), Blow{Kind: s.Kind}):
		return nil, "that takes four legs, and its own house rule"
	case hips > 0 || m.LegsLost() > 0:
		return nil, "that takes four sound legs"
	case s.Kind == LashOut:
		return m.lashOut(s, h)
	case s.Kind == Trample && m.straightAhead(h) != "":
		return nil, m.straightAhead(h)
	}
	// The worse leg of the pair sets the odds.
	pair := [2]Location{LA, RA}
	kicks := [2]Strike{}
	if s.Kind == MuleKick {
		pair = [2]Location{LL, RL}
	}
	var worst Modifiers
	for i, leg := range pair {
		kicks[i].Limb = leg
		mods, refusal := m.kick(&kicks[i], h)
		if refusal != "" {
			return nil, refusal
		}
		if mods.Total() >= worst.Total() {
			worst = mods
		}
	}
	s.Damage = min(kicks[0].Damage, kicks[1].Damage)
	switch s.Kind {
	case MuleKick:
		s.Hits = 2
	case RearUp:
		s.Rolls = 2
	case Stomp:
		s.Damage = kicks[0].Damage + kicks[1].Damage
	default:
		runUp := m.Moved.Hexes
		if m.Moved.Backward || m.Moved.Mode == Jump {
			runUp = 0
		}
		s.Damage += ChargeDamage(m.Design.Tons, max(1, runUp))
	}
	return worst, ""
}

// lashOut is a punch at each of two 'Mechs, one on either side.
func (m *Mech) lashOut(s *Strike, h maps.Hex) (Modifiers, Refusal) {
	const twoTargets = 2
	side := m.At.Hex.Toward(h).Turn(-int(m.Facing))
	if side%3 == 0 {
		return nil, "it lashes out to both front sides or both back sides, not straight ahead or behind"
	}
	s.Damage, s.Also = Tenth(m.Design.Tons), m.At.Hex.Neighbor(m.Facing.Turn(-int(side)))
	return Modifiers(nil).Add(ModTwoTargets, twoTargets), ""
}
