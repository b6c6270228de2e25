package widget

import (
	"slices"

	"mechduel/render/canvas"
)

// focusOrder is the controls that can take the focus, in order, and the index of the one that has it, or -1.
func (u *UI) focusOrder() (order []Control, at int) {
	order = slices.DeleteFunc(slices.Clone(u.controls), func(c Control) bool { return c.kind == noFocus })
	return order, slices.IndexFunc(order, func(c Control) bool { return c.Name == u.focus })
}

func (u *UI) focusNext(order []Control, at int) { u.Focus(order[(at+1)%len(order)].Name) }

func (u *UI) focusPrevious(order []Control, at int) {
	if at <= 0 {
		at = len(order)
	}
	u.Focus(order[at-1].Name)
}

// routeFocus gives the focused control of the last frame first claim on a key.
func (u *UI) routeFocus() {
	order, at := u.focusOrder()
	u.focusMoved = false
	u.focusPressed = false
	if u.in.Pressed {
		u.focus, u.digits = "", ""
	}
	if !u.tabbed || len(order) == 0 {
		return
	}
	focused := noFocus
	if at >= 0 {
		focused = order[at].kind
	}
	key := u.in.Key
	switch {
	case key == Tab:
		u.focusNext(order, at)
	case key == BackTab:
		u.focusPrevious(order, at)
	case focused == pressable && (key == Enter || key == Space):
		u.focusPressed = true
	case focused == numeric && u.digits != "" && key == Enter:
		u.Focus("")
	case focused == numeric && partOfNumber(u.in.Typed), focused == typeable && u.in.Typed != "":
		// It arrives as typed text, and must not also press a button.
	default:
		return
	}
	u.in.Key = ""
}

// Focus gives a control the keyboard. An empty name takes it from all.
func (u *UI) Focus(name string) {
	u.focus = name
	u.focusMoved = true
	u.digits = ""
}

// Focused is the name of the control that has the keyboard.
func (u *UI) Focused() string { return u.focus }

// ReserveTab leaves Tab to the screen, which has a key for each of its controls.
func (u *UI) ReserveTab() {
	if !u.inert {
		u.tabbing = false
		u.focus = ""
	}
}

// ArrowsMoveFocus lets the up and down arrows do as Tab does, for a menu.
func (u *UI) ArrowsMoveFocus() {
	order, at := u.focusOrder()
	switch {
	case len(order) == 0:
	case u.Pressed(Down):
		u.focusNext(order, at)
	case u.Pressed(Up):
		u.focusPrevious(order, at)
	}
}

// FocusRing marks r if its control has the keyboard.
func (u *UI) FocusRing(r rect, t Touch, color canvas.Color) {
	if t.Focused {
		u.Stroke(r.Inset(-2, -2), Corner+1, 2, color)
	}
}
