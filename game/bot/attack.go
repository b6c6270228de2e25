package bot

import (
	"fmt"
	"math"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// choice is an attack as the engine works it out, with the twist that it needs.
type choice struct {
	command game.Command
	twist   int8
	worth   float64
	why     string
}

func (m *mind) give(c choice) Advice {
	if c.twist != m.me.Twist {
		return advise(c.why, game.Twist{Hexsides: c.twist}, c.command)
	}
	return advise(c.why, c.command)
}

// eachTwist visits the state with each twist that is open, the present one first.
func eachTwist(s *game.State, visit func(*game.State, int8)) {
	for i, twist := range s.Twists(s.Pending.Unit) {
		if i == 1 {
			s = s.Clone()
		}
		if i > 0 {
			s.Actor().Twist = twist
		}
		visit(s, twist)
	}
}

// triggers lists the TICs, and each weapon that is ready.
func triggers(u *game.Unit) (all []game.Trigger) {
	for tic := range rules.TICs {
		all = append(all, game.Trigger{TIC: tic})
	}
	for mount := range u.Weapons {
		if u.Ready(mount) == "" {
			all = append(all, game.OneWeapon(mount))
		}
	}
	return all
}

// aims lists the aimed shots worth trying on a target.
func (m *mind) aims(t *fighter) []rules.AimedShot {
	aims := []rules.AimedShot{{}}
	if m.level > game.Rookie && t.Immobile() {
		aims = append(aims, rules.AimedShot{Area: rules.AimHigh}, rules.AimedShot{Area: rules.AimLow},
			rules.AimedShot{AtLocation: true, Location: rules.CT})
	}
	return aims
}

// bestShot asks the engine for every volley in a state, and weighs them.
func (m *mind) bestShot(s *game.State) (best choice) {
	if s.Actor().CanAttack() != nil {
		return best
	}
	all := triggers(s.Actor())
	eachTwist(s, func(s *game.State, twist int8) {
		for _, foe := range m.foes {
			for _, aim := range m.aims(foe) {
				for _, trigger := range all {
					fire := game.Fire{Target: game.Target{Unit: foe.id}, Trigger: trigger, Aim: aim}
					v, err := s.Volley(m.me.id, fire)
					if err != nil {
						break
					}
					if worth := m.weighVolley(s, &v, foe); worth > best.worth+1e-9 {
						why := fmt.Sprintf(
							"%.1f damage on average is worth ending at %d heat",
							v.Expected(),
							s.HeatForecast(m.me.id, v.Heat()),
						)
						best = choice{command: fire, twist: twist, worth: worth, why: why}
					}
				}
			}
		}
	})
	return best
}

func (m *mind) weighVolley(s *game.State, v *rules.Volley, t *fighter) (worth float64) {
	const weaponLost, byEye = 8, 16.0 / 36
	me, heat := m.me, rules.Heat(0)
	for i := range v.Shots {
		shot := &v.Shots[i]
		if shot.Held != "" {
			continue
		}
		g := me.gunFor(*shot)
		odds := shot.Odds()
		state := v.Attacker.Weapons[shot.Mount]
		hit := t.harm(v.Table, v.Column, g.size)
		if shot.Pinpoint == rules.ByEye {
			hit += byEye * (t.wound(v.Aim.Location, v.Side == rules.Rear, g.size) - hit)
		}
		hit *= g.hits
		if shot.Setting == rules.InfernoShot {
			hit = t.fever(t.Heat+rules.InfernoTurns*rules.InfernoHeat/2) - t.fever(t.Heat)
		}
		if shot.Weapon.Family == rules.Streak {
			worth = worth + odds*hit*(1-g.price)
			heat = heat + rules.Heat(float64(shot.Heat)*(1+odds)/2)
		} else {
			worth = worth + hit*(odds-g.price)
			heat = heat + shot.Heat
		}
		switch {
		case state.Delay > 0:
			worth -= 2 * weaponLost * failing(rules.OverrideNeed(state))
		case state.Uninhibited:
			worth -= 2 * weaponLost * failing(rules.FeedbackNeed(shot.Weapon, v.Sight.Range))
		case shot.Setting == rules.DoubleRate:
			worth -= weaponLost * failing(3)
		}
	}
	if staggering := v.Expected()/rules.HeavyDamage - 0.5; staggering > 0 && !t.Prone {
		worth += min(1, staggering) * t.toppling(rules.TookHeavyDamage)
	}
	return worth - me.fever(s.HeatForecast(me.id, heat)) + me.fever(s.HeatForecast(me.id, 0))
}

// bestStrike asks the engine for every physical attack, and weighs them.
func (m *mind) bestStrike() (best choice) {
	me := m.me
	for _, foe := range m.foes {
		if me.At.Hex.Distance(foe.At.Hex) != 1 || me.CanAttack() != nil {
			continue
		}
		brink := foe.brink(foe.At, me.At.Hex.Toward(foe.At.Hex))
		eachTwist(m.s, func(s *game.State, twist int8) {
			for _, b := range me.Design.Blows() {
				c := game.Strike{Target: game.Target{Unit: foe.id}, Blow: b}
				strike, err := s.CheckStrike(me.id, c)
				if err != nil {
					continue
				}
				if a := me.weigh(strike, foe, foe.Prone, brink); a.worth > best.worth+1e-9 {
					best = choice{
						command: c,
						twist:   twist,
						worth:   a.worth,
						why:     fmt.Sprintf("a %s is %.0f%% to hit, and builds no heat", b.Kind, 100*strike.Odds()),
					}
				}
			}
		})
	}
	return best
}

func (m *mind) strike() Advice {
	if best := m.bestStrike(); best.command != nil {
		return m.give(best)
	}
	return advise("no blow is worth the risk of a fall", game.Pass{})
}

func (m *mind) twist() Advice {
	best := m.bestShot(m.s)
	if blow := m.bestStrike(); blow.worth > best.worth {
		best = blow
	}
	return advise("it brings the most to bear", game.Twist{Hexsides: best.twist})
}

func (m *mind) fire() Advice {
	shot := m.bestShot(m.s)
	blow := m.bestStrike()
	if tank := m.tankShot(); tank.worth > shot.worth {
		shot = tank
	}
	if c, ok := m.preparation(max(shot.worth, blow.worth)); ok {
		return advise("that makes for a better shot", c)
	}
	switch {
	case blow.worth > shot.worth:
		return advise("it holds fire, since "+blow.why, game.Pass{})
	case shot.command != nil:
		return m.give(shot)
	}
	if c, ok := m.breach(); ok {
		return m.give(c)
	}
	return advise("no shot is worth its heat and ammunition", game.Pass{})
}

// preparation finds a setting or an optional rule's switch that would make a better shot than some worth.
func (m *mind) preparation(worth float64) (best game.Command, ok bool) {
	const margin = 0.3
	me := m.me
	for mount := range me.Weapons {
		if m.level == game.Rookie {
			break
		}
		tries := []game.Command{game.Override{Mount: mount}, game.Inhibitor{Mount: mount}}
		if mount == 0 {
			tries = append(tries, game.ChangeHeight{Posture: rules.Raised})
		}
		if other, has := me.Design.OtherSetting(mount); has && me.Weapons[mount].Setting == other {
			tries = append(tries, game.SetWeapon{Mount: mount})
		} else if has {
			tries = append(tries, game.SetWeapon{Mount: mount, Setting: other})
		}
		for _, c := range tries {
			if m.s.Check(c) != nil {
				continue
			}
			// These roll no dice, unless they leave nothing to decide; then they are of no use.
			after := m.s.Clone()
			dice := game.Seeded(0, 0)
			_, err := after.Apply(c, &dice, nil)
			if err != nil || after.Turn != m.s.Turn || after.Phase != m.s.Phase || after.Next != m.s.Next {
				continue
			}
			if shot := m.bestShot(after); shot.worth > worth+margin {
				best = c
				worth = shot.worth
				ok = true
			}
		}
	}
	return best, ok
}

// tankShot is the best volley at a pressure tank whose blast would catch the enemy.
func (m *mind) tankShot() (best choice) {
	me, foe := m.me, m.foes[0]
	for radius := 1; rules.TankBlast(radius) > 0 && me.CanAttack() == nil; radius++ {
		for h := range foe.At.Hex.Ring(radius) {
			if tank := m.s.Board.At(h); tank.Terrain == maps.PressureTank {
				blast := foe.perPoint()*float64(
					rules.TankBlast(radius),
				) - me.perPoint()*float64(
					rules.TankBlast(me.At.Hex.Distance(h)),
				)
				c := m.shootAt(h, func(damage float64) float64 {
					return blast * math.Pow(min(1, damage/float64(tank.CF)), 2)
				})
				if c.worth > best.worth {
					best = c
					best.why = "the blast would catch them"
				}
			}
		}
	}
	return best
}

// obstacle is a structure that bars the way, if shooting it down is the way on.
func (m *mind) obstacle() (maps.Hex, bool) {
	const near = 6
	for _, at := range m.route().Ahead(m.me.At, near) {
		if m.s.Board.At(at.Hex).Terrain == maps.Obstruction {
			return at.Hex, true
		}
	}
	// With no way at all, what hides the enemy has to go.
	if !m.route().LeadsFrom(m.me.At) {
		targets := m.s.Targets(m.me.id)
		if i := slices.IndexFunc(targets, game.Target.Terrain); i >= 0 {
			return targets[i].Hex, true
		}
	}
	return maps.Hex{}, false
}

// breach is the volley that does most to what bars the way, and leaves the 'Mech cool.
func (m *mind) breach() (best choice, ok bool) {
	h, barred := m.obstacle()
	if !barred || m.me.CanAttack() != nil {
		return best, false
	}
	best = m.shootAt(h, func(damage float64) float64 { return damage / 2 })
	best.why = "that is what bars the way"
	return best, best.command != nil
}

// shootAt is the best volley at what stands in a hex, given what damage to it is worth.
func (m *mind) shootAt(h maps.Hex, value func(damage float64) float64) (best choice) {
	eachTwist(m.s, func(s *game.State, twist int8) {
		for _, trigger := range triggers(m.me.Unit) {
			fire := game.Fire{Target: game.AtHex(h), Trigger: trigger}
			if v, err := s.Volley(m.me.id, fire); err == nil {
				worth := value(
					v.Expected(),
				) - m.me.fever(
					s.HeatForecast(m.me.id, v.Heat()),
				) + m.me.fever(
					s.HeatForecast(m.me.id, 0),
				)
				if worth > best.worth+1e-9 {
					best = choice{command: fire, twist: twist, worth: worth}
				}
			}
		}
	})
	return best
}
