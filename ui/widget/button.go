package widget

import (
	"cmp"
	"math"
	"strconv"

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
	// Topic is the phrase to look up when the player asks for help on it. It is the Label if left empty.
	Topic    string
	Key      Key
	Look     Look
	Selected bool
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

var keyStyle = canvas.Style{Size: 11, Bold: true, Align: canvas.Middle}

func (u *UI) capWidth(k Key) float64 {
	if !u.showsCap(k) {
		return 0
	}
	return max(16, u.Measure(string(k), keyStyle)+8)
}

// showsCap reports whether a key is drawn. A compact layout has no room for keys, though they still work.
func (u *UI) showsCap(k Key) bool { return k != "" && !u.Compact() }

// KeyCap draws a key at the left of r, and cuts it off r.
func (u *UI) KeyCap(r *rect, k Key, color canvas.Color) {
	if u.showsCap(k) {
		box := r.CutLeft(u.capWidth(k))
		box = canvas.Around(box.Center(), box.W, 16)
		u.Stroke(box, 3, 1, canvas.Fade(color, 0.55))
		u.Text(box, string(u.bound(k)), keyStyle.In(color))
	}
}

func (u *UI) labelWidth(b Button) float64 {
	width := u.Measure(b.Label, Label)
	if u.showsCap(b.Key) {
		width += u.capWidth(b.Key) + Gap
	}
	return width
}

// ButtonWidth is the least width that shows all of a button.
func (u *UI) ButtonWidth(b Button) float64 {
	return u.AtLeastTarget(max(u.labelWidth(b), u.Measure(b.Detail, Small)) + 2*u.buttonPad() + 1)
}

// buttonPad is the room on each side of a button's words.
func (u *UI) buttonPad() float64 {
	if u.Compact() {
		return Gap
	}
	return buttonPad
}

// Button draws a button, and reports whether it was pressed.
func (u *UI) Button(r rect, b Button) bool { return u.touchButton(r, b).Used }

func (u *UI) buttonControl(b Button) Control {
	detail := cmp.Or(b.Detail, b.Tip)
	if u.narration != nil {
		detail = u.Keyed(detail)
	}
	return Control{
		Name:   cmp.Or(b.Name, b.Label),
		Role:   ButtonRole,
		Label:  b.Label,
		Value:  OnOrOff(b.Selected),
		Detail: detail,
		Topic:  cmp.Or(b.Topic, b.Label),
		Key:    b.Key,
		kind:   pressable,
		once:   !b.Repeats,
	}
}

// touchButton is Button for a caller that also wants to know of hovering.
func (u *UI) touchButton(r rect, b Button) Touch {
	t := u.control(u.buttonControl(b), r, b.Refusal)
	colors := b.colors(t.Hovered)
	u.Fill(r, Corner, colors.fill)
	u.Stroke(r, Corner, 1, colors.edge)
	u.Fill(rect{X: r.X + buttonPad, Y: r.Bottom() - min(5, r.H/12), W: r.W - 2*buttonPad, H: 2}, 0, b.Swatch)
	u.FocusRing(r, t, Bright)
	u.buttonWords(r, b, colors)

	tip := b.Tip
	if tip == "" && u.Measure(b.Detail, Small) > r.W-2*u.buttonPad() {
		tip = b.Detail // it has been cut short
	}
	if tip != "" && b.Refusal == nil {
		u.explainable(r)
		if t.Hovered || t.Focused {
			u.Tip(r, Card{Text: u.Keyed(tip)})
		}
	}
	return t
}

type buttonColors struct{ fill, edge, text, faint canvas.Color }

func (b Button) colors(hovered bool) buttonColors {
	c := buttonColors{fill: Raised, edge: Edge, text: Bright, faint: Dim}
	switch {
	case b.Refusal != nil:
		c = buttonColors{fill: Panel, edge: Raised, text: Faint, faint: Faint}
	case b.Look == Primary:
		c = buttonColors{fill: Accent, edge: Accent, text: OnAccent, faint: OnAccent}
	case b.Selected:
		c.fill = Chosen
		c.edge = Accent
	}
	if b.Look == Flat && !hovered && !b.Selected {
		c.fill = canvas.Color{}
		c.edge = canvas.Color{}
	}
	if hovered && b.Refusal == nil {
		c.fill = canvas.Mix(c.fill, canvas.White, 0.09)
	}
	return c
}

// buttonWords draws a button's label, key and detail.
func (u *UI) buttonWords(r rect, b Button, colors buttonColors) {
	pad := min(buttonPad, max(u.buttonPad(), (r.W-u.Measure(b.Detail, Small)-1)/2))
	line := r.Inset(min(pad, max(1, (r.W-u.labelWidth(b))/2)), 0)
	if b.Detail != "" {
		line = canvas.Around(line.Center(), line.W, Label.Leading()+Small.Leading())
		u.Text(line.CutBottom(Small.Leading()), u.Keyed(b.Detail), Small.In(colors.faint))
	} else if b.Centered {
		line.CutLeft(max(0, (line.W-u.labelWidth(b))/2))
	}
	room := line
	if u.showsCap(b.Key) {
		room.W -= u.capWidth(b.Key) + Gap
	}
	line.CutLeft(u.Text(room, b.Label, Label.In(colors.text)) + Gap)
	u.KeyCap(&line, b.Key, colors.faint)
}

// Choice is a row of buttons of which one is selected. It reports whether that changed.
func Choice[T ~int | ~uint8](u *UI, name string, r rect, chosen *T, labels ...string) (changed bool) {
	before := *chosen
	u.Toolbar(r, Choices(name, chosen, labels...)...)
	return *chosen != before
}

// Choices is the buttons of a Choice, for a caller that lays them out itself, as in Toolbars.
func Choices[T ~int | ~uint8](name string, chosen *T, labels ...string) []Action {
	actions := make([]Action, len(labels))
	for i, label := range labels {
		actions[i] = NewAction(label, "", func() { *chosen = T(i) }).Named(name + ": " + label)
		actions[i].Selected = T(i) == *chosen
	}
	return Centered(actions)
}

// Checkbox draws a box with a label and an explanation under it, and reports whether it was changed.
func (u *UI) Checkbox(r rect, label, detail string, on *bool) bool {
	control := Control{Name: label, Role: CheckboxRole, Label: label, Value: OnOrOff(*on), Detail: detail, Topic: label}
	t := u.HitAs(control, r, nil)
	if t.Used {
		*on = !*on
	}
	if t.Hovered {
		u.Fill(r, Corner, Raised)
	}
	u.FocusRing(r, t, Bright)
	box := canvas.Around(r.CutLeft(Row).Center(), 18, 18)
	u.Stroke(box, 4, 1.5, Dim)
	if *on {
		u.Fill(box, 4, Accent)
		u.Tick(box.Center(), 12, OnAccent)
	}
	if detail == "" {
		u.Text(r, label, Label)
		return t.Used
	}
	words := canvas.Around(r.Center(), r.W, Label.Leading()+u.ParagraphHeight(detail, r.W, Small))
	u.Text(words.CutTop(Label.Leading()), label, Label)
	u.Paragraph(&words, detail, Small)
	return t.Used
}

// Option is a Checkbox as tall as its words, which it cuts off the top of r.
func (u *UI) Option(r *rect, label, detail string, on *bool) bool {
	height := Label.Leading() + u.ParagraphHeight(detail, r.W-Row, Small) + Gap - 2
	return u.Checkbox(r.CutTop(u.AtLeastTarget(height)), label, detail, on)
}

// OnOrOff is the Value of a control that is selected or ticked, or is not.
func OnOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Slider picks a whole number along a track, and reports whether it changed.
func (u *UI) Slider(name string, r rect, value *int, low, high int) bool {
	const knob = 8
	before := *value
	track := canvas.Around(r.Center(), r.W-2*knob, 4)
	state := u.scroll(name)
	control := Control{Name: name, Role: SliderRole, Value: strconv.Itoa(*value), kind: adjustable, drags: true}
	control.Low, control.High = low, high
	t := u.control(control, r, nil)
	u.assistNumber(name, value)
	state.dragging = t.Used && u.in.Held || state.dragging && (u.in.Held || u.in.Released)
	if state.dragging {
		u.takeSwipe()
		*value = low + int(math.Round(float64(high-low)*(u.Mouse().X-track.X)/track.W))
	}
	step := max(1, (high-low)/20)
	if t.Focused && u.Pressed(Left) {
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
