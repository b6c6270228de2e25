package bot

import (
	"fmt"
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

// beats reports whether a worth is better than the choice's by more than a rounding error.
func beats(worth float64, c choice) bool { return worth > c.worth+1e-9 }

// adviceFor is a choice's command, after a twist if it needs one.
func (p *planner) adviceFor(c choice) Advice {
	if c.twist != p.me.Twist {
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

// aimedShots lists the aimed shots worth trying on a target.
func (p *planner) aimedShots(target *fighter) []rules.AimedShot {
	aims := []rules.AimedShot{{}}
	if p.level > game.Rookie && target.Immobile() && target.Design.IsMech() {
		aims = append(aims, rules.AimedShot{Area: rules.AimHigh}, rules.AimedShot{Area: rules.AimLow},
			rules.AimedShot{AtLocation: true, Location: rules.CT})
	}
	return aims
}

// bestShot is the volley in a state that is worth most.
func (p *planner) bestShot(s *game.State) (best choice) {
	if s.Actor().CanAttack() == nil && s.Rules().FreeFire {
		return p.bestFreeFire(s)
	}
	p.eachShot(s, func(c choice, v *rules.Volley) {
		if beats(c.worth, best) {
			best = c
			best.why = explainVolley(s, v)
		}
	})
	return best
}

// eachShot asks the engine for every volley in a state, and weighs them.
func (p *planner) eachShot(s *game.State, visit func(choice, *rules.Volley)) {
	if s.Actor().CanAttack() != nil {
		return
	}
	all := triggers(s.Actor())
	eachTwist(s, func(s *game.State, twist int8) {
		for _, foe := range p.foes {
			for _, aim := range p.aimedShots(foe) {
				for _, trigger := range all {
					fire := game.Fire{Target: game.Target{Unit: foe.id}, Trigger: trigger, Aim: aim}
					v, err := s.Volley(p.me.id, fire)
					if err != nil {
						break
					}
					visit(choice{command: fire, twist: twist, worth: p.weighVolley(s, &v, foe) * p.focus(foe)}, &v)
				}
			}
		}
	})
}

// explainVolley says in a phrase what a volley trades.
func explainVolley(s *game.State, v *rules.Volley) string {
	heat := s.HeatForecast(s.Pending.Unit, v.Heat())
	return fmt.Sprintf("%.1f damage on average is worth ending at %d heat", v.Expected(), heat)
}

// weighVolley is the worth of a volley's damage, less its heat, its ammunition and its risks.
func (p *planner) weighVolley(s *game.State, v *rules.Volley, target *fighter) (worth float64) {
	var heat rules.Heat
	for i := range v.Shots {
		shot := &v.Shots[i]
		if shot.Held != "" {
			continue
		}
		g := p.me.gunFor(*shot)
		odds := shot.Odds()
		hit := worthIfHit(v, &g, target)
		if shot.Weapon.Family == rules.Streak {
			// With no lock it does not fire, so a miss costs little.
			worth += odds * hit * (1 - g.price)
			heat += rules.Heat(float64(shot.Heat) * (1 + odds) / 2)
		} else {
			worth += hit * (odds - g.price)
			heat += shot.Heat
		}
		worth -= mishapCost(v, shot)
	}
	if heavyDamageOdds := v.Expected()/rules.HeavyDamage - 0.5; heavyDamageOdds > 0 && !target.Prone {
		worth += min(1, heavyDamageOdds) * target.pilotingRollCost(rules.TookHeavyDamage)
	}
	return p.lessHeatCost(s, worth, heat)
}

// worthIfHit is what one gun of a volley does to the target, given that it hits.
func worthIfHit(v *rules.Volley, g *gun, target *fighter) float64 {
	const aimedOdds = 16.0 / 36 // of landing on the location aimed at
	if g.Setting == rules.InfernoShot && !target.Design.IsMech() {
		return target.value * win * failChance(rules.SurvivesFire)
	}
	if g.Setting == rules.InfernoShot {
		burning := target.Heat + rules.InfernoTurns*rules.InfernoHeat/2
		return target.heatCost(burning) - target.heatCost(target.Heat)
	}
	perGroup := target.hitWorth(v.Table, v.Column, g.size)
	if g.Pinpoint == rules.ByEye {
		aimed := target.damageWorth(v.Aim.Location, v.Side == rules.Rear, g.size)
		perGroup += aimedOdds * (aimed - perGroup)
	}
	return perGroup * g.hits
}

// mishapCost is the average cost of ruining a weapon by an override, by feedback or by a jam.
func mishapCost(v *rules.Volley, shot *rules.Shot) float64 {
	const (
		weaponWorth  = 8
		avoidJamNeed = 3
	)
	state := v.Attacker.Weapons[shot.Mount]
	switch {
	case state.Delay > 0:
		return 2 * weaponWorth * failChance(rules.OverrideNeed(state))
	case state.Uninhibited:
		return 2 * weaponWorth * failChance(rules.FeedbackNeed(shot.Weapon, v.Sight.Range))
	case shot.Setting == rules.DoubleRate:
		return weaponWorth * failChance(avoidJamNeed)
	}
	return 0
}

// lessHeatCost takes from an attack's worth what its heat would cost, over holding fire.
func (p *planner) lessHeatCost(s *game.State, worth float64, heat rules.Heat) float64 {
	firing := p.me.heatCost(s.HeatForecast(p.me.id, heat))
	holding := p.me.heatCost(s.HeatForecast(p.me.id, 0))
	return worth - firing + holding
}

// bestStrike is the physical attack that is worth most.
func (p *planner) bestStrike() (best choice) {
	p.eachStrike(func(c choice, _ rules.Blow) {
		if beats(c.worth, best) {
			best = c
		}
	})
	return best
}

// eachStrike asks the engine for every physical attack, and weighs them.
func (p *planner) eachStrike(visit func(choice, rules.Blow)) {
	me := p.me
	for _, foe := range p.foes {
		if me.At.Hex.Distance(foe.At.Hex) > 1 || me.CanAttack() != nil {
			continue
		}
		displacement := foe.displacementCost(foe.At, me.At.Hex.Toward(foe.At.Hex))
		eachTwist(p.s, func(s *game.State, twist int8) {
			for _, b := range me.Design.Blows() {
				c := game.Strike{Target: game.Target{Unit: foe.id}, Blow: b}
				strike, err := s.CheckStrike(me.id, c)
				if err != nil {
					continue
				}
				worth := me.weighStrike(strike, foe, foe.Prone, displacement).worth
				why := fmt.Sprintf("a %s is %.0f%% to hit, and builds no heat", b.Kind, 100*strike.Odds())
				visit(choice{command: c, twist: twist, worth: worth, why: why}, b)
			}
		})
	}
}

// strike makes the best physical attack, or passes.
func (p *planner) strike() Advice {
	best := p.bestStrike()
	if special := p.bestSpecialAttack(); special.worth > best.worth {
		best = special
	}
	if best.command != nil {
		return p.adviceFor(best)
	}
	return advise("no blow is worth the risk of a fall", game.Pass{})
}

// twist turns the torso for the best attack of either kind.
func (p *planner) twist() Advice {
	best := p.bestShot(p.s)
	if blow := p.bestStrike(); blow.worth > best.worth {
		best = blow
	}
	return advise("it brings the most to bear", game.Twist{Hexsides: best.twist})
}

// fire makes the best weapon attack, unless it pays to prepare a weapon first or to wait for a physical attack.
func (p *planner) fire() Advice {
	shot := p.bestShot(p.s)
	blow := p.bestStrike()
	if tank := p.tankShot(); tank.worth > shot.worth {
		shot = tank
	}
	if special := p.bestSpecialAttack(); special.worth > shot.worth {
		shot = special
	}
	if inside := p.shotAtGarrison(); inside.worth > shot.worth {
		shot = inside
	}
	if p.s.Rules().FreeFire {
		blow = choice{} // it can make both
	}
	if c, ok := p.preparation(max(shot.worth, blow.worth)); ok {
		return advise("that makes for a better shot", c)
	}
	switch {
	case blow.worth > shot.worth:
		return advise("it holds fire, since "+blow.why, game.Pass{})
	case shot.command != nil:
		return p.adviceFor(shot)
	}
	if c, ok := p.breach(); ok {
		return p.adviceFor(c)
	}
	return advise("no shot is worth its heat and ammunition", game.Pass{})
}

// preparation finds a setting or an optional rule's switch that would make a better shot than some worth.
func (p *planner) preparation(worth float64) (best game.Command, ok bool) {
	const margin = 0.3
	if p.level == game.Rookie {
		return nil, false
	}
	for _, c := range p.preparations() {
		if p.s.Check(c) != nil {
			continue
		}
		// These roll no dice, unless they leave nothing to decide; then they are of no use.
		after := p.s.Clone()
		dice := game.Seeded(0, 0)
		_, err := after.Apply(c, &dice, nil)
		if err != nil || after.Turn != p.s.Turn || after.Phase != p.s.Phase || after.Next != p.s.Next {
			continue
		}
		if shot := p.bestShot(after); shot.worth > worth+margin {
			best = c
			worth = shot.worth
		}
	}
	return best, best != nil
}

// preparations lists the commands, legal or not, that might improve a shot.
func (p *planner) preparations() (all []game.Command) {
	for mount, state := range p.me.Weapons {
		all = append(all, game.Override{Mount: mount}, game.Inhibitor{Mount: mount})
		if mount == 0 { // once is enough: it serves every weapon
			all = append(all, game.ChangeHeight{Posture: rules.Raised})
		}
		other, hasOther := p.me.Design.OtherSetting(mount)
		if hasOther && state.Setting == other {
			all = append(all, game.SetWeapon{Mount: mount})
		} else if hasOther {
			all = append(all, game.SetWeapon{Mount: mount, Setting: other})
		}
	}
	return all
}

// tankShot is the best volley at a pressure tank whose blast would catch the enemy.
func (p *planner) tankShot() (best choice) {
	me, foe := p.me, p.foes[0]
	if me.CanAttack() != nil {
		return best
	}
	for radius := 1; rules.TankBlast(radius) > 0; radius++ {
		for h := range foe.At.Hex.Ring(radius) {
			tank := p.s.Board.At(h)
			if tank.Terrain != maps.PressureTank {
				continue
			}
			toFoe := float64(rules.TankBlast(radius))
			toMe := float64(rules.TankBlast(me.At.Hex.Distance(h)))
			blastWorth := foe.worthPerPoint()*toFoe - me.worthPerPoint()*toMe
			c := p.shootAt(h, func(damage float64) float64 {
				shareOfCF := min(1, damage/float64(tank.CF))
				return blastWorth * (shareOfCF * shareOfCF)
			})
			if c.worth > best.worth {
				best = c
				best.why = "the blast would catch them"
			}
		}
	}
	return best
}

// obstacle is a structure that bars the way, if shooting it down is the way on.
func (p *planner) obstacle() (maps.Hex, bool) {
	const near = 6
	for _, at := range p.route().Ahead(p.me.At, near) {
		if p.s.Board.At(at.Hex).Terrain == maps.Obstruction {
			return at.Hex, true
		}
	}
	// With no way at all, what hides the enemy has to go.
	if !p.route().LeadsFrom(p.me.At) {
		targets := p.s.Targets(p.me.id)
		if i := slices.IndexFunc(targets, game.Target.Terrain); i >= 0 {
			return targets[i].Hex, true
		}
	}
	return maps.Hex{}, false
}

// breach is the volley that does most to what bars the way, and leaves the 'Mech cool.
func (p *planner) breach() (best choice, ok bool) {
	if p.imagined {
		return best, false
	}
	h, barred := p.obstacle()
	if !barred || p.me.CanAttack() != nil {
		return best, false
	}
	best = p.shootAt(h, func(damage float64) float64 { return damage / 2 })
	best.why = "that is what bars the way"
	return best, best.command != nil
}

// shootAt is the best volley at what stands in a hex, given what damage to it is worth.
func (p *planner) shootAt(h maps.Hex, worthOf func(damage float64) float64) (best choice) {
	eachTwist(p.s, func(s *game.State, twist int8) {
		for _, trigger := range p.terrainTriggers() {
			fire := game.Fire{Target: game.AtHex(h), Trigger: trigger}
			v, err := s.Volley(p.me.id, fire)
			if err != nil {
				continue
			}
			if worth := p.lessHeatCost(s, worthOf(v.Expected()), v.Heat()); beats(worth, best) {
				best = choice{command: fire, twist: twist, worth: worth}
			}
		}
	})
	return best
}

// terrainTriggers lists the ways of firing that are worth trying on a hex.
func (p *planner) terrainTriggers() []game.Trigger {
	all := triggers(p.me.Unit)
	if !p.s.Rules().FreeFire {
		return all
	}
	everything := p.me.armed()
	if everything == 0 {
		return nil
	}
	return append(all[rules.TICs:], game.Trigger{Picked: everything})
}
