package bylink

import (
	"context"
	"time"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/ui/widget"
)

// ending is the fetching of a finished duel, whose dice are then checked.
type ending struct {
	// shown is set once the screen has told the result. Nothing is said of the end before that.
	shown bool
	// nextTry is when it may be fetched, or fetched again.
	nextTry time.Time
	checked bool
	seed    string
	// fault is what is amiss with the dice, if they have been checked.
	fault error
	// olderRules is set if the duel began under an earlier release, which may be all that is amiss.
	olderRules bool
}

// fetchEnding starts on that, if the duel is over and it is time to.
func (v *visit) fetchEnding() {
	const between = 30 * time.Second
	if v.ending.checked || v.remote.State().Result == nil || time.Now().Before(v.ending.nextTry) {
		return
	}
	v.ending.nextTry = time.Now().Add(between)
	ticket, seen := v.ticket, v.remote.Log()
	verdict := v.latest().Status.Verdict
	v.ending.olderRules = v.latest().Status.OlderRules
	v.host.shell.Background(func() func() {
		whole, seed, err := client.FetchSave(context.Background(), ticket.Link)
		if err != nil {
			return func() {}
		}
		fault := online.Verify(whole, seen, seed, ticket.SeedHash)
		return func() {
			v.ending.checked = true
			v.ending.seed = seed
			v.ending.fault = fault
			v.archive(whole, verdict)
		}
	})
}

// archive keeps a player's finished duel with their others, once.
func (v *visit) archive(whole *game.Duel, verdict string) {
	if v.ticket.Verdict != "" {
		return
	}
	if v.seat() != online.Watcher {
		if err := v.host.files.Library.SaveAs(whole, v.ticket.Title); err != nil {
			v.host.shell.Warn("The duel could not be put in the archive: " + err.Error() + ".")
			return
		}
	}
	v.ticket.Verdict = verdict
	v.keepTicket()
}

func (e *ending) summary() string {
	switch {
	case !e.checked:
		return "Checking the dice…"
	case e.fault != nil && e.olderRules:
		return "Dice not checked"
	case e.fault != nil:
		return "The dice do not check"
	}
	return "Dice checked"
}

func (v *visit) diceAction() widget.Action {
	return widget.NewAction(v.ending.summary(), "D", v.explainDice).Named("Dice")
}

func (v *visit) explainDice() {
	e := &v.ending
	text := "When you first joined, the server showed the SHA-256 hash of a secret seed:\n" + v.ticket.SeedHash + "\n\n"
	switch {
	case !e.checked:
		text += "The seed has not come from the server yet."
	case e.fault != nil:
		text += "It now says that the seed was " + e.seed + ", but " + e.fault.Error() + "."
	default:
		text += "It has now told the seed, " + e.seed + ", which has that hash. The game has played every command " +
			"again with that seed's dice, and each roll came out as you saw it."
	}
	if e.fault != nil && e.olderRules {
		text += " The server says that this duel began under an earlier release, whose rules may account for that."
	}
	v.host.shell.Message(e.summary(), text)
}
