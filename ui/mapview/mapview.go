// Package mapview is a map that can be panned, zoomed and looked at floor by floor.
package mapview

import (
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// StripHeight is that of the rows of text and buttons that lie over a map.
const StripHeight = 26

// View is one map on a screen. Call Begin, draw over it, and then End.
type View struct {
	render.Arena
	surface widget.Surface
	// next is a change of view that waits until the frame is drawn.
	next func()
	// steered is set once the player has moved the camera, and closedIn while it has moved in by itself.
	steered, closedIn bool
	fight             fight
	// Snap, if set, may take the pointer to another hex than the one under it.
	Snap func(mouse canvas.Pt) (maps.Hex, bool)
}

// Begin draws the ground, and returns the hex pointed at, or zero.
func (v *View) Begin(u *widget.UI, r rect, b *maps.Board) (pointed maps.Hex) {
	v.Margin = u.AtLeastTarget(StripHeight)
	v.Survey(r, b)
	v.frameFight(r, b.Sheet)
	for i, key := range []widget.Key{widget.Up, widget.Right, widget.Down, widget.Left} {
		if u.Pressed("Shift+" + key) {
			v.Pan(canvas.Polar(-r.H/6, float64(i)*math.Pi/2))
			v.steered = true
		}
	}
	if u.Hovered(r) && !v.surface.Covered() {
		pointed = v.Under(u.Mouse())
	}
	if !b.Sheet.Contains(pointed) {
		pointed = maps.Hex{}
	}
	v.PointAt(pointed)
	u.Unspoken(func() { v.Ground(u.Canvas, r, b) })
	return pointed
}

// Under is the hex that a click at a point would choose.
func (v *View) Under(mouse canvas.Pt) maps.Hex {
	if v.Snap != nil {
		if h, snapped := v.Snap(mouse); snapped {
			return h
		}
	}
	return v.HexAt(mouse)
}

// End reads what the player did to the map. A pinch zooms it.
// A drag pans it, unless the caller has another use for that.
func (v *View) End(u *widget.UI, r rect, pans bool) widget.Gesture {
	g := u.Surface("map", r, &v.surface)
	dragged := pans && g.Drag != canvas.Pt{}
	if g.Wheel != 0 || g.Pinch != 0 || dragged {
		v.steered = true
	}
	if g.Wheel != 0 {
		v.Zoom(int(math.Copysign(1, g.Wheel)), u.Mouse())
	}
	if pans {
		v.Pan(g.Drag)
	}
	if g.Pinch != 0 {
		v.Pinch(g.Pinch, u.Mouse())
	} else if !g.Held || g.Dropped {
		v.EndPinch()
	}
	if v.next != nil {
		v.next()
		v.next = nil
	}
	return g
}

// Plate darkens the map behind some text.
func Plate(u *widget.UI, r rect) { u.Fill(r, widget.Corner, canvas.Fade(widget.Backdrop, 0.85)) }

// Note puts a line of small text at the left of r.
func Note(u *widget.UI, r rect, text string) {
	r.W = min(r.W, u.Measure(text, widget.Small)+2*widget.Gap+1)
	Plate(u, r)
	u.Text(r.Inset(widget.Gap, 0), text, widget.Small.In(widget.Bright))
}

// numbersKey shows hex numbers, which moves no camera.
const numbersKey widget.Key = "H"

// Buttons puts the camera's buttons at the right of r, and cuts them off it. They zoom about a hex.
func (v *View) Buttons(u *widget.UI, r *rect, about maps.Hex) {
	for _, a := range slices.Backward(v.zoomActions(about)) {
		v.Button(u, r, a)
	}
}

func (v *View) zoomActions(about maps.Hex) []widget.Action {
	steer := func(label string, key widget.Key, do func()) widget.Action {
		return widget.NewAction(label, key, func() {
			do()
			v.steered = true
		})
	}
	numbers := widget.NewAction("#", numbersKey, func() { v.Numbered = !v.Numbered })
	numbers.Selected = v.Numbered
	return []widget.Action{
		steer("Out", "−", func() { v.Zoom(-1, v.Focus(about)) }).Named("Zoom out"),
		steer("In", "+", func() { v.Zoom(1, v.Focus(about)) }).Named("Zoom in"),
		steer("Fit", widget.Home, v.Fit).WithTip("Show the whole map. Drag it to pan, or hold Shift with the arrows."),
		numbers.Named("Hex numbers").WithTip("Show hex numbers"),
	}
}

// Actions is all that Buttons, TiltedButtons and Floors would show, for a caller that lays them out itself.
func (v *View) Actions(u *widget.UI, s *maps.Sheet, about maps.Hex) []widget.Action {
	actions := slices.Concat(v.zoomActions(about), v.tiltedActions(u))
	floors := v.floors(u, s)
	for _, level := range floors {
		actions = append(actions, v.floorAction(s, level))
	}
	for i := range actions {
		do := actions[i].Do
		actions[i].Do = func() { v.next = do }
		actions[i].Repeats = true
	}
	return actions
}

// Button puts one at the right of r, and cuts it off r. What it does waits until the frame is drawn.
func (v *View) Button(u *widget.UI, r *rect, a widget.Action) {
	a.Look = widget.Flat
	a.Repeats = true
	button := r.CutRight(u.ButtonWidth(a.Button))
	r.CutRight(2)
	Plate(u, button)
	if u.Button(button, a.Button) {
		v.next = a.Do
	}
}

// FloorKey looks at the next floor.
const FloorKey widget.Key = "F"

// floors lists those that have a button, which is none on a map with one floor. It also handles FloorKey.
func (v *View) floors(u *widget.UI, s *maps.Sheet) []maps.Level {
	const most = 8
	floors := append([]maps.Level{0}, s.Floors()...)
	if len(floors) == 1 {
		v.Floor = 0
		return nil
	}
	if u.Pressed(FloorKey) {
		v.next = func() { v.Floor = floors[(slices.Index(floors, v.Floor)+1)%len(floors)] }
	}
	return floors[:min(most, len(floors))]
}

func (v *View) floorAction(s *maps.Sheet, level maps.Level) widget.Action {
	look := widget.NewAction(narrate.Floor(s, level), "", func() { v.Floor = level })
	look.Selected = level == v.Floor
	look.Look = widget.Flat
	return look.WithTip("Look at this floor. {F} steps through them.")
}

// Floors puts a button for each floor down the left of r, each with the badges of those who are on it.
func (v *View) Floors(u *widget.UI, r rect, s *maps.Sheet, units []game.Unit) {
	const width, badge = 64, 13
	for _, level := range slices.Backward(v.floors(u, s)) {
		row := r.CutTop(StripHeight+2).Inset(0, 1)
		look := v.floorAction(s, level)
		button := row.CutLeft(width)
		Plate(u, button)
		if u.Button(button, look.Button) {
			v.next = look.Do
		}
		for i := range units {
			unit := &units[i]
			if unit.Placed() && unit.Out == "" && terrain.FloorOf(s, unit.At.Level) == level {
				at := row.CutLeft(badge + widget.Gap).Center()
				u.Disc(at, badge*0.75, canvas.Fade(widget.Backdrop, 0.85))
				render.Badge(u.Canvas, at, badge*0.8, unit.Team, render.TeamText(unit.Team))
			}
		}
	}

}

// Follow shows the floor and the part of the map that a position is on.
func (v *View) Follow(s *maps.Sheet, at maps.Position) {
	v.Floor = terrain.FloorOf(s, at.Level)
	if v.steered || !v.Tilted() {
		v.Reveal(at.Hex)
	}
}

// Attend moves in on a close fight that would be too small to follow, and out again when it breaks up.
// It leaves a camera that the player has steered alone.
func (v *View) Attend(units []game.Unit, about maps.Hex) {
	const (
		near, apart = 4, 9 // in hexes
		small       = 15   // the radius of a hex on the screen
		steps       = 2    // of zoom
	)
	spread := 0
	for i := range units {
		if u := &units[i]; u.Fighting() && u.Placed() {
			spread = max(spread, u.At.Hex.Distance(about))
		}
	}
	switch {
	case v.steered || v.Radius() == 0 || v.Tilted():
	case v.closedIn && spread > apart:
		v.closedIn = false
		v.Fit()
	case v.closedIn:
		v.KeepNear(about)
	case spread <= near && v.Radius() < small:
		v.closedIn = true
		v.Zoom(steps, v.Center(about))
		v.KeepNear(about)
	}
}

// ArrowSteps is how far each arrow key moves across the sheet.
var ArrowSteps = []struct {
	Key        widget.Key
	Cols, Rows int16
}{{widget.Up, 0, -1}, {widget.Down, 0, 1}, {widget.Left, -1, 0}, {widget.Right, 1, 0}}

// Steer moves a hex with the arrow keys, keeping it on the sheet and in view. It reports whether it moved.
func (v *View) Steer(u *widget.UI, s *maps.Sheet, h *maps.Hex) bool {
	for _, arrow := range ArrowSteps {
		if u.Pressed(arrow.Key) {
			to := v.Beside(*h, arrow.Cols, arrow.Rows)
			h.Col = max(1, min(int16(s.Width), to.Col))
			h.Row = max(1, min(int16(s.Height), to.Row))
			v.Reveal(*h)
			return true
		}
	}
	return false
}
