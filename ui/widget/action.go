package widget

import "strconv"

// Action is a button and what it does.
type Action struct {
	Button
	Do func()
	// Hover, if set, is called while the button is pointed at.
	Hover func()
}

// NewAction is a plain button. The key may be empty.
func NewAction(label string, key Key, do func()) Action {
	return Action{Button: Button{Label: label, Key: key}, Do: do}
}

// AsPrimary is the action as the one that stands out.
func (a Action) AsPrimary() Action {
	a.Look = Primary
	return a
}

// Named is the action under a name that does not change with its label.
func (a Action) Named(name string) Action {
	a.Name = name
	return a
}

// WithDetail is the action with a second line.
func (a Action) WithDetail(detail string) Action {
	a.Detail = detail
	return a
}

// WithTip is the action with some words to show when it is pointed at.
func (a Action) WithTip(tip string) Action {
	a.Tip = tip
	return a
}

// Unless is the action, greyed if there is a refusal.
func (a Action) Unless(refusal error) Action {
	a.Refusal = refusal
	return a
}

// Centered is some actions, each with its label in the middle.
func Centered(actions []Action) []Action {
	centered := make([]Action, len(actions))
	for i, a := range actions {
		a.Centered = true
		centered[i] = a
	}
	return centered
}

// NumberKey is the key for the item at an index in a list: "1" for the first.
func NumberKey(index int) Key { return Key(strconv.Itoa(index + 1)) }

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

// Offer makes actions available to their keys and to a screen reader, where there is no button for them.
func (u *UI) Offer(actions ...Action) {
	for _, a := range actions {
		control := u.buttonControl(a.Button)
		control.kind = noFocus
		if u.control(control, rect{}, a.Refusal).Used {
			a.Do()
		}
	}
}
