package widget

import (
	"fmt"
	"strconv"
	"strings"
)

// Stepper is a number with buttons to lower and raise it. Under the mouse it takes the wheel.
// With the focus, which a click on the number gives, it takes typing and the left and right arrows.
func (u *UI) Stepper(name string, r rect, value *int, low, high, step int) {
	u.Fill(r, Corner, Backdrop)
	u.Stroke(r, Corner, 1, Edge)
	whole := r
	by := 0
	if u.stepperEnd(name, r.CutLeft(min(r.H, r.W/3)), "−", "Lower ") {
		by = -1
	}
	if u.stepperEnd(name, r.CutRight(min(r.H, r.W/2)), "+", "Raise ") {
		by = 1
	}
	control := Control{Name: name, Role: StepperRole, Value: strconv.Itoa(*value), Topic: name, kind: numeric}
	control.Low, control.High = low, high
	t := u.control(control, r, nil)
	u.assistNumber(name, value)
	if t.Used {
		u.takeNumber(name, value)
	}
	if t.Focused && u.Pressed(Left) {
		by = -1
	} else if t.Focused && u.Pressed(Right) {
		by = 1
	}
	by += int(u.Wheel(whole))
	if by != 0 {
		u.digits = ""
	} else if t.Focused {
		u.typeNumber(value)
	}
	*value = max(low, min(high, *value+by*step))
	u.FocusRing(whole, t, Bright)
	text := fmt.Sprint(*value)
	style := Label.Centered()
	if t.Focused && u.digits != "" && u.digits != text {
		text = u.digits
		style = style.In(Bad) // out of range, so far
	}
	u.Text(r, text, style)
}

func (u *UI) stepperEnd(name string, r rect, sign, verb string) (used bool) {
	t := u.control(Control{Name: name + " " + sign, Role: ButtonRole, Label: verb + name}, r, nil)
	if t.Hovered {
		u.Fill(r.Inset(2, 2), Corner-2, Lit)
	}
	u.Text(r, sign, Label.In(Dim).Centered())
	return t.Used
}

// takeNumber gives a stepper the keyboard or, where there may be none, asks for its number.
func (u *UI) takeNumber(name string, value *int) {
	if !u.in.Touch || u.AskText == nil {
		u.Focus(name)
		return
	}
	typed, _ := u.AskText(fmt.Sprint(*value))
	if number, err := strconv.Atoi(strings.TrimSpace(typed)); err == nil {
		*value = number
	}
}

// assistNumber takes any number that a screen reader has given a control.
func (u *UI) assistNumber(name string, value *int) {
	given, _ := u.assisted(name, AssistSet)
	if number, err := strconv.Atoi(given); err == nil {
		*value = number
	}
}

func partOfNumber(typed string) bool {
	return len(typed) == 1 && strings.Contains("-0123456789", typed)
}

func (u *UI) typeNumber(value *int) {
	const mostDigits = 5
	switch {
	case partOfNumber(u.in.Typed) && len(u.digits) < mostDigits:
		u.digits += u.in.Typed
	case u.digits != "" && u.Pressed(Backspace):
		u.digits = u.digits[:len(u.digits)-1]
	default:
		return
	}
	if number, err := strconv.Atoi(u.digits); err == nil {
		*value = number
	}
}
