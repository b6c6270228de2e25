package bylink

import (
	"context"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/rules"
	"mechduel/ui/duel"
	"mechduel/ui/widget"
)

// visit is one seat in hand, from its lobby to its result. It is the stakes of its duel.
type visit struct {
	host   *Host
	remote *client.Remote
	ticket online.Ticket
	exit   exit
	// screen is nil until the duel has begun.
	screen *duel.Screen
	chat   chat
	ending ending
	// toldFinal is set once the player has been told that the seat cannot be reached again.
	toldFinal bool
}

func (v *visit) latest() *client.Snapshot { return v.remote.Latest() }

func (v *visit) room() *online.Room { return &v.latest().Status.Room }

func (v *visit) seat() online.SeatID { return v.latest().Status.Seat }

// refresh takes in what has come from the server, and reports whether anything has.
func (v *visit) refresh() bool {
	if !v.remote.Refresh() {
		return false
	}
	now := v.latest()
	if now.Heard && (v.ticket.SeedHash == "" || v.ticket.Title != now.Status.Title) {
		v.ticket.Title = now.Status.Title
		if v.ticket.SeedHash == "" {
			v.ticket.SeedHash = now.Status.SeedHash
		}
		v.keepTicket()
	}
	v.noticeChat()
	if now.Final && !v.toldFinal {
		v.toldFinal = true
		v.tellOfFinalTrouble(now.Trouble)
	}
	return true
}

func (v *visit) keepTicket() {
	if v.ticket.Keep(v.host.shell.Platform.Files) != nil {
		v.host.shell.Warn("This seat could not be stored. Keep its link, to come back to it.")
	}
}

func (v *visit) tellOfFinalTrouble(why error) {
	sh := v.host.shell
	buttons := []widget.Action{v.leaveAction(widget.Escape)}
	text := widget.Sentence(why.Error())
	switch online.StatusOf(why) {
	case online.StatusOtherProtocol:
		if reload := sh.Platform.Reload; reload != nil {
			text += " Reload the page to get the server's. Your seat is kept."
			buttons = append(buttons, widget.NewAction("Reload", widget.Enter, reload).AsPrimary())
		} else {
			text += " Get the server's release, or open the link in a browser. Your seat is kept."
		}
	case online.StatusUnknownSecret:
		text += " Check that the whole link was copied."
	}
	sh.Message("This duel cannot be reached", text, buttons...)
}

// beginDuel puts the duel on the screen. One that is over already is shown as a replay.
func (v *visit) beginDuel() {
	v.screen = v.host.fights.Attend(v.remote, v)
	v.screen.Strip = &strip{visit: v}
	v.screen.NoSuggestions = v.room().Terms.NoSuggestions
	if v.remote.State().Result != nil && len(v.remote.History().Turns()) > 0 {
		v.ending.shown = true
		v.screen.Replay()
	}
}

// Until there is a duel screen to listen to the client, the visit does.

func (v *visit) Played(*game.State, int) {}
func (v *visit) Undone()                 {}
func (v *visit) Refused(why error)       { v.host.shell.Warn(widget.Sentence(why.Error())) }

// Keep has nothing to do, since the server keeps the duel.
func (v *visit) Keep(*game.Duel) {}

func (v *visit) Exits() []widget.Action {
	return []widget.Action{v.linksAction(), v.leaveAction("T").WithTip("Your seat is kept. Any clock goes on running.")}
}

func (v *visit) Sequels(*game.Duel) []widget.Action {
	v.ending.shown = true
	return []widget.Action{v.diceAction(), v.chatAction(), v.leaveAction("T"), v.rematchAction().AsPrimary()}
}

func (v *visit) leaveAction(key widget.Key) widget.Action {
	return widget.NewAction(v.exit.label, key, func() {
		v.host.Leave()
		v.exit.back()
	}).Named("Leave the seat")
}

func (v *visit) rematchAction() widget.Action {
	offered := v.room().Rematch
	rematch := widget.NewAction("Rematch", "A", v.rematch).Named("Rematch")
	switch {
	case offered != nil && v.seat() == online.Watcher:
		rematch.Label = "Watch the rematch"
	case offered != nil:
		rematch.Label = "Join the rematch"
	case v.seat() == online.Watcher:
		rematch.Refusal = rules.Refusal("only a player can offer a rematch")
	}
	return rematch
}

func (v *visit) rematch() {
	h := v.host
	goOn := func(id string) {
		next := online.Ticket{Link: v.ticket.Link, Hosted: v.ticket.Hosted, Invites: v.ticket.Invites}
		next = next.Moved(func(link *online.Link) { link.ID = id })
		if kept, err := online.TicketFor(h.shell.Platform.Files, next.Link); err == nil && kept.SeedHash != "" {
			next = kept
		}
		h.enter(next, v.exit)
	}
	if offered := v.room().Rematch; offered != nil {
		goOn(offered.ID)
		return
	}
	link := v.ticket.Link
	h.shell.Background(func() func() {
		next, err := client.Rematch(context.Background(), link)
		return func() {
			h.shell.Report("There is no rematch", err)
			if err == nil && h.visit == v {
				goOn(next.ID)
			}
		}
	})
}
