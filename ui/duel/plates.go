package duel

import (
	"fmt"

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
	if count == 2 && !u.Compact() {
		between = plate.CrowdWidth
	}
	width := (r.W-widget.Gap-between)/float64(count) - widget.Gap
	height := plate.Height(width) + 2*widget.Gap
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
	plate.Crowd{Meter: sc.telling.crowd, Setup: s.Setup()}.Draw(u, meter)
	for i, place := range places {
		id := game.UnitID(i)
		shown := plate.Plate{
			Name:    s.Name(id),
			Unit:    sc.unitAsShown(id),
			Flashes: sc.show.Flashes(id),
			Acting:  s.Result == nil && id == s.Pending.Unit && sc.show.Untold() == 0,
		}
		control := widget.Control{Name: fmt.Sprint("plate ", i+1), Role: widget.ButtonRole}
		control.Label = shown.Name + "'s record sheet"
		if u.HitAs(control, place, nil).Used {
			sc.viewed = id
			sc.later(func() { sc.tab = sheetTab })
		}
		u.Unspoken(func() { shown.Draw(u, place) })
	}
}
