package game

import (
	"mechduel/rules"
)

// salvo is a declared attack, worked out before any damage of the phase.
type salvo struct {
	id     UnitID
	target Target
	rules.Volley
	narced bool
	// guards is the target's anti-missile systems that were ready and bearing.
	guards []int
	// shared is the one roll of interlocked Streaks, once it has been made.
	shared *Throw
}

// resolveFire resolves the units' declared fire as if all at once.
func (r *referee) resolveFire(ids []UnitID) {
	var salvos []salvo
	for _, id := range ids {
		u := &r.Units[id]
		for declared, volley := range r.DeclaredFire(id) {
			salvos = append(salvos, salvo{
				id:     id,
				target: declared.Target,
				Volley: volley,
				narced: volley.Narced(),
				guards: volley.Guards(),
			})
		}
		if u.Orders.Fire != nil {
			u.Orders.Fire = nil
			u.Orders.AlsoFire = nil
			u.Aim = CarefulAim{}
		}
	}
	// Rounds leave the bins before anything can explode them. Streaks wait for a lock.
	for _, s := range salvos {
		for _, shot := range s.Shots {
			if shot.Held == "" && shot.Weapon.Family != rules.Streak {
				r.Units[s.id].Spend(shot.Mount, shot.Rounds, s.narced)
			}
		}
	}
	for i := range salvos {
		for j := range salvos[i].Shots {
			if shot := &salvos[i].Shots[j]; shot.Held == "" {
				r.shoot(&salvos[i], shot)
			}
		}
	}
}

func (r *referee) rollToHit(s *salvo, shot *rules.Shot) (Throw, bool) {
	switch {
	case shot.Automatic:
		return Throw{}, true
	case shot.Interlocked && s.shared != nil:
		return *s.shared, s.shared.Roll >= s.shared.Need
	}
	throw, hit := r.throw(shot.Target, "to hit")
	if shot.Interlocked {
		s.shared = new(throw)
	}
	return throw, hit
}

func (r *referee) shoot(s *salvo, shot *rules.Shot) {
	u := &r.Units[s.id]
	throw, hit := r.rollToHit(s, shot)
	event := Shot{
		Between: Between{s.id, s.target.Unit},
		Mount:   shot.Mount,
		Weapon:  shot.Weapon.Name,
		Range:   s.Sight.Range,
		Throw:   throw,
		Hit:     hit,
		Setting: shot.Setting,
	}
	if s.target.Terrain() {
		event.Target = NoUnit
		r.emit(TerrainShot{event, s.target.Hex})
	} else {
		r.emit(event)
	}
	if shot.Weapon.Family == rules.Streak {
		if !hit {
			return // without a lock it has not fired
		}
		u.Spend(shot.Mount, shot.Rounds, false)
	}
	u.Orders.Heat += shot.Heat
	switch {
	case hit && s.target.Terrain():
		r.damageStructure(s.target.Hex, shot.Each*max(1, shot.Flight))
		r.tryIgnite(s.id, s.target.Hex, shot)
	case hit:
		r.hitUnit(s, shot)
		r.afterHarm(s.id, s.target.Unit)
	case !s.target.Terrain():
		r.strayShot(s.id, s.Mark.Mech, shot)
	}
	if shot.Setting == rules.DoubleRate && throw.Roll == rules.UltraJams {
		r.disable(s.id, shot.Mount, "jams")
	}
	for _, h := range r.match.hooks {
		if h.fired != nil {
			h.fired(r, s.id, &s.Volley, shot)
		}
	}
	u.Weapons[shot.Mount].Delay = int8(shot.Weapon.Delay)
	u.Weapons[shot.Mount].Fired = true
}

func (r *referee) disable(id UnitID, mount int, how string) {
	u := &r.Units[id]
	u.Weapons[mount].Disabled = true
	r.note(id, WeaponLost, u.Design.Mounts[mount].Name+" "+how)
}

func (r *referee) hitUnit(s *salvo, shot *rules.Shot) {
	id := s.target.Unit
	t, flight := &r.Units[id], shot.Flight
	if shot.Weapon.Missiles > 0 {
		flight -= r.intercept(id, s.guards, flight)
		if flight == 0 {
			return
		}
	}
	hits := max(1, flight)
	if shot.Scatters(false) {
		dice := r.dice.Roll(shot.ClusterDice(), "the cluster table")
		hits = rules.ClusterHits(flight, shot.ClusterRoll(dice))
		r.emit(Counted{Of: Of{s.id}, What: "hit", Dice: dice, Bonus: shot.ClusterBonus, Count: hits, OutOf: flight})
	}
	blow := impact{
		id:       id,
		table:    s.Table,
		column:   s.Column,
		side:     s.Side,
		hidden:   s.Hidden,
		cover:    s.Sight.Obstacle,
		aim:      s.Aim,
		pinpoint: shot.Pinpoint,
		topples:  shot.Weapon.Topples,
	}
	if shot.LegsOnly {
		blow.table = rules.KickTable
	}
	switch {
	case shot.Setting == rules.InfernoShot:
		t.Burning = int8(min(120, int(t.Burning)+t.infernoTurns()))
		r.note(id, SetAlight, "")
	case shot.Setting == rules.HeatShot && !t.Design.IsMech():
		r.applyHits(blow, shot.Weapon.Damage, shot.Weapon.Damage)
	case shot.Setting == rules.HeatShot:
		t.Orders.Heat += rules.FlamerHeat
		r.note(id, Scorched, "")
	case shot.Weapon.Family == rules.Narc:
		r.attachPod(blow)
	case shot.Each > 0:
		r.applyHits(blow, r.afterBuildingShields(id, s.id, hits*shot.Each), shot.Group*shot.Each)
	}
}

// infernoTurns is how long one hit of gel burns on the unit.
func (u *Unit) infernoTurns() int {
	if u.Design.IsMech() {
		return rules.InfernoTurns
	}
	return u.Design.Scales().Turns(rules.InfernoTurns)
}

// attachPod sticks a Narc pod where it lands or, if that location is gone, on the next one inward.
func (r *referee) attachPod(hit impact) {
	t := &r.Units[hit.id]
	if !t.Design.IsMech() {
		t.Narced |= rules.SetOf(t.Design.HitLocations()[0])
		r.note(hit.id, PodAttached, "")
		return
	}
	at, _, ok := r.locate(hit)
	for ok && t.Lost.Has(at) {
		at, ok = t.Design.Inward(at)
	}
	if ok {
		t.Narced |= rules.SetOf(at)
		r.note(hit.id, PodAttached, "")
	}
}

// intercept fires a ready anti-missile system at a flight, and returns how many it stops.
func (r *referee) intercept(id UnitID, guards []int, flight int) int {
	u := &r.Units[id]
	for _, i := range guards {
		ams := &u.Design.Mounts[i]
		state := &u.Weapons[i]
		if state.Fired {
			continue
		}
		dice := r.dice.Roll(rules.InterceptDice(ams.Weapon), "missiles shot down")
		stopped := min(flight, dice.Total())
		r.emit(Counted{Of: Of{id}, What: "shot down by AMS", Dice: dice, Count: stopped, OutOf: flight})
		dice = r.dice.Roll(1, "AMS ammunition")
		used := min(u.ShotsLeft(ams.Weapon), rules.InterceptRounds(dice))
		r.emit(Counted{Of: Of{id}, What: "AMS rounds used", Dice: dice, Count: used})
		u.Spend(i, used, false)
		u.Orders.Heat += ams.Heat
		state.Delay = int8(ams.Delay)
		state.Fired = true
		return stopped
	}
	return 0
}

// afterHarm tells the rules that one unit's attack on another has done its damage.
func (r *referee) afterHarm(attacker, target UnitID) {
	for _, h := range r.match.hooks {
		if h.harmed != nil {
			h.harmed(r, attacker, target)
		}
	}
}
