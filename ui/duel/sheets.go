package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// sheets draws a tab for each unit, and the record sheet of the one viewed.
func (sc *Screen) sheets(u *widget.UI, r rect) {
	s := sc.state()
	r = r.Inset(0, widget.Gap)
	r.W -= widget.Gap
	sc.sheetKeys(u)
	strip := r.CutTop(26)
	hint := strip.CutRight(34)
	u.KeyCap(&hint, widget.Tab, widget.Dim)
	strip.W = min(strip.W-widget.Gap, 170*float64(len(s.Units)))
	for i, tab := range strip.Split(3, len(s.Units)) {
		sc.drawUnitTab(u, tab, game.UnitID(i))
	}
	sc.sheet.Draw(u, r, sc.view())
}

// sheetKeys steps through the units' sheets.
func (sc *Screen) sheetKeys(u *widget.UI) {
	count := game.UnitID(len(sc.state().Units))
	if u.Pressed(widget.Tab) {
		sc.viewed = (sc.viewed + 1) % count
	} else if u.Pressed(widget.BackTab) {
		sc.viewed = (sc.viewed + count - 1) % count
	}
}

func (sc *Screen) drawUnitTab(u *widget.UI, tab rect, id game.UnitID) {
	s := sc.state()
	unit := &s.Units[id]
	t := u.HitAs(widget.Control{
		Name:  fmt.Sprint("sheet ", int(id)+1),
		Role:  widget.ButtonRole,
		Label: "Sheet of " + s.Name(id),
		Value: widget.OnOrOff(id == sc.shown()),
	}, tab, nil)
	if t.Used {
		sc.viewed = id
	}
	fill := widget.Raised
	ink := render.TeamText(unit.Team)
	if id == sc.shown() {
		fill = render.Paper
		ink = render.TeamInk(unit.Team)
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
	style := canvas.Style{Size: 14, Bold: true, Color: ink}
	u.Unspoken(func() { render.FlowName(u.Canvas, &tab, unit.Team, title, style) })
}

var irregularSuffixes = map[int]string{1: "st", 2: "nd", 3: "rd"}

// ordinal is a unit's place in this turn's order, for a tab too narrow for its name.
func ordinal(s *game.State, id game.UnitID) string {
	place := slices.Index(s.Order, id) + 1
	if place == 0 {
		return "–"
	}
	suffix, isIrregular := irregularSuffixes[place%10]
	if !isIrregular || place/10 == 1 {
		suffix = "th"
	}
	return fmt.Sprint(place, suffix)
}

// shown is whose sheet is open: the one chosen, or for a moment that of a unit being hit.
func (sc *Screen) shown() game.UnitID {
	if id, hit := sc.show.Struck(); hit {
		return id
	}
	return sc.viewed
}

// view is what the open record sheet shows.
func (sc *Screen) view() sheet.View {
	s := sc.state()
	id := sc.shown()
	unit := sc.unitAsShown(id)
	v := sheet.View{
		Name:        s.Name(id),
		Player:      sheet.PlayerOf(&s.Setup().Entrants[id]),
		Team:        unit.Team,
		Mech:        &unit.Mech,
		Board:       &s.Board,
		Variant:     s.Variant(),
		Forecast:    s.HeatForecast(id, 0),
		Cursor:      -1,
		Flashes:     sc.show.Flashes(id),
		Note:        "Changing a TIC takes a whole turn",
		Link:        func(int, rules.TIC) {},
		LinkRefusal: rules.Refusal("a TIC is changed in its own Movement Phase, and takes the whole turn"),
	}
	if sc.show.Untold() > 0 {
		v.Forecast = unit.Heat
		return v
	}
	if s.Result != nil || s.Turn == 0 {
		v.Forecast = unit.Heat
	} else if rival := sc.rival(id); rival != game.NoUnit {
		v.Range = unit.At.Hex.Distance(s.Units[rival].At.Hex)
	}
	if declared := unit.Orders.Fire; declared != nil {
		volley, _ := s.Volley(id, *declared)
		v.Picked = declared.Trigger.Mounts(&unit.Mech)
		v.Forecast = s.HeatForecast(id, volley.Heat())
	}
	if unit.Club != rules.NoClub {
		v.Note = "Carrying a " + unit.Club.String()
	}
	if id == s.Pending.Unit {
		sc.decider.adjust(&v)
	}
	return v
}
