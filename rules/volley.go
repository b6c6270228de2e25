package rules

// Volley is an attack with one weapon or one TIC, worked out.
type Volley struct {
	Solution
	// Shots has an entry for each weapon asked for, firing or held.
	Shots []Shot
}

// Volley works out the firing of some weapons together.
func (s Solution) Volley(mounts []int) Volley {
	v := Volley{Solution: s, Shots: make([]Shot, 0, len(mounts))}
	for _, mount := range mounts {
		taken := s.RoundsPromised(mount)
		for i := range v.Shots {
			earlier := &v.Shots[i]
			if earlier.Weapon == s.Attacker.Design.Mounts[mount].Weapon && !s.Attacker.Design.Mounts[earlier.Mount].OneShot {
				taken += earlier.Rounds
			}
		}
		v.Shots = append(v.Shots, v.Shot(mount, taken))
	}
	if s.Attacker.Prone && s.Attacker.Design.Arms() != 0 {
		v.holdProppingArm()
	}
	v.applyQuirks()
	return v
}

// holdProppingArm holds the weapons of the arm that a prone 'Mech leans on: the one with less to lose.
func (v *Volley) holdProppingArm() {
	var worth [Locations]int
	for i := range v.Shots {
		if shot := &v.Shots[i]; shot.Held == "" {
			at := v.Attacker.Design.Mounts[shot.Mount].outermost()
			waysToHit := waysAtLeast[min(12, max(0, shot.Target.Need()))]
			worth[at] += 1 + shot.Weapon.Salvo()*waysToHit
		}
	}
	arm := LA
	if v.armPromised(LA) || worth[RA] < worth[LA] && !v.armPromised(RA) {
		arm = RA
	}
	for i, shot := range v.Shots {
		if shot.Held == "" && v.Attacker.Design.Mounts[shot.Mount].outermost() == arm {
			v.Shots[i] = Shot{Mount: shot.Mount, Weapon: shot.Weapon, Held: "its arm is propping the 'Mech up"}
		}
	}
}

// Firing counts the weapons that fire.
func (v *Volley) Firing() int { return v.countHeld("") }

// countHeld counts the weapons that are held for a reason.
func (v *Volley) countHeld(reason Refusal) int {
	count := 0
	for i := range v.Shots {
		if v.Shots[i].Held == reason {
			count++
		}
	}
	return count
}

// Heat is the most heat that the volley can build: every Streak locks.
func (v *Volley) Heat() (heat Heat) {
	for i := range v.Shots {
		heat += v.Shots[i].Heat
	}
	return heat
}

// Expected is the volley's average damage.
func (v *Volley) Expected() (damage float64) {
	for i := range v.Shots {
		shot := &v.Shots[i]
		damage += shot.Odds() * shot.MeanHits(v.Mark.Mech == nil) * float64(shot.Each)
	}
	return damage
}

// Odds is the chance that the shot hits.
func (s *Shot) Odds() float64 {
	switch {
	case s.Held != "":
		return 0
	case s.Automatic:
		return 1
	}
	return s.Target.Odds()
}

// Scatters reports whether a hit needs the cluster table to say how much of it lands.
func (s *Shot) Scatters(atTerrain bool) bool {
	landsWhole := s.Weapon.Family == Streak || s.Weapon.Family == SmallArms || s.Setting == InfernoShot
	return s.Flight > 0 && !landsWhole && !atTerrain
}

// ClusterDice is how many dice the cluster roll takes.
func (s *Shot) ClusterDice() int {
	if s.HotLoaded {
		return 3
	}
	return 2
}

// ClusterRoll is the row of the cluster table for some dice: of three, the lowest two.
func (s *Shot) ClusterRoll(dice Roll) int {
	total := dice.Total() + s.ClusterBonus
	if dice[2] != 0 {
		total -= int(max(dice[0], dice[1], dice[2]))
	}
	return total
}

// MeanHits is how many of the shot's missiles or shells land on average, when it hits.
func (s *Shot) MeanHits(atTerrain bool) float64 {
	if !s.Scatters(atTerrain) {
		return float64(max(1, s.Flight))
	}
	rolls, hits := 36, 0
	if s.HotLoaded {
		rolls *= 6
	}
	for i := range rolls {
		// Counting in base 6 goes through every roll.
		dice := Roll{Die(i%6 + 1), Die(i/6%6 + 1)}
		if s.HotLoaded {
			dice[2] = Die(i/36 + 1)
		}
		hits += ClusterHits(s.Flight, s.ClusterRoll(dice))
	}
	return float64(hits) / float64(rolls)
}

// ECMRadius is the reach of an ECM suite, in hexes.
const ECMRadius = 6

// Refusal says why nothing fires, by the commonest reason, or is nil if something does.
func (v *Volley) Refusal() error {
	if v.Firing() > 0 {
		return nil
	}
	reason := Refusal("no weapon is linked to it")
	most := 0
	for i := range v.Shots {
		same := v.countHeld(v.Shots[i].Held)
		if v.Shots[i].Held == outOfRange && v.Attacker.AtStandardScale() {
			same = 1 // of all a unit's weapons, what stops those that do reach says more
		}
		if same > most || same == most && reason == outOfRange && v.Attacker.AtStandardScale() {
			most, reason = same, v.Shots[i].Held
		}
	}
	return reason
}

const outOfRange Refusal = "out of range"

// Guards lists the target's anti-missile systems that could fire at this attack.
func (s *Solution) Guards() (mounts []int) {
	t := s.Mark.Mech
	if t == nil || t.Shutdown || t.Hull.Stunned > 0 || t.UnderFalls(s.Board) {
		return nil
	}
	for i := range t.Design.Mounts {
		ready := t.Design.Mounts[i].Family == AMS && t.Weapons[i].Delay == 0 && !t.WeaponOut(i) && t.Loaded(i)
		if ready && t.Bears(i, s.Attacker.At.Hex) {
			mounts = append(mounts, i)
		}
	}
	return mounts
}
