package ui

import (
	"cmp"
	"mechduel/game/library"
	"mechduel/game/narrate"
	"mechduel/game/shelf"
	"mechduel/ui/widget"
	"strings"
)

// showSave stores the duel on the screen as it now is, under a name.
func (a *App) showSave() {
	const width = 560
	d := a.fight.Duel()
	title := shelf.Describe(d)
	save := func() {
		if err := a.library.SaveAs(d, title); err != nil {
			a.report("The duel was not saved", err)
			return
		}
		a.dialogs = nil
		a.Say("Saved. It is in the archive as “" + cmp.Or(strings.TrimSpace(title), "Unnamed") + "”.")
	}
	export := func() {
		data, err := library.Titled(d, title)
		a.export(title, shelf.Extension, data, err)
	}
	confirm := primary("Save", widget.Enter, save)
	confirm.Name = "Save it"
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Save the duel", width, 3*widget.Row+widget.Margin)
		u.TextField("save name", r.CutTop(widget.Row), &title, "A name for it", 60)
		u.Text(r.CutTop(widget.Row), "Every duel is kept in the archive. This also keeps the present moment, by name.", widget.Small)
		footer := r.CutBottom(widget.Row)
		u.Trailing(&footer, action(a.exportWord(), "", export), a.dismiss("Cancel"), confirm)
	}))
	a.ui.Focus("save name")
}

// load opens a stored duel. One that cannot be read is left as it is.
func (a *App) load(name string) {
	d, err := a.library.Open(name)
	if err != nil {
		a.report("The duel could not be opened, and is left as it is", err)
		return
	}
	a.resume(d, friendly{a})
}

// openItem opens something of the library's, as what it is.
func (a *App) openItem(item library.Item) {
	switch item.Kind {
	case library.Duels:
		a.load(item.File)
	case library.Careers:
		a.openCareer(item.File)
	default:
		a.withScenario(item, a.openTable)
	}
}

// showArchive lists every duel, finished or not.
func (a *App) showArchive() {
	const width, height = 900, 540
	duels := a.newFileList(library.Duels, "save", "no duel has been fought yet")
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("The archive", width, height)
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Margin)
		opened := duels.draw(u, r)
		open := foremost(duels.action("Open", widget.Enter, a.openItem))
		if opened {
			open.Do()
		}
		pick := action("Open a file…", "Ctrl+O", func() { a.pick("Open a saved duel", shelf.Extension) })
		u.Trailing(&footer, pick, duels.deleteAction(), a.dismiss("Cancel"), open)
		u.Text(footer, narrate.Count(len(duels.shown), "duel", "duels"), widget.Small)
	}))
	duels.refresh()
}
