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

// Figure is a labelled number on a line cut from r. It reports whether it changed.
func Figure[T ~int | ~int8 | ~int16](u *widget.UI, r *rect, label string, value *T, low, high, step int) bool {
	const stepper = 104
	row := r.CutTop(Row).Inset(0, 1)
	n := int(*value)
	u.Stepper(label, row.CutRight(stepper), &n, min(low, n), max(high, n), step)
	u.Text(row, label, widget.Body)
	changed := n != int(*value)
	*value = T(n)
	return changed
}

// Cell edits a hex, in lines cut from r, and returns it as it now is.
func Cell(u *widget.UI, r *rect, c maps.Cell) (edited maps.Cell) {
	Figure(u, r, "Level", &c.Level, -maps.MaxLevel, maps.MaxLevel, 1)
	switch c.Terrain {
	case maps.Water, maps.Pit:
		Figure(u, r, "Depth", &c.Depth, 0, maps.MaxLevel, 1)
	case maps.Elevator:
		Figure(u, r, "Top stop", &c.Height, int(maps.Storey), maps.MaxLevel-2, int(maps.Storey))
		c.Lift = min(c.Lift, c.Height)
		// A figure that has been typed may lie between two stops.
		defer func() {
			if edited.Lift != edited.Height {
				edited.Lift -= edited.Lift % maps.Storey
			}
		}()
		Figure(u, r, "Now at", &c.Lift, 0, int(c.Height), int(maps.Storey))
	case maps.Building, maps.Wall, maps.Pylon, maps.Machinery, maps.Masonry, maps.Tank, maps.Warehouse, maps.PressureTank:
		Figure(u, r, "Elevation", &c.Height, 1, maps.MaxLevel, 1)
	default:
	}
	if c.CF > 0 {
		Figure(u, r, "CF", &c.CF, 5, maps.MaxCF, 5)
	}
	if c.Bridge > 0 {
		Figure(u, r, "Bridge's CF", &c.Bridge, 5, maps.MaxCF, 5)
	}
	if c.Hydraulic() {
		Figure(u, r, "Number", &c.Group, 1, maps.MaxGroup, 1)
	}
	type flag struct {
		label string
		on    *bool
		shown bool
	}
	var cells []rect
	tick := func(label string, on *bool) bool {
		if len(cells) == 0 {
			cells = r.CutTop(Row).Split(0, 2)
		}
		cell := cells[0]
		cells = cells[1:]
		return u.Checkbox(cell, label, "", on)
	}
	for _, f := range []flag{
		{"Raised", &c.Raised, c.Hydraulic()}, {"Hidden", &c.Hidden, c.Mines}, {"Falls", &c.Falls, c.Terrain == maps.Water},
		{"Icy", &c.Ice, true}, {"Sloping", &c.Ramp, true}, {"On fire", &c.Fire, true}, {"Smoky", &c.Smoke, true},
	} {
		if f.shown {
			tick(f.label, f.on)
		}
	}
	cells = nil
	for _, above := range []maps.Level{maps.Storey, 2 * maps.Storey} {
		deck := c.Decks.Has(above)
		hole := c.Holes.Has(above)
		if tick(fmt.Sprint("Floor at ", above), &deck) {
			c.Decks = c.Decks ^ 1<<above
			c.Holes = c.Holes &^ (1 << above)
		}
		if tick(fmt.Sprint("Hole at ", above), &hole) {
			c.Decks = c.Decks | 1<<above
			c.Holes = c.Holes ^ 1<<above
		}
	}
	return c
}

// TrayHeight is the room that the tray takes.
const TrayHeight = 3 * 56

// Tray draws the counters in a grid cut from r, and returns the one that the player has just taken hold of.
func Tray(u *widget.UI, r *rect, inHand func(maps.Counter) bool) (taken maps.Counter, ok bool) {
	const across, radius = 3, 22
	var cells []rect
	for k := range maps.Counters {
		if k%across == 0 {
			cells = r.CutTop(TrayHeight/across).Split(2, across)
		}
		cell := cells[k%across].Inset(0, 1)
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
