package widget

import (
	"slices"
	"unicode"

	"mechduel/render/canvas"
)

// editor is the caret of the text field that has the focus.
type editor struct {
	field string
	caret int
	// whole is set while all the text is selected, so that typing replaces it.
	whole bool
}

// TextField edits one line of at most limit letters, and reports whether it changed.
func (u *UI) TextField(name string, r rect, value *string, hint string, limit int) bool {
	t := u.control(Control{Name: name, Role: TextFieldRole, Label: hint, Value: *value, kind: typeable}, r, nil)
	before := *value
	typed, replaced := u.assisted(name, AssistSet)
	if t.Used && u.in.Touch && u.AskText != nil {
		typed, replaced = u.AskText(*value)
	} else if t.Used {
		u.Focus(name)
		t.Focused = true
	}
	if replaced {
		*value = printable(typed, limit)
	}
	letters := []rune(*value)
	e := &u.edit
	if t.Focused {
		if e.field != name || u.focusMoved && !t.Used {
			*e = editor{field: name, caret: len(letters), whole: true}
		} else if t.Used {
			e.moveTo(len(letters))
		}
		letters = u.editText(letters, limit)
		*value = string(letters)
	} else if e.field == name && !u.inert {
		*e = editor{}
	}

	u.drawField(r, *value, hint, t.Focused)
	return *value != before
}

// printable is at most so many of a text's letters, without any that cannot be shown.
func printable(text string, limit int) string {
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) })
	return string(letters[:min(limit, len(letters))])
}

// OfferField is a text field for a screen reader alone. It returns whatever has just been typed there.
func (u *UI) OfferField(name, value, hint string) (typed string, changed bool) {
	u.control(Control{Name: name, Role: TextFieldRole, Label: hint, Value: value}, rect{}, nil)
	return u.assisted(name, AssistSet)
}

// drawField draws a text field. One that has the focus shows its caret, and slides to keep that in view.
func (u *UI) drawField(r rect, text, hint string, focused bool) {
	u.Fill(r, Corner, Backdrop)
	u.Stroke(r, Corner, 1, Edge)
	if focused {
		u.Stroke(r, Corner, 1.5, Accent)
	}
	line := r.Inset(buttonPad, 0)
	if text == "" {
		u.Text(line, hint, Body.In(Faint))
	}
	if !focused {
		u.Text(line, text, Body)
		return
	}
	u.Clipped(line.Inset(-2, 0), func() {
		caret := u.Measure(string([]rune(text)[:u.edit.caret]), Body)
		width := u.Measure(text, Body)
		line.X -= max(0, caret-line.W)
		line.W = width
		if u.edit.whole {
			u.Fill(line.Inset(-1, 6), 2, canvas.Fade(Accent, 0.3))
		}
		u.Text(line, text, Body)
		u.Fill(rect{X: line.X + caret, Y: line.Y + 7, W: 1.5, H: line.H - 14}, 0, Accent)
	})
}

// moveTo puts the caret somewhere, and selects nothing.
func (e *editor) moveTo(caret int) {
	e.caret = caret
	e.whole = false
}

// editText applies the frame's typing and editing keys to some letters.
func (u *UI) editText(letters []rune, limit int) []rune {
	e := &u.edit
	e.caret = min(e.caret, len(letters))
	erase := func(from, to int) {
		if e.whole {
			from, to = 0, len(letters)
		}
		letters = slices.Delete(letters, from, to)
		e.moveTo(from)
	}
	for _, typed := range u.in.Typed {
		erase(e.caret, e.caret)
		if unicode.IsPrint(typed) && len(letters) < limit {
			letters = slices.Insert(letters, e.caret, typed)
			e.caret++
		}
	}
	switch {
	case u.Pressed(Backspace):
		erase(max(0, e.caret-1), e.caret)
	case u.Pressed(Delete):
		erase(e.caret, min(len(letters), e.caret+1))
	case u.Pressed(Left):
		e.moveTo(max(0, e.caret-1))
	case u.Pressed(Right):
		e.moveTo(min(len(letters), e.caret+1))
	case u.Pressed(Home):
		e.moveTo(0)
	case u.Pressed(EndKey):
		e.moveTo(len(letters))
	case u.Pressed("Ctrl+A"):
		e.whole = true
	}
	return letters
}
