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
	r := &ticEditor{baseDecider: back.baseDecider, back: back, cursor: -1}
	r.choose(tic)
	back.viewed = back.s.Pending.Unit
	return r
}

// choose starts again on a TIC, since only one can change in a turn.
func (r *ticEditor) choose(tic rules.TIC) { r.tic, r.draft = tic, r.state().Actor().Clone() }

func (r *ticEditor) toggle(mount int, tic rules.TIC) {
	if tic != r.tic {
		r.choose(tic)
	}
	links := &r.draft.Weapons[mount].TICs
	*links = links.With(tic, !links.Has(tic))
}

func (r *ticEditor) prompt() string {
	return fmt.Sprintf("Tick the weapons for TIC %s on the record sheet, or use ↑ ↓ and Space.", r.tic)
}

func (r *ticEditor) keys(u *widget.UI) {
	count := len(r.draft.Weapons)
	switch {
	case count == 0:
	case u.Pressed(widget.Down):
		r.cursor = (r.cursor + 1) % count
	case u.Pressed(widget.Up):
		r.cursor = (max(0, r.cursor) + count - 1) % count
	case r.cursor >= 0 && u.Pressed(widget.Space):
		r.toggle(r.cursor, r.tic)
	}
}

func (r *ticEditor) actions() (actions []widget.Action) {
	for tic := range rules.TICs {
		actions = append(actions, widget.Action{
			Button: widget.Button{
				Label:    "TIC " + tic.String(),
				Detail:   fmt.Sprint(len(r.draft.Linked(tic)), " linked"),
				Key:      widget.Key(tic.String()),
				Selected: tic == r.tic,
			},
			Do: func() { r.choose(tic) },
		})
	}
	linked := r.draft.Linked(r.tic)
	confirm := widget.Button{Label: "RECONFIGURE", Detail: "takes the whole turn", Key: widget.Enter, Look: widget.Primary}
	if slices.Equal(linked, r.state().Actor().Linked(r.tic)) {
		confirm.Refusal = rules.Refusal("nothing has been changed yet")
	}
	return append(
		actions,
		widget.Action{
			Button: widget.Button{Label: "Cancel", Detail: "back to moving", Key: widget.Escape},
			Do:     func() { r.later(func() { r.decider = r.back }) },
		},
		widget.Action{Button: confirm, Do: func() { r.give(game.Reconfigure{TIC: r.tic, Mounts: linked}) }},
	)
}

func (r *ticEditor) adjust(v *sheet.View) {
	v.Mech = &r.draft
	v.Link = r.toggle
	v.LinkRefusal = nil
	v.Picked = []int{r.cursor}
	v.Cursor = r.cursor
}
