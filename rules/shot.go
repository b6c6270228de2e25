package rules

import "slices"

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
