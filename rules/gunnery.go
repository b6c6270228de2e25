package rules

import (
	"slices"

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

// Shot is one weapon's part in an attack.
type Shot struct {
	Mount  int
	Weapon *Weapon
	// Held says why the weapon does not fire. The other fields are then unset.
	Held    Refusal
	Target  Target
	Heat    Heat
	Setting Setting
	// Rounds is the ammunition used.
	Rounds int
	// Flight is the column of the cluster table, or 0; ClusterBonus is added to that roll.
	Flight, ClusterBonus int
	// Each is the damage of each thing that hits, and Group how many share a location.
	Each, Group int
	Pinpoint    Pinpoint
	HotLoaded   bool
	// Automatic is set for a shot that cannot miss.
	Automatic bool
	// Interlocked is set when the shot shares the to-hit roll of the first such shot.
	Interlocked bool
	// LegsOnly is set when its hits are rolled on the Kick table.
	LegsOnly bool
}

// Ready says why a weapon cannot fire at anything just now, if it cannot.
func (m *Mech) Ready(mount int) Refusal {
	state := &m.Weapons[mount]
	switch {
	case m.WeaponOut(mount):
		return "out of action"
	case !m.Loaded(mount):
		return "out of ammunition"
	case m.Design.Mounts[mount].Family == AMS:
		return "fires by itself at missiles"
	case state.Stuck > 0:
		return "jammed for now"
	case state.Cooked:
		return "shut down by heat"
	case state.Delay > 0 && !state.Overridden:
		return "still recycling"
	}
	return ""
}

// Held says why a weapon cannot take part in the attack, whatever its odds.
func (s *Solution) Held(mount int) Refusal {
	m := s.Attacker
	w := &m.Design.Mounts[mount]
	if refusal := m.Ready(mount); refusal != "" {
		return refusal
	}
	inLeg := m.Design.Legs().Has(w.arc)
	_, inRange := w.Band(s.reach())
	switch {
	case s.Promised.Has(mount):
		return "firing at another target"
	case s.Indirect && w.Family != LRM:
		return "only LRMs fire indirectly"
	case !inRange:
		return outOfRange
	case s.Sight.Range > 0 && !m.Bears(mount, s.Mark.Hex):
		return "out of arc"
	case m.Turtled && !inLeg:
		return "it is on its back"
	case m.Crate > 0 && !w.Rear && !inLeg && w.arc != HD:
		return "the crate is in the way"
	case inLeg && m.Prone && !m.Turtled:
		return "a prone 'Mech cannot fire leg weapons"
	case inLeg && s.Sight.OwnLegsHidden:
		return "hidden behind its own cover"
	}
	return ""
}

// Shot works one weapon out. Earlier shots of the attack have taken some rounds already.
func (s *Solution) Shot(mount, roundsTaken int) Shot {
	m := s.Attacker
	w := &m.Design.Mounts[mount]
	state := &m.Weapons[mount]
	shot := Shot{Mount: mount, Weapon: w.Weapon, Held: s.Held(mount)}
	if shot.Held == "" {
		s.load(&shot, roundsTaken)
	}
	if shot.Held != "" {
		return Shot{Mount: mount, Weapon: w.Weapon, Held: shot.Held}
	}
	band, _ := w.Band(s.reach())
	mods := make(Modifiers, 0, len(s.modifiers)+3).Add(ModRange, band)
	mods = mods.addIf(s.Sight.Range == 0, ModPointBlank, w.PointBlank)
	if !state.Uninhibited && !shot.HotLoaded {
		mods = mods.Add(ModMinimumRange, w.MinimumPenalty(s.Sight.Range))
	}
	mods = append(mods, s.modifiers...)
	inCover := when(s.Sight.PartialCover(), inPartialCover)
	mods = quirkModifiers(mods, m, s.Mark.Mech, w.Weapon, rangeCircumstance(band), inCover)
	shot.Target = s.weaponTarget(&shot, mods)
	shot.Automatic = s.Mark.Mech == nil && s.Sight.Range <= 1
	if t := s.Mark.Mech; t != nil && t.Design.IsMech() && !t.Prone && s.Hidden == 0 {
		shot.LegsOnly = m.Design.hitsLegsOnly(w.Weapon, s.Sight.Range)
	}
	if shot.Target.Need() > 12 && !shot.Automatic {
		return Shot{Mount: mount, Weapon: w.Weapon, Held: "needs more than 12", Target: shot.Target}
	}
	return shot
}

// reach is the range as the weapons feel it: a hex less for a quad that has risen.
func (s *Solution) reach() int {
	if s.Attacker.Holding() == Raised {
		return s.Sight.Range - 1
	}
	return s.Sight.Range
}

// weaponTarget ends a shot's sum with the modifiers that go with its weapon.
func (s *Solution) weaponTarget(shot *Shot, mods Modifiers) Target {
	m := s.Attacker
	mods = mods.Add(ModArmDamage, m.armPenalty(m.Design.Mounts[shot.Mount].arc)).
		addIf(shot.Weapon.Family == PulseLaser, ModPulseLaser, -2).
		addIf(shot.Setting == ClusterShot, ModClusterShot, s.clusterModifier())
	return Target{m.Pilot.Gunnery, s.pinpoint(shot, mods)}
}

// clusterModifier is greater against a VTOL in flight.
func (s *Solution) clusterModifier() int {
	if s.Mark.Mech != nil && s.Mark.Mech.Aloft {
		return -3
	}
	return -1
}

// BareShot is a loaded weapon's shot with only the modifiers that the 'Mech takes wherever it goes.
func (m *Mech) BareShot(mount int) Shot {
	s := Solution{Attack: Attack{Attacker: m}}
	shot := Shot{Mount: mount, Weapon: m.Design.Mounts[mount].Weapon}
	s.load(&shot, 0)
	if shot.Held == "" {
		shot.Target = s.weaponTarget(&shot, m.addHeatAndSensors(nil))
	}
	return shot
}

// load settles what the weapon fires, and so its heat and how its damage lands.
func (s *Solution) load(shot *Shot, roundsTaken int) {
	m := s.Attacker
	w := &s.Attacker.Design.Mounts[shot.Mount]
	state := &m.Weapons[shot.Mount]
	shot.Heat = w.Heat + state.ExtraHeat
	shot.Flight = w.Missiles
	shot.Each = w.Damage
	shot.Group = 1
	shot.HotLoaded = state.HotLoad == UnderWay
	munition := Standard
	if w.Family == Flamer {
		shot.Setting = state.Setting
	}
	if w.Shots > 0 {
		shot.Rounds = 1
	}
	if w.Shots > 0 && !w.OneShot {
		left := m.ShotsLeft(w.Weapon) - roundsTaken
		if left < 1 {
			shot.Held = "out of ammunition"
			return
		}
		munition = m.Design.Bins[m.binToFeed(shot.Mount, s.Narced())].Munition
		shot.Setting = munition.setting()
		if state.Setting == DoubleRate && left >= 2 {
			shot.Setting = DoubleRate
			shot.Rounds = 2
			shot.Flight = 2
			shot.Heat = 2 * w.Heat
		}
	}
	if !m.Design.IsMech() {
		shot.Heat = 0
	}
	switch {
	case shot.Setting == InfernoShot && s.Mark.Mech != nil && s.Mark.Mech.Design.IsTroops():
		shot.Held = "infernos cannot be aimed at infantry"
	case w.Family == SmallArms:
		shot.Flight = w.DamageBy(m.Strength())
		shot.Each = 1
		shot.Group = GroupSize
	case shot.Setting == ClusterShot:
		shot.Flight, shot.Each = w.Damage, 1
	case shot.Setting == InfernoShot, shot.Setting == HeatShot:
		shot.Each = 0
	case w.Family == LRM:
		shot.Group = GroupSize
	}
	guided := w.artemis != slotSet{} && m.countOut(&w.artemis) == 0 && munition == Standard
	if guided && !s.Jammed && !s.Indirect || munition == NarcCapable && s.Narced() {
		shot.ClusterBonus = 2
	}
}

// Narced reports whether the target carries a Narc pod that missiles can hear.
func (s *Solution) Narced() bool { return s.Mark.Mech != nil && s.Mark.Mech.Narced != 0 && !s.Jammed }

func (m *Mech) armPenalty(at Location) int {
	if m.hitIn(Shoulder, at) {
		return 4
	}
	return m.hitsIn(at, UpperArm, LowerArm)
}

// pinpoint adds what a targeting computer does, and settles a shot at a named location.
func (s *Solution) pinpoint(shot *Shot, mods Modifiers) Modifiers {
	w := shot.Weapon
	direct := w.Missiles == 0 && shot.Setting != ClusterShot && w.Harmful()
	computed := direct && w.Family != MachineGun && w.Family != Flamer && s.Attacker.Working(TargetingComputer)
	named := s.Aim.AtLocation && direct
	switch {
	case named && s.Mark.Mech.Immobile():
		shot.Pinpoint = ByEye
		if s.Aim.Location == HD {
			mods = slices.DeleteFunc(mods, func(m Modifier) bool { return m.Code == ModTargetImmobile }).
				Add(ModAimedAtTheHead, 3)
		}
	case named && computed:
		shot.Pinpoint = ByComputer
		return mods.Add(ModNamedLocation, 3)
	}
	return mods.addIf(computed, ModTargetingComputer, -1)
}

// Elusiveness is all that this turn's movement adds to shots at the 'Mech.
func (m *Mech) Elusiveness() int { return m.addRangedDefences(m.addTargetMovement(nil)).Total() }
