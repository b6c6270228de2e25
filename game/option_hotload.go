package game

import "mechduel/rules"

// hotLoading arms an LRM launcher's next flight in the tubes.
var hotLoading = hooks{
	weaponHit: func(r *referee, id UnitID, mount int) {
		u := &r.Units[id]
		if u.Weapons[mount].HotLoad == rules.UnderWay {
			u.Spend(mount, 1, false)
			r.burst(id, mount, u.Design.Mounts[mount].Salvo())
			r.cookOff(id, mount)
		}
	},
	endPhase: func(r *referee) {
		for i := range r.Units {
			u := &r.Units[i]
			for mount := range u.Weapons {
				if state := &u.Weapons[mount]; state.HotLoad == rules.Ordered {
					if state.HotLoad = rules.NotOrdered; u.Out == "" && !u.WeaponOut(mount) && u.Loaded(mount) {
						state.HotLoad = rules.UnderWay
						r.note(UnitID(i), HotLoaded, u.Design.Mounts[mount].Name)
					}
				}
			}
		}
	},
}

// HotLoad is a Simple Action that arms a launcher's next flight, in the End Phase.
type HotLoad struct {
	Mount int `json:"mount"`
}

func (HotLoad) commandName() string { return "hot-load" }

func (c HotLoad) plan(s *State) (func(*referee), error) {
	w, err := s.optionalSwitch(OptionHotLoad, c.Mount, HowToMove, WhatToFire, WhetherToStrike)
	switch u := s.Actor(); {
	case err != nil:
		return nil, err
	case w.Family != rules.LRM || w.Min == 0:
		return nil, rules.Refusal("only an LRM launcher with a minimum range can be hot-loaded")
	case u.Weapons[c.Mount].HotLoad != rules.NotOrdered:
		return nil, rules.Refusal("it is already hot-loaded")
	case !u.Loaded(c.Mount):
		return nil, rules.Refusal("it is out of ammunition")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		r.Units[id].Orders.Actions--
		r.Units[id].Weapons[c.Mount].HotLoad = rules.Ordered
		r.note(id, Declared, "a hot load for the "+w.Name)
	}, nil
}
