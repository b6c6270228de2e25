package rules

import "mechduel/maps"

// The figures of anti-'Mech attacks.
const (
	// LegAttackDamage is dealt when a leg attack's critical roll gives nothing.
	LegAttackDamage = 4
	// ThrownOffDamage is what swarming troops take from a fall or a hard landing.
	ThrownOffDamage = 11
)

// antiMechNumber replaces Gunnery in a leg attack or a swarm; able is false for too few troopers.
func (m *Mech) antiMechNumber(swarm bool) (number int, able bool) {
	row := thresholdsReached(m.Strength(), 5, 10, 16, 22)
	swarms := [...]int{0, 0, 0, 10, 7}
	if m.Design.Kind == ExoskeletonKind {
		row = min(4, m.Strength())
		swarms = [...]int{0, 10, 10, 10, 7}
	}
	number = [...]int{0, 12, 10, 7, 4}[row]
	if swarm {
		number = swarms[row]
	}
	return number, number > 0
}

// AntiMech is the roll for troops to attack a 'Mech's legs or to swarm it, or why they cannot.
func (a Attack) AntiMech(swarm bool) (Target, error) {
	m, t := a.Attacker, a.Mark.Mech
	number, able := m.antiMechNumber(swarm)
	switch {
	case !m.Design.AntiMech:
		return Target{}, Refusal("that takes troops who are trained for it")
	case t == nil || !t.Design.IsMech():
		return Target{}, Refusal("that attack is made on a 'Mech")
	case !Crowds(m.At, t.At) || t.Airborne() || m.Airborne():
		return Target{}, Refusal("they must be in the 'Mech's own hex")
	case !able:
		return Target{}, Refusal("too few of them are left")
	}
	mods := t.addTargetModifiers(nil, 0).Add(ModWoods, foliageAround(a.Board, t.Viewpoint()))
	if number+mods.Total() > 12 {
		return Target{number, mods}, Refusal("it needs more than 12")
	}
	return Target{number, mods}, nil
}

// SwarmLocation reads the table for a swarm's damage.
func SwarmLocation(roll int) (at Location, rear bool) {
	locations := [...]Location{2: HD, CT, RT, RT, RA, CT, LA, LT, LT, CT, HD}
	return locations[roll], roll == 3 || roll == 4 || roll == 10 || roll == 11
}

// SwarmDamage is what troops do each turn to the 'Mech that they are on: all that needs no missile.
func (m *Mech) SwarmDamage() (damage int) {
	for i := range m.Design.Mounts {
		w := &m.Design.Mounts[i]
		switch {
		case !m.canHarmWith(i) || w.Missiles > 0:
		case w.Family == SmallArms:
			damage += w.DamageBy(m.Strength())
		default:
			damage += w.Damage
		}
	}
	return damage
}

// BrushOff is a 'Mech's punch, with one arm, at troops that are swarming it.
func (m *Mech) BrushOff(arm Location) (Strike, error) {
	s := Strike{Blow: Blow{Kind: Punch, Limb: arm}, Rolls: 1, Hits: 1, Table: PunchTable}
	switch {
	case !m.Design.Arms().Has(arm):
		return s, Refusal("that takes an arm")
	case m.firedFrom(SetOf(arm)):
		return s, Refusal("a limb that has fired a weapon cannot strike")
	}
	faults, refusal := m.oneArm(&s, m.At.Hex.Neighbor(m.TorsoFacing()))
	if refusal != "" {
		return s, refusal
	}
	s.Target = m.blowBase(m, Punch)
	s.Target.Modifiers = append(s.Target.Modifiers.Add(ModAntiMechBrush, 4), faults...)
	return s, nil
}

// ThrashDamage is what a prone 'Mech does to troops in its hex, or why it cannot thrash.
func (m *Mech) ThrashDamage(b *maps.Board) (int, error) {
	terrain := b.At(m.At.Hex).Terrain
	switch {
	case !m.Design.IsMech() || !m.Prone:
		return 0, Refusal("only a prone 'Mech can thrash")
	case m.firedFrom(everywhere):
		return 0, Refusal("it has fired this turn")
	case terrain != maps.Clear && terrain != maps.Pavement:
		return 0, Refusal("it can thrash only on clear ground or pavement")
	}
	return (m.Design.Tons + 1) / 3, nil
}
