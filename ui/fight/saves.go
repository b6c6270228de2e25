package fight

import (
	"cmp"
	"strings"

	"mechduel/game/library"
	"mechduel/game/narrate"
	"mechduel/game/shelf"
	"mechduel/ui/widget"
)

// SaveAction is the button that stores the duel on the screen as it now is, under a name.
func (h *Host) SaveAction() widget.Action { return widget.NewAction("Save", "S", h.showSave) }

func (h *Host) showSave() {
	sh := h.shell
	d := h.screen.Duel()
	title := shelf.Describe(d)
	save := func() {
		if err := h.files.Library.SaveAs(d, title); err != nil {
			sh.Report("The duel was not saved", err)
			return
		}
		sh.CloseDialogs()
		sh.Say("Saved. It is in the archive as “" + cmp.Or(strings.TrimSpace(title), "Unnamed") + "”.")
	}
	export := func() {
		data, err := library.Titled(d, title)
		sh.Export(title, shelf.Extension, data, err)
	}
	buttons := []widget.Action{
		widget.NewAction(sh.ExportWord(), "", export),
		sh.Dismiss("Cancel"),
		widget.NewAction("Save", widget.Enter, save).Named("Save it").AsPrimary(),
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{Title: "Save the duel", Width: 560, Buttons: buttons, Body: func(r *rect) {
			u.TextField("save name", r.CutTop(u.Row()), &title, "A name for it", 60)
			r.CutTop(widget.Gap)
			u.Paragraph(r, "Every duel is kept in the archive. "+
				"This also keeps the present moment, by name.", widget.Small)
		}}
	})
	sh.UI.Focus("save name")
}

// Load opens a stored duel. One that cannot be read is left as it is.
func (h *Host) Load(name string) {
	d, err := h.files.Library.Open(name)
	if err != nil {
		h.shell.Report("The duel could not be opened, and is left as it is", err)
		return
	}
	h.Resume(d, friendly{h})
}

// ArchiveAction is the button that lists every duel, finished or not.
func (h *Host) ArchiveAction() widget.Action {
	archive := widget.NewAction("Archive", "L", h.showArchive).Named("Load")
	return archive.WithTip("Every duel, finished or not, and those that you have saved.")
}

func (h *Host) showArchive() {
	const listHeight = 496
	duels := h.files.NewList(library.Duels, "save", "no duel has been fought yet")
	open := h.files.Hooks.Open
	pick := widget.NewAction("Open a file…", "Ctrl+O", func() { h.files.Pick("Open a saved duel", shelf.Extension) })
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title: "The archive",
			Width: 900,
			Body:  func(r *rect) { duels.Draw(u, u.Stretch(r, listHeight), open) },
			Buttons: []widget.Action{
				pick,
				duels.DeleteAction(),
				h.shell.Dismiss("Cancel"),
				duels.Action("Open", widget.Enter, open).AsPrimary(),
			},
			Note: narrate.Count(duels.Len(), "duel", "duels"),
		}
	})
	duels.Refresh()
}
