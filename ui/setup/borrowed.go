package setup

import (
	"slices"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// PickLimits edits the limits of a set-up that is not the lobby's own.
func (l *Lobby) PickLimits(s *game.Setup) { (&screen{lobby: l, draft: s}).showLimits() }

// PickArena chooses the arena of a set-up that is not the lobby's own.
func (l *Lobby) PickArena(s *game.Setup) { l.pickArena(s, func() {}) }

// pickArena calls adjust each time that it has brought the set-up up to date.
func (l *Lobby) pickArena(s *game.Setup, adjust func()) {
	arenas := &arenaDialog{lobby: &Lobby{Draft: *s, shell: l.shell, files: l.files}}
	// A map that is opened from a file goes to the lobby or to the table, and would leave this set-up behind.
	openMap := l.files.PickMapAction("", "")
	opensMap := func(a widget.Action) bool { return a.Key == openMap.Key }
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		*s = arenas.lobby.Draft
		adjust()
		dialog := arenas.describe(u)
		dialog.Buttons = slices.DeleteFunc(dialog.Buttons, opensMap)
		return dialog
	})
}

// PickAmmunition chooses what each of a 'Mech's bins holds.
func (l *Lobby) PickAmmunition(m *rules.Mech) {
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		dialog := inspect.Loadout(u, m, func(reloaded rules.Mech) { *m = reloaded })
		dialog.Buttons = []widget.Action{l.shell.Dismiss("Done").AsPrimary()}
		return dialog
	})
}

// ShowSheet opens a record sheet in a dialog, for a layout with no room for it at the side.
func (l *Lobby) ShowSheet(form *sheet.Sheet, view func() sheet.View) {
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title:   "Record sheet and TICs",
			Width:   sheet.Width,
			Body:    func(r *rect) { form.DrawWhole(u, r, view()) },
			Buttons: []widget.Action{l.shell.Dismiss("Done").AsPrimary()},
		}
	})
}
