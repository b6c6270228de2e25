package duel

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

func (sc *Screen) topBar(u *widget.UI, r rect) {
	const widestTitle, clockWidth = 190, 118
	s := sc.stateAsShown()
	u.Fill(r, 0, widget.Panel)
	r = r.Inset(widget.Gap, widget.Gap)
	right := r.CutRight(sheet.Width)
	r.CutLeft(widget.Gap)

	name := strings.ToUpper(s.Setup().Sheet.Name)
	title := r.CutLeft(min(widestTitle, u.Measure(name, widget.Label)) + widget.Margin)
	u.Explain(title, func() widget.Card { return venueCard(s) })
	u.Text(title, name, widget.Label)

	clock := r.CutLeft(clockWidth)
	u.Explain(clock, func() widget.Card { return clockCard(s) })
	seconds := s.Rules().Scales.SecondsPerTurn * float64(s.Turn)
	u.Flow(&clock, "Turn ", widget.Body.In(widget.Dim))
	u.Flow(&clock, fmt.Sprint(max(1, s.Turn)), widget.Label)
	u.Flow(&clock, fmt.Sprintf(" · %g s", seconds), widget.Body.In(widget.Dim))

	if sc.replay == nil { // which plays a whole turn at a time
		u.Unspoken(func() { phases(u, r.Inset(widget.Gap, 2), s) })
	}
	u.Trailing(&right, sc.undoAction(), sc.rulesAction(u), sc.menuAction())
	if sc.offersGMPanel() {
		u.Trailing(&right, sc.gmAction())
	}
	if s.Result == nil && s.Phase != game.SetUpPhase && sc.replay == nil {
		actionsLeft(u, right, s)
	}
}

// compactTopBar has the tabs, the turn and the menu. The rules are reached through the log.
func (sc *Screen) compactTopBar(u *widget.UI, r rect) {
	s := sc.stateAsShown()
	u.Fill(r, 0, widget.Panel)
	sheetLabel := "Sheet"
	if sc.gmPanel != nil {
		sheetLabel = "Tools"
	} else if sc.showsReview() {
		sheetLabel = "Review"
	}
	for _, a := range widget.Choices("show", &sc.tab, "Map", sheetLabel, "Log") {
		a.Look = widget.Flat
		u.Act(r.CutLeft(u.ButtonWidth(a.Button)), a)
	}
	rightToLeft := []widget.Action{sc.menuAction(), sc.undoAction()}
	if sc.offersGMPanel() {
		rightToLeft = append(rightToLeft, sc.gmAction())
	}
	for _, a := range widget.Centered(rightToLeft) {
		u.Act(r.CutRight(u.ButtonWidth(a.Button)), a)
	}
	r = r.Inset(2, widget.Gap)
	u.Explain(r, func() widget.Card { return clockCard(s) })
	turn := r
	if phase := s.Phase.String(); u.Measure(phase, widget.Small) <= r.W {
		turn = r.CutTop(r.H / 2)
		u.Text(r, phase, widget.Small.Centered())
	}
	u.Text(turn, fmt.Sprint("Turn ", max(1, s.Turn)), widget.Small.Strong().Centered().In(widget.Bright))
}

func (sc *Screen) offersGMPanel() bool { return sc.client.Actor().Gamemaster && sc.replay == nil }

func (sc *Screen) undoAction() widget.Action {
	undo := widget.NewAction("Undo", "Ctrl+Z", func() { sc.later(sc.client.Undo) })
	undo.Look = widget.Flat
	undo.Repeats = true
	if sc.replay != nil {
		return undo.Unless(rules.Refusal("this is a replay"))
	}
	return undo.Unless(sc.client.CanUndo())
}

func (sc *Screen) rulesAction(u *widget.UI) widget.Action {
	lookUp := widget.NewAction("Rules", widget.Help, func() { sc.host.LookUp(u.Topics()...) })
	lookUp.Look = widget.Flat
	return lookUp.WithTip("The rules reference. Point at a label first, or right-click it, to go to its entry.")
}

func (sc *Screen) menuAction() widget.Action {
	menu := widget.NewAction("Menu", widget.Escape, sc.host.Menu)
	menu.Look = widget.Flat
	return menu
}

func venueCard(s *game.State) widget.Card {
	text := s.Setup().Venue() + "."
	if cold := s.Setup().Temperature(); cold != 0 {
		text += fmt.Sprintf(" At %d °C, each 'Mech sheds %d more heat a turn.", cold, s.Variant().Chill)
	}
	switch wind := s.Board.Sheet.Wind; wind {
	case maps.Unknown:
	case maps.Calm:
		text += " There is no wind, so fire does not spread."
	default:
		text += " The wind carries fire and smoke " + wind.String() + "."
	}
	return widget.Card{Text: text}
}

func clockCard(s *game.State) widget.Card {
	if s.Rules().Battle {
		const wording = "A turn is %g seconds, and turn %d is the last. %s"
		text := fmt.Sprintf(wording, s.Rules().Scales.SecondsPerTurn, s.Setup().TimeLimit, s.Setup().DescribeMission())
		return widget.Card{Text: text}
	}
	const wording = "A turn is %g seconds. After turn %d the judges decide, by the share of armor and structure lost."
	return widget.Card{Text: fmt.Sprintf(wording, s.Rules().Scales.SecondsPerTurn, s.Setup().TimeLimit)}
}

// phases lists the turn's phases, with those that are past in white and the present one lit.
func phases(u *widget.UI, r rect, s *game.State) {
	shown := s.PhasesThisTurn()
	style := widget.Caption.Centered()
	weights := make([]float64, len(shown))
	for i, phase := range shown {
		weights[i] = u.Measure(strings.ToUpper(phase.String()), style) + widget.Margin
	}
	for i, cell := range r.Columns(0, weights...) {
		color := widget.Faint
		if shown[i] == s.Phase && s.Result == nil {
			u.Fill(cell, 4, widget.Accent)
			color = widget.OnAccent
		} else if shown[i] < s.Phase {
			color = widget.Bright
		}
		u.Text(cell, strings.ToUpper(shown[i].String()), style.In(color))
	}
}

// actionsLeft names the acting unit, with a pip for each action of its turn.
func actionsLeft(u *widget.UI, r rect, s *game.State) {
	const pip = 14
	actor := s.Actor()
	if !s.Rules().CountsActions() {
		render.FlowName(u.Canvas, &r, actor.Team, s.Name(s.Pending.Unit), widget.Label.In(render.TeamText(actor.Team)))
		return
	}
	words := " · actions "
	if s.Setup().Gamemaster {
		words = " " // the GM's button has taken the room
	}
	u.Explain(r, func() widget.Card {
		const wording = "A turn holds %d Simple Actions, such as a move and an attack. " +
			"A Complex Action, such as a sprint, takes %d of them."
		return widget.Card{Text: fmt.Sprintf(wording, s.Rules().Actions, game.ComplexAction)}
	})
	tail := u.Measure(words, widget.Body) + float64(s.Rules().Actions)*pip
	r.W -= tail
	render.FlowName(u.Canvas, &r, actor.Team, s.Name(s.Pending.Unit), widget.Label.In(render.TeamText(actor.Team)))
	r.W += tail
	u.Flow(&r, words, widget.Body.In(widget.Dim))
	for i := range s.Rules().Actions {
		at := r.CutLeft(pip).Center()
		u.Ring(at, 5.5, 1.5, widget.Faint)
		if i < actor.Orders.Actions {
			u.Disc(at, 5.5, widget.Accent)
		}
	}
}
