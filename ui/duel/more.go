package duel

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/record"
	"mechduel/ui/widget"
)

func (sc *Screen) closePopup() { sc.later(func() { sc.popup = nil }) }

// moreAction is the button for a decider's rarer actions, and those open at any decision.
func (sc *Screen) moreAction(extras func() []widget.Action) widget.Action {
	open := func() { sc.openMenu("More actions", append(extras(), sc.commonActions()...)) }
	return widget.NewAction("More", "O", open).WithDetail("actions")
}

// openMenu shows a list of actions, each with a key, in two columns if it is long.
func (sc *Screen) openMenu(title string, actions []widget.Action) {
	const (
		columnWidth   = 400
		mostInAColumn = 5
		keys          = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	)
	items := make([]widget.Action, len(actions))
	for i, action := range actions {
		item := action
		if i < len(keys) {
			item.Key = widget.Key(keys[i])
		}
		if item.Refusal != nil {
			item.Detail = widget.Sentence(item.Refusal.Error())
		}
		item.Do = func() {
			sc.closePopup()
			sc.later(action.Do)
		}
		items[i] = item
	}

	menu := func(u *widget.UI) {
		perColumn := len(items)
		if len(items) > mostInAColumn && !u.Compact() {
			perColumn = (len(items) + 1) / 2
		}
		var columns []widget.Column
		for part := range slices.Chunk(items, perColumn) {
			columns = append(columns, widget.Column{Weight: 1, Draw: func(r *rect) { u.Grid(r, 1, widget.Tall, part...) }})
		}
		u.Dialog(widget.Dialog{
			Title: title,
			Width: float64(len(columns)) * columnWidth,
			Body: func(r *rect) {
				u.ArrowsMoveFocus()
				u.Columns(r, widget.Gap, columns...)
			},
			Buttons: []widget.Action{widget.NewAction("Back", widget.Escape, sc.closePopup)},
		})
	}
	sc.later(func() { sc.popup = menu })
}

// commandAction is a button that gives a command. It is grey if the rules refuse that.
func (sc *Screen) commandAction(label, detail string, c game.Command) widget.Action {
	return widget.NewAction(label, "", func() { sc.give(c) }).WithDetail(detail).Unless(sc.state().Check(c))
}

// commonActions is whatever the rules in use offer the acting unit.
func (sc *Screen) commonActions() []widget.Action {
	actions := sc.offerActions(sc.state().Menu())
	for _, menu := range sc.state().WeaponMenus() {
		actions = append(actions, sc.weaponMenuAction(menu))
	}
	return append(actions, sc.handOverActions()...)
}

// offerActions is a button for each of some offers.
func (sc *Screen) offerActions(offers []game.Offer) (actions []widget.Action) {
	for _, offer := range offers {
		actions = append(actions, sc.commandAction(offer.Label, sc.forRules(offer.Detail), offer.Command))
	}
	return actions
}

// forRules drops what some words say of actions, where those are not counted.
func (sc *Screen) forRules(detail string) string {
	if sc.state().Rules().CountsActions() {
		return detail
	}
	return strings.TrimSpace(strings.TrimPrefix(detail, "A Simple Action."))
}

// weaponMenuAction opens a menu of weapons. It is grey if all of them are.
func (sc *Screen) weaponMenuAction(menu game.WeaponMenu) widget.Action {
	var choices []widget.Action
	for _, each := range menu.Choices {
		w := &sc.state().Actor().Design.Mounts[each.Mount]
		choice := sc.commandAction(w.Name+record.PlaceOf(sc.state().Actor().Design, w), sc.weaponStatus(each.Mount),
			each.Command)
		choices = append(choices, choice.Named(fmt.Sprint("choose weapon ", each.Mount+1)))
	}
	open := widget.NewAction(menu.Label, "", func() {
		sc.openMenu(menu.Label, choices)
	}).WithDetail(sc.forRules(menu.Detail))
	if slices.ContainsFunc(choices, func(a widget.Action) bool { return a.Refusal == nil }) {
		return open
	}
	return open.Unless(choices[0].Refusal)
}

func (sc *Screen) weaponStatus(mount int) string {
	u := sc.state().Actor()
	state := u.Weapons[mount]
	text := "Ready"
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
