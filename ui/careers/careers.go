// Package careers lists, begins and opens careers, and ties the one that is open to its file and its bouts.
// The career's own pages are in package life.
package careers

import (
	"mechduel/game/career"
	"mechduel/game/library"
	"mechduel/render/canvas"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Links is where a career can lead.
type Links struct{ Title, Generators func() }

// Host keeps the career that is open.
type Host struct {
	Links Links

	shell  *shell.Shell
	files  *files.Manager
	fights *fight.Host
	// open is nil until a career has been opened.
	open *openCareer
}

// New has no career open. Set its Links before showing anything.
func New(sh *shell.Shell, userFiles *files.Manager, fights *fight.Host) *Host {
	return &Host{shell: sh, files: userFiles, fights: fights}
}

// Career is the one that is open, or nil.
func (h *Host) Career() *career.Career {
	if h.open == nil {
		return nil
	}
	return h.open.career
}

// Flush finishes any writing.
func (h *Host) Flush() {
	if h.open != nil {
		h.open.keeper.Flush()
	}
}

// Trouble is any fault in saving that has not yet been told.
func (h *Host) Trouble() error {
	if h.open == nil {
		return nil
	}
	return h.open.keeper.Trouble()
}

// ShowList lists the careers. If there is none, it goes straight on to a new one.
func (h *Host) ShowList() {
	const listHeight = 356
	careers := h.files.NewList(library.Careers, "career", "no career has been begun yet")
	open := func(item library.Item) { h.Open(item.File) }
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title: "Careers",
			Width: 900,
			Body:  func(r *rect) { careers.Draw(u, u.Stretch(r, listHeight), open) },
			Buttons: []widget.Action{
				widget.NewAction("GM's generators", "G", h.Links.Generators),
				widget.NewAction("Hall of fame", "H", h.showHall),
				widget.NewAction("Import…", "Ctrl+O", func() { h.files.Pick("Open a career", career.Extension) }),
				careers.DeleteAction(),
				h.shell.Dismiss("Back"),
				widget.NewAction("New career", "N", h.showEnlistment),
				careers.Action("Open", widget.Enter, open).AsPrimary(),
			},
		}
	})
	careers.Refresh()
	if careers.Len() == 0 {
		h.showEnlistment()
	}
}

// Open opens a stored career. One that cannot be read is left as it is.
func (h *Host) Open(name string) {
	h.Flush()
	c, damage, err := career.Open(h.shell.Platform.Files, name, h.files.Roster)
	if err != nil {
		h.shell.Report("The career could not be opened, and is left as it is", err)
		return
	}
	h.show(c, name)
	if damage != nil {
		const moved = "\nThe damaged file has been moved to the folder “unreadable”."
		h.shell.Message("This is the last good copy", damage.Error()+moved)
	}
}

// adopt gives a new career a file of its own, and opens it.
func (h *Host) adopt(c *career.Career) {
	name, err := career.Place(h.shell.Platform.Files, c)
	h.show(c, name)
	h.open.Changed()
	h.shell.Report("This career may not be saved", err)
}
