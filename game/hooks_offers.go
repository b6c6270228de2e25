package game

import (
	"mechduel/rules"
	"slices"
)

// Offer is a command in words, for a menu. State.Check says whether it can be given now.
type Offer struct {
	Label, Detail string
	Command       Command
}

// Offers lists the commands that the rules in use add, and that suit the acting unit as it stands.
func (s *State) Offers() []Offer {
	var all []Offer
	for _, h := range s.match.hooks {
		if h.offers != nil {
			all = append(all, h.offers(s)...)
		}
	}
	return all
}

// SpecialAttacks lists what a unit could do in place of this phase's ordinary attack.
func (s *State) SpecialAttacks(id UnitID) (all []Offer) {
	u := &s.Units[id]
	if !s.match.mixed || !u.Fighting() || u.CanAttack() != nil || u.Orders.Fire != nil {
		return nil
	}
	for _, h := range s.match.hooks {
		if h.attacks != nil {
			all = append(all, h.attacks(s, id)...)
		}
	}
	return all
}

func (s *State) hasSpecialAttack(id UnitID) bool { return len(s.SpecialAttacks(id)) > 0 }

// Menu lists every rarer command that a player should be shown for the acting unit, but for those of WeaponMenus.
func (s *State) Menu() []Offer {
	all := []Offer{
		{
			Label:   "Attack terrain this turn",
			Detail:  "Be asked to fire or strike even if no enemy is in reach.",
			Command: WatchTerrain{},
		},
	}
	if s.Actor().Design.IsMech() {
		all = append(all, Offer{
			Label:   "Pick up a club",
			Detail:  "A limb, tree or girder in your hex. It is this turn's attack.",
			Command: PickUpClub{},
		})
	}
	all = append(all, s.Offers()...)
	for _, h := range s.match.hooks {
		if h.menu != nil {
			all = append(all, h.menu(s)...)
		}
	}
	return all
}

// WeaponMenu is something that can be done to any of several weapons.
type WeaponMenu struct {
	Label, Detail string
	Choices       []WeaponChoice
}

// WeaponChoice is the command for one of them.
type WeaponChoice struct {
	Mount   int
	Command Command
}

// weaponMenu is how a rule describes its WeaponMenu.
type weaponMenu struct {
	label, detail string
	// command is the one for a weapon, or nil if the rule is not about that weapon.
	command func(u *Unit, mount int) Command
}

// WeaponMenus lists those that apply to any of the acting unit's weapons.
func (s *State) WeaponMenus() []WeaponMenu {
	described := []*weaponMenu{&settingMenu, &ejectionMenu}
	for _, h := range s.match.hooks {
		if h.weaponMenu != nil {
			described = append(described, h.weaponMenu)
		}
	}
	var menus []WeaponMenu
	for _, each := range described {
		if menu := each.forUnit(s.Actor()); len(menu.Choices) > 0 {
			menus = append(menus, menu)
		}
	}
	return menus
}

func (w *weaponMenu) forUnit(u *Unit) WeaponMenu {
	menu := WeaponMenu{Label: w.label, Detail: w.detail}
	for mount := range u.Weapons {
		if c := w.command(u, mount); c != nil {
			menu.Choices = append(menu.Choices, WeaponChoice{Mount: mount, Command: c})
		}
	}
	return menu
}

// FireSwitch is a way of firing that a rule lets the player turn on or off.
type FireSwitch struct {
	Label, Detail string
	// In finds the switch in a command.
	In func(*Fire) *bool
}

// FireSwitches lists those that the acting unit has.
func (s *State) FireSwitches() []FireSwitch {
	var all []FireSwitch
	for _, h := range s.match.hooks {
		if h.fireSwitch == nil {
			continue
		}
		if offered := h.fireSwitch(s.Actor()); offered != nil {
			all = append(all, *offered)
		}
	}
	return all
}

// weaponOffer is a command for one weapon, labelled with a verb and the weapon's name.
func weaponOffer(u *Unit, mount int, verb, detail string, c Command) Offer {
	w := &u.Design.Mounts[mount]
	return Offer{Label: verb + " " + w.Name + " " + u.Design.WhereIs(w), Detail: detail, Command: c}
}

func (u *Unit) carries(family rules.Family) bool {
	return slices.ContainsFunc(u.Design.Mounts, func(w rules.Mount) bool { return w.Family == family })
}
