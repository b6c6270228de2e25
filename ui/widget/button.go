package widget

import (
	"math"

	"mechduel/render/canvas"
)

// Look is how much a button stands out.
type Look uint8

// The looks.
const (
	Normal Look = iota
	Primary
	Flat
)

// Button describes a button.
type Button struct {
	// Name is for tests and the focus. It is the Label if left empty.
	Name  string
	Label string
	// Detail is a second line, and Tip is shown on hovering.
	Detail, Tip string
	Key         Key
	Look        Look
	Selected    bool
	// Centered is for a button with no Detail that should not read from the left.
	Centered bool
	// Repeats is for a button that is meant to be clicked quickly again and again.
	Repeats bool
	// Swatch, if set, is the colour that stands for the button elsewhere.
	Swatch canvas.Color
	// Refusal greys the button, and says why.
	Refusal error
}

const buttonPad = 9

var keyStyle = canvas.Style{Size: 10.5, Bold: true, Align: canvas.Middle}

func (u *UI) capWidth(k Key) float64 {
	if k == "" {
		return 0
	}
	return max(16, u.Measure(string(k), keyStyle)+8)
}

// KeyCap draws a key at the left of r, and cuts it off r.
func (u *UI) KeyCap(r *rect, k Key, color canvas.Color) {
	if k != "" {
		box := r.CutLeft(u.capWidth(k))
		box = canvas.Around(box.Center(), box.W, 16)
		u.Stroke(box, 3, 1, canvas.Fade(color, 0.55))
		u.Text(box, string(u.bound(k)), keyStyle.In(color))
	}
}

func (u *UI) labelWidth(b Button) float64 {
	width := u.Measure(b.Label, Label)
	if b.Key != "" {
		width += u.capWidth(b.Key) + Gap
	}
	return width
}

// ButtonWidth is the least width that shows all of a button.
func (u *UI) ButtonWidth(b Button) float64 {
	return max(u.labelWidth(b), u.Measure(b.Detail, Small)) + 2*buttonPad + 1
}

// Button draws a button, and reports whether it was pressed.
func (u *UI) Button(r rect, b Button) bool { return u.touchButton(r, b).Used }

// touchButton is Button for a caller that also wants to know of hovering.
func (u *UI) touchButton(r rect, b Button) Touch {
	if b.Name == "" {
		b.Name = b.Label
	}
	t := u.control(Control{Name: b.Name, Key: b.Key, kind: pressable, once: !b.Repeats}, r, b.Refusal)
	fill, edge, text, faint := Raised, Edge, Bright, Dim
	switch {
	case b.Refusal != nil:
		fill, edge, text, faint = Panel, Raised, Faint, Faint
	case b.Look == Primary:
		fill, edge, text, faint = Accent, Accent, OnAccent, OnAccent
	case b.Selected:
		fill, edge = Chosen, Accent
	}
	if b.Look == Flat && !t.Hovered && !b.Selected {
		fill, edge = canvas.Color{}, canvas.Color{}
	}
	if t.Hovered && b.Refusal == nil {
		fill = canvas.Mix(fill, canvas.White, 0.09)
	}
	u.Fill(r, Corner, fill)
	u.Stroke(r, Corner, 1, edge)
	u.Fill(rect{X: r.X + buttonPad, Y: r.Bottom() - 5, W: r.W - 2*buttonPad, H: 2}, 0, b.Swatch)
	u.FocusRing(r, t, Bright)
	if b.Tip != "" && b.Refusal == nil && (t.Hovered || t.Focused) {
		u.Tip(r, Card{Text: u.Keyed(b.Tip)})
	}

	line := r.Inset(min(buttonPad, max(1, (r.W-u.labelWidth(b))/2)), 0)
	if b.Detail != "" {
		line = canvas.Around(line.Center(), line.W, Label.Leading()+Small.Leading())
		u.Text(line.CutBottom(Small.Leading()), u.Keyed(b.Detail), Small.In(faint))
	} else if b.Centered {
		line.CutLeft(max(0, (line.W-u.labelWidth(b))/2))
	}
	room := line
	if b.Key != "" {
		room.W -= u.capWidth(b.Key) + Gap
	}
	line.CutLeft(u.Text(room, b.Label, Label.In(text)) + Gap)
	u.KeyCap(&line, b.Key, faint)
	return t
}

// Action is a button and what it does.
type Action struct {
	Button
	Do func()
	// Hover, if set, is called while the button is pointed at.
	Hover func()
}

// Act draws an action's button, and does it if it is pressed.
func (u *UI) Act(r rect, a Action) {
	t := u.touchButton(r, a.Button)
	if (t.Hovered || t.Focused) && a.Hover != nil {
		a.Hover()
	}
	if t.Used {
		a.Do()
	}
}

// Toolbar shares r among actions, in proportion to what each needs.
func (u *UI) Toolbar(r rect, actions ...Action) {
	weights := make([]float64, len(actions))
	for i, a := range actions {
		weights[i] = u.ButtonWidth(a.Button)
	}
	for i, column := range r.Columns(Gap, weights...) {
		u.Act(column, actions[i])
	}
}

// Trailing lays actions out at the right of r, in the order given, and cuts them off r.
func (u *UI) Trailing(r *rect, actions ...Action) {
	width := float64(-Gap)
	for i := range actions {
		actions[i].Centered = true
		width += u.ButtonWidth(actions[i].Button) + 2*Gap
	}
	u.Toolbar(r.CutRight(width), actions...)
	r.CutRight(Gap)
}

// Choice is a row of buttons of which one is selected. It reports whether that changed.
func Choice[T ~int | ~uint8](u *UI, name string, r rect, chosen *T, labels ...string) (changed bool) {
	actions := make([]Action, len(labels))
	for i, label := range labels {
		actions[i] = Action{
			Button: Button{Name: name + ": " + label, Label: label, Selected: T(i) == *chosen, Centered: true},
			Do:     func() { changed, *chosen = *chosen != T(i), T(i) },
		}
	}
	u.Toolbar(r, actions...)
	return changed
}

// Checkbox draws a box with a label and an explanation under it, and reports whether it was changed.
func (u *UI) Checkbox(r rect, label, detail string, on *bool) bool {
	t := u.Hit(label, r, "", nil)
	if t.Used {
		*on = !*on
	}
	if t.Hovered {
		u.Fill(r, Corner, Raised)
	}
	u.FocusRing(r, t, Bright)
	box := canvas.Around(r.CutLeft(Row).Center(), 18, 18)
	if u.Stroke(box, 4, 1.5, Dim); *on {
		u.Fill(box, 4, Accent)
		u.Tick(box.Center(), 12, OnAccent)
	}
	if detail != "" {
		r = canvas.Around(r.Center(), r.W, Label.Leading()+Small.Leading())
		u.Text(r.CutBottom(Small.Leading()), detail, Small)
	}
	u.Text(r, label, Label)
	return t.Used
}

// Captioned puts a small heading at the top of r, and returns the row under it.
func (u *UI) Captioned(r rect, caption string) rect {
	u.Text(r.CutTop(Caption.Leading()), caption, Caption)
	return r.CutTop(min(r.H, Row))
}

// Box draws a panel, and returns the room inside it.
func (u *UI) Box(r rect) rect {
	u.Fill(r, Corner, Panel)
	u.Stroke(r, Corner, 1, Raised)
	return r.Inset(Margin, Margin-2)
}

// Modal dims the screen, and returns the room inside a titled panel whose contents need so much.
func (u *UI) Modal(title string, w, h float64) rect {
	const pad = 20
	u.Fill(u.Bounds(), 0, canvas.Fade(Backdrop, 0.72))
	most := u.Bounds().Inset(Margin, Margin)
	r := canvas.Around(most.Center(), min(most.W, w+2*pad), min(most.H, h+2*pad+Heading.Leading()+Margin))
	u.Fill(r, 2*Corner, Panel)
	u.Stroke(r, 2*Corner, 1, Edge)
	r = r.Inset(pad, pad)
	u.Text(r.CutTop(Heading.Leading()), title, Heading)
	r.CutTop(Margin)
	return r
}

// Slider picks a whole number along a track, and reports whether it changed.
func (u *UI) Slider(name string, r rect, value *int, low, high int) bool {
	const knob = 8
	before, track, state := *value, canvas.Around(r.Center(), r.W-2*knob, 4), u.scroll(name)
	t := u.control(Control{Name: name, kind: adjustable, drags: true}, r, nil)
	if state.dragging = t.Used || state.dragging && u.in.Held; state.dragging {
		*value = low + int(math.Round(float64(high-low)*(u.Mouse().X-track.X)/track.W))
	}
	if step := max(1, (high-low)/20); t.Focused && u.Pressed(Left) {
		*value -= step
	} else if t.Focused && u.Pressed(Right) {
		*value += step
	}
	*value = max(low, min(high, *value))
	u.Fill(track, 2, Lit)
	track.W *= float64(*value-low) / float64(max(1, high-low))
	u.Fill(track, 2, Accent)
	u.Disc(track.At(1, 0.5), knob, Accent)
	u.FocusRing(r, t, Bright)
	return *value != before
}

// Grid shares r among actions, so many across, each row of some height. It cuts them off r.
func (u *UI) Grid(r *rect, across int, height float64, actions ...Action) {
	var cells []rect
	for i, a := range actions {
		if i%across == 0 {
			cells = r.CutTop(height+Gap).Inset(0, Gap/2).Split(Gap, across)
		}
		u.Act(cells[i%across], a)
	}
}
