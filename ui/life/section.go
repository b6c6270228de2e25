package life

import (
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// section is a captioned panel of a page.
type section struct {
	caption string
	// body draws from the top of r, and cuts off what it takes.
	body func(r *rect)
	// The buttons are at its foot, with a note beside or over them.
	buttons []widget.Action
	note    string
	// scrolls is set for a body that may be taller than a wide layout's panel.
	scrolls bool
}

// draw cuts the section off r. It has some height in a wide layout, and as much as it needs in a compact one.
func (s section) draw(u *widget.UI, r *rect, height float64) {
	if s.scrolls && !u.Compact() {
		body := s.body
		s.body = func(room *rect) {
			view := room.Inset(0, 2)
			u.Page(s.caption, view, func(r *rect) {
				r.H = view.H // so that the body can tell how much is left in view
				body(r)
			})
		}
	}
	contents := func(r *rect) {
		u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), s.caption, widget.Caption.In(widget.Accent))
		if len(s.buttons) == 0 {
			s.body(r)
			return
		}
		withFooter(u, r, widget.Row+widget.Gap, s.body, s.note, s.buttons...)
	}
	if u.Compact() {
		height = u.HeightOf(r.W-2*widget.Margin, contents) + 2*widget.Margin
	}
	contents(new(u.Box(r.CutTop(height))))
	r.CutTop(widget.Margin)
}

// withFooter draws a body and then buttons of some height: at the foot of r or, in a compact layout, right under it.
func withFooter(u *widget.UI, r *rect, height float64, body func(r *rect), note string, buttons ...widget.Action) {
	if u.Compact() {
		body(r)
		if note != "" {
			u.Paragraph(r, note, widget.Small)
		}
		r.CutTop(widget.Gap)
		u.Toolbars(r, height, buttons...)
		return
	}
	footer := r.CutBottom(height)
	body(r)
	if len(buttons) > 0 {
		u.Trailing(&footer, buttons...)
	}
	u.Text(footer, note, widget.Small)
}

// list shows rows in all of r or, in a compact layout, in the room for a few. It cuts that off r.
func list(u *widget.UI, name string, r *rect, count int, rowHeight float64, selected *int, draw func(int, rect)) {
	// Part of a row shows that there are more.
	const mostRows = 3.5
	height := r.H
	if u.Compact() {
		height = min(float64(count), mostRows) * u.AtLeastTarget(rowHeight)
	}
	u.List(name, r.CutTop(height), count, rowHeight, selected, draw)
}

// summaryRow is the height of a row that summary fills, given what it needs in a wide layout.
func summaryRow(u *widget.UI, wide float64) float64 {
	if u.Compact() {
		return max(wide, widget.Label.Leading()+2*widget.Small.Leading()+widget.Gap)
	}
	return wide
}

// summary fills a row of a list: a title over a detail, each with something at its right.
// A compact layout has those two on a line of their own.
func summary(u *widget.UI, r rect, title, aside, detail, footnote string) {
	if u.Compact() {
		r = canvas.Around(r.Center(), r.W, widget.Label.Leading()+2*widget.Small.Leading())
		u.Text(r.CutTop(widget.Label.Leading()), title, widget.Label)
		u.Text(r.CutTop(widget.Small.Leading()), detail, widget.Small)
		if aside != "" {
			u.Flow(&r, aside+"   ", widget.Small.Strong().In(widget.Accent))
		}
		u.Text(r, footnote, widget.Small.In(widget.Bright))
		return
	}
	r = canvas.Around(r.Center(), r.W, widget.Label.Leading()+widget.Small.Leading()+2)
	top := r.CutTop(widget.Label.Leading() + 2)
	top.CutRight(u.Text(top, aside, widget.Label.In(widget.Accent).Right()) + widget.Margin)
	u.Text(top, title, widget.Label)
	r.CutRight(u.Text(r, footnote, widget.Small.In(widget.Bright).Right()) + widget.Margin)
	u.Text(r, detail, widget.Small)
}

// heading parts a section's body, and is cut off r.
func heading(u *widget.UI, r *rect, caption string) {
	r.CutTop(widget.Margin)
	u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), caption, widget.Caption.In(widget.Accent))
}

// beside writes a title over some words, with a button at their right or, on a phone, under them.
func beside(u *widget.UI, r *rect, title, words string, action widget.Action) {
	const width = 176
	height := u.Row()
	if action.Detail != "" {
		height = widget.Tall
	}
	text := *r
	var button rect
	if !u.Compact() {
		button = new(text.CutRight(width)).CutTop(height)
		text.CutRight(widget.Gap)
	}
	u.Paragraph(&text, title, widget.Label)
	u.Paragraph(&text, words, widget.Small)
	if u.Compact() {
		button = text.CutTop(height)
	}
	u.Act(button, action)
	r.CutTop(max(height, text.Y-r.Y) + widget.Gap)
}
