package campaigns

import (
	"fmt"
	"math"

	"mechduel/game/campaign"
	"mechduel/render/starmap"
	"mechduel/ui/widget"
)

// labelsOf counts the units on each world: a side's own, and its scouts' guess at others'.
func labelsOf(c *campaign.Campaign, side campaign.SideID) map[campaign.WorldID]starmap.Label {
	counts := map[campaign.WorldID]int{}
	for i := range c.Units {
		u := &c.Units[i]
		if side == campaign.Nobody || u.Side == side || c.Banner(u.Side) == side {
			counts[u.World]++
		}
	}
	labels := map[campaign.WorldID]starmap.Label{}
	for at := range campaign.WorldID(len(c.Worlds)) {
		var label starmap.Label
		if counts[at] > 0 {
			label.Own = fmt.Sprint(counts[at])
		}
		if side >= 0 && c.Step == campaign.Planning {
			if seen, _ := c.Sighted(side, at); seen.Units > 0 {
				label.Others = fmt.Sprint(seen.Units, "?")
			}
		}
		label.HasShips = len(c.ShipsWhere(func(s *campaign.Ship) bool { return s.World == at })) > 0
		labels[at] = label
	}
	return labels
}

var arrows = []struct {
	key       widget.Key
	direction pt
}{{widget.Up, pt{Y: -1}}, {widget.Down, pt{Y: 1}}, {widget.Left, pt{X: -1}}, {widget.Right, pt{X: 1}}}

func (v view) drawMap(r rect) {
	const step, smallMap, zoomOnSmallMap = 1.4, 420, 2.2
	if v.camera.Zoom == 0 && min(r.W, r.H) < smallMap && !v.Terms.Short {
		v.camera.Zoom = zoomOnSmallMap
	}
	m := starmap.Map{Campaign: v.Campaign, Bounds: r, Camera: v.camera, Selected: v.world, Labels: v.labels}
	for _, b := range v.whole.Battles() {
		m.Battles = append(m.Battles, b.World)
	}
	for _, arrow := range arrows {
		if v.u.Pressed(arrow.key) {
			v.selectWorld(m.Toward(v.world, arrow.direction))
			m.Selected = v.world
		}
	}
	if v.reframe {
		v.reframe = false
		m.Camera = m.Showing(v.world)
	}
	m.Pointed = campaign.NoWorld
	if v.u.Hovered(r) {
		m.Pointed = m.Under(v.u.Mouse())
	}
	v.u.Unspoken(func() { m.Draw(v.u.Canvas) })
	factor := 1.0
	v.drawMapTools(r, func(by float64) { factor = by }, step)
	gesture := v.u.Surface("map", r, &v.surface)
	factor *= math.Pow(step, gesture.Wheel)
	if gesture.Pinch != 0 {
		factor *= gesture.Pinch
	}
	v.camera = m.Steered(gesture.Drag, factor)
	if at := m.Under(v.u.Mouse()); gesture.Clicked && at != campaign.NoWorld {
		v.selectWorld(at)
	}
}

func (s *screen) selectWorld(at campaign.WorldID) {
	s.world = at
	s.reframe = true
	s.tab = moveTab
	s.shell.Redraw()
}

func (v view) drawMapTools(r rect, zoom func(by float64), step float64) {
	r = r.Inset(widget.Gap, widget.Gap)
	row := r.CutBottom(v.u.Row())
	for _, tool := range []widget.Action{
		widget.NewAction("+", "", func() { zoom(step) }).Named("Zoom in"),
		widget.NewAction("−", "", func() { zoom(1 / step) }).Named("Zoom out"),
	} {
		tool.Repeats = true
		tool.Centered = true
		v.u.Act(row.CutRight(row.H), tool)
		row.CutRight(widget.Gap)
	}
	if v.u.Compact() {
		return
	}
	key := row.CutLeft(widget.Target)
	v.u.Text(key, "Key", widget.Caption.Centered())
	v.u.Stroke(key, widget.Corner, 1, widget.Edge)
	v.u.Explain(key, func() widget.Card {
		card := widget.Card{Title: "The star map"}
		for _, row := range [][2]string{
			{"Two rings", "A capital"}, {"One ring", "Factories"}, {"A large shape", "Resources"},
			{"A white number", "Your units"}, {"A red number", "The scouts' guess"}, {"A gold pentagon", "Your DropShips"},
			{"A red ring", "Just taken"}, {"A second shape", "Contested"}, {"A line", "Within an attack"},
		} {
			card.Add(row[0], row[1], widget.Bright)
		}
		return card
	})
}
