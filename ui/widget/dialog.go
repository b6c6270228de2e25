package widget

import "mechduel/render/canvas"

// Dialog is a titled panel over a dimmed screen. It is as tall as its body, and scrolls if the window is shorter.
type Dialog struct {
	Title string
	// Width is that of the body, where the window has room.
	Width float64
	// Body draws from the top of r, and cuts off what it takes.
	// It is run more than once in a frame, and takes input only the last time.
	Body func(r *rect)
	// Buttons stay in view at the foot, and so does Note.
	Buttons []Action
	Note    string
}

// focusRoom is left over and under a dialog's body, so that a focus ring is not cut off.
const focusRoom = 3

// Dialog draws a dialog, and handles its input.
func (u *UI) Dialog(d Dialog) {
	u.LeavePanorama()
	most := u.modalRoom()
	width := min(d.Width, most.X)
	footer := u.HeightOf(width, func(r *rect) { u.footer(r, d) })
	body := func(r *rect) {
		u.bodyEnd = r.Y + most.Y - footer - focusRoom
		r.CutTop(focusRoom)
		d.Body(r)
		r.CutTop(focusRoom)
	}
	// A little to spare, so that rounding cannot make it scroll.
	r := u.Modal(d.Title, width, u.HeightOf(width, body)+footer+0.5)
	foot := r.CutBottom(footer)
	u.Page("dialog "+d.Title, r, body)
	u.footer(&foot, d)
}

// Stretch cuts an area of some height off a dialog's body, or a shorter one if that keeps the dialog from scrolling.
// It is for what scrolls by itself, such as a list.
func (u *UI) Stretch(r *rect, height float64) rect {
	const least = 150
	return r.CutTop(min(height, max(least, u.bodyEnd-r.Y-1)))
}

// footer puts the buttons at the right with the note beside them or, if they do not fit so, the note over the buttons.
func (u *UI) footer(r *rect, d Dialog) {
	if len(d.Buttons) == 0 && d.Note == "" {
		return
	}
	r.CutTop(Margin)
	note := u.Keyed(d.Note)
	if u.trailingWidth(d.Buttons)+Gap+u.Measure(note, Small) <= r.W {
		row := r.CutTop(u.Row())
		u.Trailing(&row, d.Buttons...)
		u.Text(row, note, Small)
		return
	}
	if note != "" {
		u.Paragraph(r, note, Small)
		r.CutTop(Gap)
	}
	u.Toolbars(r, Row, Centered(d.Buttons)...)
}

// modalPad is the room between a panel's edge and its contents.
func (u *UI) modalPad() float64 {
	if u.Compact() {
		return Margin
	}
	return 20
}

// modalBounds is the most that a panel may cover.
func (u *UI) modalBounds() rect {
	if u.Compact() {
		return u.Bounds().Inset(Gap, Gap)
	}
	return u.Bounds().Inset(Margin, Margin)
}

// modalRoom is the largest size that a panel has for its contents.
func (u *UI) modalRoom() pt {
	inside := u.modalBounds().Inset(u.modalPad(), u.modalPad())
	return pt{X: inside.W, Y: inside.H - Heading.Leading() - Margin}
}

// Modal dims the screen, and returns the room inside a titled panel whose contents need so much.
// It may return less. Dialog is for contents that can make do with any size.
func (u *UI) Modal(title string, w, h float64) rect {
	u.LeavePanorama()
	u.hasDialog = true
	if readout := u.Readout(); readout != nil {
		readout.Dialog = title
	}
	pad := u.modalPad()
	most := u.modalRoom()
	width := min(w, most.X) + 2*pad
	height := min(h, most.Y) + 2*pad + Heading.Leading() + Margin
	panel := canvas.Around(u.Bounds().Center(), width, height)
	u.Fill(u.Bounds(), 0, canvas.Fade(Backdrop, 0.72))
	u.Fill(panel, 2*Corner, Panel)
	u.Stroke(panel, 2*Corner, 1, Edge)
	r := panel.Inset(pad, pad)
	style := Heading
	if u.Measure(title, style) > r.W {
		style = Label
	}
	u.Unspoken(func() { u.Text(r.CutTop(Heading.Leading()), title, style) })
	r.CutTop(Margin)
	return r
}

// HasDialog reports whether the frame has drawn one.
func (u *UI) HasDialog() bool { return u.hasDialog }
