package rules

import (
	"mechduel/maps"
)

// MaxCarefulAim is the most that careful aim can take off a shot.
const MaxCarefulAim = 3

// Mark is what an attack is made on: a 'Mech, or else whatever stands in a hex.
type Mark struct {
	Mech *Mech
	Hex  maps.Hex
}

// MarkOn marks a 'Mech.
func MarkOn(m *Mech) Mark { return Mark{m, m.At.Hex} }

// Attack is the circumstances of one attack.
type Attack struct {
	Board    *maps.Board
	Variant  Variant
	Attacker *Mech
	Mark     Mark
	// CarefulAim is the turns of it that count.
	CarefulAim int
	// Jammed is set when an enemy's ECM lies across the line of fire.
	Jammed bool
	// Secondary is set for any target but the first of the turn. Promised is the weapons declared before these.
	Secondary bool
	Promised  WeaponSet
	// Indirect is set for missiles lobbed at what only a Spotter can see. A quirk may do without one.
	Indirect bool
	Spotter  *Mech
}

// Solution is all that the weapons of one attack have in common.
type Solution struct {
	Attack
	Aim   AimedShot
	Sight Sight
	// Side is the target's side that is struck; Table and Column say where to roll.
	Side, Column Side
	Table        Table
	// Hidden is the locations that a hit is rolled again for.
	Hidden    LocationSet
	modifiers Modifiers
}

// Look is the sight from the attacker to its mark.
func (a Attack) Look() Sight {
	c := a.Board.At(a.Mark.Hex)
	top := c.Top()
	if c.Terrain == maps.Obstruction {
		top = c.Level + 1 // it has no top to speak of, and is shot at eye level
	}
	target := Viewpoint{Hex: a.Mark.Hex, Feet: top, Top: top}
	if a.Mark.Mech != nil {
		target = a.Mark.Mech.Viewpoint()
	} else if c.Bridge > 0 && !c.Structure() {
		target = Viewpoint{Hex: a.Mark.Hex, Feet: c.BridgeLevel(), Top: c.BridgeLevel()}
	} else if c.Wooded() {
		target = Viewpoint{Hex: a.Mark.Hex, Feet: c.Level + woodsHeight, Top: c.Level + woodsHeight}
	}
	sight := Look(a.Board, a.Attacker.Viewpoint(), target, a.Variant)
	if sight.Range == 0 && a.Mark.Mech != nil && a.Mark.Mech.Airborne() {
		sight.Range = 1 // a jumper over the attacker's own hex
	}
	if a.Mark.Mech != nil && !a.Mark.Mech.Design.IsMech() {
		sight.LowCover, sight.Wading = false, false
	}
	return sight
}

// lobbed is the sight for indirect fire: the attacker's range, and what lies along the spotter's line.
func (a Attack) lobbed(own Sight) Sight {
	switch {
	case own.Blocked == "":
		return Sight{Range: own.Range, Blocked: "it can see the target, so it fires directly"}
	case a.Attacker.Inside(a.Board) || a.Board.Sheet.Roofed || a.Attacker.Submerged(a.Board) == everywhere:
		return Sight{Range: own.Range, Blocked: "indirect fire needs the open sky"}
	case a.Spotter == nil && (a.Mark.Mech == nil || a.Attacker.Design.NeedsSpotter()):
		return Sight{Range: own.Range, Blocked: "indirect fire needs a spotter"}
	case a.Spotter == nil:
		return Sight{Range: own.Range, Woods: foliageAround(a.Board, a.Mark.Mech.Viewpoint())}
	}
	a.Attacker = a.Spotter
	spotted := a.Look()
	spotted.Range = own.Range
	spotted.OwnLegsHidden = false
	if spotted.Blocked != "" {
		spotted.Blocked = "the spotter cannot see the target"
	}
	return spotted
}

// sharesBuilding reports whether the attacker is inside the building that its mark is in.
func (a Attack) sharesBuilding() bool {
	return a.Attacker.Inside(a.Board) && a.Board.At(a.Attacker.At.Hex).Group == a.Board.At(a.Mark.Hex).Group
}

// Solve says why no weapon can fire, or works out what they have in common.
func (a Attack) Solve(aim AimedShot) (Solution, error) {
	m, t := a.Attacker, a.Mark.Mech
	s := Solution{Attack: a, Aim: aim, Sight: a.Look()}
	if a.Indirect {
		s.Sight = a.lobbed(s.Sight)
	}
	c := a.Board.At(a.Mark.Hex)
	switch {
	case m.Prone && !m.Design.IsMech():
		return s, Refusal("it must get up first")
	case m.PartHits(Sensors) >= 2:
		return s, Refusal("its sensors are destroyed")
	case m.UnderFalls(a.Board):
		return s, Refusal("nothing can fire from under the falls")
	case m.Prone && !m.canFireProne():
		return s, Refusal("firing prone takes both arms")
	case t == nil && !c.Targetable():
		return s, Refusal("there is nothing to shoot in that hex")
	case m.Airborne() && s.Sight.Range <= m.Flight.Turns:
		return s, Refusal("the target is in the dead zone below it")
	case s.Sight.Range == 0 && t != nil && !m.Design.IsTroops() && !Crowds(m.At, t.At):
		return s, Refusal("the target is straight overhead")
	case s.Sight.Range == 0 && t != nil && !m.Design.IsTroops():
		return s, Refusal("only infantry can fire within their own hex")
	case t != nil && t.Design.IsTroops() && t.Inside(a.Board) && !a.sharesBuilding():
		return s, Refusal("troops in a building cannot be picked out: fire at the building")
	case s.Sight.Blocked != "":
		return s, s.Sight.Blocked
	}
	if t != nil {
		s.Side = t.SideFacing(m.At.Hex)
	}
	if t != nil && t.Design.IsMech() {
		s.Hidden = s.Sight.Hidden(m.At.Hex, t)
	}
	if refusal := s.allows(aim); refusal != "" {
		return s, refusal
	}
	s.Column = s.Side
	switch {
	case aim.Area == AimHigh, s.Hidden != 0 && a.Variant.StandardCover:
		s.Table, s.Hidden = PunchTable, 0
	case aim.Area == AimLow:
		s.Table = KickTable
	case aim.Area == AimLeft:
		s.Column = Left
	case aim.Area == AimRight:
		s.Column = Right
	}
	s.modifiers = s.traitShot().addTo(s.targetModifiers(s.attackerModifiers()))
	return s, nil
}

func (m *Mech) canFireProne() bool { return m.Design.Body().CanFireProne(m) }

func (s *Solution) attackerModifiers() Modifiers {
	m := s.Attacker
	mods := Modifiers(nil).
		Add(ModAttackerMovement, m.MovementModifier()).
		addIf(s.Secondary, ModSecondaryTarget, 1).
		addIf(s.Indirect, ModIndirectFire, 1).
		addIf(m.Airborne(), ModAirborne, s.Variant.AirbornePenalty).
		addIf(m.Prone && !m.sureFooted(), ModAttackerProne, 2).
		addIf(m.Submerged(s.Board) != 0, ModAttackerInWater, 1)
	if s.Indirect && s.Spotter != nil {
		mods = mods.Add(ModSpotterMovement, s.Spotter.MovementModifier())
	}
	return m.addHeatAndSensors(mods).
		Add(ModCarefulAim, -s.CarefulAim).
		Add(ModAimedShot, s.Aim.penalty())
}

func (m *Mech) addHeatAndSensors(mods Modifiers) Modifiers {
	heat := m.HeatEffects().Fire
	mods = mods.Add(ModHeat, heat)
	if heat > 0 {
		mods = m.Pilot.Traits.addTo(mods, shootingHot)
	}
	return mods.Add(ModSensors, 2*m.PartHits(Sensors))
}

func (s *Solution) traitShot() TraitShot {
	shot := TraitShot{Attacker: s.Attacker.Pilot.Traits, Mode: s.Attacker.Moved.Mode, Range: s.Sight.Range}
	if t := s.Mark.Mech; t != nil {
		shot.Target = t.Pilot.Traits
		shot.TargetMoved = t.Moved.Hexes
	}
	return shot
}

func (s *Solution) targetModifiers(mods Modifiers) Modifiers {
	t := s.Mark.Mech
	if t == nil {
		return mods.Add(ModWoods, s.Sight.Woods).Add(ModTargetImmobile, -4)
	}
	mods = t.addRangedDefences(t.addTargetModifiers(mods, s.Sight.Range)).
		addIf(t.Design.Kind == ExoskeletonKind && !s.Attacker.Design.IsTroops(), ModTargetInArmor, 1).
		addIf(t.Design.IsLoneSuit() && s.Side != Front, ModOutflanked, -1)
	return s.Sight.cover(mods)
}

func (m *Mech) addTargetMovement(mods Modifiers) Modifiers {
	return mods.Add(ModTargetMovement, TargetMovement(m.Moved.Hexes)).
		addIf(m.Moved.Mode == Jump, ModTargetJumped, 1).
		addIf(m.Flew(), ModTargetFlew, 1)
}

// addRangedDefences adds the movement modifiers that apply to ranged attacks alone.
func (m *Mech) addRangedDefences(mods Modifiers) Modifiers {
	return mods.
		addIf(m.Moved.Mode == Evade, ModTargetEvading, 1).
		addIf(m.Moved.Mode == Sprint, ModTargetSprinting, -1).
		addIf(m.Holding() == Ducked, ModTargetDucked, 1).
		addIf(m.Holding() == Raised, ModTargetRaised, -1).
		addIf(m.Moved.Skidded, ModTargetSkidded, 2)
}

// addTargetModifiers adds the modifiers that a 'Mech presents to attacks of every kind.
func (m *Mech) addTargetModifiers(mods Modifiers, hexes int) Modifiers {
	prone := 1
	if hexes <= 1 {
		prone = -2
	}
	return m.addTargetMovement(mods).
		addIf(m.Prone, ModTargetProne, prone).
		addIf(m.SittingTarget(), ModTargetImmobile, -4)
}

// Elusiveness is all that this turn's movement adds to shots at the 'Mech.
func (m *Mech) Elusiveness() int { return m.addRangedDefences(m.addTargetMovement(nil)).Total() }
