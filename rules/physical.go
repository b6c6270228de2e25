package rules

import (
	"cmp"

	"mechduel/maps"
	"mechduel/maps/names"
)

// BlowKind is a kind of physical attack.
type BlowKind uint8

// The physical attacks. A charge and Death From Above are declared while moving; those after them are house rules.
const (
	Punch BlowKind = iota
	Kick
	Push
	ClubBlow
	Hatchet
	Charge
	DeathFromAbove
	MuleKick
	RearUp
	Stomp
	Trample
	LashOut
)

var blowNames = names.Of[BlowKind]{
	"punch",
	"kick",
	"push",
	"club",
	"hatchet",
	"charge",
	"Death From Above",
	"mule kick",
	"double kick",
	"stomp",
	"trample",
	"lash-out",
}

func (k BlowKind) String() string { return blowNames.Name(k) }

// MarshalText writes the attack's word.
func (k BlowKind) MarshalText() ([]byte, error) { return blowNames.Text(k) }

// UnmarshalText reads the attack's word.
func (k *BlowKind) UnmarshalText(text []byte) error { return blowNames.Parse(k, text) }

// Blow is a physical attack, and the limb that makes it, where one does.
type Blow struct {
	Kind BlowKind `json:"kind"`
	Limb Location `json:"limb,omitempty"`
}

// Moving reports whether the attack is declared while moving.
func (k BlowKind) Moving() bool { return k == Charge || k == DeathFromAbove }

// resolvedAs is the book's attack whose odds and tables an attack has.
func (k BlowKind) resolvedAs() BlowKind {
	switch k {
	case MuleKick, RearUp, Stomp:
		return Kick
	case Trample:
		return Charge
	case LashOut:
		return Punch
	default:
		return k
	}
}

// Displaces reports whether a hit forces the target out of its hex.
func (k BlowKind) Displaces() bool { return k == Push || k.resolvedAs().Moving() }

// Strike is a physical attack, worked out.
type Strike struct {
	Blow
	Target Target
	// Automatic is set against something that cannot dodge.
	Automatic bool
	Damage    int
	// Recoil is the damage that the attacker takes on a hit.
	Recoil int
	// Rolls is how many times it is rolled for, and Hits how many times each success lands.
	Rolls, Hits int
	// Also is the hex of a second target, if it must have one.
	Also  maps.Hex
	Table Table
	Side  Side
	// Hidden is the locations behind cover, for which a hit is rolled again.
	Hidden LocationSet
}

// standardBlowNumbers is what each kind of attack needs at the standard scale, before any modifiers.
var standardBlowNumbers = [...]int{Punch: 4, Kick: 3, Push: 4, ClubBlow: 4, Hatchet: 4, Charge: 5, DeathFromAbove: 5}

// blowBase is what an attack of some kind on t starts from.
func (m *Mech) blowBase(t *Mech, kind BlowKind) Target {
	like := kind.resolvedAs()
	difference := m.Pilot.Piloting - t.Pilot.Piloting
	if m.AtStandardScale() {
		return Target{standardBlowNumbers[like], Modifiers(nil).addIf(like.Moving(), ModPilotingDifference, difference)}
	}
	named := Modifiers(nil).With(kind.String(), blowModifiers[like])
	return Target{m.Pilot.Piloting, named.Add(ModPilotingDifference, difference)}
}

// limbsFor is the locations that make an attack.
func (m *Mech) limbsFor(blow Blow) LocationSet {
	switch blow.Kind {
	case Punch, Kick, Hatchet:
		return SetOf(blow.Limb)
	case Push, ClubBlow:
		return m.Design.Arms()
	case Charge, DeathFromAbove:
		return 0
	default:
		return m.Design.Legs()
	}
}

// firedFrom reports whether a weapon in any of some locations has fired this turn, other than by itself.
func (m *Mech) firedFrom(limbs LocationSet) bool {
	for i := range m.Design.Mounts {
		if w := &m.Design.Mounts[i]; m.Weapons[i].Fired && w.Family != AMS && limbs.Has(w.outermost()) {
			return true
		}
	}
	return false
}

// Odds is the chance that the attack hits.
func (s Strike) Odds() float64 {
	if s.Automatic {
		return 1
	}
	return s.Target.Odds()
}

// Grouped reports whether the damage lands in five-point groups.
func (s Strike) Grouped() bool { return s.Kind.resolvedAs().Moving() }

// Upset is the Piloting Rolls that an attack calls for: the target's when hit, and the attacker's. Any may be nil.
type Upset struct{ Target, OnHit, OnMiss *Cause }

var upsets = [...]Upset{
	Kick:           {Target: new(WasKicked), OnMiss: new(MissedKick)},
	Push:           {Target: new(WasPushed)},
	Charge:         {Target: new(WasCharged), OnHit: new(MadeCharge)},
	DeathFromAbove: {Target: new(WasLandedOn), OnHit: new(MadeDeathFromAbove)},
	MuleKick:       {new(WasKicked), new(Overreaching), new(Overreaching)},
	RearUp:         {Target: new(WasKicked), OnMiss: new(MissedKick)},
	Stomp:          {Target: new(WasKicked), OnMiss: new(MissedKick)},
	Trample:        {new(WasCharged), new(MadeCharge), new(MissedKick)},
	LashOut:        {OnHit: new(Overreaching), OnMiss: new(Overreaching)},
}

// Upset is the Piloting Rolls that the attack calls for.
func (s Strike) Upset() Upset { return upsets[s.Kind] }

// MissedDiveLevels is how far a 'Mech falls when its Death From Above misses.
const MissedDiveLevels = 2

// ChargeDamage is the damage of so many tons arriving after so many hexes.
func ChargeDamage(tons, hexes int) int { return Tenth(tons * hexes) }

// Strike works a physical attack out, or says why it cannot be made. For a
// charge or Death From Above, the attacker is where its move left it.
func (a Attack) Strike(blow Blow) (Strike, error) {
	m, t := a.Attacker, a.Mark.Mech
	s := Strike{Blow: blow, Automatic: t == nil, Rolls: 1, Hits: 1}
	if refusal := cmp.Or(a.suitsKinds(blow), a.inReach(blow)); refusal != "" {
		return s, refusal
	}
	mods, refusal := a.equipBlow(&s)
	if refusal == "" {
		s.Kind = blow.Kind.resolvedAs()
		refusal = a.chooseTable(&s)
		s.Kind = blow.Kind
	}
	if refusal != "" {
		return s, refusal
	}
	if m.myomerActive() && !blow.Kind.Moving() {
		s.Damage *= 2
	}
	if t == nil {
		return s, nil
	}
	s.Target = blowTarget(a.Board, m, t, blow.Kind, mods)
	s.Hidden = HiddenFromBlow(a.Board, t, blow.Kind)
	return s, nil
}

// blowModifiers is what each kind of attack adds to the Piloting skill.
var blowModifiers = [...]int{Punch: -1, Kick: -2, Push: -1, ClubBlow: -1, Hatchet: -1, Charge: 0, DeathFromAbove: 0}

// blowTarget is the to-hit roll of a physical attack by m on t. Limbs is what damage to the attacking limbs adds.
func blowTarget(b *maps.Board, m, t *Mech, kind BlowKind, limbs Modifiers) Target {
	target := m.blowBase(t, kind)
	mods := target.Modifiers.
		Add(ModAttackerMovement, AttackerMovement(m.Moved.Mode)).
		addIf(kind == Kick && t.Design.IsTroops(), ModStomp, 3)
	mods = m.Pilot.Traits.addTo(append(mods, limbs...), striking)
	mods = t.addTargetModifiers(mods, 1)
	covered := HiddenFromBlow(b, t, kind) != 0
	mods = quirkModifiers(mods, m, t, nil, when(kind == Punch, whenPunching), when(covered, inPartialCover))
	if kind != DeathFromAbove {
		mods = mods.
			Add(ModWoods, foliageAround(b, t.Viewpoint())).
			addIf(m.Submerged(b) != 0, ModAttackerInWater, 1).
			addIf(covered, ModPartialCover, 3).
			addIf(t.wading(b), ModTargetInWater, -1)
	}
	return Target{Base: target.Base, Modifiers: mods}
}

// wading reports whether water hides the 'Mech's legs, and no more.
func (m *Mech) wading(b *maps.Board) bool {
	return m.Design.IsMech() && m.Submerged(b) == m.Design.Legs() && !m.UnderFalls(b)
}

// HiddenFromBlow is the target's locations that water hides from a physical attack. It hides nothing from a foot.
func HiddenFromBlow(b *maps.Board, target *Mech, kind BlowKind) LocationSet {
	if !target.wading(b) || kind.resolvedAs() == Kick || kind == DeathFromAbove {
		return 0
	}
	return target.Design.Legs()
}

// Collision is the roll for a skidding 'Mech to hit one in its way.
func Collision(b *maps.Board, skidder, t *Mech) Target { return blowTarget(b, skidder, t, Charge, nil) }

// strikesStructures reports whether the attack can be made on a wall or a building.
func (k BlowKind) strikesStructures() bool {
	return k != Push && k != DeathFromAbove && k != Trample && k != LashOut
}

// suitsKinds says why the attacker's kind cannot make an attack on the target's, if it cannot.
func (a Attack) suitsKinds(blow Blow) Refusal {
	m, t := a.Attacker, a.Mark.Mech
	switch {
	case !m.Design.IsMech() && (blow.Kind != Charge || !m.Design.IsGroundVehicle()):
		return "only a 'Mech can make that attack"
	case t == nil || t.Design.IsMech():
	case t.Design.IsTroops() && blow.Kind != DeathFromAbove && (blow.Kind != Kick || m.At.Hex != t.At.Hex):
		return "troops can only be stomped on, in a 'Mech's own hex"
	case t.Design.IsTroops() && t.Inside(a.Board) && !a.sharesBuilding():
		return "troops in a building cannot be picked out"
	case t.Design.Kind == EmplacementKind && !blow.Kind.strikesStructures():
		return "that attack cannot be made on a building"
	case t.Design.Kind == VehicleKind && m.Design.IsMech() && blow.Kind.Displaces() && blow.Kind != DeathFromAbove:
		return "a 'Mech cannot charge or push a vehicle"
	case t.Aloft && blow.Kind == DeathFromAbove:
		return "it cannot land on a VTOL in flight"
	}
	return ""
}

// underfoot reports whether an attack is a kick at something in the attacker's own hex.
func (a Attack) underfoot(blow Blow) bool {
	t := a.Mark.Mech
	return blow.Kind == Kick && t != nil && !t.Design.IsMech() && t.At.Hex == a.Attacker.At.Hex
}

// inReach says why the attacker is in no position to make an attack, if it is not.
func (a Attack) inReach(blow Blow) Refusal {
	m, t := a.Attacker, a.Mark.Mech
	switch {
	case blow.Kind > LashOut || blow.Limb >= Locations:
		return "there is no such attack"
	case m.Recovering > 0:
		return "it is still recovering from its last physical attack"
	case m.AtStandardScale() && m.firedFrom(m.limbsFor(blow)):
		return "a limb that has fired a weapon cannot strike"
	case m.Crate > 0 && blow.Kind != Kick:
		return "its hands are full"
	case m.Prone:
		return "a prone 'Mech makes no physical attack"
	case m.Airborne() && blow.Kind != DeathFromAbove, t != nil && t.Airborne():
		return "a 'Mech in the air neither makes nor takes physical attacks"
	case m.At.Hex.Distance(a.Mark.Hex) != 1 && blow.Kind != DeathFromAbove && !a.underfoot(blow):
		return "the target is not in the next hex"
	case t == nil && (!a.Board.At(a.Mark.Hex).Structure() || !blow.Kind.strikesStructures()):
		return "that attack needs a 'Mech as its target"
	case blow.Kind == DeathFromAbove && t.Inside(a.Board):
		return "the target is under a roof"
	}
	return ""
}

// chooseTable applies the difference in level, which decides what can reach and where it lands.
func (a Attack) chooseTable(s *Strike) Refusal {
	m, t := a.Attacker, a.Mark.Mech
	if t == nil {
		if c := a.Board.At(a.Mark.Hex); c.Top() < m.At.Level || c.Level > m.Top() {
			return "that cannot reach across the difference in level"
		}
		return ""
	}
	s.Side = t.SideFacing(m.At.Hex)
	rise := int(t.At.Level - m.At.Level)
	if a.Variant.LevelRamps && rise*rise == 1 && (a.Board.At(m.At.Hex).Ramp || a.Board.At(t.At.Hex).Ramp) {
		rise = 0
	}
	swung := s.Kind == ClubBlow || s.Kind == Hatchet
	switch {
	case !t.Design.IsMech():
		return reachesLowTarget(s.Kind, rise, int(t.Top()-t.At.Level))
	case !m.Design.IsMech() && rise >= -1 && rise <= 1:
		if rise == 0 && !t.Prone {
			s.Table = KickTable
		}
	case s.Kind == DeathFromAbove && t.Prone:
		s.Side = Rear
	case s.Kind == DeathFromAbove:
		s.Table = PunchTable
	case t.Prone:
		if (rise != 0 || s.Kind != Kick && !swung) && (rise != 1 || s.Kind != Punch && !swung) {
			return "that cannot reach a prone 'Mech from here"
		}
	case rise < -1 || rise > 1, rise != 0 && s.Kind == Push, rise == 1 && s.Kind == Kick, rise == -1 && s.Kind == Punch:
		return "that cannot reach across the difference in level"
	case s.Kind == Charge:
	case rise == 1, rise == 0 && s.Kind == Kick:
		s.Table = KickTable
	case rise == -1, s.Kind == Punch:
		s.Table = PunchTable
	}
	return ""
}

// FallFromAbove is the roll for a falling 'Mech to land on another.
func FallFromAbove(b *maps.Board, under *Mech) Target {
	mods := Modifiers(nil).Add(ModTargetMovement, TargetMovement(under.Moved.Hexes))
	return Target{7, mods.Add(ModWoods, foliageAround(b, under.Viewpoint()))}
}

// Shove is where a 'Mech ends up when it is displaced into a hex; ok is false
// when the hex is barred or too high.
func Shove(b *maps.Board, from maps.Position, to maps.Hex) (at maps.Position, ok bool) {
	return bipedMotive.Shove(b, from, to)
}

// reachesLowTarget says why an attack cannot reach a unit that is not a 'Mech, if it cannot.
// The unit stands so many levels higher, and rises some more above that.
func reachesLowTarget(kind BlowKind, rise, above int) Refusal {
	atFoot := rise <= 0 && rise+above >= 0
	atHand := rise <= 1 && rise+above >= 1
	reaches := atFoot || atHand
	switch kind {
	case DeathFromAbove:
		reaches = true
	case Charge:
		reaches = rise >= -1 && rise <= 1
	case Kick:
		reaches = atFoot
	case Punch:
		reaches = atHand
	default:
	}
	if !reaches {
		return "that cannot reach something so low, or so high"
	}
	return ""
}

// Bulk is what decides the harm of running into the unit: its tons or, for an emplacement, its CF.
func (m *Mech) Bulk() int {
	if m.Design.Kind == EmplacementKind {
		return int(m.Structure[Bunker])
	}
	return m.Design.Tons
}

// BlowName is an attack in the words of the design's kind.
func (d *Design) BlowName(kind BlowKind) string {
	if kind == Charge && !d.IsMech() {
		return "ram"
	}
	return kind.String()
}
