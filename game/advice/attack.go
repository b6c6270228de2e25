// Package advice plans a player's moves and picks sensible defaults. It asks the
// engine for every number, so what it shows is what would happen.
package advice

import (
	"mechduel/game"
	"mechduel/rules"
)

// twisted is the state with a unit's torso turned.
func twisted(s *game.State, id game.UnitID, twist int8) *game.State {
	if s.Units[id].Twist != twist {
		s = s.Clone()
		s.Units[id].Twist = twist
	}
	return s
}

// Shot is a weapon attack that a unit might make.
type Shot struct {
	Fire   game.Fire
	Twist  int8
	Volley rules.Volley
	// Expected is the average damage, and Heat the forecast for the end of the turn.
	Expected float64
	Heat     rules.Heat
	// Err says why nothing would fire.
	Err error
}

// PlanShot works an attack out, with whichever of the twists serves it best.
func PlanShot(s *game.State, id game.UnitID, fire game.Fire, twists []int8) (best Shot) {
	for i, twist := range twists {
		shot := Shot{Fire: fire, Twist: twist}
		shot.Volley, shot.Err = twisted(s, id, twist).Volley(id, fire)
		if shot.Err == nil {
			shot.Err = shot.Volley.Refusal()
		}
		if err := s.Units[id].CanAttack(); err != nil {
			shot.Err = err
		}
		shot.Expected = shot.Volley.Expected()
		shot.Heat = s.HeatForecast(id, shot.Volley.Heat())
		if i == 0 || shot.Err == nil && (best.Err != nil || shot.Expected > best.Expected) {
			best = shot
		}
	}
	return best
}

// Risk is the chance of failing an avoid roll, where 0 means that there is none to make.
func Risk(avoid int) float64 { return 1 - rules.Odds(avoid) }

// worth weighs a shot's damage against the heat and ammunition that it would cost, over holding fire.
func (sh Shot) worth(s *game.State, id game.UnitID) float64 {
	// In points of damage: a point of heat that the sinks do not shed, and the share of a salvo that its round is worth.
	const heatPrice, ammoPrice = 0.03, 0.12
	m := &s.Units[id].Mech
	idle := s.HeatForecast(id, 0)
	cost := heatCost(m, sh.Heat) - heatCost(m, idle) + heatPrice*float64(sh.Heat-idle)
	for _, shot := range sh.Volley.Shots {
		if shot.Held == "" && shot.Rounds > 0 {
			scarcity := min(1, 20/float64(max(1, m.ShotsLeft(shot.Weapon))))
			if shot.Weapon.MinimumPenalty(sh.Volley.Sight.Range) > 0 && !shot.HotLoaded {
				scarcity *= 2 // the same round would do much more a few hexes farther off
			}
			cost += ammoPrice * scarcity * float64(shot.Weapon.Salvo())
		}
	}
	return sh.Expected - cost
}

// heatCost is what the effects of some heat are worth, in points of damage.
func heatCost(m *rules.Mech, heat rules.Heat) float64 {
	const lostMPCost, shutdownCost, explosionCost = 0.5, 60, 150
	effects := m.EffectsOf(heat)
	cost := float64(effects.Fire) + lostMPCost*float64(effects.MP) + shutdownCost*Risk(effects.Shutdown)
	if m.WorstBin() >= 0 {
		cost += explosionCost * Risk(effects.Ammo)
	}
	return cost
}

// Worthwhile reports whether the shot does more than holding fire would.
func (sh Shot) Worthwhile(s *game.State, id game.UnitID) bool {
	return sh.Err == nil && sh.worth(s, id) > 0
}

// BestShot is the TIC or weapon that does most to a target without cooking the 'Mech.
func BestShot(s *game.State, id game.UnitID, target game.Target) Shot {
	return bestShot(s, id, target, s.Twists(id))
}

// BestShotTwisted is BestShot with the torso turned one way.
func BestShotTwisted(s *game.State, id game.UnitID, target game.Target, twist int8) Shot {
	return bestShot(s, id, target, []int8{twist})
}

func bestShot(s *game.State, id game.UnitID, target game.Target, twists []int8) Shot {
	if s.Rules().FreeFire {
		return bestFreeShot(s, id, target, twists)
	}
	u := &s.Units[id]
	var triggers []game.Trigger
	for tic := range rules.TICs {
		triggers = append(triggers, game.Trigger{TIC: tic})
	}
	for mount := range u.Weapons {
		triggers = append(triggers, game.OneWeapon(mount))
	}
	var best Shot
	for i, trigger := range triggers {
		shot := PlanShot(s, id, game.Fire{Target: target, Trigger: trigger}, twists)
		if i == 0 || shot.Err == nil && (best.Err != nil || shot.worth(s, id) > best.worth(s, id)+1e-9) {
			best = shot
		}
	}
	return best
}

// Blow is a physical attack that a unit might make.
type Blow struct {
	Command game.Strike
	Twist   int8
	Strike  rules.Strike
	Err     error
}

// Expected is the average damage.
func (b Blow) Expected() float64 {
	if b.Err != nil {
		return 0
	}
	return b.Strike.Odds() * float64(b.Strike.Damage*b.Strike.Hits*b.Strike.Rolls)
}

// Blows works out each of a unit's physical attacks on a target, with the twist
// that allows it. Of its kicks, only the best is listed.
func Blows(s *game.State, id game.UnitID, target game.Target) (blows []Blow) {
	for _, kind := range s.Units[id].Design.Blows() {
		var blow Blow
		for i, twist := range s.Twists(id) {
			try := Blow{Command: game.Strike{Target: target, Blow: kind}, Twist: twist}
			try.Strike, try.Err = twisted(s, id, twist).CheckStrike(id, try.Command)
			if i == 0 || blow.Err != nil && try.Err == nil {
				blow = try
			}
		}
		last := len(blows) - 1
		switch {
		case kind.Kind != rules.Kick || last < 0 || blows[last].Command.Kind != rules.Kick:
			blows = append(blows, blow)
		case blow.Expected() > blows[last].Expected():
			blows[last] = blow
		}
	}
	return blows
}

// BestBlow is the index of the blow that does most, a legal one if there is any.
func BestBlow(blows []Blow) (best int) {
	for i, b := range blows {
		if b.Err == nil && (blows[best].Err != nil || b.Expected() > blows[best].Expected()) {
			best = i
		}
	}
	return best
}
