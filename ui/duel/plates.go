package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/ui/plate"
	"mechduel/ui/widget"
)

// plates draws a plate for each unit along the top of r, and cuts them off r. It leaves them out if they would not fit.
func (sc *Screen) plates(u *widget.UI, r *rect) {
	const leastMapHeight = 320
	s := sc.state()
	count := len(s.Units)
	// Between two fighters, the crowd's meter has a place of its own. Otherwise it is a line under the plates.
	between := 0.0
	if count == 2 && !u.Compact() && !s.Rules().Battle {
		between = plate.CrowdWidth
	}
	width := (r.W-widget.Gap-between)/float64(count) - widget.Gap
	height := plate.Height(width) + 2*widget.Gap
	if width < plate.Narrowest && s.Rules().Battle && !u.Compact() {
		sc.tokens(u, r)
		return
	}
	if width < plate.Narrowest || r.H-height < leastMapHeight {
		return
	}
	strip := r.CutTop(height).Inset(widget.Gap, widget.Gap)
	places := strip.Split(widget.Gap, count)
	meter := rect{X: strip.X, Y: strip.Bottom() + 1, W: strip.W, H: widget.Gap - 2}
	if between > 0 {
		places = []rect{strip.CutLeft(width), strip.CutRight(width)}
		meter = strip.Inset(widget.Gap, 0)
	}
	if !s.Rules().Battle {
		plate.Crowd{Meter: sc.telling.crowd, Setup: s.Setup()}.Draw(u, meter)
	}
	for i, place := range places {
		shown := sc.touchPlate(u, place, game.UnitID(i))
		u.Unspoken(func() { shown.Draw(u, place) })
	}
}

// tokens is plates for a battle of many: small ones, in one row if they fit, or else a row for each side.
func (sc *Screen) tokens(u *widget.UI, r *rect) {
	const height, widest = 36, 44
	s := sc.state()
	r.CutTop(widget.Gap)
	teams := s.Setup().Teams()
	inOneRow := float64(len(s.Units)+len(teams))*height <= r.W
	var row rect
	for i, team := range teams {
		if i == 0 || !inOneRow {
			row = r.CutTop(height).Inset(widget.Gap, 1)
		}
		width := min(widest, row.W/float64(s.Setup().SideSize(team)))
		if inOneRow {
			width = min(widest, r.W/float64(len(s.Units)+len(teams)))
			row.CutLeft(float64(min(i, 1)) * width / 2)
		}
		for id := range game.UnitID(len(s.Units)) {
			if s.Units[id].Team == team {
				place := row.CutLeft(width).Inset(1, 0)
				shown := sc.touchPlate(u, place, id)
				u.Unspoken(func() { shown.DrawToken(u, place) })
			}
		}
	}
}

// touchPlate makes a place the control for a unit, which has it act if it can and otherwise opens its sheet.
func (sc *Screen) touchPlate(u *widget.UI, place rect, id game.UnitID) plate.Plate {
	s := sc.state()
	shown := plate.Plate{
		Done:    s.Rules().Battle && slices.Contains(s.Order[:s.Next], id) && sc.show.Untold() == 0,
		Name:    s.Name(id),
		Unit:    sc.unitAsShown(id),
		Flashes: sc.show.Flashes(id),
		Acting:  s.Result == nil && id == s.Pending.Unit && sc.show.Untold() == 0,
	}
	control := widget.Control{Name: fmt.Sprint("plate ", int(id)+1), Role: widget.ButtonRole}
	control.Label = shown.Name + "'s record sheet"
	switch used := u.HitAs(control, place, nil).Used; {
	case used && slices.Contains(sc.choices, id):
		sc.give(game.Choose{Unit: id})
	case used:
		sc.viewed = id
		sc.later(func() { sc.tab = sheetTab })
	}
	return shown
}
