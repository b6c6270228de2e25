package duel

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// secondsPerTurn is the game time that a duel turn stands for.
const secondsPerTurn = 2.5

func (sc *Screen) topBar(u *widget.UI, r rect) {
	s := sc.state()
	u.Fill(r, 0, widget.Panel)
	r = r.Inset(widget.Gap, widget.Gap)
	right := r.CutRight(sheet.Width)
	r.CutLeft(widget.Gap)
	title := r.CutLeft(min(190, u.Measure(strings.ToUpper(s.Setup().Sheet.Name), widget.Label)) + widget.Margin)
	u.Explain(title, func() widget.Card {
		text := s.Setup().Venue() + "."
		if cold := s.Setup().Temperature(); cold != 0 {
			text += fmt.Sprintf(" At %d °C, each 'Mech sheds %d more heat a turn.", cold, s.Variant().Chill)
		}
		if wind := s.Board.Sheet.Wind; wind == maps.Calm {
			text += " There is no wind, so fire does not spread."
		} else if wind != maps.Unknown {
			text += " The wind carries fire and smoke " + wind.String() + "."
		}
		return widget.Card{Text: text}
	})
	u.Text(title, strings.ToUpper(s.Setup().Sheet.Name), widget.Label)
	clock := r.CutLeft(118)
	u.Explain(clock, func() widget.Card {
		return widget.Card{Text: fmt.Sprintf("A turn is 2.5 seconds. After turn %d the judges decide, by the share of armor and structure lost.", s.Setup().TimeLimit)}
	})
	u.Flow(&clock, "Turn ", widget.Body.In(widget.Dim))
	u.Flow(&clock, fmt.Sprint(max(1, s.Turn)), widget.Label)
	u.Flow(&clock, fmt.Sprintf(" · %g s", secondsPerTurn*float64(s.Turn)), widget.Body.In(widget.Dim))
	phases(u, r.Inset(widget.Gap, 2), s)

	u.Trailing(&right,
		widget.Action{Button: widget.Button{Label: "Undo", Key: "Ctrl+Z", Look: widget.Flat, Repeats: true, Refusal: sc.canUndo()}, Do: func() { sc.later(sc.undo) }},
		widget.Action{Button: widget.Button{Label: "Rules", Key: widget.Help, Look: widget.Flat, Tip: "The rules reference. Point at a label first, or right-click it, to go to its entry."},
			Do: func() { sc.host.LookUp(u.Topics()...) }},
		widget.Action{Button: widget.Button{Label: "Menu", Key: widget.Escape, Look: widget.Flat}, Do: sc.host.Menu},
	)
	if s.Setup().Gamemaster && sc.replay == nil {
		u.Trailing(&right, sc.presideAction())
	}
	if s.Result == nil && s.Phase != game.SetUpPhase && sc.replay == nil {
		actionsLeft(u, right, s)
	}
}

func phases(u *widget.UI, r rect, s *game.State) {
	shown := []game.Phase{game.InitiativePhase, game.MovementPhase, game.WeaponPhase, game.PhysicalPhase, game.HeatPhase, game.EndPhase}
	if s.Reacting {
		shown = append(shown[:2:2], append([]game.Phase{game.ReactionPhase}, shown[2:]...)...)
	}
	style, weights := widget.Caption.Centered(), make([]float64, len(shown))
	for i, phase := range shown {
		weights[i] = u.Measure(strings.ToUpper(phase.String()), style) + widget.Margin
	}
	for i, cell := range r.Columns(0, weights...) {
		look := style.In(widget.Faint)
		if shown[i] == s.Phase && s.Result == nil {
			u.Fill(cell, 4, widget.Accent)
			look.Color = widget.OnAccent
		} else if shown[i] < s.Phase {
			look.Color = widget.Bright
		}
		u.Text(cell, strings.ToUpper(shown[i].String()), look)
	}
}

func actionsLeft(u *widget.UI, r rect, s *game.State) {
	const pip = 14
	actor, words := s.Actor(), " · actions "
	if s.Setup().Gamemaster {
		words = " "
	}
	u.Explain(r, func() widget.Card {
		return widget.Card{Text: "A turn holds two Simple Actions, such as a move and an attack, or one Complex Action, such as a sprint."}
	})
	tail := u.Measure(words, widget.Body) + game.ActionsPerTurn*pip
	r.W -= tail
	render.FlowName(u.Canvas, &r, actor.Team, s.Name(s.Pending.Unit), widget.Label.In(render.TeamText(actor.Team)))
	r.W += tail
	u.Flow(&r, words, widget.Body.In(widget.Dim))
	for i := range game.ActionsPerTurn {
		at := r.CutLeft(pip).Center()
		if u.Ring(at, 5.5, 1.5, widget.Faint); i < actor.Orders.Actions {
			u.Disc(at, 5.5, widget.Accent)
		}
	}
}

// sheets draws a tab for each unit, and the record sheet of the one viewed.
func (sc *Screen) sheets(u *widget.UI, r rect) {
	s := sc.state()
	r = r.Inset(0, widget.Gap)
	r.W -= widget.Gap
	if u.Pressed(widget.Tab) {
		sc.viewed = (sc.viewed + 1) % game.UnitID(len(s.Units))
	} else if u.Pressed(widget.BackTab) {
		sc.viewed = (sc.viewed + game.UnitID(len(s.Units)-1)) % game.UnitID(len(s.Units))
	}
	strip := r.CutTop(26)
	hint := strip.CutRight(34)
	u.KeyCap(&hint, widget.Tab, widget.Dim)
	strip.W = min(strip.W-widget.Gap, 170*float64(len(s.Units)))
	for i, tab := range strip.Split(3, len(s.Units)) {
		id, unit := game.UnitID(i), &s.Units[i]
		t := u.Hit(fmt.Sprint("sheet ", i+1), tab, "", nil)
		if t.Used {
			sc.viewed = id
		}
		fill, ink := widget.Raised, render.TeamText(unit.Team)
		if id == sc.shown() {
			fill, ink = render.Paper, render.TeamInk(unit.Team)
		} else if t.Hovered {
			fill = widget.Lit
		}
		u.Fill(rect{X: tab.X, Y: tab.Y, W: tab.W, H: tab.H + 2*widget.Corner}, widget.Corner, fill)
		u.Explain(tab, func() widget.Card { return widget.Card{Text: s.Name(id) + ", " + unit.Design.Name()} })
		tab = tab.Inset(min(widget.Margin, tab.W/12), 0)
		title := unit.Design.Chassis
		if u.Measure(title, widget.Label)+widget.Margin > tab.W && len(s.Units) > 2 {
			title = ordinal(s, id)
		}
		render.FlowName(u.Canvas, &tab, unit.Team, title, canvas.Style{Size: 14, Bold: true, Color: ink})
	}
	sc.sheet.Draw(u, r, sc.view())
}

// ordinal is a unit's place in this turn's order, for a tab too narrow for its name.
func ordinal(s *game.State, id game.UnitID) string {
	return []string{"–", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"}[min(game.MaxUnits, slices.Index(s.Order, id)+1)]
}

// shown is whose sheet is open: the one chosen, or for a moment that of a unit being hit.
func (sc *Screen) shown() game.UnitID {
	if id, hit := sc.show.Struck(); hit {
		return id
	}
	return sc.viewed
}

func (sc *Screen) canUndo() error {
	if sc.replay != nil {
		return rules.Refusal("this is a replay")
	}
	return sc.duel.CanUndo()
}

func (sc *Screen) view() sheet.View {
	s, id := sc.state(), sc.shown()
	unit := &s.Units[id]
	v := sheet.View{
		Name: s.Name(id), Player: sheet.PlayerOf(&s.Setup().Entrants[id]), Team: unit.Team, Mech: &unit.Mech, Board: &s.Board, Variant: s.Variant(),
		Forecast: s.HeatForecast(id, 0), Cursor: -1, Flashes: sc.show.Flashes(id), Note: "Changing a TIC takes a whole turn",
		Link: func(int, rules.TIC) {}, LinkRefusal: rules.Refusal("a TIC is changed in its own Movement Phase, and takes the whole turn"),
	}
	if s.Result != nil || s.Turn == 0 {
		v.Forecast = unit.Heat
	} else if rival := sc.rival(id); rival != game.NoUnit {
		v.Range = unit.At.Hex.Distance(s.Units[rival].At.Hex)
	}
	if declared := unit.Orders.Fire; declared != nil {
		volley, _ := s.Volley(id, *declared)
		v.Picked, v.Forecast = declared.Trigger.Mounts(&unit.Mech), s.HeatForecast(id, volley.Heat())
	}
	if unit.Club != rules.NoClub {
		v.Note = "Carrying a " + unit.Club.String()
	}
	if id == s.Pending.Unit {
		sc.decider.adjust(&v)
	}
	return v
}
