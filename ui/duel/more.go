package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (sc *Screen) closePopup() { sc.later(func() { sc.popup = nil }) }

// moreAction is the button for a decider's rarer actions, and those open at any decision.
func (sc *Screen) moreAction(extras func() []widget.Action) widget.Action {
	return widget.Action{Button: widget.Button{Label: "More", Detail: "actions", Key: "O"}, Do: func() {
		sc.openMenu("More actions", append(extras(), sc.commonActions()...))
	}}
}

// openMenu shows a list of actions, numbered for the keyboard, in two columns if it is long.
func (sc *Screen) openMenu(title string, actions []widget.Action) {
	const columnWidth, oneColumn = 400, 5
	const keys = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	columns := 1
	if len(actions) > oneColumn {
		columns = 2
	}
	rows, row := (len(actions)+columns-1)/columns, float64(widget.Tall+widget.Gap)
	sc.later(func() {
		sc.popup = func(u *widget.UI) {
			r := u.Modal(title, float64(columns)*columnWidth, float64(rows)*row+widget.Row+widget.Gap)
			u.ArrowsMoveFocus()
			footer := r.CutBottom(widget.Row)
			u.Scroll("menu", r, float64(rows)*row, func(r rect) {
				cells := r.Split(widget.Gap, columns)
				for i, a := range actions {
					if i < len(keys) {
						a.Key = widget.Key(keys[i])
					}
					if a.Refusal != nil {
						a.Detail = widget.Sentence(a.Refusal.Error())
					}
					if u.Button(cells[i/rows].CutTop(row).Inset(0, widget.Gap/2), a.Button) {
						sc.closePopup()
						sc.later(a.Do)
					}
				}
			})
			u.Trailing(&footer, widget.Action{Button: widget.Button{Label: "Back", Key: widget.Escape}, Do: sc.closePopup})
		}
	})
}

func (sc *Screen) commandAction(label, detail string, c game.Command) widget.Action {
	return widget.Action{Button: widget.Button{Label: label, Detail: detail, Refusal: sc.state().Check(c)}, Do: func() { sc.give(c) }}
}

func (sc *Screen) commonActions() []widget.Action {
	s := sc.state()
	d := s.Actor().Design
	actions := []widget.Action{
		sc.commandAction("Attack terrain this turn", "Be asked to fire or strike even if no enemy is in reach.", game.WatchTerrain{}),
		sc.commandAction("Pick up a club", "A limb, tree or girder in your hex. It is this turn's attack.", game.PickUpClub{}),
	}
	for _, offer := range s.Offers() {
		actions = append(actions, sc.commandAction(offer.Label, offer.Detail, offer.Command))
	}
	if actions = append(actions, sc.arenaActions()...); s.Setup().TagTeam {
		actions = append(actions, sc.commandAction("Tag your partner", "A Simple Action. You change places in the End Phase.", game.Tag{}))
	}
	// forWeapons adds a menu of the weapons that something applies to, if there are any.
	forWeapons := func(label, detail string, applies func(w *rules.Mount, i int) bool, command func(int) game.Command) {
		var choices []widget.Action
		for i := range d.Mounts {
			if w := &d.Mounts[i]; applies(w, i) {
				choice := sc.commandAction(w.Name+" "+w.Where(), sc.weaponStatus(i), command(i))
				choice.Name = fmt.Sprint("choose weapon ", i+1)
				choices = append(choices, choice)
			}
		}
		if len(choices) == 0 {
			return
		}
		b := widget.Button{Label: label, Detail: detail}
		if !slices.ContainsFunc(choices, func(a widget.Action) bool { return a.Refusal == nil }) {
			b.Refusal = choices[0].Refusal
		}
		actions = append(actions, widget.Action{Button: b, Do: func() { sc.openMenu(label, choices) }})
	}
	forWeapons("Change a weapon's setting", "Free: double rate, cluster or inferno rounds, or a flamer's heat.",
		func(_ *rules.Mount, i int) bool { _, has := d.OtherSetting(i); return has },
		func(i int) game.Command {
			c := game.SetWeapon{Mount: i}
			if s.Actor().Weapons[i].Setting == rules.Normal {
				c.Setting, _ = d.OtherSetting(i)
			}
			return c
		})
	forWeapons("Eject ammunition", "A Simple Action. Next turn: no running, and guard your back.",
		func(w *rules.Mount, _ int) bool { return w.Shots > 0 && !w.OneShot },
		func(i int) game.Command { return game.Eject{Mount: i} })
	forWeapons("Override a delay", "A Simple Action. The weapon may then fire early, at a price.",
		func(w *rules.Mount, _ int) bool { return s.Uses(game.OptionOverride) && w.Delay > 0 },
		func(i int) game.Command { return game.Override{Mount: i} })
	forWeapons("Switch a field inhibitor", "A Simple Action. Off, a PPC has no minimum range, but may explode.",
		func(w *rules.Mount, _ int) bool { return s.Uses(game.OptionInhibitor) && w.Family == rules.PPC },
		func(i int) game.Command { return game.Inhibitor{Mount: i} })
	forWeapons("Hot-load an LRM", "A Simple Action. Its next flight has no minimum range.",
		func(w *rules.Mount, _ int) bool { return s.Uses(game.OptionHotLoad) && w.Family == rules.LRM },
		func(i int) game.Command { return game.HotLoad{Mount: i} })
	return actions
}

func (sc *Screen) weaponStatus(mount int) string {
	u := sc.state().Actor()
	state, text := u.Weapons[mount], "Ready"
	if state.Delay > 0 {
		text = fmt.Sprintf("%d on the delay track", state.Delay)
	}
	if w := u.Design.Mounts[mount].Weapon; w.Shots > 0 {
		text += fmt.Sprintf(" · %d shots", u.ShotsLeft(w))
	}
	if other, has := u.Design.OtherSetting(mount); has {
		text += fmt.Sprintf(" · set to %s (normal or %s)", state.Setting, other)
	}
	if state.Uninhibited {
		text += " · inhibitor off"
	}
	return text
}
