package game

import (
	"slices"

	"mechduel/rules"
)

// hotLoading arms an LRM launcher's next flight in the tubes.
var hotLoading = hooks{
	weaponMenu: &weaponMenu{
		label:  "Hot-load an LRM",
		detail: "A Simple Action. Its next flight has no minimum range.",
		command: func(u *Unit, mount int) Command {
			if u.Design.Mounts[mount].Family != rules.LRM {
				return nil
			}
			return HotLoad{Mount: mount}
		},
	},
	weaponHit: func(r *referee, id UnitID, mount int) {
		u := &r.Units[id]
		if u.Weapons[mount].HotLoad == rules.UnderWay {
			u.Spend(mount, 1, false)
			r.explodeWeapon(id, mount, u.Design.Mounts[mount].Salvo())
			r.cookOff(id, mount)
		}
	},
	asides: func(s *State, id UnitID) (offers []Offer) {
		u := &s.Units[id]
		for i, w := range u.Design.Mounts {
			cold := u.Weapons[i].HotLoad == rules.NotOrdered && !u.WeaponOut(i) && u.Loaded(i)
			if w.Family == rules.LRM && cold && w.MinimumPenalty(s.rangeToNearest(id)) > 0 {
				offers = append(offers, weaponOffer(u, i, "Hot-load", "no minimum range for its next flight", HotLoad{Mount: i}))
			}
		}
		return offers
	},
	endPhase: func(r *referee) {
		for i := range r.Units {
			for mount := range r.Units[i].Weapons {
				r.armFlight(UnitID(i), mount)
			}
		}
	},
}

// armFlight carries out any order to hot-load a launcher.
func (r *referee) armFlight(id UnitID, mount int) {
	u := &r.Units[id]
	state := &u.Weapons[mount]
	if state.HotLoad == rules.NotOrdered && slices.Contains(u.Orders.HotLoads, mount) {
		state.HotLoad = rules.Ordered // the flight that was in the tubes has gone
	}
	if state.HotLoad != rules.Ordered {
		return
	}
	state.HotLoad = rules.NotOrdered
	if u.Out == "" && !u.WeaponOut(mount) && u.Loaded(mount) {
		state.HotLoad = rules.UnderWay
		r.note(id, HotLoaded, u.Design.Mounts[mount].Name)
	}
}

// HotLoad is a Simple Action that arms a launcher's next flight, in the End Phase.
type HotLoad struct {
	Mount int `json:"mount"`
}

func (HotLoad) commandName() string { return "hot-load" }

func (c HotLoad) plan(s *State) (func(*referee), error) {
	w, err := s.optionalSwitch(OptionHotLoad, c.Mount, HowToMove, WhatToFire, WhetherToStrike)
	u := s.Actor()
	switch {
	case err != nil:
		return nil, err
	case w.Family != rules.LRM || w.Min == 0:
		return nil, rules.Refusal("only an LRM launcher with a minimum range can be hot-loaded")
	case u.Weapons[c.Mount].HotLoad == rules.Ordered || slices.Contains(u.Orders.HotLoads, c.Mount):
		return nil, rules.Refusal("it is already being hot-loaded")
	case u.Weapons[c.Mount].HotLoad == rules.UnderWay && !u.canFireAfterAction(c.Mount):
		return nil, rules.Refusal("it is already hot-loaded, and that flight cannot be fired this turn")
	case !u.Loaded(c.Mount):
		return nil, rules.Refusal("it is out of ammunition")
	}
	id := s.Pending.Unit
	return func(r *referee) {
		u := &r.Units[id]
		u.Orders.Actions--
		if u.Weapons[c.Mount].HotLoad == rules.UnderWay {
			u.Orders.HotLoads = appended(u.Orders.HotLoads, c.Mount)
		} else {
			u.Weapons[c.Mount].HotLoad = rules.Ordered
		}
		r.note(id, Declared, "a hot load for the "+w.Name)
	}, nil
}

// canFireAfterAction reports whether a unit could spend an action and still fire a weapon.
func (u *Unit) canFireAfterAction(mount int) bool {
	return u.Orders.Actions >= ComplexAction && u.CanAttack() == nil && u.Ready(mount) == ""
}
