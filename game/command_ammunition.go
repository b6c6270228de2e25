package game

import "mechduel/rules"

// SetWeapon chooses a weapon's rate of fire or munition. It is free.
type SetWeapon struct {
	Mount   int           `json:"mount"`
	Setting rules.Setting `json:"setting"`
}

func (SetWeapon) commandName() string { return "set weapon" }

var settingMenu = weaponMenu{
	label:  "Change a weapon's setting",
	detail: "Free: double rate, cluster or inferno rounds, or a flamer's heat.",
	command: func(u *Unit, mount int) Command {
		other, hasOther := u.Design.OtherSetting(mount)
		switch {
		case !hasOther:
			return nil
		case u.Weapons[mount].Setting == rules.Normal:
			return SetWeapon{Mount: mount, Setting: other}
		}
		return SetWeapon{Mount: mount, Setting: rules.Normal}
	},
}

func (c SetWeapon) plan(s *State) (func(*referee), error) {
	w, err := s.mount(c.Mount)
	if err != nil {
		return nil, err
	}
	other, _ := s.Actor().Design.OtherSetting(c.Mount)
	if c.Setting != rules.Normal && c.Setting != other {
		return nil, rules.Refusal("the " + w.Name + " has no such setting")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.Units[id].Weapons[c.Mount].Setting = c.Setting
		r.note(id, WeaponSet, w.Name+" to "+c.Setting.String())
	}, s.onlyWhenAsked(HowToMove, WhatToFire)
}

// Eject orders all the ammunition for a weapon thrown out. The hatches open in
// this End Phase, and it is gone in the next.
type Eject struct {
	Mount int `json:"mount"`
}

func (Eject) commandName() string { return "eject" }

var ejectionMenu = weaponMenu{
	label:  "Eject ammunition",
	detail: "A Simple Action. Next turn: no running, and guard your back.",
	command: func(u *Unit, mount int) Command {
		if w := &u.Design.Mounts[mount]; w.Shots == 0 || w.OneShot || !u.Design.IsMech() {
			return nil
		}
		return Eject{Mount: mount}
	},
}

func (c Eject) plan(s *State) (func(*referee), error) {
	id := s.Pending.Unit
	u := s.Actor()
	if c.Mount < 0 || c.Mount >= len(u.Weapons) {
		return nil, rules.Refusal("it has no such weapon")
	}
	if !u.Design.IsMech() {
		return nil, rules.Refusal("only a 'Mech can eject ammunition")
	}
	w := u.Design.Mounts[c.Mount].Weapon
	var bins []int
	for i, bin := range u.Design.Bins {
		if bin.Weapon == w && u.Ammo[i].Shots > 0 && u.Ammo[i].Eject == rules.NotOrdered &&
			!u.SlotOut(bin.Location, bin.Slot) {
			bins = append(bins, i)
		}
	}
	landsNow := s.Phase == MovementPhase && u.At.Hex.Distance(u.Flight.To) <= u.Flight.Speed
	if u.Airborne() && !landsNow {
		return nil, rules.Refusal("it cannot eject ammunition while its jump has another turn to go")
	}
	if len(bins) == 0 {
		return nil, rules.Refusal("that weapon has no ammunition left to eject")
	}
	return func(r *referee) {
		u := &r.Units[id]
		u.Orders.Actions--
		for _, i := range bins {
			u.Ammo[i].Eject = rules.Ordered
		}
		r.note(id, EjectionOrdered, w.Name)
	}, s.needsSimpleAction()
}

// eject moves a unit's ejection on by one End Phase.
func (r *referee) eject(id UnitID) {
	u := &r.Units[id]
	var told *rules.Weapon
	for i := range u.Ammo {
		switch bin := &u.Ammo[i]; bin.Eject {
		case rules.Ordered:
			bin.Eject = rules.UnderWay
		case rules.UnderWay:
			*bin = rules.BinState{}
			if w := u.Design.Bins[i].Weapon; w != told {
				told = w
				r.note(id, Ejected, w.Name)
			}
		default:
		}
	}
}

// explodeEjectedAmmo explodes what is leaving by the rear hatches, when the back is hit.
func (r *referee) explodeEjectedAmmo(id UnitID) {
	for i := range r.Units[id].Ammo {
		if r.Units[id].Ammo[i].Eject == rules.UnderWay {
			r.explodeBin(id, i)
		}
	}
}
