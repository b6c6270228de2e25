package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// ticEditor drafts a change to one TIC, in place of a move.
type ticEditor struct {
	baseDecider
	back  *movePlanner
	tic   rules.TIC
	draft rules.Mech
	// cursor is the weapon that the keyboard is on, or -1.
	cursor int
}

func newTICEditor(back *movePlanner, tic rules.TIC) *ticEditor {
	e := &ticEditor{baseDecider: back.baseDecider, back: back, cursor: -1}
	e.choose(tic)
	back.viewed = back.s.Pending.Unit
	back.tab = sheetTab
	return e
}

// choose starts again on a TIC, since only one can change in a turn.
func (e *ticEditor) choose(tic rules.TIC) {
	e.tic = tic
	e.draft = e.state().Actor().Clone()
}

func (e *ticEditor) toggle(mount int, tic rules.TIC) {
	if tic != e.tic {
		e.choose(tic)
	}
	links := &e.draft.Weapons[mount].TICs
	*links = links.With(tic, !links.Has(tic))
}

func (e *ticEditor) prompt() string {
	return "Tick the weapons for TIC " + e.tic.String() + " on the record sheet" + e.worded(", or use ↑ ↓ and Space.", ".")
}

func (e *ticEditor) keys(u *widget.UI) {
	count := len(e.draft.Weapons)
	switch {
	case count == 0:
	case u.Pressed(widget.Down):
		e.cursor = (e.cursor + 1) % count
	case u.Pressed(widget.Up):
		e.cursor = (max(0, e.cursor) + count - 1) % count
	case e.cursor >= 0 && u.Pressed(widget.Space):
		e.toggle(e.cursor, e.tic)
	}
}

func (e *ticEditor) actions() (actions []widget.Action) {
	for tic := range rules.TICs {
		choose := widget.NewAction("TIC "+tic.String(), widget.Key(tic.String()), func() { e.choose(tic) })
		choose.Selected = tic == e.tic
		actions = append(actions, choose.WithDetail(fmt.Sprint(len(e.draft.Linked(tic)), " linked")))
	}
	goBack := func() {
		e.decider = e.back
		e.tab = mapTab
	}
	cancel := widget.NewAction("Cancel", widget.Escape, func() { e.later(goBack) })
	linked := e.draft.Linked(e.tic)
	confirm := widget.NewAction("RECONFIGURE", widget.Enter, func() {
		e.give(game.Reconfigure{TIC: e.tic, Mounts: linked})
	})
	if slices.Equal(linked, e.state().Actor().Linked(e.tic)) {
		confirm.Refusal = rules.Refusal("nothing has been changed yet")
	}
	return append(actions, cancel.WithDetail("back to moving"), confirm.WithDetail("takes the whole turn").AsPrimary())
}

func (e *ticEditor) adjust(v *sheet.View) {
	v.Mech = &e.draft
	v.Link = e.toggle
	v.LinkRefusal = nil
	v.Picked = []int{e.cursor}
	v.Cursor = e.cursor
}
