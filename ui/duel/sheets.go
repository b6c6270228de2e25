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
	if s.Rules().Battle {
		sc.drawLoneTab(u, strip)
	} else {
		for i, tab := range strip.Split(3, len(s.Units)) {
			sc.drawUnitTab(u, tab, game.UnitID(i))
		}
	}
	sc.sheet.Draw(u, r, sc.view())
}

// drawLoneTab is the open sheet's tab, with buttons for the sheets before and after it.
func (sc *Screen) drawLoneTab(u *widget.UI, r rect) {
	count := game.UnitID(len(sc.state().Units))
	step := func(label, name string, by game.UnitID) {
		turn := widget.NewAction(label, "", func() { sc.viewed = (sc.viewed + by) % count }).Named(name)
		turn.Look = widget.Flat
		turn.Centered = true
		turn.Repeats = true
		u.Act(r.CutRight(widget.Target), turn)
	}
	step("›", "Next sheet", 1)
	step("‹", "Previous sheet", count-1)
	r.W = min(r.W, 240)
	sc.drawUnitTab(u, r, sc.shown())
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
	if s.Rules().Battle {
		title = s.Name(id)
	} else if u.Measure(title, widget.Label)+widget.Margin > tab.W && len(s.Units) > 2 {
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
	if s.Rules().FreeFire {
		v.Note = ""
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
	for declared, volley := range s.DeclaredFire(id) {
		v.Picked = append(v.Picked, declared.Trigger.Mounts(&unit.Mech)...)
		if !s.Rules().FreeFire { // where the forecast has it already
			v.Forecast = s.HeatForecast(id, volley.Heat())
		}
	}
	if unit.Ride.Carried {
		v.Note = "Carried by " + s.Name(unit.Ride.On)
	}
	if unit.Club != rules.NoClub {
		v.Note = "Carrying a " + unit.Club.String()
	}
	if id == s.Pending.Unit {
		sc.decider.adjust(&v)
	}
	return v
}
