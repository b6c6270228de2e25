package bylink

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/narrate"
	"mechduel/game/online"
	"mechduel/ui/widget"
)

// clocks are those on offer.
var clocks = []struct {
	label         string
	seconds, days int
}{
	{label: "None"},
	{label: "30 s", seconds: 30},
	{label: "1 min", seconds: 60},
	{label: "3 min", seconds: 180},
	{label: "1 day", days: 1},
	{label: "3 days", days: 3},
}

// invitation is the dialog that puts a duel on a server.
type invitation struct {
	host   *Host
	setup  game.Setup
	server *ServerChoice
	// places names every link that there will be, and own is which of them is the player's.
	places []string
	own    int
	clock  int

	ownMechs, suggestions bool
	sending               bool
	failure               error
}

// Invite asks how a duel is to be played by link, makes it, and takes a seat at it.
func (h *Host) Invite(setup game.Setup) {
	setup.Entrants = slices.Clone(setup.Entrants)
	in := &invitation{host: h, setup: setup, server: h.ChooseServer(), ownMechs: true, suggestions: true}
	for _, seat := range online.SeatsOf(&setup) {
		in.places = append(in.places, seat.Name)
	}
	if len(in.places) == 0 {
		h.shell.Say("A duel by link needs a seat for a person. The computer has them all.")
		return
	}
	if setup.Gamemaster {
		in.places = append(in.places, forGamemaster)
	}
	in.places = append(in.places, forWatchers)
	h.shell.Dialog(in.describe)
}

func (in *invitation) describe(u *widget.UI) widget.Dialog {
	var busy error
	if in.sending {
		busy = errors.New("the server is being asked")
	}
	send := widget.NewAction("MAKE THE LINKS", widget.Enter, in.send).AsPrimary().Unless(cmp.Or(busy, in.server.Check()))
	return widget.Dialog{
		Title:   "Play it by link",
		Width:   620,
		Body:    func(r *rect) { in.draw(u, r) },
		Buttons: []widget.Action{in.host.shell.Dismiss("Back").Unless(busy), send},
	}
}

func (in *invitation) draw(u *widget.UI, r *rect) {
	if in.failure != nil {
		u.Paragraph(r, widget.Sentence(in.failure.Error()), widget.Body.In(widget.Bad))
		r.CutTop(widget.Margin)
	}
	in.server.Draw(u, r)
	caption := func(words string) {
		r.CutTop(widget.Margin)
		u.Text(r.CutTop(widget.Caption.Leading()), words, widget.Caption)
	}
	caption("YOU ARE")
	places := widget.Choices("you are", &in.own, in.places...)
	for i := range places {
		places[i].Name = fmt.Sprint("you are ", i+1)
	}
	places[len(places)-1].Label = "Only watching"
	u.Toolbars(r, widget.Row, places...)

	caption("TIME FOR EACH DECISION")
	var labels []string
	for _, clock := range clocks {
		labels = append(labels, clock.label)
	}
	u.Toolbars(r, widget.Row, widget.Choices("clock", &in.clock, labels...)...)
	u.Paragraph(r, describeClock(in.terms()), widget.Small)
	r.CutTop(widget.Margin)
	u.Option(r, "Players bring their own 'Mechs", "Any design within the match's limits.", &in.ownMechs)
	u.Option(r, "Suggest is allowed", "It shows what a champion would do.", &in.suggestions)
}

func (in *invitation) terms() online.Terms {
	return online.Terms{
		ClockSeconds:  clocks[in.clock].seconds,
		Days:          clocks[in.clock].days,
		NoSuggestions: !in.suggestions,
		FixedMechs:    !in.ownMechs,
	}
}

func describeClock(terms online.Terms) string {
	switch {
	case terms.Days > 0:
		return narrate.Count(terms.Days, "day", "days") + " for each decision. Whoever takes longer forfeits."
	case terms.ClockSeconds > 0:
		const wording = "%d seconds for each decision, or the 'Mech does nothing. %d times in a row forfeits."
		return fmt.Sprintf(wording, terms.ClockSeconds, terms.MostLapses())
	}
	return "No clock. Leave and come back whenever you like."
}

func (in *invitation) send() {
	in.sending = true
	in.failure = nil
	asked := *in
	choice := *in.server
	in.host.shell.Background(func() func() {
		ticket, err := asked.make(context.Background(), choice)
		return func() {
			in.sending = false
			in.failure = err
			if err == nil {
				in.host.sitAsMaker(ticket)
			}
		}
	})
}

func (in *invitation) make(ctx context.Context, choice ServerChoice) (ticket online.Ticket, err error) {
	server, err := choice.Resolve(ctx)
	if err != nil {
		return ticket, err
	}
	made, err := client.Invite(ctx, server, in.setup, in.terms())
	if err != nil {
		return ticket, err
	}
	secrets := made.Seats
	if in.setup.Gamemaster {
		secrets = append(secrets, made.Gamemaster)
	}
	secrets = append(secrets, made.Watch)
	if len(secrets) != len(in.places) {
		return ticket, errors.New("the server has made the wrong number of seats")
	}
	ticket.Hosted = choice.Hosted()
	for i, secret := range secrets {
		link := online.Link{Server: server, ID: made.ID, Secret: secret}
		if i == in.own {
			ticket.Link = link
		}
		// The watchers' link is for handing on, even by one who only watches.
		if i != in.own || secret == made.Watch {
			ticket.Invites = append(ticket.Invites, online.Invite{For: in.places[i], Link: link})
		}
	}
	// With a clock, nobody is taken to be ready who has not said so.
	if in.own < len(made.Seats) && len(made.Seats) > 1 && in.terms().ClockSeconds == 0 {
		_ = client.Ready(ctx, ticket.Link) // the lobby shows whether it is
	}
	return ticket, nil
}

// sitAsMaker stores a new duel's ticket at once, since its links are told only the once, and shows them.
func (h *Host) sitAsMaker(ticket online.Ticket) {
	h.sitDown(ticket, exit{back: h.ShowHome, label: homeLabel})
	h.visit.keepTicket()
	h.visit.showLinks()
}
