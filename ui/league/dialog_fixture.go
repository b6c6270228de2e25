package league

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/league/bulletin"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// fixtureDialog shows one fixture, and what can be done with it.
type fixtureDialog struct {
	*screen
	id league.FixtureID
	// onDevice remembers which duels' files there are, since looking is slow in a browser.
	onDevice map[string]bool
}

func (d fixtureDialog) hasFile(file string) bool {
	if _, known := d.onDevice[file]; !known {
		d.onDevice[file] = d.files.Library.HasFixture(file)
	}
	return d.onDevice[file]
}

func (s *screen) showFixture(id league.FixtureID) {
	s.shell.Dialog(fixtureDialog{screen: s, id: id, onDevice: map[string]bool{}}.describe)
}

// goneDialog stands in for one whose subject a change from elsewhere has taken away.
func (s *screen) goneDialog() widget.Dialog {
	return widget.Dialog{
		Title:   "The league has changed",
		Width:   420,
		Body:    func(r *rect) { s.shell.UI.Paragraph(r, "Look at it again before going on.", widget.Body) },
		Buttons: []widget.Action{s.shell.Dismiss("Close")},
	}
}

func (d fixtureDialog) describe(u *widget.UI) widget.Dialog {
	v := view{screen: d.screen, snapshot: d.now, u: u}
	f, found := v.Fixture(d.id)
	if !found {
		return d.goneDialog()
	}
	return widget.Dialog{
		Title:   v.RoundName(f.Round),
		Width:   820,
		Body:    func(r *rect) { v.drawFixture(r, d.id) },
		Buttons: append([]widget.Action{d.shell.Dismiss("Close")}, d.actions(f)...),
		Note:    d.note(f),
	}
}

func (d fixtureDialog) note(f league.Fixture) string {
	trouble := d.duelTroubles[f.Duel.ID]
	switch {
	case !f.UnderWay() || !f.Duel.Online():
		return ""
	case trouble != nil:
		return widget.Sentence(trouble.Error())
	case d.onServer() && d.organises():
		return "Each member joins it by their own link."
	}
	return "The result comes in by itself."
}

func (d fixtureDialog) actions(f league.Fixture) []widget.Action {
	switch {
	case !f.Paired():
		return nil
	case !d.organises():
		return d.membersActions(f)
	case f.Result != nil:
		return append(d.correctingActions(f), d.replayActions(f)...)
	}
	typeIn := widget.NewAction("Type the result", "T", func() { d.showResultEntry(d.id) })
	typeIn = typeIn.WithTip("For a duel fought at a table, or a walkover.")
	if !f.UnderWay() {
		return append([]widget.Action{typeIn}, d.startingActions(f)...)
	}
	abandon := widget.NewAction("Abandon", "", func() { d.confirmClear(f) })
	if f.Duel.Online() {
		links := widget.NewAction("Links", "L", func() { d.showDuelLinks(f) })
		join := widget.NewAction("Join", widget.Enter, func() { d.showSeats(f) }).AsPrimary()
		return []widget.Action{abandon, typeIn, links, join}
	}
	resume := widget.NewAction("Resume", widget.Enter, func() { d.resume(d.id) }).AsPrimary()
	return []widget.Action{abandon, typeIn, resume.Unless(d.onThisDevice(f.Duel))}
}

func (d fixtureDialog) onThisDevice(duel league.Duel) error {
	if !duel.Online() && !d.hasFile(duel.File) {
		return rules.Refusal("that duel is kept on the device where it was begun")
	}
	return nil
}

func (d fixtureDialog) startingActions(f league.Fixture) []widget.Action {
	here := widget.NewAction("Play here", widget.Enter, func() { d.playHere(d.id) }).AsPrimary()
	if !d.now.betweenComputers(f) {
		return []widget.Action{widget.NewAction("Play by link", "L", func() { d.playByLink(d.id) }), here}
	}
	unseen := widget.NewAction("Result only", "C", func() { d.playOut([]league.FixtureID{d.id}) })
	here.Label = "Watch it"
	return []widget.Action{unseen.WithTip("The computer fights it unseen, and keeps the replay."), here}
}

// membersActions are for one who has a member's link to a league on a server.
func (d fixtureDialog) membersActions(f league.Fixture) []widget.Action {
	side, plays := f.SideOf(d.stored.You)
	var action widget.Action
	switch {
	case f.Result != nil:
		return d.replayActions(f)
	case plays && f.Duel.Online():
		action = widget.NewAction("Take your seat", widget.Enter, func() { d.join(d.seatLink(f, side)) })
	case plays:
		action = widget.NewAction("Play it", widget.Enter, func() { d.playByLink(d.id) }).Unless(d.now.CanPlay(d.id))
		action = action.WithTip("Opens the duel, with both 'Mechs as they now are. It begins when both of you are ready.")
	case f.Duel.Online():
		action = widget.NewAction("Watch", widget.Enter, func() { d.join(d.watchLink(f.Duel)) })
	default:
		return nil
	}
	return []widget.Action{action.AsPrimary()}
}

func (d fixtureDialog) correctingActions(f league.Fixture) []widget.Action {
	wipe := widget.NewAction("Clear", "", func() { d.confirmClear(f) })
	wipe = wipe.WithTip("Take the result away, to fight it afresh.")
	return []widget.Action{
		wipe.Unless(d.now.Check(league.Clear{Fixture: d.id})),
		widget.NewAction("Correct", "T", func() { d.showResultEntry(d.id) }),
	}
}

func (d fixtureDialog) replayActions(f league.Fixture) []widget.Action {
	if f.Duel == (league.Duel{}) {
		return nil
	}
	replay := widget.NewAction("Replay", "R", func() { d.replay(f.Duel) })
	return []widget.Action{replay.AsPrimary().Unless(d.onThisDevice(f.Duel))}
}

// confirmClear asks first if a duel would be lost, since no undo brings one back.
func (d fixtureDialog) confirmClear(f league.Fixture) {
	wipe := league.Clear{Fixture: d.id}
	if f.Duel == (league.Duel{}) {
		d.change(wipe, stay)
		return
	}
	confirm := widget.NewAction("Give the duel up", widget.Enter, func() { d.change(wipe, d.shell.CloseDialog) })
	const wording = "The league will lose this duel and its replay, and the fixture can be fought afresh."
	d.shell.Message("Give the duel up?", wording, d.shell.Dismiss("Keep it"), confirm.AsPrimary())
}

func (v view) drawFixture(r *rect, id league.FixtureID) {
	billing := v.Billing(id)
	top := *r
	tallest := 0.0
	for side, room := range r.Split(2*widget.Margin, len(league.Sides)) {
		v.drawContender(&room, id, billing.Corners[side], game.Team(side))
		tallest = max(tallest, room.Y-r.Y)
	}
	v.u.Text(top.CutTop(v.contenderHeight()), "v", widget.Heading.In(widget.Faint).Centered())
	r.CutTop(tallest + widget.Margin)
	status := statusStyle(v.Fixtures[id])
	v.u.Paragraph(r, billing.Status, widget.Label.In(status.Color).Centered())
}

func (v view) contenderHeight() float64 {
	const wide, upright, onItsSide = 220, 130, 84
	switch {
	case sideways(v.u):
		return onItsSide
	case v.u.Compact():
		return upright
	}
	return wide
}

func (v view) drawContender(r *rect, id league.FixtureID, corner league.Corner, side game.Team) {
	drawCornerPortrait(v.u, r.CutTop(v.contenderHeight()), corner, side)
	nameStyle := fitted(v.u, corner.Name, r.W, cornerStyle(corner, widget.Heading))
	v.u.Paragraph(r, corner.Name, nameStyle.Centered())
	if corner.Member.ID == league.Nobody {
		return
	}
	v.u.Paragraph(r, corner.Mech, widget.Body.Centered())
	effects, fought := v.table.Effects[id]
	if fought {
		v.drawEffect(r, effects[side], v.Fixtures[id].Result.Showings[side])
		return
	}
	standing := v.standingOf(corner.Member.ID)
	figures := fmt.Sprintf("Rating %d · Reputation %d\n", standing.Rating, standing.Reputation)
	v.u.Paragraph(r, figures+describeWarrior(corner.Member, "\n"), widget.Small.Centered())
}

// drawEffect says what the fixture did for one side. Pointing at it shows the Reputation roll's sum.
func (v view) drawEffect(r *rect, effect league.Effect, showing league.Showing) {
	top := *r
	r.CutTop(widget.Gap)
	summary := "Rating " + bulletin.Signed(effect.RatingChange)
	style := widget.Label
	if effect.Gained {
		summary += " · Reputation +1"
	}
	if effect.RatingChange > 0 {
		style = style.In(widget.Good)
	}
	v.u.Paragraph(r, summary, style.Centered())
	const leastRoll = 2
	roll := fmt.Sprintf("The Reputation roll needed %d, and was %d", effect.Target.Need(), effect.Roll)
	if showing.GaveUp {
		roll = "Giving up barely scratched gains no Reputation"
	} else if effect.Target.Need() <= leastRoll {
		roll = "The Reputation roll could not fail"
	}
	v.u.Paragraph(r, roll, widget.Small.Centered())
	top.H = r.Y - top.Y
	v.u.Explain(top, func() widget.Card { return targetCard(effect) })
}

func targetCard(effect league.Effect) widget.Card {
	card := widget.Card{Title: "The roll to improve Reputation"}
	card.Add("Reputation before", fmt.Sprint(effect.Target.Base), widget.Bright)
	for _, modifier := range effect.Target.Modifiers {
		card.Add(modifier.Name, bulletin.Signed(modifier.Value), widget.Bright)
	}
	card.Sum("Needed on 2D6", fmt.Sprint(effect.Target.Need()), widget.Accent)
	return card
}
