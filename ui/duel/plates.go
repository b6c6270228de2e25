package duel

import (
	"fmt"

	"mechduel/game"
	"mechduel/ui/plate"
	"mechduel/ui/widget"
)

// plates draws a plate for each unit along the top of r, and cuts them off r. It leaves them out if they would not fit.
func (sc *Screen) plates(u *widget.UI, r *rect) {
	const leastMapHeight = 340
	s := sc.state()
	count := len(s.Units)
	width := (r.W-widget.Gap)/float64(count) - widget.Gap
	height := plate.Height(width) + 2*widget.Gap
	if width < plate.Narrowest || r.H-height < leastMapHeight {
		return
	}
	strip := r.CutTop(height).Inset(widget.Gap, widget.Gap)
	for i, place := range strip.Split(widget.Gap, count) {
		id := game.UnitID(i)
		shown := plate.Plate{
			Name:    s.Name(id),
			Unit:    sc.unitAsShown(id),
			Flashes: sc.show.Flashes(id),
			Acting:  s.Result == nil && id == s.Pending.Unit,
		}
		if u.Hit(fmt.Sprint("plate ", i+1), place, "", nil).Used {
			sc.viewed = id
		}
		shown.Draw(u, place)
	}
}
