package careers

import (
	"fmt"
	"math"
	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/store"
	"mechduel/rules"
	"mechduel/ui/help"
	"mechduel/ui/life"
	"mechduel/ui/odds"
	"mechduel/ui/widget"
	"mechduel/ui/workshop"
)

// openCareer is a career in play: its screen, its file, and the stakes of its bouts.
type openCareer struct {
	*life.Screen
	host     *Host
	career   *career.Career
	keeper   *store.Keeper
	recorder career.Recorder
	// odds has an estimate for each of the month's offers.
	odds []*odds.Estimate
}

// show puts a career on the screen, or its bout if one is under way.
func (h *Host) show(c *career.Career, file string) {
	h.Flush()
	h.open = &openCareer{host: h, career: c, keeper: store.Keep(h.shell.Platform.Files, file, true)}
	h.open.Screen = life.New(c, h.open)
	h.open.Links = life.Links{Refit: h.open.refit, Replay: h.open.replay, Hall: h.showHall}
	h.shell.Show(h.open)
	if c.Bout != nil {
		h.open.Fight()
	}
}

// Say shows a passing message.
func (o *openCareer) Say(message string) { o.host.shell.Say(message) }

// LookUp opens the rules reference.
func (o *openCareer) LookUp(phrases ...string) { help.LookUp(o.host.shell, phrases...) }

// Changed saves the career.
func (o *openCareer) Changed() { o.keeper.PutPiece(o.recorder.Changed(o.career)) }

// Leave goes to the title screen.
func (o *openCareer) Leave() { o.host.Links.Title() }

// Export hands the player the career's file.
func (o *openCareer) Export() {
	encode := o.career.Snapshot()
	data, err := encode()
	o.host.shell.Export(o.career.Warrior.Name, career.Extension, data, err)
}

// Fight puts the career's bout on the screen.
func (o *openCareer) Fight() { o.host.fights.Resume(o.career.Bout, o) }

// Delegate has the computer fight the rest of the bout, off the window's goroutine.
func (o *openCareer) Delegate() {
	sh := o.host.shell
	bout := *o.career.Bout
	sh.Show(o)
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) { u.Paragraph(r, "The computer is fighting it for you…", widget.Body) }
		return widget.Dialog{Title: "The bout is on", Width: 380, Body: body}
	})
	sh.Background(func() func() {
		fought, err := career.PlayOut(bout, game.Veteran)
		return func() {
			o.career.Bout = fought
			o.Changed()
			o.Fight()
			sh.Report("The bout could not be finished", err)
		}
	})
}

// settle ends the bout, and shows what it came to.
func (o *openCareer) settle() {
	sh := o.host.shell
	archiveErr := o.host.files.Library.KeepBout(o.career)
	settleErr := o.career.Settle()
	o.Changed()
	sh.Show(o)
	sh.Report("The bout could not be put in the archive", archiveErr)
	sh.Report("The bout could not be settled", settleErr)
}

// Keep saves the career, when only its bout has changed.
func (o *openCareer) Keep(*game.Duel) { o.keeper.PutPiece(o.recorder.BoutChanged(o.career)) }

// Exits are the ways out of a bout.
func (o *openCareer) Exits() []widget.Action {
	fights := o.host.fights
	leave := fights.TitleAction().WithTip("The career is saved, with this bout. Career brings it back.")
	if o.career.Bout.State().Result != nil {
		return append(o.Sequels(o.career.Bout), leave)
	}
	return []widget.Action{fights.SaveAction(), widget.NewAction("Leave it to the computer", "C", o.Delegate), leave}
}

// Sequels are the ways on from a bout that is over.
func (o *openCareer) Sequels(*game.Duel) []widget.Action {
	settle := widget.NewAction("Purse and Reputation", widget.Enter, o.settle).AsPrimary()
	return []widget.Action{o.host.fights.SaveAction(), settle}
}

// replay plays one of the journal's bouts.
func (o *openCareer) replay(e career.Entry) {
	d, err := o.host.files.Library.Bout(o.career, e)
	if err != nil {
		o.Say(widget.Sentence(err.Error()))
		return
	}
	o.host.fights.Resume(d, pastBout{o})
	o.host.fights.Screen().Replay()
}

// pastBout is the stakes of a bout that has been settled, and is only being looked at.
type pastBout struct{ open *openCareer }

func (pastBout) Keep(*game.Duel) {}

func (p pastBout) Exits() []widget.Action { return p.Sequels(nil) }

func (p pastBout) Sequels(*game.Duel) []widget.Action {
	h := p.open.host
	back := widget.NewAction("Back to the career", widget.Enter, func() { h.shell.Show(p.open) })
	return []widget.Action{h.fights.SaveAction(), back.AsPrimary()}
}

// refit opens the workshop on a 'Mech in the hangar.
func (o *openCareer) refit(index int) {
	h, c := o.host, o.career
	back := func() { h.shell.Show(o) }
	order := func(d *rules.Design) {
		err := c.Refit(index, d)
		o.Changed()
		back()
		h.shell.Report("The refit could not be ordered", err)
	}
	quote := func(d *rules.Design) workshop.Quote {
		q, err := c.QuoteRefit(index, d)
		if err != nil {
			return workshop.Quote{Refusal: err}
		}
		return workshop.Quote{Summary: life.QuoteSummary(q) + ".", Bill: life.QuoteCard(q), Refusal: c.CanRefit(index, d)}
	}
	links := workshop.Links{Use: order, UseLabel: "ORDER THE REFIT", Back: back}
	workshop.Refit(h.shell, h.files, links, c.Hangar[index].Mech.Design, quote)
}

// Odds is the player's chance in one of the month's offers, as far as it has been worked out.
func (o *openCareer) Odds(index int) string {
	const duels, working = 24, "…"
	if !o.host.shell.Platform.Odds {
		return ""
	}
	for len(o.odds) <= index {
		o.odds = append(o.odds, &odds.Estimate{Duels: duels})
	}
	// One at a time, so that they take one core between them.
	if index > 0 && !o.odds[index-1].Done() {
		o.odds[index].Stop()
		return working
	}
	c := o.career
	offer := &c.Now.Offers[index]
	match := fmt.Sprint(offer.Opponent, offer.Map, c.Pilot(), c.Month, c.Machine(c.Now.Ride).Mech)
	tally := o.odds[index].Follow(match, func() game.Setup { return c.Setup(offer) })
	if tally == nil {
		return working
	}
	// A few trial duels cannot give more than tens.
	tenths := int(math.Round(10 * tally.Share(tally.Wins[0])))
	return fmt.Sprintf("about %d in 10", max(1, min(9, tenths)))
}

// Tick follows the odds.
func (o *openCareer) Tick(bool) (changed bool) {
	for _, estimate := range o.odds {
		changed = estimate.Changed() || changed
	}
	return changed
}

// Release stops working out the odds.
func (o *openCareer) Release() {
	for _, estimate := range o.odds {
		estimate.Stop()
	}
}
