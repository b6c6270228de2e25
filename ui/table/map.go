package table

import (
	"cmp"
	"slices"

	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/mapview"
	"mechduel/ui/widget"
)

// drawMap draws the map and all that lies over it, and handles what is done to it.
func (t *Table) drawMap(u *widget.UI, r rect) {
	t.keys(u)
	pointed := t.view.Begin(u, r, &t.board)
	u.Clipped(r, func() {
		units := t.units()
		at := cmp.Or(pointed, t.cursor)
		t.view.Rim(u.Canvas, t.cursor, widget.Accent)
		if pointed != (maps.Hex{}) {
			t.view.Rim(u.Canvas, pointed, canvas.Fade(canvas.White, 0.8))
		}
		t.view.Units(u.Canvas, units, &render.Show{})
		inner := r.Inset(widget.Gap, widget.Gap)
		mapview.Note(u, inner.CutTop(mapview.StripHeight), t.advice(u, at))
		footer := inner.CutBottom(24)
		t.view.Buttons(u, &footer, t.cursor)
		mapview.Note(u, footer, at.String()+" · "+narrate.Hex(t.board.At(at)))
		inner.CutTop(widget.Gap)
		t.view.Floors(u, inner, t.Sheet, units)
	})
	if t.fromTray && t.tool.counter != nil {
		render.Counter(u.Canvas, u.Mouse(), 22, *t.tool.counter)
	}
	t.gestures(u, r)
}

// advice draws the ruler or the move in progress, and says what it shows or else how to use the tool.
func (t *Table) advice(u *widget.UI, at maps.Hex) string {
	switch {
	case t.carrying != maps.Hex{}:
		to := t.cursor
		if u.Dragging() {
			to = t.view.HexAt(u.Mouse())
		}
		t.view.Trail(u.Canvas, []maps.Hex{t.carrying, to}, widget.Accent)
		return "Drop it where it is to go, or move the amber hex and press Enter."
	case t.anchor != maps.Hex{}:
		eye := func(h maps.Hex) rules.Viewpoint {
			feet := t.footing(h).Level
			return rules.Viewpoint{Hex: h, Feet: feet, Top: feet + 1}
		}
		sight := rules.Look(&t.board, eye(t.anchor), eye(at), rules.ByTheBook())
		t.view.SightLine(u.Canvas, t.anchor, at, sight.Blocked == "")
		if sight.Obstacle != (maps.Hex{}) {
			t.view.Rim(u.Canvas, sight.Obstacle, widget.Bad)
		}
		return narrate.Sight(&t.board, sight)
	}
	return t.tool.hint
}

func (t *Table) keys(u *widget.UI) {
	if t.view.Steer(u, t.Sheet, &t.cursor) {
		u.Focus("")
	}
	switch {
	case u.Pressed(widget.Enter), u.Pressed(widget.Space):
		t.stroke = nil
		t.use(t.cursor)
	case u.Pressed("M") && t.movable(t.cursor):
		t.take(selecting)
		t.carrying = t.cursor
	case u.Pressed(widget.Delete) && t.movable(t.cursor):
		t.edit(func(d *draft) { d.remove(t.cursor) })
	}
}

// gestures handles the mouse on the map. A drag pans it, unless it paints or carries something.
func (t *Table) gestures(u *widget.UI, r rect) {
	h := t.view.HexAt(u.Mouse())
	paints := t.tool.paint != nil
	carries := t.carrying != maps.Hex{}
	gesture := t.view.End(u, r, !paints && !carries)
	onMap := t.Sheet.Contains(h) && r.Contains(u.Mouse())
	counterDropped := t.fromTray && !u.Dragging()
	if counterDropped {
		t.fromTray = false
	}
	if gesture.Pressed || counterDropped {
		t.stroke = nil
	}
	usesTool := gesture.Clicked || gesture.Dropped && carries
	if paints {
		usesTool = gesture.Held
	}
	switch {
	case !onMap:
	case counterDropped && u.Hovered(r):
		t.use(h)
		t.take(selecting)
	case gesture.RightClicked && t.movable(h):
		t.edit(func(d *draft) { d.remove(h) })
	case gesture.Pressed && t.tool == selecting && t.movable(h) && !carries:
		t.cursor, t.carrying = h, h
	case usesTool:
		t.use(h)
	}
	if gesture.Dropped {
		t.carrying = maps.Hex{}
	}
}

// use applies the tool in hand to a hex.
func (t *Table) use(h maps.Hex) {
	t.cursor = h
	switch {
	case t.carrying != maps.Hex{}:
		if from := t.carrying; from != h {
			t.edit(func(d *draft) { d.move(from, t.footing(h)) })
		}
		t.carrying = maps.Hex{}
	case t.tool == measuring:
		t.anchor = h
	case t.tool.use != nil:
		t.tool.use(t, h)
	case t.tool.paint != nil && !slices.Contains(t.stroke, h):
		t.paintTo(h)
	}
}

// paintTo carries the stroke on to a hex. A whole stroke is one step of undo, and has no gaps however fast it is made.
func (t *Table) paintTo(h maps.Hex) {
	origin := h
	if len(t.stroke) == 0 {
		t.edit(func(*draft) {})
	} else {
		last := t.stroke[len(t.stroke)-1]
		origin = last.Step(last, h)
	}
	for at := origin; ; at = at.Step(origin, h) {
		if t.Sheet.Contains(at) && !slices.Contains(t.stroke, at) {
			t.stroke = append(t.stroke, at)
			t.keepIn = restTicks
			t.set(at, t.tool.paint(&t.draft, at))
		}
		if at == h {
			return
		}
	}
}
