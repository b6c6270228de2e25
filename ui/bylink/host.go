// Package bylink is all that surrounds a duel played online: inviting, joining, the lobby, and the clock and chat.
package bylink

import (
	"context"

	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/render/canvas"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/setup"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Links is where its screens lead.
type Links struct {
	Title func()
	// Pasted opens a link of any kind.
	Pasted func(text string)
}

// Host keeps the seat in hand.
type Host struct {
	Links Links

	shell  *shell.Shell
	files  *files.Manager
	fights *fight.Host
	setups *setup.Lobby
	// visit is nil while no seat is in hand.
	visit *visit
}

// New has no seat in hand. Set its Links before showing it.
func New(sh *shell.Shell, userFiles *files.Manager, fights *fight.Host, setups *setup.Lobby) *Host {
	return &Host{shell: sh, files: userFiles, fights: fights, setups: setups}
}

// Open takes the seat whose link is in some text.
func (h *Host) Open(text string) {
	link, err := online.ParseLink(text)
	if err != nil {
		h.shell.Message("The link could not be opened", widget.Sentence(err.Error()))
		return
	}
	h.Join(link)
}

// Join takes a seat. Leaving it leads to the player's list of duels.
func (h *Host) Join(link online.Link) { h.JoinFrom(link, h.ShowHome, homeLabel) }

// JoinFrom takes a seat. Leaving it calls back, from a button with some label.
func (h *Host) JoinFrom(link online.Link, back func(), backLabel string) {
	ticket, err := online.TicketFor(h.shell.Platform.Files, link)
	if err != nil {
		// The link is all that is needed to play.
		ticket = online.Ticket{Link: link}
	}
	h.enter(ticket, exit{back: back, label: backLabel})
}

// exit is where leaving a seat leads.
type exit struct {
	back  func()
	label string
}

// enter takes a ticket's seat, once this computer is hosting if the duel is kept here.
func (h *Host) enter(ticket online.Ticket, way exit) {
	hosting := h.shell.Platform.Hosting
	if !ticket.Hosted || hosting == nil {
		h.sitDown(ticket, way)
		return
	}
	address, err := hosting.Start(context.Background())
	if err != nil {
		h.shell.Report("The duel could not be opened", err)
		return
	}
	// A computer's address changes from network to network.
	h.sitDown(ticket.Moved(func(link *online.Link) { link.Server = address }), way)
}

func (h *Host) sitDown(ticket online.Ticket, way exit) {
	h.Leave()
	h.visit = &visit{host: h, ticket: ticket, exit: way, remote: client.Join(ticket.Link)}
	h.visit.remote.Listen(h.visit)
	h.keepPlace(ticket.Link.String())
	h.shell.Show(&lobby{visit: h.visit})
}

// Leave hangs up any seat in hand.
func (h *Host) Leave() {
	if h.visit != nil {
		h.visit.remote.Close()
		h.visit = nil
		h.keepPlace("")
	}
}

func (h *Host) keepPlace(link string) {
	if keep := h.shell.Platform.KeepPlace; keep != nil {
		keep(link)
	}
}

// Tick hangs up a duel whose screen something else has taken the place of.
func (h *Host) Tick() {
	if v := h.visit; v != nil && v.screen != nil && h.shell.Screen() != shell.View(v.screen) {
		h.Leave()
	}
}

// Status says in a few words where a lobby stands, and is empty if none is showing.
func (h *Host) Status() string {
	if l, showing := h.shell.Screen().(*lobby); showing {
		return l.status()
	}
	return ""
}

// Close hangs up, and stops hosting.
func (h *Host) Close() {
	if h.visit != nil {
		h.visit.remote.Close()
	}
	if hosting := h.shell.Platform.Hosting; hosting != nil {
		_ = hosting.Stop() // every command was stored before it was answered
	}
}
