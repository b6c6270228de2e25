package widget

import (
	"cmp"
	"math"
	"strings"
)

// Readout is a frame put into words, for a screen reader.
type Readout struct {
	// Dialog is the title of the one that is open, if any. The items are then its own.
	Dialog string
	// Items is the live controls and, with TextRole, the words among them, in the order drawn.
	Items []Control
	// Prompt asks for a decision, Preview tells what the choice in hand would do, and Message is a passing one.
	Prompt, Preview, Message string
	// Log is the latest lines of one.
	Log []LogLine
}

// LogLine is a line of a log, and its number there.
type LogLine struct {
	Number int
	Text   string
}

// Assist is something that a screen reader does to the control of a name.
type Assist struct {
	Control string
	Kind    AssistKind
	// Value is what AssistSet sets it to.
	Value string
}

// AssistKind is what a screen reader does.
type AssistKind uint8

// A control can be pressed, scrolled into view, or given a value if it is a text field, stepper or slider.
const (
	AssistPress AssistKind = iota
	AssistReveal
	AssistSet
)

// narration is a Readout being made.
type narration struct {
	Readout
	// control is the last one listed, at an index among the items. If it has no label, the words drawn on it make one.
	control Control
	index   int
	muted   bool
}

// Narrate has the next frame make a Readout.
func (u *UI) Narrate() { u.narration = &narration{} }

// Readout is the frame's, to read or add to, or nil if it is making none.
func (u *UI) Readout() *Readout {
	if u.narration == nil || u.inert {
		return nil
	}
	return &u.narration.Readout
}

// TakeReadout is what the frame after Narrate has made.
func (u *UI) TakeReadout() Readout {
	readout := u.narration.Readout
	u.narration = nil
	for i := range readout.Items {
		item := &readout.Items[i]
		item.Label = cmp.Or(item.Label, item.Name)
	}
	return readout
}

// Assisted reports whether a screen reader has a part in this frame. What is offered to it alone can wait for that.
func (u *UI) Assisted() bool { return u.Readout() != nil || !u.inert && u.in.Assist.Control != "" }

// Unspoken draws something whose words would mean nothing when read out, such as the figures on a diagram.
// Its controls, and what it explains or speaks, are still heard.
func (u *UI) Unspoken(draw func()) {
	n := u.narration
	if n == nil {
		draw()
		return
	}
	was := n.muted
	n.muted = true
	draw()
	n.muted = was
}

// Speak gives a screen reader some words that are not drawn.
func (u *UI) Speak(text string) {
	if u.Readout() != nil && text != "" {
		u.narration.Items = append(u.narration.Items, Control{Role: TextRole, Label: text})
	}
}

// narrateControl lists a control. One that takes a value is known by its name, since its label is only a hint.
func (u *UI) narrateControl(c Control) {
	if u.narration == nil || c.pictorial {
		return
	}
	switch c.Role {
	case TextFieldRole, StepperRole, SliderRole:
		c.Detail = c.Label
		c.Label = c.Name
	default:
	}
	n := u.narration
	n.control, n.index = c, len(n.Items)
	n.Items = append(n.Items, c)
}

// transcribe notes some text as it is drawn: as part of the control that it is on, of the line before, or by itself.
func (u *UI) transcribe(r rect, text string) {
	n := u.narration
	text = strings.Join(strings.Fields(text), " ")
	if u.inert || n.muted || text == "" {
		return
	}
	var last Control
	if len(n.Items) > 0 {
		last = n.Items[len(n.Items)-1]
	}
	onControl := n.control.Whole.Contains(r.Center())
	onSameLine := last.Role == TextRole && last.Whole.H > 0 && math.Abs(last.Whole.Center().Y-r.Center().Y) < 1
	switch {
	case onControl && n.control.Label != "":
	case onControl:
		n.Items[n.index].Label = strings.TrimPrefix(n.Items[n.index].Label+", "+text, ", ")
	case onSameLine:
		n.Items[len(n.Items)-1].Label += " " + text
	default:
		n.Items = append(n.Items, Control{Role: TextRole, Label: text, Whole: r, Bounds: u.Visible(r)})
	}
}

// assisted uses up anything of one kind that a screen reader has done to a control.
func (u *UI) assisted(name string, kind AssistKind) (value string, done bool) {
	assist := u.in.Assist
	if u.inert || name == "" || assist.Control != name || assist.Kind != kind {
		return "", false
	}
	u.in.Assist = Assist{}
	return assist.Value, true
}

// Words is a card as sentences.
func (c Card) Words() string {
	sentences := []string{Sentence(c.Title)}
	for _, line := range c.Lines {
		sentences = append(sentences, Sentence(line.Label+": "+line.Value))
	}
	words := strings.Join(append(sentences, c.Text), " ")
	return strings.Join(strings.Fields(strings.ReplaceAll(words, "→", "to")), " ")
}
