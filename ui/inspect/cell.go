// Package inspect is the gamemaster's panels: the tray of counters, a hex's figures and a 'Mech's damage.
package inspect

import (
	"fmt"

	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// Row is the height of a line of a panel.
const Row = 28

// lineHeight is Row, or more where a finger must hit what is on the line.
func lineHeight(u *widget.UI) float64 { return u.AtLeastTarget(Row-2) + 2 }

// stepperWidth is the room for a stepper that needs so much in a wide layout.
func stepperWidth(u *widget.UI, wide float64) float64 {
	if u.Compact() {
		return widget.StepperWidth
	}
	return wide
}

// Figure is a labelled number on a line cut from r. It reports whether it changed.
func Figure[T ~int | ~int8 | ~int16](u *widget.UI, r *rect, label string, value *T, low, high, step int) bool {
	row := r.CutTop(lineHeight(u)).Inset(0, 1)
	n := int(*value)
	u.Stepper(label, row.CutRight(stepperWidth(u, 104)), &n, min(low, n), max(high, n), step)
	u.Text(row, label, widget.Body)
	changed := n != int(*value)
	*value = T(n)
	return changed
}

// Cell edits a hex, in lines cut from r, and returns it as it now is.
func Cell(u *widget.UI, r *rect, c maps.Cell) (edited maps.Cell) {
	cellFigures(u, r, &c)
	cellFlags(u, r, &c)
	cellFloors(u, r, &c)
	return c
}

func cellFigures(u *widget.UI, r *rect, c *maps.Cell) {
	const cfStep = 5
	Figure(u, r, "Level", &c.Level, -maps.MaxLevel, maps.MaxLevel, 1)
	switch c.Terrain {
	case maps.Water, maps.Pit:
		Figure(u, r, "Depth", &c.Depth, 0, maps.MaxLevel, 1)
	case maps.Elevator:
		Figure(u, r, "Top stop", &c.Height, int(maps.Storey), maps.MaxLevel-2, int(maps.Storey))
		c.Lift = min(c.Lift, c.Height)
		Figure(u, r, "Now at", &c.Lift, 0, int(c.Height), int(maps.Storey))
		// A figure that has been typed may lie between two stops.
		if c.Lift != c.Height {
			c.Lift -= c.Lift % maps.Storey
		}
	case maps.Building, maps.Wall, maps.Pylon, maps.Machinery, maps.Masonry, maps.Tank, maps.Warehouse, maps.PressureTank:
		Figure(u, r, "Elevation", &c.Height, 1, maps.MaxLevel, 1)
	default:
	}
	if c.CF > 0 {
		Figure(u, r, "CF", &c.CF, cfStep, maps.MaxCF, cfStep)
	}
	if c.Bridge > 0 {
		Figure(u, r, "Bridge's CF", &c.Bridge, cfStep, maps.MaxCF, cfStep)
	}
	if c.Vibrabomb > 0 {
		const tonStep = 5
		Figure(u, r, "Set to tons", &c.Vibrabomb, maps.MinVibrabomb, maps.MaxVibrabomb, tonStep)
	}
	if c.Hydraulic() {
		Figure(u, r, "Number", &c.Group, 1, maps.MaxGroup, 1)
	}
}

func cellFlags(u *widget.UI, r *rect, c *maps.Cell) {
	nextBox := widget.Cells(r, 2, lineHeight(u), 0)
	checkbox := func(label string, on *bool) { u.Checkbox(nextBox(), label, "", on) }
	if c.Hydraulic() {
		checkbox("Raised", &c.Raised)
	}
	if c.Mines {
		checkbox("Hidden", &c.Hidden)
	}
	if c.Terrain == maps.Water {
		checkbox("Falls", &c.Falls)
	}
	checkbox("Icy", &c.Ice)
	checkbox("Sloping", &c.Ramp)
	checkbox("On fire", &c.Fire)
	checkbox("Smoky", &c.Smoke)
}

// cellFloors edits the two upper floors. Changing a floor clears its hole, and a hole needs a floor to be in.
func cellFloors(u *widget.UI, r *rect, c *maps.Cell) {
	for _, above := range []maps.Level{maps.Storey, 2 * maps.Storey} {
		pair := r.CutTop(lineHeight(u)).Split(0, 2)
		deck := c.Decks.Has(above)
		hole := c.Holes.Has(above)
		if u.Checkbox(pair[0], fmt.Sprint("Floor at ", above), "", &deck) {
			c.Decks ^= 1 << above
			c.Holes &^= 1 << above
		}
		if u.Checkbox(pair[1], fmt.Sprint("Hole at ", above), "", &hole) {
			c.Decks |= 1 << above
			c.Holes ^= 1 << above
		}
	}
}

// TrayHeight is the room that the tray takes.
const TrayHeight = 3 * 56

// Tray draws the counters in a grid cut from r, and returns the one that the player has just taken hold of.
func Tray(u *widget.UI, r *rect, inHand func(maps.Counter) bool) (taken maps.Counter, ok bool) {
	const radius = 22
	// The last row has the shortest names, and so room for more.
	rows := [...]int{3, 4, 5}
	order := [maps.AllCounters]maps.Counter{
		maps.ClearTunnelCounter, maps.ObstructionCounter, maps.VibrabombCounter,
		maps.FloorCounter, maps.MachineryCounter, maps.WreckageCounter, maps.MinesCounter,
		maps.PitCounter, maps.PylonCounter, maps.WallCounter, maps.OilCounter, maps.RampCounter,
	}
	var cells []rect
	for _, across := range rows {
		cells = append(cells, r.CutTop(float64(TrayHeight/len(rows))).Split(2, across)...)
	}
	for i, k := range order {
		cell := cells[i].Inset(0, 1)
		t := u.Hit(k.String()+" counter", cell, "", nil)
		if inHand(k) {
			u.Fill(cell, widget.Corner, widget.Chosen)
			u.Stroke(cell, widget.Corner, 1, widget.Accent)
		} else if t.Hovered {
			u.Fill(cell, widget.Corner, widget.Raised)
		}
		u.FocusRing(cell, t, widget.Bright)
		if t.Used {
			taken, ok = k, true
		}
		u.Explain(cell, func() widget.Card { return widget.Card{Title: k.String(), Text: k.Rule()} })
		u.Text(cell.CutBottom(widget.Small.Leading()), k.String(), widget.Small.Centered())
		render.Counter(u.Canvas, cell.At(0.5, 0.55), radius, k)
	}
	return taken, ok
}
