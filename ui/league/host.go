// Package league is the screens of a club's league: its members, fixtures and standings, and the duels fought for it.
package league

import (
	"mechduel/game/league"
	"mechduel/game/library"
	"mechduel/render/canvas"
	"mechduel/ui/bylink"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/setup"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Links is where a league can lead.
type Links struct{ Title func() }

// Host lists, begins and opens leagues. It keeps nothing itself: each change is stored as it is made.
type Host struct {
	links  Links
	shell  *shell.Shell
	files  *files.Manager
	lobby  *setup.Lobby
	fights *fight.Host
	byLink *bylink.Host
}

// New makes a host.
func New(
	sh *shell.Shell, userFiles *files.Manager, lobby *setup.Lobby, fights *fight.Host, byLink *bylink.Host, links Links,
) *Host {
	return &Host{links: links, shell: sh, files: userFiles, lobby: lobby, fights: fights, byLink: byLink}
}

const aboutLeagues = "A league keeps a club's members, draws their fixtures and works out the standings. " +
	"Fixtures are played here, by link, or at a table with the result typed in."

// ShowList lists the leagues.
func (h *Host) ShowList() {
	const listHeight = 356
	leagues := h.files.NewList(library.Leagues, "league", "you have no league yet")
	open := func(item library.Item) { h.Open(item.File) }
	pick := func() { h.files.Pick("Open a league", league.Extension, ".zip") }
	paste := widget.NewAction("Paste a link", "Ctrl+V", h.pasteLink).WithTip("Open a league that is kept on a server.")
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		dialog := widget.Dialog{
			Title:   "Leagues",
			Width:   820,
			Body:    func(r *rect) { leagues.Draw(u, u.Stretch(r, listHeight), open) },
			Buttons: []widget.Action{paste, widget.NewAction("Import…", "Ctrl+O", pick), h.shell.Dismiss("Back")},
		}
		create := widget.NewAction("New league", "N", h.showNewLeague)
		if leagues.Empty() {
			dialog.Body = func(r *rect) { u.Paragraph(r, aboutLeagues, widget.Body) }
			dialog.Buttons = append(dialog.Buttons, create.AsPrimary())
			return dialog
		}
		openAction := leagues.Action("Open", widget.Enter, open).AsPrimary()
		dialog.Buttons = append(dialog.Buttons, leagues.DeleteAction(), create, openAction)
		return dialog
	})
	leagues.Refresh()
}

// Open opens a stored league. One that cannot be read is left as it is.
func (h *Host) Open(name string) {
	stored, err := h.files.Library.OpenLeague(name)
	if err != nil {
		h.shell.Report("The league could not be opened, and is left as it is", err)
		return
	}
	h.show(stored)
}

func (h *Host) show(stored *library.StoredLeague) *screen {
	s := &screen{Host: h, stored: stored, duelTroubles: map[string]error{}}
	s.connect()
	s.refresh()
	s.turnToPresent()
	s.enter()
	s.hostOwnDuels()
	return s
}

func (h *Host) showNewLeague() {
	h.showTerms(termsDialog{title: "A new league", confirm: "Create", terms: league.UsualTerms(""), save: h.create})
}

func (h *Host) create(terms league.Terms) {
	l, err := league.New(terms)
	if err != nil {
		h.shell.Say(widget.Sentence(err.Error()))
		return
	}
	h.adopt(l)
}

// adopt gives a new league a file of its own, and opens it.
func (h *Host) adopt(l league.League) {
	stored, err := h.files.Library.AddLeague(league.File{League: l})
	if err != nil {
		h.shell.Report("The league was not created", err)
		return
	}
	h.show(stored)
}
