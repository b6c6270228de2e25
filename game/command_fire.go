package game

import (
	"fmt"

	"mechduel/maps"
	"mechduel/rules"
)

// Trigger is what is fired: a TIC, or with Single one weapon.
type Trigger struct {
	TIC    rules.TIC `json:"tic"`
	Single bool      `json:"single,omitempty"`
	Mount  int       `json:"mount,omitempty"`
}

// OneWeapon triggers a single weapon.
func OneWeapon(mount int) Trigger { return Trigger{Single: true, Mount: mount} }

// Mounts lists the weapons that the trigger reaches.
func (t Trigger) Mounts(m *rules.Mech) []int {
	if !t.Single {
		return m.Linked(t.TIC)
	}
	if t.Mount < 0 || t.Mount >= len(m.Weapons) {
		return nil
	}
	return []int{t.Mount}
}

// Name is "TIC A", or the weapon's name.
func (t Trigger) Name(d *rules.Design) string {
	if t.Single {
		return d.Mounts[t.Mount].Name
	}
	return "TIC " + t.TIC.String()
}

// Fire declares the turn's weapon attack.
type Fire struct {
	Target  Target          `json:"target"`
	Trigger Trigger         `json:"trigger"`
	Aim     rules.AimedShot `json:"aim,omitzero"`
	// Interlock asks for the optional single roll for Streaks.
	Interlock bool `json:"interlock,omitempty"`
}

func (Fire) commandName() string { return "fire" }

const errAttacked = rules.Refusal("it has already made this turn's attack")

// CanAttack says why a unit has no attack left this turn, if it has none.
func (u *Unit) CanAttack() error {
	switch {
	case u.Immobile():
		return rules.Refusal("it can do nothing this turn")
	case u.Orders.Attacked:
		return errAttacked
	case u.Orders.Actions == 0:
		return rules.Refusal("no action is left to attack")
	}
	return nil
}

// Volley works out a unit's fire as things stand. It is what resolves the
// attack, so its numbers are the ones that the dice will be rolled against.
func (s *State) Volley(id UnitID, c Fire) (rules.Volley, error) {
	u := &s.Units[id]
	a, err := s.attack(id, c.Target)
	if err != nil {
		return rules.Volley{}, err
	}
	a.CarefulAim = s.aimHeld(id, c.Target)
	if s.aimsAsItFires(id, c.Target) {
		a.CarefulAim = s.AimIfTaken(id, c.Target)
	}
	a.Jammed = s.jammed(u.Team, u.At.Hex, a.Mark.Hex)
	solution, err := a.Solve(c.Aim)
	if err != nil {
		return rules.Volley{Solution: solution}, err
	}
	volley := solution.Volley(c.Trigger.Mounts(&u.Mech))
	for _, h := range s.match.hooks {
		if h.planVolley != nil {
			h.planVolley(c, &volley)
		}
	}
	return volley, nil
}

func (s *State) aimsAsItFires(id UnitID, t Target) bool {
	return s.canAim(id, t, ComplexAction) == nil
}

// jammed reports whether a line of fire passes within reach of an enemy's ECM.
func (s *State) jammed(team Team, from, to maps.Hex) bool {
	for i := range s.Units {
		u := &s.Units[i]
		if u.Team == team || !u.Fighting() || u.Shutdown || !u.Working(rules.ECM) {
			continue
		}
		nearest := min(u.At.Hex.Distance(from), u.At.Hex.Distance(to))
		for touch := range maps.CenterLine(from, to).Touches {
			nearest = min(nearest, u.At.Hex.Distance(touch.Hex))
		}
		if nearest <= rules.ECMRadius {
			return true
		}
	}
	return false
}

func (c Fire) plan(s *State) (func(*referee), error) {
	if err := s.onlyWhenAsked(WhatToFire); err != nil {
		return nil, err
	}
	id := s.Pending.Unit
	volley, err := s.Volley(id, c)
	switch {
	case s.Actor().CanAttack() != nil:
		return nil, s.Actor().CanAttack()
	case err != nil:
		return nil, err
	case c.Interlock && !s.Uses(OptionInterlock):
		return nil, s.needs(OptionInterlock)
	case volley.Refusal() != nil:
		return nil, fmt.Errorf("nothing fires: %w", volley.Refusal())
	}
	return func(r *referee) {
		u := &r.Units[id]
		if r.aimsAsItFires(id, c.Target) {
			r.aim(id, c.Target)
		}
		u.Orders.Actions--
		u.Orders.Attacked = true
		u.Orders.Fire = &c
		r.note(id, Declared, c.Trigger.Name(u.Design))
		r.done(id)
	}, nil
}

// Targets lists what a unit is offered to shoot at: its enemies, and then the
// walls, pylons and buildings that hide them.
func (s *State) Targets(id UnitID) (targets []Target) {
	var cover []Target
	for _, enemy := range s.Enemies(id) {
		t := Target{Unit: enemy}
		targets = append(targets, t)
		a, _ := s.attack(id, t)
		if sight := a.Look(); sight.Blocked != "" && s.Board.At(sight.Obstacle).Structure() {
			cover = append(cover, AtHex(sight.Obstacle))
		}
	}
	return append(targets, cover...)
}

// hasShot reports whether a unit could fire anything, with any twist open to it.
func (s *State) hasShot(id UnitID) bool {
	u := &s.Units[id]
	if u.Orders.AtTerrain {
		return true
	}
	turned := u.Mech
	for _, t := range s.Targets(id) {
		a, _ := s.attack(id, t)
		a.Attacker = &turned
		if u.Moved.Mode == rules.Still {
			a.CarefulAim = s.AimIfTaken(id, t)
		}
		solution, err := a.Solve(rules.AimedShot{})
		if err != nil {
			continue
		}
		for _, turned.Twist = range s.Twists(id) {
			for mount := range u.Weapons {
				if solution.Shot(mount, 0).Held == "" {
					return true
				}
			}
		}
	}
	return false
}

// WatchTerrain keeps this turn's attack phases from passing by themselves, so
// that the unit can attack a wall, building or wood. It is free.
type WatchTerrain struct{}

func (WatchTerrain) commandName() string { return "watch terrain" }

func (WatchTerrain) plan(s *State) (func(*referee), error) {
	if s.Actor().Orders.AtTerrain {
		return nil, rules.Refusal("it will already be asked")
	}
	id := s.Pending.Unit
	return func(r *referee) { r.Units[id].Orders.AtTerrain = true }, s.onlyWhenAsked(HowToMove, WhatToFire)
}
