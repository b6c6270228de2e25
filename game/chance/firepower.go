package chance

import "mechduel/rules"

// The ranges, in hexes, at which firepower is judged, besides the present one.
const (
	closeRange  = 2
	middleRange = 8
	longRange   = 18
)

// Indexes into a firepower's figures.
const (
	atClose = iota
	atMiddle
	atLong
	atPresent
	ranges
)

// firepower is what a 'Mech's weapons can do, in points of damage after the odds of hitting.
type firepower struct {
	// sustained is for each turn of a long fight, within what its heat sinks shed.
	sustained [ranges]float64
	// ready is for its best TIC or weapon this turn, and soon for next turn.
	ready, soon [ranges]float64
	// heaviest is its largest single hit, and heatShare how much of its fire the sinks allow.
	heaviest, heatShare float64
	// fromAmmunition is the share of its close fire that can run out.
	fromAmmunition float64
}

// salvo adds up weapons that fire together.
type salvo struct {
	damage [ranges]float64
	heat   float64
}

func (s *salvo) add(other *salvo, share float64) {
	for at := range s.damage {
		s.damage[at] += share * other.damage[at]
	}
	s.heat += share * other.heat
}

// raise lifts each of some figures to the salvo's, as far as some heat pays for it.
func (s *salvo) raise(best *[ranges]float64, affordable float64) {
	share := min(1, max(0, affordable)/max(1, s.heat))
	for at := range best {
		best[at] = max(best[at], share*s.damage[at])
	}
}

// meanDamage is what a weapon does when it hits, and the most of that which lands in one place.
func meanDamage(w *rules.Weapon) (damage, lump float64) {
	const clusterShare = 0.63
	switch {
	case w.Missiles == 0:
		return float64(w.Damage), float64(w.Damage)
	case w.Family == rules.Streak:
		return float64(w.Salvo()), float64(w.Damage)
	}
	return clusterShare * float64(w.Salvo()), float64(w.Damage)
}

// firepowerOf judges a 'Mech that sheds some heat each turn, with its enemy some hexes away.
func firepowerOf(m *rules.Mech, cooling float64, hexes int) (f firepower) {
	const (
		usualModifiers = 2  // for both sides' movement
		turnsOfAFight  = 12 // that ammunition has to last
		spareHeat      = 3  // a turn, beyond what is shed
		hottest        = 48 // that a pilot will end a turn at
	)
	sensorHits := m.PartHits(rules.Sensors)
	if sensorHits >= 2 {
		return f
	}
	coolNeed := m.Pilot.Gunnery + usualModifiers + 2*sensorHits
	headroom := hottest + cooling - float64(m.Heat)
	var steady salvo
	var readyTICs, soonTICs [rules.TICs]salvo
	for mount := range m.Weapons {
		w := &m.Design.Mounts[mount]
		if w.Rear || !w.Harmful() || m.WeaponOut(mount) || !m.Loaded(mount) {
			continue
		}
		damage, lump := meanDamage(w.Weapon)
		f.heaviest = max(f.heaviest, lump)
		shot := salvo{heat: float64(w.Heat)}
		for at, distance := range [ranges]int{closeRange, middleRange, longRange, hexes} {
			if band, inRange := w.Band(distance); inRange {
				shot.damage[at] = damage * rules.Odds(coolNeed+band+w.MinimumPenalty(distance))
			}
		}
		shotsPerTurn := 1 / float64(w.Delay+1)
		if w.Shots > 0 {
			shotsPerTurn = min(shotsPerTurn, float64(max(1, m.ShotsLeft(w.Weapon)))/turnsOfAFight)
			f.fromAmmunition += shotsPerTurn * shot.damage[atClose]
		}
		steady.add(&shot, shotsPerTurn)

		state := &m.Weapons[mount]
		if state.Delay > 1 {
			continue
		}
		shot.raise(&f.soon, headroom+cooling)
		if state.Delay == 0 {
			shot.raise(&f.ready, headroom)
		}
		for tic := range rules.TICs {
			if state.TICs.Has(tic) {
				soonTICs[tic].add(&shot, 1)
				readyTICs[tic].add(&shot, float64(1-state.Delay))
			}
		}
	}
	for tic := range rules.TICs {
		readyTICs[tic].raise(&f.ready, headroom)
		soonTICs[tic].raise(&f.soon, headroom+cooling)
	}
	steady.raise(&f.sustained, cooling+spareHeat)
	f.heatShare = min(1, max(0, cooling+spareHeat)/max(1, steady.heat))
	f.fromAmmunition /= max(0.1, steady.damage[atClose])
	return f
}

// roughFirepower is a turn's damage by a unit of any kind, if everything hit. It is never nothing.
func roughFirepower(m *rules.Mech) float64 {
	const (
		least        = 0.5
		kicksPerTurn = 0.3
	)
	var damage, heat float64
	for mount := range m.Weapons {
		if w := &m.Design.Mounts[mount]; !w.Rear && !m.WeaponOut(mount) && m.Loaded(mount) {
			mean, _ := meanDamage(w.Weapon)
			damage += mean / float64(w.Delay+1)
			heat += float64(w.Heat) / float64(w.Delay+1)
		}
	}
	if m.Design.IsMech() {
		damage *= min(1, float64(m.DrySinking()+3)/max(1, heat))
		damage += kicksPerTurn * float64(m.Design.Tons) / 5
	}
	return least + damage*rules.Odds(m.Pilot.Gunnery+2)
}
