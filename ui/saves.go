package ui

import (
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/ui/widget"
)

func (a *App) showSave(title string) {
	const width = 520
	save := func() {
		got, err := a.shelf.Save(title, a.fight.Duel())
		if err != nil {
			a.report("The duel was not saved", err)
			return
		}
		a.dialogs = nil
		a.Say("Saved as “" + got + "”.")
	}
	buttons := []widget.Action{a.dismiss("Cancel"), {Button: widget.Button{Name: "Save it", Label: "Save", Key: widget.Enter, Look: widget.Primary}, Do: save}}
	if a.platform.Download != nil {
		download := func() {
			data, err := a.fight.Duel().Save()
			if a.report("The duel was not saved", err); err == nil {
				a.platform.Download(store.SafeName(title)+shelf.Extension, data)
			}
		}
		buttons = append([]widget.Action{{Button: widget.Button{Label: "Download"}, Do: download}}, buttons...)
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Save the duel", width, 3*widget.Row+widget.Margin)
		u.TextField("save name", r.CutTop(widget.Row), &title, "A name for it", 60)
		u.Text(r.CutTop(widget.Row), "It is kept in "+a.platform.Files.Where()+".", widget.Small)
		footer := r.CutBottom(widget.Row)
		u.Trailing(&footer, buttons...)
	}))
	a.ui.Focus("save name")
}

// load opens a duel from the shelf. One that cannot be read is left as it is.
func (a *App) load(name string) {
	d, err := a.shelf.Load(name)
	switch {
	case err != nil:
		a.report("The duel could not be opened, and is left as it is", err)
	case name == shelf.Autosave:
		a.shelf.Resume()
		a.resume(d, friendly{a})
	default:
		a.play(d)
	}
}

type loadDialog struct {
	*App
	saves    []store.Entry
	selected int
}

func (a *App) showLoad() {
	d := &loadDialog{App: a}
	a.openDialog(d)
	d.list()
}

func (d *loadDialog) list() {
	var err error
	d.saves, err = d.shelf.List()
	d.report("The saved duels could not be listed", err)
}

func (d *loadDialog) Frame(u *widget.UI) {
	const width, height = 620, 420
	r := u.Modal("Load a duel", width, height)
	footer, none := fileListFrame(u, &r, len(d.saves), "no duel has been saved yet")
	open := func() { d.load(d.saves[d.selected].Name) }
	if u.List("save", r, len(d.saves), widget.Row+widget.Gap, &d.selected, func(i int, row rect) {
		row.CutRight(u.Text(row, d.saves[i].Modified.Format("2 Jan 2006, 15:04"), widget.Small.Right()) + widget.Margin)
		u.Text(row, shelf.Title(d.saves[i].Name), widget.Body)
	}) {
		open()
	}
	u.Trailing(&footer,
		widget.Action{Button: widget.Button{Label: "Open a file…", Key: "Ctrl+O"}, Do: func() { d.pick("Open a saved duel", shelf.Extension) }},
		widget.Action{Button: widget.Button{Label: "Delete", Key: widget.Delete, Refusal: none}, Do: func() {
			name := d.saves[d.selected].Name
			d.confirmRemoval(shelf.Title(name), func() {
				d.report("The duel could not be deleted", d.shelf.Remove(name))
				d.list()
			})
		}},
		d.dismiss("Cancel"),
		widget.Action{Button: widget.Button{Label: "Open", Key: widget.Enter, Look: widget.Primary, Refusal: none}, Do: open},
	)
}
