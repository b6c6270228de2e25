package game

import (
	"fmt"
	"math/bits"
	"slices"

	"mechduel/maps"
	"mechduel/rules"
)

// Trigger is what is fired: a TIC, or with Single one weapon. Where there are no TICs, it is any that are Picked.
type Trigger struct {
	TIC    rules.TIC       `json:"tic"`
	Single bool            `json:"single,omitempty"`
	Mount  int             `json:"mount,omitempty"`
	Picked rules.WeaponSet `json:"picked,omitempty"`
}

const errNoTICs = rules.Refusal("TICs belong to the duel: here any weapons can fire")

// OneWeapon triggers a single weapon.
func OneWeapon(mount int) Trigger { return Trigger{Single: true, Mount: mount} }

// Mounts lists the weapons that the trigger reaches.
func (t Trigger) Mounts(m *rules.Mech) []int {
	if t.Picked != 0 {
		return t.Picked.Mounts(m)
	}
	if !t.Single {
		return m.Linked(t.TIC)
	}
	if t.Mount < 0 || t.Mount >= len(m.Weapons) {
		return nil
	}
	return []int{t.Mount}
}

// Name is "TIC A", the weapon's name, or "3 weapons".
func (t Trigger) Name(d *rules.Design) string {
	count := bits.OnesCount64(uint64(t.Picked))
	if count > 1 {
		return fmt.Sprint(count, " weapons")
	}
	if count == 1 {
		return d.Mounts[bits.TrailingZeros64(uint64(t.Picked))].Name
	}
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
	// More keeps the turn open for fire at another target, where the rules allow that.
	More bool `json:"more,omitempty"`
	// Indirect lobs LRMs at what a Spotter can see. That is NoUnit for a design that needs none.
	Indirect bool   `json:"indirect,omitempty"`
	Spotter  UnitID `json:"spotter,omitempty"`
}

func (Fire) commandName() string { return "fire" }

const errAttacked = rules.Refusal("it has already made this turn's attack")

// CanAttack says why a unit has no attack left this turn, if it has none.
func (u *Unit) CanAttack() error {
	switch {
	case u.Immobile():
		return rules.Refusal("it can do nothing this turn")
	case u.Hull.Overturned:
		return rules.Refusal("it is on its back")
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
	a, err := s.attack(id, c.Target)
	if err != nil {
		return rules.Volley{}, err
	}
	return s.volley(id, c, a)
}

func (s *State) volley(id UnitID, c Fire, a rules.Attack) (rules.Volley, error) {
	u := &s.Units[id]
	a.Indirect = c.Indirect
	if c.Indirect && s.exists(c.Spotter) {
		a.Spotter = &s.Units[c.Spotter].Mech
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
	case s.suitsRules(c) != nil:
		return nil, s.suitsRules(c)
	case err != nil:
		return nil, err
	case c.Interlock && !s.Uses(OptionInterlock):
		return nil, s.needs(OptionInterlock)
	case volley.Refusal() != nil:
		return nil, fmt.Errorf("nothing fires: %w", volley.Refusal())
	}
	if s.Rules().FreeFire {
		return func(r *referee) { r.declareFreeFire(id, c, &volley) }, nil
	}
	return func(r *referee) {
		u := &r.Units[id]
		if r.aimsAsItFires(id, c.Target) {
			r.aim(id, c.Target)
		}
		u.spendAttack()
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
		if other := &s.Units[enemy]; other.Design.IsTroops() && other.Inside(&s.Board) {
			cover = append(cover, AtHex(other.At.Hex))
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
	targets := s.Targets(id)
	if s.Rules().Battle {
		targets = slices.DeleteFunc(targets, s.isMereCover)
	}
	for _, t := range targets {
		a, _ := s.attack(id, t)
		a.Attacker = &turned
		if u.Moved.Mode == rules.Still {
			a.CarefulAim = s.AimIfTaken(id, t)
		}
		solution, err := a.Solve(rules.AimedShot{})
		if err != nil && s.canLob(id, t) {
			return true
		}
		if err != nil {
			continue
		}
		for _, turned.Twist = range s.Twists(id) {
			for mount := range u.Weapons {
				if solution.Shot(mount, a.RoundsPromised(mount)).Held == "" {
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

// isMereCover reports whether a target is terrain with no troops in it. A battle does not stop for a shot at that.
func (s *State) isMereCover(t Target) bool {
	return t.Terrain() && !slices.ContainsFunc(s.Units, func(u Unit) bool {
		return u.At.Hex == t.Hex && u.Fighting() && u.Design.IsTroops()
	})
}

// spendAttack uses up a unit's attack for the turn.
func (u *Unit) spendAttack() {
	u.Orders.Actions--
	u.Orders.Attacked = true
}
