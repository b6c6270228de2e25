package rules

import (
	"cmp"

	"mechduel/maps"
)

// equipBlow checks that the 'Mech has what the attack takes, and sets its damage.
func (a Attack) equipBlow(s *Strike) (Modifiers, Refusal) {
	m := a.Attacker
	mark := a.Mark
	tons := a.Attacker.Design.Tons
	switch {
	case s.Kind == Trample:
		s.Recoil = Tenth(mark.Mech.Design.Tons)
		return m.quadBlow(s, mark.Hex)
	case s.Kind > DeathFromAbove:
		return m.quadBlow(s, mark.Hex)
	case s.Kind == Kick:
		return m.kick(s, mark.Hex)
	case s.Kind == Charge:
		return nil, a.charge(s)
	case s.Kind == DeathFromAbove:
		s.Damage = Tenth(3 * tons)
		s.Recoil = tons / 5
		return nil, ""
	case m.Design.Arms() == 0:
		return nil, "a four-legged 'Mech has no arms"
	case s.Kind == Punch && a.Variant.Clarified && !m.workingIn(LowerArm, s.Limb):
		return nil, "a punch takes a lower arm actuator"
	case s.Kind == Push && (m.Gone(LA) || m.Gone(RA)):
		return nil, "a push takes both arms"
	case s.Kind == Push:
		return Modifiers(nil).Add(ModArmDamage, 2*m.PartHits(Shoulder)), m.straightAhead(mark.Hex)
	case s.Kind == ClubBlow:
		s.Damage = tons / 5
		return Modifiers(nil).Add(ModArmDamage, 2*(m.armFaults(LA)+m.armFaults(RA))), m.swingClub(mark.Hex)
	}
	return m.oneArm(s, mark.Hex)
}

// charge sets a charge's damage to each side.
func (a Attack) charge(s *Strike) Refusal {
	m := a.Attacker
	hexes := m.Moved.Hexes
	if a.Variant.Clarified {
		hexes++ // the distance to the target counts the target's own hex
	}
	s.Damage = ChargeDamage(m.Design.Tons, hexes)
	s.Recoil = Tenth(int(a.Board.At(a.Mark.Hex).CF))
	if a.Mark.Mech != nil {
		s.Recoil = Tenth(a.Mark.Mech.Bulk())
	}
	if a.Variant.Clarified && s.Recoil >= m.Points() {
		return "it could not survive the charge"
	}
	return m.straightAhead(a.Mark.Hex)
}

func (m *Mech) straightAhead(h maps.Hex) Refusal {
	if m.At.Hex.Neighbor(m.Facing) != h {
		return "the target must be straight ahead"
	}
	return ""
}

// armFaults counts an arm's upper and lower actuators that are hit or were never fitted.
func (m *Mech) armFaults(arm Location) int {
	faults := 0
	for _, actuator := range [...]Part{UpperArm, LowerArm} {
		if !m.workingIn(actuator, arm) {
			faults++
		}
	}
	return faults
}

// CanHoldClub says why the 'Mech cannot use a club, if it cannot.
func (m *Mech) CanHoldClub() Refusal {
	for _, arm := range [...]Location{LA, RA} {
		if !m.workingIn(Shoulder, arm) || !m.workingIn(Hand, arm) {
			return "a club takes both shoulders and both hands"
		}
	}
	return ""
}

func (m *Mech) swingClub(h maps.Hex) Refusal {
	switch {
	case m.Club == NoClub:
		return "it has not picked up a club"
	case m.Arc(h) != Front:
		return "the target is outside the forward arc"
	}
	return m.CanHoldClub()
}

// oneArm works out a punch or a hatchet blow. Each fault in the arm halves a punch's damage.
func (m *Mech) oneArm(s *Strike, h maps.Hex) (Modifiers, Refusal) {
	arm := s.Limb
	switch {
	case arm != LA && arm != RA:
		return nil, "that takes an arm"
	case s.Kind == Punch && m.Design.quirk(func(q *Quirk) bool { return q.NoPunch }).NoPunch:
		return nil, "it has no fists"
	case !m.workingIn(Shoulder, arm):
		return nil, "that arm or its shoulder is destroyed"
	case s.Kind == Hatchet && (!m.workingIn(HatchetPart, arm) || !m.workingIn(Hand, arm)):
		return nil, "that takes a whole hatchet and a working hand"
	case !m.covers(arm, false, h):
		return nil, "the target is outside that arm's arc"
	}
	s.Damage = m.Design.Tons / 5
	if s.Kind == Punch {
		fist := m.Design.quirk(func(q *Quirk) bool { return q.PunchDamage > 0 && arm == RA })
		s.Damage = cmp.Or(fist.PunchDamage, Tenth(m.Design.Tons)) >> m.armFaults(arm)
	}
	penalty := 2 * m.armFaults(arm)
	if !m.workingIn(Hand, arm) {
		penalty++
	}
	return Modifiers(nil).Add(ModArmActuators, penalty), ""
}

func (m *Mech) kick(s *Strike, h maps.Hex) (Modifiers, Refusal) {
	hips, _ := m.legDamage()
	backward := m.Design.Motive().KicksBehind.Has(s.Limb)
	switch {
	case !m.Design.Legs().Has(s.Limb):
		return nil, "that takes a leg"
	case hips > 0 || m.legsShort() > 0 || m.Gone(s.Limb):
		return nil, "it has lost a leg or a hip that the kick needs"
	case h == m.At.Hex:
	case backward && m.At.Hex.Neighbor(m.Facing.Reverse()) != h:
		return nil, "a rear leg kicks only straight behind"
	case !backward && !m.covers(s.Limb, false, h):
		return nil, "the target is not in front of its feet"
	}
	faults := m.hitsIn(s.Limb, UpperLeg, LowerLeg)
	s.Damage = m.Design.Tons / 5 >> faults
	return Modifiers(nil).Add(ModLegActuators, 2*faults+m.hitsIn(s.Limb, Foot)).addIf(backward, ModKickingBehind, 1), ""
}
