package bylink

import (
	"context"
	"errors"
	"slices"
	"strings"

	"mechduel/game/online"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// ServerChoice is where something is to be kept: on this computer, or on a server at some address.
type ServerChoice struct {
	// hosting is nil where this computer cannot host.
	hosting shell.Hosting
	place   place
	address string
}

type place uint8

const (
	thisComputer place = iota
	otherServer
)

// ChooseServer begins at the server last used or, failing that, the page's own, or this computer.
func (h *Host) ChooseServer() *ServerChoice {
	platform := h.shell.Platform
	c := &ServerChoice{hosting: platform.Hosting, place: otherServer}
	tickets, _ := online.Tickets(platform.Files) // the list of duels reports any that cannot be read
	if i := slices.IndexFunc(tickets, func(t online.Ticket) bool { return !t.Hosted }); i >= 0 {
		c.address = tickets[i].Link.Server
	} else if platform.Address != "" {
		c.address, _ = online.Address(platform.Address)
	}
	if c.hosting != nil && (len(tickets) == 0 || tickets[0].Hosted) {
		c.place = thisComputer
	}
	return c
}

// Hosted reports whether this computer has been chosen.
func (c *ServerChoice) Hosted() bool { return c.place == thisComputer }

// Draw cuts its controls off the top of r.
func (c *ServerChoice) Draw(u *widget.UI, r *rect) {
	const longestAddress = 200
	u.Text(r.CutTop(widget.Caption.Leading()), "WHERE IT IS KEPT", widget.Caption)
	if c.hosting != nil {
		widget.Choice(u, "place", r.CutTop(u.Row()), &c.place, "Host on this computer", "On a server")
		r.CutTop(widget.Gap)
	}
	if c.Hosted() {
		u.Paragraph(r, "For friends on the same network as you, while this game is running.", widget.Small)
		return
	}
	u.TextField("server", r.CutTop(u.Row()), &c.address, "The server's address", longestAddress)
	u.Paragraph(r, "Anybody can run one, with mechduel-server. The game's makers run none.", widget.Small)
}

// Check says what is wrong with the choice, if anything is.
func (c *ServerChoice) Check() error {
	if c.Hosted() {
		return nil
	}
	if strings.TrimSpace(c.address) == "" {
		return errors.New("give the server's address")
	}
	_, err := online.Address(c.address)
	return err
}

// Resolve is the server's address. It starts hosting if that was chosen, so call it in the background, on a copy.
func (c ServerChoice) Resolve(ctx context.Context) (string, error) {
	if c.Hosted() {
		return c.hosting.Start(ctx)
	}
	return online.Address(c.address)
}
