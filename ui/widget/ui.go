// Package widget is the game's controls. A screen describes itself afresh on
// each frame; a control reports at once whether it was used. Input comes in as
// a value and every control has a stable name, so tests can work any screen.
package widget

import (
	"image"
	"regexp"
	"strings"

	"mechduel/render/canvas"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Key is a key with any modifiers, as its cap shows it: "Enter", "A", "Ctrl+Z".
type Key string

// The keys that are not a letter, digit or sign.
const (
	Enter     Key = "Enter"
	Space     Key = "Space"
	Escape    Key = "Esc"
	Tab       Key = "Tab"
	BackTab   Key = "Shift+Tab"
	Backspace Key = "Backspace"
	Delete    Key = "Del"
	Up        Key = "↑"
	Down      Key = "↓"
	Left      Key = "←"
	Right     Key = "→"
	Home      Key = "Home"
	EndKey    Key = "End"
	PageUp    Key = "PgUp"
	PageDown  Key = "PgDn"
	Help      Key = "F1"
)

// Control is one control of the last frame.
type Control struct {
	// Name is for tests and the focus.
	Name string
	Role Role
	// Label is the words on it, and Value what it is set to.
	Label, Value string
	// Detail is any further words about it.
	Detail string
	// Low and High are the range of a stepper or slider.
	Low, High int
	// Topic is the phrase to look up when the player asks for help on it.
	Topic string
	// Bounds is the part of it that shows, and Whole all of it. Both are empty for one that is only offered.
	Bounds, Whole rect
	// Scrolls is set if it lies in an area that can be scrolled to bring it into view.
	Scrolls bool
	Key     Key
	// Refusal says why it is grey, or is empty.
	Refusal string
	kind    focusKind
	// drags is set for a control that a swipe can take hold of.
	drags bool
	// once is set for a control that a double click works only once.
	once bool
	// pictorial is set for one that is of no use unseen, such as a map.
	pictorial bool
}

// Role is what sort of control one is.
type Role uint8

// The roles. An area has a look of its own, such as a map's.
const (
	AreaRole Role = iota
	ButtonRole
	CheckboxRole
	StepperRole
	SliderRole
	TextFieldRole
	RowRole
	ScrollBarRole
	// TextRole is for words that are no control, in a Readout.
	TextRole
)

type focusKind uint8

const (
	noFocus focusKind = iota
	pressable
	adjustable // takes the left and right arrows
	numeric    // takes those, and digits
	typeable
)

// UI is the state that controls keep between frames.
type UI struct {
	*canvas.Canvas
	// Refused is why the grey control that the player has just tried is grey.
	Refused string
	// Unsettled is set when the frame has scrolled something that it had already drawn, or has left work for the next.
	Unsettled bool
	// Late, if set, reports whether the frame has taken so long that it should leave what it can for the next.
	Late func() bool

	// AskText, if set, edits a text field that has been touched, where there may be no keyboard.
	AskText func(now string) (typed string, ok bool)
	// Rebind, while it is set, gives the key that stands in for each that a screen names.
	Rebind func(Key) Key

	in Input
	// told is what the cards of this frame have said, and of the last.
	told, toldBefore []string
	inert            bool
	controls         []Control
	// tabbing is whether Tab moves the focus, on this frame and on the last.
	tabbing, tabbed bool
	focus           string
	// focusMoved is set on the frame when the keyboard has moved the focus.
	focusMoved, focusPressed bool
	// pointing is false from a key press until the mouse next moves.
	pointing bool
	// swiped is how far a finger has moved since the last frame, less what has been used. It began at swipeFrom.
	swiped, swipeFrom pt
	// coast is how far what was flung goes on by itself in the next frame.
	coast pt
	// tapped is set once a finger has worked a control in this frame.
	tapped bool
	// scrolling counts the areas being drawn that have more than they can show.
	scrolling int
	// pointedAt is the words under the mouse, on a frame when the player asks about them.
	pointedAt string
	tip       *Card
	tipAt     rect
	scrolls   map[string]*scroll
	edit      editor
	// digits is what has been typed into the stepper that has the focus.
	digits string
	// clicked names the control that the last click went to.
	clicked string
	tour    tour
	// measuring is set while something is run only to find its height.
	measuring bool
	// bodyEnd is where the body of the dialog being drawn must end, if it is not to scroll.
	bodyEnd float64
	// hasDialog is set once the frame has drawn one.
	hasDialog bool
	panorama  panorama
	// narration is set on a frame that makes a Readout.
	narration *narration
}

// New makes a UI with nothing on it.
func New() *UI { return &UI{Canvas: canvas.New(), scrolls: map[string]*scroll{}} }

// Frame runs a screen once.
func (u *UI) Frame(size image.Point, scale float64, in Input, screen func()) {
	u.steerTour(in)
	usedMouse := in.Mouse != u.in.Mouse || in.Pressed || in.Wheel != 0
	usedKeys := in.Key != "" && in.Key != Help
	u.pointing = usedMouse || u.tour.at > 0 || u.pointing && !usedKeys && in.Assist.Control == ""
	u.followSwipe(&in, scale)
	u.in = in
	u.Refused = ""
	u.Unsettled = false
	u.tip = nil
	u.told, u.toldBefore = u.toldBefore[:0], u.told
	u.pointedAt = ""
	if u.pointing && (in.Key == Help || in.RightPressed) {
		u.pointedAt = u.TextAt(u.Mouse())
	}
	if in.Pressed && !in.Again {
		u.clicked = ""
	}
	u.routeFocus()
	u.Reset(size, scale)
	u.controls = u.controls[:0]
	u.tabbing = true
	u.hasDialog = false
	u.Fill(u.Bounds(), 0, Backdrop)
	if u.narration != nil {
		u.Transcribe = u.transcribe
	}
	screen()
	u.Transcribe = nil
	u.coastOn()
	u.tabbed = u.tabbing
	if u.tip != nil {
		u.drawTip()
	}
	// A finger that has lifted from a control points at nothing, so no tip stays over the screen.
	u.pointing = u.pointing && !u.tapped
	u.tapped = false
}

// Inert draws part of a screen that takes no input, such as what lies under a dialog.
func (u *UI) Inert(inert bool, draw func()) {
	was := u.inert
	u.inert = was || inert
	draw()
	u.inert = was
}

// Pressed reports whether a key has been pressed, and uses the press up.
func (u *UI) Pressed(k Key) bool {
	if u.inert || k == "" || u.in.Key != u.bound(k) {
		return false
	}
	u.in.Key = ""
	return true
}

// AnyKey is the key that has been pressed, if any, and uses the press up.
func (u *UI) AnyKey() (k Key) {
	if !u.inert {
		k, u.in.Key = u.in.Key, ""
	}
	return k
}

func (u *UI) bound(k Key) Key {
	if u.Rebind == nil {
		return k
	}
	return u.Rebind(k)
}

var keyInBraces = regexp.MustCompile(`\{[A-Z]\}`)

// Keyed is text with each usual key in braces put as it is now bound.
func (u *UI) Keyed(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return keyInBraces.ReplaceAllStringFunc(text, func(k string) string { return string(u.bound(Key(k[1:2]))) })
}

// Topics lists what a player who asks for help may be asking about: the words pointed at, and those of any card.
func (u *UI) Topics() []string { return append([]string{u.pointedAt}, u.toldBefore...) }

// AskedAbout is the words in r that have just been right-clicked, or empty.
func (u *UI) AskedAbout(r rect) string {
	if u.in.RightPressed && u.Hovered(r) {
		return u.pointedAt
	}
	return ""
}

// Mouse is where the mouse is.
func (u *UI) Mouse() pt {
	if u.tour.at > 0 {
		return u.tour.place
	}
	return pt{X: float64(u.in.Mouse.X) / u.Scale, Y: float64(u.in.Mouse.Y) / u.Scale}
}

// Dragging reports whether the mouse button is down.
func (u *UI) Dragging() bool { return u.in.Held }

// Hovered reports whether the player is pointing at r.
func (u *UI) Hovered(r rect) bool { return !u.inert && u.pointing && u.Visible(r).Contains(u.Mouse()) }

// Wheel is how far the wheel has turned over r, and uses the turn up.
func (u *UI) Wheel(r rect) (turned float64) {
	if u.Hovered(r) {
		turned, u.in.Wheel = u.in.Wheel, 0
	}
	return turned
}

// Controls lists the last frame's live controls.
func (u *UI) Controls() []Control { return u.controls }

// Touch is how the player is treating a control.
type Touch struct{ Hovered, Focused, Used bool }

// Hit makes r a control with no look of its own. A grey one is never used, but says why.
func (u *UI) Hit(name string, r rect, key Key, refusal error) Touch {
	return u.control(Control{Name: name, Key: key, kind: pressable}, r, refusal)
}

// HitAs is Hit for something that a screen reader should know by a role, a label and a value.
func (u *UI) HitAs(c Control, r rect, refusal error) Touch {
	c.kind = pressable
	return u.control(c, r, refusal)
}

// control lists a control among the frame's, and gives it whatever input is meant for it.
func (u *UI) control(c Control, r rect, refusal error) Touch {
	if u.inert {
		return Touch{}
	}
	c.Bounds = u.Visible(r)
	c.Whole = r
	c.Scrolls = u.scrolling > 0
	if refusal != nil {
		c.Refusal = Sentence(refusal.Error())
	}
	u.controls = append(u.controls, c)
	t := Touch{Hovered: u.Hovered(r), Focused: u.focus == c.Name}
	u.narrateControl(c)
	_, assistPressed := u.assisted(c.Name, AssistPress)
	_, assistRevealed := u.assisted(c.Name, AssistReveal)
	t.Used = u.Pressed(c.Key) || t.Focused && u.focusPressed || assistPressed
	if t.Hovered && u.in.Pressed && (c.drags || !u.in.Swiping) {
		t.Used = u.takeClick(c)
	}
	if t.Focused && u.focusMoved || assistRevealed && r.H > 0 {
		u.revealInPanorama(u.reveal(r))
	}
	if t.Focused {
		u.told = append(u.told, c.Topic)
	}
	if refusal != nil {
		u.explainable(r)
	}
	if refusal != nil && (t.Hovered || t.Focused) {
		u.Tip(r, Card{Text: c.Refusal})
	}
	if refusal != nil && t.Used {
		t.Used = false
		u.Refused = c.Refusal
	}
	return t
}

// takeClick uses the click up, and reports whether it works the control. The second of a
// double click works nothing that the first has brought under the mouse, and no button twice.
func (u *UI) takeClick(c Control) bool {
	u.in.Pressed = false
	u.tapped = u.in.Touch && c.Role != AreaRole
	if u.in.Again {
		return c.Name == u.clicked && !c.once
	}
	u.clicked = c.Name
	return true
}

// Sentence gives a phrase its capital and its full stop.
func Sentence(phrase string) string {
	letters := []rune(strings.TrimSpace(phrase))
	if len(letters) == 0 {
		return ""
	}
	return strings.ToUpper(string(letters[:1])) + strings.TrimSuffix(string(letters[1:]), ".") + "."
}
